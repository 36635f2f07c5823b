import { LIMITS } from "../../limits.ts";
import { ts, type TS } from "../../syntax/compiler.ts";
import { accessNamedBy, callOf, isAccess, unwrap, wrapped, type CallNode } from "../../syntax/nodes.ts";
import { isReference } from "../../syntax/scope.ts";
import type { Script } from "../../syntax/script.ts";
import { argumentsOf } from "../../values/arguments.ts";
import { contextsOf } from "../../values/contexts.ts";
import type { Arguments, Evaluation } from "../../values/evaluation.ts";
import { optionsOf, type Frame, type Value } from "../../values/value.ts";
import { markOf } from "./language/arguments.ts";

/** One run of `receiver.method(…)`, as a plain call or as a decorator. */
export interface Invocation {
  site: TS.Node;
  /** For a decorator that is a function of a module, that function. */
  receiver: Value;
  args: Arguments;
  /** What it decorates. */
  decorated?: Value;
  /** The decorators below it, which wrap that function first; the innermost is last. */
  wrappers: Value[];
}

/** The methods that return a decorator. What the others return is not followed. */
const DECORATOR_FACTORIES = ["tool", "resource"];

/** The calls that apply the decorator which `factory` returns. */
function decorationsBy(ev: Evaluation, factory: CallNode): CallNode[] {
  const direct = callOf(factory);
  if (direct) return [direct];
  // A bare `@mcp.tool` is lowered to an item of a list, and has been applied already.
  return ts.isArrayLiteralExpression(factory.parent) ? [] : ev.usesOf(factory).flatMap((use) => callOf(use) ?? []);
}

function wrappersBelow(ev: Evaluation, call: CallNode, frame: Frame): Value[] {
  const list = call.parent;
  if (!ts.isArrayLiteralExpression(list) || markOf(list.parent) !== "Decorators") return [];
  const below = list.elements.slice(list.elements.indexOf(call) + 1).filter(ts.isCallExpression);
  return below.map(({ expression }) => ev.evaluate(expression, frame));
}

/** Each run of a method, once for every caller and loop iteration until `isKnown` accepts it. */
export function invocationsOf(
  ev: Evaluation,
  script: Script,
  method: string,
  isKnown: (invocation: Invocation) => boolean,
): Invocation[] {
  const calls = script
    .named(method)
    .flatMap((name) => callOf(accessNamedBy(name) ?? (isReference(name) ? name : undefined)) ?? []);
  return calls.flatMap((site) => {
    const callee = unwrap(site.expression);
    const receiverAt = (frame: Frame): Value => ev.evaluate(isAccess(callee) ? callee.expression : callee, frame);
    const at = (call: CallNode, frame: Frame): Invocation[] => {
      const wrappers = wrappersBelow(ev, call, frame);
      const { parent } = wrapped(site);
      const decorated = ts.isDecorator(parent) ? ev.evaluate(parent.parent, frame) : undefined;
      const given = call === site ? decorated : argumentsOf(ev, call, frame)[0]?.();
      if (call === site || call === callOf(site))
        return [{ site, receiver: receiverAt(frame), args: argumentsOf(ev, site, frame), decorated: given, wrappers }];
      // The decorator was made elsewhere, and still holds its arguments.
      return optionsOf(ev.evaluate(call.expression, frame)).flatMap((made) =>
        made.kind === "unknown" && made.node === site
          ? { site, receiver: made.of?.of ?? made, args: made.args ?? [], decorated: given, wrappers }
          : [],
      );
    };
    return ev.ask(() => {
      const applied = DECORATOR_FACTORIES.includes(method) ? decorationsBy(ev, site) : [];
      return (applied.length > 0 ? applied : [site]).flatMap((call) => {
        const isEnough = (frame: Frame): boolean => at(call, frame).every(isKnown);
        return contextsOf(ev, call, ev.root, LIMITS.wrapperDepth, isEnough).flatMap((frame) => at(call, frame));
      });
    });
  });
}
