import { LIMITS } from "../limits.ts";
import { ts, type TS } from "../syntax/compiler.ts";
import { conditionsAt, type Condition } from "../syntax/conditions.ts";
import {
  calleeName,
  callOf,
  callTaking,
  hasModifier,
  isFunction,
  isHookDependency,
  isOperator,
  receiverOf,
  unwrap,
  type FunctionNode,
} from "../syntax/nodes.ts";
import { builtinCall } from "./builtins/call.ts";
import { isMet } from "./control.ts";
import type { Evaluation } from "./evaluation.ts";
import { functionFlow } from "./flow.ts";
import { isLoop, loopElements, type Loop } from "./loops.ts";
import { evaluateArray, listed } from "./objects.ts";
import { passingOf } from "./passing.ts";
import {
  casesOf,
  computed,
  distinctObjects,
  either,
  elementsOf,
  enter,
  frameOf,
  literal,
  optionsOf,
  type Frame,
  type Lazy,
  type Value,
} from "./value.ts";

const ITERATES = /^(forEach|map|flatMap|filter|find|some|every)$/;

/** A place from which a function is run. */
export interface CallSite {
  node: TS.Node;
  /** The expression that holds the function there. */
  callee: TS.Node;
  /** One list for each time it is run: a callback runs once for each element. */
  argumentLists(frame: Frame): (readonly Lazy[])[];
}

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

function callSiteAt(ev: Evaluation, use: TS.Node): CallSite | undefined {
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
  const sites = uses.flatMap((use) => callSiteAt(ev, use) ?? []);
  const escapes = uses.some((use) => !callSiteAt(ev, use) && !isHookDependency(use));
  return { sites, isPartial: isPartial || escapes || sites.length === 0 || ev.realm.hidesCallersOf?.(fn) === true };
}

/** The instances of a class and its subclasses. A class that is never seen to be constructed gets a made-up one. */
export function instancesOf(ev: Evaluation, node: TS.ClassLikeDeclaration): Value[] {
  return ev.remember("instances", node, [computed(node)], () => {
    const instances = functionFlow(ev, node).uses.flatMap((use): Value[] => {
      const call = callOf(use);
      if (call) return contextsOf(ev, call, ev.root, 0).map((frame) => ev.evaluate(call, frame));
      const subclass = ts.isExpressionWithTypeArguments(use.parent) && use.parent.parent.parent;
      return subclass && ts.isClassLike(subclass) ? instancesOf(ev, subclass) : [];
    });
    if (instances.length > 0) return instances;
    const unknownArguments = Array<Lazy>(LIMITS.assumedArguments).fill(() => computed(node));
    return [ev.construct(ev.evaluate(node), unknownArguments, node)];
  });
}

const isMethod = (fn: FunctionNode): fn is FunctionNode & { parent: TS.ClassLikeDeclaration } =>
  ts.isClassLike(fn.parent) && !hasModifier(fn, ts.SyntaxKind.StaticKeyword);

/**
 * A frame for each way in which `node` can be reached: each turn of the loops around it and, up to `depth` calls
 * away, each caller of its function. A frame that `isEnough` accepts is not split further.
 */
export function contextsOf(
  ev: Evaluation,
  node: TS.Node,
  base: Frame,
  depth: number,
  isEnough?: (frame: Frame) => boolean,
): Frame[] {
  let allowance: number = LIMITS.alternatives;

  /** `finish` builds the frame at `node` from one for the code around `from`. */
  const split = (from: TS.Node, callsLeft: number, finish: (outer: Frame) => Frame[]): Frame[] => {
    const binder = ts.findAncestor(
      from.parent,
      (one) => isFunction(one) || (isLoop(one) && from.pos >= one.statement.pos),
    );
    if (!binder || frameOf(binder, base) || allowance <= 0 || ev.isExhausted) return counted(finish(base));
    if (isEnough) {
      const frames = finish(base);
      if (frames.length > 0 && frames.every(isEnough)) return counted(frames);
    }
    if (!isFunction(binder)) {
      const loop = binder as Loop;
      return split(loop, callsLeft, (outer) =>
        distinctObjects(loopElements(ev, loop, outer).flatMap(casesOf)).flatMap((element) =>
          finish(enter(loop, outer, { args: [() => element] })),
        ),
      );
    }
    const inline = callSiteAt(ev, binder);
    const needsCaller = callsLeft > 0 && (binder.parameters.length > 0 || isMethod(binder));
    const callers = !inline && needsCaller ? callSitesOf(ev, binder) : undefined;
    const sites = inline ? [inline] : (callers?.sites ?? []);
    const selves = new Set<TS.Node>();
    const called = sites.flatMap((site) =>
      split(site.node, inline ? callsLeft : callsLeft - 1, (caller) =>
        (isSkipped(ev, site.node, caller) ? [] : framesAt(ev, binder, site, caller)).flatMap((frame) => {
          if (frame.self && frame.self.kind !== "either") selves.add(frame.self.node);
          return finish(frame);
        }),
      ),
    );
    // A search for registrations leaves the hidden callers to their own realms. Elsewhere they are unknown ones.
    if (callers && ev.realm.hidesCallersOf?.(binder))
      return isEnough ? called : [...called, ...split(binder, callsLeft, finish)];
    if (!needsCaller || !isMethod(binder)) return sites.length > 0 ? called : split(binder, callsLeft, finish);
    if (called.length > 0 && callers?.isPartial === false) return called;
    // Code that was not followed may call the method on any other instance.
    const others = instancesOf(ev, binder.parent).filter((self) => self.kind === "either" || !selves.has(self.node));
    return [...called, ...counted(others.flatMap((self) => finish(enter(binder, base, { self }))))];
  };
  const counted = (frames: Frame[]): Frame[] => {
    allowance -= frames.length;
    return frames;
  };

  return split(node, depth, (frame) => [frame]);
}

/** The tests that must each be met: `a && b` holds only if both do. */
function requiredBy(condition: Condition): Condition[] {
  if (!("test" in condition)) return [condition];
  const { BarBarToken, AmpersandAmpersandToken } = ts.SyntaxKind;
  const test = unwrap(condition.test);
  if (!isOperator(test, condition.holds ? AmpersandAmpersandToken : BarBarToken)) return [condition];
  return [test.left, test.right].flatMap((part) => requiredBy({ ...condition, test: part }));
}

/**
 * On this turn of a loop, or for this caller, the conditions around a call keep it from being made.
 * One that is met on no turn is a switch that is off today, and what it guards still counts.
 */
export const isSkipped = (ev: Evaluation, call: TS.Node, frame: Frame): boolean =>
  frame.owner !== undefined &&
  conditionsAt(call, frame.owner)
    .flatMap(requiredBy)
    .some((condition) => isMet(ev, condition, frame) === false && isMet(ev, condition, ev.root) !== false);

function framesAt(ev: Evaluation, fn: FunctionNode, site: CallSite, caller: Frame): Frame[] {
  const targets = ts.isConstructorDeclaration(fn)
    ? [{ closure: caller, self: ev.evaluate(site.node, caller) }]
    : closuresOf(ev, fn, ev.evaluate(site.callee, caller));
  const lists = site.argumentLists(caller);
  return targets.flatMap(({ closure, self }) => lists.map((args) => enter(fn, closure, { args, self })));
}

/** The forms in which a callee is this function. Where callers are hidden, an unknown callee may come from one of them. */
function closuresOf(ev: Evaluation, fn: FunctionNode, callee: Value): { closure: Frame; self?: Value }[] {
  const own = optionsOf(callee)
    .filter((option) => option.kind === "function")
    .filter((option) => option.node === fn);
  const mayBeHidden = ev.realm.hidesCallersOf && optionsOf(callee).some(({ kind }) => kind === "unknown");
  return own.length === 0 && mayBeHidden ? [{ closure: ev.root }] : own;
}
