import { codeOf, descendants, isFunction, nameOf, ts, type TS } from "@bridgelint/core/syntax";
import { ORDER } from "../plan.ts";
import { semicolonIn } from "../style.ts";
import { after, replaceRange, startOfNode } from "../text.ts";
import { allowsTypes, type ScriptContext } from "./script-context.ts";
import { declaredIn, isExported } from "./statements.ts";

function declaredType(declaration: TS.NamedDeclaration): string {
  if (!ts.isVariableDeclaration(declaration)) return "any";
  const { initializer } = declaration;
  const cast = initializer && ts.isAsExpression(initializer) ? initializer.type : undefined;
  const type = declaration.type ?? cast;
  return type && codeOf(type) !== "const" ? codeOf(type) : "any";
}

/** A `var` in a block belongs to the top level too. */
export function topLevelVariablesIn(statement: TS.Statement): TS.VariableStatement[] {
  if (ts.isVariableStatement(statement)) return [statement];
  const isVar = (node: TS.Node): node is TS.VariableStatement =>
    ts.isVariableStatement(node) && !(node.declarationList.flags & ts.NodeFlags.BlockScoped);
  return isFunction(statement) ? [] : descendants(statement, isVar);
}

/** Turns a declaration into an assignment, and gives the declaration that must then come before the run. */
export function hoist(
  context: ScriptContext,
  statement: TS.VariableStatement,
  previous: TS.Statement | undefined,
): string {
  const { declarations, flags } = statement.declarationList;
  const [first, last] = [declarations[0]!, declarations.at(-1)!];
  const needsParentheses = ts.isObjectBindingPattern(first.name);
  const separator = !ts.isIdentifier(first.name) && previous && !codeOf(previous).endsWith(";") ? ";" : "";
  context.plan.edit(
    replaceRange(statement, startOfNode(statement), startOfNode(first), separator + (needsParentheses ? "(" : "")),
  );
  if (needsParentheses) context.plan.edit(after(last, ")"), ORDER.closingExpression);
  for (const { name, type } of declarations)
    if (type) context.plan.edit(replaceRange(statement, name.end, type.end, ""));
  const names = declaredIn(statement).map(
    (one) => nameOf(one.name) + (allowsTypes(context) ? `: ${declaredType(one)}` : ""),
  );
  return `${isExported(statement) ? "export " : ""}${flags & ts.NodeFlags.BlockScoped ? "let" : "var"} ${names.join(", ")}${semicolonIn(context.script)}`;
}

/** A default export copies its value once, so it becomes the export of a variable that can be assigned later. */
export function hoistDefaultExport(context: ScriptContext, statement: TS.ExportAssignment, separator: string): string {
  let name = "defaultExport";
  while (context.script.named(name).length > 0) name += "_";
  context.plan.edit(replaceRange(statement, startOfNode(statement), startOfNode(statement.expression), `${name} = `));
  return `let ${name}${allowsTypes(context) ? ": any" : ""};${separator}export { ${name} as default };${separator}`;
}
