import { posix } from "node:path";
import { packageFolderOf } from "../../files/packages.ts";
import { isInside, isJson } from "../../files/paths.ts";
import { LIMITS } from "../../limits.ts";
import { HOLE } from "../../model/hole.ts";
import { scriptOf } from "../../syntax/script.ts";
import { namespaceOf } from "../modules.ts";
import { patternOf, spellings } from "../strings.ts";
import { either, isExternal, type Value } from "../value.ts";
import type { BuiltinCall } from "../evaluation.ts";

export const READS_FILE = /(readFile(Sync)?|readTextFile(Sync)?|Bun\.file)\(\)$/;
const WRITES_FILE = ["writeFile", "writeFileSync", "writeTextFile", "writeTextFileSync"];

/** `JSON.parse` of a file in the project, or of `JSON.stringify(value)`. */
export function parseJson({ ev, arg, node }: BuiltinCall): Value | undefined {
  const given = arg(0);
  const source = given.kind === "unknown" ? given.args?.[0] : undefined;
  if (!source) return undefined;
  if (isExternal(given, /^JSON\.stringify\(\)$/)) return source();
  // A file that the server also writes is its store, and may hold anything by now.
  if (!isExternal(given, READS_FILE) || WRITES_FILE.some((name) => scriptOf(node).named(name).length > 0))
    return undefined;

  const { project } = ev.realm;
  const written = spellings(source()).map((parts) => patternOf(parts).replace(/^file:\/\//, ""));
  if (written.some((path) => path.includes(HOLE) || !isJson(path))) return undefined;
  const files = written
    .map((path) => posix.resolve(packageFolderOf(project, scriptOf(node).path), path))
    .filter((path) => isInside(path, project.root) && project.isFile(path));
  const isSmall = (path: string): boolean => (project.peek(path)?.text.length ?? Infinity) < LIMITS.jsonCharacters;
  return files.length > 0 && files.every(isSmall)
    ? either(files.map((path) => namespaceOf(ev, path, node)))
    : undefined;
}
