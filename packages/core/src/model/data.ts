import { concatMap } from "../collections.ts";
import type { Place } from "../files/source-file.ts";

/** A value as rules see it: plain data with places, and no syntax. */
export type Data = Variant | DataEither;
export type Variant = DataScalar | DataPattern | DataObject | DataArray | DataUnknown;

export interface DataScalar {
  kind: "scalar";
  value: string | number | boolean | null | undefined;
  pieces?(): Piece[];
  place: Place;
}

/** A string that is known in part, with `HOLE` for each unknown piece. */
export interface DataPattern {
  kind: "pattern";
  pattern: string;
  /** Every unknown piece is an environment variable. */
  isFromEnvironment: boolean;
  /** The APIs that the unknown pieces come from, such as `Date.now()` or `crypto#randomUUID()`. */
  sources?(): readonly string[];
  pieces?(): Piece[];
  place: Place;
}

/** What a string is made of: text, where it is written, and the values between. */
export type Piece = { text: string; place: Place } | { value: Data };

export interface DataObject {
  kind: "object";
  properties: ReadonlyMap<string, Property>;
  /** It may have other properties too. */
  open: boolean;
  /** `place` is an object literal, so a property can be added there. */
  isLiteral: boolean;
  place: Place;
}

export interface DataArray {
  kind: "array";
  items: readonly Data[];
  /** It may have other items too. */
  open: boolean;
  /** `place` is an array literal, so an item can be added there. */
  isLiteral: boolean;
  place: Place;
}

export interface DataEither {
  kind: "either";
  options: readonly Variant[];
  /** It over-approximates: some options may never occur. */
  loose: boolean;
  /** The options of a loose value that do occur. */
  certain?: readonly Variant[];
  place: Place;
}

export interface DataUnknown {
  kind: "unknown";
  /** Completes "The value …". */
  reason: string;
  /** Its access path from a package or a global, such as `zod#z.string()`, and the last name in that. */
  path?: string;
  key?: string;
  /** For `a.b`, `of` is `a`. For `f(x)`, `of` is `f` and `args` holds `x`. */
  origin?(): { of?: Data; args?: Data[] };
  isFromEnvironment: boolean;
  place: Place;
}

export interface Property {
  key: string;
  /** Computed when first read. */
  readonly value: Data;
  /** Present on some paths only. */
  optional: boolean;
  /** The whole `key: value`, or the assignment that sets it. */
  place: Place;
  keyPlace: Place;
  /** The value's expression as written here. */
  valuePlace: Place;
  /** The object literal in which it is written, which a spread may have copied it from. */
  owner?: Place;
}

export const variantsOf = (data: Data): readonly Variant[] => (data.kind === "either" ? data.options : [data]);

export const objectsOf = (data: Data): DataObject[] => variantsOf(data).filter((variant) => variant.kind === "object");

export function oneOf(all: readonly Data[], place: Place, loose = false): Data {
  if (all.length === 1 && all[0]!.kind !== "either") return all[0]!;
  const options = concatMap(all, variantsOf);
  return options.length === 1 ? options[0]! : { kind: "either", options, loose, place };
}

/** The reason of a value that a limit kept from being worked out. */
export const OVER_LIMIT = "takes more work to compute than the limit allows";

const absent = (place: Place): DataScalar => ({ kind: "scalar", value: undefined, place });

export const unknownData = (reason: string, place: Place): DataUnknown => ({
  kind: "unknown",
  reason,
  isFromEnvironment: false,
  place,
});

/** The value at a path of keys: `undefined` where it is certainly missing, unknown where it may be. */
export const at = (data: Data, ...keys: string[]): Data => keys.reduce(atKey, data);

function atKey(data: Data, key: string): Data {
  const values = data.kind === "either" ? concatMap(data.options, (one) => valuesAt(one, key)) : valuesAt(data, key);
  return oneOf(values, data.place, isLoose(data) || values.some(isLoose));
}

const isLoose = (data: Data): boolean => data.kind === "either" && data.loose;

function valuesAt(variant: Variant, key: string): Data[] {
  if (variant.kind === "unknown") return [variant];
  if (variant.kind !== "object") return [absent(variant.place)];
  const property = variant.properties.get(key);
  if (property && !property.optional) return [property.value];
  const missing = variant.open
    ? unknownData("has properties that are computed at run time", variant.place)
    : absent(variant.place);
  return property ? [property.value, missing] : [missing];
}

/** The properties that are written for a path of keys, in any variant. */
export const propertiesAt = (data: Data, ...keys: string[]): Property[] =>
  objectsOf(at(data, ...keys.slice(0, -1))).flatMap((object) => object.properties.get(keys.at(-1)!) ?? []);

export const isAbsent = (data: Data): boolean =>
  variantsOf(data).every(
    (variant) => variant.kind === "scalar" && (variant.value === undefined || variant.value === null),
  );

/** The one value that a scalar has in all its variants. */
export function scalarOf(data: Data): DataScalar["value"] {
  const values = variantsOf(data).map((variant) => (variant.kind === "scalar" ? variant.value : undefined));
  return values.every((value) => value === values[0]) ? values[0] : undefined;
}

/** A string's text, or its pattern if it has holes. */
export function textOf(variant: Variant): string | undefined {
  if (variant.kind === "pattern") return variant.pattern;
  return variant.kind === "scalar" && typeof variant.value === "string" ? variant.value : undefined;
}

export const textsOf = (data: Data): string[] => variantsOf(data).flatMap((variant) => textOf(variant) ?? []);

/** The items of every variant that is an array. */
export const itemsOf = (data: Data): Data[] =>
  concatMap(variantsOf(data), (variant) => (variant.kind === "array" ? variant.items : []));

/** The strings of an array that is fully known. */
export function stringsOf(data: Data): string[] | undefined {
  if (data.kind !== "array" || data.open) return undefined;
  const values = data.items.map(scalarOf);
  return values.every((value) => typeof value === "string") ? values : undefined;
}
