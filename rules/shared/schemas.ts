import type { Schema } from "@bridgelint/core/model";

const NAMES: Record<string, string> = { array: "a list", object: "an object", integer: "an integer", null: "null" };

/** A JSON type with its article. */
export const typeName = (type: string): string => NAMES[type] ?? `a ${type}`;

/** What a schema takes: `a number`, or `"a" or "b"`. */
export const acceptedBy = ({ values, types = [] }: Schema): string =>
  (values ? values.map((value) => JSON.stringify(value)) : types.map(typeName)).join(" or ");
