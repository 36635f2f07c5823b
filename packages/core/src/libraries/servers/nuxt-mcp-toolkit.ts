import { fileEntry } from "../../facts/view-entry.ts";
import { isComponent } from "../../files/paths.ts";
import type { Framework } from "../../model/framework.ts";
import type { TS } from "../../syntax/compiler.ts";
import { scriptOf } from "../../syntax/script.ts";
import { text } from "../../values/strings.ts";
import {
  array,
  computed,
  isNullish,
  isTruthy,
  mapOptions,
  record,
  type Single,
  type Value,
} from "../../values/value.ts";
import type { Registration } from "../registration.ts";
import { byFunctions, type Definition } from "./definitions.ts";
import { misuseAt } from "./misuse.ts";
import { contextArguments, withoutExtension, type ServerLibrary } from "./recogniser.ts";
import { readResult, stringifiedResult, structuredResult, textItem } from "./results.ts";
import { extended, firstGiven, linked, merged, only, uriFrom, without } from "./shapes.ts";
import { toolFrom } from "./tools.ts";
import { fileContents, VIEW_OPTIONS, viewResource } from "./views.ts";

const PACKAGE = "@nuxtjs/mcp-toolkit";
const plain: Framework = { name: PACKAGE, ownsBridge: false, writesMeta: false };
const withView: Framework = { name: PACKAGE, ownsBridge: true, writesMeta: true, suppliesDomain: true };

/** The name of the file, in kebab case. */
function fileName(site: TS.Node): Value {
  const words = withoutExtension(scriptOf(site).path).replace(/([a-z0-9])([A-Z])/g, "$1-$2");
  return text(words.replace(/[_\s]+/g, "-").toLowerCase(), site);
}

/** A plain value becomes text, and so does the `structuredContent` of a result with no content. */
function normalized({ ev }: Definition, returned: Single): Value {
  const { node } = returned;
  if (returned.kind === "unknown" || isNullish(returned)) return returned;
  const has = (key: string): boolean => returned.kind === "object" && (returned.open || returned.slots.has(key));
  if (!["content", "structuredContent", "isError"].some(has)) return stringifiedResult(returned);
  const content = ev.member(returned, "content", node);
  const isEmpty = isNullish(content) || (content.kind === "array" && !content.open && content.items.length === 0);
  if (!isEmpty || !["structuredContent", "isError"].some(has)) return returned;
  return extended(returned, { content: array([textItem(computed(node), node)], node) }, node);
}

function tool(given: Definition): Registration[] {
  const { site, options, option } = given;
  return [
    toolFrom(given, {
      framework: plain,
      name: firstGiven(option("name"), fileName(site)),
      handler: option("handler"),
      definition: extended(options, { title: firstGiven(option("title"), computed(site)) }, site),
      wrap: (returned) => normalized(given, returned),
    }),
  ];
}

function resource({ ev, site, option }: Definition): Registration[] {
  const uri = mapOptions(option("uri"), (one) =>
    one.kind === "unknown" && one.path?.endsWith("#ResourceTemplate()") ? (one.args?.[0]?.() ?? one) : one,
  );
  if (isNullish(uri)) return [];
  const url: Value = { ...record({ href: uri }, site), builtin: "URL", open: true };
  const mimeType = firstGiven(option("metadata", "mimeType"), text("text/html", site));
  const read = (): Value =>
    isNullish(option("handler"))
      ? readResult([record({ uri, mimeType, text: fileContents(option("file"), site) }, site)], site)
      : ev.invoke(option("handler"), [() => url, ...contextArguments(site)], site);
  const listing = firstGiven(option("metadata"), record({}, site));
  return [{ kind: "resource", uri, site, listing, read }];
}

/** `defineMcpApp` in a component makes a tool of its argument, and a view of the rest. */
function app(given: Definition): Registration[] {
  const { ev, site, options, option } = given;
  const { path } = scriptOf(site);
  if (!isComponent(path)) return [];
  const uri = uriFrom("ui://mcp-app/", fileName(site), "", site);
  const ownUi = option("_meta", "ui");
  // Unless `csp` is false, its two lists take the place of the one in `_meta`.
  const isOwnCsp = option("csp").kind === "literal" && !isNullish(option("csp")) && !isTruthy(option("csp"));
  const lists = only(options, ["csp"]);
  const ui = isOwnCsp
    ? only(ownUi, VIEW_OPTIONS)
    : merged(ev, lists, without(only(ownUi, VIEW_OPTIONS), ["csp"]), site);
  const dropped = isOwnCsp
    ? []
    : [
        ["csp", "frameDomains"],
        ["csp", "baseUriDomains"],
        ["_meta", "ui", "csp"],
      ];
  const misuses = dropped.flatMap((keys) =>
    misuseAt(given, keys, {
      about: "meta",
      message: `${PACKAGE} passes on only csp.connectDomains and csp.resourceDomains, so hosts never see ${keys.join(".")}: use those, or set csp: false and declare every list in _meta.ui.csp.`,
    }),
  );
  const _meta = extended(option("_meta"), { ui: without(ownUi, VIEW_OPTIONS) }, site);
  // The view gets the tool's arguments as its data, unless the handler returns some.
  const withData = (result: Single): Value =>
    result.kind === "object" && !result.slots.has("structuredContent")
      ? extended(result, { structuredContent: computed(site) }, site)
      : result;
  const registered = toolFrom(given, {
    framework: withView,
    name: firstGiven(option("name"), fileName(site)),
    handler: firstGiven(option("handler"), computed(site)),
    definition: linked(ev, extended(options, { _meta }, site), uri, site),
    wrap: (returned) =>
      isNullish(option("handler"))
        ? structuredResult(computed(site), site)
        : mapOptions(normalized(given, returned), withData),
  });
  const meta = record({ ui }, site);
  return [
    registered,
    viewResource({ uri, site, framework: { ...withView, misuses }, meta, entry: fileEntry(path, true) }),
  ];
}

export const nuxtMcpToolkit: ServerLibrary = {
  name: PACKAGE,
  serverMacros: ["defineMcpApp"],
  registers: [
    byFunctions(
      PACKAGE,
      {
        defineMcpApp: { what: "tool", read: app },
        defineMcpTool: { what: "tool", read: tool },
        defineMcpResource: { what: "resource", key: "uri", read: resource },
      },
      { areGlobal: true },
    ),
  ],
};
