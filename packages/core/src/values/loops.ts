import { ts, type TS } from "../syntax/compiler.ts";
import { isAccess, isOperator, keyOf, nameOf } from "../syntax/nodes.ts";
import type { Evaluation } from "./evaluation.ts";
import { listed } from "./objects.ts";
import { array, computed, elementsOf, literal, mapOptions, type Frame, type Value } from "./value.ts";

export type Loop = TS.ForInOrOfStatement | TS.ForStatement;

/** The `list` of `for (let i = 0; i < list.length; i++)`. */
export function countedList({ initializer, condition }: TS.ForStatement): TS.Node | undefined {
  const counter = initializer && ts.isVariableDeclarationList(initializer) ? initializer.declarations[0] : undefined;
  if (!counter || nameOf(counter.initializer) !== "0" || !condition) return undefined;
  if (!isOperator(condition, ts.SyntaxKind.LessThanToken) || nameOf(condition.left) !== nameOf(counter.name))
    return undefined;
  return isAccess(condition.right) && keyOf(condition.right) === "length" ? condition.right.expression : undefined;
}

/** A loop whose turns can be taken one at a time. */
export const isLoop = (node: TS.Node): node is Loop =>
  ts.isForOfStatement(node) ||
  ts.isForInStatement(node) ||
  (ts.isForStatement(node) && countedList(node) !== undefined);

/** What the loop's variable holds on each turn. */
export function loopElements(ev: Evaluation, loop: Loop, frame: Frame): Value[] {
  const compute = (): Value[] => elementsIn(ev, loop, frame);
  // Each registration in a loop's body asks for them.
  return frame === ev.root ? ev.remember("elements", loop, [computed(loop)], compute) : compute();
}

function elementsIn(ev: Evaluation, loop: Loop, frame: Frame): Value[] {
  if (ts.isForStatement(loop)) {
    const list = ev.evaluate(countedList(loop)!, frame);
    return list.kind === "array" && list.exact
      ? list.items.map((_item, index) => literal(index, loop))
      : [computed(loop)];
  }
  const what = ts.isForInStatement(loop) ? "keys" : "entries";
  return elementsOf(
    mapOptions(ev.evaluate(loop.expression, frame), (option) => {
      if (option.kind === "object" && (what === "keys" || option.builtin === "Map")) return listed(option, what, loop);
      return what === "keys" ? array([], loop, { open: true }) : option;
    }),
  );
}
