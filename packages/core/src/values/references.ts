import { resolveImport } from "../files/resolve.ts";
import { ts, type TS } from "../syntax/compiler.ts";
import { accessNamedBy, accessOn, assignmentTo, keyOf, nameOf, specifierOf, unwrap } from "../syntax/nodes.ts";
import {
  bindingOf,
  bindingsIn,
  exportedNames,
  isReference,
  localReferences,
  referentOf,
  type Binding,
} from "../syntax/scope.ts";
import { scriptOf, type Script } from "../syntax/script.ts";
import type { Evaluation } from "./evaluation.ts";

/** The binding of an identifier, in its own script or at the top of one on the same page. */
export function resolve(ev: Evaluation, identifier: TS.Identifier): Binding | undefined {
  const own = referentOf(identifier);
  if (own) return own;
  for (const peer of ev.realm.peersOf(scriptOf(identifier))) {
    const shared = bindingsIn(peer.ast).get(identifier.text);
    if (shared) return shared;
  }
  return undefined;
}

/** A method of a constant that holds an array, a Map or a Set. It is the language's own, whatever is put in that. */
export function isCollectionMethod(ev: Evaluation, callee: TS.Node): boolean {
  const name = ts.isPropertyAccessExpression(callee) ? callee.expression : undefined;
  const declaration = name && ts.isIdentifier(name) ? resolve(ev, name)?.declaration : undefined;
  if (!declaration || !ts.isVariableDeclaration(declaration) || !declaration.initializer) return false;
  const made = unwrap(declaration.initializer);
  const type = ts.isNewExpression(made) && ts.isIdentifier(made.expression) ? made.expression : undefined;
  const isCollection =
    ts.isArrayLiteralExpression(made) || (!!type && /^(Map|Set)$/.test(type.text) && !resolve(ev, type));
  return isCollection && (declaration.parent.flags & ts.NodeFlags.Const) !== 0;
}

/** The references to a binding on its page. Importers are not included. */
export function pageReferences(ev: Evaluation, binding: Binding): readonly TS.Identifier[] {
  const readers = ts.isSourceFile(binding.scope) ? ev.realm.readersOf?.(scriptOf(binding.scope)) : undefined;
  if (!readers?.length) return localReferences(binding);
  const shared = readers.flatMap((reader) => reader.named(binding.name).filter(isReference));
  return [...localReferences(binding), ...shared.filter((node) => resolve(ev, node) === binding)];
}

/** The expressions that read a declared name, in any file. */
export function readsOf(ev: Evaluation, declaration: TS.NamedDeclaration): TS.Node[] {
  const binding = bindingOf(declaration);
  if (!binding) return [];
  return ev.remember("reads", binding, [], () => {
    const references = pageReferences(ev, binding).filter((node) => !assignmentTo(node));
    if (!ts.isSourceFile(binding.scope)) return references;
    const exported = [
      ...exportedNames(binding),
      ...references.flatMap(({ parent }) => (ts.isExportSpecifier(parent) ? parent.name.text : [])),
    ];
    return [
      ...references.filter(({ parent }) => !ts.isExportSpecifier(parent)),
      ...exported.flatMap((name) => importedReads(ev, scriptOf(declaration), name)),
    ];
  });
}

/** The expressions in other files that read an export. `seen` ends a cycle of re-exports. */
export function importedReads(ev: Evaluation, { path }: Script, name: string, seen = new Set<string>()): TS.Node[] {
  const key = `${path}#${name}`;
  if (seen.has(key)) return [];
  seen.add(key);
  return ev.realm.importersOf(path, name).flatMap((importer) => {
    const leadsHere = (specifier: TS.Node | undefined): boolean =>
      specifier !== undefined &&
      ts.isStringLiteralLike(specifier) &&
      resolveImport(ev.realm.project, specifier.text, importer.path) === path;
    return importer.imports
      .filter((node) => leadsHere(specifierOf(node)))
      .flatMap((node) => readsThrough(ev, node, name, seen));
  });
}

/** The reads of an export that go through one import, re-export or call of `import` or `require`. */
function readsThrough(ev: Evaluation, node: TS.Node, name: string, seen: Set<string>): TS.Node[] {
  const fromNamespace = (reads: TS.Node[]): TS.Node[] =>
    reads
      .flatMap((read) => ev.usesOf(read))
      .flatMap((use) => membersReadAt(ev, use))
      .flatMap((member) => (member.key === name ? member.reads : []));
  const isSought = (element: TS.ImportOrExportSpecifier): boolean =>
    (element.propertyName ?? element.name).text === name;

  if (ts.isCallExpression(node)) return name === "default" ? [node] : fromNamespace([node]);
  if (ts.isExportDeclaration(node)) {
    const { exportClause } = node;
    if (!exportClause) return importedReads(ev, scriptOf(node), name, seen);
    const elements = ts.isNamedExports(exportClause) ? exportClause.elements.filter(isSought) : [];
    return elements.flatMap((element) => importedReads(ev, scriptOf(node), element.name.text, seen));
  }
  const clause = (node as TS.ImportDeclaration).importClause;
  const asDefault = clause?.name && name === "default" ? readsOf(ev, clause) : [];
  const names = clause?.namedBindings;
  if (!names) return asDefault;
  if (ts.isNamespaceImport(names)) return [...asDefault, ...fromNamespace(readsOf(ev, names))];
  return [...asDefault, ...names.elements.filter(isSought).flatMap((element) => readsOf(ev, element))];
}

/** Where a name stands for a member or an export, the expressions that read that member. */
export function readsNamedBy(ev: Evaluation, name: TS.Node): TS.Node[] {
  const access = accessNamedBy(name);
  if (access) return [access];
  const { parent } = name;
  const isTakenOut = ts.isImportSpecifier(parent) || ts.isBindingElement(parent);
  return isTakenOut && (parent.propertyName ?? parent.name) === name ? readsOf(ev, parent) : [];
}

export interface MemberRead {
  /** Absent where it is computed. */
  key: string | undefined;
  /** The access, or the element of the destructuring pattern. */
  node: TS.Node;
  /** The expressions that then hold the member. */
  reads: TS.Node[];
}

/** The members that are read from a value at one of its uses. */
export function membersReadAt(ev: Evaluation, use: TS.Node): MemberRead[] {
  const access = ts.isObjectBindingPattern(use) ? undefined : accessOn(use);
  if (access) return [{ key: keyOf(access), node: access, reads: [access] }];
  return (ts.isObjectBindingPattern(use) ? use.elements : []).map((element) => ({
    key: element.dotDotDotToken ? undefined : nameOf(element.propertyName ?? element.name),
    node: element,
    reads: boundBy(ev, element),
  }));
}

/** What holds a declaration's value: the reads of its name, or else its pattern. */
export const boundBy = (ev: Evaluation, declaration: TS.NamedDeclaration): TS.Node[] =>
  declaration.name && !ts.isIdentifier(declaration.name) ? [declaration.name] : readsOf(ev, declaration);
