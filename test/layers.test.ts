import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { REPOSITORY } from "@bridgelint/testing";
import { expect, test } from "vitest";

const CORE = path.join(REPOSITORY, "packages/core/src");
const isSource = (name) => name.endsWith(".ts") && !/\.test\.ts$|(^|\/)(node_modules|fixtures|test)\//.test(name);
const sourcesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter(isSource)
    .map((name) => path.join(folder, name));

const ANY_IMPORT = /^(?:import|export) [^;]*? from "(\.[^"]+\.ts)";/gm;
const RUN_TIME_IMPORT = /^(?:import|export) (?!type )[^;]*? from "(\.[^"]+\.ts)";/gm;

const importsOf = (file, pattern = ANY_IMPORT) =>
  Array.from(readFileSync(file, "utf8").matchAll(pattern), ([, name]) => path.join(path.dirname(file), name));

/** The one exception that the architecture page names. */
const isModelUsingFileTypes = (file, other) =>
  path.dirname(file) === path.join(CORE, "model") &&
  other === path.join(CORE, "files/source-file.ts") &&
  !importsOf(file, RUN_TIME_IMPORT).includes(other);

test("each folder of the engine imports only those above it in the architecture page", () => {
  const table = readFileSync(path.join(REPOSITORY, "docs/architecture.md"), "utf8").split("## The engine")[1];
  const layers = Array.from(table.matchAll(/^\| (`.*?`) +\|/gm), ([, names]) => names.match(/[\w-]+/g));
  const layerOf = (file) => layers.findIndex((names) => names.includes(path.relative(CORE, file).split(path.sep)[0]));
  const files = sourcesIn(CORE).filter((file) => path.dirname(file) !== CORE);
  expect(files.filter((file) => layerOf(file) < 0)).toEqual([]);
  const upward = files.flatMap((file) =>
    importsOf(file)
      .filter((other) => layerOf(other) > layerOf(file) && !isModelUsingFileTypes(file, other))
      .map((other) => `${path.relative(CORE, file)} → ${path.relative(CORE, other)}`),
  );
  expect(upward).toEqual([]);
});

test("no source file is part of an import cycle", () => {
  const folders = [
    ...["core", "api", "cli", "eslint-plugin"].map((name) => `packages/${name}/src`),
    "rules",
    "codemods",
  ];
  const cycles = [];
  const done = new Set();
  const visit = (file, trail) => {
    if (trail.includes(file))
      cycles.push([...trail.slice(trail.indexOf(file)), file].map((one) => path.relative(REPOSITORY, one)).join(" → "));
    else if (!done.has(file)) for (const other of importsOf(file)) visit(other, [...trail, file]);
    done.add(file);
  };
  for (const file of folders.flatMap((folder) => sourcesIn(path.join(REPOSITORY, folder)))) visit(file, []);
  expect(done.size).toBeGreaterThan(100);
  expect(cycles).toEqual([]);
});

test("a rule imports nothing of another rule", () => {
  const rules = path.join(REPOSITORY, "rules");
  const folderOf = (file) => path.relative(rules, path.dirname(file));
  const crossing = sourcesIn(rules)
    .filter((file) => folderOf(file) !== "")
    .flatMap((file) => importsOf(file).filter((other) => ![folderOf(file), "shared"].includes(folderOf(other))));
  expect(crossing).toEqual([]);
});
