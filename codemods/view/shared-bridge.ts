import {
  isHtml,
  isScript,
  isTyped,
  nodeAt,
  propertiesAt,
  startOf,
  type Project,
  type SourceFile,
} from "@bridgelint/core/model";
import { accessNamedBy, callOf, scriptsIn, ts, type TS } from "@bridgelint/core/syntax";
import {
  HOST,
  OPEN,
  OPTION,
  OPTIONAL_EXPORTS,
  SCRIPT_CONSTANT,
  WHEN,
  WITH_HOST,
  type HostNeeds,
} from "../host/needs.ts";
import { addImport, isCommonJs } from "../imports.ts";
import { commonFolder, freePath } from "../new-files.ts";
import { ORDER } from "../plan.ts";
import { scriptsWith } from "../server/sources.ts";
import { format, styleFor } from "../style.ts";
import { after, before } from "../text.ts";
import type { ViewMigration } from "./migration.ts";
import type { Page } from "./pages.ts";

/** Stands in a page's file where its server puts the bridge. */
export const SLOT = "<!-- mcp-host -->";

/** Methods with which a server sends files as they are, and so without the bridge. */
const SENDS_FILES = ["static", "serveStatic", "sendFile"];

export const sendsFiles = (project: Project): boolean =>
  scriptsWith(project, ...SENDS_FILES).some((script) =>
    SENDS_FILES.some((name) => script.named(name).some((node) => callOf(accessNamedBy(node) ?? node))),
  );

/** The expressions with which servers answer with an HTML file. None if one of them cannot be edited. */
export function textsServing({ document, view, modules }: Page, { names }: HostNeeds): TS.Node[] {
  const { file, quote } = document.source.place(0, 0);
  if (!view || quote || !isHtml(file.path) || modules.length > 0 || names.has(OPTION.mock)) return [];
  const nodes = view.resources
    .flatMap(({ contents }) => contents)
    .map((item) => propertiesAt(item, "text")[0]?.valuePlace)
    .map((place) => (place && isScript(place.file.path) ? nodeAt(place) : undefined));
  return nodes.every((node) => node !== undefined && ts.isExpression(node)) ? (nodes as TS.Node[]) : [];
}

/** Declares the bridge's names for a page that is opened by itself, and so not through its server. */
export function standAloneScript({ names }: HostNeeds): string {
  const values: Record<string, string> = {
    [WHEN]: "(stage, start, event) => (event ? addEventListener(event, start) : start())",
    [OPEN]: "(...args) => window.open(...args)",
  };
  const functions = OPTIONAL_EXPORTS.filter((name) => names.has(name)).map(
    (name) => `${name} = ${values[name] ?? "(value) => value"}`,
  );
  return `if (window.parent === window) var ${[HOST, ...functions].join(", ")};`;
}

export interface Sharing {
  bridge: string;
  /** The files whose template literals take the constant. */
  templates: readonly SourceFile[];
  /** The expressions whose HTML is to get the bridge as it is served. */
  texts: readonly { node: TS.Node; file: SourceFile }[];
}

/** Writes the module from which several pages of one server take the bridge, and its imports. */
export async function addSharedBridge(
  { plan, project, rename }: ViewMigration,
  { bridge, templates, texts }: Sharing,
): Promise<void> {
  const [constant, helper] = [rename(SCRIPT_CONSTANT), rename(WITH_HOST)];
  const files = [...new Set([...templates, ...texts.map(({ file }) => file)])];
  const paths = files.map(({ path }) => path);
  const scripts = files.flatMap(scriptsIn);
  const extension = paths.some(isTyped) ? "ts" : (/\.([cm]js)$/.exec(paths[0]!)?.[1] ?? "js");
  const path = freePath(project, plan, commonFolder(paths), "mcp-host-script", extension);
  const isRequired = scripts.every(isCommonJs);
  const keyword = isRequired ? "const" : "export const";
  const code = [
    `/** Goes in each view's page, ahead of its own scripts. */\n${keyword} ${constant} = \`<script>\n${bridge}\n</script>\`;`,
    texts.length > 0 &&
      `${keyword} ${helper} = (html${extension === "ts" ? ": string" : ""}) => html.replace("${SLOT}", () => ${constant});`,
    isRequired && `module.exports = { ${constant}${texts.length > 0 ? `, ${helper}` : ""} };`,
  ];
  const style = styleFor(project, path, startOf(files[0]!), scripts[0]);
  plan.create(path, await format(code.filter(Boolean).join("\n\n"), style), paths);
  for (const [index, file] of files.entries()) {
    const names = [
      ...(templates.includes(file) ? [constant] : []),
      ...(texts.some((one) => one.file === file) ? [helper] : []),
    ];
    plan.edit(addImport(project, scripts[index]!, names, path), ORDER.preamble);
  }
  for (const { node } of texts) {
    plan.edit(
      before(node, `${ts.isShorthandPropertyAssignment(node.parent) ? "text: " : ""}${helper}(`),
      ORDER.opening,
    );
    plan.edit(after(node, ")"), ORDER.closingExpression);
  }
}
