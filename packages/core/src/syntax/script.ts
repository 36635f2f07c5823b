import { getOrCreate } from "../collections.ts";
import { isJson } from "../files/paths.ts";
import type { Place, SourceFile } from "../files/source-file.ts";
import { LIMITS } from "../limits.ts";
import { loadCompiler, ts, type TS } from "./compiler.ts";
import { enclosingFunction } from "./nodes.ts";
import { indexScript, type ScriptIndex } from "./script-index.ts";
import { fileSource, type Source } from "./source.ts";

export type Language = "js" | "ts" | "tsx" | "json";

const NONE: readonly never[] = [];

/** The root of each tree leads back to its script. */
type Root = TS.Node & { script: Script };

/** A parsed and indexed script. */
export class Script {
  readonly ast: TS.SourceFile;
  /** Why the script could not be read in full, and where. */
  readonly problem: { message: string; offset: number; isOverLimit?: boolean } | undefined;
  readonly #index: ScriptIndex;

  constructor(
    readonly source: Source,
    language: Language,
  ) {
    loadCompiler();
    try {
      this.ast = parse(source.text, language);
      this.#index = indexScript(this.ast);
      // Outside a module, `await (x).y` is a call of a function with that name.
      if (this.named("await").some((name) => ts.isCallExpression(name.parent))) {
        this.ast = parse(source.text, language, true);
        this.#index = indexScript(this.ast);
      }
      const [first] = (this.ast as unknown as { parseDiagnostics: TS.DiagnosticWithLocation[] }).parseDiagnostics;
      this.problem =
        source.problem ??
        (first && { message: ts.flattenDiagnosticMessageText(first.messageText, " "), offset: first.start });
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      this.ast = parse("", language);
      this.#index = indexScript(this.ast);
      this.problem = {
        message: `It is nested past the limit of ${LIMITS.syntaxDepth} levels.`,
        offset: 0,
        isOverLimit: true,
      };
    }
    Object.assign(this.ast, { script: this });
  }

  get path(): string {
    return this.source.path;
  }

  get imports(): readonly TS.Node[] {
    return this.#index.imports;
  }

  get markup(): readonly TS.LiteralLikeNode[] {
    return this.#index.markup;
  }

  get hasVar(): boolean {
    return this.#index.hasVar;
  }

  /** The text of every identifier and short string literal. */
  get names(): string[] {
    return [...this.#index.names.keys()];
  }

  /** The identifiers and short string literals with this text, in source order. */
  named(name: string): readonly TS.Node[] {
    return this.#index.names.get(name) ?? NONE;
  }
}

function parse(text: string, language: Language, isModule = false): TS.SourceFile {
  const { JSX, TS, TSX, JSON } = ts.ScriptKind;
  const options = {
    languageVersion: ts.ScriptTarget.Latest,
    jsDocParsingMode: ts.JSDocParsingMode.ParseNone,
    setExternalModuleIndicator: isModule
      ? (file: TS.SourceFile) => Object.assign(file, { externalModuleIndicator: true })
      : undefined,
  };
  return ts.createSourceFile("script", text, options, false, { js: JSX, ts: TS, tsx: TSX, json: JSON }[language]);
}

const languageOf = (path: string): Language =>
  isJson(path) ? "json" : /\.tsx$/i.test(path) ? "tsx" : /\.[cm]?ts$/i.test(path) ? "ts" : "js";

const parsed = new WeakMap<SourceFile, Script>();
/** Whether each file whose tree was freed has a syntax error. */
const released = new WeakMap<SourceFile, boolean | undefined>();

export const parseScript = (file: SourceFile): Script =>
  getOrCreate(parsed, file, () => new Script(fileSource(file), languageOf(file.path)));

/** Frees a tree that is unlikely to be needed again. If it is, the second one is kept. */
export function releaseScript(file: SourceFile): void {
  if (released.has(file)) return;
  released.set(file, parsed.has(file) ? failsToParse(file) : undefined);
  parsed.delete(file);
}

export const failsToParse = (file: SourceFile): boolean =>
  released.get(file) ?? parseScript(file).problem !== undefined;

export function scriptOf(node: TS.Node): Script {
  let root = node;
  while (root.parent) root = root.parent;
  return (root as Root).script;
}

/** The function that a node is in, else its whole script. */
export const bodyAround = (node: TS.Node): TS.Node => enclosingFunction(node) ?? scriptOf(node).ast;

export function placeOf(node: TS.Node): Place {
  const { ast, source } = scriptOf(node);
  return source.place(node.getStart(ast), node.end);
}

/** A node's code as the parser saw it. */
export const codeOf = (node: TS.Node): string => node.getText(scriptOf(node).ast);
