import type { Bridge, Handler } from "../../model/bridges.ts";
import { branchFor } from "../../syntax/branches.ts";
import { ts, type TS } from "../../syntax/compiler.ts";
import {
  callTaking,
  descendants,
  enclosingFunction,
  isCall,
  isEquality,
  isFunction,
  nameOf,
  wrapped,
} from "../../syntax/nodes.ts";
import { conditionsAt } from "../../syntax/conditions.ts";
import { isReference, namedWithin } from "../../syntax/scope.ts";
import { placeOf, scriptOf } from "../../syntax/script.ts";
import { knownString } from "../../values/strings.ts";
import { isExternal, optionsOf } from "../../values/value.ts";
import type { ViewCode } from "../code.ts";
import { insertionAt } from "./insertion.ts";
import { isMethodProperty, maySend, methodUses } from "./method-names.ts";
import { surroundingsOf } from "./surroundings.ts";

const isComparison = (use: TS.Node): boolean => isEquality(wrapped(use).parent) || branchFor(use) !== undefined;

/** A bridge that speaks JSON-RPC to the parent window without the SDK. */
export function findHandWrittenBridges(code: ViewCode): Bridge[] {
  const isSent = (use: TS.Node): boolean => {
    const call = callTaking(use)?.call;
    return !isComparison(use) && (call ? maySend(code, call) : isMethodProperty(wrapped(use)));
  };
  const sends = methodUses(code, ["ui/initialize"], "INITIALIZE_METHOD").filter(isSent);
  const first = sends.filter((send, index) => sends.findIndex((other) => scriptOf(other) === scriptOf(send)) === index);
  if (first.length === 0) return [];
  const cancellation = methodUses(
    code,
    ["ui/notifications/tool-cancelled", "tool-cancelled"],
    "TOOL_CANCELLED_METHOD",
  ).map((use) => ({ place: placeOf(use) }));
  const teardown = methodUses(code, ["ui/resource-teardown", "resource-teardown"], "RESOURCE_TEARDOWN_METHOD").map(
    (use) => teardownHandler(code, use),
  );

  return first.map((send) => {
    const statement = ts.findAncestor(send, ({ parent }) => ts.isSourceFile(parent) || ts.isBlock(parent))!;
    const appInfo = namedWithin(statement, "appInfo")[0]?.parent;
    const info = appInfo && ts.isPropertyAssignment(appInfo) ? code.valueOf(appInfo.initializer) : undefined;
    return {
      kind: "hand-written",
      name: knownString(info && code.ev.member(info, "name", send)),
      place: placeOf(send),
      cancellation,
      teardown,
      escapes: false,
      insertion: insertionAt(statement, "start"),
      answersAnyRequest: answersAnyRequest(code),
      ...surroundingsOf(code, send),
    };
  });
}

/** It builds a reply somewhere that no test of the method's name leads to. */
const answersAnyRequest = (code: ViewCode): boolean =>
  code.ownNamed("result", "error").some(({ parent }) => {
    const keys = ts.isPropertyAssignment(parent) ? parent.parent.properties.map(({ name }) => nameOf(name)) : [];
    const owner = keys.includes("jsonrpc") && keys.includes("id") ? enclosingFunction(parent) : undefined;
    if (!owner || namedWithin(owner, "method").length === 0) return false;
    return conditionsAt(parent, owner).every((one) =>
      "test" in one ? !one.holds || !comparesMethodName(one.test) : ts.isDefaultClause(one.clause),
    );
  });

const comparesMethodName = (test: TS.Node): boolean =>
  descendants(test, ts.isStringLiteralLike).some(({ text }) => text.includes("/") || text === "ping");

/** A reply needs the request's `id`, so a branch that never reaches one cannot send it. */
function teardownHandler(code: ViewCode, use: TS.Node): Handler {
  const place = placeOf(use);
  const branch = branchFor(use);
  // A table's dispatcher, or a call that registers a callback, may answer for it.
  if (!branch || isFunction(branch) || (ts.isExpression(branch) && ts.isPropertyAssignment(branch.parent)))
    return { place };
  const mentionsId = (node: TS.Node, depth: number): boolean =>
    namedWithin(node, "id").length > 0 ||
    descendants(node, isReference, true).some((name) => isExternal(code.valueOf(name), /\.id$/)) ||
    (depth > 0 &&
      [node, ...descendants(node, isCall, true)]
        .filter(isCall)
        .some((call) =>
          optionsOf(code.valueOf(call.expression)).some(
            (callee) =>
              callee.kind === "function" && mentionsId(callee.node, depth - 1) && (call.arguments?.length ?? 0) > 0,
          ),
        ));
  const returnsResult = descendants(branch, ts.isReturnStatement).some((statement) => statement.expression);
  return mentionsId(branch, 2) || repliesAfter(branch) || returnsResult ? { place } : { place, fault: "no-reply" };
}

/** Whether the listener builds a `result` after the branch, outside the branches for other methods. */
function repliesAfter(branch: TS.Node): boolean {
  const listener = enclosingFunction(branch);
  const testsMethod = (node: TS.Node): boolean => ts.isIfStatement(node) && comparesMethodName(node.expression);
  const isLaterBranch = (node: TS.Node): boolean =>
    node.pos > branch.end && (ts.isCaseClause(node) || testsMethod(node));
  return (listener ? namedWithin(listener, "result") : []).some(
    ({ parent, pos }) =>
      pos > branch.end && ts.isObjectLiteralElementLike(parent) && !ts.findAncestor(parent, isLaterBranch),
  );
}
