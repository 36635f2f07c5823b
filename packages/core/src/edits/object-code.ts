import { textAt, type Place } from "../files/source-file.ts";
import { ts, type TS } from "../syntax/compiler.ts";
import { placeOf } from "../syntax/script.ts";
import { indentAt, indentUnitAt, insertBefore, quoted, replace, startsLine, type Edit } from "./edits.ts";
import { addEntry, bracePadding, MAX_LINE_LENGTH } from "./literals.ts";
import { isPythonCode } from "./python.ts";

/** `name: code` in a dict or an object. */
export function entryCode(name: string, code: string, place: Place): string {
  if (isPythonCode(place)) return `${quoted(name, place.file)}: ${code}`;
  return code === name ? name : `${name}: ${code}`;
}

export const spreadCode = (code: string, place: Place): string => `${isPythonCode(place) ? "**" : "..."}${code}`;

/** An object literal: on one line if it is short, else indented from the first column. */
export function objectCode(entries: readonly string[], place: Place): string {
  const padding = bracePadding(place);
  const line = `{${padding}${entries.join(", ")}${padding}}`;
  if (!line.includes("\n") && line.length <= MAX_LINE_LENGTH) return line;
  return `{\n${entries.map((entry) => `${entry},`.replace(/^/gm, indentUnitAt(place))).join("\n")}\n}`;
}

export const indentedAt = (code: string, place: Place): string => code.replace(/\n/g, `\n${indentAt(place)}`);

/**
 * Adds entries to a literal, after its spreads so that none can erase them. They take the place of a property that is
 * to be removed, which is then `replaced`, or else stand before the one that they restate.
 */
export function addEntries(
  literal: TS.ObjectLiteralExpression,
  entries: readonly string[],
  { toRemove = [], beside = [] }: { toRemove?: readonly Place[]; beside?: readonly Place[] } = {},
): { edit: Edit; replaced?: Place } {
  const all = literal.properties.map(placeOf);
  const late = all.slice(literal.properties.findLastIndex(ts.isSpreadAssignment) + 1);
  const among = (places: readonly Place[]): Place | undefined =>
    late.find((one) => places.some(({ file, start }) => file === one.file && start === one.start));
  const replaced = among(toRemove);
  const anchor = replaced ?? among(beside);
  const model = anchor ?? all[0] ?? placeOf(literal);
  const separator = all.length > 0 && startsLine(model) ? ",\n" : ", ";
  const joined = entries.join(separator);
  // A literal on one line stays on one, unless a comment or a template needs its line breaks.
  const staysFlat =
    separator === ", " && !/(^|\s)(\/\/|#)|`|"""/.test(joined) && !textAt(placeOf(literal)).includes("\n");
  const code = staysFlat ? flattened(joined, placeOf(literal)) : joined;
  if (replaced) return { edit: replace(replaced, indentedAt(code, model)), replaced };
  return {
    edit: anchor
      ? insertBefore(anchor, indentedAt(code + separator, model))
      : addEntry(placeOf(literal), indentedAt(code, model)),
  };
}

const flattened = (code: string, literal: Place): string =>
  code.replace(/(?<=[{[])\r?\n\s*|,?\r?\n\s*(?=[}\]])/g, bracePadding(literal)).replace(/\r?\n\s*/g, " ");
