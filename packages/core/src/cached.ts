interface Entry {
  compute: unknown;
  result: unknown;
  next: Entry | undefined;
}

/** Its subclass adds private fields to the given object, instead of making a new one. */
class Extension {
  constructor(object: object) {
    return object;
  }
}

class Results extends Extension {
  #first: Entry | undefined;

  static of<K extends object, V>(key: K, compute: (key: K) => V): V {
    const results = #first in key ? key : new Results(key);
    for (let entry = results.#first; entry; entry = entry.next) if (entry.compute === compute) return entry.result as V;
    const result = compute(key);
    results.#first = { compute, result, next: results.#first };
    return result;
  }
}

/**
 * Remembers a function's result in a private field of its argument. In a WeakMap, each view's tree would outlive the view
 * until V8's next full collection. Entries stay for as long as their arguments do, so call this once for a
 * module, and `memoized` elsewhere.
 */
export const cached =
  <K extends object, V>(compute: (key: K) => V): ((key: K) => V) =>
  (key) =>
    Results.of(key, compute);
