import { dependencyVersion, isAtLeast } from "../../../files/packages.ts";
import type { Framework, Misuse } from "../../../model/framework.ts";
import { FLAT_LINK_KEY } from "../../../model/ui-keys.ts";
import { ts, type TS } from "../../../syntax/compiler.ts";
import { calleeName, callTaking } from "../../../syntax/nodes.ts";
import { scriptOf } from "../../../syntax/script.ts";
import { knownString } from "../../../values/strings.ts";
import { array, computed, isNullish, mapOptions, optionsOf, record, type Value } from "../../../values/value.ts";
import type { Registration } from "../../registration.ts";
import type { Definition } from "../definitions.ts";
import { lostVisibility, misuseAt } from "../misuse.ts";
import { ownSources } from "../own-origin.ts";
import { changed, extended, firstGiven, linked, mayBeObject, only, uriFrom, without } from "../shapes.ts";
import { toolFrom } from "../tools.ts";
import { entryNamed, VIEW_OPTIONS, viewResource } from "../views.ts";
import { MCP_USE, ORIGIN_CLUES, widgetUri } from "./shared.ts";

const VISIBILITY = ["_meta", "ui", "visibility"];

const handlerOf = ({ callback, option }: Definition): Value => firstGiven(callback, option("cb"));

function withSchema({ site, options, option }: Definition): Value {
  const inputSchema = firstGiven(option("inputSchema"), option("schema"), option("inputs"));
  return isNullish(inputSchema) ? options : extended(options, { inputSchema }, site);
}

/** The definition without the author's link and `ui.visibility`. 2.x takes the visibility from an option instead. */
function withOwnMeta(given: Definition): Value {
  const { site, option } = given;
  const word = option("visibility");
  // A copy of the author's object, so that no fix writes a visibility into it.
  const ui = record(isNullish(word) ? {} : { visibility: array([word], site) }, site);
  return extended(
    withSchema(given),
    { _meta: extended(without(option("_meta"), [FLAT_LINK_KEY]), { ui }, site) },
    site,
  );
}

/** 1.x: `server.tool({ name, widget })`. */
function widgetTool(given: Definition): Registration[] {
  const { ev, site, option } = given;
  // It writes "Displaying …" in place of a blank text.
  const fill = (item: Value): Value => changed(item, "text", () => computed(site));
  const filled = (content: Value): Value =>
    mapOptions(content, (list) => (list.kind === "array" ? { ...list, items: list.items.map(fill) } : list));
  const name = option("widget", "name");
  const cause = "mcp-use 1 overwrites the _meta.ui of a widget's tool";
  const misuses = lostVisibility(given, VISIBILITY, cause, "upgrade to mcp-use 2, and set visibility beside its name");
  return [
    toolFrom(given, {
      framework: { ...MCP_USE, visibilityOption: "none", misuses },
      handler: handlerOf(given),
      definition: linked(ev, withOwnMeta(given), widgetUri(name, site), optionsOf(name)[0]?.node ?? site),
      wrap: (returned) => changed(returned, "content", filled),
    }),
  ];
}

function misusesOf(given: Definition): Misuse[] {
  const { option } = given;
  const name = knownString(option("name")) ?? "this tool";
  const remedy = 'write visibility: "app" or "model" beside its name';
  const visibility = isNullish(option("visibility"))
    ? lostVisibility(given, VISIBILITY, "mcp-use discards the visibility in _meta", remedy)
    : [];
  if (isNullish(option("view"))) {
    const message = `mcp-use discards a link in _meta, so ${name} shows no view: put the view in views/<name>/view.tsx, and give the tool view: { name }.`;
    const links = [["ui", "resourceUri"], [FLAT_LINK_KEY]];
    return [
      ...visibility,
      ...links.flatMap((keys) => misuseAt(given, ["_meta", ...keys], { about: "link", message })).slice(0, 1),
    ];
  }
  if (!isNullish(option("outputSchema"))) return visibility;
  const message = `mcp-use throws at start-up, since ${name} has a view and no outputSchema: add one, or z.object({}) if the view takes no data.`;
  return [...visibility, ...misuseAt(given, ["view"], { about: "meta", message })];
}

/** 2.x: `server.tool({ name, view })`. */
function viewTool(given: Definition): Registration[] {
  const { ev, site, option } = given;
  const framework: Framework = {
    ...MCP_USE,
    visibilityOption: "word",
    allowsOneToolPerView: true,
    misuses: misusesOf(given),
  };
  const common = { framework, handler: handlerOf(given), definition: withOwnMeta(given) };
  if (isNullish(option("view"))) return [toolFrom(given, common)];

  const name = option("view", "name");
  const uri = uriFrom("ui://views/", name, ".html", site);
  return [
    toolFrom(given, { ...common, definition: linked(ev, common.definition, uri, site) }),
    viewResource({
      uri,
      site,
      framework: MCP_USE,
      meta: record({ ui: only(option("view"), VIEW_OPTIONS) }, site),
      entry: entryNamed(ev.realm.project, name, (known) => [`${known}/view.tsx`], site),
      addedSources: ownSources(ev, site, ORIGIN_CLUES, option("view", "domain")),
    }),
  ];
}

/** Whether a name is a key of the definition in `server.tool({ … })`. */
function isToolOption({ parent }: TS.Node): boolean {
  const taker = ts.isObjectLiteralElementLike(parent) ? callTaking(parent.parent) : undefined;
  return taker !== undefined && calleeName(taker.call) === "tool";
}

export function tool(given: Definition): Registration[] {
  const { ev, site, option } = given;
  if (mayBeObject(option("widget"))) return widgetTool(given);
  const version = dependencyVersion(ev.realm.project, scriptOf(site).path, "mcp-use");
  // A range such as `latest` or `workspace:*` does not tell the generation, but a tool with a `view` does.
  const isSecond =
    version && version[0] !== Infinity ? isAtLeast(version, [2, 0]) : scriptOf(site).named("view").some(isToolOption);
  if (isSecond || mayBeObject(option("view")) || !isNullish(option("visibility"))) return viewTool(given);
  return [toolFrom(given, { framework: MCP_USE, handler: handlerOf(given), definition: withSchema(given) })];
}
