import { fileURLToPath, pathToFileURL } from "node:url";
import {
  AnyMap,
  decodedMappings,
  originalPositionFor,
  sourceContentFor,
  type TraceMap,
} from "@jridgewell/trace-mapping";
import { cached } from "../cached.ts";
import { getOrCreate } from "../collections.ts";
import { absolute, isHtml, toPosix } from "../files/paths.ts";
import type { Project } from "../files/project.ts";
import { aspect, SourceFile, textAt, type Place } from "../files/source-file.ts";
import { inlineCodeAt } from "../syntax/document.ts";

interface SourceMap {
  trace: TraceMap;
  /** The sources that the map carries, by their name in it. */
  carried: Map<string, SourceFile | undefined>;
}

const LINK = /\/[/*][#@] ?sourceMappingURL=([^\s'"`*]+) *(?:\*\/)?\s*$/;
const LINK_WORD = "sourceMappingURL=";

const mapsIn = cached((_holder: SourceFile) => new Map<number, SourceMap | null>());
const linksIn = cached((_file: SourceFile) => new Map<number, string>());
const mentionsMap = aspect(({ text }) => text.includes(LINK_WORD));

/** Where generated code came from, if a source map tells. */
export function originalPlace(project: Project, place: Place): Place | undefined {
  const unit = mayHaveMap(project, place.file) ? unitAround(place) : undefined;
  const map = unit && mapFor(project, unit);
  if (!map) return undefined;
  const [origin, at] = [place.file.position(unit.start), place.file.position(place.start)];
  const { source, line, column } = originalPositionFor(map.trace, {
    line: at.line - origin.line + 1,
    column: at.column - (at.line === origin.line ? origin.column : 1),
  });
  const file = source === null ? undefined : sourceNamed(project, map, source);
  const lineStart = file?.lineStarts[line! - 1];
  if (!file || lineStart === undefined) return undefined;
  // A map points at the start of a token, and a URL lies inside one.
  const rest = file.text.slice(lineStart + column!, file.lineStarts[line!]);
  const within = rest.indexOf(textAt(place));
  const start = Math.min(file.text.length, lineStart + column! + Math.max(0, within));
  const length = within >= 0 ? place.end - place.start : /^(?:new\s+)?[\w$.]*/.exec(rest)![0].length;
  return { file, start, end: start + length };
}

/** Asked for every place of every finding, and nearly always false. */
export function mayHaveMap(project: Project, file: SourceFile): boolean {
  const hasHiddenMap = project.memo("files with a hidden map", () => new Map<string, boolean>());
  return mentionsMap(file) || getOrCreate(hasHiddenMap, file.path, () => project.isFile(`${file.path}.map`));
}

/** What a map would describe: the file, or the script or style element that a bundler inlined. */
function unitAround({ file, start }: Place): Place | undefined {
  if (!isHtml(file.path)) return { file, start: 0, end: file.text.length };
  return mentionsMap(file) ? inlineCodeAt(file, start) : undefined;
}

function mapFor(project: Project, unit: Place): SourceMap | null {
  const { file } = unit;
  const link = mentionsMap(file) ? getOrCreate(linksIn(file), unit.start, () => linkAtEndOf(textAt(unit))) : "";
  if (link.startsWith("data:")) {
    const json = (): string => Buffer.from(link.slice(link.indexOf(",") + 1), "base64").toString();
    return getOrCreate(mapsIn(file), unit.start, () => parseMap(json(), pathToFileURL(file.path)));
  }
  // A hidden map has no link, and lies beside its file.
  const path = link ? pathOf(link, pathToFileURL(file.path)) : `${file.path}.map`;
  const saved = path && project.isFile(path) ? project.peek(path) : undefined;
  return saved ? getOrCreate(mapsIn(saved), 0, () => parseMap(saved.text, pathToFileURL(saved.path))) : null;
}

function linkAtEndOf(code: string): string {
  const lastMention = Math.max(0, code.lastIndexOf(LINK_WORD) - "//# ".length);
  return LINK.exec(code.slice(lastMention))?.[1] ?? "";
}

/** A damaged map is as good as none. */
function parseMap(json: string, url: URL): SourceMap | null {
  try {
    const trace = new AnyMap(json, url.href);
    decodedMappings(trace);
    return { trace, carried: new Map() };
  } catch {
    return null;
  }
}

function pathOf(reference: string, base?: URL): string | undefined {
  try {
    return toPosix(fileURLToPath(new URL(reference, base)));
  } catch {
    return undefined;
  }
}

/** The file on disk, unless it is missing or has changed since the build: then the map's own copy. */
function sourceNamed(project: Project, { trace, carried }: SourceMap, source: string): SourceFile | undefined {
  const inWebpack = /^webpack:\/\/[^/]*\/(.+)/.exec(source)?.[1];
  const path = inWebpack ? absolute(project.root, inWebpack) : pathOf(source);
  if (!path) return undefined;
  const copy = getOrCreate(carried, source, () => {
    const text = sourceContentFor(trace, source);
    return typeof text === "string" ? new SourceFile(path, text.replace(/^\uFEFF/, "")) : undefined;
  });
  const saved = project.isFile(path) ? project.peek(path) : undefined;
  return !copy || copy.text === saved?.text ? saved : copy;
}
