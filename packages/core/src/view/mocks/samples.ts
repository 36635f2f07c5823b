import { LIMITS } from "../../limits.ts";
import { ts, type TS } from "../../syntax/compiler.ts";
import { calleeName, callOf, callTaking, contains, enclosingFunction, nameOf } from "../../syntax/nodes.ts";
import { functionFlow } from "../../values/flow.ts";
import { isTruthy, optionsOf, type Single, type Value } from "../../values/value.ts";
import type { ViewCode } from "../code.ts";

/** The values inside a value, itself included, as deep as sample data goes. */
function* partsOf(value: Value, depth = 0): Generator<Single> {
  for (const option of optionsOf(value)) {
    yield option;
    if (depth >= LIMITS.sampleDepth) continue;
    if (option.kind === "array") for (const item of option.items.slice(0, 2)) yield* partsOf(item, depth + 1);
    if (option.kind === "object") for (const slot of option.slots.values()) yield* partsOf(slot.get(), depth + 1);
  }
}

const isFilledIn = (value: Single): boolean =>
  (value.kind === "string" || (value.kind === "literal" && typeof value.value === "number")) &&
  isTruthy(value) === true;

/** An object or list that is written in the view, takes nothing in from outside, and is more than an empty state. */
export function isHardCoded(code: ViewCode, value: Value): boolean {
  const isClosed = (one: Single): boolean => (one.kind === "object" || one.kind === "array") && !one.open;
  const isPassedIn = (one: Single): boolean => one.kind === "unknown" && /^(\?|openai)|#/.test(one.path ?? "");
  return code.ev.ask(() => {
    const parts = optionsOf(value).length > 0 && optionsOf(value).every(isClosed) ? [...partsOf(value)] : [];
    return parts.some(isFilledIn) && !parts.some(isPassedIn);
  }, LIMITS.viewSteps);
}

/** Hard-coded data with a list of records in it, which no default setting looks like. */
export const holdsRecords = (code: ViewCode, value: Value): boolean =>
  isHardCoded(code, value) &&
  code.ev.ask(
    () => [...partsOf(value)].some((part) => part.kind === "array" && part.items.some(({ kind }) => kind === "object")),
    LIMITS.viewSteps,
  );

/** It runs when the page starts or from a timer, as opposed to a button that says "Show an example". */
export function runsWithoutUserAction(code: ViewCode, node: TS.Node, callsAway = 0): boolean {
  const owner = enclosingFunction(node);
  if (!owner) return !code.graph.documents.some(({ snippets }) => snippets.some(({ ast }) => contains(ast, node)));
  if (callsAway > LIMITS.guardCallers) return false;
  const startedBy = (use: TS.Node): boolean => {
    const taker = callTaking(use)?.call;
    const event = taker && calleeName(taker) === "addEventListener" ? nameOf(taker.arguments![0]) : undefined;
    const runsIt =
      taker &&
      (/^(setTimeout|setInterval|use(Layout)?Effect|onMount(ed)?|then|finally)$/.test(calleeName(taker) ?? "") ||
        /^(load|DOMContentLoaded)$/.test(event ?? ""));
    return (
      (callOf(use) !== undefined || runsIt === true || ts.isJsxOpeningLikeElement(use.parent)) &&
      code.runsInHost(use) &&
      (ts.isJsxOpeningLikeElement(use.parent) || runsWithoutUserAction(code, use, callsAway + 1))
    );
  };
  return code.ev.ask(() => functionFlow(code.ev, owner)).uses.some(startedBy);
}
