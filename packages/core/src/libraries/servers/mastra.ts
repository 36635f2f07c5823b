import { dependencyVersion, isAtLeast, type Version } from "../../files/packages.ts";
import type { Framework } from "../../model/framework.ts";
import { FLAT_LINK_KEY, VIEW_MIME_TYPE } from "../../model/ui-keys.ts";
import { scriptOf } from "../../syntax/script.ts";
import { identity } from "../../values/builtins/call.ts";
import { listed } from "../../values/objects.ts";
import { concat, text } from "../../values/strings.ts";
import {
  computed,
  elementsOf,
  isNullish,
  optionsOf,
  record,
  type ObjectValue,
  type Single,
  type Value,
} from "../../values/value.ts";
import type { Registration } from "../registration.ts";
import { byFunctions, definitionOf, type Definition } from "./definitions.ts";
import { misuseAt } from "./misuse.ts";
import { contextArguments, type ServerLibrary } from "./recogniser.ts";
import { itemsIn, readResult, stringifiedResult, structuredResult } from "./results.ts";
import { copied, extended, firstGiven, linked, merged, only } from "./shapes.ts";
import { toolFrom } from "./tools.ts";
import { fileContents } from "./views.ts";

const PACKAGE = "@mastra/mcp";
const framework: Framework = { name: "Mastra", ownsBridge: false, writesMeta: false };

/** Before this, the `_meta` of a resource stays on its listing. */
const META_ON_ITEM: Version = [1, 14];

function isFrom({ ev, site }: Definition, version: Version): boolean {
  const used = dependencyVersion(ev.realm.project, scriptOf(site).path, PACKAGE);
  return !used || isAtLeast(used, version);
}

/** Reads each entry of an option that is a map, and lists the map as unknown if any cannot be read. */
function readEntries(
  { ev, site, option }: Definition,
  key: string,
  what: "tool" | "resource",
  read: (name: Value, entry: Definition) => Registration[],
): Registration[] {
  const entries = optionsOf(option(key)).flatMap((map) =>
    elementsOf(map.kind === "object" ? listed(map, "entries", site) : map),
  );
  return entries.flatMap((entry) => {
    const name = ev.member(entry, "0", site);
    return optionsOf(ev.member(entry, "1", site)).flatMap((value): Registration[] => {
      if (value.kind === "unknown") return [{ kind: "unknown", what, site: value.node }];
      return value.kind === "object" ? read(name, definitionOf(ev, optionsOf(name)[0]?.node ?? site, value)) : [];
    });
  });
}

/** A tool is named by its key in `tools`, and not by its `id`. */
function tool(server: Definition, name: Value, given: Definition): Registration[] {
  const { ev, site, options, option } = given;
  if (isNullish(option("execute"))) return [];
  const wrap = (returned: Single): Value => {
    if (isNullish(option("outputSchema"))) return stringifiedResult(returned);
    // 1.x takes the data out of an object that looks like a result.
    const inner = returned.kind === "object" && !isFrom(server, [2, 0]) && returned.slots.get("structuredContent");
    return structuredResult(inner ? inner.get() : returned, returned.node);
  };
  const described = copied(options, ["title", "description", "inputSchema", "outputSchema"], site);
  const own = merged(ev, described, only(option("mcp"), ["_meta", "annotations"]), site);
  const flat = option("mcp", "_meta", FLAT_LINK_KEY);
  const isMirrored = !isNullish(flat) && isNullish(option("mcp", "_meta", "ui", "resourceUri"));
  const definition = isMirrored ? linked(ev, own, flat, site) : own;
  const message = `Mastra discards a tool's own _meta, so hosts never see it: move it to mcp: { _meta }.`;
  const misuses = isNullish(option("mcp", "_meta")) ? misuseAt(given, ["_meta", "ui"], { about: "link", message }) : [];
  return [
    toolFrom(given, { framework: { ...framework, misuses }, name, handler: option("execute"), definition, wrap }),
  ];
}

/** Each agent and workflow becomes a tool with no view, whose handler Mastra writes. */
const generatedTools = ({ site, option }: Definition, key: string, prefix: string): Registration[] =>
  optionsOf(option(key))
    .flatMap((map) => (map.kind === "object" ? elementsOf(listed(map, "keys", site)) : []))
    .map((name) => ({
      kind: "tool",
      name: concat([text(prefix, site), name], site),
      site,
      definition: record({ inputSchema: computed(site), annotations: computed(site) }, site),
      result: () => stringifiedResult(computed(site)),
      addsText: "never",
      framework,
    }));

/** A content item takes only its body from the author, and the rest from the listing. */
function resourceOf(
  server: Definition,
  { ev, site, option }: Definition,
  listing: Value,
  bodies: () => Value,
): Registration {
  const uri = firstGiven(option("uri"), option("uriTemplate"));
  const inherited = copied(listing, isFrom(server, META_ON_ITEM) ? ["mimeType", "_meta"] : ["mimeType"], site);
  const item = (body: Value): Value =>
    merged(ev, extended(inherited, { uri }, site), only(body, ["text", "blob"]), site);
  const read = (): Value => readResult(itemsIn(bodies()).map(item), site);
  const old = { ...framework, copiesListingFrom: `${PACKAGE} ${META_ON_ITEM.join(".")}` };
  return { kind: "resource", uri, site, listing, read, framework: isFrom(server, META_ON_ITEM) ? undefined : old };
}

function appResource(server: Definition, uri: Value, { ev, site, option }: Definition): Registration[] {
  const path = option("htmlPath");
  if (isNullish(option("html")) && isNullish(path)) return [];
  const _meta = isNullish(option("meta")) ? option("meta") : record({ ui: option("meta") }, site);
  const listing: ObjectValue = record({ uri, mimeType: text(VIEW_MIME_TYPE, site), _meta }, site);
  const body = (): Value => record({ text: firstGiven(option("html"), fileContents(path, site)) }, site);
  return [resourceOf(server, definitionOf(ev, site, listing), listing, body)];
}

/** `resources: { listResources, resourceTemplates, getResourceContent }`. */
function listedResources(server: Definition): Registration[] {
  const { ev, site, option } = server;
  const lists = ["listResources", "resourceTemplates"].map((key) => option("resources", key));
  return lists
    .flatMap((list) => (isNullish(list) ? [] : elementsOf(ev.invoke(list, contextArguments(site), site))))
    .flatMap(optionsOf)
    .map((listing): Registration => {
      if (listing.kind !== "object") return { kind: "unknown", what: "resource", site };
      const entry = definitionOf(ev, listing.node, listing);
      const request: Value = { ...record({ uri: firstGiven(entry.option("uri"), computed(site)) }, site), open: true };
      return resourceOf(server, entry, listing, () =>
        ev.invoke(option("resources", "getResourceContent"), [() => request], site),
      );
    });
}

const readServer = (server: Definition): Registration[] => [
  ...readEntries(server, "tools", "tool", (name, entry) => tool(server, name, entry)),
  ...generatedTools(server, "agents", "ask_"),
  ...generatedTools(server, "workflows", "run_"),
  ...readEntries(server, "appResources", "resource", (uri, entry) => appResource(server, uri, entry)),
  ...listedResources(server),
];

export const mastra: ServerLibrary = {
  name: "Mastra",
  returns: { "@mastra/core/tools#createTool": identity, "@mastra/core#createTool": identity },
  registers: [byFunctions(PACKAGE, { MCPServer: { what: "tool", read: readServer } })],
};
