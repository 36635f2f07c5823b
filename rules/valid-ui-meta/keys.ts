import {
  isAbsent,
  objectsOf,
  variantsOf,
  type Data,
  type DataObject,
  type Fault,
  type Property,
  type Variant,
} from "@bridgelint/core";
import { fixOf, setKey } from "../shared/fixes.ts";
import { listed, nearest } from "../shared/words.ts";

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
export const wrongVariant = (data: Data, isRight: (variant: Variant) => boolean): Variant | undefined => {
  const variants = variantsOf(data);
  const wrong = variants.filter((variant) => variant.kind !== "unknown" && !isAbsent(variant) && !isRight(variant));
  return data.kind === "either" && data.loose && wrong.length < variants.length ? undefined : wrong[0];
};

function chatgptForm(key: string): string | undefined {
  if (/^redirect_?domains$/i.test(key)) return 'only ChatGPT has this list, as redirect_domains in "openai/widgetCSP"';
  return /^widget[A-Z]/.test(key) ? `only ChatGPT has this key, as _meta["openai/${key}"]` : undefined;
}

export function unknownKey(object: DataObject, property: Property, path: string, known: readonly string[]): Fault[] {
  const { key, keyPlace, owner } = property;
  if (!owner && FRAMEWORK_KEYS.includes(key)) return [];
  const meant = meantKey(key, known);
  const hasBoth = meant !== undefined && object.properties.has(meant);
  // A second spelling beside the right one does no harm.
  if (hasBoth && nearest(key, [meant], 0)) return [];
  const rivals = [...object.properties.keys()].filter((other) => meantKey(other, known) === meant);
  const remedy = meant
    ? `${hasBoth ? "use" : "write"} ${meant}`
    : (chatgptForm(key) ?? `the keys are ${listed(known)}`);
  const edit =
    meant && rivals.length === 1
      ? setKey(property, /\.json$/.test(keyPlace.file.path) ? `"${meant}"` : meant)
      : undefined;
  return [
    {
      place: keyPlace,
      subject: `${path}.${key}`,
      message: `Hosts ignore ${key} in ${path}: ${remedy}.`,
      fixes: fixOf(`Rename ${key} to ${meant}`, "unsafe", edit),
    },
  ];
}
