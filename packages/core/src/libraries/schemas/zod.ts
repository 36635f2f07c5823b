import type { JsonType, Schema } from "../../model/contract.ts";
import { isAbsent, itemsOf, scalarOf, type Data, type DataObject, type DataUnknown } from "../../model/data.ts";

/** A schema, and whether an object must have a value for it. */
interface Field extends Schema {
  isRequired?: boolean;
}

const FROM_ZOD = /^(https?:[^#]*\/)?zod\b[^#]*#/;

/** The path of a method that applies a schema. The safe ones give their result as `data`. */
export const ZOD_PARSER = /^zod\b.*\.(?:parse|(safe)Parse)(?:Async)?(?:\(\))?$/;

const TYPES = new Map<string, JsonType>([
  ...["string", "email", "url", "uuid", "datetime", "date"].map((name): [string, JsonType] => [name, "string"]),
  ["number", "number"],
  ["int", "integer"],
  ["boolean", "boolean"],
  ["null", "null"],
  ["record", "object"],
  ["tuple", "array"],
]);

/** Methods that add a check or a description, and so accept nothing that was refused before. */
const NARROWS = /^(describe|meta|brand|readonly|check|refine|superRefine|transform|pipe)$/;

const unknownField = ({ place }: Data): Field => ({ isPartial: true, place });

export const isZod = (data: Data): data is DataUnknown => data.kind === "unknown" && FROM_ZOD.test(data.path ?? "");

/** What zod 3 or 4 accepts for a schema, or for an object of schemas, which the SDKs take in its place. */
export function zodSchema(data: Data): Field {
  if (data.kind === "object") return objectOf(data, "dropped");
  const { of: callee, args } = (isZod(data) && data.origin?.()) || {};
  if (callee?.kind !== "unknown") return unknownField(data);
  if (!args)
    return data.kind === "unknown" && data.key === "shape"
      ? { ...zodSchema(callee), others: "dropped" }
      : unknownField(data);
  const receiver = callee.origin?.().of;
  const isMethod = receiver?.kind === "unknown" && receiver.path?.includes("()");
  const field = isMethod ? fromMethod(zodSchema(receiver), callee.key ?? "", args) : fromFactory(callee, args);
  return { ...(field ?? unknownField(data)), place: data.place };
}

function objectOf(shape: Data, others: Schema["others"]): Field {
  if (shape.kind !== "object") return { ...zodSchema(shape), types: ["object"], isRequired: true };
  const fields = fieldsOf(shape);
  return {
    types: ["object"],
    properties: new Map(fields),
    required: fields.filter(([key, one]) => one.isRequired && !shape.properties.get(key)!.optional).map(([key]) => key),
    others: shape.open ? undefined : others,
    isPartial: shape.open,
    isRequired: true,
    place: shape.place,
  };
}

const fieldsOf = ({ properties }: DataObject): [string, Field][] =>
  Array.from(properties, ([key, { value }]) => [key, value.kind === "object" ? unknownField(value) : zodSchema(value)]);

/** `z.name(…)` */
function fromFactory({ key = "", path = "", place }: DataUnknown, [first, second]: readonly Data[]): Field | undefined {
  const required = { isRequired: true, place };
  // What is coerced may be of any type. Only a number cannot be made of nothing.
  if (path.includes("coerce.")) return { place, isRequired: key === "number" };
  if (key === "any" || key === "unknown") return { place };
  const type = key === "date" && !path.includes("iso.") ? undefined : TYPES.get(key);
  if (type) return { ...required, types: [type] };
  if (!first) return undefined;
  if (key === "object") return objectOf(first, "dropped");
  if (key === "strictObject") return objectOf(first, "refused");
  if (key === "looseObject") return { ...objectOf(first, undefined), others: undefined };
  if (key === "array" || key === "optional" || key === "nullable") return fromMethod(zodSchema(first), key, []);
  if (key === "literal" && first.kind === "scalar") return { ...required, values: [first.value] };
  const list = key === "discriminatedUnion" ? second : first;
  const isKnown = list?.kind === "array" && !list.open;
  if (key === "enum" || key === "nativeEnum") {
    const values = isKnown ? list.items.map(scalarOf) : [undefined];
    return values.includes(undefined) ? required : { ...required, values };
  }
  return isKnown && /^(union|discriminatedUnion)$/.test(key) ? anyOf(itemsOf(list).map(zodSchema), place) : undefined;
}

const anyOf = (options: Field[], place: Schema["place"]): Field => ({
  anyOf: options,
  isRequired: options.every(({ isRequired }) => isRequired),
  place,
});

/** `schema.name(…)` */
function fromMethod(base: Field, method: string, [first]: readonly Data[]): Field | undefined {
  const { place, properties = new Map<string, Schema>(), required = [] } = base;
  if (NARROWS.test(method)) return base;
  const only = (keeps: (key: string) => boolean): Field => ({
    ...base,
    properties: new Map([...properties].filter(([key]) => keeps(key))),
    required: required.filter(keeps),
  });
  const mask = first?.kind === "object" && !first.open ? first.properties : undefined;
  switch (method) {
    case "int":
      return base.types ? { ...base, types: ["integer"] } : base;
    case "optional":
    case "exactOptional":
    case "default":
    case "prefault":
      return { ...base, isRequired: false };
    case "nullable":
    case "nullish":
      return {
        ...anyOf([base, { types: ["null"], place }], place),
        isRequired: method === "nullable" && base.isRequired,
      };
    case "catch":
      return { place };
    case "array":
      return { types: ["array"], items: base, isRequired: true, place };
    case "or":
      return first && anyOf([base, zodSchema(first)], place);
    case "strict":
    case "strip":
      return base.isPartial ? base : { ...base, others: method === "strict" ? "refused" : "dropped" };
    case "passthrough":
    case "loose":
    case "catchall":
      return { ...base, others: undefined };
    case "partial":
      return { ...base, required: first && !isAbsent(first) && mask ? required.filter((key) => !mask.has(key)) : [] };
    case "required":
      return first ? undefined : { ...base, required: [...properties.keys()] };
    case "pick":
    case "omit":
      return mask && only((key) => mask.has(key) === (method === "pick"));
    case "extend":
    case "safeExtend":
    case "merge":
      return first && extended(base, zodSchema(first), method === "merge");
    default:
      // The many methods of strings, numbers and lists are all checks.
      return base.types && !base.properties && !/^(unwrap|removeDefault|promise)$/.test(method) ? base : undefined;
  }
}

function extended(base: Field, more: Field, takesOthers: boolean): Field {
  const isPartial = base.isPartial || more.isPartial;
  // Keys that are not known may replace any of the base's.
  const kept = more.isPartial ? [] : [...(base.properties ?? [])].filter(([key]) => !more.properties?.has(key));
  return {
    ...base,
    properties: new Map([...kept, ...(more.properties ?? [])]),
    required: [...kept.map(([key]) => key).filter((key) => base.required?.includes(key)), ...(more.required ?? [])],
    others: isPartial ? undefined : (takesOthers ? more : base).others,
    isPartial,
  };
}
