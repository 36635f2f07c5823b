import { textAt, type Place } from "../files/source-file.ts";
import { ts, type TS } from "../syntax/compiler.ts";
import { placeOf } from "../syntax/script.ts";
import { indentAt, indentUnit, insertBefore, replace, startsLine, type Edit } from "./edits.ts";
import { addEntry } from "./literals.ts";

const WIDEST_LINE = 80;

/** One level of indentation as the code from a place on writes it, which a page in a string may do its own way. */
export function indentUnitAt({ file, start }: Place): string {
  const lineStart = file.lineStarts[file.position(start).line - 1]!;
  return (
    /^([ \t]*)\S.*[{[]\r?\n\1(\t| {2,4})\S/m.exec(file.text.slice(lineStart, lineStart + 4000))?.[2] ?? indentUnit(file)
  );
}

/** An object literal: on one line if it is short, else indented from the first column. */
export function objectCode(entries: readonly string[], place: Place): string {
  const line = `{ ${entries.join(", ")} }`;
  if (!line.includes("\n") && line.length <= WIDEST_LINE) return line;
  return `{\n${entries.map((entry) => `${entry},`.replace(/^/gm, indentUnitAt(place))).join("\n")}\n}`;
}

export const indentedAt = (code: string, place: Place): string => code.replace(/\n/g, `\n${indentAt(place)}`);

/**
 * Adds entries to a literal, after its spreads so that none can erase them. They take the place of a property that is
 * to go, else stand before the one that they restate. `replaced` is the property that went.
 */
export function addEntries(
  literal: TS.ObjectLiteralExpression,
  entries: readonly string[],
  { going, beside }: { going: readonly Place[]; beside: readonly Place[] },
): { edit: Edit; replaced?: Place } {
  const all = literal.properties.map(placeOf);
  const late = all.slice(literal.properties.findLastIndex(ts.isSpreadAssignment) + 1);
  const among = (places: readonly Place[]): Place | undefined =>
    late.find((one) => places.some(({ file, start }) => file === one.file && start === one.start));
  const replaced = among(going);
  const anchor = replaced ?? among(beside);
  const model = anchor ?? all[0] ?? placeOf(literal);
  const separator = all.length > 0 && startsLine(model) ? ",\n" : ", ";
  const joined = entries.join(separator);
  // A literal on one line stays on one, unless a comment or a template needs its line breaks.
  const staysFlat = separator === ", " && !/(^|\s)\/\/|`/.test(joined) && !textAt(placeOf(literal)).includes("\n");
  const code = staysFlat ? joined.replace(/,?\r?\n\s*(?=[}\]])/g, " ").replace(/\r?\n\s*/g, " ") : joined;
  if (replaced) return { edit: replace(replaced, indentedAt(code, model)), replaced };
  return {
    edit: anchor
      ? insertBefore(anchor, indentedAt(code + separator, model))
      : addEntry(placeOf(literal), indentedAt(code, model)),
  };
}
