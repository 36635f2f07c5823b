import { reachable } from "../collections.ts";
import type { TextChange } from "../files/text-change.ts";
import { ts, type TS } from "./compiler.ts";
import { hasModifier } from "./nodes.ts";
import type { ScriptIndex } from "./script-index.ts";

/** A way into a tree other than from its root. */
type Lookup = (index: ScriptIndex) => readonly TS.Node[];

/** Positions, links back, and what is only worked out from the rest. */
const NOT_SYNTAX = new Set(["pos", "end", "parent", "locals", "symbol", "id", "transformFlags", "modifierFlagsCache"]);

const fieldOf = (node: TS.Node, key: string): unknown => node[key as keyof TS.Node];

const childrenIn = (value: unknown): TS.Node[] | undefined =>
  typeof value === "object" && value !== null ? ([value].flat() as TS.Node[]) : undefined;

/** The field of a node that readers often leave alone. Watching every field would take longer than the check. */
function watchedKeyOf(node: TS.Node): string | undefined {
  const Kind = ts.SyntaxKind;
  switch (node.kind) {
    case Kind.SourceFile:
      return "endOfFileToken";
    case Kind.Block:
      return "statements";
    case Kind.ExpressionStatement:
    case Kind.ReturnStatement:
      return "expression";
    case Kind.VariableDeclaration:
    case Kind.PropertyAssignment:
    case Kind.PropertyDeclaration:
    case Kind.JsxAttribute:
      return "initializer";
    case Kind.CallExpression:
      return "arguments";
    case Kind.JsxElement:
      return "children";
    case Kind.InterfaceDeclaration:
      return "members";
    case Kind.TypeAliasDeclaration:
      return "type";
    default:
      return undefined;
  }
}

/**
 * Notes which parts of a tree have been reached: from above, through a watched field, or from below, by a lookup.
 * Those fields are getters, so no reader has to take part, and none can be overlooked.
 */
export class TreeWatcher {
  readonly #lookups = new Map<string, Lookup>();
  /** What is in each node's watched field, for as long as nobody has asked for it. */
  readonly #unread = new Map<TS.Node, unknown>();
  readonly #unused: TS.Node[];

  constructor(
    readonly ast: TS.SourceFile,
    readonly index: ScriptIndex,
  ) {
    this.#unused = unusedDeclarationsIn(ast, index);
    const nodes: TS.Node[] = [ast];
    for (const node of nodes) {
      ts.forEachChild(node, (child) => void nodes.push(child));
      const key = watchedKeyOf(node);
      if (key) this.#watch(node, key);
    }
  }

  note(key: string, lookup: Lookup): void {
    this.#lookups.set(key, lookup);
  }

  /** Whether those who have read this tree would have seen the same in another, at the places that the change moves it to. */
  looksLike(edited: TreeWatcher, change: TextChange): boolean {
    const { ast, index } = edited;
    const results = Array.from(this.#lookups.values(), (lookup) => [lookup(this.index), lookup(index)] as const);
    if (results.some(([mine, theirs]) => mine.length !== theirs.length)) return false;
    const found = reachable(results.flat(2), ({ parent }) => (parent ? [parent] : []));
    // Only a walk over everything gets to the end of the file. Other readers come to a declaration by its name.
    const passedOver = new Set(this.#unread.has(this.ast) ? [...this.#unused, ...edited.#unused] : []);
    const isMovedTo = (offset: number, other: number): boolean => (change.moved(offset) ?? other) === other;

    const pairs: [TS.Node, TS.Node][] = [[this.ast, ast]];
    for (const [node, other] of pairs) {
      const start = node.getStart(this.ast);
      if (node.kind !== other.kind || found.has(node) !== found.has(other)) return false;
      if (!isMovedTo(start, other.getStart(ast)) || !isMovedTo(node.end, other.end)) return false;
      if (node !== this.ast && change.spares(start, node.end)) continue;
      for (const key of node === this.ast ? ["statements"] : new Set([...Object.keys(node), ...Object.keys(other)])) {
        const isUnread = this.#isUnread(node, key);
        const values = [this.#peek(node, key), edited.#peek(other, key)];
        if (NOT_SYNTAX.has(key) || values[0] === values[1]) continue;
        const isSeen = (child: TS.Node): boolean => found.has(child) || !(isUnread || passedOver.has(child));
        const [mine, theirs] = values.map((value) => childrenIn(value)?.filter(isSeen));
        if (!mine || mine.length !== theirs?.length) return false;
        mine.forEach((child, position) => pairs.push([child, theirs[position]!]));
      }
    }
    return true;
  }

  #isUnread(node: TS.Node, key: string): boolean {
    return key === watchedKeyOf(node) && this.#unread.has(node);
  }

  /** A field's value, which does not count as read for that. */
  #peek(node: TS.Node, key: string): unknown {
    return this.#isUnread(node, key) ? this.#unread.get(node) : fieldOf(node, key);
  }

  #watch(node: TS.Node, key: string): void {
    const value = fieldOf(node, key);
    this.#unread.set(node, value);
    Object.defineProperty(node, key, { get: () => (this.#unread.delete(node), value) });
  }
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
