import { groupBy, type Edit } from "@bridgelint/core/model";
import {
  accessNamedBy,
  callOf,
  codeOf,
  descendants,
  hasModifier,
  isCall,
  isReference,
  knownString,
  localReferences,
  lookup,
  optionsOf,
  referentOf,
  ts,
  unwrap,
  type Binding,
  type Script,
  type TS,
} from "@bridgelint/core/syntax";
import { GLOBALS_EVENT, NOTIFY, SUBSCRIBE, UNSUBSCRIBE } from "../host/needs.ts";
import { todo } from "../markers.ts";
import { isInStatementList, removeElement, removeStatement, replaceNode, replaceRange, startOfNode } from "../text.ts";
import { isGlobalObject } from "./globals.ts";
import { definitionsIn } from "./mocks.ts";
import { hostName, type ScriptInView, type ScriptContext } from "./script-context.ts";

/** The calls of a method of `window` in a script, with or without a receiver. */
function windowCalls(script: Script, method: string): TS.CallExpression[] {
  return script.named(method).flatMap((name) => {
    const access = accessNamedBy(name);
    const isOnWindow = access ? isGlobalObject(access.expression) : isReference(name) && !lookup(method, name);
    const call = isOnWindow ? callOf(access ?? name) : undefined;
    return call && ts.isCallExpression(call) ? call : [];
  });
}

const textOf = ({ code }: Pick<ScriptContext, "code">, node: TS.Node | undefined): string | undefined =>
  node && (ts.isStringLiteralLike(node) ? node.text : knownString(code.valueOf(node)));

export const listensForGlobals = (context: ScriptInView): boolean =>
  windowCalls(context.script, "addEventListener").some((call) => textOf(context, call.arguments[0]) === GLOBALS_EVENT);

/** Whether a class of events names the host's event itself, in a field or in its call of `super`. */
const hasGlobalsType = (context: ScriptContext, constructor: TS.Node): boolean =>
  optionsOf(context.code.valueOf(constructor)).some(
    ({ kind, node }) =>
      kind === "class" &&
      descendants(node, (one): one is TS.Node => ts.isStringLiteralLike(one) || isReference(one), true).some(
        (one) => textOf(context, one) === GLOBALS_EVENT,
      ),
  );

/** Whether an event that the view sends itself is the host's. */
function isGlobalsEvent(context: ScriptContext, node: TS.Node): boolean {
  const event = unwrap(node);
  if (isCall(event))
    return textOf(context, event.arguments?.[0]) === GLOBALS_EVENT || hasGlobalsType(context, event.expression);
  const declaration = ts.isIdentifier(event) ? referentOf(event)?.declaration : undefined;
  const initializer = declaration && ts.isVariableDeclaration(declaration) ? declaration.initializer : undefined;
  return initializer !== undefined && isCall(unwrap(initializer)) && isGlobalsEvent(context, initializer);
}

/** Removes the constant or import that named the event, if nothing else uses it. */
function removeIfUnused(context: ScriptContext, binding: Binding, removed: readonly TS.Node[]): Edit | undefined {
  const { declaration, name } = binding;
  // Types are not indexed, so the text tells whether one uses the name.
  const mentions = context.script.ast.text.split(/[^\w$]+/).filter((word) => word === name).length;
  if (mentions > removed.length + 1 || localReferences(binding).length > removed.length) return undefined;
  if (ts.isImportSpecifier(declaration)) {
    const { elements, parent: clause } = declaration.parent;
    return elements.length === 1 && !clause.name
      ? removeStatement(clause.parent)
      : removeElement(declaration, elements);
  }
  const statement = declaration.parent.parent;
  const isPrivate = context.access === "import" && !hasModifier(statement, ts.SyntaxKind.ExportKeyword);
  return isPrivate && ts.isVariableStatement(statement) && statement.declarationList.declarations.length === 1
    ? removeStatement(statement)
    : undefined;
}

/** Turns listeners for the host's event into subscriptions. */
export function rewriteEvents(context: ScriptContext): void {
  const { plan, script } = context;
  const removed: TS.Node[] = [];
  const isSubscriber = (listener: TS.Node): boolean =>
    context.subscribers.some((other) => ts.isIdentifier(other) && codeOf(other) === codeOf(listener));
  for (const [method, replacement] of [
    ["addEventListener", SUBSCRIBE],
    ["removeEventListener", UNSUBSCRIBE],
  ] as const) {
    for (const call of windowCalls(script, method)) {
      const [type, listener] = call.arguments;
      const event = textOf(context, type);
      if (!type || !listener || !event?.startsWith("openai:")) continue;
      if (event === GLOBALS_EVENT && context.access !== "window") {
        plan.edit(replaceNode(call.expression, hostName(context, replacement)));
        plan.edit(replaceRange(call, startOfNode(type), startOfNode(listener), ""));
        removed.push(unwrap(type));
        if (replacement === SUBSCRIBE) context.subscribers.push(listener);
      } else if (isSubscriber(listener) && ts.isExpressionStatement(call.parent) && isInStatementList(call.parent)) {
        // The subscription runs the same listener.
        plan.edit(removeStatement(call.parent));
      } else if (replacement === SUBSCRIBE) {
        todo(plan, call, `Other hosts never send the ${event} event. Use ${SUBSCRIBE} if this listener is needed.`);
      }
    }
  }
  // A mock's events reach subscribers through the host module.
  const dispatches =
    context.access === "window" || definitionsIn(context).length > 0 ? [] : windowCalls(script, "dispatchEvent");
  for (const call of dispatches.filter(({ arguments: [event] }) => event && isGlobalsEvent(context, event))) {
    plan.edit(replaceNode(call.expression, hostName(context, NOTIFY)));
  }

  for (const [binding, names] of groupBy(removed.filter(ts.isIdentifier), (name) => referentOf(name))) {
    const edit = binding && removeIfUnused(context, binding, names);
    if (edit) plan.edit(edit);
  }
}
