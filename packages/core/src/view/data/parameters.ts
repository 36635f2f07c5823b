import { ITEM } from "../../model/contract.ts";
import { ts, type TS } from "../../syntax/compiler.ts";
import { calleeName, callOf, callTaking, isCall, type CallNode } from "../../syntax/nodes.ts";
import { namedWithin } from "../../syntax/scope.ts";
import type { Passing } from "../../values/evaluation.ts";
import { parametersOf } from "../../values/flow.ts";
import { elementReads, passingOf, RETURNED, setterSource, STORED } from "../../values/passing.ts";
import { optionsOf, type Single, type Unknown } from "../../values/value.ts";
import { calleesAt } from "./callees.ts";
import { inActivation, inside, movedTo, unwrapped, type Holder } from "./holder.ts";
import { bind } from "./storage.ts";
import type { OnResult, Trace } from "./trace.ts";

/** Gives a value to the functions that `callee` can be. Tells whether any of them could be followed. */
export function passTo(
  trace: Trace,
  callee: TS.Node,
  index: number,
  holder: Holder | undefined,
  onResult: OnResult = (result) => trace.add(inside(result, callee, RETURNED)),
): boolean {
  if (!holder) return true;
  const state = setterSource(trace.code.ev, callee);
  if (state) return index > 0 || setState(trace, state.call, state.passing, holder);
  const passToOne = (target: Single): boolean => {
    if (target.kind === "unknown") return index === 0 && passToUnknown(trace, target, holder);
    const fn = target.kind === "class" ? target.node.members.find(ts.isConstructorDeclaration) : target.node;
    if (!fn || (target.kind !== "function" && target.kind !== "class")) return false;
    const parameters = parametersOf(fn as TS.FunctionLikeDeclaration);
    const parameter = parameters[index] ?? parameters.find((one) => one.dotDotDotToken);
    if (!parameter) return namedWithin(fn, "arguments").length === 0;
    const given = parameter.dotDotDotToken ? inside(holder, parameter, ITEM) : holder;
    bind(trace, parameter, inActivation(given, trace.activate(parameter, given, onResult)));
    return true;
  };
  return calleesAt(trace.code, callee).map(passToOne).includes(true);
}

/** A setter or a promise's `resolve`, under any name. */
function passToUnknown(trace: Trace, { node, key, of, args }: Unknown, holder: Holder): boolean {
  const promise =
    ts.isParameter(node) && node.parent.parameters[0] === node ? callTaking(node.parent)?.call : undefined;
  if (promise && calleeName(promise) === "Promise") {
    trace.add(movedTo(holder, promise));
    return true;
  }
  const [maker, name] = args ? [node, ""] : [of?.args && of.node, key];
  if (!maker || !isCall(maker)) return false;
  const passing = passingOf(trace.code.ev, maker);
  return name !== undefined && passing?.setter === name && setState(trace, maker, passing, holder);
}

function setState(trace: Trace, state: CallNode, passing: Passing, holder: Holder): true {
  const reducer = passing.reducer === undefined ? undefined : state.arguments?.[passing.reducer];
  const store = passing.readsStore ? state.arguments?.[0] : undefined;
  if (reducer) passTo(trace, reducer, 1, holder);
  else if (store) for (const { node } of optionsOf(trace.code.valueOf(store))) trace.add(inside(holder, node, STORED));
  else keep(trace, state, passing, holder.under[0] === RETURNED ? unwrapped(holder, holder.node) : holder);
  return true;
}

/** Puts a value into the result of a library's function. */
export function keep(trace: Trace, call: CallNode, { under = [], setter, reducer }: Passing, holder: Holder): void {
  const kept = setter ? inActivation(holder, undefined) : holder;
  trace.meet(call, holder);
  trace.add(inside(kept, call, ...under));
  // A reducer, and a function that is given to a setter, get the state so far.
  const updaters = setter ? elementReads(trace.code.ev, call, setter).map((read) => callOf(read)?.arguments?.[0]) : [];
  for (const updater of reducer === undefined ? updaters : [call.arguments?.[reducer]]) {
    if (updater && (reducer !== undefined || ts.isFunctionLike(updater))) passTo(trace, updater, 0, kept);
  }
}
