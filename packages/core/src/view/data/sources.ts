import { branchFor } from "../../syntax/branches.ts";
import { ts, type TS } from "../../syntax/compiler.ts";
import {
  accessNamedBy,
  accessOn,
  assignmentTo,
  calleeName,
  callTaking,
  descendants,
  enclosingFunction,
  isAccess,
  isCall,
  isFunction,
  keyOf,
  nameOf,
  wrapped,
  type CallNode,
} from "../../syntax/nodes.ts";
import { isReference } from "../../syntax/scope.ts";
import { isExternal, isNullish, optionsOf, type Single } from "../../values/value.ts";
import { methodUses } from "../bridges/method-names.ts";
import { sdkReads } from "../bridges/sdk-exports.ts";
import { hookCalls, toolCallSites } from "../bridges/tool-calls.ts";
import type { ViewCode } from "../code.ts";
import type { Holder } from "./holder.ts";
import { passTo } from "./parameters.ts";
import type { Paths, Source } from "./path.ts";
import { bind } from "./storage.ts";
import type { Trace } from "./trace.ts";
import { sourceNamedBy } from "./wrappers.ts";

const TOOL_RESULT = "ui/notifications/tool-result";
/** The parts of a result under ChatGPT's names. */
const OPENAI_KEYS = { toolOutput: "structuredContent", toolResponseMetadata: "_meta" };

/** A callback that gets the result of the tool that opens the view, and the keys under which it does. */
export interface ResultHandler {
  callback: TS.Node;
  under: string[];
}

export function resultHandlers(code: ViewCode): ResultHandler[] {
  const assigned = code.named("ontoolresult").flatMap((name) => {
    const { parent } = name;
    const written =
      ts.isPropertyAssignment(parent) || ts.isPropertyDeclaration(parent) ? parent.initializer : undefined;
    return assignmentTo(accessNamedBy(name))?.right ?? written ?? (ts.isMethodDeclaration(parent) ? parent : []);
  });
  const after = (names: TS.Node[]): TS.Node[] =>
    names.flatMap((name) => {
      const taker = callTaking(name);
      return taker?.index === 0 && taker.call.arguments!.length > 1 ? taker.call.arguments!.at(-1)! : [];
    });
  const methods = methodUses(code, [TOOL_RESULT], "TOOL_RESULT_METHOD");
  const inTables = methods.flatMap((use) => branchFor(use) ?? []).filter((one) => isFunction(one) || isReference(one));
  const listeners = after([...code.named("toolresult").filter(ts.isStringLiteralLike), ...methods]);
  return [
    ...[...assigned, ...listeners, ...inTables].map((callback) => ({ callback, under: [] })),
    ...after(sdkReads(code, "McpUiToolResultNotificationSchema")).map((callback) => ({ callback, under: ["params"] })),
  ].filter(({ callback }) => code.isOwn(callback) && code.runsInHost(callback));
}

/** The branches of a hand-written listener that run for a result. */
export const resultBranches = (code: ViewCode): TS.Node[] =>
  methodUses(code, [TOOL_RESULT], "TOOL_RESULT_METHOD")
    .flatMap((use) => branchFor(use) ?? [])
    .filter((branch) => !isFunction(branch) && code.isOwn(branch) && code.runsInHost(branch));

/** Where a branch has the message's `params`, or the message. */
function messageReads(code: ViewCode, branch: TS.Node): Pick<Holder, "node" | "under">[] {
  const isMember = (node: TS.Node, key: string): boolean =>
    isAccess(node)
      ? keyOf(node) === key
      : optionsOf(code.valueOf(node)).some((one) => one.kind === "unknown" && one.key === key && !one.args);
  return descendants(branch, (node): node is TS.Node => isReference(node) || isAccess(node), true).flatMap((node) => {
    if (isMember(node, "params")) return { node, under: [] };
    return callTaking(node) && isMember(node, "data") ? { node, under: ["params"] } : [];
  });
}

/** The promise that a function which posts a request makes for the reply. */
function promiseFor(message: TS.Node): CallNode | undefined {
  const isPromise = (node: TS.Node): node is TS.NewExpression =>
    ts.isNewExpression(node) && calleeName(node) === "Promise";
  return ts.findAncestor(message, isPromise) ?? descendants(enclosingFunction(message) ?? message, isPromise)[0];
}

/** Starts the trace at each place where a result comes into the view. */
export function addSources(trace: Trace): void {
  const { code } = trace;
  const opening: Source = { tools: "opening" };
  const whole = trace.pathFrom(opening).alone;
  for (const { callback, under } of resultHandlers(code)) {
    const holder = { node: callback, under, paths: whole };
    const isRemoval = isNullish(code.valueOf(callback));
    if (!passTo(trace, callback, 0, holder) && !isRemoval) trace.escapes.note(callback, whole);
  }
  for (const read of resultBranches(code).flatMap((branch) => messageReads(code, branch)))
    trace.add({ ...read, paths: whole });
  for (const [name, key] of Object.entries(OPENAI_KEYS))
    addOpenaiReads(trace, name, trace.pathFrom(opening, [key]).alone);

  for (const { call, hook, nameIn } of hookCalls(code)) {
    for (const [key, part] of Object.entries(hook.gives ?? {})) {
      const source = nameIn ? sourceNamedBy(code, call, nameIn) : { ...opening, hasInput: hook.mergesInput === key };
      trace.add({
        node: call,
        under: key ? key.split(".") : [],
        paths: trace.pathFrom(source, part ? [part] : []).alone,
      });
    }
  }
  for (const { node, nameIn, returns } of toolCallSites(code)) {
    const call = isCall(node) ? node : (promiseFor(node) ?? callTaking(node)?.call);
    if (!call) continue;
    const holder = {
      node: call,
      under: [],
      paths: trace.pathFrom(sourceNamedBy(code, call, nameIn), returns ? [returns] : []).alone,
    };
    trace.add(holder);
    // Frameworks take callbacks beside the arguments.
    for (const { properties } of [...(call.arguments ?? [])].filter(ts.isObjectLiteralExpression)) {
      const handler = properties.find(({ name }) => nameOf(name) === "onSuccess");
      if (handler) passTo(trace, ts.isPropertyAssignment(handler) ? handler.initializer : handler, 0, holder);
    }
  }
}

/** `openai.toolOutput`, the same in an event's `globals`, and `useOpenAiGlobal("toolOutput")`. */
function addOpenaiReads(trace: Trace, name: string, paths: Paths): void {
  const { code } = trace;
  const isGiven = (one: Single): boolean =>
    one.kind === "unknown" && /(\bopenai|\.detail|\.globals)\.\w+$/.test(one.path ?? "");
  for (const node of code.named(name).filter((one) => code.isOwn(one) && code.runsInHost(one))) {
    const [access, taker, { parent }] = [accessNamedBy(node), callTaking(node), node];
    const holder = { node, under: [], paths };
    if (access && !assignmentTo(access) && optionsOf(code.valueOf(access)).some(isGiven))
      trace.add({ ...holder, node: access });
    else if (taker && ts.isStringLiteralLike(node) && isKeyFor(code, node, taker.call)) {
      trace.add({ ...holder, node: taker.call });
    } else if (ts.isBindingElement(parent) && (parent.propertyName ?? parent.name) === node) {
      const owner = parent.parent.parent.initializer;
      const value = owner && code.ev.ask(() => code.ev.member(code.ev.evaluate(owner), name, parent));
      if (value && optionsOf(value).some(isGiven)) bind(trace, parent, holder);
    }
  }
}

/** The name goes to a package's hook, or to a function that reads a member by it. */
function isKeyFor(code: ViewCode, name: TS.Node, call: CallNode): boolean {
  const isKey = (use: TS.Node): boolean => ts.isElementAccessExpression(wrapped(use).parent) && !accessOn(use);
  return isExternal(code.valueOf(call.expression), /#/) || code.ev.ask(() => code.ev.usesOf(name)).some(isKey);
}

/** Whatever else has a `structuredContent` or a `toolOutput` came through a bridge that was not followed. */
export function addOtherSources(trace: Trace): void {
  const { code } = trace;
  const paths = trace.pathFrom({ tools: "any" }, ["structuredContent"]).alone;
  for (const name of code
    .named("structuredContent", "toolOutput")
    .filter((one) => code.isOwn(one) && code.runsInHost(one))) {
    const { parent } = name;
    const isTakenOut = ts.isBindingElement(parent) && (parent.propertyName ?? parent.name) === name;
    const node = isTakenOut ? parent : accessNamedBy(name);
    if (!node || trace.values.has(node) || assignmentTo(node)) continue;
    const read = isTakenOut ? parent.name : node;
    const isOwnValue = ts.isExpression(read) && optionsOf(code.valueOf(read)).every((one) => one.kind !== "unknown");
    if (isOwnValue) continue;
    if (isTakenOut) bind(trace, parent, { node, under: [], paths });
    else trace.add({ node, under: [], paths });
  }
}
