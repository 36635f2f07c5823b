import { cached } from "../cached.ts";
import { getOrCreate } from "../collections.ts";
import { STATEMENT } from "../files/built.ts";
import { lastAtOrBefore, type Place } from "../files/source-file.ts";
import { LIMITS } from "../limits.ts";
import { ts, type TS } from "../syntax/compiler.ts";
import type { Script } from "../syntax/script.ts";

type Range = [start: number, end: number];

/** The parts of a bundle that its author wrote. */
export interface OwnParts {
  ranges: Range[];
  /** The rest may hold more of them. */
  isGuessed: boolean;
}

/** The line that esbuild and Rolldown write above each module. */
const MODULE_HEADING = /^[ \t]*\/\/(?:#region)? ([\w@.][^\s:]*\.(?:[cm]?[jt]sx?|vue|svelte))$/gm;

function partsByHeading({ source: { text } }: Script): OwnParts | undefined {
  const headings = Array.from(text.matchAll(MODULE_HEADING), ({ 1: path, index }) => ({
    index,
    isLibrary: path!.includes("node_modules/"),
  }));
  if (!headings.some(({ isLibrary }) => isLibrary)) return undefined;
  const ranges = headings.flatMap(({ index, isLibrary }, at): Range[] =>
    isLibrary ? [] : [[index, headings[at + 1]?.index ?? text.length]],
  );
  return { ranges, isGuessed: false };
}

const statementStarts = cached(({ source }: Script): number[] =>
  Array.from(source.text.matchAll(STATEMENT), ({ index }) => index),
);

/** A bundler keeps the app's modules together, so they are the code that talks to the host and the code around it. */
function partsAround(script: Script, anchors: readonly TS.Node[], ends: readonly number[]): OwnParts {
  const rank = (offset: number): number => lastAtOrBefore(statementStarts(script), offset, (start) => start);
  const isLibrarySized = (start: number, end: number): boolean => rank(end) - rank(start) > LIMITS.libraryStatements;
  const units = anchors
    .map((anchor) =>
      ts.findAncestor(
        anchor,
        ({ parent }) => !parent || rank(parent.end) - rank(parent.pos) > LIMITS.functionStatements,
      )!,
    )
    .map(({ pos, end }): Range => [pos, end]);
  const ranges: Range[] = [];
  const edges = [0, script.ast.end, ...ends].map((edge): Range => [edge, edge]);
  for (const [start, end] of [...units, ...edges].toSorted(([one], [other]) => one - other)) {
    const last = ranges.at(-1);
    if (last && !isLibrarySized(last[1], start)) last[1] = Math.max(last[1], end);
    else ranges.push([start, end]);
  }
  return { ranges, isGuessed: ranges.length > 1 };
}

/** What tells an app's code from a library's in a bundle. */
export interface Landmarks {
  /** Code that talks to the host. */
  anchors: readonly TS.Node[];
  /** The classes of the bundled SDK. */
  sdk: readonly TS.Node[];
}

/** Tells an app's own code from its libraries', where one script holds both. */
export class Ownership {
  readonly #parts = new Map<Script, OwnParts | null>();

  /** `landmarksIn` gives nothing for a script that is no bundle. */
  constructor(readonly landmarksIn: (script: Script) => Landmarks | undefined) {}

  partsOf(script: Script): OwnParts | undefined {
    const find = (): OwnParts | null => {
      const landmarks = this.landmarksIn(script);
      if (!landmarks) return null;
      return (
        partsByHeading(script) ??
        partsAround(
          script,
          landmarks.anchors,
          landmarks.sdk.map(({ end }) => end),
        )
      );
    };
    return getOrCreate(this.#parts, script, find) ?? undefined;
  }

  isOwn(script: Script, node: TS.Node): boolean {
    return this.partsOf(script)?.ranges.some(([start, end]) => start < node.end && node.end <= end) ?? true;
  }

  libraryPlaces(script: Script): Place[] {
    const ranges = this.partsOf(script)?.ranges;
    if (!ranges) return [];
    const starts = [0, ...ranges.map(([, end]) => end)];
    const ends = [...ranges.map(([start]) => start), script.ast.end];
    return starts.flatMap((start, index) => (start < ends[index]! ? script.source.place(start, ends[index]!) : []));
  }
}
