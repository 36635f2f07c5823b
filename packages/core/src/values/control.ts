import { cached } from "../cached.ts";
import { ts, type TS } from "../syntax/compiler.ts";
import { conditionsAt, exitOf, isExit, type Condition } from "../syntax/conditions.ts";
import { descendants, isFunction, isOperator, unwrap, type FunctionNode } from "../syntax/nodes.ts";
import type { Evaluation } from "./evaluation.ts";
import { enter } from "./frames.ts";
import { areEqual } from "./operators.ts";
import { either, elementsOf, literal, type Frame, type Value } from "./value.ts";

const hasExit = cached((node: TS.Node): boolean => {
  if (isExit(node)) return true;
  return (
    !ts.isExpression(node) &&
    !isFunction(node) &&
    !ts.isVariableStatement(node) &&
    (ts.forEachChild(node, hasExit) ?? false)
  );
});

/** The clauses at which a switch can start. */
function entryClauses(
  ev: Evaluation,
  statement: TS.SwitchStatement,
  frame: Frame,
): { entries: TS.Node[]; isSure: boolean } {
  const subject = ev.evaluate(statement.expression, frame);
  const { clauses } = statement.caseBlock;
  if (subject.kind === "unknown") return { entries: [...clauses], isSure: false };
  const entries: TS.Node[] = [];
  for (const clause of clauses.filter(ts.isCaseClause)) {
    const matches = areEqual(subject, ev.evaluate(clause.expression, frame));
    if (matches !== false) entries.push(clause);
    if (matches) return { entries, isSure: entries.length === 1 };
  }
  return { entries: [...entries, ...clauses.filter(ts.isDefaultClause)], isSure: entries.length === 0 };
}

/** What a function returns, on the paths that its conditions leave open. Paths that throw give nothing. */
export function returnValue(ev: Evaluation, fn: FunctionNode, callFrame: Frame): Value {
  if (!fn.body) return literal(undefined, fn);
  if (!ts.isBlock(fn.body)) return ev.evaluate(fn.body, callFrame);
  const results: Value[] = [];
  let hasBroken = false;

  /** Tells whether the statement can complete normally. */
  const run = (statement: TS.Statement | undefined, frame: Frame): boolean => {
    if (!statement || !hasExit(statement)) return true;
    if (ts.isReturnStatement(statement)) {
      const { expression } = statement;
      const value = expression ? ev.evaluate(expression, frame) : literal(undefined, statement);
      results.push(expression && value.kind === "either" && isTested(expression, fn) ? either([value], true) : value);
    }
    if (ts.isBreakStatement(statement)) hasBroken = true;
    if (isExit(statement as TS.Node)) return false;
    if (ts.isBlock(statement)) return statement.statements.every((inner) => run(inner, frame));
    if (ts.isIfStatement(statement)) {
      const holds = ev.holds(statement.expression, frame);
      const thenCompletes = holds !== false && run(statement.thenStatement, frame);
      return (holds !== true && run(statement.elseStatement, frame)) || thenCompletes;
    }
    if (ts.isTryStatement(statement)) {
      const completes = [statement.tryBlock, statement.catchClause?.block].filter(
        (block) => block && run(block, frame),
      );
      return run(statement.finallyBlock, frame) && completes.length > 0;
    }
    const outerBreak = hasBroken;
    hasBroken = false;
    let completes = true;
    if (ts.isSwitchStatement(statement)) {
      const { entries } = entryClauses(ev, statement, frame);
      let isRunning = false;
      for (const clause of statement.caseBlock.clauses) {
        isRunning = (isRunning || entries.includes(clause)) && clause.statements.every((inner) => run(inner, frame));
      }
      const alwaysEnters = entries.some(ts.isDefaultClause) || entries.length === 1;
      completes = isRunning || hasBroken || !alwaysEnters;
    } else if (ts.isForOfStatement(statement)) {
      for (const element of elementsOf(ev.evaluate(statement.expression, frame))) {
        run(statement.statement, enter(statement, frame, { args: [() => element] }));
      }
    } else run((statement as TS.IterationStatement).statement, frame);
    hasBroken = outerBreak;
    return completes;
  };
  if (run(fn.body, callFrame)) results.push(literal(undefined, fn));
  return either(results);
}

const testedNames = cached((fn: FunctionNode): Set<string> => {
  const tests = descendants(fn, (node) => ts.isIfStatement(node) || ts.isSwitchStatement(node));
  const names = tests.flatMap(({ expression }) => [expression, ...descendants(expression, ts.isIdentifier)]);
  return new Set(names.filter(ts.isIdentifier).map((name) => name.text));
});

/** A variable that is tested before it is returned has been narrowed, in ways that are not followed. */
function isTested(expression: TS.Node, fn: FunctionNode): boolean {
  let root = unwrap(expression);
  while (ts.isPropertyAccessExpression(root)) root = unwrap(root.expression);
  return ts.isIdentifier(root) && testedNames(fn).has(root.text);
}

export type Reach = "always" | "maybe" | "never";

/** Whether a condition is met, if a little work can tell. */
export function isMet(ev: Evaluation, condition: Condition, frame: Frame): boolean | undefined {
  if ("test" in condition) {
    const holds = ev.holds(condition.test, frame);
    return holds === undefined ? undefined : holds === condition.holds;
  }
  const { clause } = condition;
  const { entries, isSure } = entryClauses(ev, clause.parent.parent, frame);
  const earlier = clause.parent.clauses.slice(0, clause.parent.clauses.indexOf(clause));
  const fallingThrough = earlier.slice(earlier.findLastIndex((one) => exitsClause(one)) + 1);
  return [clause, ...fallingThrough].some((one) => entries.includes(one)) && (isSure || undefined);
}

const exitsClause = ({ statements }: TS.CaseOrDefaultClause): boolean => exitOf(statements.at(-1)) !== undefined;

/** Code inside it may run any number of times, or stop half way. */
const isUnordered = (node: TS.Node): boolean =>
  isFunction(node) ||
  ts.isIterationStatement(node, false) ||
  ts.isTryStatement(node) ||
  isOperator(node, ts.SyntaxKind.QuestionQuestionToken);

/** Whether `node` runs when the code of `home`, which lies around it, runs and gets as far as the offset `since`. */
export function reachOf(ev: Evaluation, node: TS.Node, frame: Frame, home: TS.Node | undefined, since = 0): Reach {
  let isSure = true;
  for (const condition of conditionsAt(node, home)) {
    // A failed assertion ends the whole run, so it makes nothing after it less certain.
    const met = ("test" in condition && condition.isAssertion) || isMet(ev, condition, frame);
    if (met === false) return "never";
    isSure &&= met === true || ("test" in condition && condition.test.end <= since);
  }
  for (let child = node; isSure && child !== home && child.parent; child = child.parent)
    isSure = !isUnordered(child.parent);
  return isSure ? "always" : "maybe";
}
