import { tokenize, tokenTypes } from "css-tree/tokenizer";
import { cached } from "../cached.ts";
import { sliceSource, type Source } from "./source.ts";

interface CssUrl {
  role: "import" | "font" | "image";
  source: Source;
}

/** The URLs that a stylesheet or a list of declarations loads. Tokens suffice, so Sass and Less work too. */
export const urlsInCss = cached((source: Source): CssUrl[] => {
  const { text } = source;
  if (!/url\(|@import|image-set\(/i.test(text)) return [];
  const urls: CssUrl[] = [];
  const functions: string[] = [];
  let atRule = "";
  let isInFontFace = false;
  let lineCommentEnd = 0;
  const add = (start: number, end: number): void => {
    if (atRule && atRule !== "@import") return;
    const role = atRule ? "import" : isInFontFace ? "font" : "image";
    urls.push({ role, source: sliceSource(source, start, end) });
  };
  const hasLineComments = /\.(s[ac]ss|less)$/i.test(source.path);
  tokenize(text, (type, start, end) => {
    if (start < lineCommentEnd) return;
    if (hasLineComments && text.startsWith("//", start)) lineCommentEnd = text.indexOf("\n", start) >>> 0;
    else if (type === tokenTypes.AtKeyword) atRule = text.slice(start, end).toLowerCase();
    else if (type === tokenTypes.Semicolon) atRule = "";
    else if (type === tokenTypes.LeftCurlyBracket) [isInFontFace, atRule] = [atRule === "@font-face", ""];
    else if (type === tokenTypes.RightCurlyBracket) isInFontFace = false;
    else if (type === tokenTypes.Function || type === tokenTypes.LeftParenthesis)
      functions.push(text.slice(start, end));
    else if (type === tokenTypes.RightParenthesis) functions.pop();
    else if (type === tokenTypes.Url) {
      const inner = text.slice(start + 4, end).replace(/\)$/, "");
      add(start + 4 + inner.length - inner.trimStart().length, start + 4 + inner.trimEnd().length);
    } else if (type === tokenTypes.String) {
      const within = functions.at(-1);
      if (within ? /(^url|image-set)\($/i.test(within) : atRule === "@import") add(start + 1, end - 1);
    }
  });
  return urls;
});

export interface CssDeclaration {
  selectors: string[];
  /** In lower case. Tailwind's `@apply` counts as a property. */
  property: string;
  value: string;
  /** It is nested, or under a condition such as `@media`. */
  isConditional: boolean;
  /** With its semicolon. */
  source: Source;
}

const BOUNDARIES = new Set([tokenTypes.LeftCurlyBracket, tokenTypes.RightCurlyBracket, tokenTypes.Semicolon]);
const DECLARATION = /^(?:([\w-]+)\s*:|(@apply)\s)\s*(.*)/is;

/** The declarations of a stylesheet or a `style` attribute. */
export const declarationsIn = cached((source: Source): CssDeclaration[] => {
  const text = `${source.text};`;
  const found: CssDeclaration[] = [];
  const preludes: string[] = [];
  let from: number | undefined;
  tokenize(text, (type, start, end) => {
    if (!BOUNDARIES.has(type)) {
      if (type !== tokenTypes.WhiteSpace && type !== tokenTypes.Comment) from ??= start;
      return;
    }
    const written = text.slice(from ?? start, start).trimEnd();
    const [, property, directive, value] = DECLARATION.exec(written) ?? [];
    if (type === tokenTypes.LeftCurlyBracket) preludes.push(written);
    else if (value) {
      const hasSemicolon = type === tokenTypes.Semicolon && end < text.length;
      found.push({
        selectors: (preludes.at(-1) ?? "").split(",").map((selector) => selector.trim()),
        property: (property ?? directive!).toLowerCase(),
        value,
        isConditional: preludes.filter((prelude) => !prelude.startsWith("@layer")).length > 1,
        source: sliceSource(source, from!, hasSemicolon ? end : from! + written.length),
      });
    }
    if (type === tokenTypes.RightCurlyBracket) preludes.pop();
    from = undefined;
  });
  return found;
});
