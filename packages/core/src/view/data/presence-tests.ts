import { cached } from "../../cached.ts";
import { ts, type TS } from "../../syntax/compiler.ts";
import { conditionsAt, exitOf, presentIf } from "../../syntax/conditions.ts";
import {
  calleeName,
  isCall,
  isEquality,
  isInequality,
  isOperator,
  keyOf,
  unwrap,
  wrapped,
  type Access,
} from "../../syntax/nodes.ts";
import { bodyAround } from "../../syntax/script.ts";
import type { Holder } from "./holder.ts";
import type { Trace } from "./trace.ts";

/** The outermost part of the condition that a node helps to decide. */
function testAround(node: TS.Node): TS.Node {
  const Kind = ts.SyntaxKind;
  const { parent } = node;
  const isPart =
    ts.isPrefixUnaryExpression(parent) ||
    ts.isTypeOfExpression(parent) ||
    isEquality(parent) ||
    isOperator(parent, Kind.AmpersandAmpersandToken, Kind.BarBarToken) ||
    isOperator(parent, Kind.InKeyword) ||
    (isCall(parent) && calleeName(parent) === "isArray");
  return isPart ? testAround(wrapped(parent)) : node;
}

/** A comparison with a value, as in `status === "done"`, asks for more than whether there is one. */
export const isTestedForPresence = cached((node: TS.Node): boolean => {
  const isValue = (operand: TS.Node): boolean => operand !== node && ts.isLiteralExpression(operand);
  if (isEquality(node.parent) && [node.parent.left, node.parent.right].some(isValue)) return false;
  const test = testAround(node);
  const { parent } = test;
  return test !== node || ts.isIfStatement(parent) || (ts.isConditionalExpression(parent) && parent.condition === test);
});

/** `if (list?.length)` allows for there being no list. */
export const isTestedByLength = (access: Access): boolean =>
  access.questionDotToken !== undefined && keyOf(access) === "length" && isTestedForPresence(wrapped(access));

/** The tests of `if (a) … else if (b) …` try one name after another. `chain` is the statement that holds them all. */
const testInChain = cached((node: TS.Node): { test: TS.Node; chain: TS.Node } | undefined => {
  const test = testAround(node);
  if (!ts.isIfStatement(test.parent)) return undefined;
  let first = test.parent;
  while (ts.isIfStatement(first.parent) && first.parent.elseStatement === first) first = first.parent;
  // So do those of `if (a) return …; if (b) return …;`.
  const isOneOfSeveral = exitOf(first.thenStatement) && presentIf({ test, holds: true }).includes(unwrap(node));
  return { test, chain: isOneOfSeveral && !first.elseStatement ? first.parent : first };
});

export function noteTest(trace: Trace, node: TS.Node, holder: Holder): void {
  trace.tested.note(node, holder.paths);
  const found = testInChain(node);
  if (found) trace.meet(found.chain, holder, found.test);
}

/** The expressions that must equal a string for a node to run, as in `case "list":` or `if (kind === "list")`. */
export const discriminantsAt = (node: TS.Node): { compared: TS.Node; value: string }[] =>
  conditionsAt(node, bodyAround(node)).flatMap((condition) => {
    const pair = (compared: TS.Node, wanted: TS.Node): { compared: TS.Node; value: string }[] =>
      ts.isStringLiteralLike(wanted) ? [{ compared: unwrap(compared), value: wanted.text }] : [];
    if ("clause" in condition) {
      const { clause } = condition;
      const { clauses, parent } = clause.parent;
      const isShared = clauses[clauses.indexOf(clause) - 1]?.statements.length === 0;
      return ts.isCaseClause(clause) && !isShared ? pair(parent.expression, clause.expression) : [];
    }
    const test = unwrap(condition.test);
    return isEquality(test) && condition.holds !== isInequality(test) ? pair(test.left, test.right) : [];
  });
