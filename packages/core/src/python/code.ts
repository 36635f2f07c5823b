import { lastAtOrBefore, type Place, type SourceFile } from "../files/source-file.ts";
import type { Source } from "../syntax/source.ts";
import type { Range } from "./parse.ts";

/** JavaScript under construction. */
export type Code = string | readonly Code[] | Mapped;

/** Code that stands for a range of the Python file. */
export interface Mapped extends Range {
  code: Code;
  /** Inside a string literal: its prefix and opening quotes. */
  quote?: string;
  /** For a string's characters: from each offset of the code on, the offset in the file that it stands for. */
  marks?: readonly (readonly [code: number, file: number])[];
}

export function js(texts: TemplateStringsArray, ...codes: Code[]): Code {
  const parts: Code[] = [texts[0]!];
  for (let index = 0; index < codes.length; index++) parts.push(codes[index]!, texts[index + 1]!);
  return parts;
}

export function joined(codes: readonly Code[], separator = ", "): Code {
  const parts: Code[] = [];
  for (const code of codes) parts.push(parts.length > 0 ? separator : "", code);
  return parts;
}

/** Words that Python allows as names, and that mean something to the evaluator or its parser. */
const RESERVED = new Set(
  `Object Map Set URL Promise String Number Boolean case catch const debugger default delete do enum export exports
  extends false function instanceof let new null require super switch this throw true typeof undefined var void`.split(
    /\s+/,
  ),
);

export const identifier = (name: string): string => (RESERVED.has(name) ? `${name}$` : name);

export const pythonName = (name: string): string => name.replace(/\$\d*$/, "");

interface Span extends Omit<Mapped, "code"> {
  /** Its range in the code. */
  from: number;
  to: number;
  parent: Span | undefined;
}

const isSequence = (code: Code): code is readonly Code[] => Array.isArray(code);

/** Joins the code into text, with a map from each range of it to the innermost Python range around that. */
export function toSource(whole: Code, file: SourceFile): Source {
  const spans: Span[] = [];
  const pieces: string[] = [];
  let length = 0;
  const write = (code: Code, parent: Span | undefined): void => {
    if (typeof code === "string") {
      if (code) pieces.push(code);
      length += code.length;
    } else if (isSequence(code)) for (let index = 0; index < code.length; index++) write(code[index]!, parent);
    else {
      const span = {
        from: length,
        to: 0,
        start: code.start,
        end: code.end,
        quote: code.quote,
        marks: code.marks,
        parent,
      };
      spans.push(span);
      write(code.code, span);
      span.to = length;
    }
  };
  write(whole, undefined);
  return { text: pieces.join(""), path: file.path, place: placesIn(spans, file) };
}

function placesIn(spans: readonly Span[], file: SourceFile): Source["place"] {
  return (from: number, to: number): Place => {
    let span = spans[lastAtOrBefore(spans, from, (one) => one.from)];
    while (span && span.to < to) span = span.parent;
    if (!span) return { file, start: 0, end: 0 };
    const { start, end, quote, marks } = span;
    if (!marks) return { file, start, end, quote };
    const inFile = (offset: number): number => {
      const [inCode, at] = marks[lastAtOrBefore(marks, offset, ([one]) => one)]!;
      return at + offset - inCode;
    };
    return { file, start: inFile(from - span.from), end: inFile(to - span.from), quote };
  };
}
