import { LIMITS } from "../limits.ts";
import { ts, type TS } from "../syntax/compiler.ts";
import { calleeName, isCall, receiverOf, unwrap } from "../syntax/nodes.ts";
import { namedWithin } from "../syntax/scope.ts";
import type { Evaluation } from "./evaluation.ts";
import { enter } from "./frames.ts";
import { resolve } from "./references.ts";
import { either, isNullish, mapOptions, NEVER, type Frame, type Value } from "./value.ts";

/** The variable whose text a condition starts by testing, as in `url.startsWith("/") && …`. */
function testedString(condition: TS.Node): TS.Identifier | undefined {
  const test = unwrap(condition);
  if (ts.isBinaryExpression(test)) return testedString(test.left);
  if (ts.isPrefixUnaryExpression(test)) return testedString(test.operand);
  if (!isCall(test) || !/^(startsWith|endsWith|includes)$/.test(calleeName(test) ?? "")) return undefined;
  const receiver = receiverOf(test);
  return receiver && ts.isIdentifier(receiver) ? receiver : undefined;
}

/** Takes each alternative of the tested string through its own branch, so that none gets another's treatment. */
function splitByString(ev: Evaluation, node: TS.ConditionalExpression, frame: Frame): Value | undefined {
  const name = testedString(node.condition);
  const binding = name && resolve(ev, name);
  const tested = binding && ev.evaluate(name, frame);
  if (!binding || tested?.kind !== "either" || tested.options.length > LIMITS.splitAlternatives) return undefined;
  return mapOptions(tested, (value) =>
    evaluateConditional(ev, node, enter(node, frame, { narrowed: { binding, value } })),
  );
}

export function evaluateConditional(ev: Evaluation, node: TS.ConditionalExpression, frame: Frame): Value {
  const { condition, whenTrue, whenFalse } = node;
  const holds = ev.holds(condition, frame);
  if (holds !== undefined) return ev.evaluate(holds ? whenTrue : whenFalse, frame);
  const split = splitByString(ev, node, frame);
  if (split) return split;
  const valueOf = (branch: TS.Node): Value => {
    const value = ev.evaluate(branch, frame);
    // In `a ? a : b` the test has ruled out that `a` is missing.
    const isTested = ts.isIdentifier(branch) && namedWithin(condition, branch.text).length > 0;
    return isTested && value.kind === "either"
      ? mapOptions(value, (option) => (isNullish(option) ? NEVER : option))
      : value;
  };
  return either([valueOf(whenTrue), valueOf(whenFalse)]);
}
