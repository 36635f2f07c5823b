import { posix } from "node:path";
import { reachable } from "../../collections.ts";
import { emptyEntry, type ViewEntry } from "../../facts/view-entry.ts";
import { isBuilt } from "../../files/built.ts";
import { mentionsBridge } from "../../files/markers.ts";
import { manifestIn, packageFolderOf } from "../../files/packages.ts";
import { isPython } from "../../files/python.ts";
import { isHtml, isInOtherLanguage, isScript } from "../../files/paths.ts";
import type { Project } from "../../files/project.ts";
import { importsOf } from "../../files/resolve.ts";
import { SourceFile } from "../../files/source-file.ts";
import { serverEvaluator } from "../../libraries/libraries.ts";
import { ts, type TS } from "../../syntax/compiler.ts";
import { holdsOutsideComments, scriptsIn } from "../../syntax/file-scripts.ts";
import { accessNamedBy, callOf, hasModifier, wholeString } from "../../syntax/nodes.ts";
import { bridgeFiles, importersInCode, isServerCode } from "./file-roles.ts";
import { locateView } from "./locate.ts";

/** The functions by which UI libraries and custom elements put a component on the page. */
const MOUNTING = ["createRoot", "hydrateRoot", "render", "mount", "createApp", "bootstrapApplication", "define"];
const SCRIPT_TAG = /<script[\s>]/i;

/** Whether a file is a page, or a script that mounts a user interface. */
export const startsView = (project: Project, path: string): boolean =>
  isHtml(path) ||
  scriptsIn(project.file(path)).some((script) =>
    MOUNTING.flatMap((name) => script.named(name)).some((name) => callOf(accessNamedBy(name) ?? name)),
  );

/** A module that only declares things for others to import, such as a hook. A framework may mount a default component. */
export function onlyExports(project: Project, path: string): boolean {
  const [script] = isScript(path) ? scriptsIn(project.file(path)) : [];
  if (!script) return false;
  const { statements } = script.ast;
  const isDefault = (one: TS.Node): boolean =>
    ts.isExportAssignment(one) || hasModifier(one, ts.SyntaxKind.DefaultKeyword);
  const isExport = (one: TS.Node): boolean =>
    isDefault(one) || ts.isExportDeclaration(one) || hasModifier(one, ts.SyntaxKind.ExportKeyword);
  const isDeclaration = (one: TS.Statement): boolean =>
    ts.isDeclarationStatement(one) ||
    ts.isImportDeclaration(one) ||
    ts.isVariableStatement(one) ||
    (ts.isExpressionStatement(one) && ts.isStringLiteral(one.expression));
  return (
    statements.some(isExport) && statements.every(isDeclaration) && !(/x$/.test(path) && statements.some(isDefault))
  );
}

/** The entry files that lead to bridge code, and that no resource was seen to serve. */
export function unservedEntries(project: Project, served: ReadonlySet<string>): string[] {
  const isBrowserCode = (path: string): boolean =>
    !served.has(path) && !isServerCode(project, path) && !holdsPage(project, path);
  const importers = (path: string): string[] => importersInCode(project, path).filter(isBrowserCode);
  const files = bridgeFiles(project).filter(isBrowserCode);
  // A view may have no bridge code but the hooks that it shares with a served one.
  const shared = bridgeFiles(project).filter(
    (path) => served.has(path) && importers(path).length > 0 && onlyExports(project, path),
  );
  const borrowers = [...reachable(shared.flatMap(importers), importers)];
  const isTop = (path: string): boolean => isHtml(path) || importers(path).length === 0;
  const entries = [
    ...[...reachable(files, importers)].filter(isTop),
    ...borrowers.filter((path) => isTop(path) && startsView(project, path)),
  ];
  // A committed bundle repeats its source.
  const sources = entries.filter((path) => !isBuilt(project.peek(path)) || project.namedBuilds.has(path));
  return [...new Set([...namedPages(project, served), ...(sources.length > 0 || served.size > 0 ? sources : entries)])];
}

/** A page that is named on the command line is a view, whatever it holds. */
export const namedPages = (project: Project, served: ReadonlySet<string>): string[] =>
  project.named.filter((path) => isHtml(path) && !served.has(path));

/** Whether no bundler touches a page: it is in no JavaScript package, and its server names it but not its scripts. */
export function isServedAsWritten(project: Project, path: string): boolean {
  if (!isHtml(path) || manifestIn(project, packageFolderOf(project, path))) return false;
  const servers = [...project.listed].filter((one) => isPython(one) || isInOtherLanguage(one));
  const isNamed = (file: string): boolean =>
    servers.some((one) => project.peek(one)?.text.includes(posix.basename(file)));
  return isNamed(path) && !importsOf(project, path).some(isNamed);
}

function holdsPage(project: Project, path: string): boolean {
  const file = project.peek(path);
  if (
    !file ||
    !isScript(path) ||
    /x$/.test(path) ||
    !holdsOutsideComments(project, path, ({ text }) => SCRIPT_TAG.test(text))
  )
    return false;
  // A view's bundle has such text too, in the libraries that it holds.
  return !isBuilt(file) || isServerCode(project, path);
}

/** The scripts with a bridge inside a string of HTML that no resource was seen to serve. */
export const unservedPageFiles = (project: Project, served: ReadonlySet<string>): string[] =>
  bridgeFiles(project).filter((path) => !served.has(path) && holdsPage(project, path));

export function pagesIn(project: Project, path: string): ViewEntry {
  const ev = serverEvaluator(project);
  const pieces = ev.realm
    .scriptsOf(path)
    .flatMap((script) => script.markup.filter(({ text }) => SCRIPT_TAG.test(text)));
  const outermost = [...new Set(pieces.map(wholeString))].filter(
    (node) => !ts.findAncestor(node.parent, ts.isTemplateSpan),
  );
  const pages = outermost.flatMap((node) => ev.ask(() => locateView(project, ev.evaluate(node), path)).pages);
  // The script may also be browser code that writes a script element.
  const withBridge = pages.filter(({ text }) => mentionsBridge(new SourceFile(path, text)));
  return withBridge.length > 0 || isServerCode(project, path)
    ? { ...emptyEntry(), pages: withBridge }
    : { ...emptyEntry(), files: [path] };
}
