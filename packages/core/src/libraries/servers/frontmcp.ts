import { posix } from "node:path";
import { emptyEntry, fileEntry } from "../../facts/view-entry.ts";
import { packageFolderOf } from "../../files/packages.ts";
import { ancestors } from "../../files/paths.ts";
import type { Framework } from "../../model/framework.ts";
import { ts, type TS } from "../../syntax/compiler.ts";
import { callOf, descendants } from "../../syntax/nodes.ts";
import { placeOf, scriptOf } from "../../syntax/script.ts";
import { runtimeArgument } from "../../values/invocations.ts";
import { concat, knownString, text } from "../../values/strings.ts";
import {
  computed,
  isExternal,
  isNullish,
  mapOptions,
  record,
  type Lazy,
  type Single,
  type Value,
} from "../../values/value.ts";
import type { Registration, ResourceRegistration } from "../registration.ts";
import { byDecorators, byFunctions, type Definition } from "./definitions.ts";
import { misuseAt } from "./misuse.ts";
import type { ServerLibrary } from "./recogniser.ts";
import { structuredResult } from "./results.ts";
import { copied, extended, firstGiven, linked, mayBeObject, only, uriFrom } from "./shapes.ts";
import { toolFrom } from "./tools.ts";
import { viewResource } from "./views.ts";

const PACKAGE = "@frontmcp/sdk";
const framework: Framework = { name: "FrontMCP", ownsBridge: true, writesMeta: true, suppliesDomain: true };

/** The only URIs that its server reads a view from. */
const READABLE_URI = /^ui:\/\/widget\/[^.]+\.\w+$/;

const isJsx = (node: TS.Node): node is TS.Node => ts.isJsxOpeningLikeElement(node) || ts.isJsxFragment(node);

/** A template is markup, a function that returns some, a React component, or `{ file }`. */
function sourceOf({ ev, site, option }: Definition): Pick<ResourceRegistration, "entry"> | { html: Lazy } {
  const template = option("ui", "template");
  if (template.kind === "object") {
    const { project } = ev.realm;
    const file = knownString(option("ui", "template", "file"));
    // It is relative to the folder in which the server is started, which may be the root of a workspace.
    const folders = [...ancestors(packageFolderOf(project, scriptOf(site).path))];
    const path = file && folders.map((folder) => posix.resolve(folder, file)).find((one) => project.isFile(one));
    if (path) return { entry: fileEntry(path, true) };
    const gap = { reason: "The file of the template was not found.", place: placeOf(template.node) };
    return { entry: { ...emptyEntry(), gaps: [gap] } };
  }
  if (template.kind === "function" && descendants(template.node, isJsx, true).length > 0)
    return { entry: fileEntry(scriptOf(template.node).path, true) };
  const context = runtimeArgument("tool's result", site);
  const rendered = (): Value =>
    mapOptions(template, (one) => (one.kind === "function" ? ev.invoke(one, [context], site) : one));
  // Markdown, a chart's options, a diagram or a PDF is shown in a page of the framework's own.
  const inPage = (body: Single): Value => {
    if (body.kind === "object") return text("<main>", site);
    const isContent = body.kind === "string" || isExternal(body, /^(\?|JSON\.stringify|btoa|Buffer\.from)/);
    return isContent ? concat([text("<main>", site), body], site) : body;
  };
  return { html: () => mapOptions(rendered(), inPage) };
}

function tool(given: Definition, handler: Value): Registration[] {
  const { ev, site, options, option } = given;
  const name = firstGiven(option("id"), option("name"));
  const described = copied(options, ["description", "annotations", "inputSchema"], site);
  const definition = extended(described, { title: option("name") }, site);
  // What it makes of a value depends on the schema and the client, and always has text.
  const common = { framework, name, handler, wrap: () => structuredResult(computed(site), site) };
  if (!mayBeObject(option("ui"))) return [toolFrom(given, { ...common, definition })];

  const ownUri = option("ui", "resourceUri");
  const uri = isNullish(ownUri) ? uriFrom("ui://widget/", name, ".html", site) : ownUri;
  const misuses = READABLE_URI.test(knownString(ownUri) ?? "ui://widget/name.html")
    ? []
    : misuseAt(given, ["ui", "resourceUri"], {
        about: "link",
        message: `FrontMCP reads a view only from ui://widget/<tool>.html, so this one may not load: leave resourceUri out.`,
        isHarmless: true,
      });
  const meta = record({ ui: only(option("ui"), ["csp", "permissions"]) }, site);
  return [
    toolFrom(given, { ...common, framework: { ...framework, misuses }, definition: linked(ev, definition, uri, site) }),
    viewResource({ uri, site, framework, meta, ...sourceOf(given) }),
  ];
}

/** `@Tool({ … }) class Notes { execute() {} }`. */
function toolClass(given: Definition): Registration[] {
  const { ev, site, callback } = given;
  return tool(given, ev.member(ev.construct(callback, [], site), "execute", site));
}

/** `tool({ … })(handler)`. */
function toolFunction(given: Definition): Registration[] {
  const { ev, site } = given;
  const handler = callOf(site)?.arguments?.[0];
  return tool(given, handler ? ev.evaluate(handler) : computed(site));
}

export const frontmcp: ServerLibrary = {
  name: "FrontMCP",
  registers: [
    byDecorators(PACKAGE, { Tool: { what: "tool", read: toolClass }, FrontMcpTool: { what: "tool", read: toolClass } }),
    byFunctions(PACKAGE, {
      tool: { what: "tool", read: toolFunction },
      frontMcpTool: { what: "tool", read: toolFunction },
    }),
  ],
};
