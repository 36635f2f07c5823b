import type { Evaluation } from "../../values/evaluation.ts";
import { runtimeArgument } from "../../values/invocations.ts";
import { knownString } from "../../values/strings.ts";
import {
  computed,
  elementsOf,
  isNullish,
  isTruthy,
  mapOptions,
  optionsOf,
  type FunctionValue,
  type ObjectValue,
  type Value,
} from "../../values/value.ts";
import type { Registration, ServerRecogniser } from "../registration.ts";
import { invocationsOf, type Invocation } from "./invocations.ts";
import { namedArguments, withKeywords } from "./language/arguments.ts";
import { toJson } from "./language/json.ts";
import { classNameOf } from "./language/objects.ts";
import { misusesIn } from "./misuses.ts";
import { mountedName, mountsOf } from "./mounts.ts";
import { isSingle, keywordSlot, listingOf, metaOf, slotOf } from "./options.ts";
import { outputSchemaOf, structureOf, toolResultOf, type Structure } from "./results.ts";
import { fromJson, inputSchemaOf, returnTypeOf } from "./schemas.ts";
import { frameworkOf, serverAt, serverOf, spellingOf, type Server } from "./servers.ts";

/** `tool(name)` as a decorator, `tool(fn, name=…)`, `add_tool(fn, name)` or `add_tool(Tool.from_function(fn))`. */
function optionsOfTool({ args, decorated, site }: Invocation): { handler: Value | undefined; options: ObjectValue } {
  if (decorated) return { handler: decorated, options: namedArguments(args, ["name", "title", "description"], site) };
  const first = args[0]?.();
  const options = first && classNameOf(first) ? (first as ObjectValue) : namedArguments(args, ["fn", "name"], site);
  return { handler: options.slots.get("fn")?.get(), options };
}

/** What a function returns for arguments that are not known, through the project's own decorators on it. */
export function returnedBy(ev: Evaluation, handler: Value, { site, wrappers }: Invocation): Value {
  const wrapped = wrappers.reduceRight((inner, wrapper) => {
    const result = wrapper.kind === "function" ? ev.invoke(wrapper, [() => inner], site) : inner;
    return optionsOf(result).some(({ kind }) => kind === "function") ? result : inner;
  }, handler);
  return ev.invoke(wrapped, withKeywords([], runtimeArgument("arguments", site)), site);
}

function structureFor(ev: Evaluation, server: Server, fn: FunctionValue, { slots }: ObjectValue): Structure {
  const [schema, isStructured] = [slots.get("output_schema")?.get(), slots.get("structured_output")?.get()];
  if (schema) return "dicts";
  return isStructured && !isNullish(isStructured) && !isTruthy(isStructured)
    ? "none"
    : structureOf(ev, server, returnTypeOf(ev, fn));
}

function toolOf(
  ev: Evaluation,
  server: Server,
  invocation: Invocation,
  handler: Value,
  options: ObjectValue,
): Registration[] {
  const { site } = invocation;
  const fn = handler.kind === "function" ? handler : undefined;
  const named = mapOptions(ev.member(options, "name", site), (name) =>
    isNullish(name) ? ev.member(handler, "__name__", site) : name,
  );
  const type = fn && returnTypeOf(ev, fn);
  const structure = fn ? structureFor(ev, server, fn, options) : "unknown";
  const inputSchema = (): Value => {
    if (!fn) return computed(site);
    const schema = inputSchemaOf(ev, fn, elementsOf(ev.member(options, "exclude_args", site)).map(knownString));
    if (!schema) return computed(site);
    // fastmcp refuses an argument that the function does not take. The SDK drops it.
    return fromJson(server.library === "fastmcp" ? { ...schema, additionalProperties: false } : schema, fn.node);
  };
  const outputSchema = (): Value =>
    structure === "unknown" ? computed(site) : fromJson(outputSchemaOf(ev, type!, structure), site);
  const hasOutputSchema = structure !== "none" && structure !== "dicts";
  const annotations = keywordSlot(options, "annotations");
  const definition = listingOf(options, {
    title: keywordSlot(options, "title"),
    description: keywordSlot(options, "description") ?? slotOf(ev, site, () => ev.member(handler, "__doc__", site)),
    annotations: annotations && slotOf(ev, annotations.node, () => toJson(ev, annotations.get(), spellingOf(server))),
    inputSchema: slotOf(ev, site, inputSchema),
    outputSchema:
      keywordSlot(options, "output_schema") ?? (hasOutputSchema ? slotOf(ev, site, outputSchema) : undefined),
    _meta: metaOf(ev, server, options),
  });
  const result = (): Value => toolResultOf(ev, server, returnedBy(ev, handler, invocation), type, structure);
  return mountsOf(ev, server).map((mounts) => ({
    kind: "tool",
    name: mountedName(server, named, mounts, site),
    site,
    definition,
    result,
    addsText: "never",
    framework: { ...frameworkOf(server), misuses: misusesIn(options, "tool") },
  }));
}

function isKnown(invocation: Invocation): boolean {
  const { handler, options } = optionsOfTool(invocation);
  const values = ["name", "meta", "app", "resource_uri"].flatMap((keyword) => options.slots.get(keyword)?.get() ?? []);
  return handler?.kind === "function" && !options.open && values.every((value) => isSingle(value));
}

function toolsOf(ev: Evaluation, server: Server | undefined, invocation: Invocation): Registration[] {
  if (!server) return [];
  const { handler, options } = optionsOfTool(invocation);
  const functions = handler ? optionsOf(handler).filter(({ kind }) => kind === "function") : [];
  if (functions.length > 0) return functions.flatMap((fn) => toolOf(ev, server, invocation, fn, options));
  if (handler && keywordSlot(options, "name")) return toolOf(ev, server, invocation, handler, options);
  return [{ kind: "unknown", what: "tool", site: invocation.site }];
}

/** `FastMCP(tools=[…])` adds each item as `add_tool` does. */
function toolsOfConstructor(ev: Evaluation, creation: Invocation): Registration[] {
  const { args, site } = creation;
  const tools = namedArguments(args, [], site).slots.get("tools")?.get();
  if (!tools) return [];
  const server = serverOf(ev, ev.evaluate(site, ev.root), site);
  return optionsOf(tools)
    .filter((list) => !isNullish(list))
    .flatMap((list) => (list.kind === "unknown" ? [list] : elementsOf(list)))
    .flatMap((tool) => toolsOf(ev, server, { ...creation, args: [() => tool] }));
}

/** The tools of `FastMCP`, `MCPServer` and `Apps`. */
export const recogniseTools: ServerRecogniser = (ev, script) => [
  ...["tool", "add_tool"]
    .flatMap((method) => invocationsOf(ev, script, method, isKnown))
    .flatMap((invocation) => ev.ask(() => toolsOf(ev, serverAt(ev, invocation), invocation))),
  ...["FastMCP", "MCPServer"]
    .flatMap((name) => invocationsOf(ev, script, name, () => true))
    .flatMap((creation) => ev.ask(() => toolsOfConstructor(ev, creation))),
];
