import { cached } from "../cached.ts";
import { getOrCreate } from "../collections.ts";
import { isJson } from "../files/paths.ts";
import type { Place } from "../files/source-file.ts";
import { ITEM, PARSED, type ResultPath, type Schema } from "../model/contract.ts";
import type { DataUnknown } from "../model/data.ts";
import type { Tool, View } from "../model/model.ts";
import { foundAt } from "./results.ts";
import { schemaOf } from "./schema.ts";
import { toolsBehind, toolsOf } from "./view-tools.ts";

export interface Missing {
  kind: "missing";
  /** The path up to the first key that is not sent. */
  keys: string[];
  tools: Tool[];
  /** The keys that are sent beside it. */
  sent: string[];
  /** The objects, or the schemas, that lack it. */
  objects: Place[];
}

/** It is not known which tool answers, or else what it has at `cause`. */
export interface Unchecked {
  kind: "unchecked";
  keys: readonly string[];
  cause?: { tool: Tool; value: DataUnknown };
}

/** A key is moot where there is nothing to read it from, as in a list that is always empty. */
export type Verdict = { kind: "sent" | "moot" } | Unchecked | Missing;

const optionsIn = (schema: Schema): Schema[] => schema.anyOf?.flatMap(optionsIn) ?? [schema];

/** The schemas that a tool declares for a path in its result. */
const declaredAt = (tool: Tool, [first, ...keys]: readonly string[]): Schema[] => {
  const output = first === "structuredContent" ? schemaOf(tool, "outputSchema") : undefined;
  return keys.reduce((schemas, key) => declaredBelow(schemas, key), output ? declaredIn(output) : []);
};

const declaredIn = cached(optionsIn);
const knownBelow = cached((_schemas: Schema[]) => new Map<string, Schema[]>());

/** Many paths start alike, so each step is taken once. */
const declaredBelow = (schemas: Schema[], key: string): Schema[] =>
  schemas.length === 0
    ? schemas
    : getOrCreate(knownBelow(schemas), key, () =>
        schemas.flatMap((one) => (key === ITEM ? one.items : one.properties?.get(key)) ?? []).flatMap(optionsIn),
      );

/** Whether a tool sends the last key of a path, which none of its successful results was seen to have. */
function verdictOf(tool: Tool, keys: string[], hasInput: boolean): Verdict {
  const found = foundAt(tool, keys);
  const key = keys.at(-1)!;
  const input = hasInput && keys.length === 2 ? schemaOf(tool, "inputSchema") : undefined;
  if (foundAt(tool, keys, true).isSent || input?.properties?.has(key) || input?.isPartial) return { kind: "sent" };
  const [value] = found.unknowns;
  // A running server's result is one sample, which may leave out what is optional.
  if ((value || isJson(tool.server)) && declaredAt(tool, keys).length > 0) return { kind: "sent" };
  const schemas = value ? declaredAt(tool, keys.slice(0, -1)).filter(({ types }) => types?.[0] !== "null") : [];
  const isRuledOut = key !== ITEM && schemas.length > 0 && schemas.every(({ others }) => others);
  if (value && !isRuledOut) return { kind: "unchecked", keys, cause: { tool, value } };
  const objects = isRuledOut ? schemas : found.lacking;
  if (objects.length === 0) return { kind: "moot" };
  const owners = [...foundAt(tool, keys.slice(0, -1)).values.filter((one) => one.kind === "object"), ...schemas];
  const sent = owners.flatMap(({ properties }) => [...(properties?.keys() ?? [])]);
  return { kind: "missing", keys, tools: [tool], sent, objects: objects.map(({ place }) => place) };
}

const knownVerdicts = cached((_senders: Tool[]) => new Map<string, Verdict>());

/** Many paths start alike, so each start is judged once. */
const verdictOfAll = (senders: Tool[], keys: string[], hasInput = false): Verdict =>
  getOrCreate(knownVerdicts(senders), `${hasInput}\0${keys.join("\0")}`, () => jointVerdict(senders, keys, hasInput));

function jointVerdict(senders: Tool[], keys: string[], hasInput: boolean): Verdict {
  if (senders.some((tool) => foundAt(tool, keys).isSent)) return { kind: "sent" };
  const verdicts = senders.map((tool) => verdictOf(tool, keys, hasInput));
  const missing = verdicts.filter((one) => one.kind === "missing");
  const decisive = verdicts.find(({ kind }) => kind === "sent") ?? verdicts.find(({ kind }) => kind === "unchecked");
  if (decisive || !missing[0]) return decisive ?? { kind: "moot" };
  const all = <T>(list: (one: Missing) => T[]): T[] => [...new Set(missing.flatMap(list))];
  return {
    ...missing[0],
    tools: all(({ tools }) => tools),
    sent: all(({ sent }) => sent),
    objects: all(({ objects }) => objects),
  };
}

/** Whether a view's tools send what lies at a path. */
export function verdictOn(view: View, tools: readonly Tool[], { tools: from, keys, hasInput }: ResultPath): Verdict {
  const { known, mayBeOthers } = toolsBehind(view, tools, from);
  let [senders, verdict]: [Tool[], Verdict] = [known, { kind: "sent" }];
  // The keys of a content item are the protocol's, and not the tool's to choose.
  const start = keys[0] === "content" ? Math.min(keys.length, keys.indexOf(PARSED) + 1 || keys.length) : 1;
  for (let length = start; length <= keys.length; length++) {
    const prefix = keys.slice(0, length);
    verdict = verdictOfAll(senders, prefix, hasInput);
    if (mayBeOthers && (verdict.kind === "missing" || verdict.kind === "moot")) return { kind: "unchecked", keys };
    if (verdict.kind !== "missing") continue;
    // One function often takes the results of all of a view's tools, and tells them apart by their fields.
    senders = length > 1 ? toolsOf(view, tools).filter((tool) => foundAt(tool, prefix).isSent) : [];
    if (senders.length === 0) return verdict;
    verdict = { kind: "sent" };
  }
  return verdict;
}
