import { readdirSync, readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import path from "node:path";
import { REPOSITORY } from "@bridgelint/testing";
import { expect, test } from "vitest";
import manifest from "../package.json" with { type: "json" };

const LOAD =
  /^import [^;]*?"([^".][^"]*)";|(?:\bimport|\b(?:__)?require\d*|createRequire\d*\(import\.meta\.url\))\("([^".][^"]*)"\)/gm;

// A package that is only installed for development is found here, and missing for users.
test("the build loads no package but its dependencies", () => {
  const dist = path.join(REPOSITORY, "dist");
  const loaded = readdirSync(dist)
    .filter((name) => /\.c?js$/.test(name))
    // The bundler may continue a string on the next line.
    .map((name) => readFileSync(path.join(dist, name), "utf8").replaceAll("\\\n", ""))
    .flatMap((code) => [...code.matchAll(LOAD)])
    .map(([, imported, called]) => imported ?? called)
    // Only a run from source loads the two parsers as packages. The build has each in a file of its own.
    .filter((name) => !isBuiltin(name) && name !== "ts-morph" && name !== "py-ast");
  expect(loaded).toContain("chokidar");
  expect(loaded.filter((name) => !(name in manifest.dependencies))).toEqual([]);
});
