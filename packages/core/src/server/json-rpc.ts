import { METHODS, type Method, type Responder, type ServerRecogniser } from "../libraries/registration.ts";
import { branchFor } from "../syntax/branches.ts";
import { ts, type TS } from "../syntax/compiler.ts";
import {
  accessNamedBy,
  descendants,
  isAssignment,
  isCall,
  isEquality,
  isFunction,
  unwrap,
  wrapped,
} from "../syntax/nodes.ts";
import { bodyAround, type Script } from "../syntax/script.ts";
import { reachOf } from "../values/control.ts";
import type { Evaluation } from "../values/evaluation.ts";
import { knownString } from "../values/strings.ts";
import { computed, either, optionsOf, record, type Unknown, type Value } from "../values/value.ts";
import { registrationsOf } from "./dispatch.ts";
import { isInsideSdk } from "./sdk.ts";

/** The keys by which each method's result is known when it is not under `result`. */
const RESULT_KEYS: Record<Method, string[]> = {
  "tools/list": ["tools"],
  "tools/call": ["content", "structuredContent"],
  "resources/list": ["resources"],
  "resources/templates/list": ["resourceTemplates"],
  "resources/read": ["contents"],
};

const isParams = (value: Unknown | undefined): boolean => value?.key === "params" || value?.path === "?params";

const isPropertyKey = ({ parent }: TS.Node): boolean => ts.isObjectLiteralExpression(parent.parent);

/** A server that branches on the method of a JSON-RPC message by itself. */
export const recogniseJsonRpc: ServerRecogniser = (ev, script) => {
  // A client, a proxy or a logger may branch on methods too, but writes no reply.
  const writesReplies = ["jsonrpc", "result", "tools", "contents"].some((key) => script.named(key).some(isPropertyKey));
  // In a bundle of the SDK, the branches are its own.
  if (!writesReplies || script.named("_requestHandlers").length > 0) return [];
  const sites = new Set([...METHODS.flatMap((method) => script.named(method)), ...comparedWithMethod(script)]);
  const responders = [...sites].flatMap((site): Responder[] => {
    const branch = isInsideSdk(site) ? undefined : branchFor(site);
    const name = branch && knownString(ev.evaluate(site));
    const method = METHODS.find((one) => one === name);
    if (!branch || !method) return [];
    // A table may also hold each method's schema or description.
    const isData = ts.isPropertyAssignment(branch.parent) && ev.evaluate(branch).kind !== "function";
    return isData
      ? []
      : [{ method, site, owner: bodyAround(site), respond: (params) => resultOfBranch(ev, branch, method, params) }];
  });
  return registrationsOf(ev, responders);
};

/** What a message's method is compared with. That may be a constant from another file. */
function comparedWithMethod(script: Script): TS.Node[] {
  return script.named("method").flatMap((name): TS.Node[] => {
    const read = wrapped(accessNamedBy(name) ?? name);
    const { parent } = read;
    if (ts.isSwitchStatement(parent))
      return parent.caseBlock.clauses.filter(ts.isCaseClause).map(({ expression }) => expression);
    return isEquality(parent) ? [parent.left === read ? parent.right : parent.left] : [];
  });
}

function resultOfBranch(outer: Evaluation, branch: TS.Node, method: Method, params: Record<string, Value>): Value {
  const assume = (value: Unknown): Value | undefined =>
    isParams(value.of) && Object.hasOwn(params, value.key ?? "") ? params[value.key!] : undefined;
  const ev = Object.keys(params).length > 0 ? outer.assuming(assume) : outer;

  const resultsIn = (value: Value, depth = 0): Value[] =>
    optionsOf(value).flatMap((option): Value[] => {
      // `res.json(message)`, `new Response(JSON.stringify(message))` and the like.
      if (option.kind === "unknown")
        return depth < 3 &&
          option.args?.[0] &&
          /json|send|end|write|stringify|Response/i.test(option.of?.key ?? option.of?.path ?? "")
          ? resultsIn(option.args[0](), depth + 1)
          : [];
      if (option.kind !== "object") return [];
      if (option.slots.has("result") && (option.slots.has("id") || option.slots.has("jsonrpc")))
        return [option.slots.get("result")!.get()];
      if (RESULT_KEYS[method].some((key) => option.slots.has(key))) return [option];
      return option.slots.has("body") ? resultsIn(option.slots.get("body")!.get(), depth + 1) : [];
    });
  const resultsOf = (expression: TS.Node): Value[] => {
    const node = unwrap(expression);
    const results = resultsIn(ev.evaluate(node));
    if (results.length > 0 || !isCall(node)) return results;
    // A helper that sends the reply. If it builds `content` itself, its argument is not the result yet.
    const builds = optionsOf(ev.evaluate(node.expression)).some(
      (callee) =>
        callee.kind === "function" && descendants(callee.node, ts.isIdentifier).some((name) => name.text === "content"),
    );
    return builds ? [computed(node)] : (node.arguments ?? []).flatMap(resultsOf);
  };

  if (isFunction(branch) || (ts.isExpression(branch) && ev.evaluate(branch).kind === "function")) {
    // The table's functions take the message or only its params.
    const given: Value = {
      ...record({ ...params, params: { ...record(params, branch), open: true } }, branch),
      open: true,
    };
    return either(resultsIn(ev.invoke(ev.evaluate(branch), [() => given], branch)));
  }
  const isStep = (node: TS.Node): node is TS.ReturnStatement | TS.ExpressionStatement =>
    ts.isReturnStatement(node) || ts.isExpressionStatement(node);
  const expressions = ts.isExpression(branch)
    ? [branch]
    : [branch, ...descendants(branch, isStep)].filter(isStep).flatMap((step) => step.expression ?? []);
  const reached = expressions.filter((node) => reachOf(ev, node, ev.root, branch) !== "never");
  const sent = reached.filter((node) => !isAssignment(node)).flatMap(resultsOf);
  // Failing that, the branch stores its result for code after the switch to send.
  const results = sent.length > 0 ? sent : reached.filter(isAssignment).flatMap(({ right }) => resultsOf(right));
  return results.length > 0 ? either(results) : computed(branch);
}
