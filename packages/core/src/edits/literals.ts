import { aspect, isSamePlace, textAt, type Place } from "../files/source-file.ts";
import type { Data, DataObject, Property } from "../model/data.ts";
import { ts } from "../syntax/compiler.ts";
import { nameOf } from "../syntax/nodes.ts";
import { indentAt, indentUnitAt, insertAfter, quoted, replace, stringsAndComments, type Edit } from "./edits.ts";
import { calleeAt, importedClassFor, isPythonCode, keywordFor, pythonEntry } from "./python.ts";
import { evaluatedNodeAt } from "./source-nodes.ts";

/** An entry that would make its line longer than this is written over several, in a literal that has several. */
export const MAX_LINE_LENGTH = 80;

const usualPadding = aspect(({ text }) => (/[:=(] ?\{[\w"']/.test(text) && !/[:=(] ?\{ [\w"']/.test(text) ? "" : " "));

/** What stands between braces and their entries, as the literal or else its file writes it. */
export function bracePadding(literal: Place): string {
  if (isPythonCode(literal)) return "";
  const own = /^\{( ?)[^\s}]/.exec(textAt(literal))?.[1];
  return own ?? usualPadding(literal.file);
}

const isMultiline = (literal: Place): boolean => /^.[ \t]*(\/\/.*|#.*|\/\*.*\*\/[ \t]*)?\r?\n/.test(textAt(literal));

/** The indentation of the entries of a literal that has them on lines of their own. */
const entryIndent = (literal: Place): string =>
  /\n([ \t]*)\S/.exec(textAt(literal).slice(0, -1))?.[1] ?? indentAt(literal) + indentUnitAt(literal);

/** Adds an entry to the object or list at a place, or a keyword to a Python call, laid out like its others. */
export function addEntry(literal: Place, entry: string): Edit {
  const text = textAt(literal);
  // A Python tuple needs no parentheses.
  if (!/^[[({]/.test(text)) return insertAfter(literal, text.endsWith(",") ? ` ${entry}` : `, ${entry}`);
  const inner = text.slice(1, -1);
  const isList = text.startsWith("[") || (text.startsWith("(") && !/^\w+=/.test(entry));
  const add = (length: number, added: string): Edit => ({
    ...insertAfter({ ...literal, end: literal.start + 1 + length }, added),
    isListItem: isList,
  });
  if (inner.trim() === "" && !isMultiline(literal)) {
    const padding = text.startsWith("{") ? bracePadding(literal) : "";
    const comma = isList && text.startsWith("(") ? "," : "";
    return replace({ ...literal, start: literal.start + 1, end: literal.end - 1 }, padding + entry + comma + padding);
  }

  const body = inner.trimEnd();
  const code = body
    .replace(stringsAndComments(literal), (piece) => (/^[/#]/.test(piece) ? " ".repeat(piece.length) : piece))
    .trimEnd();
  // Entries that start on the bracket's line may still be aligned under one another.
  const aligned = /,\r?\n([ \t]+)[^\n,]*,?$/.exec(code)?.[1];
  const indent = isMultiline(literal) ? entryIndent(literal) : aligned;
  const separator = indent === undefined ? " " : `\n${indent}`;
  const endsInComment = code.length < body.length;
  const canFollow = !endsInComment || indent !== undefined;
  if ((code === "" || code.endsWith(",")) && canFollow) return add(body.length, `${separator}${entry},`);
  // A comma cannot follow a comment, and the comment stays with its entry, so the new one goes first.
  const mustBeLast = calleeAt(literal) !== undefined;
  if (endsInComment && !mustBeLast) return add(0, `${separator}${entry},`);
  return add(code.length, code.endsWith(",") ? `${separator}${entry},` : `,${separator}${entry}`);
}

/** Removes a property from its literal, with its comma, and with its line if it has one to itself. */
export function removeProperty({ place }: Property): Edit {
  const { text } = place.file;
  const before = text.slice(Math.max(0, place.start - 200), place.start);
  const after = text.slice(place.end, place.end + 200);
  const [line, comma] = [/\r?\n[ \t]*$/.exec(before), /^\s*,/.exec(after)];
  const isAlone = line && /^\s*?,?[ \t]*\r?\n/.test(after);
  const lead = isAlone ? line[0] : comma ? "" : (/,[ \t]*$/.exec(before)?.[0] ?? "");
  const trail = isAlone ? (comma?.[0] ?? "") : (/^\s*,[ \t]*/.exec(after)?.[0] ?? "");
  return replace({ ...place, start: place.start - lead.length, end: place.end + trail.length }, "");
}

/** A key as it is written at a place: that of a literal, or of the property or key that it replaces. */
export function keyText(key: string, place: Place): string {
  const isBare = isPythonCode(place) ? /^[\w(]/.test(textAt(place)) : true;
  return isBare && /^[a-z_$][\w$]*$/i.test(key) ? keywordFor(key, calleeAt(place) ?? "") : quoted(key, place.file);
}

/** `a: { b: value }` for the keys `a` and `b`, in the language of the place. */
export function nestedEntry(keys: readonly string[], value: string, place: Place): string {
  if (isPythonCode(place)) {
    // A property's own place may be that of a keyword argument.
    const callee = calleeAt(place) ?? (/^\w+\s*=/.test(textAt(place)) ? "dict" : undefined);
    const quote = (key: string): string => quoted(key, place.file);
    return pythonEntry(keys, value, callee, { quote, classFor: (keyword) => importedClassFor(keyword, place) });
  }
  const padding = bracePadding(place);
  return keys.reduceRight(
    (inner, key, index) =>
      `${keyText(key, place)}: ${index === keys.length - 1 ? inner : `{${padding}${inner}${padding}}`}`,
    value,
  );
}

/** Breaks `a: { b: value }` at its outer brackets until each line fits. */
function wrappedEntry(entry: string, levels: number, indent: string, literal: Place): string {
  const [, head, inner, tail] = /^([^{(]*[{(]) ?([^]*?) ?([})])$/.exec(entry) ?? [];
  if (levels === 0 || !inner || indent.length + entry.length < MAX_LINE_LENGTH) return entry;
  const deeper = indent + indentUnitAt(literal);
  const comma = /,\s*.$/.test(textAt(literal)) ? "," : "";
  return `${head}\n${deeper}${wrappedEntry(inner, levels - 1, deeper, literal)}${comma}\n${indent}${tail}`;
}

/** A value that a Python library fills in by default. Its place is the call where the author could set it. */
export const isDefault = ({ owner, place }: Property): boolean => !owner && calleeAt(place) !== undefined;

/** The deepest object along a path of keys, and the keys that it still lacks. Nothing if that is not certain. */
export function deepestObject(
  data: Data,
  keys: readonly string[],
): { object: DataObject; missing: readonly string[] } | undefined {
  if (data.kind !== "object") return undefined;
  const [key, ...rest] = keys;
  const property = key === undefined ? undefined : data.properties.get(key);
  const isWritten = property && !(rest.length === 0 && isDefault(property) && isSamePlace(property.place, data.place));
  if (isWritten) return property.optional ? undefined : deepestObject(property.value, rest);
  return data.isLiteral && !data.open ? { object: data, missing: keys } : undefined;
}

/** A keyword cannot be added if the call has it already, even as `None`. `add_html_resource` takes classes, not dicts. */
function takesKeyword(call: Place, entry: string): boolean {
  const [, keyword, brace] = /^(\w+)=(\{?)/.exec(entry) ?? [];
  const written = evaluatedNodeAt(call);
  if (!keyword || !written || !ts.isObjectLiteralExpression(written)) return false;
  return (
    !(brace && calleeAt(call) === "add_html_resource") &&
    written.properties.every(({ name }) => nameOf(name) !== keyword)
  );
}

/** Sets a key that is not there yet, merging into the objects that exist along its path. */
export function setPath(data: Data, keys: readonly string[], value: string): Edit | undefined {
  const found = deepestObject(data, keys);
  if (!found?.missing.length) return undefined;
  const {
    missing,
    object: { place },
  } = found;
  const entry = nestedEntry(missing, value, place);
  if (calleeAt(place) && !takesKeyword(place, entry)) return undefined;
  const levels = missing.length - (entry.startsWith("app=") ? 2 : 1);
  return addEntry(place, isMultiline(place) ? wrappedEntry(entry, levels, entryIndent(place), place) : entry);
}
