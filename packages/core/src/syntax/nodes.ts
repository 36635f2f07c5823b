import { ts, type TS } from "./compiler.ts";

export type FunctionNode = TS.FunctionLikeDeclaration;
export type CallNode = TS.CallExpression | TS.NewExpression;
export type Access = TS.PropertyAccessExpression | TS.ElementAccessExpression;

/** A function that can have a body, as opposed to a signature in a type. */
export function isFunction(node: TS.Node): node is FunctionNode {
  const Kind = ts.SyntaxKind;
  switch (node.kind) {
    case Kind.ArrowFunction:
    case Kind.FunctionDeclaration:
    case Kind.FunctionExpression:
    case Kind.MethodDeclaration:
    case Kind.Constructor:
    case Kind.GetAccessor:
    case Kind.SetAccessor:
      return true;
    default:
      return false;
  }
}

export const isCall = (node: TS.Node): node is CallNode => ts.isCallExpression(node) || ts.isNewExpression(node);
export const isAccess = (node: TS.Node): node is Access =>
  ts.isPropertyAccessExpression(node) || ts.isElementAccessExpression(node);

/** Parentheses, casts and `await`: nodes that hand on their operand's value. A promise counts as its result. */
export function isWrapper(node: TS.Node): node is TS.Expression & { expression: TS.Expression } {
  const Kind = ts.SyntaxKind;
  switch (node.kind) {
    case Kind.ParenthesizedExpression:
    case Kind.AsExpression:
    case Kind.SatisfiesExpression:
    case Kind.NonNullExpression:
    case Kind.TypeAssertionExpression:
    case Kind.AwaitExpression:
      return true;
    case Kind.JsxExpression:
      return (node as TS.JsxExpression).expression !== undefined;
    default:
      return false;
  }
}

export function unwrap(node: TS.Node): TS.Node {
  while (isWrapper(node)) node = node.expression;
  return node;
}

/** The node with the wrappers around it. */
export function wrapped(node: TS.Node): TS.Node {
  for (let { parent } = node; parent && isWrapper(parent); parent = parent.parent) node = parent;
  return node;
}

/** The text of a property name, where it is not computed from other values. */
export function nameOf(name: TS.Node | undefined): string | undefined {
  if (!name) return undefined;
  if (ts.isComputedPropertyName(name))
    return ts.isStringLiteralLike(name.expression) ? name.expression.text : undefined;
  return ts.isMemberName(name) || ts.isStringLiteralLike(name) || ts.isNumericLiteral(name) ? name.text : undefined;
}

export function keyOf(access: Access): string | undefined {
  if (ts.isPropertyAccessExpression(access)) return access.name.text;
  const key = unwrap(access.argumentExpression);
  return ts.isIdentifier(key) ? undefined : nameOf(key);
}

/** `a.name` or `a["name"]`, given the name. */
export function accessNamedBy(name: TS.Node): Access | undefined {
  const { parent } = name;
  if (ts.isPropertyAccessExpression(parent)) return parent.name === name ? parent : undefined;
  const isKey = ts.isElementAccessExpression(parent) && parent.argumentExpression === name && !ts.isIdentifier(name);
  return isKey ? parent : undefined;
}

/** `node.key`, given the node. */
export function accessOn(node: TS.Node): Access | undefined {
  const outer = wrapped(node);
  const { parent } = outer;
  return isAccess(parent) && parent.expression === outer ? parent : undefined;
}

/** `node(…)` or `new node(…)`, given the node. */
export function callOf(node: TS.Node | undefined): CallNode | undefined {
  const outer = node && wrapped(node);
  const parent = outer?.parent;
  return parent && isCall(parent) && parent.expression === outer ? parent : undefined;
}

/** The call that takes the node as an argument. */
export function callTaking(node: TS.Node): { call: CallNode; index: number } | undefined {
  const outer = wrapped(node);
  const index = isCall(outer.parent) ? (outer.parent.arguments?.indexOf(outer as TS.Expression) ?? -1) : -1;
  return index < 0 ? undefined : { call: outer.parent as CallNode, index };
}

/** In the list that a React hook compares between renders. */
export function isHookDependency(node: TS.Node): boolean {
  const { parent } = wrapped(node);
  const hook = ts.isArrayLiteralExpression(parent) ? callTaking(parent)?.call : undefined;
  return hook !== undefined && /^use[A-Z]/.test(calleeName(hook) ?? "");
}

/** The last name in a call's callee, as written. */
export function calleeName(call: CallNode): string | undefined {
  let callee = unwrap(call.expression);
  // Compilers write `(0, module.name)(…)`.
  if (ts.isBinaryExpression(callee)) callee = callee.right;
  return isAccess(callee) ? keyOf(callee) : ts.isIdentifier(callee) ? callee.text : undefined;
}

export function receiverOf(call: CallNode): TS.Expression | undefined {
  const callee = unwrap(call.expression);
  return isAccess(callee) ? callee.expression : undefined;
}

/** Keeps the compiler from taking a failed test for one operator to rule out the others. */
type Matched = TS.BinaryExpression & { matched: true };

export const isAssignment = (node: TS.Node): node is Matched =>
  ts.isBinaryExpression(node) &&
  node.operatorToken.kind >= ts.SyntaxKind.FirstAssignment &&
  node.operatorToken.kind <= ts.SyntaxKind.LastAssignment;

/** `node = …` under any assignment operator, given the node. */
export function assignmentTo(node: TS.Node | undefined): TS.BinaryExpression | undefined {
  const outer = node && wrapped(node);
  const parent = outer?.parent;
  return parent && isAssignment(parent) && parent.left === outer ? parent : undefined;
}

export function isEquality(node: TS.Node): node is Matched {
  if (!ts.isBinaryExpression(node)) return false;
  const { kind } = node.operatorToken;
  return kind >= ts.SyntaxKind.EqualsEqualsToken && kind <= ts.SyntaxKind.ExclamationEqualsEqualsToken;
}

export const isInequality = ({ operatorToken: { kind } }: TS.BinaryExpression): boolean =>
  kind === ts.SyntaxKind.ExclamationEqualsToken || kind === ts.SyntaxKind.ExclamationEqualsEqualsToken;

export const isOperator = (node: TS.Node, operator: TS.SyntaxKind, other?: TS.SyntaxKind): node is Matched =>
  ts.isBinaryExpression(node) && (node.operatorToken.kind === operator || node.operatorToken.kind === other);

export function enclosingFunction(node: TS.Node): FunctionNode | undefined {
  let outer = node.parent;
  while (outer && !isFunction(outer)) outer = outer.parent;
  return outer as FunctionNode | undefined;
}

export function contains(outer: TS.Node, inner: TS.Node): boolean {
  if (inner.pos < outer.pos || outer.end < inner.end) return false;
  // The two may lie in different scripts.
  let node = inner;
  while (node && node !== outer) node = node.parent;
  return node === outer;
}

export const hasModifier = (node: TS.Node, kind: TS.SyntaxKind): boolean =>
  (node as TS.HasModifiers).modifiers?.some((modifier) => modifier.kind === kind) ?? false;

/** The nodes below `root` that pass the test, not counting those in nested functions unless `deep`. */
export function descendants<T extends TS.Node>(root: TS.Node, test: (node: TS.Node) => node is T, deep = false): T[] {
  const found: T[] = [];
  const visit = (node: TS.Node): void => {
    if (!node.parent) return;
    if (test(node)) found.push(node);
    if (deep || !isFunction(node)) ts.forEachChild(node, visit);
  };
  ts.forEachChild(root, visit);
  return found;
}

/** The whole template or concatenation that a literal is a piece of. */
export function wholeString(piece: TS.Node): TS.Node {
  let node = ts.isTemplateSpan(piece.parent) && piece.parent.literal === piece ? piece.parent : piece;
  if (ts.isTemplateSpan(node) || ts.isTemplateHead(node)) node = node.parent;
  while (isOperator(wrapped(node).parent, ts.SyntaxKind.PlusToken)) node = wrapped(node).parent;
  return node;
}

/** The specifier of an import or export declaration, or of a call of `import` or `require`. */
export const specifierOf = (node: TS.Node): TS.Expression | undefined =>
  ts.isCallExpression(node) ? node.arguments[0] : (node as TS.ImportDeclaration).moduleSpecifier;

/** Whether an import or export disappears when types are stripped. */
export function isTypeOnly(node: TS.Node): boolean {
  if (ts.isExportDeclaration(node)) return node.isTypeOnly;
  if (!ts.isImportDeclaration(node) || !node.importClause) return false;
  const { phaseModifier, name, namedBindings: names } = node.importClause;
  if (phaseModifier === ts.SyntaxKind.TypeKeyword) return true;
  const elements = !name && names && ts.isNamedImports(names) ? names.elements : [];
  return elements.length > 0 && elements.every((element) => element.isTypeOnly);
}
