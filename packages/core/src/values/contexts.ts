import { LIMITS } from "../limits.ts";
import { ts, type TS } from "../syntax/compiler.ts";
import { conditionsAt, impliedBy, type Condition } from "../syntax/conditions.ts";
import { callOf, hasModifier, isFunction, type FunctionNode } from "../syntax/nodes.ts";
import { callSiteAt, callSitesOf, type CallSite } from "./call-sites.ts";
import { isMet } from "./control.ts";
import type { Evaluation } from "./evaluation.ts";
import { functionFlow } from "./flow.ts";
import { enter, frameOf } from "./frames.ts";
import { isLoop, loopElements, type Loop } from "./loops.ts";
import { casesOf, computed, distinctObjects, optionsOf, type Frame, type Lazy, type Value } from "./value.ts";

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

/**
 * On this turn of a loop, or for this caller, the conditions around a call keep it from being made.
 * One that is met on no turn is a switch that is off today, and what it guards still counts.
 */
export const isSkipped = (ev: Evaluation, call: TS.Node, frame: Frame): boolean =>
  frame.owner !== undefined &&
  conditionsAt(call, frame.owner)
    .flatMap((condition): Condition[] => ("test" in condition ? impliedBy(condition) : [condition]))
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
