import {
  refusedArguments,
  schemaOf,
  spellPath,
  toolsNamed,
  type Mismatch,
  type Rule,
  type Tool,
} from "@bridgelint/core/model";
import { nearest } from "../shared/nearest.ts";
import { typeName, acceptedBy } from "../shared/schemas.ts";

export const validToolArguments: Rule = {
  name: "valid-tool-arguments",
  description: "Require a view to call a tool with arguments that its input schema accepts",
  severity: "error",
  check(model, report) {
    for (const view of model.views) {
      for (const call of view.behaviour.contract.calls) {
        const tools = toolsNamed(view, model.tools, call.tool);
        const refusals = tools.map((tool) => refusedArguments(call, tool));
        if (refusals.some((found) => found.length === 0)) continue;
        // An argument under the wrong name is both missing and extra.
        const lacksOne = refusals[0]?.some(({ kind, keys }) => kind === "missing" && keys.length === 1);
        for (const mismatch of refusals[0]?.filter(({ kind }) => kind !== "extra" || !lacksOne) ?? []) {
          report({
            place: mismatch.kind === "missing" && mismatch.keys.length === 1 ? call.place : mismatch.place,
            subject: `${call.tool} ${spellPath(mismatch.keys)}`,
            message: messageFor(mismatch, tools[0]!),
            related: [{ message: "The schema says so here.", place: mismatch.schema.place }],
            view,
          });
        }
      }
    }
  },
};

function messageFor(mismatch: Mismatch, tool: Tool): string {
  const argument = spellPath(mismatch.keys) || "the value of arguments";
  const fails = `This call of ${tool.name} fails:`;
  if (mismatch.kind === "extra")
    return `${fails} its input schema has no ${argument}. Leave it out, or add it to the schema.`;
  if (mismatch.kind !== "missing") {
    const found = mismatch.kind === "type" ? typeName(mismatch.found) : mismatch.found;
    return `${fails} ${argument} is ${found}, but its input schema takes ${acceptedBy(mismatch.schema)}.`;
  }
  const declared = schemaOf(tool, "inputSchema")?.properties;
  const unknown = [...(mismatch.object?.properties.keys() ?? [])].filter((key) => !declared?.has(key));
  const meant = mismatch.keys.length === 1 ? nearest(argument, unknown, Infinity) : undefined;
  const remedy = meant
    ? `It has no argument ${meant}: write ${argument} in its place.`
    : "Pass it, or make it optional.";
  return `${fails} its input schema requires ${argument}. ${remedy}`;
}
