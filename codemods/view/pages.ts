import {
  isComponent,
  isHtml,
  isScript,
  isTyped,
  placeKey,
  SourceFile,
  uniqueBy,
  type Model,
  type Project,
  type View,
} from "@bridgelint/core/model";
import {
  attributeOf,
  buildGraph,
  fileEntry,
  hasBundler,
  isBuilt,
  mentionsBridge,
  openViewCode,
  pagesIn,
  viewEntryOf,
  type Document,
  type Script,
  type Source,
  type ViewCode,
  type ViewEntry,
} from "@bridgelint/core/syntax";
import { isBridged } from "../legacy.ts";
import { listensForGlobals } from "./events.ts";
import { globalReadsIn, isPresenceTest } from "./globals.ts";
import { isHarness, isOnlyMock } from "./mocks.ts";

/** An HTML document, in a file or in a string. */
export interface Page {
  code: ViewCode;
  document: Document;
  /** The code that reaches the browser as it is written. */
  scripts: Script[];
  /** The files of the code that a bundler makes for it. */
  modules: string[];
  /** The view of the resource that serves it. */
  view?: View;
}

/** Not build output. A script is judged by its own text, since a page with an inlined image looks minified. */
const isSource = (project: Project, source: Source): boolean =>
  project.listed.has(source.place(0, 0).file.path) && !isBuilt(new SourceFile(source.path, source.text));

function pagesOf(project: Project, entry: ViewEntry, view?: View): Page[] {
  const others = entry.files.filter((path) => !isHtml(path));
  const starts: { pages: Source[]; files: string[] }[] = [
    ...entry.pages.map((page) => ({ pages: [page], files: others })),
    ...entry.files.filter(isHtml).map((path) => ({ pages: [], files: [path, ...others] })),
  ];
  return starts.flatMap((start): Page[] => {
    const graph = buildGraph(project, start);
    const [document] = graph.documents;
    if (!document || !project.listed.has(document.source.place(0, 0).file.path)) return [];
    const inline = new Set([...document.scripts.values(), ...document.snippets]);
    const isClassic = (script: Script): boolean => graph.peers.has(script) && !isComponent(script.path);
    const needsBuild = [...graph.paths].some((path) => isTyped(path) || isComponent(path) || path.endsWith("x"));
    const isBuilt =
      needsBuild ||
      entry.isBundled ||
      (graph.packages.size > 0 && !hasImportMap(document)) ||
      (!view && hasBundler(project, document.source.path));
    const isRaw = (script: Script): boolean =>
      inline.has(script) || !isBuilt || (isClassic(script) && !isTyped(script.path));
    const scripts = graph.scripts.filter((script) => isRaw(script) && isSource(project, script.source));
    const modules = graph.scripts.filter((script) => !isRaw(script)).map(({ path }) => path);
    return [{ code: openViewCode(project, { ...entry, ...start }, graph), document, scripts, modules, view }];
  });
}

const hasImportMap = ({ elements }: Document): boolean =>
  elements.some((one) => attributeOf(one, "type") === "importmap");

/** Whether a page's own scripts need the bridge while the page loads. */
export function usesHost({ code, scripts, document, modules }: Page): boolean {
  const hasBundle = modules.length > 0;
  const writesHandler = ({ markup }: Script): boolean =>
    markup.some(({ text }) => /\son\w+=[^>]*window\??\.openai\b/.test(text));
  return scripts.some((script) => {
    // Handlers run later, when the bundle has connected.
    if (hasBundle && document.snippets.includes(script)) return false;
    if (listensForGlobals({ code, script })) return true;
    const reads = globalReadsIn({ code, script });
    return hasBundle ? !reads.every(isPresenceTest) : reads.length > 0 || writesHandler(script);
  });
}

/** A page that replaces the global, or that has a mock and no other use for it. */
function isPreview({ code, scripts }: Page): boolean {
  const users = scripts.filter((script) => script.named("openai").length > 0 || listensForGlobals({ code, script }));
  const isMock = (script: Script): boolean => isOnlyMock({ code, script }) && !listensForGlobals({ code, script });
  return users.some((script) => isHarness({ code, script })) || (users.length > 0 && users.every(isMock));
}

/** The entries of the pages that no resource is seen to serve: HTML files, and markup in a script's strings. */
function unservedEntries(
  project: Project,
  model: Model,
  served: readonly Page[],
  kept: ReadonlySet<string>,
): ViewEntry[] {
  const inViews = new Set(model.views.flatMap(({ files }) => files));
  const isServed = (path: string): boolean =>
    served.some(({ view }) => view?.files.includes(path)) &&
    served.some(({ document }) => document.source.path === path);
  return [...project.listed].flatMap((path): ViewEntry[] => {
    const file = project.peek(path);
    if (!file || isBuilt(file) || kept.has(path)) return [];
    if (isHtml(path)) {
      const isPage = !isServed(path) && (mentionsBridge(file) || inViews.has(path));
      return isPage ? [fileEntry(path, false)] : [];
    }
    const mayHoldPage =
      isScript(path) && !path.endsWith("x") && /<script[\s>]/i.test(file.text) && mentionsBridge(file);
    return mayHoldPage ? [{ ...pagesIn(project, path), files: [] }] : [];
  });
}

/** The pages of the views that have no standard bridge yet, whether or not a resource is seen to serve them. */
export function findPages(project: Project, model: Model, kept: ReadonlySet<string>): Page[] {
  const served = model.views
    .filter((view) => !isBridged(view))
    .flatMap((view) =>
      uniqueBy(view.resources, ({ uri }) => uri).flatMap((resource) =>
        pagesOf(project, viewEntryOf(project, resource), view),
      ),
    );
  const keyOf = ({ source }: Script): string => placeKey(source.place(0, 0));
  const covered = new Set(served.flatMap(({ scripts }) => scripts.map(keyOf)));
  const isCovered = (script: Script): boolean => script.named("openai").length > 0 && covered.has(keyOf(script));
  const unserved = unservedEntries(project, model, served, kept)
    .flatMap((entry) => pagesOf(project, entry))
    .filter((page) => !page.scripts.some(isCovered) && !isPreview(page))
    .filter(({ code }) => code.named("ui/initialize").length === 0);
  return [...served, ...unserved];
}
