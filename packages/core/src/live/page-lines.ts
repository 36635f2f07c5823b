import { cached } from "../cached.ts";
import { groupBy } from "../collections.ts";
import type { Place, SourceFile } from "../files/source-file.ts";

interface Line {
  text: string;
  start: number;
}

/** Without indentation and line ends, which a server may change on the way. */
const linesOf = cached((file: SourceFile): Line[] =>
  Array.from(file.text.matchAll(/\S(?:.*\S)?/g), ({ 0: text, index: start }) => ({ text, start })),
);

const linesByText = cached((file: SourceFile) => groupBy(linesOf(file), ({ text }) => text));

/** How many of a page's characters are on lines that a file has too. */
const sharedLength = (page: SourceFile, file: SourceFile): number =>
  linesOf(page).reduce((sum, { text }) => sum + (linesByText(file).has(text) ? text.length : 0), 0);

/** The one file that holds a page: whole, or most of its lines if the server fills in or escapes the others. */
export function fileHolding(page: SourceFile, files: readonly SourceFile[]): SourceFile | undefined {
  const whole = files.filter(({ text }) => text.includes(page.text.trim()));
  if (whole.length > 0) return whole.length === 1 ? whole[0] : undefined;
  const half = sharedLength(page, page) / 2;
  const [best, next] = files
    .filter(({ text }) => text.length > half && text.includes("</"))
    .map((file) => ({ file, length: sharedLength(page, file) }))
    .sort((one, other) => other.length - one.length);
  return best && best.length > half && best.length !== next?.length ? best.file : undefined;
}

/** A place of a page in the file that holds the page, if its line can be told from the others there. */
export function placeIn(holder: SourceFile, { file: page, start, end }: Place): Place | undefined {
  const indent = page.text.length - page.text.trimStart().length;
  const offset = holder.text.indexOf(page.text.trim());
  const from = Math.max(start, indent);
  if (offset >= 0) return { file: holder, start: offset + from - indent, end: offset + Math.max(from, end) - indent };

  const line = linesOf(page).findLast((one) => one.start <= from)!;
  const sameLines = linesByText(page).get(line.text)!;
  const found = occurrencesOf(line.text, holder);
  if (found.length !== sameLines.length) return undefined;
  const shift = found[sameLines.indexOf(line)]! - line.start;
  return {
    file: holder,
    start: from + shift,
    end: Math.min(Math.max(from, end), line.start + line.text.length) + shift,
  };
}

/** The first and last lines of a page in a string share their line with the quotes. */
function occurrencesOf(text: string, file: SourceFile): number[] {
  const lines = linesByText(file).get(text) ?? linesOf(file).filter((line) => line.text.includes(text));
  return lines.map((line) => line.start + line.text.indexOf(text));
}
