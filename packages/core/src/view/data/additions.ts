import { concatMap, getOrCreate, groupBy } from "../../collections.ts";
import { ts, type TS } from "../../syntax/compiler.ts";
import { contains, isAccess, keyOf, nameOf, unwrap, type Access } from "../../syntax/nodes.ts";
import { referentOf } from "../../syntax/scope.ts";
import type { Arrivals } from "./holder-set.ts";
import type { Path } from "./path.ts";
import type { Trace } from "./trace.ts";

/** The fields that a view supplies itself, so that no tool has to send them. */
export const additionsIn = (trace: Trace): Path[] => [...writtenIn(trace), ...readFromOwnObjects(trace)];

/** `{ ...data, items: data.items.filter(…) }` adds nothing: it needs the field that it replaces. */
function writtenIn({ additions, assignments, reads }: Trace): Path[] {
  const allReads = reads.entries;
  return [...additions.entries, ...assignments.entries].flatMap(([value, written]) => {
    const needed = new Set(concatMap(allReads, ([read, paths]) => (contains(value, read) ? paths : [])));
    return written.filter((path) => !needed.has(path));
  });
}

/** Code that takes both a result and `{ items: result.items, isStale: true }` reads `isStale` for the second. */
function readFromOwnObjects({ holders, bound, reads }: Trace): Path[] {
  const isWrapping = ({ first }: Arrivals): boolean => first.under.length > 0;
  const literals = holders.all.filter((one) => isWrapping(one) && ts.isObjectLiteralExpression(one.node));
  // For each field that literals fill from a result, the fields beside it that they do not.
  const beside = new Map<string, Set<string | undefined>>();
  for (const [literal, entries] of groupBy(literals, ({ node }) => node as TS.ObjectLiteralExpression)) {
    const filled = new Set(entries.map(({ first }) => first.under[0]!));
    const others = literal.properties.flatMap(({ name }) => nameOf(name) ?? []).filter((name) => !filled.has(name));
    for (const field of filled) for (const name of others) getOrCreate(beside, field, () => new Set()).add(name);
  }
  if (beside.size === 0) return [];
  const wrapping = groupBy(holders.all.concat(bound.all).filter(isWrapping), ({ node }) => node);
  const isOwnField = (read: Access): boolean => {
    const owner = unwrap(read.expression);
    const entries = wrapping.get((ts.isIdentifier(owner) && referentOf(owner)?.declaration) || owner) ?? [];
    return entries.some(({ first }) => beside.get(first.under[0]!)?.has(keyOf(read)));
  };
  return concatMap(reads.entries, ([read, paths]) => (isAccess(read) && isOwnField(read) ? paths : []));
}
