import { LIMITS } from "../limits.ts";
import { OVER_LIMIT } from "../model/data.ts";
import type { Tool } from "../model/model.ts";
import { ts, type TS } from "../syntax/compiler.ts";
import { calleeName, descendants, receiverOf } from "../syntax/nodes.ts";
import { placeOf } from "../syntax/script.ts";
import type { Evaluation } from "../values/evaluation.ts";
import { enter } from "../values/frames.ts";
import { mapOptions, NEVER, optionsOf, type Frame, type Single, type Value } from "../values/value.ts";

const isInTry = (node: TS.Node, fn: TS.Node): boolean =>
  ts.findAncestor(node, (one) =>
    one === fn ? "quit" : ts.isTryStatement(one.parent) && one.parent.tryBlock === one && !!one.parent.catchClause,
  ) !== undefined;

const isOverLimit = (value: Single): boolean => value.kind === "unknown" && value.reason === OVER_LIMIT;

/** Whose `slice` or `map` a call means can take long to find, and it is nearly always the language's own. */
function calleeOf(ev: Evaluation, call: TS.CallExpression, frame: Frame): Value {
  const method = receiverOf(call) && calleeName(call);
  const mayBeBuiltIn = method !== undefined && (method in String.prototype || method in Array.prototype);
  const steps = mayBeBuiltIn ? LIMITS.conditionSteps.server : LIMITS.propertySteps;
  const callee = ev.budget.cap(() => ev.evaluate(call.expression, frame), steps);
  return mayBeBuiltIn ? mapOptions(callee, (one) => (isOverLimit(one) ? NEVER : one)) : callee;
}

/** A `throw` that leaves a handler, in it or in a function that it calls. The SDK makes an error result of it. */
export function throwIn(ev: Evaluation, handler: Value): Tool["throwsAt"] {
  let isCutShort = false;
  const seen = new Set<TS.Node>();
  const search = (callee: Value, depth: number): TS.Node | undefined => {
    for (const option of optionsOf(callee)) {
      const fn = option.node;
      isCutShort ||= isOverLimit(option);
      if (option.kind !== "function" || seen.has(fn)) continue;
      if (depth > LIMITS.wrapperDepth) {
        isCutShort = true;
        continue;
      }
      seen.add(fn);
      // In its closure, a wrapper calls only this tool's handler.
      const frame = enter(fn, option.closure, { self: option.self });
      let found: TS.Node | undefined = descendants(fn, ts.isThrowStatement).find((one) => !isInTry(one, fn));
      for (const call of descendants(fn, ts.isCallExpression)) {
        if (!isInTry(call, fn)) found ??= search(calleeOf(ev, call, frame), depth + 1);
      }
      if (found) return found;
    }
    return undefined;
  };
  const statement = search(handler, 0);
  if (statement) return placeOf(statement);
  return isCutShort || ev.isExhausted ? "not-followed" : undefined;
}
