import { tokenize, tokenTypes } from "css-tree/tokenizer";
import { cached } from "../collections.ts";
import { sliceSource, type Source } from "./source.ts";

export interface CssUrl {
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
