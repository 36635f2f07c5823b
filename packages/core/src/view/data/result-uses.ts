import { cached } from "../../cached.ts";
import { groupBy, memoized, uniqueBy } from "../../collections.ts";
import { byPlace, SourceFile } from "../../files/source-file.ts";
import type { ResultPath, ResultUse, ResultUses } from "../../model/contract.ts";
import { ts, type TS } from "../../syntax/compiler.ts";
import { isOnlyTested } from "../../syntax/conditions.ts";
import { enclosingFunction, isCall, isOperator, unwrap, wrapped } from "../../syntax/nodes.ts";
import { bodyAround, placeOf } from "../../syntax/script.ts";
import { isEnvironmentVariable } from "../../values/members.ts";
import { fromParts, isChunk, isHole } from "../../values/strings.ts";
import {
  computed,
  either,
  isExternal,
  optionsOf,
  type Hole,
  type Part,
  type Single,
  type Value,
} from "../../values/value.ts";
import type { ViewCode } from "../code.ts";
import { additionsIn } from "./additions.ts";
import type { Path, Paths } from "./path.ts";
import { discriminantsAt } from "./presence-tests.ts";
import type { Sightings } from "./sightings.ts";
import { addOtherSources, addSources } from "./sources.ts";
import { follow } from "./steps.ts";
import { Trace } from "./trace.ts";

export const traceOf = cached((code: ViewCode): Trace => {
  const trace = new Trace(code);
  if (!code.project.followsResults) return trace;
  addSources(trace);
  trace.run(follow);
  addOtherSources(trace);
  trace.run(follow);
  return trace;
});

const spelling = cached(({ keys }: Path): string => keys.join("."));

const identityOf = cached((path: Path): string => `${String(path.source.tools)} ${spelling(path)}`);

const dataOf = cached((path: Path): ResultPath => path.toData());

/** Many uses have the same list. They share what is made of it, so that the linker can look it up once. */
const toData = cached((all: readonly Path[]): ResultPath[] => uniqueBy(all, identityOf).map(dataOf));

/**
 * A URL, with a hole for its start where that is a part of a result. The evaluator looks backwards, and may have found
 * only the empty value that the view starts with. `expression` is the whole URL.
 */
export function withResultHole(code: ViewCode, url: Value, expression: TS.Node | undefined): Value {
  const holeAt = (node: TS.Node, value: Value): Value | undefined => {
    if (!traceOf(code).values.has(unwrap(node))) return undefined;
    const isOther = (one: Single): boolean =>
      one.kind !== "unknown" || isEnvironmentVariable(one) || isExternal(one, /^fetch\(/);
    return either([...optionsOf(value).filter(isOther), { ...computed(unwrap(node)), key: "", path: "?result" }], true);
  };
  const [first, ...rest] = url.kind === "string" ? url.parts : [];
  // In a Svelte attribute, text may stand before the expression.
  const startsInMarkup = first && isChunk(first) && first.from instanceof SourceFile;
  const whole = expression && !startsInMarkup ? holeAt(expression, url) : undefined;
  const hole = !whole && first && !isChunk(first) ? holeAt(first.node, first.hole) : undefined;
  return whole ?? (hole ? fromParts([{ hole, node: (first as Hole).node }, ...rest], (first as Hole).node) : url);
}

/** The parts of results that the first hole of a URL can be. */
export function resultPathsOf(code: ViewCode, parts: readonly Part[]): ResultPath[] {
  const hole = parts.find(isHole);
  if (!hole) return [];
  const { values, assignments } = traceOf(code);
  // Inside a helper that escapes it, a value is mixed with those of other callers. Where it is read, it is not.
  let read = hole.hole;
  while (read.kind === "unknown" && read.args && read.of?.of && values.has(read.node)) read = read.of.of;
  const isRead = read.kind === "unknown" && (read.key === "" || (read.key !== undefined && !isCall(read.node)));
  const paths = (isRead && values.get((read as Single).node)) || (values.get(unwrap(hole.node)) ?? []);
  const overwritten = new Set(Array.from(assignments.paths, spelling));
  return toData(paths.filter((path) => !overwritten.has(spelling(path))));
}

export function findResultUses(code: ViewCode): ResultUses {
  const trace = traceOf(code);
  const askedIfList = new Set(Array.from(trace.askedIfList.paths, spelling));
  const runs = memoized((body: TS.Node): boolean => code.runsInHost(body));
  const onlyAt = (node: TS.Node): ResultUse["only"] =>
    discriminantsAt(node).flatMap(({ compared, value }) => {
      const paths = trace.values.get(compared);
      return paths ? { paths: toData(paths), value } : [];
    });
  const usesIn = (sightings: Sightings, pathsAt = (_node: TS.Node, paths: Paths): Paths => paths): ResultUse[] => {
    const uses: ResultUse[] = [];
    for (const [node, paths] of sightings.entries) {
      if (code.isOwn(node) && runs(enclosingFunction(node)?.body ?? node))
        uses.push({ paths: toData(pathsAt(node, paths)), place: placeOf(node), only: onlyAt(node) });
    }
    return uses.sort(byPlace);
  };
  return {
    reads: usesIn(trace.reads, (node, paths) => withTestedTogether(trace, node, paths)),
    fallbacks: fallbacksIn(trace),
    listUses: usesIn(trace.listUses).filter(({ paths }) => !paths.some(({ keys }) => askedIfList.has(keys.join(".")))),
    tested: toData([...trace.tested.paths]),
    additions: toData(additionsIn(trace)),
    insertions: [
      ...usesIn(trace.insertions).map((use) => ({ ...use, isWhole: true })),
      ...usesIn(trace.interpolations).map((use) => ({ ...use, isWhole: false })),
    ],
    escapes: usesIn(trace.escapes),
  };
}

const isAnyOf = (node: TS.Node): boolean => isOperator(node, ts.SyntaxKind.BarBarToken) && isOnlyTested(node);

/** `if (a || b)` is content with either, which says nothing of other reads of the two. */
function withTestedTogether({ values }: Trace, read: TS.Node, paths: Paths): Paths {
  let whole = read;
  while (isAnyOf(wrapped(whole).parent)) whole = wrapped(whole).parent;
  return whole === read ? paths : [...new Set([...paths, ...(values.get(whole) ?? [])])];
}

/** Values that merely end in one variable stand in for one another only if one function tests and chooses. */
function fallbacksIn({ alternatives, tested }: Trace): ResultPath[][][] {
  const Kind = ts.SyntaxKind;
  const testedPaths = tested.paths;
  return [...alternatives].flatMap(([meeting, sightings]) => {
    if (sightings.size < 2 || isAnyOf(meeting)) return [];
    const isFallback =
      isOperator(meeting, Kind.BarBarToken, Kind.QuestionQuestionToken) || ts.isObjectLiteralExpression(meeting);
    return [...groupBy(sightings.entries, ([node]) => bodyAround(node)).values()]
      .map((group) => group.map(([, paths]) => paths))
      .filter((options) => options.length > 1 && (isFallback || options.flat().some((path) => testedPaths.has(path))))
      .map((options) => options.map(toData));
  });
}
