import { METHODS, type Method, type Responder, type ServerRecogniser } from "../libraries/registration.ts";
import type { TS } from "../syntax/compiler.ts";
import { isAccess, keyOf, nameOf, receiverOf, unwrap } from "../syntax/nodes.ts";
import type { Evaluation } from "../values/evaluation.ts";
import { methodCalls, runtimeArgument } from "../values/invocations.ts";
import { knownString, text } from "../values/strings.ts";
import { optionsOf, record, type Value } from "../values/value.ts";
import { registrationsOf } from "./dispatch.ts";
import { isInsideSdk } from "./sdk.ts";

const SCHEMAS = new Map<string, Method>([
  ["ListToolsRequestSchema", "tools/list"],
  ["CallToolRequestSchema", "tools/call"],
  ["ListResourcesRequestSchema", "resources/list"],
  ["ListResourceTemplatesRequestSchema", "resources/templates/list"],
  ["ReadResourceRequestSchema", "resources/read"],
]);

/** SDK v2 names the method; v1 passes its schema, which a bundler may have renamed with a digit. */
function methodOf(ev: Evaluation, argument: TS.Node): Method | undefined {
  const value = ev.evaluate(argument);
  const node = unwrap(argument);
  const schema =
    value.kind === "unknown" && value.key?.endsWith("Schema") ? value.key : isAccess(node) ? keyOf(node) : nameOf(node);
  return METHODS.find((method) => method === knownString(value)) ?? SCHEMAS.get(schema?.replace(/\$?\d+$/, "") ?? "");
}

/** `setRequestHandler` on the low-level server. */
export const recogniseLowLevel: ServerRecogniser = (ev, script) => {
  const responders = methodCalls(script, "setRequestHandler").flatMap((site): Responder[] => {
    const [first, ...rest] = site.arguments ?? [];
    const method = first && rest.length > 0 && !isInsideSdk(site) ? methodOf(ev, first) : undefined;
    if (!method) return [];
    const respond = (known: Record<string, Value>): Value => {
      const params = { ...record({ arguments: runtimeArgument("arguments", site)(), ...known }, site), open: true };
      const request = { ...record({ method: text(method, site), params }, site), open: true };
      return ev.invoke(ev.evaluate(rest.at(-1)!), [() => request, runtimeArgument("request", site)], site);
    };
    return [{ method, site, owner: optionsOf(ev.evaluate(receiverOf(site)!))[0]?.node, respond }];
  });
  return registrationsOf(ev, responders);
};
