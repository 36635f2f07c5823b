import { readFileSync } from "node:fs";
import { isHtml, isScript } from "../files/paths.ts";
import { isPython } from "../files/python.ts";
import { SourceFile } from "../files/source-file.ts";
import { parsePython } from "../python/parse.ts";
import { parseDocumentFile } from "../syntax/document.ts";
import { scriptsIn } from "../syntax/file-scripts.ts";
import { failsToParse } from "../syntax/script.ts";

const ENCODINGS: [mark: number[], encode: (text: string) => Buffer][] = [
  [[0xef, 0xbb, 0xbf], (text) => Buffer.from(`\uFEFF${text}`)],
  [[0xff, 0xfe], (text) => Buffer.from(`\uFEFF${text}`, "utf16le")],
  [[0xfe, 0xff], (text) => Buffer.from(`\uFEFF${text}`, "utf16le").swap16()],
  [[], (text) => Buffer.from(text)],
];

/** The bytes for a file's new text; nothing if its present bytes would not survive, or have changed since it was read. */
export function bytesFor(file: SourceFile, text: string): Buffer | undefined {
  const saved = readFileSync(file.path);
  const [, encode] = ENCODINGS.find(([mark]) => mark.every((byte, index) => saved[index] === byte))!;
  return encode(file.text).equals(saved) ? encode(text) : undefined;
}

function hasSyntaxError(file: SourceFile): boolean {
  if (isPython(file.path)) return parsePython(file).problem !== undefined;
  if (isScript(file.path)) return failsToParse(file);
  const scripts = isHtml(file.path) ? [...parseDocumentFile(file).scripts.values()] : scriptsIn(file);
  return scripts.some(({ problem }) => problem);
}

/** False if the new text has a syntax error that the file did not have. */
export const stillParses = (file: SourceFile, edited: SourceFile | string): boolean =>
  !hasSyntaxError(typeof edited === "string" ? new SourceFile(file.path, edited) : edited) || hasSyntaxError(file);
