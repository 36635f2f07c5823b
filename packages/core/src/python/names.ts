import { cached } from "../cached.ts";
import { getOrCreate } from "../collections.ts";
import { forEachChild, isDefinition, type Node, type Py } from "./parse.ts";

export type Block = readonly Py.StmtNode[];

/** The names that an assignment to this target binds. */
export function targetNames(target: Py.ExprNode | undefined): string[] {
  if (target?.nodeType === "Name") return [target.id];
  if (target?.nodeType === "Starred") return targetNames(target.value);
  return target?.nodeType === "Tuple" || target?.nodeType === "List" ? target.elts.flatMap(targetNames) : [];
}

/** Stands for the value of a loop's variable, so that binding it can be treated as the body's first assignment. */
export const ELEMENT: Py.Name = {
  nodeType: "Name",
  id: "$element",
  ctx: { nodeType: "Load" },
  lineno: 1,
  col_offset: 0,
};

const assignment = (target: Py.ExprNode, value: Py.ExprNode): Py.Assign => ({
  ...target,
  nodeType: "Assign",
  targets: [target],
  value,
});

/** A block's statements, with each `with` replaced by its assignments and its body. */
export const statementsOf = cached((block: Block): Block =>
  block.flatMap((statement): Block => {
    if (statement.nodeType !== "With" && statement.nodeType !== "AsyncWith") return [statement];
    const entered = statement.items.map(({ context_expr: value, optional_vars: target }): Py.StmtNode =>
      target ? assignment(target, value) : { ...value, nodeType: "Expr", value },
    );
    return [...entered, ...statementsOf(statement.body)];
  }),
);

/** The blocks of a compound statement, and the expressions that run outside them. */
export const partsOf = cached((statement: Py.StmtNode): { blocks: Block[]; heads: Node[] } | undefined => {
  switch (statement.nodeType) {
    case "If":
    case "While":
      return { blocks: [statement.body, statement.orelse], heads: [statement.test] };
    case "For":
    case "AsyncFor":
      return {
        blocks: [[assignment(statement.target, ELEMENT), ...statement.body], statement.orelse],
        heads: [statement.iter],
      };
    case "Try":
    case "TryStar": {
      const { body, orelse, handlers, finalbody } = statement;
      return { blocks: [[...body, ...orelse], finalbody, ...handlers.map((one) => one.body)], heads: [] };
    }
    case "Match":
      return {
        blocks: statement.cases.map(({ body }) => body),
        heads: [statement.subject, ...statement.cases.flatMap(({ guard }) => guard ?? [])],
      };
    default:
      return undefined;
  }
});

/** Every statement of a scope, in blocks at any depth. */
export function* statementsIn(block: Block): Generator<Py.StmtNode> {
  for (const statement of statementsOf(block)) {
    yield statement;
    for (const inner of partsOf(statement)?.blocks ?? []) yield* statementsIn(inner);
  }
}

/** The names to which a statement is sure to give a new value. */
export function assignedBy(statement: Py.StmtNode): string[] {
  if (isDefinition(statement) || statement.nodeType === "ClassDef") return [statement.name];
  if (statement.nodeType === "Assign") return statement.targets.flatMap(targetNames);
  if (statement.nodeType === "TypeAlias") return targetNames(statement.name);
  return statement.nodeType === "AnnAssign" && statement.value ? targetNames(statement.target) : [];
}

export const parametersIn = ({ posonlyargs, args, vararg, kwonlyargs, kwarg }: Py.Arguments): Py.Arg[] =>
  [posonlyargs, args, vararg ?? [], kwonlyargs, kwarg ?? []].flat();

/** How many times a scope assigns each of its own variables. */
export const variablesOf = cached((body: Block): Map<string, number> => {
  const counts = new Map<string, number>();
  const outer: string[] = [];
  for (const statement of statementsIn(body)) {
    if (statement.nodeType === "Global" || statement.nodeType === "Nonlocal") outer.push(...statement.names);
    const changed = statement.nodeType === "AugAssign" ? targetNames(statement.target) : assignedBy(statement);
    const inExpressions = (partsOf(statement)?.heads ?? [statement]).flatMap((node) => usesIn(node).assigned);
    for (const name of [...changed, ...inExpressions]) counts.set(name, (counts.get(name) ?? 0) + 1);
  }
  for (const name of outer) counts.delete(name);
  return counts;
});

interface Uses {
  /** The names that are read or written when the code runs. */
  now: Set<string>;
  /** Those that functions defined in it use when they are called. */
  later: Set<string>;
  /** Those bound by `:=`. */
  assigned: string[];
}

export const usesIn = cached((root: Node): Uses => {
  const uses: Uses = { now: new Set(), later: new Set(), assigned: [] };
  const include = (node: Node, isHidden: (name: string) => boolean, into = uses.now): void => {
    const inner = usesIn(node);
    for (const name of inner.now) if (!isHidden(name)) into.add(name);
    for (const name of inner.later) if (!isHidden(name)) uses.later.add(name);
  };
  const visit = (node: Node): void => {
    if (node.nodeType === "Name") return void uses.now.add(node.id);
    if (node.nodeType === "NamedExpr") uses.assigned.push(...targetNames(node.target));
    if (isDefinition(node) || node.nodeType === "ClassDef") uses.now.add(node.name);
    if (isDefinition(node) || node.nodeType === "Lambda") {
      const body = [node.body].flat();
      const own = new Set(parametersIn(node.args).map(({ arg }) => arg));
      if (isDefinition(node)) for (const name of variablesOf(node.body).keys()) own.add(name);
      for (const part of body) include(part, (name) => own.has(name), uses.later);
      return [node.args, ...(isDefinition(node) ? node.decorator_list : [])].forEach(visit);
    }
    if (!("generators" in node)) return forEachChild(node, visit);
    const own = node.generators.flatMap(({ target }) => targetNames(target));
    visit(node.generators[0]!.iter);
    forEachChild(node, (child) => {
      include(child, (name) => own.includes(name));
      uses.assigned.push(...usesIn(child).assigned);
    });
  };
  if (isStatement(root) && partsOf(root)) {
    const { blocks, heads } = partsOf(root)!;
    for (const part of [...heads, ...blocks.flatMap(statementsOf)]) include(part, () => false);
  } else visit(root);
  return uses;
});

const isStatement = (node: Node): node is Py.StmtNode => "body" in node || "cases" in node;

/** The statements of a block that use each name. */
export const usersIn = cached((block: Block): Map<string, Py.StmtNode[]> => {
  const users = new Map<string, Py.StmtNode[]>();
  for (const statement of statementsOf(block)) {
    const { now, later } = usesIn(statement);
    for (const name of new Set([...now, ...later])) getOrCreate(users, name, (): Py.StmtNode[] => []).push(statement);
  }
  return users;
});
