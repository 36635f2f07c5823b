export function getOrCreate<K, V>(
  map: { get(key: K): V | undefined; set(key: K, value: V): unknown },
  key: K,
  create: () => V,
): V {
  let value = map.get(key);
  if (value === undefined) map.set(key, (value = create()));
  return value;
}

/** Remembers a function's results for as long as both it and their arguments live. At a module's top, use `cached`. */
export function memoized<K extends object, V>(compute: (key: K) => V): (key: K) => V {
  const results = new WeakMap<K, V>();
  // Written out, since hot paths call it and a closure for each call shows in the profile.
  return (key) => {
    let result = results.get(key);
    if (result === undefined) results.set(key, (result = compute(key)));
    return result;
  };
}

/** As `items.flatMap`, which takes several times as long. For hot paths. */
export function concatMap<T, U>(items: Iterable<T>, map: (item: T) => readonly U[]): U[] {
  const all: U[] = [];
  for (const item of items) for (const one of map(item)) all.push(one);
  return all;
}

export function uniqueBy<T>(items: Iterable<T>, key: (item: T) => unknown): T[] {
  const kept = new Map<unknown, T>();
  for (const item of items) {
    const identity = key(item);
    if (!kept.has(identity)) kept.set(identity, item);
  }
  return [...kept.values()];
}

export function groupBy<T, K>(items: Iterable<T>, key: (item: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const item of items) getOrCreate(groups, key(item), (): T[] => []).push(item);
  return groups;
}

/** Everything that `next` leads to from `start`, breadth first, each item once. */
export function reachable<T>(start: Iterable<T>, next: (item: T) => Iterable<T>): Set<T> {
  const found = new Set(start);
  for (const item of found) for (const other of next(item)) found.add(other);
  return found;
}
