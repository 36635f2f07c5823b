import { cached } from "../collections.ts";
import { isJson } from "../files/paths.ts";
import type { Place, SourceFile } from "../files/source-file.ts";
import { LIMITS } from "../limits.ts";
import { loadCompiler, ts, type TS } from "./compiler.ts";
import { fileSource, type Source } from "./source.ts";

export type Language = "js" | "ts" | "tsx" | "json";

/** Longer strings are content, not names. */
const LONGEST_NAME = 80;
const NONE: readonly never[] = [];

const scripts = new WeakMap<TS.Node, Script>();

/** A parsed script, indexed in one walk so that recognisers look names up instead of walking again. */
export class Script {
  readonly ast: TS.SourceFile;
  /** Import and export declarations with a specifier, and calls of `import` and `require`. */
  readonly imports: TS.Node[] = [];
  /** String literals and pieces of template literals that may hold HTML, CSS or a URL. */
  readonly markup: TS.LiteralLikeNode[] = [];
  /** Why the script could not be read in full, and where. */
  readonly problem: { message: string; offset: number } | undefined;
  #hasVar = false;
  readonly #names = new Map<string, TS.Node[]>();

  constructor(
    readonly source: Source,
    language: Language,
  ) {
    loadCompiler();
    try {
      this.ast = parse(source.text, language);
      this.#index();
      const [first] = (this.ast as unknown as { parseDiagnostics: TS.DiagnosticWithLocation[] }).parseDiagnostics;
      this.problem = first && { message: ts.flattenDiagnosticMessageText(first.messageText, " "), offset: first.start };
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      this.ast = parse("", language);
      this.#names.clear();
      this.imports.length = this.markup.length = 0;
      this.problem = { message: `It is nested past the limit of ${LIMITS.syntaxDepth} levels.`, offset: 0 };
    }
    scripts.set(this.ast, this);
  }

  get path(): string {
    return this.source.path;
  }

  /** Whether anything in it may be hoisted out of its block. */
  get hasVar(): boolean {
    return this.#hasVar;
  }

  /** The identifiers and string literals with this text, in source order. Types are left out. */
  named(name: string): readonly TS.Node[] {
    return this.#names.get(name) ?? NONE;
  }

  #index(): void {
    const Kind = ts.SyntaxKind;
    const { forEachChild } = ts;
    const names = this.#names;
    const add = (name: string, node: TS.Node): void => {
      const nodes = names.get(name);
      if (nodes) nodes.push(node);
      else names.set(name, [node]);
    };
    let parent: TS.Node = this.ast;
    let depth = 0;
    const visit = (node: TS.Node): void => {
      (node as { parent: TS.Node }).parent = parent;
      const { kind } = node;
      if (kind === Kind.Identifier || kind === Kind.PrivateIdentifier) return add((node as TS.Identifier).text, node);
      if (kind === Kind.StringLiteral || (kind >= Kind.FirstTemplateToken && kind <= Kind.LastTemplateToken)) {
        const { text } = node as TS.LiteralLikeNode;
        if (text.length <= LONGEST_NAME && kind <= Kind.FirstTemplateToken) add(text, node);
        if (text.length > 3 && /<[a-z!]|url\(|@import|\/\//i.test(text)) this.markup.push(node as TS.LiteralLikeNode);
        return;
      }
      if (kind <= Kind.LastToken || (kind >= Kind.FirstTypeNode && kind <= Kind.LastTypeNode)) return;
      if (kind === Kind.InterfaceDeclaration || kind === Kind.TypeAliasDeclaration) return;
      if (kind === Kind.CallExpression) {
        const callee = (node as TS.CallExpression).expression;
        if (callee.kind === Kind.ImportKeyword || (callee as TS.Identifier).escapedText === "require") {
          this.imports.push(node);
        }
      } else if (kind === Kind.ImportDeclaration || kind === Kind.ExportDeclaration) {
        if ((node as TS.ImportDeclaration).moduleSpecifier) this.imports.push(node);
      } else if (kind === Kind.VariableDeclarationList && !(node.flags & ts.NodeFlags.BlockScoped)) this.#hasVar = true;
      if (++depth > LIMITS.syntaxDepth) throw new RangeError();
      const outer = parent;
      parent = node;
      if (kind === Kind.BinaryExpression) visitOperands(node as TS.BinaryExpression);
      else forEachChild(node, visit);
      parent = outer;
      depth--;
    };
    // `a + b + c + …` nests to the left without being deep to a reader, so it is walked in a loop.
    const visitOperands = (whole: TS.BinaryExpression): void => {
      let inner = whole;
      while (inner.left.kind === Kind.BinaryExpression) {
        (inner.left as { parent: TS.Node }).parent = inner;
        inner = inner.left as TS.BinaryExpression;
      }
      parent = inner;
      visit(inner.left);
      for (; ; parent = inner = inner.parent as TS.BinaryExpression) {
        visit(inner.right);
        if (inner === whole) return;
      }
    };
    forEachChild(this.ast, visit);
  }
}

function parse(text: string, language: Language): TS.SourceFile {
  const { JSX, TS, TSX, JSON } = ts.ScriptKind;
  const options = { languageVersion: ts.ScriptTarget.Latest, jsDocParsingMode: ts.JSDocParsingMode.ParseNone };
  return ts.createSourceFile("script", text, options, false, { js: JSX, ts: TS, tsx: TSX, json: JSON }[language]);
}

export const languageOf = (path: string): Language =>
  isJson(path) ? "json" : /\.tsx$/i.test(path) ? "tsx" : /\.[cm]?ts$/i.test(path) ? "ts" : "js";

export const parseScript = cached((file: SourceFile) => new Script(fileSource(file), languageOf(file.path)));

export function scriptOf(node: TS.Node): Script {
  let root = node;
  while (root.parent) root = root.parent;
  return scripts.get(root)!;
}

export function placeOf(node: TS.Node): Place {
  const { ast, source } = scriptOf(node);
  return source.place(node.getStart(ast), node.end);
}

/** A node's code as the parser saw it. */
export const codeOf = (node: TS.Node): string => node.getText(scriptOf(node).ast);
