import type { Place } from "../files/source-file.ts";
import { ITEM, type JsonType, type Schema } from "../model/contract.ts";
import { variantsOf, type Data, type DataObject, type Property, type Variant } from "../model/data.ts";

/** A part of a value that a schema is certain to refuse. */
export type Mismatch = { keys: string[]; place: Place; schema: Schema } & (
  | { kind: "missing"; object?: DataObject }
  | { kind: "extra" }
  | { kind: "type"; found: string }
  | { kind: "value"; found: string }
);

export interface Strictness {
  /** A result is checked by the client, against a JSON Schema that has no room for keys that zod would drop. */
  refusesDropped?: boolean;
  /** Strings, numbers and booleans are turned into one another, as pydantic does. */
  coerces?: boolean;
}

function typeOf(variant: Variant): JsonType | undefined {
  if (variant.kind !== "scalar")
    return variant.kind === "pattern" ? "string" : variant.kind === "unknown" ? undefined : variant.kind;
  const { value } = variant;
  if (typeof value === "number") return Number.isInteger(value) ? "integer" : "number";
  return value === null ? "null" : value === undefined ? undefined : (typeof value as JsonType);
}

const isPrimitive = (type: JsonType): boolean => !["null", "array", "object"].includes(type);

/** The mismatches of each case. There are none once one case fits, and the rest are then not evaluated. */
function unlessOneFits<Case>(cases: readonly Case[], mismatchesIn: (one: Case) => Mismatch[]): Mismatch[][] {
  const all: Mismatch[][] = [];
  for (const one of cases) {
    const found = mismatchesIn(one);
    if (found.length === 0) return [];
    all.push(found);
  }
  return all;
}

/** What a schema refuses in a value, whichever of its variants that has. */
export const mismatchesOf = (data: Data, schema: Schema, strictness: Strictness, keys: string[] = []): Mismatch[] =>
  unlessOneFits(variantsOf(data), (variant) => inVariant(variant, schema, strictness, keys))[0] ?? [];

function inVariant(variant: Variant, schema: Schema, strictness: Strictness, keys: string[]): Mismatch[] {
  const type = typeOf(variant);
  if (!type) return [];
  const at = { keys, place: variant.place, schema };
  const allows = (wanted: JsonType): boolean =>
    wanted === type ||
    (wanted === "number" && type === "integer") ||
    (strictness.coerces === true && wanted !== "string" && isPrimitive(wanted) && isPrimitive(type));
  if (schema.types && !schema.types.some(allows)) return [{ ...at, kind: "type", found: type }];
  if (schema.values && variant.kind === "scalar" && !schema.values.includes(variant.value)) {
    return [{ ...at, kind: "value", found: JSON.stringify(variant.value) }];
  }
  const tried = unlessOneFits(schema.anyOf ?? [], (option) => inVariant(variant, option, strictness, keys));
  if (tried.length > 0) {
    // The option that the value comes closest to says best what is wrong.
    const isOfOtherType = ([first]: Mismatch[]): boolean => first!.keys.length === keys.length;
    return (
      tried.filter((found) => !isOfOtherType(found)).toSorted((one, other) => one.length - other.length)[0] ?? tried[0]!
    );
  }
  if (variant.kind === "object") return inObject(variant, schema, strictness, keys);
  const { items } = schema;
  if (variant.kind !== "array" || !items) return [];
  // A filter may have taken out the items that are null.
  const present = variant.items.filter((item) => item.kind !== "scalar" || item.value !== null);
  return present.flatMap((item) => mismatchesOf(item, items, strictness, [...keys, ITEM]));
}

const isUndefined = ({ value }: Property): boolean => value.kind === "scalar" && value.value === undefined;

/** A variable that starts empty is filled in before it is sent, perhaps in a way that was not followed. */
function isEmptyVariable({ value, valuePlace }: Property): boolean {
  const isWrittenHere = value.place.file === valuePlace.file && value.place.start === valuePlace.start;
  return !isWrittenHere && variantsOf(value).every((one) => one.kind === "scalar" && !one.value && one.value !== 0);
}

function inObject(object: DataObject, schema: Schema, strictness: Strictness, keys: string[]): Mismatch[] {
  const isClosed = schema.others === "refused" || (schema.others === "dropped" && strictness.refusesDropped);
  const lacks = (property: Property | undefined): boolean =>
    property ? isUndefined(property) && !isEmptyVariable(property) : !object.open;
  const missing = (schema.required ?? []).filter((key) => lacks(object.properties.get(key)));
  return [
    ...missing.map((key): Mismatch => {
      const wanted = schema.properties?.get(key) ?? schema;
      return { kind: "missing", keys: [...keys, key], place: object.place, schema: wanted, object };
    }),
    ...[...object.properties.values()].flatMap((property): Mismatch[] => {
      const [inner, wanted] = [[...keys, property.key], schema.properties?.get(property.key)];
      if (!wanted)
        return isClosed && !isUndefined(property)
          ? [{ kind: "extra", keys: inner, place: property.keyPlace, schema }]
          : [];
      if (isEmptyVariable(property)) return [];
      const found = mismatchesOf(property.value, wanted, strictness, inner);
      return found.map((one) => (one.keys === inner ? { ...one, place: property.valuePlace } : one));
    }),
  ];
}
