import { identifier, type Code } from "./code.ts";
import { dottedName, type ParsedModule, type Py } from "./parse.ts";

/** What lowering an expression needs to know of the code around it. */
export interface Context {
  module: ParsedModule;
  /** The variable that holds each module imported as `import a.b`, by its dotted name. */
  namespaces: ReadonlyMap<string, string>;
  /** The full dotted name of each name that is imported from a dependency. */
  externals: ReadonlyMap<string, string>;
  /** The names that some function declares `global` or `nonlocal`. */
  shared: ReadonlySet<string>;
  /** The first parameter of the method around. */
  self?: string;
  /** In a class body, the names that it defines. */
  attributes?: ReadonlyMap<string, unknown>;
  isAnnotation?: boolean;
  /** The current expression statement, or decorator, so that a call can tell when it is the whole of one. */
  statement?: Py.ExprNode;
  decorator?: Py.ExprNode;
  /** Collects statements that go before the current one. */
  prelude?: Code[];
}

export function mapped({ module }: Context, node: Py.ASTNode, code: Code): Code {
  const { start, end } = module.rangeOf(node);
  return { code, start, end };
}

/** The full dotted name of an expression that names something in a dependency. */
export function externalName({ externals }: Context, node: Py.ExprNode): string | undefined {
  const [root = "", ...rest] = dottedName(node)?.split(".") ?? [];
  return externals.has(root) ? [externals.get(root), ...rest].join(".") : undefined;
}

export const isFromTyping = (context: Context, node: Py.ExprNode): boolean =>
  /^(typing(_extensions)?|collections\.abc)\./.test(externalName(context, node) ?? "");

export function nameCode({ self, attributes }: Context, name: string): string {
  if (name === "__file__") return "__filename";
  if (name === self) return "this";
  return attributes?.has(name) ? `this.${name}` : identifier(name);
}

/** Where a value ends, with any parentheses that were opened around it after `from`. The parser leaves them out. */
export function endWithParentheses({ module }: Context, from: number, value: Py.ExprNode): number {
  const { start, end } = module.rangeOf(value);
  const opened = module.file.text.slice(from, start).replace(/#.*/g, "").split("(").length - 1;
  if (opened === 0) return end;
  const closing = new RegExp(String.raw`(?:(?:\s|#.*)*\)){${opened}}`, "y");
  closing.lastIndex = end;
  return closing.test(module.file.text) ? closing.lastIndex : end;
}

/** `**value` in a dict or a call. */
export function lowerUnpacking(context: Context, value: Py.ExprNode, code: Code): Code {
  const start = context.module.file.text.lastIndexOf("**", context.module.rangeOf(value).start);
  return { code: ["...", code], start, end: endWithParentheses(context, start, value) };
}
