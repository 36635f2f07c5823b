import type { Framework } from "../../model/framework.ts";
import { ts, type TS } from "../../syntax/compiler.ts";
import { nameOf } from "../../syntax/nodes.ts";
import { lookup } from "../../syntax/scope.ts";
import type { Evaluation } from "../../values/evaluation.ts";
import { text } from "../../values/strings.ts";
import { computed, isNullish, optionsOf, record, type Lazy, type Single, type Value } from "../../values/value.ts";
import type { Registration } from "../registration.ts";
import { byDecorators, byMethods, type Definition, type DefinitionReader } from "./definitions.ts";
import { contextArguments, type ServerLibrary } from "./recogniser.ts";
import { jsonText, structuredResult, textResult } from "./results.ts";
import { extended, firstGiven } from "./shapes.ts";
import { toolFrom } from "./tools.ts";

const PACKAGE = "@rekog/mcp-nest";
const framework: Framework = { name: "mcp-nest", ownsBridge: false, writesMeta: false };

/** The instance that Nest makes of a class: each parameter gets one of the class that is its type. */
function injected(ev: Evaluation, type: Value, site: TS.Node): Value {
  if (type.kind !== "class") return computed(site);
  const parameters = type.node.members.find(ts.isConstructorDeclaration)?.parameters ?? [];
  const argumentFor = (parameter: TS.ParameterDeclaration): Lazy =>
    ev.lazy(parameter, () => {
      const written = parameter.type && ts.isTypeReferenceNode(parameter.type) ? parameter.type.typeName : undefined;
      // `@Inject(token)` names another provider.
      const isByType = written && ts.isIdentifier(written) && !ts.getDecorators(parameter);
      const name = isByType ? lookup(written.text, type.node)?.declaration.name : undefined;
      return name ? injected(ev, ev.evaluate(name), parameter) : computed(parameter);
    });
  return ev.construct(type, parameters.map(argumentFor), site);
}

/** The decorated method, or the option that takes its place in a definition given to the registry. */
function handlerOf({ ev, site, option, callback }: Definition): Value {
  if (callback.kind !== "function" || !ts.isClassLike(callback.node.parent)) return option("handler");
  return { ...callback, self: injected(ev, ev.evaluate(callback.node.parent), site) };
}

function tool(given: Definition): Registration[] {
  const { ev, site, options, option } = given;
  const handler = handlerOf(given);
  const method = handler.kind === "function" ? nameOf(handler.node.name) : undefined;
  const name = firstGiven(option("name"), method ? text(method, site) : computed(site));
  // Only an object with a list as `content` is taken for a result. Anything else is sent as JSON.
  const wrap = (returned: Single): Value => {
    const contents = optionsOf(ev.member(returned, "content", site));
    const mayBeResult = returned.kind === "unknown" || returned.kind === "object";
    if (mayBeResult && contents.some(({ kind }) => kind === "array" || kind === "unknown")) return returned;
    const { node } = returned;
    return isNullish(option("outputSchema"))
      ? textResult(jsonText(returned, node), node)
      : structuredResult(returned, node);
  };
  const definition = extended(options, { inputSchema: firstGiven(option("parameters"), record({}, site)) }, site);
  return [toolFrom(given, { framework, name, handler, definition, wrap })];
}

const resource = (key: string): DefinitionReader => ({
  what: "resource",
  key,
  read(given) {
    const { ev, site, options, option } = given;
    const uri = option(key);
    const parameters: Value = { ...record({ uri }, site), open: true };
    const read = (): Value => ev.invoke(handlerOf(given), [() => parameters, ...contextArguments(site)], site);
    return [{ kind: "resource", uri, site, listing: options, read }];
  },
});

export const mcpNest: ServerLibrary = {
  name: "mcp-nest",
  registers: [
    byDecorators(PACKAGE, {
      Tool: { what: "tool", read: tool },
      Resource: resource("uri"),
      ResourceTemplate: resource("uriTemplate"),
    }),
    byMethods(PACKAGE, { registerTool: { what: "tool", read: tool }, registerResource: resource("uri") }),
  ],
};
