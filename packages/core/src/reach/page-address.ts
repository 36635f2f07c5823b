import { isLoopback } from "../csp/match.ts";
import { ts } from "../syntax/compiler.ts";
import { isAccess, keyOf } from "../syntax/nodes.ts";
import type { Evaluation } from "../values/evaluation.ts";
import { GLOBAL_OBJECT } from "../values/globals.ts";
import { knownString } from "../values/strings.ts";
import { agreed, elementsOf, isExternal, type Single, type Value } from "../values/value.ts";

const PAGE_ADDRESS = /^(document\.)?location\.(hostname|host|origin|href|protocol)$/;

/** The path of a value from outside the project, also where it stands as an object that is known to exist. */
export const pathOf = (value: Value): string | undefined =>
  agreed(value, (one) => (one.kind === "object" ? one.base?.path : one.kind === "unknown" ? one.path : undefined));

const isPageAddress = (value: Value): boolean => PAGE_ADDRESS.test(pathOf(value) ?? "");

/** A host or an origin on the developer's machine, or a page that is opened as a file. */
function isLocalAddress(value: Value): boolean {
  const address = knownString(value) ?? "";
  const host = address.replace(/^https?:\/\//, "").replace(/(?<!:):\d*$/, "");
  return address.startsWith("file:") || isLoopback(host) || isLoopback(`[${host}]`);
}

/** Two values that are the same only in a plain tab, or on the developer's machine. */
export function differInFrame(one: Value, other: Value): boolean {
  if (isPageAddress(one)) return isLocalAddress(other);
  const [, outer, member] = /^(parent|top)(\.location)?$/.exec(pathOf(one) ?? "") ?? [];
  return outer !== undefined && pathOf(other) === (member ? "location" : GLOBAL_OBJECT);
}

/** `receiver.includes(sought)` or the like, which asks whether the page is on the developer's machine. */
export function seeksLocalAddress(receiver: Value, sought: Value): boolean {
  if (!isPageAddress(sought)) return isPageAddress(receiver) && isLocalAddress(sought);
  if (receiver.kind === "array") return elementsOf(receiver).every(isLocalAddress);
  const pattern = receiver.kind === "literal" && receiver.value instanceof RegExp ? receiver.value.source : undefined;
  return pattern?.split("|").every((choice) => /localhost|127|0\\\.0|::1|192\\\.168/.test(choice)) ?? false;
}

/** The `URLSearchParams` of the page's own address. */
export function isOwnQuery(ev: Evaluation, value: Single): boolean {
  const { node } = value;
  const creation = isAccess(node) && keyOf(node) === "searchParams" ? ev.evaluate(node.expression) : value;
  const made = creation.kind === "either" ? undefined : creation.node;
  const isQuery = creation === value ? pathOf(value) === "URLSearchParams()" : creation.kind === "object";
  const source = isQuery && made && ts.isNewExpression(made) ? made.arguments?.[0] : undefined;
  return source !== undefined && isExternal(ev.evaluate(source), /^(document\.)?location(\.search|\.href)?$/);
}
