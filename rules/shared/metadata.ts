import {
  at,
  inPython,
  isAbsent,
  LINK_KEYS,
  oneOf,
  propertiesAt,
  targetOf,
  textOf,
  variantsOf,
  type Data,
  type Fault,
  type Misuse,
  type Property,
  type Resource,
  type Tool,
  type Variant,
} from "@bridgelint/core/model";

const isAlways = (data: Data, holds: (text: string) => boolean): boolean =>
  variantsOf(data)
    .map(textOf)
    .every((text) => text !== undefined && holds(text));

/** An error message or an attachment: it has another type than HTML, or is fixed text that runs no script. */
export const isBesideView = (item: Variant): boolean =>
  isAlways(at(item, "mimeType"), (type) => !/^text\/html/i.test(type)) ||
  isAlways(at(item, "text"), (text) => !/<script/i.test(text));

/** The content items that can be the view. A read may give others beside it, or in its place when it fails. */
export function viewItemsOf({ contents }: Resource): Variant[] {
  const items = contents.flatMap(variantsOf);
  const views = items.filter((item) => !isBesideView(item));
  return views.length > 0 ? views : items;
}

export const metaOf = (items: readonly Data[], { place }: Resource): Data =>
  oneOf(
    items.map((item) => at(item, "_meta")),
    place,
  );

export const contentMetaOf = (resource: Resource): Data =>
  metaOf(resource.contents.length > 1 ? viewItemsOf(resource) : resource.contents, resource);

/** The `_meta` whose `ui` a host uses: the content item's replaces the listing's. */
export function effectiveMetaOf(resource: Resource, meta = contentMetaOf(resource)): Data {
  return isAbsent(at(meta, "ui")) ? at(resource.listing, "_meta") : meta;
}

/** The view was read in full, and needs no entry in its CSP. */
export const loadsNothing = (resource: Resource | undefined): boolean =>
  resource?.view?.isComplete === true &&
  resource.view.requests.every(({ url, unknownReason }) => !unknownReason && !targetOf(url));

/** Every key of a `_meta` that names a view, in any variant. */
export const linksIn = (meta: Data): Property[] => LINK_KEYS.flatMap((keys) => propertiesAt(meta, ...keys));

/** What the framework of a tool or a resource discards or refuses. */
export const misuseFaults = ({ framework }: Tool | Resource, wanted: Misuse["about"]): Fault[] =>
  (framework?.misuses ?? []).flatMap(({ about, ...fault }) => (about === wanted ? fault : []));

/** For a message: how the author sets a key of `_meta.ui`. The value is shown only in Python, where the keyword needs one. */
export const settingOf = (owner: Tool | Resource, key: string, value?: string): string =>
  inPython(owner, ["_meta", "ui", key], value) ?? `_meta.ui.${key}`;
