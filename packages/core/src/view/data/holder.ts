import { getOrCreate } from "../../collections.ts";
import { ITEM, PARSED, type ResultPath } from "../../model/contract.ts";
import type { TS } from "../../syntax/compiler.ts";
import { RETURNED, STORED } from "../../values/passing.ts";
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

/** Stands where a key would, for the values of a Map. */
export const MAPPED = "(mapped)";

let count = 0;

/** A part of a result. There is one object for each, so paths compare by identity. */
export class Path {
  readonly id = count++;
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

/** One run of a function with one part of a result among its arguments. */
export interface Activation {
  id: number;
  fn: TS.Node;
  /** That of the function around this one. */
  outer: Activation | undefined;
  results: Holder[];
  callers: ((result: Holder) => void)[];
}

/** An expression that has a part of a result in it. */
export interface Holder {
  node: TS.Node;
  /** The keys that lead from the expression's value to that part; none if it is the value itself. */
  under: readonly string[];
  path: Path;
  /** It is a string that the view has changed, as by escaping it. */
  isEdited?: boolean;
  /** It came through a key that may be another, so what is read from it may be meant for something else. */
  isUncertain?: boolean;
  activation?: Activation;
}

/** Holders are copied so often that spreading them took a tenth of following a view's data. */
const copyOf = (
  { isEdited = false, isUncertain = false }: Holder,
  node: TS.Node,
  under: readonly string[],
  path: Path,
  activation: Activation | undefined,
): Holder => ({ node, under, path, isEdited, isUncertain, activation });

/** What `node` holds if it has the holder's value. */
export const movedTo = (holder: Holder, node: TS.Node, under = holder.under): Holder =>
  copyOf(holder, node, under, holder.path, holder.activation);

export const inActivation = (holder: Holder, activation: Activation | undefined): Holder =>
  copyOf(holder, holder.node, holder.under, holder.path, activation);

/** What `node` holds if it has the holder's value under these keys. */
export const inside = (holder: Holder, node: TS.Node, ...keys: readonly string[]): Holder =>
  movedTo(holder, node, keys.concat(holder.under));

/** What `node` holds if it is what lies under the holder's first key. */
export const unwrapped = (holder: Holder, node: TS.Node): Holder => movedTo(holder, node, holder.under.slice(1));

export const isIndex = (key: string): boolean => key === ITEM || /^\d+$/.test(key);

/** What `node` holds if it reads a key of the holder. `ITEM` stands for a key that is not known. */
export function memberOf(holder: Holder, key: string, node: TS.Node): Holder | undefined {
  const [first] = holder.under;
  if (first === undefined) {
    const path = holder.path.at(isIndex(key) ? ITEM : key, node);
    return path && copyOf(holder, node, holder.under, path, holder.activation);
  }
  // Iterating over a Map gives its entries.
  if (first === MAPPED) return key === ITEM ? movedTo(holder, node, holder.under.with(0, "1")) : undefined;
  if (key === first || (isIndex(key) && isIndex(first) && (key === ITEM || first === ITEM)))
    return unwrapped(holder, node);
  const mayMatch = key === ITEM && first !== RETURNED && first !== STORED;
  return mayMatch ? { ...unwrapped(holder, node), isUncertain: true } : undefined;
}
