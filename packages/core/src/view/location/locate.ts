import { posix } from "node:path";
import { mayImportBuildOf } from "../../bundlers/plugins.ts";
import { isHtml, isScript, isStylesheet } from "../../files/paths.ts";
import type { Project } from "../../files/project.ts";
import type { TS } from "../../syntax/compiler.ts";
import { placeOf } from "../../syntax/script.ts";
import type { Source } from "../../syntax/source.ts";
import { READS_FILE } from "../../values/builtins/json.ts";
import { replace } from "../../values/builtins/string-methods.ts";
import { embed } from "../../values/embedding.ts";
import { HOLE, patternOf, spellings, text } from "../../values/strings.ts";
import { optionsOf, type Single, type Text, type Unknown, type Value } from "../../values/value.ts";
import { sourcesOfBuild } from "./build-scripts.ts";
import { emptyEntry, type Gap, type ViewEntry } from "../../facts/view-entry.ts";
import { nextPageFiles } from "./next.ts";
import { withPastedCode } from "./pasted-code.ts";
import { checkPageReads, isBuiltFile, leavesAssetsOutside, pathFrom, type PageRead } from "./served-path.ts";

const FETCHES = /(^|[.#])fetch\(\)$|^(node-fetch|axios)#(get)?\(\)$/;
/** Calls whose first argument is what they return, in another encoding. */
const ENCODES = /^(Buffer\.from|btoa|Request)\(\)$/;

/** Such as "Run the build first", which a server sends where its page is missing. */
const isPlainMessage = ({ text, holes = [] }: Source): boolean =>
  holes.length === 0 && !/<(script|link|style)|\b(src|href)\s*=/i.test(text);

type Change = (page: Text) => Value | undefined;

const applied = (changes: Change[], original: Text): Text =>
  changes.reduce((page, change) => [change(page)].find((result) => result?.kind === "string") ?? page, original);

/** The tags by which a page that Vite builds loads its code, unless a plugin inlines it. */
const VITE_ASSETS = '<script type="module" crossorigin src="/assets/index.js"></script>';

/** Traces the `text` of a resource back to the files and strings that it is made from. */
export function locateView(project: Project, html: Value, server: string): ViewEntry {
  const entry = emptyEntry();
  const seen = new Set<Value>();
  const misses: Gap[] = [];
  const guesses: Gap[] = [];
  const reads: PageRead[] = [];
  /** The page may also come from somewhere other than a file that is read. */
  let hasOtherWay = false;

  const addPage = (page: Text, path: string): void => {
    const parts = withPastedCode(page.parts, { seen, guesses, onUnknown: (value) => trace(value, [], true) });
    if (/<[a-z!]/i.test(patternOf(parts))) entry.pages.push(embed(parts, path));
  };

  const addFile = (path: string, changes: Change[], node: TS.Node): void => {
    const file = changes.length > 0 && isHtml(path) ? project.file(path) : undefined;
    if (!file) return void entry.files.push(path);
    const original: Text = { kind: "string", parts: [{ text: file.text, from: file, offset: 0 }], node };
    const changed = applied(changes, original);
    if (changed === original) entry.files.push(path);
    else addPage(changed, path);
  };

  /** A server may put its own origin before the paths in a page that Vite has built from `source`. */
  const addRewrittenAssets = (source: string, changes: Change[], node: TS.Node): void => {
    const page =
      changes.length > 0 && leavesAssetsOutside(project, source) && applied(changes, text(VITE_ASSETS, node));
    if (page && !patternOf(page.parts).includes('"/assets/')) addPage(page, source);
  };

  const addPath = (written: string, changes: Change[], node: TS.Node): boolean => {
    const path = pathFrom(project, written, server);
    if (!isHtml(path) && !isScript(path) && !isStylesheet(path) && !path.endsWith(`/${HOLE}`)) return false;
    const exists = project.isFile(path);
    const hasSource = !isStylesheet(path) && (!exists || isBuiltFile(project, path));
    const sources = hasSource ? sourcesOfBuild(project, path, server) : [];
    if (sources.length > 0) {
      entry.isBundled = true;
      for (const source of sources) addFile(source, changes, node);
      if (isHtml(path)) addRewrittenAssets(sources[0]!, changes, node);
      if (exists) entry.builds.push(path);
      if (exists && changes.length > 0) entry.changesBuild = true;
    } else if (exists) addFile(path, changes, node);
    // A missing stylesheet is no gap: the view's script imports its source.
    return sources.length > 0 || exists || isStylesheet(path);
  };

  const addUrl = (url: string, changes: Change[], node: TS.Node): boolean => {
    const route = url.replace(new RegExp(`^(?:[a-z]+://[^/]*|${HOLE})`, "i"), "");
    const page = route.includes(HOLE) ? [] : nextPageFiles(project, server, route);
    if (page.length === 0) return addPath(HOLE + route.replace(/\/$/, "/index.html"), changes, node);
    entry.files.push(...page);
    if (changes.length > 0) entry.changesBuild = true;
    return (entry.isBundled = entry.isServerRendered = true);
  };

  const trace = (value: Unknown, changes: Change[], isPiece: boolean): void => {
    if (seen.has(value)) return;
    seen.add(value);
    const { path = "", args = [], of, node } = value;
    const [first, second] = args;
    const miss = (reason: string): void => void misses.push({ reason, place: placeOf(node) });
    const addAll = (add: typeof addPath, address: Value): void => {
      const unwrapped = optionsOf(address).map((option) =>
        option.kind === "unknown" && ENCODES.test(option.path ?? "") ? (option.args?.[0]?.() ?? option) : option,
      );
      const spelled = unwrapped.flatMap((option) => spellings(option)).map(patternOf);
      // In `process.env.URL ?? "/view.html"`, only the default names a page.
      const names =
        add === addUrl && spelled.some((name) => name !== HOLE) ? spelled.filter((name) => name !== HOLE) : spelled;
      if (add === addPath && !isPiece)
        reads.push(
          ...names.map((name) => ({
            path: pathFrom(project, name, server),
            place: placeOf(node),
            isRelative: !/^(\/|\w+:)/.test(name),
            isChanged: changes.length > 0,
          })),
        );
      if (names.filter((name) => add(name, changes, node)).length > 0) return;
      if (!isPiece) addRewrittenAssets(server, changes, node);
      const name = posix.basename(names[0] ?? HOLE).replaceAll(HOLE, "*");
      if (!isPiece || isScript(name) || isHtml(name) || name === "*") miss(`No source was found for ${name}.`);
    };
    if (!isPiece && (value.file || FETCHES.test(path) || (!of && !first))) hasOtherWay = true;
    if (value.file) {
      // A generated module may hold several pages, each under its own name.
      const exported = value.key?.replace(/_?html$/i, "");
      const hasPage = exported && addPath(`${value.file}/${exported}.html`, changes, node);
      const hasModule = addPath(value.file, changes, node) || addPath(`${value.file}.html`, changes, node);
      const name = posix.basename(value.file);
      if (!hasPage && !hasModule) miss(`No source was found for ${name}.`);
      else if (!entry.isBundled && isHtml(name) && mayImportBuildOf(project, value.file)) {
        entry.isBundled = true;
        const reason = `A plugin in the build's config may replace ${name} with its build, so it was checked as bundled.`;
        guesses.push({ reason, place: placeOf(node), subject: name });
      }
    } else if (first && READS_FILE.test(path)) addAll(addPath, first());
    else if (first && FETCHES.test(path)) addAll(addUrl, first());
    else if (first && ENCODES.test(path)) for (const option of optionsOf(first())) visit(option, changes, isPiece);
    else if (first && second && of?.of && of.key?.startsWith("replace")) {
      const change: Change = (page) => replace(page, first(), second(), of.key === "replaceAll", node);
      trace(of.of, [change, ...changes], isPiece);
    } else if (of) trace(of, changes, isPiece);
    else if (!isPiece) {
      addRewrittenAssets(server, changes, node);
      miss(`The HTML ${value.reason}.`);
    }
  };

  const visit = (option: Single, changes: Change[], isPiece: boolean): void => {
    if (option.kind === "unknown") trace(option, changes, isPiece);
    else if (option.kind === "string" && !isPiece) addPage(option, server);
  };

  for (const option of optionsOf(html)) visit(option, [], false);
  entry.files = [...new Set(entry.files)];
  if (entry.isServerRendered || entry.files.some(isHtml))
    entry.pages = entry.pages.filter((page) => !isPlainMessage(page));
  // One way to the view's files is enough: the others are fallbacks for another environment.
  const hasFiles = entry.files.some((path) => !isStylesheet(path)) || entry.pages.some((page) => page.path !== server);
  const isOnlyRead = !hasOtherWay && entry.pages.every((page) => page.path !== server || isPlainMessage(page));
  const served = isOnlyRead ? checkPageReads(project, reads, server) : {};
  return { ...entry, ...served, gaps: hasFiles ? [] : misses, guesses: [...guesses, ...(served.guesses ?? [])] };
}
