import { cached } from "../cached.ts";
import { isComponent, isHtml, isScript } from "../files/paths.ts";
import { isPython } from "../files/python.ts";
import { lastAtOrBefore, type SourceFile } from "../files/source-file.ts";
import { ts, type TS } from "../syntax/compiler.ts";
import { codeAt, parseDocumentFile } from "../syntax/document.ts";
import { wholeString } from "../syntax/nodes.ts";
import { parseScript, type Script } from "../syntax/script.ts";
import type { Source } from "../syntax/source.ts";

export interface Range {
  start: number;
  end: number;
}

export interface Comment extends Range {
  /** Without its delimiters. */
  text: string;
  /** ESLint takes only the directives for one line from such a comment. */
  isLine: boolean;
  /** Where its effect must end: a comment in a string speaks only of the code in that string. */
  reach: number;
}

/** How far a comment's text, and its effect, can extend. */
interface Bounds {
  limit: number;
  reach: number;
}

const CLOSERS = { "/*": /\*\//, "<!--": /-->/, "//": /[\r\n]/, "#": /[\r\n]/ };
type Opener = keyof typeof CLOSERS;

const HASH_LANGUAGES = /\.(?:rb|php|exs?)$/i;
const PYTHON_COMMENT_OR_STRING = /#.*|("""|'''|["'])(?:[^\\]|\\[^])*?\1/g;

/** The comments that start with a word: those of scripts, Python, HTML and CSS, also where these are written in a string. */
export function commentsStartingWith(file: SourceFile, word: string): Comment[] {
  if (!file.ask(({ text }) => text.includes(word))) return [];
  const candidates = file.text.matchAll(new RegExp(String.raw`(/\*|<!--|//|#)\s*${word}`, "g"));
  return [...candidates].flatMap(({ 1: opener, index: start }) => {
    const bounds = boundsAt(file, start, opener as Opener);
    return bounds ? [commentAt(file, start, opener as Opener, bounds)] : [];
  });
}

function commentAt(file: SourceFile, start: number, opener: Opener, { limit, reach }: Bounds): Comment {
  const isLine = opener === "//" || opener === "#";
  const rest = file.text.slice(start + opener.length, limit);
  const closer = CLOSERS[opener].exec(rest);
  const text = rest.slice(0, closer?.index);
  const end = start + opener.length + text.length + (isLine ? 0 : (closer?.[0].length ?? 0));
  // In a string, a line can also end with an escape.
  // Python has no other kind of comment to disable a rule for many lines.
  return { start, end, isLine: opener === "//", reach, text: text.replace(/\\[rn][^]*/, "") };
}

function boundsAt(file: SourceFile, offset: number, opener: Opener): Bounds | undefined {
  const wholeFile = { limit: file.text.length, reach: file.text.length };
  if (isPython(file.path)) return boundsInPython(file, offset, opener);
  if (opener === "#") return HASH_LANGUAGES.test(file.path) ? wholeFile : undefined;
  if (isScript(file.path)) return boundsInScript(parseScript(file), offset);
  if (!isHtml(file.path) && !isComponent(file.path)) return wholeFile;
  const { elements } = parseDocumentFile(file);
  const holds = (source: Source): boolean => {
    const { start, end } = source.place(0, source.text.length);
    return start <= offset && offset < end;
  };
  const script = codeAt(file, offset);
  if (script) return boundsInScript(script, offset);
  const isInStyle = elements.some(({ tag, content }) => tag === "style" && holds(content));
  return opener === "<!--" || isInStyle ? wholeFile : undefined;
}

const pythonTokens = cached(({ text }: SourceFile) => [...text.matchAll(PYTHON_COMMENT_OR_STRING)]);

function boundsInPython(file: SourceFile, offset: number, opener: Opener): Bounds | undefined {
  const token = pythonTokens(file)[lastAtOrBefore(pythonTokens(file), offset, ({ index }) => index)];
  if (!token) return undefined;
  const [quote, end] = [token[1], token.index + token[0].length];
  // A comment may hold another tool's directive first.
  if (opener === "#") return !quote && offset < end ? { limit: end, reach: file.text.length } : undefined;
  return quote && offset < end ? { limit: end - quote.length, reach: end } : undefined;
}

function boundsInScript({ ast, source }: Script, offsetInFile: number): Bounds | undefined {
  const { file, start: shift } = source.place(0, 0);
  const offset = offsetInFile - shift;
  const { node, from } = descend(ast, offset);
  if (ts.isJsxText(node)) return undefined;
  if ((ts.isStringLiteral(node) || ts.isTemplateLiteralToken(node)) && offset >= node.getStart(ast)) {
    const closing = ts.isTemplateHead(node) || ts.isTemplateMiddle(node) ? "${" : "`";
    // A string in a type has no parent, since types are not indexed.
    const whole = node.parent ? wholeString(node) : node;
    return { limit: shift + node.end - closing.length, reach: shift + whole.end };
  }
  const scanner = ts.createScanner(ts.ScriptTarget.Latest, false, undefined, ast.text, undefined, from);
  let kind = scanner.scan();
  while (scanner.getTokenEnd() <= offset && kind !== ts.SyntaxKind.EndOfFileToken) kind = scanner.scan();
  const isComment = kind === ts.SyntaxKind.SingleLineCommentTrivia || kind === ts.SyntaxKind.MultiLineCommentTrivia;
  return isComment && scanner.getTokenStart() === offset
    ? { limit: shift + scanner.getTokenEnd(), reach: file.text.length }
    : undefined;
}

/** The innermost node around an offset, and a point from which only punctuation, keywords and comments lead to it. */
function descend(node: TS.Node, offset: number): { node: TS.Node; from: number } {
  let from = node.pos;
  const inner = ts.forEachChild(node, (child) => {
    if (child.end <= offset) from = Math.max(from, child.end);
    return child.pos <= offset && offset < child.end ? child : undefined;
  });
  return inner ? descend(inner, offset) : { node, from };
}
