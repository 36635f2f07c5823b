import { posix } from "node:path";
import { isComponent, isJson, isScript } from "../files/paths.ts";
import { isLocal, resolveImport } from "../files/resolve.ts";
import { fromMissingModule } from "../model/reasons.ts";
import { ts, type TS } from "../syntax/compiler.ts";
import {
  accessNamedBy,
  accessOn,
  assignmentTo,
  callTaking,
  hasModifier,
  keyOf,
  nameOf,
  specifierOf,
} from "../syntax/nodes.ts";
import { exportedBindingsIn, isReference } from "../syntax/scope.ts";
import { scriptOf, type Script } from "../syntax/script.ts";
import type { Evaluation } from "./evaluation.ts";
import { packageValue } from "./members.ts";
import { emptyDraft, spreadInto, type Draft } from "./objects.ts";
import { knownString } from "./strings.ts";
import { computed, mapOptions, unknown, type Value } from "./value.ts";

/** The namespace of the module that an import, an export or a call of `import` or `require` names. */
export function importedModule(ev: Evaluation, specifiers: Value, node: TS.Node): Value {
  return mapOptions(specifiers, (option) => {
    const specifier = knownString(option);
    if (specifier === undefined) return computed(node);
    const path = resolveImport(ev.realm.project, specifier, scriptOf(node).path);
    const isCode =
      path && !/\?(raw|inline|url)\b/.test(specifier) && (isScript(path) || isJson(path) || isComponent(path));
    if (isCode || (path && ev.realm.dialect)) return namespaceOf(ev, path, node);
    if (path) return { ...unknown(`is the contents of ${posix.basename(path)}`, node), file: path };
    if (!isLocal(specifier)) return packageValue(specifier, node);
    const file = posix.join(posix.dirname(scriptOf(node).path), specifier.replace(/\?.*/, ""));
    return { ...unknown(fromMissingModule(specifier), node), file };
  });
}

const moduleOf = (ev: Evaluation, node: TS.Node): Value => importedModule(ev, ev.evaluate(specifierOf(node)!), node);

export function importedValue(ev: Evaluation, declaration: TS.Node): Value {
  if (ts.isImportEqualsDeclaration(declaration)) {
    const reference = declaration.moduleReference;
    return ts.isExternalModuleReference(reference)
      ? importedModule(ev, ev.evaluate(reference.expression), declaration)
      : computed(declaration);
  }
  const module = moduleOf(ev, ts.findAncestor(declaration, ts.isImportDeclaration)!);
  if (ts.isNamespaceImport(declaration)) return module;
  const name = ts.isImportSpecifier(declaration) ? (declaration.propertyName ?? declaration.name).text : "default";
  return exportOf(ev, module, name, declaration);
}

function exportOf(ev: Evaluation, module: Value, name: string, declaration: TS.Node): Value {
  // The default import of CommonJS or JSON is the whole module.
  if (name === "default" && !(module.kind === "object" && module.slots.has(name))) return module;
  if (module.kind === "object" && !module.slots.has(name)) return unknown(`is not exported as ${name}`, declaration);
  return module.kind === "unknown" && module.file ? { ...module, key: name } : ev.member(module, name, declaration);
}

/** What a module exports, or a JSON file holds. */
export function namespaceOf(ev: Evaluation, path: string, node: TS.Node): Value {
  const [script] = ev.realm.scriptsOf(path);
  if (!script) return unknown(`comes from ${posix.basename(path)}, which was not read`, node);
  return ev.remember<Value>("namespace", script, unknown("is part of an import cycle", node), () => {
    const [first] = script.ast.statements;
    if (isJson(path)) return first && ts.isExpressionStatement(first) ? ev.evaluate(first.expression) : computed(node);
    const draft = emptyDraft(script.ast);
    addModuleExports(ev, draft, script);
    return addCommonJsExports(ev, draft, script);
  });
}

function addModuleExports(ev: Evaluation, draft: Draft, script: Script): void {
  const add = (name: string, node: TS.Node, compute: () => Value): void =>
    void draft.slots.set(name, { get: ev.lazy(node, compute), node });
  const reexports = script.ast.statements.filter(ts.isExportDeclaration).filter((node) => !node.isTypeOnly);
  for (const statement of reexports) if (!statement.exportClause) spreadInto(ev, draft, moduleOf(ev, statement));
  draft.slots.delete("default");
  for (const statement of reexports) {
    const { exportClause: clause, moduleSpecifier } = statement;
    if (clause && ts.isNamespaceExport(clause)) add(clause.name.text, clause, () => moduleOf(ev, statement));
    else {
      for (const element of clause?.elements ?? []) {
        const local = element.propertyName ?? element.name;
        add(element.name.text, element, () =>
          moduleSpecifier ? exportOf(ev, moduleOf(ev, statement), local.text, element) : ev.evaluate(local),
        );
      }
    }
  }
  for (const [name, { declaration }] of exportedBindingsIn(script.ast))
    add(name, declaration, () => ev.evaluate(declaration.name!));
  for (const statement of script.ast.statements) {
    if (ts.isExportAssignment(statement)) add("default", statement, () => ev.evaluate(statement.expression));
    else if (hasModifier(statement, ts.SyntaxKind.DefaultKeyword))
      add("default", statement, () => ev.evaluate(statement));
  }
}

/** Each `exports` and `module.exports` of a script. */
export function exportsObjects(script: Script): TS.Node[] {
  return script.named("exports").flatMap((name): TS.Node[] => {
    if (isReference(name)) return [name];
    const access = accessNamedBy(name);
    return access && nameOf(access.expression) === "module" ? [access] : [];
  });
}

function addCommonJsExports(ev: Evaluation, draft: Draft, script: Script): Value {
  for (const exports of exportsObjects(script)) {
    if (ts.findAncestor(exports, ts.isFunctionLike)) continue;
    const access = accessOn(exports);
    const [whole, single] = [assignmentTo(exports), assignmentTo(access)];
    const key = access && keyOf(access);
    if (whole) {
      const value = ev.evaluate(whole.right);
      if (value.kind !== "object") return value;
      spreadInto(ev, draft, value);
    } else if (single && key)
      draft.slots.set(key, { get: ev.lazy(single, () => ev.evaluate(single.right)), node: single });
    else if (callTaking(exports)) draft.open = true;
  }
  return draft;
}
