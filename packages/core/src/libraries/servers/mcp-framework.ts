import type { Framework, Misuse } from "../../model/framework.ts";
import { identity } from "../../values/builtins/call.ts";
import {
  computed,
  elementsOf,
  isNullish,
  mapOptions,
  optionsOf,
  record,
  type Single,
  type Value,
} from "../../values/value.ts";
import type { Registration } from "../registration.ts";
import { bySubclasses, definitionOf, type Definition } from "./definitions.ts";
import { misuseAt } from "./misuse.ts";
import type { ServerLibrary } from "./recogniser.ts";
import { jsonText, stringifiedResult, structuredResult, textResult } from "./results.ts";
import { copied, extended, mayBeObject, merged, only } from "./shapes.ts";
import { toolFrom } from "./tools.ts";
import { viewResource } from "./views.ts";

const framework: Framework = { name: "mcp-framework", ownsBridge: false, writesMeta: true };

/** What it passes on from an app's `ui`. */
const VIEW_OPTIONS = ["csp", "permissions", "prefersBorder"];

/** One class holds a view and its tools, whose results are always text. */
function app(given: Definition): Registration[] {
  const { ev, site, option } = given;
  const tools = elementsOf(option("tools"))
    .flatMap(optionsOf)
    .map((entry): Registration => {
      if (entry.kind !== "object") return { kind: "unknown", what: "tool", site: entry.node };
      const own = definitionOf(ev, entry.node, entry);
      const ui = merged(ev, copied(option("ui"), ["resourceUri"], site), only(entry, ["visibility"]), site);
      const listed = { inputSchema: own.option("schema"), _meta: record({ ui }, site) };
      const definition = extended(
        copied(entry, ["description"], site),
        { ...listed, annotations: computed(site) },
        site,
      );
      return toolFrom(own, { framework, handler: own.option("execute"), definition, wrap: stringifiedResult });
    });
  const resource = viewResource({
    uri: option("ui", "resourceUri"),
    site,
    framework: { ...framework, suppliesDomain: true },
    meta: record({ ui: only(option("ui"), VIEW_OPTIONS) }, site),
    html: () => ev.invoke(option("getContent"), [], site),
  });
  return [...tools, resource];
}

const droppedOptions = (given: Definition): Misuse[] =>
  VIEW_OPTIONS.flatMap((key) =>
    misuseAt(given, ["app", key], {
      about: "meta",
      message: `mcp-framework does not pass on the ${key} of a tool's app, so hosts never see it: move the view to a subclass of MCPApp, and set ui.${key} there.`,
      isHarmless: key === "prefersBorder",
    }),
  );

/** A tool that may carry a view in its `app` field. */
function tool(given: Definition): Registration[] {
  const { ev, site, options, option } = given;
  const hasView = mayBeObject(option("app"));
  const listed = {
    inputSchema: option("schema"),
    outputSchema: option("outputSchemaShape"),
    _meta: hasView ? record({ ui: copied(option("app"), ["resourceUri", "visibility"], site) }, site) : option("app"),
  };
  const definition = extended(copied(options, ["title", "description", "annotations"], site), listed, site);
  const wrap = (returned: Single): Value =>
    isNullish(listed.outputSchema)
      ? textResult(jsonText(returned, site), returned.node)
      : structuredResult(returned, returned.node);
  const registered = toolFrom(given, { framework, handler: option("execute"), definition, wrap });
  if (!hasView) return [registered];

  const resource = viewResource({
    uri: option("app", "resourceUri"),
    site,
    framework: { ...framework, suppliesDomain: true, misuses: droppedOptions(given) },
    // Read as the author means it, so that the misuse is reported once and not for each load of the view.
    meta: record({ ui: only(option("app"), VIEW_OPTIONS) }, site),
    html: () =>
      mapOptions(option("app", "content"), (one) => (one.kind === "function" ? ev.invoke(one, [], site) : one)),
  });
  return [registered, resource];
}

function resource({ ev, site, options, option }: Definition): Registration[] {
  const read = (): Value => record({ contents: ev.invoke(option("read"), [], site) }, site);
  return [{ kind: "resource", uri: option("uri"), site, listing: copied(options, ["uri", "mimeType"], site), read }];
}

export const mcpFramework: ServerLibrary = {
  name: "mcp-framework",
  returns: { "mcp-framework#defineSchema": identity },
  registers: [
    bySubclasses("mcp-framework", {
      MCPApp: { what: "tool", read: app },
      MCPTool: { what: "tool", read: tool },
      MCPResource: { what: "resource", read: resource },
    }),
  ],
};
