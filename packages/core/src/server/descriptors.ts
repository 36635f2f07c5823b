import type { Registration, ServerRecogniser } from "../libraries/registration.ts";
import { isKnownFramework } from "../libraries/servers/frameworks.ts";
import { ts, type TS } from "../syntax/compiler.ts";
import type { Evaluation } from "../values/evaluation.ts";
import { importedCalls, runtimeArgument } from "../values/invocations.ts";
import { array, externals, mapOptions, record, unknown, type ObjectValue, type Value } from "../values/value.ts";

const TOOL_MAKERS = ["createTool", "createPrivateTool", "defineTool", "Tool"];
const RESOURCE_MAKERS = ["createResource", "createPublicResource", "defineResource", "Resource"];

/**
 * `createTool({ … })`, `@Tool({ … })` and their like, from a framework that has no recogniser. Only what the descriptor says is taken:
 * what the framework makes of a result, or adds to a policy, stays unknown.
 */
export const recogniseDescriptors: ServerRecogniser = (ev, script) => {
  const descriptors = (makers: string[]): { site: TS.Node; descriptor: ObjectValue }[] =>
    makers
      .flatMap((name) => importedCalls(ev, script, name, new RegExp(`#${name}$`)))
      .filter(
        (site) =>
          !externals(ev.evaluate(site.expression), /#/).some(({ path }) => isKnownFramework(path!.split("#")[0]!)),
      )
      .flatMap((site) => {
        const descriptor = site.arguments?.[0] && ev.evaluate(site.arguments[0]);
        return descriptor?.kind === "object" ? { site, descriptor } : [];
      });
  const tools = descriptors(TOOL_MAKERS).flatMap(({ site, descriptor }) => toolOf(descriptor, site));
  // The framework's other tools have no `_meta` to be known by.
  const others = tools.slice(0, 1).map(({ site }): Registration => ({ kind: "unknown", what: "tool", site }));
  return [
    ...tools,
    ...others,
    ...descriptors(RESOURCE_MAKERS).flatMap(({ site, descriptor }) => resourceOf(ev, descriptor, site)),
  ];
};

const firstOf = ({ slots }: ObjectValue, ...keys: string[]): Value | undefined =>
  keys
    .map((key) => slots.get(key))
    .find(Boolean)
    ?.get();

/** Agent libraries have tools too, but give them no `_meta`. */
function toolOf(descriptor: ObjectValue, site: TS.Node): Registration[] {
  const name = firstOf(descriptor, "id", "name");
  if (!name || !descriptor.slots.has("_meta")) return [];
  const result = (): Value => unknown("is built by a framework that is not known", site);
  return [{ kind: "tool", name, site, definition: { ...descriptor, open: true }, result, addsText: "never" }];
}

function resourceOf(ev: Evaluation, descriptor: ObjectValue, site: TS.Node): Registration[] {
  const uri = firstOf(descriptor, "uri");
  const method = ts.isDecorator(site.parent) ? site.parent.parent : undefined;
  const reader = method ? ev.evaluate(method) : firstOf(descriptor, "read", "load", "handler");
  if (!uri || !reader) return [];
  const read = (): Value =>
    mapOptions(ev.invoke(reader, [runtimeArgument("request", site)], site), (answer) => {
      if (answer.kind === "object" && answer.slots.has("contents")) return answer;
      const item = answer.kind === "object" ? answer : record({ text: answer }, site);
      return record({ contents: array([{ ...item, open: true }], site) }, site);
    });
  return [{ kind: "resource", uri, site, listing: descriptor, read }];
}
