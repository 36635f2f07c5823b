import { reachable } from "../collections.ts";

interface Memo {
  key: string;
  value?: unknown;
  /** The files whose text the value was computed from. */
  inputs: Set<string>;
  /** The keys of the memos that used this one. */
  dependents: Set<string>;
}

/** Results that know which files and which other results they were computed from. */
export class Memos {
  readonly #byKey = new Map<string, Memo>();
  #running: Memo | undefined;

  get<T>(key: string, compute: () => T): T {
    let memo = this.#byKey.get(key);
    if (!memo) {
      memo = { key, inputs: new Set(), dependents: new Set() };
      memo.value = this.#runAs(memo, compute);
      this.#byKey.set(key, memo);
    }
    if (this.#running) memo.dependents.add(this.#running.key);
    return memo.value as T;
  }

  /** Ties the running computation to a file. */
  addInput(path: string): void {
    this.#running?.inputs.add(path);
  }

  deferrer(): <T>(work: () => T) => T {
    const memo = this.#running;
    return (work) => this.#runAs(memo, work);
  }

  /** Forgets what was computed from a file, and what was computed from that. */
  invalidate(path: string): void {
    const stale = [...this.#byKey.values()].filter(({ inputs }) => inputs.has(path)).map(({ key }) => key);
    for (const key of reachable(stale, (one) => this.#byKey.get(one)?.dependents ?? [])) this.#byKey.delete(key);
  }

  clear(): void {
    this.#byKey.clear();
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
