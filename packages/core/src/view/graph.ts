import { posix } from "node:path";
import { isBuilt } from "../files/built.ts";
import { isComponent, isHtml, isScript, isStylesheet, isTyped } from "../files/paths.ts";
import type { Project } from "../files/project.ts";
import { isLocal, isRemote, resolveAsset, resolveImport } from "../files/resolve.ts";
import { ts, type TS } from "../syntax/compiler.ts";
import { urlsInCss } from "../syntax/css.ts";
import { holdsCode, parseDocument, parseDocumentFile, type Document } from "../syntax/document.ts";
import { scriptsIn } from "../syntax/file-scripts.ts";
import { attributeOf } from "../syntax/html.ts";
import { isTypeOnly, specifierOf } from "../syntax/nodes.ts";
import { bindingOf, localReferences } from "../syntax/scope.ts";
import { placeOf, type Script } from "../syntax/script.ts";
import { fileSource, PLACEHOLDER, type Source } from "../syntax/source.ts";
import { HOLE } from "../values/strings.ts";
import { sourcesOfBuild } from "./location/build-scripts.ts";
import { isInDevelopmentBranch } from "../reach/reach.ts";
import { isMappedByPage, missingImport, modulesMatching } from "./location/imports.ts";
import type { Gap, ViewEntry } from "../facts/view-entry.ts";

/** Everything that a view's entry leads to. */
export interface Graph {
  paths: Set<string>;
  scripts: Script[];
  documents: Document[];
  stylesheets: Source[];
  /** Scripts that share their top-level names. */
  peers: Map<Script, Script[]>;
  /** The classic scripts of its pages, whose top-level names every module sees too. */
  globals: Script[];
  importers: Map<string, Script[]>;
  /** Modules that are started or loaded whole, so that any of their exports may run. */
  roots: Set<string>;
  /** The dependencies that it imports. */
  packages: Set<string>;
  gaps: Gap[];
  /** What was not read, and cannot be the page's own code: an undeclared package, a stylesheet, a worker. */
  skipped: Gap[];
}

/** An import whose names are used only as types is dropped by the compiler. */
function isElided(script: Script, node: TS.Node): boolean {
  if (isTypeOnly(node)) return true;
  const clause = ts.isImportDeclaration(node) && isTyped(script.path) ? node.importClause : undefined;
  if (!clause) return false;
  const names = clause.namedBindings;
  const declarations = [clause, ...(!names ? [] : ts.isNamedImports(names) ? names.elements : [names])];
  return declarations.flatMap((one) => bindingOf(one) ?? []).every((binding) => localReferences(binding).length === 0);
}

const isPlaceholder = (statement: TS.Statement): boolean =>
  ts.isExpressionStatement(statement) &&
  ts.isIdentifier(statement.expression) &&
  statement.expression.text.startsWith("__hole");

const OWN_ORIGIN = new RegExp(`^(?:(?:https?:)?//(?:localhost|127\\.0\\.0\\.1|${HOLE})[^/]*|${HOLE})/`);

export function buildGraph(project: Project, entry: Pick<ViewEntry, "pages" | "files"> & Partial<ViewEntry>): Graph {
  const graph: Graph = {
    paths: new Set(),
    scripts: [],
    documents: [],
    stylesheets: [],
    peers: new Map(),
    globals: [],
    importers: new Map(),
    roots: new Set(entry.files),
    packages: new Set(),
    gaps: [],
    skipped: [],
  };
  const pending: string[] = [];
  const addFile = (path: string): void => {
    if (graph.paths.size < graph.paths.add(path).size) pending.push(path);
  };

  const addScript = (script: Script): void => {
    graph.scripts.push(script);
    for (const path of modulesMatching(project, script)) {
      graph.roots.add(path);
      addFile(path);
    }
    for (const node of script.imports) {
      const specifier = specifierOf(node);
      if (
        !specifier ||
        !ts.isStringLiteralLike(specifier) ||
        isElided(script, node) ||
        isInDevelopmentBranch(project, node)
      )
        continue;
      const name = specifier.text.replace(PLACEHOLDER, HOLE);
      if (isRemote(name) || name.startsWith(HOLE)) continue;
      const path = resolveImport(project, name, script.path);
      if (path && !/\?(url|worker)/.test(name)) {
        graph.importers.set(path, [...(graph.importers.get(path) ?? []), script]);
        const names = ts.isImportDeclaration(node) ? node.importClause?.namedBindings : undefined;
        if (ts.isCallExpression(node) || (names && ts.isNamespaceImport(names))) graph.roots.add(path);
        addFile(path);
      } else if (path) {
        if (isScript(path))
          graph.skipped.push({
            reason: `The script ${name} runs apart from the page, and was not read.`,
            place: placeOf(specifier),
          });
      } else {
        if (!isLocal(name)) graph.packages.add(name);
        const gap = isMappedByPage(graph.documents, name) ? undefined : missingImport(project, name, specifier);
        if (gap) (gap.mayBeOwn ? graph.gaps : graph.skipped).push(gap.entry);
      }
    }
  };

  const addStylesheet = (source: Source): void => {
    graph.stylesheets.push(source);
    for (const url of urlsInCss(source)) {
      const { text, place } = url.source;
      const path = url.role === "import" && resolveAsset(project, text, source.path);
      if (path) addFile(path);
      else if (url.role === "import" && /^\..*\.css$/.test(text) && !text.includes("node_modules/"))
        graph.skipped.push({
          kind: "import",
          reason: `The import ${text} was not found.`,
          subject: text,
          place: place(0, text.length),
        });
    }
  };

  /** A page may load the view's own build from the app's server; the source then stands in for it. */
  const scriptBehind = (url: string, { source }: Document, at: Source): string | undefined => {
    const pattern = url.replace(PLACEHOLDER, HOLE).replace(/[?#].*/s, "");
    const isOwn = OWN_ORIGIN.test(pattern) || !/^([a-z][a-z0-9+.-]*:|\/\/)/i.test(pattern);
    const path =
      resolveAsset(project, url, source.path) ??
      (isOwn
        ? sourcesOfBuild(project, pattern.replace(OWN_ORIGIN, ""), source.path).find((one) => one !== source.path)
        : undefined);
    // The tags that a server adds for its build, whose source is among the entry's files.
    const isBuildOfEntry = entry.isBundled && entry.files.includes(source.path) && entry.pages.includes(source);
    if (!path && isOwn && !isBuildOfEntry)
      graph.gaps.push({
        reason: `No source was found for ${posix.basename(pattern).replaceAll(HOLE, "*")}.`,
        place: at.place(0, at.text.length),
      });
    return path;
  };

  const addDocument = (document: Document): void => {
    const holdsPastedCode = (path: string): boolean =>
      isScript(path) || (entry.isBundled === true && isHtml(path) && path !== document.source.path);
    graph.documents.push(document);
    graph.gaps.push(
      ...document.unparsed.map((place) => ({ reason: "This part of the template does not parse.", place })),
    );
    const shared = [...document.snippets];
    for (const element of document.elements) {
      const isReplaced = entry.replacesBundle && isBuilt(element.content);
      const inline = isReplaced ? undefined : document.scripts.get(element);
      const src = holdsCode(element) ? element.attributes.get("src") : undefined;
      const path = src && scriptBehind(src.value, document, src.source);
      if (path) {
        addFile(path);
        graph.roots.add(path);
      }
      if (inline) addScript(inline);
      else if (
        element.tag === "script" &&
        !src &&
        [...element.attributes.keys()].some((name) => name.match(PLACEHOLDER))
      )
        graph.gaps.push({
          reason: "The address of this script is computed at run time.",
          place: element.opening.place(0, 1),
        });
      const pasted = entry.files.some(holdsPastedCode) ? undefined : inline?.ast.statements.find(isPlaceholder);
      if (pasted) graph.gaps.push({ reason: "The code that is pasted in here was not found.", place: placeOf(pasted) });
      // A module's names are its own, but it sees those of classic scripts.
      if (attributeOf(element, "type") !== "module")
        shared.push(...(inline ? [inline] : path ? scriptsIn(project.file(path)) : []));
      if (element.tag === "style") addStylesheet(element.content);
      const href =
        element.tag === "link" && /stylesheet/i.test(attributeOf(element, "rel") ?? "")
          ? attributeOf(element, "href")
          : undefined;
      const stylesheet = href && resolveAsset(project, href, document.source.path);
      if (stylesheet) addFile(stylesheet);
    }
    document.snippets.forEach(addScript);
    const declaring = shared.filter((script) => !document.snippets.includes(script));
    if (!isComponent(document.source.path)) graph.globals.push(...declaring);
    for (const script of new Set([...document.scripts.values(), ...declaring]))
      graph.peers.set(
        script,
        shared.filter((peer) => peer !== script),
      );
    for (const snippet of document.snippets) graph.peers.set(snippet, declaring);
  };

  for (const page of entry.pages) addDocument(parseDocument(page));
  entry.files.forEach(addFile);
  for (const path of pending) {
    const file = project.file(path);
    if (!file) continue;
    if (isHtml(path) || isComponent(path)) addDocument(parseDocumentFile(file));
    else if (isStylesheet(path)) addStylesheet(fileSource(file));
    else scriptsIn(file).forEach(addScript);
  }
  return graph;
}
