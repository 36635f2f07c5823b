import {
  at,
  insertBefore,
  LEGACY_LINK_KEY,
  propertiesAt,
  textsOf,
  uniqueBy,
  type Model,
  type Place,
  type Project,
  type SourceFile,
} from "@bridgelint/core/model";
import { filesInOtherLanguages, isPython, packageFolderOf, placeOf } from "@bridgelint/core/syntax";
import { MARKER, todoAt } from "../markers.ts";
import type { Plan } from "../plan.ts";
import { scriptsWith } from "./sources.ts";

const LEGACY_SERVER = /openai\/outputTemplate|text\/html\+skybridge/;
const HASH_COMMENTS = /\.(py|rb)$/;

function markServer(plan: Plan, file: SourceFile): void {
  const message =
    "This server could not be migrated. Add _meta.ui.resourceUri, ui.visibility and ui.csp, and serve views as text/html;profile=mcp-app.";
  const placeAt = (offset: number): Place => ({ file, start: offset, end: offset });
  plan.note({ kind: "todo", place: placeAt(LEGACY_SERVER.exec(file.text)!.index), message });
  // Before an import is the one point that is outside strings and headers in all of these languages.
  const offset = /^(import|from \S+ import|use|using|require|package)\b/m.exec(file.text)?.index;
  if (offset === undefined || file.text.includes(MARKER)) return;
  plan.edit(insertBefore(placeAt(offset), `${HASH_COMMENTS.test(file.path) ? "#" : "//"} ${MARKER}: ${message}\n`));
}

/** Marks the servers that speak only ChatGPT's dialect, and are in a language or a form that the engine does not read. */
export function markUnreadServers(plan: Plan, project: Project, model: Model): void {
  const metas = [...model.toolMetas, ...model.tools.map(({ result }) => at(result, "_meta"))];
  const links = metas.flatMap((meta) => propertiesAt(meta, LEGACY_LINK_KEY));
  const read = new Set([...links, ...model.resources].map(({ place }) => place.file));
  const pythonFiles = [...project.listed].filter(isPython).flatMap((path) => project.peek(path) ?? []);
  // In Python, the type is migrated wherever it is written, so only a link can be left behind.
  const files = [
    ...filesInOtherLanguages(project),
    ...pythonFiles.filter(({ text }) => text.includes(LEGACY_LINK_KEY)),
  ];
  for (const file of files)
    if (!read.has(file) && LEGACY_SERVER.test(file.text) && !/profile=mcp-app["']/.test(file.text))
      markServer(plan, file);
}

/** The tools whose framework writes their metadata, and writes only ChatGPT's. */
const toolsOfLegacyFrameworks = ({ tools }: Model): Model["tools"] =>
  tools.filter(
    ({ framework, link, resource }) =>
      framework?.writesMeta && !resource?.framework?.ownsBridge && link?.property.key === LEGACY_LINK_KEY,
  );

export function markFrameworks(plan: Plan, project: Project, model: Model): void {
  const firstInEachPackage = uniqueBy(toolsOfLegacyFrameworks(model), ({ server }) => packageFolderOf(project, server));
  for (const { framework, place } of firstInEachPackage) {
    const problem = `This version of ${framework!.name} writes the metadata of every tool, for ChatGPT only.`;
    todoAt(plan, place, `${problem} Upgrade it to one that supports MCP Apps.`);
  }
}

/** A standard host picks the view before the call, so a link that only the result has leads nowhere. */
export function markResultLinks(plan: Plan, { tools, toolMetas }: Model): void {
  const declared = new Set(
    toolMetas.flatMap((meta) => [...textsOf(at(meta, LEGACY_LINK_KEY)), ...textsOf(at(meta, "ui", "resourceUri"))]),
  );
  const inResults = tools.flatMap(({ link, result }) => (link ? [] : propertiesAt(result, "_meta", LEGACY_LINK_KEY)));
  for (const { place } of inResults.filter(({ value }) =>
    textsOf(value).some((uri) => uri.startsWith("ui://") && !declared.has(uri)),
  )) {
    todoAt(plan, place, "Hosts do not read a link in a result. Set _meta.ui.resourceUri where the tool is listed.");
  }
}

/** A server that tells users apart by this key would take all users of other hosts for one. */
export function markIdentity(plan: Plan, project: Project): void {
  for (const script of scriptsWith(project, "openai/subject")) {
    for (const node of script.named("openai/subject")) {
      todoAt(
        plan,
        placeOf(node),
        "Only ChatGPT sends openai/subject. Identify users by OAuth, and never fall back to one shared user.",
      );
    }
  }
}
