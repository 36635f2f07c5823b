import { cached } from "../cached.ts";
import { concatMap } from "../collections.ts";
import type { Place } from "../files/source-file.ts";
import { ZOD_PARSER } from "../libraries/schemas/zod.ts";
import { ITEM, PARSED } from "../model/contract.ts";
import {
  at,
  scalarOf,
  textOf,
  unknownData,
  variantsOf,
  type Data,
  type DataScalar,
  type DataUnknown,
  type Property,
  type Variant,
} from "../model/data.ts";
import { HOLE } from "../model/hole.ts";
import type { Tool } from "../model/model.ts";

export const HAS_OTHER_FIELDS = "has fields that are computed at run time";

/** What a tool's results have at a path. */
export interface Found {
  /** The known values there. */
  values: Variant[];
  /** The values on the way, or at the end, that are not known. */
  unknowns: DataUnknown[];
  /** Some result has this key, whatever its value. */
  isSent: boolean;
  /** The objects and lists that lack the last key. */
  lacking: Variant[];
}

export const isErrorResult = (result: Variant): boolean =>
  result.kind === "object" && scalarOf(at(result, "isError")) === true;

/** What is found at one path, and at the longer paths that have been asked about. */
interface PathNode {
  found: Found;
  below: Map<string, PathNode>;
}

const rootsOf = cached((result: Data) =>
  [false, true].map((isError): PathNode => {
    const results = variantsOf(result).filter((one) => isErrorResult(one) === isError);
    return { found: classified(results, []), below: new Map() };
  }),
);

/** What a tool sends at a path when it succeeds, or else when it fails. */
export function foundAt(tool: Tool, keys: readonly string[], isError = false): Found {
  let node = rootsOf(tool.result)[Number(isError)]!;
  for (let index = 0; index < keys.length; index++) {
    const { found, below } = node;
    // Below a value that is absent or not known, all fields are alike.
    if (found.values.length === 0 && !keys.includes(PARSED, index))
      return { values: [], unknowns: found.unknowns, isSent: false, lacking: [] };
    const key = keys[index]!;
    let next = below.get(key);
    if (!next) below.set(key, (next = { found: foundBelow(found, tool, keys.slice(0, index + 1)), below: new Map() }));
    node = next;
  }
  return node.found;
}

/** Takes the last step of a path, from what was found before it. */
function foundBelow(before: Found, tool: Tool, keys: readonly string[]): Found {
  const key = keys.at(-1)!;
  if (key !== PARSED) return new FoundMember(before, key);
  return classified([...[...before.unknowns, ...before.values].flatMap(parsedFrom), ...addedAsText(tool, keys)], []);
}

/** Of most fields it is only asked whether they are sent, so their values are worked out on first need. */
class FoundMember implements Found {
  #found: Found | undefined;

  constructor(
    readonly owner: Found,
    readonly key: string,
  ) {}

  get isSent(): boolean {
    const isNamed = this.owner.values.some((one) => one.kind === "object" && one.properties.has(this.key));
    return isNamed || this.values.length > 0;
  }

  get values(): Variant[] {
    return this.#evaluated.values;
  }

  get unknowns(): DataUnknown[] {
    return this.#evaluated.unknowns;
  }

  get lacking(): Variant[] {
    return this.owner.values.filter((one) => membersOf(one, this.key) === undefined);
  }

  get #evaluated(): Found {
    const { values, unknowns } = this.owner;
    return (this.#found ??= classified(
      concatMap(values, (one) => membersOf(one, this.key) ?? []),
      unknowns,
    ));
  }
}

function classified(all: readonly Data[], earlier: DataUnknown[]): Found {
  const variants = [...new Set(concatMap(concatMap(all, variantsOf), throughParser))];
  const values = variants.filter((one) => one.kind !== "unknown");
  const unknowns = [...earlier, ...variants.filter((one) => one.kind === "unknown")];
  return { values, unknowns, isSent: values.length > 0, lacking: [] };
}

/** `schema.parse(value)` has what the value has, and perhaps defaults. */
function throughParser(variant: Variant): Variant[] {
  const isParsed =
    variant.kind === "unknown" && ZOD_PARSER.test(variant.path ?? "") && !variant.path!.includes("safeParse");
  const given = isParsed ? variant.origin?.().args?.[0] : undefined;
  return given ? [...variantsOf(given), variant] : [variant];
}

/** Nothing if the value is known to lack the key. */
function membersOf(variant: Variant, key: string): Data[] | undefined {
  if (variant.kind !== "object" && variant.kind !== "array") return [];
  const reason = variant.kind === "object" ? HAS_OTHER_FIELDS : "is in part computed at run time";
  const others = variant.open ? [unknownData(reason, variant.place)] : [];
  if (variant.kind === "array") return key === ITEM ? [...variant.items, ...others] : key in [] ? [] : undefined;
  if (key === ITEM) return [...Array.from(variant.properties.values(), ({ value }) => value), ...others];
  const property = variant.properties.get(key);
  if (property) return [property.value, ...(property.optional ? others : [])];
  return variant.open ? others : key in {} ? [] : undefined;
}

function parsedFrom(variant: Variant): Data[] {
  if (variant.kind === "unknown")
    return [(variant.path === "JSON.stringify()" && variant.origin?.().args?.[0]) || variant];
  const text = textOf(variant) ?? "";
  if (variant.kind === "pattern") {
    const mayBeJson = /^\s*[[{]/.test(text) || text.replaceAll(HOLE, "").trim() === "";
    return mayBeJson ? [unknownData("is built as text", variant.place)] : [];
  }
  try {
    return [fromJson(JSON.parse(text), variant.place)];
  } catch {
    return [];
  }
}

/** The SDK puts `structuredContent` into a text item of a result that has no content. */
const addedAsText = (tool: Tool, keys: readonly string[]): Data[] =>
  tool.addsText === "without-content" && keys.join() === ["content", ITEM, "text", PARSED].join()
    ? foundAt(tool, ["content"]).lacking.map((result) => at(result, "structuredContent"))
    : [];

/** JSON that is written inside a string, which is the place of all its parts. */
function fromJson(json: unknown, place: Place): Data {
  if (typeof json !== "object" || json === null) return { kind: "scalar", value: json as DataScalar["value"], place };
  const closed = { open: false, isLiteral: false, place };
  if (Array.isArray(json)) return { ...closed, kind: "array", items: json.map((item) => fromJson(item, place)) };
  const toProperty = ([key, value]: [string, unknown]): [string, Property] => [
    key,
    {
      key,
      optional: false,
      place,
      keyPlace: place,
      valuePlace: place,
      get value() {
        return fromJson(value, place);
      },
    },
  ];
  return { ...closed, kind: "object", properties: new Map(Object.entries(json).map(toProperty)) };
}
