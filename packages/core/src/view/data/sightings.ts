import { concatMap } from "../../collections.ts";
import type { TS } from "../../syntax/compiler.ts";
import type { Path, Paths } from "./path.ts";

/** The paths that were seen at each node. */
export class Sightings {
  /** Joined only when they are asked for, since most nodes never are. */
  readonly #lists = new Map<TS.Node, Paths[]>();

  get size(): number {
    return this.#lists.size;
  }

  get entries(): [TS.Node, Paths][] {
    return Array.from(this.#lists, ([node, lists]) => [node, joined(lists)]);
  }

  /** Those of all nodes. */
  get paths(): Set<Path> {
    return unionOf(concatMap(this.#lists.values(), (lists) => lists));
  }

  note(node: TS.Node, paths: Paths | undefined): void {
    if (!paths) return;
    const lists = this.#lists.get(node);
    if (lists) lists.push(paths);
    else this.#lists.set(node, [paths]);
  }

  has(node: TS.Node): boolean {
    return this.#lists.has(node);
  }

  get(node: TS.Node): Paths | undefined {
    const lists = this.#lists.get(node);
    return lists && joined(lists);
  }
}

function unionOf(lists: Paths[]): Set<Path> {
  const all = new Set<Path>();
  for (const paths of new Set(lists)) for (const path of paths) all.add(path);
  return all;
}

function joined(lists: Paths[]): Paths {
  if (lists.length > 1) lists.splice(0, lists.length, [...unionOf(lists)]);
  return lists[0]!;
}
