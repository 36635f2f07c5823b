import { ts, type TS } from "../syntax/compiler.ts";
import { isOnlyTested } from "../syntax/conditions.ts";
import { calleeName, callOf, callTaking, isHookDependency, receiverOf, type FunctionNode } from "../syntax/nodes.ts";
import { argumentCases, argumentsOf, iterationArguments } from "./arguments.ts";
import { builtinCall } from "./builtins/call.ts";
import type { Evaluation } from "./evaluation.ts";
import { functionFlow } from "./flow.ts";
import { passingOf } from "./passing.ts";
import { computed, type Frame, type Lazy } from "./value.ts";

const ITERATES = /^(forEach|map|flatMap|filter|find|some|every)$/;

/** A place from which a function is run. */
export interface CallSite {
  node: TS.Node;
  /** The expression that holds the function there. */
  callee: TS.Node;
  /** One list for each time it is run: a callback runs once for each element. */
  argumentLists(frame: Frame): (readonly Lazy[])[];
}

export function callSiteAt(ev: Evaluation, use: TS.Node): CallSite | undefined {
  const call = callOf(use);
  if (call) return { node: call, callee: use, argumentLists: (frame) => [argumentsOf(ev, call, frame)] };
  const { parent } = use;
  if (ts.isJsxOpeningLikeElement(parent)) {
    return { node: parent, callee: use, argumentLists: (frame) => [[() => ev.evaluate(parent.attributes, frame)]] };
  }
  const taker = callTaking(use);
  const runs = taker && passingOf(ev, taker.call)?.runs;
  if (taker && runs?.callback === taker.index) {
    const given = (frame: Frame): Lazy[] =>
      runs.with(builtinCall(ev, argumentsOf(ev, taker.call, frame), taker.call, frame));
    return { node: taker.call, callee: use, argumentLists: (frame) => [given(frame)] };
  }
  const receiver = taker?.index === 0 && receiverOf(taker.call);
  if (!taker || !receiver) return undefined;
  const method = calleeName(taker.call) ?? "";
  if (method === "then")
    return { node: taker.call, callee: use, argumentLists: (frame) => [[() => ev.evaluate(receiver, frame)]] };
  if (method !== "reduce" && !ITERATES.test(method)) return undefined;
  const before: Lazy[] = method === "reduce" ? [() => computed(use)] : [];
  return {
    node: taker.call,
    callee: use,
    argumentLists: (frame) =>
      iterationArguments(ev.evaluate(receiver, frame), taker.call)
        .flatMap(argumentCases)
        .map((args) => [...before, ...args]),
  };
}

/** Where a function is run from, and whether code that cannot be seen may run it too. */
export function callSitesOf(ev: Evaluation, fn: FunctionNode): { sites: CallSite[]; isPartial: boolean } {
  const { uses, isPartial } = functionFlow(ev, ts.isConstructorDeclaration(fn) ? fn.parent : fn);
  const found = uses.map((use) => callSiteAt(ev, use));
  const sites = found.filter((site) => site !== undefined);
  const escapes = uses.some((use, index) => !found[index] && !isHookDependency(use) && !isOnlyTested(use));
  return { sites, isPartial: isPartial || escapes || sites.length === 0 || ev.realm.hidesCallersOf?.(fn) === true };
}
