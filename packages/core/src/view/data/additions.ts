import { groupBy, memoized } from "../../collections.ts";
import { ts, type TS } from "../../syntax/compiler.ts";
import { contains, isAccess, keyOf, nameOf, unwrap, type Access } from "../../syntax/nodes.ts";
import type { Path } from "./path.ts";
import type { Trace } from "./trace.ts";

/** The fields that a view supplies itself, so that no tool has to send them. */
export const additionsIn = (trace: Trace): Path[] => [...writtenIn(trace), ...readFromOwnObjects(trace)];

/** `{ ...data, items: data.items.filter(…) }` adds nothing: it needs the field that it replaces. */
function writtenIn({ additions, assignments, reads }: Trace): Path[] {
  const allReads = reads.entries;
  return [...additions.entries, ...assignments.entries].flatMap(([value, written]) => {
    const needed = new Set(allReads.flatMap(([read, paths]) => (contains(value, read) ? paths : [])));
    return written.filter((path) => !needed.has(path));
  });
}

/** Code that takes both a result and `{ items: result.items, isStale: true }` reads `isStale` for the second. */
function readFromOwnObjects({ holders, reads }: Trace): Path[] {
  const wrapping = holders.all.map(({ first }) => first).filter(({ under }) => under.length > 0);
  const literals = wrapping.filter(({ node }) => ts.isObjectLiteralExpression(node));
  if (literals.length === 0) return [];
  const literalsByKey = groupBy(literals, ({ under }) => under[0]);
  const byNode = groupBy(wrapping, ({ node }) => node);
  const isOwnField = (read: Access): boolean =>
    (byNode.get(unwrap(read.expression)) ?? []).some(({ under }) =>
      literalsByKey.get(under[0])?.some(({ node }) => fieldsBeside(node).has(keyOf(read))),
    );
  // A field that is filled from a result still needs that.
  const filled = groupBy(literals, ({ node }) => node);
  const fieldsBeside = memoized((literal: TS.Node): Set<string | undefined> => {
    const names = new Set((literal as TS.ObjectLiteralExpression).properties.flatMap(({ name }) => nameOf(name) ?? []));
    for (const { under } of filled.get(literal)!) names.delete(under[0]!);
    return names;
  });
  return reads.entries.flatMap(([read, paths]) => (isAccess(read) && isOwnField(read) ? paths : []));
}
