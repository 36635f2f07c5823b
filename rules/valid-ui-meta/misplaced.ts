import {
  at,
  CSP_LISTS,
  FLAT_LINK_KEY,
  isAbsent,
  LEGACY_LINK_KEY,
  isPythonCode,
  objectsOf,
  PERMISSIONS,
  stringsOf,
  textsOf,
  type Data,
  type Fault,
  type Property,
} from "@bridgelint/core/model";
import { fixOf } from "../shared/fixes.ts";
import { entriesOf, isEmpty, isEssential, meantKey } from "./keys.ts";
import { moveIntoUi } from "./move.ts";

const hasKeyOf = (data: Data, keys: readonly string[]): boolean =>
  objectsOf(data).some(({ properties }) =>
    [...properties.keys()].some((key) => keys.includes(meantKey(key, keys) ?? "")),
  );

/** `_meta` may hold anything, so a bare key there counts only if its value is unmistakable. */
const LOOKS_LIKE: Record<string, (value: Data) => boolean> = {
  resourceUri: (value) => textsOf(value).some((uri) => uri.startsWith("ui://")),
  // Both audiences are the default, so nothing is lost.
  visibility: (value) => ["app", "model"].includes(stringsOf(value)?.join() ?? ""),
  csp: (value) => hasKeyOf(value, CSP_LISTS),
  permissions: (value) => hasKeyOf(value, PERMISSIONS),
  prefersBorder: () => true,
};

/** The keys of `_meta.ui` that are written beside it: bare, or as `ui/csp` or `ui.csp`. */
export function outsideUi(meta: Data, known: readonly string[]): Fault[] {
  return entriesOf(meta).flatMap(({ object, property }): Fault[] => {
    const { key, value, keyPlace } = property;
    const bare = key.replace(/^ui[./]/, "");
    const isMeant = known.includes(bare) && (bare !== key || LOOKS_LIKE[bare]?.(value));
    if (!isMeant || key === FLAT_LINK_KEY || !isAbsent(at(object, "ui", bare))) return [];
    return [
      {
        place: keyPlace,
        subject: `_meta.${key}`,
        message: `Hosts ignore ${key} directly in _meta: write ${isPythonCode(keyPlace) ? `"ui": {"${bare}": …}` : `_meta: { ui: { ${bare}: … } }`}.`,
        isHarmless: !isEssential(bare) || isEmpty(value),
        fixes: fixOf(`Move it to _meta.ui.${bare}`, "unsafe", ...moveIntoUi(property, object, bare)),
      },
    ];
  });
}

/** UI metadata on a definition or content item, but not under `_meta`. */
export function outsideMeta(owner: Data, known: readonly string[]): Fault[] {
  if (!isAbsent(at(owner, "_meta"))) return [];
  // Other properties, such as a schema, may take long to compute.
  const holdsUi = (property: Property): boolean =>
    property.key === "ui"
      ? hasKeyOf(property.value, known)
      : /^(meta|metadata|_metadata)$/.test(property.key) &&
        (hasKeyOf(at(property.value, "ui"), known) || hasKeyOf(property.value, [LEGACY_LINK_KEY]));
  return objectsOf(owner)
    .flatMap(({ properties }) => [...properties.values()].filter(holdsUi))
    .map(({ key, keyPlace }) => ({
      place: keyPlace,
      subject: key,
      message: `Hosts read UI metadata only from _meta.ui, so they ignore ${key}: ${key === "ui" ? "put it inside" : "rename it to"} _meta.`,
    }));
}
