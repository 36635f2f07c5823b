import { lastAtOrBefore } from "../files/source-file.ts";
import { ts, type TS } from "./compiler.ts";
import { hasModifier, isFunction } from "./nodes.ts";
import { scriptOf } from "./script.ts";

/** A declared name. */
export interface Binding {
  name: string;
  declaration: TS.NamedDeclaration;
  scope: TS.Node;
  /** Filled in by `localReferences`. */
  references: readonly TS.Identifier[] | undefined;
}

function isScope(node: TS.Node): boolean {
  const Kind = ts.SyntaxKind;
  switch (node.kind) {
    case Kind.SourceFile:
    case Kind.Block:
    case Kind.ModuleBlock:
    case Kind.CaseBlock:
    case Kind.CatchClause:
    case Kind.ForStatement:
    case Kind.ForOfStatement:
    case Kind.ForInStatement:
    case Kind.ClassExpression:
      return true;
    default:
      return isFunction(node);
  }
}

/**
 * The parser leaves these two fields empty for the compiler's binder, which never runs here. They are several times
 * quicker to read than a table beside the tree.
 */
interface BinderFields {
  locals?: ReadonlyMap<string, Binding>;
  symbol?: Binding | null;
}

/** The names that a scope declares. Built on demand: most scopes of a project are never asked. */
export const bindingsIn = (scope: TS.Node): Pick<ReadonlyMap<string, Binding>, "get" | "has"> => declared(scope);

/** All of them. A reader that goes through those of a script sees even what nothing refers to. */
export function everyBindingIn(scope: TS.Node): Binding[] {
  if (ts.isSourceFile(scope)) scriptOf(scope).watched?.markReadInFull();
  return [...declared(scope).values()];
}

/** The bindings that their own `export` keyword exports, each with the name that it is exported under. */
export const exportedBindingsIn = (ast: TS.SourceFile): [string, Binding][] =>
  [...declared(ast).values()].flatMap((binding) =>
    exportedNames(binding).map((name): [string, Binding] => [name, binding]),
  );

/** The names under which a declaration is exported by its own `export` keyword. */
export function exportedNames({ declaration, name }: Binding): string[] {
  const statement = ts.findAncestor(declaration, (node) => ts.isSourceFile(node.parent))!;
  if (!hasModifier(statement, ts.SyntaxKind.ExportKeyword)) return [];
  return [hasModifier(statement, ts.SyntaxKind.DefaultKeyword) ? "default" : name];
}

const declared = (scope: TS.Node): ReadonlyMap<string, Binding> =>
  ((scope as BinderFields).locals ??= declaredIn(scope));

function declaredIn(scope: TS.Node): Map<string, Binding> {
  const bindings = new Map<string, Binding>();
  const declare = (declaration: TS.NamedDeclaration): void => {
    const { name } = declaration;
    if (name && ts.isIdentifier(name))
      bindings.set(name.text, { name: name.text, declaration, scope, references: undefined });
    else if (name && (ts.isObjectBindingPattern(name) || ts.isArrayBindingPattern(name))) {
      for (const element of name.elements) if (ts.isBindingElement(element)) declare(element);
    }
  };
  const declareList = (list: TS.Node | undefined, hoisted: boolean): void => {
    if (!list || !ts.isVariableDeclarationList(list) || hasModifier(list.parent, ts.SyntaxKind.DeclareKeyword)) return;
    if (hoisted === !(list.flags & ts.NodeFlags.BlockScoped)) list.declarations.forEach(declare);
  };
  const declareStatement = (statement: TS.Statement): void => {
    if (hasModifier(statement, ts.SyntaxKind.DeclareKeyword)) return;
    if (ts.isVariableStatement(statement)) declareList(statement.declarationList, false);
    else if (ts.isFunctionDeclaration(statement) ? statement.body : ts.isClassDeclaration(statement)) {
      declare(statement as TS.DeclarationStatement);
    } else if (ts.isEnumDeclaration(statement) || ts.isImportEqualsDeclaration(statement)) declare(statement);
    else if (ts.isImportDeclaration(statement) && statement.importClause) {
      const names = statement.importClause.namedBindings;
      declare(statement.importClause);
      if (names) (ts.isNamedImports(names) ? names.elements : [names]).forEach(declare);
    }
  };
  const hoist = (node: TS.Node): void => {
    if (ts.isVariableDeclarationList(node)) declareList(node, true);
    else if (!ts.isExpression(node) && !isFunction(node) && !ts.isClassLike(node)) ts.forEachChild(node, hoist);
  };

  if (ts.isFunctionExpression(scope) || ts.isClassExpression(scope)) declare(scope);
  const body = isFunction(scope) ? scope.body : scope;
  const holdsVars = isFunction(scope) ? body && ts.isBlock(body) : ts.isSourceFile(scope);
  if (holdsVars && scriptOf(scope).hasVar) ts.forEachChild(body!, hoist);

  if (isFunction(scope)) scope.parameters.forEach(declare);
  else if (ts.isSourceFile(scope) || ts.isBlock(scope) || ts.isModuleBlock(scope)) {
    scope.statements.forEach(declareStatement);
  } else if (ts.isCaseBlock(scope)) scope.clauses.forEach((clause) => clause.statements.forEach(declareStatement));
  else if (ts.isCatchClause(scope) && scope.variableDeclaration) declare(scope.variableDeclaration);
  else declareList((scope as TS.ForStatement).initializer, false);
  return bindings;
}

export function* scopesAround(node: TS.Node): Generator<TS.Node> {
  for (let scope = node.parent; scope; scope = scope.parent) if (isScope(scope)) yield scope;
}

export function lookup(name: string, from: TS.Node): Binding | undefined {
  for (let scope = from.parent; scope; scope = scope.parent) {
    const binding = isScope(scope) && declared(scope).get(name);
    if (binding) return binding;
  }
  return undefined;
}

/** The binding that an identifier refers to in its own script. */
export function referentOf(identifier: TS.Identifier): Binding | undefined {
  const fields = identifier as BinderFields;
  if (fields.symbol === undefined) fields.symbol = lookup(identifier.text, identifier) ?? null;
  return fields.symbol ?? undefined;
}

/** Whether an identifier reads or writes a variable, as opposed to naming a property or a declaration. */
export function isReference(node: TS.Node): node is TS.Identifier {
  if (!ts.isIdentifier(node)) return false;
  const parent = node.parent as TS.Node & { name?: TS.Node; propertyName?: TS.Node; label?: TS.Node };
  if (ts.isShorthandPropertyAssignment(parent)) return true;
  if (ts.isExportSpecifier(parent)) {
    return !parent.parent.parent.moduleSpecifier && (parent.propertyName ?? parent.name) === node;
  }
  return (
    parent.name !== node && parent.propertyName !== node && parent.label !== node && !ts.isJsxClosingElement(parent)
  );
}

const positionOf = (node: TS.Node): number => node.pos;

/** The nodes with this text that lie inside `scope`. */
export function namedWithin(scope: TS.Node, name: string): readonly TS.Node[] {
  const all = scriptOf(scope).named(name);
  const start = lastAtOrBefore(all, scope.pos - 1, positionOf) + 1;
  let end = start;
  while (end < all.length && all[end]!.pos < scope.end) end++;
  return all.slice(start, end);
}

/** The references to a binding in its own script. */
export const localReferences = (binding: Binding): readonly TS.Identifier[] =>
  (binding.references ??= namedWithin(binding.scope, binding.name).filter(
    (node): node is TS.Identifier => isReference(node) && referentOf(node) === binding,
  ));

/** The binding that a declaration with a plain name introduces. */
export function bindingOf(declaration: TS.NamedDeclaration): Binding | undefined {
  const { name } = declaration;
  if (!name || !ts.isIdentifier(name)) return undefined;
  return ts.isFunctionDeclaration(declaration) ? lookup(name.text, declaration) : referentOf(name);
}
