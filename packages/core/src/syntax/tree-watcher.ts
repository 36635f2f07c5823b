import { ts, type TS } from "./compiler.ts";
import { hasModifier } from "./nodes.ts";
import type { ScriptIndex } from "./script-index.ts";

/** A way into a tree other than from its root. */
type Lookup = (index: ScriptIndex) => readonly TS.Node[];

/** Positions, links back, and what is only worked out from the rest. */
const NOT_SYNTAX = new Set(["pos", "end", "parent", "locals", "symbol", "id", "transformFlags", "modifierFlagsCache"]);

const fieldsOf = (node: TS.Node): Map<string, unknown> =>
  new Map(
    ts.isSourceFile(node)
      ? Object.entries({ statements: node.statements, endOfFileToken: node.endOfFileToken })
      : Object.entries(node).filter(([key]) => !NOT_SYNTAX.has(key)),
  );

const childrenIn = (value: unknown): TS.Node[] | undefined =>
  typeof value === "object" && value !== null ? ([value].flat() as TS.Node[]) : undefined;

/**
 * Notes which nodes of a tree have been handed out: by a lookup, as the parent of one, or as a child that was asked for.
 * Children sit behind getters, so no reader has to take part, and none can be overlooked.
 */
export class TreeWatcher {
  readonly #lookups = new Map<string, Lookup>();
  /** What lookups have found, and everything around that. */
  readonly #found = new Set<TS.Node>();
  /** For each node that was handed out: its fields, and those whose children have been asked for. */
  readonly #seen = new Map<TS.Node, { fields: Map<string, unknown>; opened: Set<string> }>();
  readonly #unused: TS.Node[];

  constructor(
    readonly ast: TS.SourceFile,
    readonly index: ScriptIndex,
    /** Once this holds, any edit counts as read, and watching would only cost time. */
    readonly isReadInFull: () => boolean,
  ) {
    this.#unused = unusedDeclarationsIn(ast, index);
    this.#see(ast);
  }

  note(key: string, lookup: Lookup): void {
    if (this.#lookups.has(key)) return;
    this.#lookups.set(key, lookup);
    for (const node of addWithAncestors(this.#found, lookup(this.index))) this.#see(node);
  }

  /** Whether those who have read this tree would have seen the same in another, apart from positions. */
  looksLike(ast: TS.SourceFile, index: ScriptIndex): boolean {
    const found = new Set(this.#found);
    for (const lookup of this.#lookups.values()) {
      if (lookup(index).length !== lookup(this.index).length) return false;
      addWithAncestors(found, lookup(index));
    }
    // Only a walk over everything gets to the end of the file. Other readers come to a declaration by its name.
    const isWalked = this.#seen.get(this.ast)!.opened.has("endOfFileToken");
    const passedOver = new Set(isWalked ? [] : [...this.#unused, ...unusedDeclarationsIn(ast, index)]);

    const pairs: [TS.Node, TS.Node][] = [[this.ast, ast]];
    for (const [node, other] of pairs) {
      const { fields, opened } = this.#seen.get(node)!;
      const otherFields = fieldsOf(other);
      if (fields.size !== otherFields.size || found.has(node) !== found.has(other)) return false;
      for (const [key, value] of fields) {
        if (value === otherFields.get(key)) continue;
        const isSeen = (child: TS.Node): boolean => found.has(child) || (opened.has(key) && !passedOver.has(child));
        const [mine, theirs] = [value, otherFields.get(key)].map((one) => childrenIn(one)?.filter(isSeen));
        if (!mine || mine.length !== theirs?.length) return false;
        mine.forEach((child, position) => pairs.push([child, theirs[position]!]));
      }
    }
    return true;
  }

  #see(node: TS.Node): void {
    if (this.#seen.has(node) || this.isReadInFull()) return;
    const [fields, opened] = [fieldsOf(node), new Set<string>()];
    this.#seen.set(node, { fields, opened });
    for (const [key, value] of fields) {
      const children = childrenIn(value);
      if (!children) continue;
      const open = (): unknown => {
        Object.defineProperty(node, key, { value });
        opened.add(key);
        for (const child of children) this.#see(child);
        return value;
      };
      Object.defineProperty(node, key, { get: open });
    }
  }
}

/** Returns the nodes that are new to the set. */
function addWithAncestors(all: Set<TS.Node>, nodes: readonly TS.Node[]): TS.Node[] {
  const added: TS.Node[] = [];
  for (const node of nodes) {
    for (let one: TS.Node | undefined = node; one && !all.has(one); one = one.parent) {
      all.add(one);
      added.push(one);
    }
  }
  return added;
}

/** The types, and the top-level declarations that are not exported and whose names stand nowhere else. */
function unusedDeclarationsIn({ statements }: TS.SourceFile, { names }: ScriptIndex): TS.Node[] {
  const isUnused = ({ name }: TS.NamedDeclaration): boolean =>
    name !== undefined && ts.isIdentifier(name) && names.get(name.text)?.length === 1;
  return statements.filter((statement) => {
    if (hasModifier(statement, ts.SyntaxKind.ExportKeyword)) return false;
    if (ts.isVariableStatement(statement)) return statement.declarationList.declarations.every(isUnused);
    if (ts.isFunctionDeclaration(statement) || ts.isClassDeclaration(statement)) return isUnused(statement);
    return ts.isInterfaceDeclaration(statement) || ts.isTypeAliasDeclaration(statement);
  });
}
