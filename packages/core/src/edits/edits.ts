import { isHtml, isJson } from "../files/paths.ts";
import { isPython } from "../files/python.ts";
import { aspect, startOf, type Place, type SourceFile } from "../files/source-file.ts";
import { escapedForPython, isFormatTemplate, isPythonCode } from "./python.ts";

/** Replaces one range, so that every other byte stays. */
export interface Edit {
  file: SourceFile;
  start: number;
  end: number;
  text: string;
  /** It adds an item to a list, so others of its kind can be made at the same offset, in any order. */
  isListItem?: boolean;
}

const newlineOf = aspect(({ text, lineStarts }) => (text[lineStarts[1]! - 2] === "\r" ? "\r\n" : "\n"));

/** Text is given with `\n`, and is written with the file's line ends and escaped for the string it lands in. */
export function replace(place: Place, text: string): Edit {
  const { file, start, end } = place;
  return { file, start, end, text: escaped(text, place).replace(/\r?\n/g, newlineOf(file)) };
}

function escaped(text: string, place: Place): string {
  const { file, quote } = place;
  if (!quote)
    return /[{}]/.test(text) && isHtml(file.path) && isFormatTemplate(file.text) ? text.replace(/[{}]/g, "$&$&") : text;
  if (isPython(file.path)) return escapedForPython(text, place);
  if (quote === "`") return text.replace(/[\\`]|\$\{/g, "\\$&");
  return text.replace(new RegExp(`[\\\\${quote}]`, "g"), "\\$&").replace(/\r?\n/g, "\\n");
}

export const insertBefore = (place: Place, text: string): Edit => replace({ ...place, end: place.start }, text);

export const insertAfter = (place: Place, text: string): Edit => replace({ ...place, start: place.end }, text);

/** The indentation of the line on which a place starts. */
export function indentAt({ file, start }: Place): string {
  const lineStart = file.lineStarts[file.position(start).line - 1]!;
  return /^[ \t]*/.exec(file.slice(lineStart, start))![0];
}

/** Whether only indentation stands before a place on its line. */
export const startsLine = (place: Place): boolean =>
  place.file.position(place.start).column === indentAt(place).length + 1;

/** One level of indentation, as the file writes it. */
export const indentUnit = aspect(({ text }): string => /\{\r?\n(\t| {2,4})\S/.exec(text)?.[1] ?? "  ");

/** One level of indentation as the code from a place on writes it, which a page in a string may do its own way. */
export function indentUnitAt({ file, start }: Place): string {
  const lineStart = file.lineStarts[file.position(start).line - 1]!;
  const following = file.text.slice(lineStart, lineStart + 4000);
  return (
    /^([ \t]*)\S.*[{[(]\r?\n\1(\t| {2,4})\S/m.exec(following)?.[2] ?? (isPython(file.path) ? "    " : indentUnit(file))
  );
}

/** Comments, templates and attributes are matched too, so that the quotes in them are passed over. */
const QUOTED_OR_COMMENT = /\/\/.*|\/\*[^]*?(?:\*\/|$)|`[^`]*`|'[^'\n]*'|=?"[^"\n]*"/g;

const QUOTED_OR_COMMENT_IN_PYTHON = /#.*|[rf]*("""|''')[^]*?\1|'(?:\\.|[^'\\\n])*'|"(?:\\.|[^"\\\n])*"/g;

export const stringsAndComments = (place: Place): RegExp =>
  isPythonCode(place) ? QUOTED_OR_COMMENT_IN_PYTHON : QUOTED_OR_COMMENT;

const prefersSingleQuotes = aspect((file): boolean => {
  const { text, path } = file;
  const pieces = (text.match(stringsAndComments(startOf(file))) ?? []).filter((piece) => !/^("""|''')/.test(piece));
  const count = (quote: string): number => pieces.filter((piece) => piece.startsWith(quote)).length;
  return !isJson(path) && count("'") > count('"');
});

/** A string literal in the quotes that the file prefers. */
export function quoted(value: string, file: SourceFile): string {
  const json = JSON.stringify(value);
  if (!prefersSingleQuotes(file)) return json;
  return `'${json.slice(1, -1).replaceAll('\\"', '"').replaceAll("'", "\\'")}'`;
}

export const overlap = (one: Edit, other: Edit): boolean =>
  one.file === other.file && (one.start === other.start || (one.start < other.end && other.start < one.end));

/** The text after edits that do not overlap. */
export function applyEdits(text: string, edits: readonly Edit[]): string {
  let end = 0;
  const pieces = edits
    .toSorted((one, other) => one.start - other.start || one.end - other.end)
    .map((edit) => {
      const piece = text.slice(end, edit.start) + edit.text;
      end = edit.end;
      return piece;
    });
  return pieces.join("") + text.slice(end);
}
