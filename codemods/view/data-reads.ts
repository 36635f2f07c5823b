import {
  accessOn,
  assignmentTo,
  calleeName,
  callTaking,
  flowOf,
  isOnlyTested,
  isOperator,
  knownString,
  membersReadAt,
  optionsOf,
  readsOf,
  ts,
  unwrap,
  wrapped,
  type TS,
  type Value,
  type ViewCode,
} from "@bridgelint/core/syntax";
import { CONTEXT_MEMBERS, isPortable, TOOL_MEMBERS } from "../host/needs.ts";
import { rerendersWith } from "./rerenders.ts";
import type { ScriptContext } from "./script-context.ts";

/** What start-up code can wait for, in the order in which a host sends it. */
export const WAITS = ["context", "toolInput", "toolOutput"] as const;
export type Wait = (typeof WAITS)[number];

/** A member that is read from the host, wherever an alias has taken it. */
export interface MemberUse {
  /** Absent where the key is computed, or every member is copied. */
  key: string | undefined;
  node: TS.Node;
  context: ScriptContext;
}

export interface DataRead {
  node: TS.Node;
  key?: string;
  wait: Wait;
}

export function memberUses(context: ScriptContext): MemberUse[] {
  const { ev } = context.code;
  const isOpenai = (value: Value): boolean => value.kind === "unknown" && value.path === "openai";
  const starts = context.reads.flatMap((read): TS.Node[] => {
    if (!ts.isBindingElement(read)) return ts.isBinaryExpression(read) ? [] : [read];
    return ts.isIdentifier(read.name) ? ev.ask(() => readsOf(ev, read)) : [read.name];
  });
  return starts
    .flatMap((start) => ev.ask(() => flowOf(ev, start, { isSame: isOpenai }).uses))
    .flatMap((use): MemberUse[] => {
      if (ts.isSpreadAssignment(wrapped(use).parent)) return [{ key: undefined, node: use, context }];
      return membersReadAt(ev, use).map(({ key, node }) => ({ key, node, context }));
    });
}

/** The keys that a computed read can have, as far as they are known. */
export function keysOf({ key, node, context }: MemberUse): string[] {
  if (key !== undefined) return [key];
  const keys = ts.isElementAccessExpression(node) ? optionsOf(context.code.valueOf(node.argumentExpression)) : [];
  return keys.flatMap((one) => knownString(one) ?? []);
}

function waitFor(key: string): Wait | undefined {
  if (TOOL_MEMBERS.includes(key)) return key === "toolInput" ? "toolInput" : "toolOutput";
  return CONTEXT_MEMBERS.includes(key) || key === "widgetState" ? "context" : undefined;
}

function isAskedIfArray(operand: TS.Node): boolean {
  const taker = callTaking(operand)?.call;
  return taker !== undefined && calleeName(taker) === "isArray";
}

/** Whether the code that takes this value works while it is still `null`. */
export function toleratesNull({ ev }: ViewCode, node: TS.Node): boolean {
  const { parent } = wrapped(node);
  const hasDefault = isOperator(parent, ts.SyntaxKind.QuestionQuestionToken, ts.SyntaxKind.BarBarToken);
  if (hasDefault && ts.isObjectLiteralExpression(unwrap(parent.right))) return true;
  const starts = ts.isBindingElement(node) ? ev.ask(() => readsOf(ev, node)) : [node];
  const uses = starts.flatMap((start) => ev.ask(() => flowOf(ev, start).uses));
  const throws = (use: TS.Node): boolean =>
    ts.isObjectBindingPattern(use) || (accessOn(use) !== undefined && !accessOn(use)!.questionDotToken);
  return (
    uses.some(
      (use) =>
        !ts.isObjectBindingPattern(use) && (isOnlyTested(use, isAskedIfArray) || accessOn(use)?.questionDotToken),
    ) || !uses.some(throws)
  );
}

/** Whether a hook's caller draws again when the value arrives, and works until then. */
export const followsHook = (code: ViewCode, call: TS.Node): boolean =>
  toleratesNull(code, call) && rerendersWith(code, [call]);

/** The reads whose value the host sends only later. */
export function dataReads(
  code: ViewCode,
  uses: readonly MemberUse[],
  isSubscribed: (node: TS.Node) => boolean,
): DataRead[] {
  const reads = uses.flatMap((use): DataRead[] => {
    const { key, node } = use;
    if (assignmentTo(node)) return [];
    if (key === undefined && isSubscribed(node)) return [{ node, wait: "context" }];
    const keys = keysOf(use).filter(isPortable);
    const waits = keys.length > 0 || key !== undefined ? keys.flatMap((one) => waitFor(one) ?? []) : WAITS;
    return waits.map((wait) => ({ node, key, wait }));
  });
  // A hook that takes the key keeps its callers up to date, so only those that cannot start empty must wait.
  const hasHook = uses.some(({ key, node }) => key === undefined && isSubscribed(node));
  const hookCalls = (hasHook ? code.named(...TOOL_MEMBERS) : []).filter(ts.isStringLiteralLike).flatMap((name) => {
    const call = callTaking(name)?.call;
    const isUnprepared = call && !followsHook(code, call);
    return isUnprepared ? { node: call, wait: waitFor(name.text)! } : [];
  });
  return [...reads, ...hookCalls];
}
