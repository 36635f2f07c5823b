import { LIMITS } from "../limits.ts";
import { ts, type TS } from "./compiler.ts";

/** What one walk over a script finds, so that recognisers look things up instead of walking again. */
export interface ScriptIndex {
  /** Identifiers and short string literals by their text, in source order. Types are left out. */
  names: Map<string, TS.Node[]>;
  /** Import and export declarations with a specifier, and calls of `import` and `require`. */
  imports: TS.Node[];
  /** String literals and pieces of template literals that may hold HTML, CSS or a URL. */
  markup: TS.LiteralLikeNode[];
  /** Whether anything may be hoisted out of its block. */
  hasVar: boolean;
}

type Child = { parent: TS.Node };

const MARKUP = /<[a-z!]|url\(|@import|\/\//i;

/** Also gives each node its parent. Throws a `RangeError` for syntax that is nested past the limit. */
export function indexScript(ast: TS.SourceFile): ScriptIndex {
  const Kind = ts.SyntaxKind;
  const index: ScriptIndex = { names: new Map(), imports: [], markup: [], hasVar: false };
  let parent: TS.Node = ast;
  let depth = 0;

  const addName = (name: string, node: TS.Node): void => {
    const nodes = index.names.get(name);
    if (nodes) nodes.push(node);
    else index.names.set(name, [node]);
  };

  const addString = (node: TS.LiteralLikeNode): void => {
    const { text, kind } = node;
    const isWhole = kind === Kind.StringLiteral || kind === Kind.NoSubstitutionTemplateLiteral;
    if (isWhole && text.length <= LIMITS.nameCharacters) addName(text, node);
    if (text.length > 3 && MARKUP.test(text)) index.markup.push(node);
  };

  const visit = (node: TS.Node): void => {
    (node as Child).parent = parent;
    const { kind } = node;
    if (kind === Kind.Identifier || kind === Kind.PrivateIdentifier)
      return addName(textOf(node as TS.Identifier), node);
    if (kind === Kind.StringLiteral || (kind >= Kind.FirstTemplateToken && kind <= Kind.LastTemplateToken)) {
      return addString(node as TS.LiteralLikeNode);
    }
    if (kind <= Kind.LastToken || (kind >= Kind.FirstTypeNode && kind <= Kind.LastTypeNode)) return;
    if (kind === Kind.InterfaceDeclaration || kind === Kind.TypeAliasDeclaration) return;

    if (kind === Kind.CallExpression) {
      const callee = (node as TS.CallExpression).expression;
      const isImport = callee.kind === Kind.ImportKeyword || (callee as TS.Identifier).escapedText === "require";
      if (isImport) index.imports.push(node);
    } else if (kind === Kind.ImportDeclaration || kind === Kind.ExportDeclaration) {
      if ((node as TS.ImportDeclaration).moduleSpecifier) index.imports.push(node);
    } else if (kind === Kind.VariableDeclarationList && !(node.flags & ts.NodeFlags.BlockScoped)) index.hasVar = true;

    if (++depth > LIMITS.syntaxDepth) throw new RangeError();
    const outer = parent;
    parent = node;
    if (kind === Kind.PropertyAccessExpression) {
      visit((node as TS.PropertyAccessExpression).expression);
      visit((node as TS.PropertyAccessExpression).name);
    } else if (kind === Kind.BinaryExpression) visitOperands(node as TS.BinaryExpression);
    else ts.forEachChild(node, visit);
    parent = outer;
    depth--;
  };

  // `a + b + c + …` nests to the left without being deep to a reader, so it is walked in a loop.
  const visitOperands = (whole: TS.BinaryExpression): void => {
    let inner = whole;
    while (inner.left.kind === Kind.BinaryExpression) {
      (inner.left as Child).parent = inner;
      inner = inner.left as TS.BinaryExpression;
    }
    parent = inner;
    visit(inner.left);
    visit(inner.right);
    while (inner !== whole) {
      parent = inner = inner.parent as TS.BinaryExpression;
      visit(inner.right);
    }
  };

  ts.forEachChild(ast, visit);
  return index;
}

/** As `name.text`, which takes two calls to undo the escape that the compiler gives names with leading underscores. */
function textOf(name: TS.Identifier): string {
  const escaped = name.escapedText as string;
  return escaped[0] === "_" ? name.text : escaped;
}
