import { ts } from "../../syntax/compiler.ts";
import {
  accessOn,
  callOf,
  enclosingFunction,
  isCall,
  keyOf,
  nameOf,
  receiverOf,
  type CallNode,
} from "../../syntax/nodes.ts";
import { exportedNames, localReferences, referentOf } from "../../syntax/scope.ts";
import type { BuiltinCall } from "../evaluation.ts";
import { literal, type Value } from "../value.ts";

/** Whether every use of this receiver is a `get`, `has` or `set` in one function, with one of its parameters as the key. */
function isMemoOf(call: CallNode): boolean {
  const [receiver, key, fn] = [receiverOf(call), call.arguments?.[0], enclosingFunction(call)];
  const binding = receiver && ts.isIdentifier(receiver) ? referentOf(receiver) : undefined;
  const parameter = key && ts.isIdentifier(key) ? referentOf(key) : undefined;
  if (!binding || !parameter || parameter.scope !== fn || exportedNames(binding).length > 0) return false;
  const methods = localReferences(binding).map((reference) => {
    const access = accessOn(reference);
    const isByKey = enclosingFunction(reference) === fn && nameOf(callOf(access)?.arguments?.[0]) === parameter.name;
    return access && isByKey ? keyOf(access) : undefined;
  });
  return methods.includes("get") && methods.every((method) => /^(get|has|set)$/.test(method ?? ""));
}

/** A look-up in a WeakMap in which a server's function keeps its own results. A hit gives what a miss works out. */
export function lookUpInMemo(method: string, { ev, node }: BuiltinCall): Value | undefined {
  const isLookUp = (method === "get" || method === "has") && ev.realm.side === "server";
  return isLookUp && isCall(node) && isMemoOf(node) ? literal(method === "has" ? false : undefined, node) : undefined;
}
