import { posix } from "node:path";
import { createScanner } from "jsonc-parser";
import { cached, getOrCreate } from "../collections.ts";
import { foldersUpTo, isInside } from "../files/paths.ts";
import type { Project } from "../files/project.ts";
import { isPython } from "../files/python.ts";
import { withImportedSource } from "../files/resolve.ts";
import type { Place, SourceFile } from "../files/source-file.ts";
import { LIMITS } from "../limits.ts";
import { pythonScript } from "../python/script.ts";
import { ts } from "../syntax/compiler.ts";
import { scriptsIn } from "../syntax/file-scripts.ts";
import { placeOf } from "../syntax/script.ts";

// The evaluator does not follow records that a server parses from a large file, or from one that is not JSON.
// Their URLs are found by the name of the field instead.

const DATA_EXTENSION = String.raw`\.(?:json|jsonl|ndjson|geojson|csv|tsv|ya?ml)`;
const DATA_FILE = new RegExp(`${DATA_EXTENSION}$`, "i");
/** These describe the server itself, and hold no records. */
const MANIFEST = /(^|\/)(package|server|manifest|mcp|openapi|swagger)\.\w+$/;
const NAMES_DATA_FILE = new RegExp(`${DATA_EXTENSION}["'\`]`, "i");
const ORIGIN = /^\s*(https?:\/\/[^/?#\s]+)\S*\s*$/i;

const namesDataFile = ({ text }: SourceFile): boolean => NAMES_DATA_FILE.test(text);

/** A string in a file, with the keys that lead to it. */
type Field = [keys: readonly string[], text: string];

/** A scanner takes any number of documents, so it reads JSON Lines too. */
function* fieldsInJson(text: string): Generator<Field> {
  const scanner = createScanner(text, true);
  const keys: string[] = [];
  let string: string | undefined;
  for (scanner.scan(); scanner.getTokenOffset() < text.length; scanner.scan()) {
    const first = text[scanner.getTokenOffset()];
    if (string !== undefined && first === ":") keys[keys.length - 1] = string;
    else if (string !== undefined) yield [keys, string];
    if (first === "{") keys.push("");
    if (first === "}") keys.pop();
    string = first === '"' ? scanner.getTokenValue() : undefined;
  }
}

/** The first row names the columns, and shows the separator. */
function* fieldsInTable(text: string): Generator<Field> {
  const separator = /^[^\n]*?([,;\t])/.exec(text)?.[1] ?? ",";
  const cells = new RegExp(`(?:"((?:[^"]+|"")*)"|([^${separator}\\r\\n]*))(${separator}|\\r?\\n|$)`, "g");
  const names: string[] = [];
  let [row, column] = [0, 0];
  for (const [, quoted, plain, end] of text.matchAll(cells)) {
    if (row === 0) names.push((quoted ?? plain!).trim());
    else yield [[names[column] ?? ""], quoted ?? plain!];
    [row, column] = end === separator ? [row, column + 1] : [row + 1, 0];
  }
}

/** The items of a list belong to the key above them. */
function* fieldsInYaml(text: string): Generator<Field> {
  let key = "";
  for (const [, name, value] of text.matchAll(/^[ \t-]*(?:["']?([\w-]+)["']?:(?=\s))?[ \t]*["']?([^\s"']*)/gm))
    yield [[(key = name ?? key)], value!];
}

/** The origins of the URLs in a data file, by the keys that lead to them, joined by slashes. */
const originsIn = cached(({ path, text }: SourceFile): Map<string, Set<string>> => {
  const fieldsIn = /json/i.test(posix.extname(path)) ? fieldsInJson : /sv$/i.test(path) ? fieldsInTable : fieldsInYaml;
  const origins = new Map<string, Set<string>>();
  for (const [keys, value] of fieldsIn(text)) {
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
