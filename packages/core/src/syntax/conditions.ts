import { cached } from "../cached.ts";
import { ts, type TS } from "./compiler.ts";
import {
  calleeName,
  callTaking,
  isAccess,
  isEquality,
  isInequality,
  isOperator,
  keyOf,
  nameOf,
  unwrap,
  wrapped,
} from "./nodes.ts";

/** Whether an expression's value is only tested, and goes no further. `isOtherTest` adds the caller's own forms. */
export function isOnlyTested(node: TS.Node, isOtherTest?: (operand: TS.Node) => boolean): boolean {
  const Kind = ts.SyntaxKind;
  const outer = wrapped(node);
  const { parent } = outer;
  if (isOperator(parent, Kind.AmpersandAmpersandToken) && parent.left === outer) return true;
  if (isOperator(parent, Kind.AmpersandAmpersandToken, Kind.BarBarToken)) return isOnlyTested(parent, isOtherTest);
  if (ts.isConditionalExpression(parent)) return parent.condition === outer;
  const taker = callTaking(outer)?.call;
  return (
    ts.isIfStatement(parent) ||
    ts.isWhileStatement(parent) ||
    ts.isTypeOfExpression(parent) ||
    ts.isPrefixUnaryExpression(parent) ||
    isEquality(parent) ||
    (taker !== undefined && calleeName(taker) === "Boolean") ||
    isOtherTest?.(outer) === true
  );
}

/** A test that comes out as `holds` wherever a piece of code runs. */
export interface Test {
  test: TS.Node;
  holds: boolean;
  /** Otherwise an earlier statement throws. */
  isAssertion?: boolean;
}

/** What stands between a piece of code and the code around it: a test, or the `switch` clause that it lies in. */
export type Condition = Test | { clause: TS.CaseOrDefaultClause };

export const isExit = (node: TS.Node): node is TS.Statement =>
  ts.isReturnStatement(node) || ts.isThrowStatement(node) || ts.isBreakOrContinueStatement(node);

/** The statement by which every path leaves this one, or one of them. */
export function exitOf(statement: TS.Node | undefined): TS.Node | undefined {
  if (!statement || isExit(statement)) return statement;
  if (ts.isBlock(statement)) return exitOf(statement.statements.at(-1));
  if (ts.isIfStatement(statement)) return exitOf(statement.elseStatement) && exitOf(statement.thenStatement);
  if (!ts.isTryStatement(statement)) return undefined;
  return exitOf(statement.catchClause?.block ?? statement.tryBlock) && exitOf(statement.tryBlock);
}

type StatementList = TS.Block | TS.SourceFile | TS.CaseOrDefaultClause;

/** What is known after an `if` of which one branch leaves. */
function testsAfter(statement: TS.Node | undefined): Test[] {
  if (!statement || !ts.isIfStatement(statement)) return [];
  const { expression: test, thenStatement, elseStatement } = statement;
  const exit = exitOf(thenStatement) ?? exitOf(elseStatement);
  if (!exit) return [];
  const holds = !exitOf(thenStatement);
  return [{ test, holds, isAssertion: ts.isThrowStatement(exit) }, ...(holds ? [] : testsAfter(elseStatement))];
}

const earlyExitsIn = cached((list: StatementList) =>
  list.statements
    .filter(ts.isIfStatement)
    .flatMap((statement) => testsAfter(statement).map((test) => ({ test, end: statement.end }))),
);

/** The test or the `switch` clause that decides whether this child of its parent runs. */
function conditionOn(child: TS.Node, parent: TS.Node): Condition | undefined {
  const Kind = ts.SyntaxKind;
  if (ts.isIfStatement(parent) && child !== parent.expression)
    return { test: parent.expression, holds: child === parent.thenStatement };
  if (ts.isConditionalExpression(parent) && child !== parent.condition)
    return { test: parent.condition, holds: child === parent.whenTrue };
  if (isOperator(parent, Kind.AmpersandAmpersandToken, Kind.BarBarToken) && child === parent.right)
    return { test: parent.left, holds: parent.operatorToken.kind === Kind.AmpersandAmpersandToken };
  return ts.isCaseBlock(parent) ? { clause: child as TS.CaseOrDefaultClause } : undefined;
}

const isStatementList = (node: TS.Node): node is StatementList =>
  ts.isBlock(node) || ts.isSourceFile(node) || ts.isCaseClause(node) || ts.isDefaultClause(node);

/** The conditions under which a node runs, innermost first: the branches around it and the early exits before it. */
export function conditionsAt(node: TS.Node, within?: TS.Node): Condition[] {
  const found: Condition[] = [];
  for (let child = node, parent; child !== within && (parent = child.parent); child = parent) {
    const condition = conditionOn(child, parent);
    if (condition) found.push(condition);
    // A function declaration is hoisted above the exits before it.
    else if (isStatementList(parent) && !ts.isFunctionDeclaration(child)) {
      for (const { test, end } of earlyExitsIn(parent)) if (end <= child.pos) found.push(test);
    }
  }
  return found;
}

/** A chain of names, such as `this.host`, spelled the same way wherever it is written. */
function chainOf(expression: TS.Node): string | undefined {
  const node = unwrap(expression);
  if (node.kind === ts.SyntaxKind.ThisKeyword) return "this";
  if (!isAccess(node)) return ts.isIdentifier(node) ? node.text : undefined;
  const owner = chainOf(node.expression);
  return owner && `${owner}.${keyOf(node)}`;
}

/** The operands of `!`, `&&` and `||` whose outcome follows from that of the whole test. */
export function impliedBy({ test, holds }: Test): Test[] {
  const Kind = ts.SyntaxKind;
  const node = unwrap(test);
  if (ts.isPrefixUnaryExpression(node) && node.operator === Kind.ExclamationToken)
    return impliedBy({ test: node.operand, holds: !holds });
  return isOperator(node, holds ? Kind.AmpersandAmpersandToken : Kind.BarBarToken)
    ? [node.left, node.right].flatMap((operand) => impliedBy({ test: operand, holds }))
    : [{ test: node, holds }];
}

/** The expressions that are not missing where a test comes out this way. */
export const presentIf = (whole: Test): TS.Node[] =>
  impliedBy(whole).flatMap(({ test, holds }) => {
    if (!isEquality(test)) return holds ? [test] : [];
    const [left, right] = [unwrap(test.left), unwrap(test.right)];
    const isWithNothing =
      right.kind === ts.SyntaxKind.NullKeyword || ts.isVoidExpression(right) || nameOf(right) === "undefined";
    const compared = ts.isTypeOfExpression(left) ? left.expression : left;
    return (holds === isInequality(test)) === isWithNothing ? [compared] : [];
  });

/** Whether a condition at the node has shown that this same expression is not missing. */
export function isTestedAt(node: TS.Node, expression: TS.Node): boolean {
  const chain = chainOf(expression);
  const present = conditionsAt(node).flatMap((condition) => ("test" in condition ? presentIf(condition) : []));
  return chain !== undefined && present.some((one) => `${chainOf(one)}.`.startsWith(`${chain}.`));
}
