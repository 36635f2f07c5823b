import { cached } from "../cached.ts";
import { lastAtOrBefore, SourceFile, type Place } from "../files/source-file.ts";
import { ts, type TS } from "../syntax/compiler.ts";
import { placeOf, scriptOf } from "../syntax/script.ts";
import { placeholder, type Source } from "../syntax/source.ts";
import { isChunk, isRaw, sliceChunk } from "./strings.ts";
import type { Chunk, Hole, Part } from "./value.ts";

const ESCAPE = /\\(?:u\{[\da-f]+\}|u[\da-f]{4}|x[\da-f]{2}|[0-7]{1,3}|\r\n|[^])|\r\n/gi;

interface Layout {
  quote: string;
  /** From each `cooked` offset of the value on, add `shift` to reach the script's text. */
  shifts: { cooked: number; shift: number }[];
}

const layoutOf = cached((node: TS.Node): Layout => {
  const { ast } = scriptOf(node);
  const start = node.getStart(ast);
  const shifts = [{ cooked: 0, shift: start + 1 }];
  const written = ts.isJsxAttribute(node.parent) ? "" : ast.text.slice(start + 1, node.end);
  for (const { 0: escape, index } of written.matchAll(isRaw(node) ? /\r\n/g : ESCAPE)) {
    const isAstral = escape.startsWith("\\u{") && parseInt(escape.slice(3), 16) > 0xffff;
    const length = /^\\[\r\n\u2028\u2029]/.test(escape) ? 0 : isAstral ? 2 : 1;
    const { shift } = shifts.at(-1)!;
    shifts.push({ cooked: start + 1 + index - shift + length, shift: shift + escape.length - length });
  }
  return { quote: ts.isStringLiteral(node) ? ast.text[start]! : "`", shifts };
});

/** Where a chunk's characters are written. */
export function placeOfChunk({ text, from, offset }: Chunk): Place {
  if (from instanceof SourceFile) return { file: from, start: offset ?? 0, end: (offset ?? 0) + text.length };
  if (offset === undefined) return placeOf(from);
  const { quote, shifts } = layoutOf(from);
  const raw = (cooked: number): number => cooked + shifts[lastAtOrBefore(shifts, cooked, (at) => at.cooked)]!.shift;
  return { quote, ...scriptOf(from).source.place(raw(offset), raw(offset + text.length)) };
}

export const placeOfPart = (part: Part): Place => (isChunk(part) ? placeOfChunk(part) : placeOf(part.node));

/** Turns a string into text that can be parsed, with a placeholder for each hole. */
export function embed(parts: readonly Part[], path: string): Source {
  const holes: Hole[] = [];
  let text = "";
  const segments = parts.map((part) => {
    const start = text.length;
    text += isChunk(part) ? part.text : placeholder(holes.push(part) - 1);
    return { start, part };
  });
  const placeWithin = (offset: number, from: number, to: number): Place => {
    const index = lastAtOrBefore(segments, offset, (segment) => segment.start);
    const { start, part } = segments[Math.max(0, index)]!;
    return isChunk(part) ? placeOfChunk(sliceChunk(part, Math.max(0, from - start), to - start)) : holePlace(part);
  };
  const place = (start: number, end: number): Place => {
    const first = placeWithin(start, start, end);
    const last = placeWithin(Math.max(start, end - 1), start, end);
    const isContiguous = last.file === first.file && last.end >= first.end && last.quote === first.quote;
    return isContiguous ? { ...first, end: last.end } : first;
  };
  return { text, path, place, holes };
}

/** A hole in a template takes in its `${` and `}`. */
function holePlace({ node }: Hole): Place {
  const span = node.parent;
  if (!span || !ts.isTemplateSpan(span)) return placeOf(node);
  const { ast, source } = scriptOf(node);
  return { quote: "`", ...source.place(span.pos - 2, span.literal.getStart(ast) + 1) };
}
