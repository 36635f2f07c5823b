import { ts, type TS } from "../../syntax/compiler.ts";
import {
  accessNamedBy,
  accessOn,
  assignmentTo,
  callOf,
  callTaking,
  enclosingFunction,
  wrapped,
} from "../../syntax/nodes.ts";
import type { Script } from "../../syntax/script.ts";
import type { Evaluation } from "../../values/evaluation.ts";
import { methodCalls, runtimeArgument } from "../../values/invocations.ts";
import {
  array,
  elementsOf,
  mapOptions,
  record,
  type ObjectValue,
  type Single,
  type Value,
} from "../../values/value.ts";
import type { Method, Responder } from "../registration.ts";
import { markOf } from "./language/arguments.ts";
import { importedPath } from "./language/imports.ts";
import { toJson } from "./language/json.ts";
import { classNameOf, isDict } from "./language/objects.ts";
import { contentItem } from "./resources.ts";
import { jsonItem } from "./results.ts";

type Params = Record<string, Value>;

/** Each method, with the names of its decorator and its request class in `mcp`, and the key of its list. */
const HANDLERS: { method: Method; name: string; request: string; list?: string }[] = [
  { method: "tools/list", name: "list_tools", request: "mcp.ListToolsRequest", list: "tools" },
  { method: "tools/call", name: "call_tool", request: "mcp.CallToolRequest" },
  { method: "resources/list", name: "list_resources", request: "mcp.ListResourcesRequest", list: "resources" },
  {
    method: "resources/templates/list",
    name: "list_resource_templates",
    request: "mcp.ListResourceTemplatesRequest",
    list: "resourceTemplates",
  },
  { method: "resources/read", name: "read_resource", request: "mcp.ReadResourceRequest" },
];

const openRecord = (entries: Params, site: TS.Node): Value => ({ ...record(entries, site), open: true });

const paramsOf = (known: Params, site: TS.Node): Value =>
  openRecord({ arguments: runtimeArgument("arguments", site)(), ...known }, site);

/** `@server.call_tool()` takes content, a dict, a pair of both, or a whole result. */
function callResult(ev: Evaluation, returned: Single): Value {
  const { node } = returned;
  if (isDict(returned))
    return record({ content: array([jsonItem(ev, returned)], node), structuredContent: returned }, node.parent);
  if (returned.kind !== "array") return returned;
  const [content, structuredContent] = returned.items;
  const isPair = markOf(node.parent) === "Tuple" && returned.items.length === 2;
  return record(isPair ? { content: content!, structuredContent: structuredContent! } : { content: returned }, node);
}

/** `@server.read_resource()` takes a list of `ReadResourceContents`, or the text alone. */
function readResult(ev: Evaluation, returned: Single, uri: Value, site: TS.Node): Value {
  if (returned.kind === "object" || returned.kind === "literal") return returned;
  const isText = returned.kind === "string" || (returned.kind === "unknown" && returned.path?.startsWith("fs#"));
  const parts = isText ? [record({ content: returned }, site)] : elementsOf(returned);
  const items = parts.map((part) =>
    mapOptions(part, (one) => (one.kind === "object" ? contentItem(ev, one as ObjectValue, uri) : one)),
  );
  return record({ contents: array(items, site) }, site);
}

/** The handlers of the SDK's low-level server: decorators and `request_handlers` in mcp 1, `on_…` keywords in mcp 2. */
export function lowLevelResponders(ev: Evaluation, script: Script): Responder[] {
  const responder = (method: Method, site: TS.Node, respond: Responder["respond"]): Responder => ({
    method,
    site,
    owner: enclosingFunction(site),
    respond,
  });

  const decorated = HANDLERS.flatMap(({ method, name, list }) =>
    methodCalls(script, name).flatMap((site) => {
      const handler = callOf(site)?.arguments?.[0];
      if (!handler) return [];
      return responder(method, site, (known) => {
        const subject = known.name ?? known.uri;
        const args = [subject ? () => subject : runtimeArgument("request", site), runtimeArgument("arguments", site)];
        const result = mapOptions(ev.invoke(ev.evaluate(handler), args, site), (returned) => {
          if (list) return classNameOf(returned) ? returned : record({ [list]: returned }, site);
          return method === "tools/call" ? callResult(ev, returned) : readResult(ev, returned, subject!, site);
        });
        return toJson(ev, result, "wire");
      });
    }),
  );

  const assigned = script.named("request_handlers").flatMap((name) => {
    const table = accessNamedBy(name);
    const entry = table && accessOn(table);
    const assignment = assignmentTo(entry);
    if (!assignment || !ts.isElementAccessExpression(entry!)) return [];
    const key = importedPath(ev.evaluate(entry.argumentExpression));
    return HANDLERS.filter(({ request }) => request === key).map(({ method }) =>
      responder(method, assignment, (known) => {
        const request = openRecord({ params: paramsOf(known, assignment) }, assignment);
        return toJson(ev, ev.invoke(ev.evaluate(assignment.right), [() => request], assignment), "wire");
      }),
    );
  });

  const passed = HANDLERS.flatMap(({ method, name }) =>
    script.named(`on_${name}`).flatMap(({ parent: keyword }) => {
      if (!ts.isPropertyAssignment(keyword) || !callTaking(wrapped(keyword.parent))) return [];
      return responder(method, keyword, (known) => {
        const args = [runtimeArgument("request", keyword), () => paramsOf(known, keyword)];
        return toJson(ev, ev.invoke(ev.evaluate(keyword.initializer), args, keyword), "either");
      });
    }),
  );
  return [...decorated, ...assigned, ...new Map(passed.map((one) => [one.site, one])).values()];
}
