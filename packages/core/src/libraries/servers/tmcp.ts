import type { Framework } from "../../model/framework.ts";
import type { CallModel } from "../../values/evaluation.ts";
import { literal, record, type Value } from "../../values/value.ts";
import type { Registration } from "../registration.ts";
import { byMethods, type Definition } from "./definitions.ts";
import { contextArguments, type ServerLibrary } from "./recogniser.ts";
import { readResult, structuredResult, textResult } from "./results.ts";
import { extended, firstGiven, without } from "./shapes.ts";
import { toolFrom } from "./tools.ts";

const framework: Framework = { name: "tmcp", ownsBridge: false, writesMeta: false };

const callbackOf = ({ option, callback }: Definition): Value => firstGiven(callback, option("execute"));

function tool(given: Definition): Registration[] {
  const { site, options, option } = given;
  const listed = { inputSchema: option("schema"), title: firstGiven(option("title"), option("description")) };
  return [toolFrom(given, { framework, handler: callbackOf(given), definition: extended(options, listed, site) })];
}

function resource(given: Definition): Registration[] {
  const { ev, site, options, option } = given;
  const read = (): Value => ev.invoke(callbackOf(given), [() => option("uri"), ...contextArguments(site)], site);
  // The listing never carries `_meta`.
  return [{ kind: "resource", uri: option("uri"), site, listing: without(options, ["_meta"]), read }];
}

const withCallback: CallModel = ({ arg, node }) => extended(arg(0), { execute: arg(1) }, node);

const contentsWith =
  (body: "text" | "blob"): CallModel =>
  ({ arg, node }) =>
    readResult([record({ uri: arg(0), [body]: arg(1), mimeType: arg(2) }, node)], node);

export const tmcp: ServerLibrary = {
  name: "tmcp",
  returns: {
    "tmcp/tool#defineTool": withCallback,
    "tmcp/resource#defineResource": withCallback,
    "tmcp/template#defineTemplate": withCallback,
    "tmcp/utils#tool.text": ({ arg, node }) => textResult(arg(0), node),
    "tmcp/utils#tool.error": ({ arg, node }) => textResult(arg(0), node, { isError: literal(true, node) }),
    "tmcp/utils#tool.structured": ({ arg, node }) => structuredResult(arg(0), node),
    "tmcp/utils#resource.text": contentsWith("text"),
    "tmcp/utils#resource.blob": contentsWith("blob"),
  },
  registers: [
    byMethods("tmcp", {
      tool: { what: "tool", read: tool },
      tools: { what: "tool", read: tool },
      resource: { what: "resource", key: "uri", read: resource },
      resources: { what: "resource", key: "uri", read: resource },
      template: { what: "resource", key: "uri", read: resource },
      templates: { what: "resource", key: "uri", read: resource },
    }),
  ],
};
