import { createRequire } from "node:module";
import type * as Py from "py-ast";
import { IS_BUILD, requireBuilt } from "../code-cache.ts";
import { cached } from "../cached.ts";
import { SourceFile } from "../files/source-file.ts";
import { LIMITS } from "../limits.ts";
import type { Source } from "../syntax/source.ts";

export type { Py };
export type Node = Py.ASTNodeUnion;
export type Statement<Type extends Py.StmtNode["nodeType"]> = Extract<Py.StmtNode, { nodeType: Type }>;
export type Expression<Type extends Py.ExprNode["nodeType"]> = Extract<Py.ExprNode, { nodeType: Type }>;
export type Definition = Statement<"FunctionDef" | "AsyncFunctionDef">;

export interface Range {
  start: number;
  end: number;
}

export interface ParsedModule {
  file: SourceFile;
  /** Empty if the file does not parse. */
  body: Py.StmtNode[];
  problem?: Source["problem"];
  rangeOf(node: Py.ASTNode): Range;
}

const require = createRequire(import.meta.url);

export const TOO_DEEP = {
  message: `It is nested past the limit of ${LIMITS.syntaxDepth} levels.`,
  offset: 0,
  isOverLimit: true,
};

let parser: typeof Py | undefined;

function loadParser(): typeof Py {
  const loaded = (IS_BUILD ? requireBuilt("py-ast.cjs") : require("py-ast")) as typeof Py;
  // Warms up the lexer's end-of-input path. Otherwise V8 optimises without it, and deoptimises at each f-string field.
  for (let run = 0; run < 12; run++) loaded.parse("if a:\n b");
  return loaded;
}

function parse(text: string): Py.StmtNode[] {
  parser ??= loadParser();
  try {
    return parser.parse(text).body;
  } catch (error) {
    if (!String(error).includes("Expected type parameter name")) throw error;
    // Python allows a comma after the last type parameter, and the parser does not. No list needs one.
    return parser.parse(text.replace(/,(?=(?:\s|#.*\n)*\])/g, " ")).body;
  }
}

export const parsePython = cached((file: SourceFile): ParsedModule => {
  // The parser refuses form feeds. In Python they are white space, and indentation is counted from after them.
  const text = file.text.replace(/^\f+/gm, (feeds) => feeds.replaceAll("\f", "\n")).replaceAll("\f", " ");
  const offsetOf = offsetsIn(text === file.text ? file : new SourceFile(file.path, text));
  const rangeOf = (node: Py.ASTNode): Range => ({
    start: offsetOf(node.lineno!, node.col_offset!),
    end: offsetOf(node.end_lineno!, node.end_col_offset!),
  });
  try {
    return { file, body: parse(text), rangeOf };
  } catch (error) {
    if (error instanceof RangeError) return { file, body: [], rangeOf, problem: TOO_DEEP };
    const { message, lineno, col_offset: column = 0 } = error as Error & Partial<Py.Located>;
    const [position = "", line = "1"] = / at line (\d+).*/.exec(message) ?? [];
    const offset = Math.min(offsetOf(lineno ?? Number(line), column), text.length);
    return { file, body: [], rangeOf, problem: { message: `${message.replace(position, "")}.`, offset } };
  }
});

/** The parser counts columns in UTF-8 bytes. */
function offsetsIn({ text, lineStarts }: SourceFile): (line: number, bytes: number) => number {
  if (Buffer.byteLength(text) === text.length) return (line, bytes) => (lineStarts[line - 1] ?? text.length) + bytes;
  const columnsByLine = new Map<number, number[] | undefined>();
  const columnsOf = (line: string): number[] | undefined => {
    if (Buffer.byteLength(line) === line.length) return undefined;
    const columns = [0];
    for (const character of line)
      columns[columns.length - 1 + Buffer.byteLength(character)] = columns.at(-1)! + character.length;
    return columns;
  };
  return (line, bytes) => {
    const start = lineStarts[line - 1] ?? text.length;
    if (!columnsByLine.has(line)) columnsByLine.set(line, columnsOf(text.slice(start, lineStarts[line])));
    return start + (columnsByLine.get(line)?.[bytes] ?? bytes);
  };
}

export function forEachChild(node: Node, visit: (child: Node) => void): void {
  for (const key in node) {
    const value = node[key as keyof Node] as unknown;
    if (typeof value !== "object" || key === "ctx") continue;
    if (!Array.isArray(value)) {
      if (isNode(value)) visit(value);
    } else for (const item of value as unknown[]) if (isNode(item)) visit(item);
  }
}

const isNode = (value: unknown): value is Node => typeof value === "object" && value !== null && "nodeType" in value;

export const isDefinition = (node: Node): node is Definition =>
  node.nodeType === "FunctionDef" || node.nodeType === "AsyncFunctionDef";

/** The parser gives `...` as a string with no quotes, and leaves out the quotes of a string in a `case`. */
export const isString = (node: Node): boolean =>
  node.nodeType === "JoinedStr" ||
  (node.nodeType === "Constant" &&
    (node.quote_style !== undefined || (typeof node.value === "string" && node.value !== "...")));

/** `a.b.c`, for a chain of attributes on a name. */
export function dottedName(node: Py.ExprNode): string | undefined {
  if (node.nodeType === "Name") return node.id;
  const owner = node.nodeType === "Attribute" ? dottedName(node.value) : undefined;
  return owner && `${owner}.${(node as Py.Attribute).attr}`;
}
