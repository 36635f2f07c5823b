import { isDeepStrictEqual } from "node:util";
import { getOrCreate, reachable } from "../collections.ts";
import type { Aspect, SourceFile } from "./source-file.ts";

interface Memo {
  key: string;
  value?: unknown;
  /** Only for a memo that is compared by value: computes it again. */
  recompute?: () => unknown;
  /** The paths that it has read, by what it has looked at in them. */
  inputs?: Map<Aspect, Set<string>>;
  /** The keys of the memos that have used it. */
  dependents: Set<string>;
}

/** Results that know which files and which other results they were computed from. */
export class Memos {
  readonly #byKey = new Map<string, Memo>();
  #running: Memo | undefined;

  get<T>(key: string, compute: () => T, isComparedByValue: boolean): T {
    const memo = this.#byKey.get(key) ?? this.#create(key, compute, isComparedByValue);
    if (this.#running) memo.dependents.add(this.#running.key);
    return memo.value as T;
  }

  /** Ties the running computation to an aspect of a file. */
  addInput(path: string, aspect: Aspect): void {
    if (this.#running) getOrCreate((this.#running.inputs ??= new Map()), aspect, () => new Set<string>()).add(path);
  }

  deferrer(): <T>(work: () => T) => T {
    const memo = this.#running;
    return (work) => this.#runAs(memo, work);
  }

  /** Forgets what was computed from the aspects in which these files have changed, and what was computed from that. */
  invalidate(edits: readonly { before: SourceFile; after: SourceFile }[]): void {
    const stale = edits.flatMap(({ before, after }) => {
      const verdicts = new Map<Aspect, boolean>();
      const hasChanged = ([aspect, paths]: [Aspect, Set<string>]): boolean =>
        paths.has(after.path) && getOrCreate(verdicts, aspect, () => !isDeepStrictEqual(aspect(before), aspect(after)));
      return [...this.#byKey.values()].filter(({ inputs }) => inputs && [...inputs].some(hasChanged));
    });
    const toCompare = this.#drop(stale.map(({ key }) => key));
    for (const { key, value, recompute, dependents } of toCompare) {
      const current = this.#byKey.get(key) ?? this.#create(key, recompute!, true);
      if (!isDeepStrictEqual(current.value, value)) toCompare.push(...this.#drop(dependents));
      else for (const dependent of dependents) current.dependents.add(dependent);
    }
  }

  clear(): void {
    this.#byKey.clear();
  }

  /** Deletes memos and their dependents. It stops at those that are compared by value, and returns them. */
  #drop(keys: Iterable<string>): Memo[] {
    const find = (some: Iterable<string>): Memo[] => [...some].flatMap((key) => this.#byKey.get(key) ?? []);
    const dropped = [...reachable(find(keys), ({ recompute, dependents }) => (recompute ? [] : find(dependents)))];
    for (const { key } of dropped) this.#byKey.delete(key);
    return dropped.filter(({ recompute }) => recompute);
  }

  #create(key: string, compute: () => unknown, isComparedByValue: boolean): Memo {
    const memo: Memo = { key, recompute: isComparedByValue ? compute : undefined, dependents: new Set() };
    memo.value = this.#runAs(memo, compute);
    this.#byKey.set(key, memo);
    return memo;
  }

  #runAs<T>(memo: Memo | undefined, work: () => T): T {
    const outer = this.#running;
    this.#running = memo;
    try {
      return work();
    } finally {
      this.#running = outer;
    }
  }
}
