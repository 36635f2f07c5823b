import type { Place } from "../../files/source-file.ts";
import { listed } from "../../hosts/hosts.ts";
import { at, isAbsent, scalarOf, variantsOf, type Data, type Variant } from "../../model/data.ts";

/** What a bridge accepts. In `fields`, a key that ends in `?` is optional, and other keys are ignored. */
export type Shape =
  | "string"
  | "number"
  | { oneOf: readonly string[] }
  | { listOf: Shape }
  | { fields: Readonly<Record<string, Shape>> }
  | { byType: Readonly<Record<string, Shape>> };

export const OBJECT: Shape = { fields: {} };

export interface Mismatch {
  /** The keys that lead to the value. */
  path: string[];
  /** The end of a sentence about the value, such as "is missing". */
  problem: string;
  place: Place;
}

const quotedList = (words: readonly string[]): string =>
  listed(words.map((word) => `"${word}"`)).replace(/ and /, " or ");

function describeShape(shape: Shape): string {
  if (typeof shape === "string") return `a ${shape}`;
  return "oneOf" in shape ? quotedList(shape.oneOf) : "listOf" in shape ? "a list" : "an object";
}

function describeValue(value: Variant): string {
  if (value.kind !== "scalar")
    return value.kind === "array" ? "a list" : value.kind === "object" ? "an object" : "a string";
  const type = typeof value.value;
  return type === "string" || type === "number" ? `a ${type}` : String(value.value);
}

/** The first way in which a value is certain not to fit. What is not known fits. */
export function mismatchOf(data: Data, shape: Shape, path: string[] = []): Mismatch | undefined {
  if (isAbsent(data) && variantsOf(data).length > 0) return { path, problem: "is missing", place: data.place };
  const found = variantsOf(data)
    .filter((variant) => !isAbsent(variant))
    .map((variant) => variantMismatch(variant, shape, path));
  // Code may rule out a wrong type before it sends, so one right variant is enough. Of fixed strings, each gets sent.
  const isEachSent = typeof shape === "object" && "oneOf" in shape && data.kind === "either" && !data.loose;
  return isEachSent || found.every(Boolean) ? found.find(Boolean) : undefined;
}

/** A string of which not all is known. The evaluator keeps `JSON.stringify` as a call, to be undone by `JSON.parse`. */
const isComputedText = (value: Variant): boolean =>
  value.kind === "pattern" || (value.kind === "unknown" && value.path === "JSON.stringify()");

function variantMismatch(value: Variant, shape: Shape, path: string[]): Mismatch | undefined {
  if (value.kind === "unknown" && !isComputedText(value)) return undefined;
  const wrong = (actual = describeValue(value)): Mismatch => ({
    path,
    problem: `is ${actual}, not ${describeShape(shape)}`,
    place: value.place,
  });
  const scalar = scalarOf(value);
  if (typeof shape === "string")
    return (isComputedText(value) ? "string" : typeof scalar) === shape ? undefined : wrong();
  if ("oneOf" in shape) {
    if (typeof scalar === "string") return shape.oneOf.includes(scalar) ? undefined : wrong(JSON.stringify(scalar));
    return isComputedText(value) ? undefined : wrong();
  }
  if ("listOf" in shape) {
    if (value.kind !== "array") return wrong();
    const items = value.items.filter((item) => !isAbsent(item));
    return items.map((item) => mismatchOf(item, shape.listOf, [...path, "[]"])).find(Boolean);
  }
  if (value.kind !== "object") return wrong();
  if ("byType" in shape) {
    const type = String(scalarOf(at(value, "type")));
    return Object.hasOwn(shape.byType, type)
      ? mismatchOf(value, shape.byType[type]!, path)
      : mismatchOf(at(value, "type"), { oneOf: Object.keys(shape.byType) }, [...path, "type"]);
  }
  return Object.entries(shape.fields)
    .map(([name, field]) => {
      const key = name.replace("?", "");
      const inner = at(value, key);
      if (key === name || !isAbsent(inner)) return mismatchOf(inner, field, [...path, key]);
      return scalarOf(inner) === null ? variantMismatch(variantsOf(inner)[0]!, field, [...path, key]) : undefined;
    })
    .find(Boolean);
}

/** "content[].text is missing", or with `whole` where the value itself is wrong. */
export const describeMismatch = ({ path, problem }: Mismatch, whole: string): string =>
  `${path.join(".").replaceAll(".[]", "[]") || whole} ${problem}`;
