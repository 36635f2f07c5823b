import { getOrCreate } from "../../collections.ts";
import { ITEM, PARSED, type ResultPath } from "../../model/contract.ts";
import type { TS } from "../../syntax/compiler.ts";
import type { Frame, Value } from "../../values/value.ts";

/** Where a result comes into the view. */
export interface Source extends Omit<ResultPath, "keys"> {
  /** For a call in a wrapper, whose callers decide which tool it is. */
  wrapped?: { call: TS.Node; nameIn(frame: Frame): Value };
}

/** The keys of a result that views use, by the names that bridges give them. Wrappers around a result lead to it. */
const RESULT_KEYS = new Map([
  ...["structuredContent", "_meta", "content", "isError"].map((key): [string, string[]] => [key, [key]]),
  ["meta", ["_meta"]],
  ["result", []],
  ["params", []],
  // ChatGPT's `callTool` gave the text as `result`.
  [PARSED, ["content", ITEM, "text", PARSED]],
]);

let count = 0;

/** A part of a result. There is one object for each, so paths compare by identity. */
export class Path {
  readonly id = count++;
  /** Most lists have one path. They are one object, which is quick to compare and to remember things by. */
  readonly alone: Paths = [this];
  #derived: Map<string, Path> | undefined;

  constructor(
    readonly source: Source,
    readonly keys: readonly string[] = [],
    /** The expressions that first read each key. */
    readonly readers: readonly TS.Node[] = [],
    /** In a copy: the keys that the view has given other values. */
    readonly replaced: readonly string[] = [],
    /** The paths from the same start, by their keys. Bridges name one part in several ways. */
    readonly family = new Map<string, Path>(),
  ) {}

  /** Nothing for the length of a list or a string, or where a read would go round a recursive structure again. */
  at(key: string, reader: TS.Node): Path | undefined {
    if (key === "length" || this.replaced.includes(key) || this.readers.includes(reader)) return undefined;
    // Not `getOrCreate`, whose closure would be made for every read.
    return this.#derived?.get(key) ?? this.#derive(key, reader);
  }

  #derive(key: string, reader: TS.Node): Path | undefined {
    const added = this.keys.length === 0 ? RESULT_KEYS.get(key) : [key];
    if (!added?.length) return added && this;
    const keys = [...this.keys, ...added];
    const create = (): Path => new Path(this.source, keys, [...this.readers, reader], [], this.family);
    const path = getOrCreate(this.family, keys.join("\0"), create);
    (this.#derived ??= new Map()).set(key, path);
    return path;
  }

  without(keys: readonly string[]): Path {
    if (keys.every((key) => this.replaced.includes(key)) || this.replaced.length > 0) return this;
    return getOrCreate(
      (this.#derived ??= new Map()),
      `\0${keys.join()}`,
      () => new Path(this.source, this.keys, this.readers, keys, this.family),
    );
  }

  toData(): ResultPath {
    return { tools: this.source.tools, hasInput: this.source.hasInput, keys: this.keys };
  }
}

/** The parts of results that one expression may be, as after `result.data ?? result`. Never empty, and never changed. */
export type Paths = readonly Path[];

/** What a step makes of each path. Nothing if it ends them all. */
export function mapPaths(paths: Paths, step: (path: Path) => Path | undefined): Paths | undefined {
  if (paths.length === 1) return step(paths[0]!)?.alone;
  const mapped = [...new Set(paths.map(step))].filter((path) => path !== undefined);
  return mapped.length > 1 ? mapped : mapped[0]?.alone;
}

export const pathsAt = (paths: Paths, key: string, reader: TS.Node): Paths | undefined =>
  mapPaths(paths, (path) => path.at(key, reader));
