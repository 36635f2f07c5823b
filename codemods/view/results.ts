import {
  accessNamedBy,
  accessOn,
  callOf,
  callTaking,
  flowOf,
  functionsAt,
  isExternal,
  keyOf,
  membersReadAt,
  readsOf,
  ts,
  unwrap,
  type TS,
  type ViewCode,
} from "@bridgelint/core/syntax";
import { AS_JSON, OPTION, type HostNeeds } from "../host/needs.ts";
import { todo } from "../markers.ts";
import { ORDER } from "../plan.ts";
import { after } from "../text.ts";
import { hostName, type ScriptContext } from "./script-context.ts";

// ChatGPT's callTool answers with a `result` string. Some views show it as text, and some parse it as JSON.

type Meaning = "text" | "json";

const usesOf = ({ ev }: ViewCode, node: TS.Node): TS.Node[] =>
  (ts.isBindingElement(node) ? ev.ask(() => readsOf(ev, node)) : [node]).flatMap(
    (start) => ev.ask(() => flowOf(ev, start)).uses,
  );

function meaningOf(code: ViewCode, read: TS.Node): Meaning {
  const isParsed = (one: TS.Node): boolean => {
    const taker = callTaking(one)?.call;
    return taker !== undefined && isExternal(code.valueOf(taker.expression), /^JSON\.parse$/);
  };
  return usesOf(code, read).some(isParsed) ? "json" : "text";
}

/** The reads of `result` from what a promise gives, after `await` or in `then`. */
function resultReads(code: ViewCode, promise: TS.Node): TS.Node[] {
  const { ev } = code;
  const parameterReads = (call: TS.CallExpression | TS.NewExpression | undefined): TS.Node[] =>
    (call?.arguments?.[0] ? functionsAt(code, call.arguments[0]) : []).flatMap(({ parameters: [first] }) =>
      !first ? [] : ts.isIdentifier(first.name) ? usesOfAll(ev.ask(() => readsOf(ev, first))) : [first.name],
    );
  const usesOfAll = (nodes: readonly TS.Node[]): TS.Node[] => nodes.flatMap((node) => usesOf(code, node));
  return usesOf(code, promise)
    .flatMap((one) => (accessOn(one) && keyOf(accessOn(one)!) === "then" ? parameterReads(callOf(accessOn(one))) : one))
    .flatMap((one) => ev.ask(() => membersReadAt(ev, one)))
    .flatMap(({ key, node }) => (key === "result" ? node : []));
}

/** Gives `result` the meaning that its readers rely on. */
export function keepResultMeaning(code: ViewCode, contexts: readonly ScriptContext[], needs: HostNeeds): void {
  const named = contexts.flatMap(({ script }) =>
    script
      .named("result")
      .flatMap((name) => accessNamedBy(name) ?? (ts.isBindingElement(name.parent) ? name.parent : [])),
  );
  if (named.length === 0) return;
  const calls = contexts.flatMap((context) =>
    context.script
      .named("callTool")
      .flatMap((name) => callOf(accessNamedBy(name)) ?? [])
      .map((call) => ({
        context,
        call,
        meanings: new Set(resultReads(code, call).map((read) => meaningOf(code, read))),
      })),
  );
  const traced = new Set(calls.flatMap(({ meanings }) => [...meanings]));
  // Where no call could be followed to its readers, any read of that name may be one.
  const meanings =
    traced.size > 0
      ? traced
      : new Set(named.some((read) => meaningOf(code, unwrap(read)) === "json") ? ["json"] : ["text"]);
  needs.names.add(meanings.has("text") ? OPTION.resultText : OPTION.resultJson);
  if (meanings.size === 1) return;
  for (const { context, call, meanings: own } of calls.filter((one) => one.meanings.has("json"))) {
    if (own.size > 1 || context.access === "window")
      todo(context.plan, call, "Other hosts give result as text. Where it is parsed as JSON, read structuredContent.");
    else context.plan.edit(after(call, `.then(${hostName(context, AS_JSON)})`), ORDER.closingExpression);
  }
}
