import {
  accessOn,
  codeOf,
  enclosingFunction,
  isEquality,
  isInequality,
  isOperator,
  keyOf,
  replace,
  textAt,
  ts,
  unwrap,
  wrapped,
  type TS,
} from "@bridgelint/core";
import { HOST, isPortable, OPTION } from "../host/needs.ts";
import { todo } from "../markers.ts";
import { after, before, directiveAbove, removeElement, replaceNode } from "../text.ts";
import { convertCalls } from "./calls.ts";
import { castOf, withCast } from "./casts.ts";
import { keepBehindTest } from "./chatgpt-only.ts";
import { globalReadsIn, isPresenceTest } from "./globals.ts";
import { announceLateMocks, readsOfMock } from "./mocks.ts";
import { isTypedSite, use, type Site } from "./site.ts";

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
function testForFrame(site: Site, read: TS.Node): void {
  const { parent } = wrapped(read);
  const comparison = ts.isTypeOfExpression(parent) ? wrapped(parent).parent : parent;
  if (!isEquality(comparison)) return site.plan.edit(replaceNode(read, "(window.parent !== window)"));
  const isWithAbsence = /\b(undefined|null)\b/.test(codeOf(comparison));
  site.plan.edit(
    replaceNode(comparison, `window.parent ${isInequality(comparison) === isWithAbsence ? "!==" : "==="} window`),
  );
}

function rewritePattern(site: Site, element: TS.BindingElement, host: string): void {
  const pattern = element.parent;
  const declaration = pattern.parent as TS.VariableDeclaration;
  const isCast = declaration.type !== undefined || unwrap(declaration.initializer!) !== declaration.initializer;
  const value = isCast && isTypedSite(site) ? `(${host} as any)` : host;
  const fallback = element.initializer ? ` ?? ${codeOf(element.initializer)}` : "";
  const declarator = `${codeOf(element.name)} = ${value}${fallback}`;
  if (pattern.elements.length === 1) site.plan.edit(replaceNode(declaration, declarator));
  else site.plan.edit([removeElement(element, pattern.elements), after(declaration, `, ${declarator}`)]);
}

/** `"requestModal" in window.openai`, which must go on asking ChatGPT. */
function testsForChatGptOnly(read: TS.Node): boolean {
  const { parent } = wrapped(read);
  const isTested = isOperator(parent, ts.SyntaxKind.InKeyword) && parent.right === wrapped(read);
  return isTested && ts.isStringLiteralLike(parent.left) && !isPortable(parent.left.text);
}

function hostFor(site: Site, isOnWindow: boolean): string {
  if (!isOnWindow) return use(site, HOST);
  site.needs.names.add(OPTION.global);
  return `window.${HOST}`;
}

/** Points every read of the global at the host. */
export function rewriteReads(site: Site): void {
  const { plan, script } = site;
  const reads = globalReadsIn(site);
  const ofMock = readsOfMock(script, reads);
  const ownTyped = new Set<TS.Node>();
  for (const read of reads.filter((one) => !ofMock.has(one))) {
    const access = ts.isBindingElement(read) ? undefined : accessOn(read);
    const member = access && keyOf(access);
    if (access && member !== undefined && !isPortable(member)) {
      keepBehindTest(site, access, member);
      continue;
    }
    if (testsForChatGptOnly(read)) {
      plan.edit([before(wrapped(read), "("), after(wrapped(read), " ?? {})")]);
      continue;
    }
    const stringified = site.reach === "import" ? stringifiedAround(read) : undefined;
    const isOnWindow = site.reach === "window" || stringified !== undefined;
    if (isOnWindow && !site.isAttribute && enclosingFunction(read) === stringified) {
      if (isPresenceTest(read)) {
        testForFrame(site, read);
        continue;
      }
      todo(plan, read, "This script runs before the bundle that connects to the host. Move it into a module.");
    }

    const host = hostFor(site, isOnWindow);
    site.reads.push(read);
    // The host has a type, so the error that was expected may be gone.
    const directive = directiveAbove(read);
    if (directive && textAt(directive).endsWith("@ts-expect-error")) plan.edit(replace(directive, "// @ts-ignore"));
    if (ts.isBindingElement(read)) rewritePattern(site, read, host);
    else if (ts.isBinaryExpression(read)) plan.edit(replaceNode(read, `${host} !== undefined`));
    else if (ts.isShorthandPropertyAssignment(read.parent)) plan.edit(after(read, `: ${host}`));
    else {
      const cast = isTypedSite(site) ? castOf(read) : undefined;
      if (cast && cast !== "any") ownTyped.add(read);
      plan.edit(replaceNode(read, cast ? withCast(host, cast, read) : host));
    }
  }
  if (site.reach !== "window") announceLateMocks(site);
  if (site.convertsCalls && !site.isAttribute) convertCalls(site, ownTyped);
}
