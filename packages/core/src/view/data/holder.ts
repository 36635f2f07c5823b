import { ITEM } from "../../model/contract.ts";
import type { TS } from "../../syntax/compiler.ts";
import { isTextProperty } from "../../values/builtins/escaping.ts";
import { RETURNED, STORED } from "../../values/passing.ts";
import { pathsAt, type Paths } from "./path.ts";

/** Stands where a key would, for the values of a Map. */
export const MAPPED = "(mapped)";

/** One run of a function with a part of a result among its arguments. */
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
  paths: Paths;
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
  paths: Paths,
  activation: Activation | undefined,
): Holder => ({ node, under, paths, isEdited, isUncertain, activation });

/** What `node` holds if it has the holder's value. */
export const movedTo = (holder: Holder, node: TS.Node, under = holder.under): Holder =>
  copyOf(holder, node, under, holder.paths, holder.activation);

export const withPaths = (holder: Holder, paths: Paths): Holder =>
  copyOf(holder, holder.node, holder.under, paths, holder.activation);

export const inActivation = (holder: Holder, activation: Activation | undefined): Holder =>
  copyOf(holder, holder.node, holder.under, holder.paths, activation);

/** What `node` holds if it has the holder's value under these keys. */
export const inside = (holder: Holder, node: TS.Node, ...keys: readonly string[]): Holder =>
  movedTo(holder, node, keys.concat(holder.under));

/** What `node` holds if it is what lies under the holder's first key. */
export const unwrapped = (holder: Holder, node: TS.Node): Holder => movedTo(holder, node, holder.under.slice(1));

/** The holder is an element whose text is the part. */
export const hasAsText = ({ under }: Holder): boolean => under.length === 1 && isTextProperty(under[0]);

export const isIndex = (key: string): boolean => key === ITEM || /^\d+$/.test(key);

/** What `node` holds if it reads a key of the holder. `ITEM` stands for a key that is not known. */
export function memberOf(holder: Holder, key: string, node: TS.Node): Holder | undefined {
  const [first] = holder.under;
  if (first === undefined) {
    const paths = pathsAt(holder.paths, isIndex(key) ? ITEM : key, node);
    return paths && copyOf(holder, node, holder.under, paths, holder.activation);
  }
  // Iterating over a Map gives its entries.
  if (first === MAPPED) return key === ITEM ? movedTo(holder, node, holder.under.with(0, "1")) : undefined;
  if (key === first || (isIndex(key) && isIndex(first) && (key === ITEM || first === ITEM)))
    return unwrapped(holder, node);
  const mayMatch = key === ITEM && first !== RETURNED && first !== STORED;
  return mayMatch ? { ...unwrapped(holder, node), isUncertain: true } : undefined;
}
