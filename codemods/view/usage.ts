import { calleeName, callTaking, isOnlyTested, ts, wrapped, type TS } from "@bridgelint/core";

/** Whether an expression's value is only tested, and goes no further. */
export const isTest = (node: TS.Node): boolean =>
  isOnlyTested(node, (operand) => {
    const taker = callTaking(operand)?.call;
    return taker !== undefined && calleeName(taker) === "isArray";
  });

/** In the list that a React hook compares between renders. */
export function isDependency(node: TS.Node): boolean {
  const { parent } = wrapped(node);
  const hook = ts.isArrayLiteralExpression(parent) ? callTaking(parent)?.call : undefined;
  return hook !== undefined && /^use[A-Z]/.test(calleeName(hook) ?? "");
}
