import { groupBy } from "../collections.ts";
import type { Tool } from "../model/model.ts";
import { copyOf } from "./copy.ts";

/**
 * A server may answer `tools/list` itself and leave the calls to the SDK. Each such pair is one tool: hosts see the
 * list's entry, and get the results of the registered handler.
 */
export function withListsApplied(tools: readonly Tool[]): Tool[] {
  const registered = groupBy(
    tools.filter(({ dispatcher }) => !dispatcher),
    ({ name }) => name,
  );
  const joined = tools.map((tool) => {
    const [served, other] = tool.dispatcher === "none" ? (registered.get(tool.name) ?? []) : [];
    if (!served || other) return tool;
    const { definition, meta, link, visibility, place } = tool;
    return copyOf(served, { definition, meta, link, visibility, place, overrides: served });
  });
  const overridden = new Set(joined.map(({ overrides }) => overrides));
  return joined.filter((tool) => !overridden.has(tool));
}
