import { uniqueBy } from "@bridgelint/core/model";
import { accessNamedBy, accessOn, ts, type TS } from "@bridgelint/core/syntax";
import { CONTEXT_MEMBERS, isPortable, OPTION, STANDARD_METHODS, type HostNeeds } from "../host/needs.ts";
import { DOCUMENTED_ONLY_IN_CHATGPT, markChatGptOnly } from "./chatgpt-only.ts";
import { keysOf, type MemberUse } from "./data-reads.ts";
import type { ScriptContext } from "./script-context.ts";

/** What only ChatGPT has cannot stay on `window.openai` behind an alias, so the host hands it on. */
export function borrowMembers(uses: readonly MemberUse[]): void {
  const found = uses.flatMap((use) => keysOf(use).map((member) => ({ ...use, member })));
  const foreign = found.filter(({ member }) => !isPortable(member) && /^[a-z_]\w*$/i.test(member) && !(member in {}));
  for (const { context, node, member } of uniqueBy(foreign, (one) => `${one.member} ${one.context.script.path}`)) {
    // An undocumented name may be that of a standard method, which the host cannot have twice.
    if (![...STANDARD_METHODS.values()].includes(member)) context.needs.borrowed.add(member);
    markChatGptOnly(context, node, member);
  }
}

/** An alias can take the host anywhere, so a member is provided if its name is read from anything. */
export function addNeeds(contexts: readonly ScriptContext[], needs: HostNeeds, uses: readonly MemberUse[]): void {
  const readsMember = (node: TS.Node): boolean =>
    accessNamedBy(node) !== undefined || ts.isBindingElement(node.parent) || ts.isStringLiteralLike(node);
  const isRead = (name: string): boolean =>
    contexts.some(({ script, renamed }) => script.named(name).some((node) => !renamed.has(node) && readsMember(node)));
  const isListed = contexts.some(({ reads }) =>
    reads.some((read) => !accessOn(read) && ts.isCallExpression(read.parent)),
  );
  const isComputed = isListed || uses.some(({ key }) => key === undefined);
  for (const name of [...CONTEXT_MEMBERS, "widgetState"]) if (isComputed || isRead(name)) needs.names.add(name);
  for (const name of STANDARD_METHODS.keys()) if (isRead(name)) needs.names.add(name);
  for (const name of isComputed ? DOCUMENTED_ONLY_IN_CHATGPT : []) {
    if (contexts.some(({ script }) => script.named(name).some(ts.isStringLiteralLike))) needs.borrowed.add(name);
  }
  if (isRead("toolOutput") || isRead("toolResponseMetadata")) needs.names.add(OPTION.needsOutput);
  if (isRead("mcp_tool_result") || isRead("call_tool_result")) needs.names.add(OPTION.wholeResult);
}
