import { LEGACY_CSP_KEY, LEGACY_LISTS } from "../csp/declaration.ts";
import { isSamePlace, type Place } from "../files/source-file.ts";
import {
  at,
  isAbsent,
  objectsOf,
  propertiesAt,
  textOf,
  textsOf,
  variantsOf,
  type Data,
  type DataObject,
  type Property,
} from "../model/data.ts";
import type { Model, Resource, Tool, View } from "../model/model.ts";
import { CSP_LISTS, type CspList } from "../model/requests.ts";
import { FLAT_LINK_KEY, LEGACY_BORDER_KEY, LEGACY_LINK_KEY, VIEW_MIME_TYPE } from "../model/ui-keys.ts";
import { ts } from "../syntax/compiler.ts";
import type { InsertionPoint, UiKey, UiOptions } from "./add-ui-keys.ts";
import { quoted, replace, type Edit } from "./edits.ts";
import { addEntry, nestedEntry } from "./literals.ts";
import { calleeAt, isPythonCode } from "./python.ts";
import { entryCode, objectCode } from "./object-code.ts";
import { asOperand, codeFor, evaluatedNodeAt } from "./source-nodes.ts";

/** A property that is written, with a value. */
export const writtenIn = (meta: Data, key: string): Property | undefined =>
  propertiesAt(meta, key).find(({ value }) => !isAbsent(value));

/** A legacy property's expression, as it can be written at a point. */
export const valueAt = (source: Property, point: InsertionPoint): string | undefined =>
  (isConditionalAt(source, point) ? undefined : codeFor(source.valuePlace, point.place)) ?? point.readFromMeta(source);

/** A property that only some paths have can be restated in its own literal alone. */
const isConditionalAt = ({ optional, owner }: Property, { place }: InsertionPoint): boolean =>
  optional && !isSamePlace(owner, place);

const restated = (name: string, source: Property): UiKey => ({
  name,
  source,
  codeAt: (point) => valueAt(source, point),
});

/** The standard link, for a tool that has only an older one. */
export function missingLink(meta: Data, tool?: Tool): UiKey | undefined {
  // registerAppTool writes the nested key from the flat one.
  const places = tool ? [tool.place, tool.definition.place] : [meta.place];
  if (
    writtenIn(meta, FLAT_LINK_KEY) &&
    places.some(({ file }) => file.ask(({ text }) => text.includes("registerAppTool")))
  )
    return undefined;
  const source = writtenIn(meta, FLAT_LINK_KEY) ?? writtenIn(meta, LEGACY_LINK_KEY);
  return source && propertiesAt(meta, "ui", "resourceUri").length === 0 ? restated("resourceUri", source) : undefined;
}

export function missingBorder(meta: Data, source = writtenIn(meta, LEGACY_BORDER_KEY)): UiKey | undefined {
  return source && propertiesAt(meta, "ui", "prefersBorder").length === 0
    ? restated("prefersBorder", source)
    : undefined;
}

function memberCode(owner: string, key: string, mayLack: boolean, place: Place): string {
  if (!isPythonCode(place)) return `${owner}${mayLack ? "?" : ""}.${key}`;
  return `${mayLack ? `(${owner} or {})` : owner}.get(${quoted(key, place.file)}, [])`;
}

/** The code of each list in a legacy CSP. Nothing if it is no object with known keys. */
function legacyLists(source: Property, point: InsertionPoint): Map<CspList, string> | undefined {
  const objects = objectsOf(source.value);
  if (objects.length === 0) return undefined;
  const lists = new Map<CspList, string>();
  const node = evaluatedNodeAt(source.valuePlace);
  const isInPlace = node !== undefined && ts.isObjectLiteralExpression(node) && !isConditionalAt(source, point);
  for (const list of CSP_LISTS) {
    const key = LEGACY_LISTS[list];
    const [property] = key ? propertiesAt(source.value, key) : [];
    if (!property) continue;
    const own = isInPlace && !property.optional ? codeFor(property.valuePlace, point.place) : undefined;
    const whole = own ?? valueAt(source, point);
    if (whole === undefined) return undefined;
    const mayLack = source.optional || variantsOf(source.value).length > objects.length;
    lists.set(list, own ?? memberCode(asOperand(whole), key!, mayLack, point.place));
  }
  return lists;
}

/** The standard CSP for a content item that has none: the legacy lists, and the code of any `extra` entries. */
export function missingCsp(
  meta: Data,
  source = writtenIn(meta, LEGACY_CSP_KEY),
  extra: Partial<Record<CspList, (point: InsertionPoint) => string | undefined>> = {},
): UiKey | undefined {
  if (propertiesAt(meta, "ui", "csp").length > 0 || (!source && Object.keys(extra).length === 0)) return undefined;
  const codeAt = (point: InsertionPoint): string | undefined => {
    const lists = source ? legacyLists(source, point) : new Map<CspList, string>();
    if (!lists) return undefined;
    const entries: string[] = [];
    for (const list of CSP_LISTS) {
      const [legacy, added] = [lists.get(list), extra[list]?.(point)];
      if (extra[list] && added === undefined) return undefined;
      const code = added === undefined ? legacy : withItem(legacy, added, point.place);
      if (code !== undefined) entries.push(entryCode(list, code, point.place));
    }
    return entries.length > 0 ? objectCode(entries, point.place) : "{}";
  };
  return { name: "csp", source, codeAt };
}

function withItem(list = "[]", item: string, place: Place): string {
  if (/^\[\s*\]$/.test(list)) return `[${item}]`;
  if (/^\[[^]*\]$/.test(list) && list.lastIndexOf("[") === 0)
    return list.replace(/^\[(\s*)/, (_start, space: string) => `[${space}${item},${space || " "}`);
  if (isPythonCode(place)) return `[${item}, *${asOperand(list)}]`;
  return `[${item}, ...${list.includes("?.") ? `(${list} ?? [])` : asOperand(list)}]`;
}

/** A resource that only `openai/outputTemplate` links, on a tool whose standard key links another. */
const isOnlyForChatGpt = ({ tools }: Model, resource: Resource): boolean =>
  !tools.some((tool) => tool.resource === resource) &&
  tools.some(
    ({ meta }) => textsOf(at(meta, LEGACY_LINK_KEY)).includes(resource.uri) && !isAbsent(at(meta, "ui", "resourceUri")),
  );

/** The resources whose metadata the project itself writes, for every host. */
export const ownResources = (model: Model): Resource[] =>
  model.resources.filter((resource) => !resource.framework?.writesMeta && !isOnlyForChatGpt(model, resource));

/** A view that is served to ChatGPT alone, while other hosts get another. */
export const isChatGptTwin = (model: Model, { resources }: View): boolean =>
  resources.length > 0 && resources.every((resource) => isOnlyForChatGpt(model, resource));

export const metasOf = (resource: Resource): DataObject[] =>
  [...resource.contents, resource.listing].flatMap((holder) => objectsOf(at(holder, "_meta")));

/** The options for `addUiKeys` in this model. A resource's keys must not land in a `_meta` that a tool shares. */
export function sharingIn(model: Model, role: "tool" | "resource"): UiOptions {
  const tools = model.toolMetas.flatMap(objectsOf);
  return { all: [...tools, ...model.resources.flatMap(metasOf)], excluded: role === "resource" ? tools : [] };
}

/** Where a type other than the standard one is written. */
export const mimeTypesIn = (holder: Data, isWrong: (type: string) => boolean): Place[] =>
  variantsOf(at(holder, "mimeType")).flatMap((variant) =>
    isWrong(textOf(variant) ?? VIEW_MIME_TYPE) ? variant.place : [],
  );

/** Puts the standard type in the string literal at a place, and keeps its quotes. */
export function withStandardType(place: Place): Edit | undefined {
  // A Python library's default stands at the call that can set another.
  if (calleeAt(place)) return addEntry(place, nestedEntry(["mimeType"], quoted(VIEW_MIME_TYPE, place.file), place));
  const node = evaluatedNodeAt(place);
  if (!node || !ts.isStringLiteralLike(node)) return undefined;
  if (isPythonCode(place)) return replace(place, quoted(VIEW_MIME_TYPE, place.file));
  return replace({ ...place, start: place.start + 1, end: place.end - 1 }, VIEW_MIME_TYPE);
}
