import { posix } from "node:path";
import { parse } from "jsonc-parser";
import { getOrCreate } from "../collections.ts";
import { ancestors } from "./paths.ts";
import type { Project } from "./project.ts";

export interface Manifest {
  name?: string;
  version?: string;
  main?: string;
  module?: string;
  exports?: unknown;
  imports?: Record<string, unknown>;
  scripts?: Record<string, string>;
  dependencies?: Record<string, string>;
  devDependencies?: Record<string, string>;
  peerDependencies?: Record<string, string>;
  optionalDependencies?: Record<string, string>;
  workspaces?: unknown;
  bin?: unknown;
}

export function manifestIn(project: Project, folder: string): Manifest | undefined {
  const read = (): Manifest | null => {
    const path = posix.join(folder, "package.json");
    const file = project.isFile(path) ? project.peek(path) : undefined;
    return file ? ((parse(file.text) as Manifest | undefined) ?? {}) : null;
  };
  const manifests = project.memo("manifests", () => new Map<string, Manifest | null>());
  return getOrCreate(manifests, folder, read) ?? undefined;
}

/** The nearest folder above a file that has a package.json. */
export function packageFolderOf(project: Project, path: string): string {
  const find = (): string =>
    [...ancestors(posix.dirname(path))].find((one) => manifestIn(project, one)) ?? project.root;
  return getOrCreate(
    project.memo("package folders by file", () => new Map<string, string>()),
    path,
    find,
  );
}

/** `@shop/api` for `@shop/api/items`. */
export const packageNameOf = (specifier: string): string =>
  specifier.split("/", specifier.startsWith("@") ? 2 : 1).join("/");

/** The version range with which the packages above a file ask for a dependency. */
export function declaredRange(project: Project, path: string, dependency: string): string | undefined {
  for (const folder of ancestors(posix.dirname(path))) {
    const { dependencies, devDependencies, peerDependencies, optionalDependencies } = manifestIn(project, folder) ?? {};
    const range =
      dependencies?.[dependency] ??
      devDependencies?.[dependency] ??
      peerDependencies?.[dependency] ??
      optionalDependencies?.[dependency];
    if (typeof range === "string") return range;
    if (folder === project.root && project.named.includes(folder)) break;
  }
  return undefined;
}

export type Version = [major: number, minor: number];

/** The installed version of a dependency, else the newest that its declared range allows. */
export function dependencyVersion(project: Project, path: string, dependency: string): Version | undefined {
  const range = declaredRange(project, path, dependency);
  if (range === undefined) return undefined;
  const installed = [...ancestors(posix.dirname(path))]
    .map((folder) => manifestIn(project, posix.join(folder, "node_modules", dependency))?.version)
    .find(Boolean);
  const [, operator, major, minor] = /^(\^|>=?|~|=)?\s*v?(\d+)(?:\.(\d+))?/.exec(installed ?? range) ?? [];
  if (major === undefined || operator?.startsWith(">")) return [Infinity, Infinity];
  return [Number(major), minor === undefined || (operator === "^" && major !== "0") ? Infinity : Number(minor)];
}

export const isAtLeast = (version: Version, [major, minor]: Version): boolean =>
  version[0] > major || (version[0] === major && version[1] >= minor);
