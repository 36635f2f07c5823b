import { cached } from "../cached.ts";
import { memoized } from "../collections.ts";
import type { ToolArguments } from "../model/contract.ts";
import { isAbsent, variantsOf, type Data } from "../model/data.ts";
import type { Tool } from "../model/model.ts";
import { mismatchesOf, type Mismatch } from "./mismatches.ts";
import { schemaOf } from "./schema.ts";

/** A call without arguments is checked as one with an empty object. */
const objectIn = ({ given, place }: ToolArguments): Data =>
  isAbsent(given) ? { kind: "object", properties: new Map(), open: false, isLiteral: false, place } : given;

const refusalsOf = cached((call: ToolArguments) =>
  memoized((tool: Tool): Mismatch[] => {
    const schema = schemaOf(tool, "inputSchema");
    return schema ? mismatchesOf(objectIn(call), schema, { coerces: tool.server.endsWith(".py") }) : [];
  }),
);

/** What a tool's input schema refuses in a call. */
export const refusedArguments = (call: ToolArguments, tool: Tool): Mismatch[] => refusalsOf(call)(tool);

/** Why it cannot be told whether a call has the arguments that a tool requires. */
export function whyUnchecked(call: ToolArguments, tool: Tool): string | undefined {
  const schema = schemaOf(tool, "inputSchema");
  if (!schema) return undefined;
  const isGiven = (key: string): boolean =>
    variantsOf(objectIn(call)).every((one) => one.kind === "object" && one.properties.has(key));
  const unseen = schema.required?.find((key) => !isGiven(key));
  if (unseen) return `it is not known whether ${unseen} is among them`;
  const unread = [...(schema.properties ?? [])].some(
    ([key, { isPartial, types }]) => isPartial && !types && !isGiven(key),
  );
  return schema.isPartial || unread ? "its input schema could not be read in full" : undefined;
}
