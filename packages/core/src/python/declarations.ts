import { getOrCreate } from "../collections.ts";
import { assignedBy, partsOf, usersIn, usesIn, type Block } from "./names.ts";
import type { Py } from "./parse.ts";

/** Where a variable is declared: by an assignment, or without a value at the top of a block. */
type Site = Py.StmtNode | Block;

/**
 * A Python variable belongs to its whole function, but the evaluator is exact only for one that is declared with its
 * value. So each variable is declared in the innermost blocks that its values do not leave.
 */
export function declarationsIn(body: Block, names: Iterable<string>, isModule: boolean): Map<Site, string[]> {
  const declarations = new Map<Site, string[]>();
  for (const name of names) {
    const users = usersIn(body).get(name) ?? [];
    // Other modules may read what a module assigns, wherever that is, but hardly what it assigns in a loop.
    const isExported = isModule && !users.every(({ nodeType }) => nodeType === "For");
    const sites = isExported ? [firstAssignment(name, users) ?? body] : sitesFor(name, body);
    for (const site of sites) getOrCreate(declarations, site, (): string[] => []).push(name);
  }
  return declarations;
}

function firstAssignment(name: string, users: Block): Py.StmtNode | undefined {
  const first = users.find((statement) => usesIn(statement).now.has(name));
  return first && overwrites(first, name) ? first : undefined;
}

/** Whether a statement assigns a variable without reading its earlier value. */
function overwrites(statement: Py.StmtNode, name: string): boolean {
  const value = "value" in statement && typeof statement.value === "object" ? statement.value : undefined;
  return assignedBy(statement).includes(name) && !(value && usesIn(value).now.has(name));
}

/** The blocks of a statement that use a name, unless it is also used outside them. */
function blocksUsing(name: string, statement: Py.StmtNode): Block[] | undefined {
  const parts = partsOf(statement);
  if (!parts || parts.heads.some((head) => usesIn(head).now.has(name) || usesIn(head).later.has(name)))
    return undefined;
  return parts.blocks.filter((block) => usersIn(block).has(name));
}

/** Declarations that cover a block, if no value comes into it or goes from one of its inner blocks to another. */
function assignmentsCovering(name: string, block: Block): Site[] | undefined {
  const users = usersIn(block).get(name) ?? [];
  const first = firstAssignment(name, users);
  if (first) return [first];
  const sites: Site[] = [];
  for (const statement of users) {
    if (overwrites(statement, name)) return [...sites, statement];
    const inner = blocksUsing(name, statement)?.map((one) => assignmentsCovering(name, one));
    if (!inner || inner.includes(undefined)) return undefined;
    sites.push(...inner.flatMap((one) => one!));
  }
  return sites;
}

function sitesFor(name: string, block: Block): Site[] {
  const covering = assignmentsCovering(name, block);
  if (covering) return covering;
  const users = usersIn(block).get(name)!;
  const inner = users.length === 1 ? blocksUsing(name, users[0]!) : undefined;
  return inner?.length === 1 ? sitesFor(name, inner[0]!) : [block];
}
