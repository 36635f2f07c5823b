import {
  accessNamedBy,
  calleeName,
  callOf,
  callTaking,
  functionsAt,
  hasModifier,
  importedReads,
  isAccess,
  isAssignment,
  isReference,
  keyOf,
  nameOf,
  readsOf,
  scriptOf,
  ts,
  unwrap,
  wrapped,
  type CallNode,
  type TS,
  type ViewCode,
} from "@bridgelint/core/syntax";
import { isGlobalObject } from "./globals.ts";
import { libraryCallee, wrapsArgument } from "./hooks.ts";

/** Functions that keep a component for later, and that the engine has no entry for. */
const KEEPS_COMPONENT = /^(observer|lazy|dynamic|styled|defineComponent|create\w+Router)$/;

/** Whether a call gives back what it is given, in another form, without calling it. */
const wraps = (code: ViewCode, call: CallNode): boolean =>
  wrapsArgument(code, call) || KEEPS_COMPONENT.test(libraryCallee(code, call) ?? "");

/** The expressions that stand for a function or class: the reads of its name, or else the function itself. */
export function referencesTo(code: ViewCode, holder: TS.Node): TS.Node[] {
  const { ev } = code;
  if (ts.isFunctionDeclaration(holder) || ts.isClassDeclaration(holder)) {
    const isDefault = !holder.name && hasModifier(holder, ts.SyntaxKind.DefaultKeyword);
    return ev.ask(() => (isDefault ? importedReads(ev, scriptOf(holder), "default") : readsOf(ev, holder)));
  }
  if (ts.isClassLike(holder.parent)) return referencesTo(code, holder.parent);
  const wrapper = callTaking(holder)?.call;
  if (wrapper && wraps(code, wrapper)) return referencesTo(code, wrapper);
  const { parent } = wrapped(holder);
  if (ts.isVariableDeclaration(parent) && ts.isIdentifier(parent.name)) return ev.ask(() => readsOf(ev, parent));
  const target = isAssignment(parent) ? unwrap(parent.left) : undefined;
  const globalName = target && isAccess(target) && isGlobalObject(target.expression) ? keyOf(target) : undefined;
  if (globalName === undefined || globalName.startsWith("on")) return [holder];
  return code.named(globalName).flatMap((name) => {
    const reference = accessNamedBy(name) ?? (isReference(name) ? name : undefined);
    return reference && reference !== target ? reference : [];
  });
}

const LOAD_EVENT = /^(DOMContentLoaded|load)$/;

/** `document.addEventListener("DOMContentLoaded", …)`, the same for the window's `load`, or `window.onload = …`. */
export function isLoadListener(node: TS.Node): node is TS.CallExpression | TS.BinaryExpression {
  const isPage = (target: TS.Node): boolean =>
    !isAccess(target) || isGlobalObject(target.expression) || nameOf(unwrap(target.expression)) === "document";
  if (isAssignment(node)) return isAccess(node.left) && keyOf(node.left) === "onload" && isPage(node.left);
  if (!ts.isCallExpression(node) || calleeName(node) !== "addEventListener") return false;
  const [type, listener] = node.arguments;
  return (
    listener !== undefined && ts.isStringLiteralLike(type!) && LOAD_EVENT.test(type.text) && isPage(node.expression)
  );
}

/** Whether a function is handed over to run when something happens later, such as a click. */
export function isEventHandler(reference: TS.Node): boolean {
  const { parent } = wrapped(reference);
  if (callOf(reference)) return false;
  if (ts.isJsxAttribute(parent)) return /^on[A-Z]/.test(nameOf(parent.name) ?? "");
  if (isAssignment(parent)) return isAccess(parent.left) && /^on[a-z]+$/.test(keyOf(parent.left) ?? "");
  const taker = callTaking(reference)?.call;
  return taker !== undefined && /^(add|remove)EventListener$|^on$/.test(calleeName(taker) ?? "");
}

/** Functions of the language and of libraries that only store or rearrange what they are given. */
const HOLDS = /^(keys|values|entries|assign|freeze|createContext|with[A-Z]\w*)$/;

/** Whether the code around a reference may run what it refers to. A call that gives a function back is taken to wrap it. */
export function mayRun(code: ViewCode, reference: TS.Node): boolean {
  if (callOf(reference)) return true;
  const taker = callTaking(reference)?.call;
  if (!taker || wraps(code, taker) || HOLDS.test(libraryCallee(code, taker) ?? "")) return false;
  return functionsAt(code, reference).length === 0 || functionsAt(code, taker).length === 0;
}

/** Whether a function is the callback of an array's method, and so does no more than its own code does. */
export function isArrayCallback(fn: TS.Node): boolean {
  const taker = callTaking(fn)?.call;
  return taker !== undefined && /^(map|flatMap|filter|find|some|every|reduce|sort)$/.test(calleeName(taker) ?? "");
}
