import { cached } from "../../cached.ts";
import { getOrCreate, groupBy } from "../../collections.ts";
import { LIMITS } from "../../limits.ts";
import { ITEM } from "../../model/contract.ts";
import { ts, type TS } from "../../syntax/compiler.ts";
import {
  accessNamedBy,
  accessOn,
  assignmentTo,
  calleeName,
  callOf,
  isAccess,
  isAssignment,
  isCall,
  isFunction,
  keyOf,
  nameOf,
  receiverOf,
  unwrap,
  type Access,
} from "../../syntax/nodes.ts";
import { isReference, namedWithin } from "../../syntax/scope.ts";
import { bodyAround, scriptOf } from "../../syntax/script.ts";
import { isTextProperty } from "../../values/builtins/escaping.ts";
import { GLOBAL_OBJECT } from "../../values/globals.ts";
import { passingOf, RETURNED, STORED } from "../../values/passing.ts";
import { boundBy, resolve } from "../../values/references.ts";
import { knownString } from "../../values/strings.ts";
import { isExternal, optionsOf } from "../../values/value.ts";
import type { ViewCode } from "../code.ts";
import { calleesAt } from "./callees.ts";
import { hasAsText, inside, MAPPED, memberOf, movedTo, unwrapped, type Holder } from "./holder.ts";
import type { Trace } from "./trace.ts";

export function keyReadBy({ code }: Trace, access: Access): string {
  const written = keyOf(access);
  if (written !== undefined) return written;
  // A key that is a constant is quickly found.
  const { argumentExpression } = access as TS.ElementAccessExpression;
  return knownString(code.ev.ask(() => code.ev.evaluate(argumentExpression), LIMITS.conditionSteps.view)) ?? ITEM;
}

/** Follows a read of one key, and notes it if it is a key of the result itself. */
export function readKey(trace: Trace, holder: Holder, key: string, node: TS.Node): Holder | undefined {
  const member = memberOf(holder, key, node);
  if (member && holder.under.length === 0 && !holder.isUncertain) trace.reads.note(node, member.paths);
  return member;
}

/** By the field that each takes, unless that is a method, or `innerHTML`, which also gives an element's text. */
const readsByField = cached((reads: readonly TS.Node[]) =>
  groupBy(reads, (read) => {
    const access = accessOn(read);
    const key = access && ts.isPropertyAccessExpression(access) && !callOf(access) ? access.name.text : undefined;
    return key === "innerHTML" ? undefined : key;
  }),
);

/** Most reads of a large object take other fields than the one with this part. A template unwraps `value` unasked. */
function readsThatMayReach(reads: readonly TS.Node[], { under: [field] }: Holder): readonly TS.Node[] {
  if (field === undefined || field === "value") return reads;
  const byField = readsByField(reads);
  return (byField.get(undefined) ?? []).concat(byField.get(field) ?? []);
}

/** Gives a value to a variable, a parameter or an element of a pattern. */
export function bind(trace: Trace, declaration: TS.NamedDeclaration, given: Holder | undefined): void {
  const { name } = declaration;
  const holder = given && trace.unbound(declaration, given);
  if (!holder || !name) return;
  if (ts.isObjectBindingPattern(name) || ts.isArrayBindingPattern(name)) return destructure(trace, name, holder);
  for (const node of readsThatMayReach(boundBy(trace.code.ev, declaration), holder)) trace.add(movedTo(holder, node));
  // Svelte reads a store as `$name`.
  if (holder.under[0] === STORED) {
    for (const node of trace.code.named(`$${nameOf(name)}`)) trace.add(unwrapped(holder, node));
  }
  if (ts.isParameter(declaration) && declaration.modifiers) {
    storeInOwner(trace, declaration.parent.parent, inside(holder, declaration, nameOf(name)!));
  }
}

function destructure(trace: Trace, pattern: TS.BindingPattern, holder: Holder): void {
  const taken: string[] = [];
  for (const [index, element] of pattern.elements.entries()) {
    if (!ts.isBindingElement(element)) continue;
    if (element.dotDotDotToken) {
      if (!taken.includes(holder.under[0]!)) bind(trace, element, holder);
      continue;
    }
    const key = ts.isArrayBindingPattern(pattern) ? String(index) : nameOf(element.propertyName ?? element.name);
    taken.push(key ?? ITEM);
    const member = readKey(trace, holder, key ?? ITEM, element);
    if (member?.under.length === 0) trace.values.note(element, member.paths);
    bind(trace, element, member);
  }
}

/** The class or object literal that `this` stands for. */
const ownerOfThis = cached((node: TS.Node): TS.Node | undefined => {
  const member = ts.findAncestor(node, (one) => (isFunction(one) && !ts.isArrowFunction(one)) || ts.isClassLike(one));
  const owner = member && (ts.isClassLike(member) ? member : member.parent);
  return owner && ts.isPropertyAssignment(owner) ? owner.parent : owner;
});

const isThis = (node: TS.Node): boolean => unwrap(node).kind === ts.SyntaxKind.ThisKeyword;

/** Puts a value under a key of an object literal or of a class's instances, where `this` can read it too. */
export function storeInOwner(trace: Trace, owner: TS.Node, holder: Holder): void {
  for (const name of namedWithin(owner, holder.under[0]!)) {
    const access = accessNamedBy(name);
    const pattern = ts.isBindingElement(name.parent) ? name.parent.parent.parent : undefined;
    const self = access?.expression ?? pattern?.initializer;
    if (self && isThis(self)) trace.add(movedTo(holder, unwrap(self)));
  }
  trace.add(ts.isClassLike(owner) ? inside(holder, owner, RETURNED) : movedTo(holder, owner));
}

/** In a Vue component, `this` is the same in all options, and the template reads its members by their bare names. */
function storeInComponent(trace: Trace, member: TS.Node, holder: Holder): void {
  const { ast, path } = scriptOf(member);
  storeInOwner(trace, ast, holder);
  for (const name of trace.code.named(holder.under[0]!).filter(isReference)) {
    if (scriptOf(name).path === path && !resolve(trace.code.ev, name)) trace.add(unwrapped(holder, name));
  }
}

function isElement(declaration: TS.Node): boolean {
  const made = ts.isVariableDeclaration(declaration) && declaration.initializer && unwrap(declaration.initializer);
  return (
    !!made &&
    isCall(made) &&
    /^(createElement(NS)?|getElementById|querySelector|getContext)$/.test(calleeName(made) ?? "")
  );
}

/** Text is put into an element so as to read it back as HTML. */
const isEscaping = (element: TS.Node, holder: Holder): boolean =>
  hasAsText(holder) && namedWithin(bodyAround(element), "innerHTML").some((name) => !assignmentTo(accessNamedBy(name)));

const setterKeys = cached((_code: ViewCode) => new Map<string, boolean>());

const hasSetter = (code: ViewCode, key: string): boolean =>
  getOrCreate(setterKeys(code), key, () =>
    code.ownNamed(key).some((name) => ts.isSetAccessor(name.parent) && name.parent.name === name),
  );

/** The object belongs to other code, which may read it. Nothing reads an element's text, or what a listener returns. */
function noteStoredOutside(trace: Trace, { node, under, paths }: Holder): void {
  const isUnread = isTextProperty(under[0]) || under[0] === "innerHTML" || under.includes(RETURNED);
  if (!isUnread) trace.escapes.note(node, paths);
}

/** Follows a value into the variable or property that `target` names. */
export function storeIn(trace: Trace, target: TS.Node, holder: Holder): void {
  const { code } = trace;
  const node = unwrap(target);
  if (isAccess(node)) {
    const key = keyReadBy(trace, node);
    if (hasSetter(code, key)) trace.escapes.note(node, holder.paths);
    return storeIn(trace, node.expression, inside(holder, node, key));
  }
  if (ts.isArrayLiteralExpression(node)) {
    for (const [index, element] of node.elements.entries()) {
      const isRest = ts.isSpreadElement(element);
      const member = isRest ? holder : memberOf(holder, String(index), element);
      if (member && !ts.isOmittedExpression(element)) storeIn(trace, isRest ? element.expression : element, member);
    }
    return;
  }
  if (isAssignment(node)) return storeIn(trace, node.left, holder);
  if (ts.isObjectLiteralExpression(node)) {
    for (const property of node.properties) {
      const member = readKey(trace, holder, nameOf(property.name) ?? ITEM, property);
      const inner = ts.isPropertyAssignment(property) ? property.initializer : property.name;
      if (member && inner) storeIn(trace, inner, member);
    }
    return;
  }
  const owner = isThis(node) ? ownerOfThis(node) : undefined;
  if (owner)
    return /\.vue$/i.test(scriptOf(owner).path)
      ? storeInComponent(trace, owner, holder)
      : storeInOwner(trace, owner, holder);
  const map = isCall(node) && calleeName(node) === "get" ? receiverOf(node) : undefined;
  if (map) return storeIn(trace, map, inside(holder, node, MAPPED));
  if (!ts.isIdentifier(node)) return noteStoredOutside(trace, holder);
  const declaration = resolve(code.ev, node)?.declaration;
  if (declaration) {
    if (isElement(declaration) && !isEscaping(node, holder)) return noteStoredOutside(trace, holder);
    trace.meet(declaration, holder);
    bind(trace, declaration, holder);
    return holder.under.length > 0 ? storeInOriginal(trace, node, declaration, holder) : undefined;
  }
  const isWindow = optionsOf(code.valueOf(node)).some((one) => one.kind === "unknown" && one.path === GLOBAL_OBJECT);
  const name = isWindow ? holder.under[0] : node.text;
  for (const read of name ? code.globalReads(name) : []) {
    trace.add(isWindow ? unwrapped(holder, read) : movedTo(holder, read));
  }
}

/** An object that was imported, passed in or given another name changes under its first name too. */
function storeInOriginal(trace: Trace, name: TS.Node, declaration: TS.Node, holder: Holder): void {
  const initial = ts.isVariableDeclaration(declaration) && declaration.initializer && unwrap(declaration.initializer);
  const isInCollection = holder.under[0] === ITEM || holder.under[0] === MAPPED;
  if (initial && isCall(initial) && !isInCollection && !passingOf(trace.code.ev, initial)) {
    if (calleesAt(trace.code, initial.expression).some(({ kind }) => kind !== "class"))
      noteStoredOutside(trace, holder);
  }
  if (initial && !isAccess(initial) && !ts.isIdentifier(initial)) return;
  for (const option of optionsOf(trace.code.valueOf(name))) {
    if (option.kind === "object" || option.kind === "array") trace.add(movedTo(holder, option.node));
    else if (isExternal(option, /#[\w.]+$/)) noteStoredOutside(trace, holder);
  }
}
