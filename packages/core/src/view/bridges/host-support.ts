import type { Behaviour, DisplayRequest, HostCapability } from "../../model/behaviour.ts";
import type { Data } from "../../model/data.ts";
import { isCaught } from "../../reach/failures.ts";
import { ts, type TS } from "../../syntax/compiler.ts";
import {
  accessNamedBy,
  accessOn,
  assignmentTo,
  contains,
  enclosingFunction,
  unwrap,
  callOf,
  descendants,
  isAssignment,
  isOperator,
  keyOf,
  wrapped,
  type CallNode,
} from "../../syntax/nodes.ts";
import { bodyAround, codeOf, placeOf } from "../../syntax/script.ts";
import { knownString } from "../../values/strings.ts";
import { isExternal, optionsOf } from "../../values/value.ts";
import type { ViewCode } from "../code.ts";
import { isCalledOnApp } from "./app.ts";
import { argumentValue, dataOf } from "./evaluated.ts";
import { appCalls, messagesSent, type Message } from "./host-calls.ts";
import { INITIALIZE } from "./protocol.ts";
import { sdkCreations } from "./sdk-creations.ts";
import { isInBundledSdk } from "./sdk-exports.ts";
import { introductionOf } from "./set-up.ts";

const FEATURES: [capability: HostCapability, member: string, method: string][] = [
  ["downloadFile", "downloadFile", "ui/download-file"],
  ["sampling", "createSamplingMessage", "sampling/createMessage"],
  ["viewState", "setViewState", "ui/set-view-state"],
];

/** Requests through the SDK or by hand. The receiver must be the `App`, since other libraries have these names. */
function requestsOf(code: ViewCode, member: string, method: string): Pick<Message, "node" | "params">[] {
  const calls =
    sdkCreations(code).length > 0
      ? appCalls(code, member).filter((call) => member === "requestDisplayMode" || isCalledOnApp(code, call))
      : [];
  return [
    ...calls.map((node) => ({ node, params: () => argumentValue(code, node, 0) })),
    ...messagesSent(code, method),
  ].filter(({ node }) => code.isOwn(node) && code.runsInHost(node));
}

/** The name is read, or tested with `in`, and not only called. */
const isRead = (name: TS.Node): boolean => {
  const access = accessNamedBy(name);
  if (access) return !callOf(access) && !assignmentTo(access);
  return ts.isBindingElement(name.parent) || ts.isStringLiteralLike(name);
};

export function findUncheckedFeatures(code: ViewCode): Behaviour["uncheckedFeatures"] {
  const readsCapabilities = (): boolean => code.ownNamed("getHostCapabilities", "hostCapabilities").length > 0;
  return FEATURES.flatMap(([capability, member, method]) => {
    const requests = requestsOf(code, member, method);
    if (requests.length === 0 || (readsCapabilities() && code.ownNamed(capability).some(isRead))) return [];
    return requests
      .filter(({ node }) => !isCaught(code.ev, node))
      .map(({ node }) => ({ capability, place: placeOf(node) }));
  });
}

export function findDisplayRequests(code: ViewCode): DisplayRequest[] {
  return requestsOf(code, "requestDisplayMode", "ui/request-display-mode").map(({ node, params }) => {
    const modes = optionsOf(code.ev.ask(() => code.ev.member(params(), "mode", node)));
    const followsHost = code.named("displayMode").some((name) => isRead(name) && !isInBundledSdk(code, name));
    return {
      modes: [...new Set(modes.flatMap((mode) => knownString(mode) ?? []))],
      place: placeOf(node),
      isAssumed: !followsHost && ts.isCallExpression(node) && isDiscarded(node) && changesState(code, node),
    };
  });
}

function isDiscarded(promise: TS.Node): boolean {
  const access = accessOn(promise);
  const chained = access && keyOf(access) === "catch" ? callOf(access) : undefined;
  if (chained) return isDiscarded(chained);
  const { parent } = wrapped(promise);
  const isInSequence = isOperator(parent, ts.SyntaxKind.CommaToken) && isDiscarded(parent);
  return isInSequence || ts.isExpressionStatement(parent) || ts.isVoidExpression(parent);
}

/** The function that asks also changes its layout, or records a mode or a flag. A flag that it sets twice is a busy flag. */
function changesState(code: ViewCode, request: TS.Node): boolean {
  if (!enclosingFunction(request) && code.hasBundles) return false;
  const changes = descendants(
    bodyAround(request),
    (node): node is TS.Node => isAssignment(node) || ts.isCallExpression(node),
  )
    .filter((node) => !contains(node, request) && !contains(request, node))
    .flatMap((node) => {
      const [target, value] = isAssignment(node)
        ? [node.left, node.right]
        : [(node as CallNode).expression, (node as CallNode).arguments![0]];
      return value
        ? {
            target: codeOf(target),
            value: unwrap(value),
            callee: isAssignment(node) ? undefined : code.valueOf(target),
          }
        : [];
    });
  return changes.some(({ target, value, callee }) => {
    if (/\.(classList\.\w+|className)$/.test(target)) return true;
    if (callee && isExternal(callee, /^console\./)) return false;
    const options = optionsOf(code.valueOf(value));
    if (options.some((option) => /^(inline|fullscreen|pip)$/.test(knownString(option) ?? ""))) return true;
    const isFlag =
      ts.isPrefixUnaryExpression(value) ||
      options.some((option) => option.kind === "literal" && typeof option.value === "boolean");
    return isFlag && changes.filter((other) => other.target === target).length === 1;
  });
}

export function findAppCapabilities(code: ViewCode): Data[] {
  const { ev } = code;
  if (code.named("requestDisplayMode", "ui/request-display-mode").length === 0) return [];
  return [
    ...sdkCreations(code).map((call) => introductionOf(code, call).capabilities),
    ...messagesSent(code, INITIALIZE, "INITIALIZE_METHOD").map(({ node, params }) =>
      dataOf(code, node, () => ev.member(params(), "appCapabilities", node)),
    ),
  ];
}
