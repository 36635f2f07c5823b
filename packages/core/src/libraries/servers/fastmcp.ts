import type { Framework } from "../../model/framework.ts";
import { array, isNullish, mapOptions, record, type Single, type Value } from "../../values/value.ts";
import type { Registration } from "../registration.ts";
import { byMethods, type Definition, type DefinitionReader } from "./definitions.ts";
import { contextArguments, type ServerLibrary } from "./recogniser.ts";
import { itemsIn, readResult, structuredResult, textResult } from "./results.ts";
import { extended, merged, only, without } from "./shapes.ts";
import { toolFrom } from "./tools.ts";

const framework: Framework = { name: "fastmcp", ownsBridge: false, writesMeta: false };

function tool(given: Definition): Registration[] {
  const { site, options, option } = given;
  const wrap = (returned: Single): Value => {
    if (returned.kind === "string") return textResult(returned, site);
    if (isNullish(returned)) return record({ content: array([], site) }, site);
    if (returned.kind !== "object" || returned.slots.has("content")) return returned;
    if (!isNullish(option("outputSchema"))) return structuredResult(returned, site);
    return returned.slots.has("type") ? record({ content: array([returned], site) }, site) : returned;
  };
  const definition = extended(options, { inputSchema: option("parameters") }, site);
  return [toolFrom(given, { framework, handler: option("execute"), definition, wrap })];
}

const resource = (key: string): DefinitionReader => ({
  what: "resource",
  key,
  read({ ev, site, options, option }) {
    // An item gets the URI and the MIME type of the registration, unless it has its own.
    const completed = (item: Value): Value =>
      mapOptions(item, (one) => {
        if (one.kind !== "object") return one;
        const missing = ["uri", "mimeType"].filter((name) => !one.slots.has(name));
        return merged(ev, one, only(options, missing), site);
      });
    const read = (): Value =>
      readResult(itemsIn(ev.invoke(option("load"), contextArguments(site), site)).map(completed), site);
    // The listing never carries `_meta`.
    return [{ kind: "resource", uri: option(key), site, listing: without(options, ["_meta"]), read }];
  },
});

export const fastmcp: ServerLibrary = {
  name: "fastmcp",
  registers: [
    byMethods("fastmcp", {
      addTool: { what: "tool", read: tool },
      addTools: { what: "tool", read: tool },
      addResource: resource("uri"),
      addResources: resource("uri"),
      addResourceTemplate: resource("uriTemplate"),
      addResourceTemplates: resource("uriTemplate"),
    }),
  ],
};
