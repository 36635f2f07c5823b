import { LIMITS } from "../../limits.ts";
import { ts, type TS } from "../../syntax/compiler.ts";
import { conditionsAt } from "../../syntax/conditions.ts";
import {
  accessOn,
  calleeName,
  callOf,
  contains,
  descendants,
  enclosingFunction,
  keyOf,
  wrapped,
  type CallNode,
} from "../../syntax/nodes.ts";
import { bodyAround } from "../../syntax/script.ts";
import { callSitesOf } from "../../values/call-sites.ts";
import { isExternal } from "../../values/value.ts";
import type { ViewCode } from "../code.ts";

/** `useApp` gives its `app` only once it is connected. */
export const isHookResult = (code: ViewCode, receiver: TS.Node): boolean => {
  const value = code.valueOf(receiver);
  return isExternal(value, /useApp\(\)\.app$/) && !isExternal(value, /^\?/);
};

const callersOf = (code: ViewCode, node: TS.Node): { nodes: TS.Node[]; isPartial: boolean } => {
  const owner = enclosingFunction(node);
  const found = owner && code.ev.ask(() => callSitesOf(code.ev, owner));
  return { nodes: found?.sites.map((site) => site.node) ?? [], isPartial: found?.isPartial ?? true };
};

function isAwaited(call: TS.Node): boolean {
  const chained = callOf(accessOn(call));
  const outer = wrapped(call);
  return (
    ts.findAncestor(call, (node) => ts.isAwaitExpression(node) || (node === outer && "quit")) !== undefined ||
    (chained !== undefined && isAwaited(chained))
  );
}

/** On every path, the node runs after `connect` has been awaited, or with `needsAwait` off, after it has been called. */
export function runsAfter(
  code: ViewCode,
  node: TS.Node,
  connect: CallNode,
  { needsAwait = true, callsLeft = LIMITS.guardCallers as number } = {},
): boolean {
  const then = accessOn(connect);
  const callback = then && keyOf(then) === "then" ? callOf(then)?.arguments?.[0] : undefined;
  if (callback && contains(callback, node)) return true;
  if (bodyAround(node) === bodyAround(connect)) return node.pos >= connect.end && (!needsAwait || isAwaited(connect));
  const { nodes, isPartial } = callersOf(code, node);
  return (
    callsLeft > 0 &&
    !isPartial &&
    nodes.every((caller) => runsAfter(code, caller, connect, { needsAwait, callsLeft: callsLeft - 1 }))
  );
}

/** The node is certain to run, on at least one path, before `connect` can have resolved. */
export function runsBefore(
  code: ViewCode,
  node: TS.Node,
  connect: CallNode,
  callsLeft: number = LIMITS.guardCallers,
): boolean {
  const body = bodyAround(node);
  if (conditionsAt(node, body).length > 0) return false;
  const waitsSince = (start: number): boolean =>
    descendants(body, ts.isAwaitExpression).some((wait) => wait.end >= start && wait.end <= node.pos);
  if (body === bodyAround(connect))
    return node.end <= connect.pos || (!contains(connect, node) && !waitsSince(connect.end));
  if (waitsSince(0)) return false;
  const isDirectCall = (caller: TS.Node): boolean =>
    ts.isCallExpression(caller) && !/^(then|forEach|map)$/.test(calleeName(caller) ?? "");
  return (
    callsLeft > 0 &&
    callersOf(code, node).nodes.some(
      (caller) => isDirectCall(caller) && runsBefore(code, caller, connect, callsLeft - 1),
    )
  );
}
