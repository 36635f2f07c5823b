import { cached } from "../cached.ts";
import type { Place, SourceFile } from "../files/source-file.ts";
import { commentsStartingWith, type Comment, type Range } from "./comments.ts";

/** What one `eslint-disable` comment says about one rule. */
export interface Directive {
  /** With its namespace; absent where the comment names no rule, and so speaks of all. */
  id: string | undefined;
  place: Place;
}

interface Instruction extends Directive {
  kind: "disable" | "enable" | "line";
  covers: Range;
}

const SYNTAX = /^eslint-(disable-next-line|disable-line|disable|enable)(?:\s+([^]*))?$/;
const REASON = /\s-{2,}\s/;

const instructionsIn = cached((file: SourceFile): Instruction[] =>
  commentsStartingWith(file, "eslint-").flatMap((comment) => instructionsOf(file, comment)),
);

function instructionsOf(file: SourceFile, { text, start, end, isLine, reach }: Comment): Instruction[] {
  const [, label, list = ""] = SYNTAX.exec(text.split(REASON)[0]!.trim()) ?? [];
  const [firstLine, lastLine] = [file.position(start).line, file.position(end).line];
  const lineRange = (line: number): Range => ({
    start: file.lineStarts[line - 1] ?? Infinity,
    end: file.lineStarts[line] ?? Infinity,
  });
  let effect: Pick<Instruction, "kind" | "covers">;
  if (label === "disable-next-line") effect = { kind: "line", covers: lineRange(lastLine + 1) };
  else if (label === "disable-line" && firstLine === lastLine) effect = { kind: "line", covers: lineRange(firstLine) };
  else if ((label === "disable" || label === "enable") && !isLine)
    effect = { kind: label, covers: { start, end: reach } };
  else return [];
  const ids = list
    .split(",")
    .map((id) => id.trim().replace(/^(["'])(.*)\1$/, "$2"))
    .filter(Boolean);
  return (ids.length > 0 ? ids : [undefined]).map((id) => ({ id, place: { file, start, end }, ...effect }));
}

export const directivesIn = (file: SourceFile): Directive[] =>
  instructionsIn(file).filter(({ kind }) => kind !== "enable");

/** The directives that silence a rule at a place, as ESLint reads them. An `undefined` id stands for bare comments. */
export function directivesAt({ file, start }: Place, ids: readonly (string | undefined)[]): Directive[] {
  const relevant = instructionsIn(file).filter(
    ({ id, covers }) => ids.includes(id) && covers.start <= start && start < covers.end,
  );
  const lastBlock = relevant.findLast(({ kind }) => kind !== "line");
  return relevant.filter((one) => one.kind === "line" || (one === lastBlock && one.kind === "disable"));
}
