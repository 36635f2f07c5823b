import { cached } from "../cached.ts";
import { isZod, zodSchema } from "../libraries/schemas/zod.ts";
import type { JsonType, Schema } from "../model/contract.ts";
import { at, isAbsent, itemsOf, scalarOf, stringsOf, textsOf, type Data } from "../model/data.ts";
import type { Tool } from "../model/model.ts";

/** A tool's schema, in zod or as JSON Schema. Nothing if it has none. */
export function schemaOf({ definition }: Tool, key: "inputSchema" | "outputSchema"): Schema | undefined {
  const written = at(definition, key);
  return isAbsent(written) ? undefined : read(written);
}

const read = cached((data: Data): Schema => {
  if (data.kind === "object")
    return typeof scalarOf(at(data, "type")) === "string" ? jsonSchema(data, data, []) : zodSchema(data);
  const { of: callee, args: [inner] = [] } = (data.kind === "unknown" && data.origin?.()) || {};
  // The two notations are turned into one another by functions such as `fromJsonSchema` and `zodToJsonSchema`.
  const isConverted = callee?.kind === "unknown" && /(to|from)JsonSchema$/i.test(callee.key ?? "");
  if (isConverted && inner) return read(inner);
  return isZod(data) ? zodSchema(data) : { isPartial: true, place: data.place };
});

/** `followed` holds the references that led here, so that a recursive schema ends. */
function jsonSchema(data: Data, root: Data, followed: readonly string[]): Schema {
  const { place } = data;
  if (data.kind !== "object" || data.open) return { isPartial: data.kind !== "scalar", place };
  const inner = (one: Data): Schema => jsonSchema(one, root, followed);
  const has = (key: string): boolean => !isAbsent(at(data, key));
  const [reference] = textsOf(at(data, "$ref"));
  if (reference !== undefined) {
    if (!reference.startsWith("#/") || followed.includes(reference)) return { isPartial: true, place };
    return jsonSchema(at(root, ...reference.split("/").slice(1)), root, [...followed, reference]);
  }
  const [type, properties, values] = [at(data, "type"), at(data, "properties"), at(data, "enum")];
  const options = ["anyOf", "oneOf"].map((key) => at(data, key)).find(({ kind }) => kind === "array");
  const isListed = properties.kind === "object" ? !properties.open : !has("properties");
  const types = (type.kind === "array" ? stringsOf(type) : type.kind === "scalar" && textsOf(type)) || [];
  const literals = values.kind === "array" && !values.open ? values.items.map(scalarOf) : [scalarOf(at(data, "const"))];
  const required = has("required") ? stringsOf(at(data, "required")) : [];
  return {
    types: types.length > 0 ? ([...types, ...(has("nullable") ? ["null"] : [])] as JsonType[]) : undefined,
    values: literals.includes(undefined) ? undefined : literals,
    properties: new Map(
      Array.from(properties.kind === "object" ? properties.properties : [], ([key, { value }]) => [key, inner(value)]),
    ),
    required,
    others:
      isListed && scalarOf(at(data, "additionalProperties")) === false && !has("patternProperties")
        ? "refused"
        : undefined,
    items: has("items") && !has("prefixItems") ? inner(at(data, "items")) : undefined,
    anyOf: options && itemsOf(options).map(inner),
    isPartial: !isListed || !required || has("allOf"),
    place,
  };
}
