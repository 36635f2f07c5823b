import { at, isAbsent, oneOf, textOf, unknownData, variantsOf, type Data, type Variant } from "../model/data.ts";
import { HOLE } from "../model/hole.ts";
import { namesPackage, wasNotRead } from "../model/reasons.ts";
import { CSP_LISTS, type Csp, type CspList } from "../model/requests.ts";

export const LEGACY_CSP_KEY = "openai/widgetCSP";

/** ChatGPT's names for the lists. */
export const LEGACY_LISTS: Partial<Record<CspList, string>> = {
  connectDomains: "connect_domains",
  resourceDomains: "resource_domains",
  frameDomains: "frame_domains",
};

const UNKNOWN_HOST = new RegExp(`^([a-z${HOLE}]+://)?${HOLE}+([:/]|$)`, "i");

export const mapLists = <T>(map: (list: CspList) => T): Record<CspList, T> =>
  Object.fromEntries(CSP_LISTS.map((list) => [list, map(list)])) as Record<CspList, T>;

const declaresCsp = (meta: Data): boolean => !isAbsent(at(meta, "ui", "csp")) || !isAbsent(at(meta, LEGACY_CSP_KEY));

/** The `_meta` that a resource's CSP is read from: its content item's, else the listing's. */
export function cspMetaOf(contents: readonly Data[], listing: Data): Data {
  // The missing item is the fault, and not what it would have declared.
  if (contents.length === 0) return unknownData("is on a content item that is missing", listing.place);
  const meta = oneOf(
    contents.map((item) => at(item, "_meta")),
    listing.place,
  );
  return declaresCsp(meta) || !declaresCsp(at(listing, "_meta")) ? meta : at(listing, "_meta");
}

/** Everything that a `_meta` may declare, on any path, under the standard key or ChatGPT's. */
export function cspIn(meta: Data): Csp {
  return mapLists((list) => {
    const legacy = LEGACY_LISTS[list];
    const declared = [at(meta, "ui", "csp", list), ...(legacy ? [at(meta, LEGACY_CSP_KEY, legacy)] : [])].flatMap(
      variantsOf,
    );
    const items = declared.flatMap((variant) => (variant.kind === "array" ? variant.items.flatMap(entryVariants) : []));
    const unknown = [...declared, ...items].find(
      (variant) => variant.kind === "unknown" || (variant.kind === "array" && variant.open),
    );
    const entries = items.flatMap((variant) => {
      const source = textOf(variant);
      return source === undefined ? [] : { source, place: variant.place };
    });
    const isCountable =
      declared.every((variant) => variant.kind !== "unknown" && !(variant.kind === "array" && variant.open)) &&
      items.every(
        (variant) => variant.kind !== "unknown" || !(namesPackage(variant.reason) || wasNotRead(variant.reason)),
      );
    const unknownEntries = items
      .filter((variant) => variant.kind === "unknown" || variant.kind === "pattern")
      .filter((variant) => variant.kind === "unknown" || hasUnknownHost(variant.pattern))
      .map(({ place, isFromEnvironment }) => ({ place, isFromEnvironment }));
    return { entries, unknown: unknown?.place, unknownEntries: isCountable ? unknownEntries : undefined };
  });
}

export const hasUnknownHost = (source: string): boolean => UNKNOWN_HOST.test(source);

/** `env ?? default` is taken at its default, as it is in a view's URLs. */
function entryVariants(item: Data): readonly Variant[] {
  const variants = variantsOf(item);
  const defaults = variants.filter((variant) => !("isFromEnvironment" in variant && variant.isFromEnvironment));
  return defaults.some((variant) => textOf(variant)) ? defaults : variants;
}
