import { groupBy } from "../collections.ts";
import type { ToolFacts } from "../facts/server-facts.ts";

/** A listed tool with the registration that answers its calls. */
export interface ListedTool {
  listed: ToolFacts;
  served: ToolFacts;
}

/**
 * A server may answer `tools/list` itself and leave the calls to the SDK. Each such pair is one tool: hosts see the
 * list's entry, and get the results of the registered handler.
 */
export function withListsApplied(tools: readonly ToolFacts[]): ListedTool[] {
  const registered = groupBy(
    tools.filter(({ dispatcher }) => !dispatcher),
    ({ name }) => name,
  );
  const joined = tools.map((listed) => {
    const [served, other] = listed.dispatcher === "none" ? (registered.get(listed.name) ?? []) : [];
    return { listed, served: served && !other ? served : listed };
  });
  const overridden = new Set(joined.flatMap(({ listed, served }) => (listed === served ? [] : served)));
  return joined.filter(({ listed }) => !overridden.has(listed));
}
