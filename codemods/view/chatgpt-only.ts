import {
  accessNamedBy,
  accessOn,
  assignmentTo,
  callOf,
  conditionsAt,
  isAccess,
  namedWithin,
  ts,
  type Access,
  type TS,
} from "@bridgelint/core/syntax";
import { todo } from "../markers.ts";
import { ORDER } from "../plan.ts";
import { after } from "../text.ts";
import { isGlobalObject } from "./globals.ts";
import type { ScriptContext } from "./script-context.ts";

const ALTERNATIVES = new Map([
  ["requestModal", "show this in the view, or ask for the fullscreen display mode"],
  ["view", "treat a missing one as the inline view"],
  ["uploadFile", "send the file to a tool, or hide the control"],
  ["selectFiles", "use a file input, or hide the control"],
  ["getFileDownloadUrl", "have a tool return the URL"],
  ["setOpenInAppUrl", "offer a link through openLink"],
  ["requestCheckout", "open your own checkout through openLink"],
]);

export const DOCUMENTED_ONLY_IN_CHATGPT = [...ALTERNATIVES.keys()];

export function markChatGptOnly(context: Pick<ScriptContext, "plan">, node: TS.Node, member: string): void {
  const alternative = ALTERNATIVES.get(member);
  const message = alternative
    ? `Only ChatGPT has ${member}. For other hosts, ${alternative}.`
    : `${member} is not a documented member of the ChatGPT API, and other hosts lack it. Replace or remove it.`;
  todo(context.plan, node, message);
}

/** Leaves a member on `window.openai`, where its absence can no longer throw. */
export function keepBehindTest(context: ScriptContext, access: Access, member: string): void {
  // The test has the marker, and other tests of the global now ask the host, so only one of this member protects it.
  const isTested = conditionsAt(access).some(
    (one) =>
      "test" in one && namedWithin(one.test, member).length > 0 && context.code.isFeatureTested(access, "openai"),
  );
  if (isTested) return;
  markChatGptOnly(context, access, member);
  let whole: TS.Node = access;
  while (isAccess(whole.parent) && whole.parent.expression === whole) whole = whole.parent;
  if (assignmentTo(whole)) return;

  const makeOptional = (link: Access | TS.CallExpression): void => {
    if (link.questionDotToken) return;
    context.plan.edit(after(link.expression, ts.isPropertyAccessExpression(link) ? "?" : "?."), ORDER.closingArgument);
  };
  makeOptional(access);
  const next = callOf(access) ?? accessOn(access);
  if (next && !ts.isNewExpression(next) && !ts.isAwaitExpression(access.parent)) makeOptional(next);
}

/** Marks a script's first use of each of ChatGPT's globals from before `window.openai`. */
export function markOlderGlobals({ plan, script }: ScriptContext): void {
  for (const name of ["oai", "webplus"]) {
    const accesses = script.named(name).flatMap((node) => accessNamedBy(node) ?? []);
    const first = accesses.find(({ expression }) => isGlobalObject(expression));
    if (first)
      todo(plan, first, `window.${name} is an early ChatGPT API that other hosts lack. Use mcpHost in this file.`);
  }
}
