import type { SourceFile } from "@bridgelint/core";

/** What esbuild, Bun, Rolldown and webpack write into a bundle that is not minified. */
const BUNDLER_MARK =
  /^[ \t]*(?:\/\/(?: |#region )(?:\.\.\/)*node_modules\/\S+\r?$|var __(?:commonJS|toESM) = )|\bfunction __webpack_require__\(/m;

/** A bundle that is committed beside its source is rebuilt, never edited. */
export const isBundle = (file: SourceFile): boolean => file.isMinified || BUNDLER_MARK.test(file.text);
