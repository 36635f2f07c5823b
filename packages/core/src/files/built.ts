import { cached } from "../cached.ts";
import { LIMITS } from "../limits.ts";
import { isStylesheet } from "./paths.ts";
import { SourceFile } from "./source-file.ts";

/** What a statement starts or ends with. Data, such as an image, a source map or JSON, has none however long it is. */
export const STATEMENT = /(?:^|[;{}(=])[ \t]*(?:var|let|const|function|return|if)\b|=>|\(\)[;}]/gm;
const STYLE_RULE = /\}\s*[.#@:*[a-z]/g;

/** What a bundler that does not minify leaves behind: its runtime, or the path of a dependency above its code. */
const BUNDLER_MARK =
  /^[ \t]*(?:\/\/(?:#region)? (?:\.\.\/)*node_modules\/\S+\.[cm]?js$|var __(?:commonJS|toESM) = |(?:\/\*+\/\s*)?function __webpack_require__\(|const relList = document\.createElement\("link"\)\.relList;)/m;

const MAY_HAVE_MARK = /node_modules\/|__(?:commonJS|toESM|webpack_require__)|\.relList/;

const READABLE_NAME = /\b(?:var|let|const|function) [\w$]{4}/g;

const countIn = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;

/** Most of its statements are packed on long lines. People write such lines too, but give names that can be read. */
function isPacked(text: string, statement: RegExp): boolean {
  const { characters, statements } = LIMITS.packedLine;
  let [packed, named, otherLines, lastPacked] = [0, 0, "", 0];
  for (let start = 0, end; start < text.length; start = end + 1) {
    end = Math.min(text.indexOf("\n", start) >>> 0, text.length);
    const count = end - start > characters ? countIn(text.slice(start, end), statement) : 0;
    if (count < statements) continue;
    packed += count;
    otherLines += text.slice(lastPacked, start);
    lastPacked = end;
    named += countIn(text.slice(start, end), READABLE_NAME);
  }
  if (packed < LIMITS.packedStatements || named >= packed / 10) return false;
  return packed > countIn(otherLines + text.slice(lastPacked), statement) / 2;
}

const isBuiltStylesheet = cached(({ text }: { text: string }): boolean => isPacked(text, STYLE_RULE));

const isBuiltCode = cached(
  ({ text }: { text: string }): boolean =>
    (MAY_HAVE_MARK.test(text) && BUNDLER_MARK.test(text)) || isPacked(text, STATEMENT),
);

/** Whether a file, or a script inside one, is the output of a bundler or a minifier. */
export function isBuilt(source: { path: string; text: string } | undefined): boolean {
  if (!source) return false;
  const test = isStylesheet(source.path) ? isBuiltStylesheet : isBuiltCode;
  return source instanceof SourceFile ? source.ask(test) : test(source);
}
