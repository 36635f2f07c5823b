import { LIMITS } from "../limits.ts";
import { ts, type TS } from "../syntax/compiler.ts";
import type { Evaluation } from "./evaluation.ts";
import { evaluateArray, listed } from "./objects.ts";
import { casesOf, computed, either, elementsOf, literal, type Frame, type Lazy, type Value } from "./value.ts";

export function argumentsOf(ev: Evaluation, call: TS.CallExpression | TS.NewExpression, frame: Frame): Lazy[] {
  const keywords = ev.realm.dialect?.keywordsIn(call);
  if (!keywords) return positionalArguments(ev, call, call.arguments ?? [], frame);
  return Object.assign(positionalArguments(ev, call, call.arguments!.slice(0, -1), frame), {
    keywords: ev.lazy(keywords, () => ev.evaluate(keywords, frame)),
  });
}

function positionalArguments(ev: Evaluation, call: TS.Node, nodes: readonly TS.Expression[], frame: Frame): Lazy[] {
  const spread = (nodes as readonly TS.Node[]).findIndex(ts.isSpreadElement);
  const plain = (spread < 0 ? nodes : nodes.slice(0, spread)).map((node) =>
    ev.lazy(node, () => ev.evaluate(node, frame)),
  );
  if (spread < 0) return plain;
  const rest = evaluateArray(ev, call, nodes.slice(spread), frame);
  const items =
    rest.kind === "array" && rest.exact
      ? rest.items
      : Array<Value>(LIMITS.assumedArguments).fill(either([...elementsOf(rest), computed(call)], true));
  return [...plain, ...items.map((item) => () => item)];
}

/** One list for each object that the element, which comes first, may be. */
export const argumentCases = ([element, ...rest]: Lazy[]): Lazy[][] =>
  casesOf(element!()).map((one) => [() => one, ...rest]);

/** The arguments that a callback gets for each element of an array or a Map. */
export function iterationArguments(receiver: Value, node: TS.Node): Lazy[][] {
  if (receiver.kind === "object" && receiver.builtin === "Map") {
    const keys = elementsOf(listed(receiver, "keys", node));
    return elementsOf(listed(receiver, "values", node)).map((value, index) => [() => value, () => keys[index]!]);
  }
  const isExact = receiver.kind === "array" && receiver.exact;
  return elementsOf(receiver).map((element, index) => [
    () => element,
    () => (isExact ? literal(index, node) : computed(node)),
  ]);
}
