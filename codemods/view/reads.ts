import { replace, textAt } from "@bridgelint/core/model";
import {
  accessOn,
  codeOf,
  enclosingFunction,
  isEquality,
  isInequality,
  isOperator,
  keyOf,
  ts,
  unwrap,
  wrapped,
  type TS,
} from "@bridgelint/core/syntax";
import { HOST, isPortable, OPTION } from "../host/needs.ts";
import { todo } from "../markers.ts";
import { after, before, directiveAbove, removeElement, replaceNode } from "../text.ts";
import { convertCalls } from "./calls.ts";
import { castOf, withCast } from "./casts.ts";
import { keepBehindTest } from "./chatgpt-only.ts";
import { globalReadsIn, isPresenceTest } from "./globals.ts";
import { announceMocks, readsOfMock } from "./mocks.ts";
import { allowsTypes, hostName, type ScriptContext } from "./script-context.ts";

/** A function that is turned into text runs in the page, where the module's imports are not in scope. */
function stringifiedAround(node: TS.Node): TS.Node | undefined {
  for (let fn = enclosingFunction(node); fn; fn = enclosingFunction(fn)) {
    const access = accessOn(fn);
    if ((access && keyOf(access) === "toString") || ts.isTemplateSpan(wrapped(fn).parent)) {
      if (!ts.findAncestor(fn, ts.isTaggedTemplateExpression)) return fn;
    }
  }
  return undefined;
}

/** Before the bundle has run, a host is there if the page is in a frame. */
function testForFrame(context: ScriptContext, read: TS.Node): void {
  const { parent } = wrapped(read);
  const comparison = ts.isTypeOfExpression(parent) ? wrapped(parent).parent : parent;
  if (!isEquality(comparison)) return context.plan.edit(replaceNode(read, "(window.parent !== window)"));
  const isWithAbsence = /\b(undefined|null)\b/.test(codeOf(comparison));
  context.plan.edit(
    replaceNode(comparison, `window.parent ${isInequality(comparison) === isWithAbsence ? "!==" : "==="} window`),
  );
}

function rewritePattern(context: ScriptContext, element: TS.BindingElement, host: string): void {
  const pattern = element.parent;
  const declaration = pattern.parent as TS.VariableDeclaration;
  const isCast = declaration.type !== undefined || unwrap(declaration.initializer!) !== declaration.initializer;
  const value = isCast && allowsTypes(context) ? `(${host} as any)` : host;
  const fallback = element.initializer ? ` ?? ${codeOf(element.initializer)}` : "";
  const declarator = `${codeOf(element.name)} = ${value}${fallback}`;
  if (pattern.elements.length === 1) context.plan.edit(replaceNode(declaration, declarator));
  else context.plan.edit([removeElement(element, pattern.elements), after(declaration, `, ${declarator}`)]);
}

/** `"requestModal" in window.openai`, which must go on asking ChatGPT. */
function testsForChatGptOnly(read: TS.Node): boolean {
  const { parent } = wrapped(read);
  const isTested = isOperator(parent, ts.SyntaxKind.InKeyword) && parent.right === wrapped(read);
  return isTested && ts.isStringLiteralLike(parent.left) && !isPortable(parent.left.text);
}

function hostFor(context: ScriptContext, isOnWindow: boolean): string {
  if (!isOnWindow) return hostName(context, HOST);
  context.needs.names.add(OPTION.global);
  return `window.${context.rename(HOST)}`;
}

/** Leaves a read that must go on asking ChatGPT, and tells whether it is one. */
function keepForChatGpt(context: ScriptContext, read: TS.Node): boolean {
  const access = ts.isBindingElement(read) ? undefined : accessOn(read);
  const member = access && keyOf(access);
  if (access && member !== undefined && !isPortable(member)) keepBehindTest(context, access, member);
  else if (testsForChatGptOnly(read)) context.plan.edit([before(wrapped(read), "("), after(wrapped(read), " ?? {})")]);
  else return false;
  return true;
}

function replaceRead(context: ScriptContext, read: TS.Node, host: string): void {
  const { plan } = context;
  // The host has a type, so the error that was expected may be gone.
  const directive = directiveAbove(read);
  if (directive && textAt(directive).endsWith("@ts-expect-error")) plan.edit(replace(directive, "// @ts-ignore"));
  const cast = allowsTypes(context) ? castOf(read) : undefined;
  if (ts.isBindingElement(read)) rewritePattern(context, read, host);
  else if (ts.isBinaryExpression(read)) plan.edit(replaceNode(read, `${host} !== undefined`));
  else if (ts.isShorthandPropertyAssignment(read.parent)) plan.edit(after(read, `: ${host}`));
  else plan.edit(replaceNode(read, cast ? withCast(host, cast, read) : host));
}

/** Points every read of the global at the host. */
export function rewriteReads(context: ScriptContext): void {
  const reads = globalReadsIn(context);
  const ofMock = readsOfMock(context, reads);
  for (const read of reads) {
    if (ofMock.has(read) || keepForChatGpt(context, read)) continue;
    const stringified = context.access === "import" ? stringifiedAround(read) : undefined;
    const isOnWindow = context.access === "window" || stringified !== undefined;
    const runsBeforeBundle = isOnWindow && !context.isAttribute && enclosingFunction(read) === stringified;
    if (runsBeforeBundle && isPresenceTest(read)) {
      testForFrame(context, read);
      continue;
    }
    if (runsBeforeBundle)
      todo(context.plan, read, "This script runs before the bundle that connects to the host. Move it into a module.");
    context.reads.push(read);
    replaceRead(context, read, hostFor(context, isOnWindow));
  }
  if (context.access !== "window") announceMocks(context);
  if (context.convertsCalls && !context.isAttribute) convertCalls(context);
}
