import { posix } from "node:path";
import { fileEntry } from "../../../facts/view-entry.ts";
import { dependencyVersion, isAtLeast } from "../../../files/packages.ts";
import { LEGACY_MIME_TYPE } from "../../../model/ui-keys.ts";
import type { TS } from "../../../syntax/compiler.ts";
import { scriptOf, type Script } from "../../../syntax/script.ts";
import type { Evaluation } from "../../../values/evaluation.ts";
import { knownString, text } from "../../../values/strings.ts";
import { computed, isNullish, isTruthy, NEVER, record, type Value } from "../../../values/value.ts";
import type { Registration, ResourceRegistration } from "../../registration.ts";
import type { Definition } from "../definitions.ts";
import { ownSources } from "../own-origin.ts";
import { exportsOf, siteOfExport, withoutExtension, type FrameworkRecogniser } from "../recogniser.ts";
import { changed, extended, linked, only, without } from "../shapes.ts";
import { VIEW_OPTIONS, viewResource } from "../views.ts";
import { MCP_USE, ORIGIN_CLUES, widgetUri } from "./shared.ts";

/** mcp-use accepts these beside the standard lists. */
const EXTRA_CSP_KEYS = ["redirectDomains", "scriptDirectives", "styleDirectives"];
/** It allows these where a widget has only ChatGPT's metadata. */
const OPENAI_ASSETS = ["https://*.oaistatic.com", "https://*.oaiusercontent.com", "https://*.openai.com"];

const IN_RESOURCES = /\/resources\/[^/]+(\/widget)?\.tsx$/;

interface Widget {
  name: Value;
  /** `widgetMetadata`, or the argument of `uiResource`. */
  options: Value;
  site: TS.Node;
  source: Pick<ResourceRegistration, "entry"> | { html: () => Value };
}

function registrationsOf(ev: Evaluation, widget: Widget): Registration[] {
  const { name, options, site, source } = widget;
  const read = (key: string): Value => ev.member(options, key, site);
  const [standard, legacy] = [read("metadata"), read("appsSdkMetadata")];
  const isLegacy = isNullish(standard) && !isNullish(legacy);
  const isBuilt = "entry" in source;
  const framework = {
    ...MCP_USE,
    ownsBridge: isBuilt,
    setsBase: isBuilt,
    suppliesDomain: isLegacy,
    lacksPermissions: isLegacy,
    hasOneDomain: !isLegacy,
  };
  const uri = widgetUri(name, site);
  const ui = changed(only(standard, VIEW_OPTIONS), "csp", (csp) => without(csp, EXTRA_CSP_KEYS));
  const own = ownSources(ev, site, ORIGIN_CLUES, ev.member(standard, "domain", site));
  const resource = viewResource({
    uri,
    site,
    framework,
    meta: isLegacy ? legacy : extended(legacy, { ui }, site),
    mimeType: isLegacy ? LEGACY_MIME_TYPE : undefined,
    addedSources: isLegacy ? { ...own, resourceDomains: [...own.resourceDomains, ...OPENAI_ASSETS] } : own,
    ...source,
  });
  return [resource, ...exposedTool(ev, widget, uri)];
}

/** The tool that the framework makes of a widget, and whose handler it writes. */
function exposedTool(ev: Evaluation, { name, options, site }: Widget, uri?: Value): Registration[] {
  // Every widget was a tool by default in 1.17, and none is from 1.20.
  const version = dependencyVersion(ev.realm.project, scriptOf(site).path, "mcp-use");
  const isExposedByDefault = version !== undefined && !isAtLeast(version, [1, 20]);
  const exposed = ev.member(options, "exposeAsTool", site);
  if (!(isNullish(exposed) ? isExposedByDefault : isTruthy(exposed))) return [];
  const described = record({ annotations: computed(site), inputSchema: ev.member(options, "props", site) }, site);
  const definition = uri ? linked(ev, described, uri, site) : described;
  return [{ kind: "tool", name, site, definition, result: () => NEVER, addsText: "never", framework: MCP_USE }];
}

function widgetIn(ev: Evaluation, script: Script): Widget[] {
  const { path } = script;
  const exports = exportsOf(ev, script);
  const site = exports && siteOfExport(exports, "widgetMetadata", "default");
  // The folder can be configured, so elsewhere a widget is known by its export.
  if (!site || !(IN_RESOURCES.test(path) || exports.slots.has("widgetMetadata"))) return [];
  const isInFolder = path.endsWith("/widget.tsx") && !path.endsWith("/resources/widget.tsx");
  const name = text(isInFolder ? posix.basename(posix.dirname(path)) : withoutExtension(path), site);
  return [
    { name, options: ev.member(exports, "widgetMetadata", site), site, source: { entry: fileEntry(path, true) } },
  ];
}

/** `server.uiResource`. The types that are for MCP-UI's own clients give no view, but may still be tools. */
export function uiResource({ ev, site, options, option }: Definition): Registration[] {
  const widget = { name: option("name"), options, site, source: { html: () => option("htmlTemplate") } };
  const isView = ["mcpApps", "appsSdk", undefined].includes(knownString(option("type")));
  return isView ? registrationsOf(ev, widget) : exposedTool(ev, widget);
}

/** The views of mcp-use 1.x: the components in `resources/`. */
export const widgetFiles: FrameworkRecogniser = {
  packageName: "mcp-use",
  claims: ({ path }) => IN_RESOURCES.test(path) || path.endsWith("/widget.tsx"),
  recognise: (ev, script) => widgetIn(ev, script).flatMap((widget) => registrationsOf(ev, widget)),
};
