import type { Place } from "../files/source-file.ts";
import { LIMITS } from "../limits.ts";
import { ts, type TS } from "../syntax/compiler.ts";
import { calleeName, descendants, receiverOf } from "../syntax/nodes.ts";
import { placeOf } from "../syntax/script.ts";
import type { Evaluation } from "../values/evaluation.ts";
import { enter } from "../values/frames.ts";
import { optionsOf, type Value, type Frame } from "../values/value.ts";

const isInTry = (node: TS.Node, fn: TS.Node): boolean =>
  ts.findAncestor(node, (one) =>
    one === fn ? "quit" : ts.isTryStatement(one.parent) && one.parent.tryBlock === one && !!one.parent.catchClause,
  ) !== undefined;

/** Whose `slice` or `map` a call means can take long to find, and it is nearly always the language's own. */
function calleeOf(ev: Evaluation, call: TS.CallExpression, frame: Frame): Value {
  const method = receiverOf(call) && calleeName(call);
  const mayBeBuiltIn = method !== undefined && (method in String.prototype || method in Array.prototype);
  const steps = mayBeBuiltIn ? LIMITS.conditionSteps.server : LIMITS.propertySteps;
  return ev.budget.cap(() => ev.evaluate(call.expression, frame), steps);
}

/** A `throw` that leaves a handler, in it or in a function that it calls. The SDK makes an error result of it. */
export function throwIn(ev: Evaluation, handler: Value): Place | undefined {
  const seen = new Set<TS.Node>();
  const search = (callee: Value, depth: number): TS.Node | undefined => {
    for (const option of optionsOf(callee)) {
      const fn = option.node;
      if (option.kind !== "function" || depth > LIMITS.wrapperDepth || seen.has(fn)) continue;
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
  return statement && placeOf(statement);
}
