import type { TS } from "../../syntax/compiler.ts";
import type { Evaluation } from "../evaluation.ts";
import { computed, either, literal, record, type Frame, type Lazy, type Unknown, type Value } from "../value.ts";

/** A call of a function that the evaluator models. Its model returns undefined where it cannot tell the result. */
export interface BuiltinCall {
  ev: Evaluation;
  node: TS.Node;
  frame: Frame;
  args: readonly Lazy[];
  /** An argument's value; `undefined` as a literal if it is missing. */
  arg(index: number): Value;
  /** For a function from outside the project: how it came about. */
  callee?: Unknown;
}

export const builtinCall = (
  ev: Evaluation,
  args: readonly Lazy[],
  node: TS.Node,
  frame: Frame,
  callee?: Unknown,
): BuiltinCall => ({
  ev,
  node,
  frame,
  args,
  callee,
  arg: (index) => args[index]?.() ?? literal(undefined, node),
});

export type CallModel = (call: BuiltinCall) => Value | undefined;

export const identity: CallModel = ({ arg }) => arg(0);

export const callbackResult: CallModel = ({ ev, arg, node, frame }) => ev.invoke(arg(0), [], node, frame);

/** An object whose one property starts as the argument, and may be set later. */
export const box =
  (key: string): CallModel =>
  ({ arg, node }) =>
    record({ [key]: either([arg(0), computed(node)], true) }, node);
