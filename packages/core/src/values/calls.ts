import { LIMITS } from "../limits.ts";
import { ts, type TS } from "../syntax/compiler.ts";
import { descendants, isAccess, keyOf, unwrap, type FunctionNode } from "../syntax/nodes.ts";
import { argumentsOf } from "./arguments.ts";
import { lookUpInMemo } from "./builtins/caches.ts";
import { builtinCall } from "./builtins/call.ts";
import { callArrayMethod, callMapMethod, flatMapUnknown, mapUnknown, reduced } from "./builtins/collection-methods.ts";
import { callLibrary } from "./builtins/functions.ts";
import { callStringMethod } from "./builtins/string-methods.ts";
import { bundledModule } from "./bundled-modules.ts";
import { instantiate } from "./classes.ts";
import { contextsOf } from "./contexts.ts";
import { returnValue } from "./control.ts";
import type { BuiltinCall, Evaluation } from "./evaluation.ts";
import { enter } from "./frames.ts";
import { importedModule } from "./modules.ts";
import { flatten } from "./objects.ts";
import { isEndless } from "./recursion.ts";
import {
  array,
  computed,
  either,
  isNullish,
  literal,
  mapOptions,
  NEVER,
  tooLarge,
  unknown,
  type Frame,
  type FunctionValue,
  type Lazy,
  type Single,
  type Unknown,
  type Value,
} from "./value.ts";

export function evaluateCall(ev: Evaluation, node: TS.CallExpression, frame: Frame): Value {
  const args = argumentsOf(ev, node, frame);
  const callee = unwrap(node.expression);
  if (callee.kind === ts.SyntaxKind.ImportKeyword) return importedModule(ev, args[0]?.() ?? computed(node), node);
  const module = bundledModule(ev, node);
  if (module) return module;
  const method = isAccess(callee) ? keyOf(callee) : undefined;
  if (!isAccess(callee) || method === undefined) return invoke(ev, ev.evaluate(callee, frame), args, node, frame);

  if (method.startsWith("replace") && args[1]) args[1] = resultIfConstant(ev, args[1], node, frame);
  const call = builtinCall(ev, args, node, frame);
  const receiver = ev.evaluate(callee.expression, frame);
  // A promise is taken for its result, so these apply to any value.
  if (method === "then") return invoke(ev, call.arg(0), [() => receiver], node, frame);
  if (method === "catch") return either([receiver, invoke(ev, call.arg(0), [() => computed(node)], node, frame)]);
  if (method === "finally") return receiver;
  return mapOptions(receiver, (option) => {
    if (isNullish(option) && ts.isOptionalChain(node)) return literal(undefined, node);
    if (isNullish(option)) return option === receiver ? computed(node) : NEVER;
    const builtin = ev.realm.dialect?.callMethod(option, method, call) ?? callBuiltinMethod(option, method, call);
    return builtin ?? invoke(ev, ev.member(option, method, callee), args, node, frame);
  });
}

/** `replace(mark, () => code)` is how text with a `$` in it is pasted. */
const resultIfConstant = (ev: Evaluation, given: Lazy, node: TS.Node, frame: Frame): Lazy =>
  ev.lazy(node, () =>
    mapOptions(given(), (option) =>
      option.kind === "function" && option.node.parameters.length === 0 ? invoke(ev, option, [], node, frame) : option,
    ),
  );

function callBuiltinMethod(receiver: Single, method: string, call: BuiltinCall): Value | undefined {
  const { ev, args, node, frame, arg } = call;
  if (receiver.kind === "string") return callStringMethod(receiver, method, call);
  if (receiver.kind === "unknown" && receiver.path === "WeakMap()") return lookUpInMemo(method, call);
  if (receiver.kind === "unknown" && method === "map") return mapUnknown(receiver, call);
  if (receiver.kind === "unknown" && method === "flatMap") return flatMapUnknown(receiver, call);
  if (method === "reduce" && args.length === 2) return reduced(receiver, call);
  if (receiver.kind === "array") return callArrayMethod(receiver, method, call);
  if (receiver.kind === "object" && receiver.builtin === "Map") return callMapMethod(receiver, method, call);
  if (receiver.kind === "object" && receiver.builtin === "URL" && method === "toString")
    return ev.member(receiver, "href", node);
  if (method === "bind" && args.length <= 1) {
    if (receiver.kind === "function") return { ...receiver, self: arg(0) };
    if (receiver.kind === "unknown") return receiver;
  }
  if (method === "call" && receiver.kind === "function")
    return invoke(ev, { ...receiver, self: arg(0) }, args.slice(1), node, frame);
  return undefined;
}

export function invoke(ev: Evaluation, callee: Value, args: readonly Lazy[], node: TS.Node, caller: Frame): Value {
  return mapOptions(callee, (option): Value => {
    if (option.kind === "function") return run(ev, option, args, node, caller);
    if (option.kind === "class" && ev.realm.dialect)
      return ev.realm.dialect.callClass(option, builtinCall(ev, args, node, caller));
    if (option.kind !== "unknown") return isNullish(option) && option !== callee ? NEVER : computed(node);
    const { path, reason } = option;
    const modelled = path && callLibrary(path, builtinCall(ev, args, node, caller, option));
    const result: Unknown = { kind: "unknown", reason, node, path: path && `${path}()`, of: option, args };
    return modelled || (ev.realm.assume?.(result) ?? result);
  });
}

function run(
  ev: Evaluation,
  { node: fn, closure, self }: FunctionValue,
  args: readonly Lazy[],
  node: TS.Node,
  caller: Frame,
): Value {
  if (caller.depth >= LIMITS.callDepth || ev.isExhausted) return tooLarge(node);
  if (isEndless(fn, args, caller)) return unknown("comes from a recursive call", node);
  const frame = enter(fn, closure, { args, self, caller, depth: caller.depth + 1 });
  return fn.asteriskToken ? yieldedBy(ev, fn, frame) : returnValue(ev, fn, frame);
}

/** A generator is taken for the list of what it may yield. */
function yieldedBy(ev: Evaluation, fn: FunctionNode, frame: Frame): Value {
  const lists = descendants(fn, ts.isYieldExpression).flatMap((site) =>
    contextsOf(ev, site, frame, 0).map((turn) => {
      const value = site.expression ? ev.evaluate(site.expression, turn) : literal(undefined, site);
      return site.asteriskToken ? value : array([value], site);
    }),
  );
  return flatten([array([], fn, { exact: false }), ...lists], fn);
}

export function construct(ev: Evaluation, callee: Value, args: readonly Lazy[], node: TS.Node, caller: Frame): Value {
  return mapOptions(callee, (option) => {
    if (option.kind === "class") return instantiate(ev, option, args, node);
    if (option.kind === "unknown") return invoke(ev, option, args, node, caller);
    return option.kind === "literal" && option !== callee ? NEVER : computed(node);
  });
}
