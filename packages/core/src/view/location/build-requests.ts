import { reachable } from "../../collections.ts";
import { originOf, targetOf } from "../../csp/match.ts";
import { emptyEntry, type ViewEntry } from "../../facts/view-entry.ts";
import { isHtml, isStylesheet } from "../../files/paths.ts";
import type { Project } from "../../files/project.ts";
import { resolveAsset, resolveImport } from "../../files/resolve.ts";
import { isWithin, type Place, type SourceFile } from "../../files/source-file.ts";
import { specifiersIn } from "../../files/specifiers.ts";
import { libraryAt } from "../../libraries/loads/index.ts";
import type { Request } from "../../model/requests.ts";
import { attributeOf, parseHtml } from "../../syntax/html.ts";
import { fileSource, sliceSource, type Source } from "../../syntax/source.ts";
import type { Graph } from "../graph.ts";
import { openViewCode } from "../open-code.ts";
import { findRequests, isRelative } from "../requests/requests.ts";

/** The start of a string, an attribute or a `url()` that is an absolute URL. It is sought by its slashes, which is quick. */
const WRITTEN_URL = /\/\/(?<=["'`(=,]\s?((?:https?:|wss?:)?)\/\/)[^\s"'`)<]*/g;
const CODE_TAG = /<(script|style)\b[^<>]*>/gi;

interface WrittenUrl {
  url: string;
  place: Place;
}

function originIn(url: string): string | undefined {
  const target = targetOf(url);
  return target && originOf(target);
}

const urlsWrittenIn = ({ text, place }: Source): WrittenUrl[] =>
  Array.from(text.matchAll(WRITTEN_URL), ({ 0: rest, 1: scheme = "", index }) => ({
    url: scheme + rest,
    place: place(index - scheme.length, index + rest.length),
  }));

const indexAmong = (written: WrittenUrl[], place: Place): number =>
  written.findIndex((one) => isWithin({ ...place, end: place.start }, one.place));

/** What a build shows and its source cannot: the requests of its libraries, and files that its page leaves outside. */
export function requestsOnlyInBuild(project: Project, entry: ViewEntry, graph: Graph, inSource: Request[]): Request[] {
  const builds = entry.builds.flatMap((path) => project.file(path) ?? []);
  if (builds.length === 0) return [];
  const outside = builds.filter(({ path }) => isHtml(path)).flatMap(filesLoadedBy);
  const linked = outside.flatMap(({ url, place }) => resolveAsset(project, url, place.file.path) ?? []);
  const chunksOf = (path: string): string[] =>
    isHtml(path) || isStylesheet(path)
      ? []
      : specifiersIn(project.file(path)!).flatMap(
          (one) => (one.startsWith(".") && resolveImport(project, one, path)) || [],
        );
  const paths = reachable([...builds.map(({ path }) => path), ...linked], (path) =>
    project.file(path) ? chunksOf(path) : [],
  );

  const known = new Set([undefined, ...inSource.map(({ url }) => originIn(url))]);
  const judged = urlsJudgedInSource(graph);
  const written = [...paths]
    .flatMap((path) => project.file(path) ?? [])
    .flatMap((file) => urlsWrittenIn(fileSource(file)))
    .filter(({ url }) => !judged.has(url) && !known.has(originIn(url)));
  const isNew = ({ url }: Request): boolean => !known.has(originIn(url));
  // What a library's URL leads to may be new to another view that shares the analysis.
  const analyze = (): Request[] =>
    requestsIn(project, builds).filter(
      (one) => isNew(one) || (originIn(one.url) && indexAmong(written, one.place) >= 0),
    );
  const requests =
    written.length === 0 ? [] : (sharedRequests(project, graph, written, analyze) ?? analyze()).filter(isNew);
  for (const path of paths) if (!project.listed.has(path)) project.release(path);
  return [...(entry.changesBuild ? [] : outside), ...requests];
}

/** The URLs that need no second look in the build: those in the source, unless an unknown package may get them. */
function urlsJudgedInSource({ packages, scripts, documents, stylesheets }: Graph): Set<string> {
  const sources = [...[...scripts, ...documents].map(({ source }) => source), ...stylesheets];
  return new Set(
    [...packages].every((name) => libraryAt(name)) ? sources.flatMap(urlsWrittenIn).map(({ url }) => url) : [],
  );
}

function requestsIn(project: Project, builds: SourceFile[]): Request[] {
  const entry = {
    ...emptyEntry(),
    // As a copy, whose syntax trees no cache keeps.
    pages: builds.filter(({ path }) => isHtml(path)).map((file) => sliceSource(fileSource(file), 0, file.text.length)),
    files: builds.map(({ path }) => path).filter((path) => !isHtml(path)),
  };
  return findRequests(openViewCode(project, entry));
}

/**
 * Builds that take in the same packages, and spell the same URLs beyond their source's, hold the same library code.
 * It is analysed once. Nothing is shared if a request is not made from one of those URLs.
 */
function sharedRequests(
  project: Project,
  { packages }: Graph,
  written: WrittenUrl[],
  analyze: () => Request[],
): Request[] | undefined {
  const libraries = [...[...packages].sort(), ...written.map(({ url }) => url)].join("\n");
  const found = project.memo(`library requests ${libraries}`, () =>
    analyze().map(({ place, use: _use, relative: _relative, ...request }) => ({
      request,
      index: indexAmong(written, place),
    })),
  );
  if (found.some(({ index }) => index < 0)) return undefined;
  return found.map(({ request, index }) => ({ ...request, place: written[index]!.place, use: written[index]!.place }));
}

/** The scripts and stylesheets that a page loads by a relative URL, unless a `base` element gives them an origin. */
function filesLoadedBy(page: SourceFile): Request[] {
  const elements = parseHtml(withoutInlineCode(page));
  if (elements.some(({ tag }) => tag === "base")) return [];
  return elements.flatMap((element): Request | never[] => {
    const isStyle = element.tag === "link" && attributeOf(element, "rel")?.toLowerCase() === "stylesheet";
    const url = isStyle || element.tag === "script" ? element.attributes.get(isStyle ? "href" : "src") : undefined;
    if (!url || !isRelative(url.value)) return [];
    const place = url.source.place(0, url.source.text.length);
    return { url: url.value, kinds: [isStyle ? "style" : "script"], place, use: place, servedAs: "build" };
  });
}

/** A built page without the bodies of its scripts and styles, which are nearly all of it and slow to parse. */
function withoutInlineCode(file: SourceFile): Source {
  const cuts: { at: number; length: number }[] = [];
  const search = new RegExp(CODE_TAG);
  let [text, end] = ["", 0];
  for (let tag; (tag = search.exec(file.text)); search.lastIndex = end) {
    const closing = new RegExp(`</${tag[1]}`, "gi");
    closing.lastIndex = search.lastIndex;
    text += file.text.slice(end, search.lastIndex);
    end = closing.exec(file.text)?.index ?? file.text.length;
    cuts.push({ at: text.length, length: end - search.lastIndex });
  }
  text += file.text.slice(end);
  const inFile = (offset: number): number =>
    cuts.reduce((sum, { at, length }) => sum + (at <= offset ? length : 0), offset);
  return {
    text,
    path: file.path,
    place: (start, end) => ({ file, start: inFile(start), end: inFile(start) + end - start }),
  };
}
