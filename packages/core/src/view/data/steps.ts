import { cached } from "../../cached.ts";
import { ITEM } from "../../model/contract.ts";
import { ts, type TS } from "../../syntax/compiler.ts";
import {
  accessOn,
  assignmentTo,
  callOf,
  callTaking,
  enclosingFunction,
  isAssignment,
  isCall,
  isFunction,
  isHookDependency,
  isOperator,
  nameOf,
  wrapped,
  type Access,
} from "../../syntax/nodes.ts";
import { scriptOf } from "../../syntax/script.ts";
import { evaluateObject } from "../../values/objects.ts";
import { RETURNED } from "../../values/passing.ts";
import { importedReads, readsOf } from "../../values/references.ts";
import { followArgument, followCall } from "./calls.ts";
import { followMethod } from "./collections.ts";
import { followProps, isElementName } from "./components.ts";
import { hasAsText, inside, memberOf, movedTo, unwrapped, withPaths, type Holder } from "./holder.ts";
import { followIntoString, noteInsertion } from "./insertions.ts";
import { mapPaths, pathsAt } from "./path.ts";
import { isTestedByLength, isTestedForPresence, noteTest } from "./presence-tests.ts";
import { bind, keyReadBy, readKey, storeIn, storeInOwner } from "./storage.ts";
import { followAttribute, isRefInTemplate } from "./templates.ts";
import type { Trace } from "./trace.ts";

/** Takes a holder one step on, to wherever its value goes next. */
export function follow(trace: Trace, holder: Holder): void {
  const Kind = ts.SyntaxKind;
  if (isRefInTemplate(trace.code, holder)) return trace.add(unwrapped(holder, holder.node));
  if (ts.isJsxAttributes(holder.node)) return followProps(trace, holder.node.parent.tagName, holder);
  if (!ts.isExpression(holder.node)) return followDeclaration(trace, holder);
  const node = wrapped(holder.node);
  const { parent } = node;
  const isItself = holder.under.length === 0;
  const access = accessOn(node);
  if (access) return followAccess(trace, access, holder);
  const call = callOf(node);
  const argument = callTaking(node);
  if (isItself) noteInsertion(trace, node, holder);
  if (isItself && isTestedForPresence(node)) noteTest(trace, node, holder);

  if (call) followCall(trace, call, holder);
  else if (argument) followArgument(trace, argument.call, argument.index, holder);
  else if (isAlternative(node)) {
    trace.meet(parent, holder);
    trace.add(movedTo(holder, parent));
  } else if (isOperator(parent, Kind.AmpersandAmpersandToken, Kind.CommaToken) && parent.right === node) {
    trace.add(movedTo(holder, parent));
  } else if (ts.isTemplateSpan(parent) || isOperator(parent, Kind.PlusToken, Kind.PlusEqualsToken)) {
    followIntoString(trace, node, holder);
  } else if (isAssignment(parent) && parent.right === node) {
    storeIn(trace, parent.left, holder);
    trace.add(movedTo(holder, parent));
  } else if (ts.isVariableDeclaration(parent) || ts.isParameter(parent) || ts.isBindingElement(parent)) {
    trace.meet(parent, holder);
    bind(trace, parent, holder);
  } else if (ts.isForOfStatement(parent) && parent.expression === node) {
    const [{ initializer }, item] = [parent, memberOf(holder, ITEM, parent)];
    if (ts.isVariableDeclarationList(initializer)) bind(trace, initializer.declarations[0]!, item);
    else if (item) storeIn(trace, initializer, item);
  } else if (ts.isReturnStatement(parent) || (isFunction(parent) && parent.body === node)) followReturn(trace, holder);
  else if (ts.isExportAssignment(parent)) {
    for (const read of importedReads(trace.code.ev, scriptOf(parent), "default")) trace.add(movedTo(holder, read));
  } else if (ts.isExpressionStatement(parent)) followAttribute(trace, holder);
  else if (isHandedOver(parent)) trace.escapes.note(node, holder.paths);
  else followIntoLiteral(trace, node, holder);
}

/** What is yielded, thrown or given to a component as a child arrives where it is not followed. */
const isHandedOver = (parent: TS.Node): boolean =>
  ts.isYieldExpression(parent) ||
  ts.isThrowStatement(parent) ||
  (ts.isJsxElement(parent) && !isElementName(parent.openingElement.tagName));

function isAlternative(node: TS.Node): boolean {
  const { parent } = node;
  if (ts.isConditionalExpression(parent)) return parent.condition !== node;
  return isOperator(parent, ts.SyntaxKind.BarBarToken, ts.SyntaxKind.QuestionQuestionToken);
}

function followAccess(trace: Trace, access: Access, holder: Holder): void {
  const key = keyReadBy(trace, access);
  const assignment = assignmentTo(access);
  const call = callOf(access);
  const isItself = holder.under.length === 0;
  if (isItself && isTestedByLength(access)) trace.tested.note(holder.node, holder.paths);
  if (assignment) {
    if (isItself) trace.assignments.note(assignment.right, pathsAt(holder.paths, key, access));
  } else if (call && holder.under[0] !== key) followMethod(trace, call, key, holder);
  // An element's text, read back as HTML, is that text escaped.
  else if (key === "innerHTML" && hasAsText(holder)) {
    trace.add({ ...holder, node: access, under: [], isEdited: true });
  } else trace.add(readKey(trace, holder, key, access));
}

function followReturn(trace: Trace, holder: Holder): void {
  const fn = enclosingFunction(holder.node);
  const { activation } = holder;
  if (!fn) return;
  trace.meet(fn, holder);
  if (activation?.fn !== fn)
    return trace.add(ts.isGetAccessor(fn) ? movedTo(holder, fn) : inside(holder, fn, RETURNED));
  activation.results.push(holder);
  for (const caller of activation.callers) caller(holder);
}

/** A function or class that gives a part of a result when it is called. */
function followDeclaration(trace: Trace, holder: Holder): void {
  const { node } = holder;
  const { ev } = trace.code;
  if (ts.isMethodDeclaration(node) || ts.isGetAccessor(node)) {
    storeInOwner(trace, node.parent, inside(holder, node, nameOf(node.name) ?? ITEM));
  } else if (ts.isFunctionDeclaration(node) || ts.isClassDeclaration(node)) {
    const reads = node.name ? readsOf(ev, node) : importedReads(ev, scriptOf(node), "default");
    for (const read of reads) trace.add(movedTo(holder, read));
  }
}

function followIntoLiteral(trace: Trace, node: TS.Node, holder: Holder): void {
  const { parent } = node;
  const owner = parent.parent;
  if (ts.isArrayLiteralExpression(parent) && !isHookDependency(node)) {
    const index = parent.elements.some(ts.isSpreadElement) ? ITEM : parent.elements.findIndex((one) => one === node);
    trace.add(inside(holder, parent, String(index)));
  } else if (ts.isSpreadElement(parent)) {
    const item = memberOf(holder, ITEM, parent);
    const offset = Number(holder.under[0]) || 0;
    if (item && isCall(owner)) followArgument(trace, owner, owner.arguments!.indexOf(parent) + offset, item);
    else if (item) trace.add(inside(item, owner, ITEM));
  } else if (ts.isSpreadAssignment(parent) || ts.isJsxSpreadAttribute(parent)) followCopy(trace, parent, holder);
  else if (ts.isObjectLiteralElement(parent) || ts.isPropertyDeclaration(parent)) {
    storeInOwner(trace, owner, inside(holder, owner, nameOf(parent.name) ?? ITEM));
  }
}

const keysAfter = cached((spread: TS.SpreadAssignment | TS.JsxSpreadAttribute): string[] =>
  [...spread.parent.properties].flatMap((one) => (one.pos > spread.pos && nameOf(one.name)) || []),
);

/** `{ ...item, seen: true }` has the item's fields, except for those that follow the spread. */
function followCopy(trace: Trace, spread: TS.SpreadAssignment | TS.JsxSpreadAttribute, holder: Holder): void {
  const copy = spread.parent;
  const later = keysAfter(spread);
  if (holder.under.length > 0) return later.includes(holder.under[0]!) ? undefined : trace.add(movedTo(holder, copy));
  const others = [...copy.properties].filter((one) => one !== spread);
  const { ev } = trace.code;
  for (const [key, { node }] of ev.ask(() => evaluateObject(ev, copy, ev.root, others)).slots) {
    trace.additions.note(node, pathsAt(holder.paths, key, node));
  }
  // What another spread brings is not known by name.
  if (others.some(({ name }) => !name)) trace.meet(copy, holder);
  const copied = mapPaths(holder.paths, (path) => path.without(later))!;
  trace.add(withPaths(movedTo(holder, copy), copied));
}
