import { assignedBy, statementsIn, usesIn, type Block } from "./names.ts";
import { dottedName, type Py, type Statement } from "./parse.ts";

/** The variable that a statement changes by `name = name.replace(…)`. */
function replacedIn(statement: Py.StmtNode): { name: string; call: Py.Call } | undefined {
  if (statement.nodeType !== "Assign" || statement.value.nodeType !== "Call") return undefined;
  const [name] = assignedBy(statement);
  const isReplacement = /\.(replace|sub)$/.test(dottedName(statement.value.func) ?? "");
  return name && isReplacement && usesIn(statement.value).now.has(name) ? { name, call: statement.value } : undefined;
}

/** The text that a loop fills in, one replacement after another. Each iteration builds on the last, so their order counts. */
export function textFilledBy({ body, orelse }: Statement<"For" | "AsyncFor">): string | undefined {
  const statements = [...statementsIn(body)];
  const names = new Set(statements.flatMap((statement) => replacedIn(statement)?.name ?? []));
  const leaves = statements.some(({ nodeType }) => ["Return", "Break", "Continue"].includes(nodeType));
  return names.size === 1 && !leaves && orelse.length === 0 ? [...names][0] : undefined;
}

/** `if mark in page: page = page.replace(mark, …)` gives the same page without its test. */
export function isNeedlessGuard(
  { test, body, orelse }: Statement<"If">,
  codeOf: (node: Py.ExprNode) => string,
): boolean {
  if (test.nodeType !== "Compare" || test.ops[0]!.nodeType !== "In" || orelse.length > 0) return false;
  const last = replacedIn(body.at(-1)!);
  const [mark] = last?.call.args ?? [];
  const isSame =
    mark !== undefined && codeOf(mark) === codeOf(test.left) && dottedName(test.comparators[0]!) === last!.name;
  return isSame && body.every(({ nodeType }) => nodeType === "Assign");
}

const isPartOf = (target: Py.ExprNode, names: readonly string[]): boolean =>
  (target.nodeType === "Attribute" || target.nodeType === "Subscript") &&
  (target.value.nodeType === "Name" ? names.includes(target.value.id) : isPartOf(target.value, names));

/** Whether a loop's body assigns to a part of one of its variables. */
export const changesItems = (body: Block, names: readonly string[]): boolean =>
  [...statementsIn(body)].some(
    (statement) => statement.nodeType === "Assign" && statement.targets.some((target) => isPartOf(target, names)),
  );
