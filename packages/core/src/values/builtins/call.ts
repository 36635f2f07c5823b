import type { TS } from "../../syntax/compiler.ts";
import type { BuiltinCall, CallModel, Evaluation } from "../evaluation.ts";
import { computed, either, literal, record, type Frame, type Lazy, type Unknown } from "../value.ts";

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

export const identity: CallModel = ({ arg }) => arg(0);

export const callbackResult: CallModel = ({ ev, arg, node, frame }) => ev.invoke(arg(0), [], node, frame);

/** An object whose one property starts as the argument, and may be set later. */
export const box =
  (key: string): CallModel =>
  ({ arg, node }) =>
    record({ [key]: either([arg(0), computed(node)], true) }, node);
