import {
  CSP_LISTS,
  groupBy,
  isAbsent,
  isJson,
  keyText,
  listed,
  objectsOf,
  PERMISSIONS,
  stringsOf,
  variantsOf,
  type Data,
  type DataObject,
  type Edit,
  type Fault,
  type Property,
  type Variant,
} from "@bridgelint/core/model";
import { fixOf, setKey } from "../shared/fixes.ts";
import { nearest } from "../shared/nearest.ts";
import { certainlyFaulty } from "../shared/variants.ts";

/** Frameworks put these on the wire. Where no source is seen, as on a running server, they are not the author's. */
const FRAMEWORK_KEYS = ["description", "autoResize", "redirectDomains", "scriptDirectives", "styleDirectives"];

/** What people write for a key, beyond its misspellings. */
const SYNONYMS = new Map([
  ["uri", "resourceUri"],
  ["resource", "resourceUri"],
  ["template", "resourceUri"],
  ["outputtemplate", "resourceUri"],
  ["contentsecuritypolicy", "csp"],
  ["clipboard", "clipboardWrite"],
  ["location", "geolocation"],
  ["connectsrc", "connectDomains"],
  ["framesrc", "frameDomains"],
  ["baseuri", "baseUriDomains"],
  ...["script", "style", "img", "image", "font", "media"].flatMap((kind): [string, string][] => [
    [`${kind}src`, "resourceDomains"],
    [`${kind}domains`, "resourceDomains"],
  ]),
]);

export function meantKey(key: string, known: readonly string[]): string | undefined {
  const synonym = SYNONYMS.get(key.toLowerCase().replace(/[-_]/g, ""));
  return synonym && known.includes(synonym) ? synonym : nearest(key, known, key.length < 6 ? 1 : 2);
}

/** The properties that are set, each with the object that has it. */
export const entriesOf = (data: Data): { object: DataObject; property: Property }[] =>
  objectsOf(data).flatMap((object) =>
    [...object.properties.values()].filter(({ value }) => !isAbsent(value)).map((property) => ({ object, property })),
  );

/** The first variant that is known, is set, and fails the test. */
export const wrongVariant = (data: Data, isRight: (variant: Variant) => boolean): Variant | undefined =>
  certainlyFaulty(data, (variant) => variant.kind !== "unknown" && !isAbsent(variant) && !isRight(variant))[0];

/** The keys without which a view is not shown, or cannot load what it needs. */
const ESSENTIAL_KEYS: readonly string[] = ["resourceUri", "csp", "permissions", ...CSP_LISTS, ...PERMISSIONS];

export const isEssential = (key: string | undefined): boolean => ESSENTIAL_KEYS.includes(key ?? "");

/** An empty list, or an object of empty lists, asks for nothing. */
export const isEmpty = (data: Data): boolean =>
  variantsOf(data).every((variant) => {
    if (variant.kind === "array") return !variant.open && variant.items.length === 0;
    if (variant.kind !== "object") return isAbsent(variant);
    return (
      !variant.open && [...variant.properties.values()].every(({ value }) => value.kind !== "object" && isEmpty(value))
    );
  });

/** Whether something that the view needs is lost with an ignored key. */
function losesSomething({ properties }: DataObject, { key, value }: Property, known: readonly string[]): boolean {
  const meant = meantKey(key, known);
  const isGrant = PERMISSIONS.some((name) => name === meant);
  const right = properties.get(meant ?? "")?.value;
  // A second spelling of a list may hold other origins.
  const isCovered =
    right && (value.kind !== "array" || stringsOf(value)?.every((one) => stringsOf(right)?.includes(one)));
  return isEssential(meant) && !isCovered && (isGrant || !isEmpty(value));
}

function chatgptForm(key: string): string | undefined {
  if (/^redirect_?domains$/i.test(key)) return 'only ChatGPT has this list, as redirect_domains in "openai/widgetCSP"';
  return /^widget[A-Z]/.test(key) ? `only ChatGPT has this key, as _meta["openai/${key}"]` : undefined;
}

/** The keys that hosts ignore in each object. They are one fault, as they mostly come from one wrong idea of its format. */
export function unknownKeys(
  data: Data,
  path: string,
  known: readonly string[],
  others: readonly string[] = [],
): Fault[] {
  const unknown = entriesOf(data).filter(
    ({ object, property }) => ![...known, ...others].includes(property.key) && !isExpected(object, property, known),
  );
  return Array.from(
    groupBy(unknown, ({ object }) => object),
    ([object, entries]) => {
      const properties = entries.map(({ property }) => property);
      const keys = properties.map(({ key }) => key);
      const title = keys.length > 1 ? "Rename the keys" : `Rename ${keys[0]} to ${meantKey(keys[0]!, known)}`;
      return {
        ...atKeys(properties, path),
        message: `Hosts ignore ${listed(keys)} in ${path}: ${remedyFor(object, keys, known)}.`,
        isHarmless: !properties.some((property) => losesSomething(object, property, known)),
        fixes: fixOf(title, "unsafe", ...properties.map((property) => rename(object, property, known))),
      };
    },
  );
}

/** A finding at the first of several keys, which points to the others. */
export const atKeys = ([first, ...rest]: Property[], path: string): Pick<Fault, "place" | "subject" | "related"> => ({
  place: first!.keyPlace,
  subject: `${path}.${first!.key}`,
  related: rest.map(({ key, keyPlace }) => ({ message: `${key} is ignored too.`, place: keyPlace })),
});

/** A framework's own key, or a second spelling beside the right one. */
function isExpected({ properties }: DataObject, { key, owner }: Property, known: readonly string[]): boolean {
  const respelled = nearest(key, known, 0);
  return (!owner && FRAMEWORK_KEYS.includes(key)) || (respelled !== undefined && properties.has(respelled));
}

function remedyFor({ properties }: DataObject, keys: string[], known: readonly string[]): string {
  const remedies = keys.map((key) => {
    const meant = meantKey(key, known);
    if (!meant) return chatgptForm(key);
    return `${properties.has(meant) ? "use" : "write"} ${meant}${keys.length > 1 ? ` for ${key}` : ""}`;
  });
  const isBrief = keys.length <= known.length && remedies.every(Boolean);
  return isBrief ? remedies.join(", and ") : `the keys are ${listed(known)}`;
}

/** Nothing where two keys would get the same name. */
function rename({ properties }: DataObject, property: Property, known: readonly string[]): Edit | undefined {
  const meant = meantKey(property.key, known);
  const rivals = [...properties.keys()].filter((other) => meantKey(other, known) === meant);
  if (!meant || rivals.length > 1) return undefined;
  return setKey(property, isJson(property.keyPlace.file.path) ? `"${meant}"` : keyText(meant, property.keyPlace));
}
