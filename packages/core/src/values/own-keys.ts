import { ts, type TS } from "../syntax/compiler.ts";
import { calleeName, isCall, nameOf, receiverOf, unwrap } from "../syntax/nodes.ts";
import { referentOf, type Binding } from "../syntax/scope.ts";
import { countedList } from "./loops.ts";

function variableAt(node: TS.Node | undefined): Binding | undefined {
  const name = node && unwrap(node);
  return name && ts.isIdentifier(name) ? referentOf(name) : undefined;
}

/** The object whose keys a loop's variable runs through. */
function objectBehind(declaration: TS.Node): TS.Node | undefined {
  const { parent } = declaration;
  const isEntry = ts.isArrayBindingPattern(parent) && parent.elements[0] === declaration;
  const loop = (isEntry ? parent.parent : declaration).parent.parent as TS.Node | undefined;
  if (loop && ts.isForInStatement(loop) && !isEntry) return loop.expression;
  if (loop && ts.isForStatement(loop))
    return (declaration.parent as TS.VariableDeclarationList).declarations[0] === declaration
      ? countedList(loop)
      : undefined;
  const list = loop && ts.isForOfStatement(loop) ? unwrap(loop.expression) : undefined;
  if (!list || !isCall(list) || nameOf(receiverOf(list)) !== "Object") return undefined;
  return calleeName(list) === (isEntry ? "entries" : "keys") ? list.arguments?.[0] : undefined;
}

/** The `key` of `object[key]`, in a loop over the keys that the object already has. */
export function isOwnKey(key: TS.Node): boolean {
  const declaration = variableAt(key)?.declaration;
  const owner = declaration && variableAt(objectBehind(declaration));
  return owner !== undefined && owner === variableAt((key.parent as TS.ElementAccessExpression).expression);
}
