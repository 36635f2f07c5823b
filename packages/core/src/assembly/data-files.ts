import { posix } from "node:path";
import { cached } from "../cached.ts";
import { getOrCreate } from "../collections.ts";
import { foldersUpTo, isInside } from "../files/paths.ts";
import type { Project } from "../files/project.ts";
import { isPython } from "../files/python.ts";
import { withImportedSource } from "../files/resolve.ts";
import { aspect, type Place, type SourceFile } from "../files/source-file.ts";
import { LIMITS } from "../limits.ts";
import { pythonScript } from "../python/script.ts";
import { ts } from "../syntax/compiler.ts";
import { scriptsIn } from "../syntax/file-scripts.ts";
import { placeOf } from "../syntax/script.ts";
import { fieldsIn } from "./data-fields.ts";

// The evaluator does not follow records that a server parses from a large file, or from one that is not JSON.
// Their URLs are found by the name of the field instead.

const DATA_EXTENSION = String.raw`\.(?:json|jsonl|ndjson|geojson|csv|tsv|ya?ml)`;
const DATA_FILE = new RegExp(`${DATA_EXTENSION}$`, "i");
/** These describe the server itself, and hold no records. */
const MANIFEST = /(^|\/)(package|server|manifest|mcp|openapi|swagger)\.\w+$/;
const NAMES_DATA_FILE = new RegExp(`${DATA_EXTENSION}["'\`]`, "i");
const ORIGIN = /^\s*(https?:\/\/[^/?#\s]+)\S*\s*$/i;

const namesDataFile = aspect(({ text }) => NAMES_DATA_FILE.test(text));

/** The origins of the URLs in a data file, by the keys that lead to them, joined by slashes. */
const originsIn = cached((file: SourceFile): Map<string, Set<string>> => {
  const origins = new Map<string, Set<string>>();
  for (const [keys, value] of fieldsIn(file)) {
    const origin = ORIGIN.exec(value)?.[1];
    if (origin) getOrCreate(origins, `/${keys.join("/")}`, () => new Set()).add(origin);
  }
  return origins;
});

/** A name may be only the end of a path that the server joins, so the folders beside and above it are searched too. */
function fileNamed(project: Project, name: string, from: string): string | undefined {
  const folders = [...foldersUpTo(project.root, posix.dirname(from))];
  const below = (folder: string): string[] => project.listing(folder).folders.map((one) => `${folder}/${one}`);
  return [...folders, ...folders.flatMap(below)]
    .map((folder) => posix.join(folder, name))
    .find((path) => isInside(path, project.root) && project.isFile(path));
}

/** The data files that a server's modules name, each with the string that does. */
const dataFilesOf = (project: Project, server: string): { file: SourceFile; place: Place }[] =>
  project.memo(`data files of ${server}`, () =>
    [...withImportedSource(project, [server])]
      .filter((path) => !DATA_FILE.test(path) && project.satisfies(path, namesDataFile))
      .map((path) => project.file(path)!)
      .flatMap((module) => (isPython(module.path) ? pythonScript(project, module) : scriptsIn(module)))
      .flatMap((script) =>
        script.names
          .filter((name) => DATA_FILE.test(name) && !MANIFEST.test(name))
          .flatMap((name) => {
            const literal = script.named(name).find(ts.isStringLiteralLike);
            const path = literal && fileNamed(project, name, script.path);
            const file = path && project.file(path);
            // The evaluator follows a small file that is imported.
            const isEvaluated =
              file && ts.isImportDeclaration(literal.parent) && file.text.length < LIMITS.jsonCharacters;
            return file && !isEvaluated ? { file, place: placeOf(literal) } : [];
          }),
      ),
  );

/** Gives the origins that a server's data files have in the field that shares the longest end of these keys. */
export type StoredOrigins = (server: string, keys: readonly string[]) => { origin: string; place: Place }[];

/** It stays the same function until a file that it has read changes. */
export const storedOriginsIn = (project: Project): StoredOrigins =>
  project.memo("stored origins", (): StoredOrigins => {
    const defer = project.deferrer();
    return (server, keys) => {
      const fields = defer(() => dataFilesOf(project, server)).flatMap(({ file, place }) =>
        Array.from(originsIn(file), ([path, origins]) => ({ path, origins, place })),
      );
      const ends = keys.map((_key, index) => `/${keys.slice(index).join("/")}`);
      const end = ends.find((one) => fields.some(({ path }) => path.endsWith(one)));
      return fields
        .filter(({ path, origins }) => end && path.endsWith(end) && origins.size <= LIMITS.storedOrigins)
        .flatMap(({ origins, place }) => Array.from(origins, (origin) => ({ origin, place })));
    };
  });
