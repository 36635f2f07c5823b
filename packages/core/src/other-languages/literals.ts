import { cached } from "../cached.ts";
import { lastAtOrBefore, type Place, type SourceFile } from "../files/source-file.ts";
import { Script } from "../syntax/script.ts";
import { placeholder, type Source } from "../syntax/source.ts";
import { computed, type Hole } from "../values/value.ts";
import { languageOf, type StringForm } from "./languages.ts";

/** A run of a string's text, or a hole in it, with the place where it is written. */
export interface Piece {
  /** Absent for a hole. */
  text?: string;
  place: Place;
  /** The variable that fills a hole, if it is one. */
  name?: string;
}

/** A string literal, or several that are added together. */
export interface Literal {
  pieces: Piece[];
  place: Place;
  /** The constant that it is assigned to. */
  name?: string;
}

const CONTROLS: Record<string, string> = { n: "\n", r: "\r", t: "\t" };
const OPERATOR = String.raw`\s*(?:\+|\.|<>)\s*`;
/** What lies between two literals of one string: an operator, or a simple expression between two. */
const JOINS = new RegExp(String.raw`^(?:\s*|${OPERATOR}(?:([\w$][\w$.:]*(?:\([^()]*\))?)${OPERATOR})?)$`);
const DECLARES = /(\w+)\s*(?::\s*[\w&' ]+)?:?=\s*$/;

function unescaped(escape: string): string {
  if (!escape.startsWith("\\")) return escape[0]!;
  const code = /^\\[ux]\{?([\da-f]+)/i.exec(escape)?.[1];
  if (code) return String.fromCodePoint(Math.min(parseInt(code, 16), 0x10ffff));
  return /^\\\r?\n/.test(escape) ? "" : (CONTROLS[escape[1]!] ?? escape[1]!);
}

function piecesOf(file: SourceFile, start: number, body: string, { escape, hole }: StringForm): Piece[] {
  const at = (from: number, to: number): Place => ({ file, start: start + from, end: start + to, quote: '"' });
  const special = new RegExp(`(?<escape>${escape?.source ?? "(?!)"})|${hole?.source ?? "(?!)"}`, "g");
  const pieces: Piece[] = [];
  let end = 0;
  for (const { 0: written, index, groups } of body.matchAll(special)) {
    pieces.push({ text: body.slice(end, index), place: at(end, index) });
    const place = at(index, (end = index + written.length));
    pieces.push(groups!.escape ? { text: unescaped(written), place } : { place, name: /(\w+)\W*$/.exec(written)?.[1] });
  }
  return [...pieces, { text: body.slice(end), place: at(end, body.length) }];
}

/** The strings of a file, without those in comments. */
export const literalsIn = cached((file: SourceFile): Literal[] => {
  const { text } = file;
  const { skipped, strings } = languageOf(file.path);
  const scanners = [{ pattern: skipped }, ...strings].map((form) => {
    const search = new RegExp(form.pattern.source, "gd");
    return { form, search, next: search.exec(text) };
  });
  const literals: Literal[] = [];
  for (let offset = 0; ;) {
    for (const scanner of scanners.filter(({ next }) => next && next.index < offset)) {
      scanner.search.lastIndex = offset;
      scanner.next = scanner.search.exec(text);
    }
    const [first] = scanners.filter(({ next }) => next).sort((one, other) => one.next!.index - other.next!.index);
    if (!first) return literals;
    const { 0: written, index, groups, indices } = first.next!;
    const before = text.slice(offset, index);
    const previous = literals.at(-1)?.place.end === offset ? literals.at(-1) : undefined;
    offset = index + written.length;
    if (groups?.body === undefined) continue;
    const pieces = piecesOf(file, indices!.groups!.body![0], groups.body, first.form);
    const joint = previous && JOINS.exec(before);
    if (joint) {
      const hole = { name: joint[1], place: { file, start: previous.place.end, end: index } };
      if (joint[1]) previous.pieces.push(hole);
      for (const piece of pieces) previous.pieces.push(piece);
      previous.place.end = offset;
    } else {
      const name = DECLARES.exec(before.trimEnd().split("\n").at(-1)!)?.[1];
      literals.push({ pieces, place: { file, start: index, end: offset }, name });
    }
  }
});

export const textOf = cached(({ pieces }: Literal): string =>
  pieces.map(({ text }, index) => text ?? placeholder(index)).join(""),
);

/** Text to parse. The evaluator takes each hole for a value that is computed at run time. */
export function sourceOf(pieces: readonly Piece[], path: string): Source {
  const holes: Hole[] = [];
  const holeAt = (place: Place): Hole => {
    const node = new Script({ text: "", path, place: () => place }, "js").ast;
    return { hole: computed(node), node };
  };
  let text = "";
  const segments = pieces.map((piece) => {
    const start = text.length;
    text += piece.text ?? placeholder(holes.push(holeAt(piece.place)) - 1);
    return { start, ...piece };
  });
  const characterAt = (offset: number): Place => {
    const { start, text: run, place } = segments[lastAtOrBefore(segments, offset, (one) => one.start)]!;
    const inFile = place.start + offset - start;
    return run?.length === place.end - place.start ? { ...place, start: inFile, end: inFile + 1 } : place;
  };
  const place = (start: number, end: number): Place => {
    const [first, last] = [characterAt(start), characterAt(Math.max(start, end - 1))];
    return {
      ...first,
      end: end === start ? first.start : last.file === first.file ? Math.max(first.end, last.end) : first.end,
    };
  };
  return { text, path, place, holes };
}
