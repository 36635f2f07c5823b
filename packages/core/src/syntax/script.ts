import { getOrCreate } from "../collections.ts";
import { isJson, isScript } from "../files/paths.ts";
import type { Place, SourceFile } from "../files/source-file.ts";
import type { TextChange } from "../files/text-change.ts";
import { WatchedFile } from "../files/watched-file.ts";
import { LIMITS } from "../limits.ts";
import { loadCompiler, ts, type TS } from "./compiler.ts";
import { enclosingFunction } from "./nodes.ts";
import { indexScript, type ScriptIndex } from "./script-index.ts";
import { fileSource, type Source } from "./source.ts";
import { TreeWatcher } from "./tree-watcher.ts";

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
  readonly #watcher: TreeWatcher | undefined;

  constructor(
    readonly source: Source,
    language: Language,
    readonly watched?: WatchedFile,
  ) {
    loadCompiler();
    const { text } = watched?.unwatched ?? source;
    try {
      this.ast = parse(text, language);
      this.#index = indexScript(this.ast);
      // Outside a module, `await (x).y` is a call of a function with that name.
      if (this.named("await").some((name) => ts.isCallExpression(name.parent))) {
        this.ast = parse(text, language, true);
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
    this.#watcher = watched && new TreeWatcher(this.ast, this.#index);
  }

  get path(): string {
    return this.source.path;
  }

  get imports(): readonly TS.Node[] {
    this.#watcher?.note("imports", ({ imports }) => imports);
    return this.#index.imports;
  }

  get markup(): readonly TS.LiteralLikeNode[] {
    this.#watcher?.note("markup", ({ markup }) => markup);
    return this.#index.markup;
  }

  get hasVar(): boolean {
    return this.#index.hasVar;
  }

  /** The text of every identifier and short string literal. */
  get names(): string[] {
    this.watched?.markReadInFull();
    return [...this.#index.names.keys()];
  }

  /** The identifiers and short string literals with this text, in source order. */
  named(name: string): readonly TS.Node[] {
    this.#watcher?.note(`named ${name}`, ({ names }) => names.get(name) ?? NONE);
    return this.#index.names.get(name) ?? NONE;
  }

  /** What a search of the text finds. If that is plain data, an edit that leaves it equal needs no new check. */
  search<T>(find: (source: Pick<Source, "path" | "text">) => T): T {
    return this.watched ? this.watched.ask(find) : find(this.source);
  }

  /** Whether a later version of this watched script differs only in what nothing has looked at. */
  looksLike(other: Script, change: TextChange): boolean {
    if (this.problem || other.problem || this.hasVar !== other.hasVar) return false;
    return this.#watcher!.looksLike(other.#watcher!, change);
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
  getOrCreate(
    parsed,
    file,
    () => new Script(fileSource(file), languageOf(file.path), file instanceof WatchedFile ? file : undefined),
  );

/** Whether a change to a script touches only what the check has not looked at. The check would then go as it did. */
export function isUnreadEdit(file: WatchedFile, edited: WatchedFile, change: TextChange): boolean {
  if (!isScript(file.path) || !file.answersLike(edited, change)) return false;
  return parsed.get(file)?.looksLike(parseScript(edited), change) ?? true;
}

/** Frees a tree that is unlikely to be needed again. If it is, the second one is kept. */
export function releaseScript(file: SourceFile): void {
  if (released.has(file) || file instanceof WatchedFile) return;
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
export function codeOf(node: TS.Node): string {
  const { ast, watched } = scriptOf(node);
  return watched ? watched.slice(node.getStart(ast), node.end) : node.getText(ast);
}
