import { isPython } from "../files/python.ts";
import { textAt, type Place } from "../files/source-file.ts";

/** A place in Python code, as opposed to one in a page that a Python string holds. */
export const isPythonCode = ({ file, quote }: Place): boolean => isPython(file.path) && quote === undefined;

/** The name that is called, where an object stands for the keyword arguments between a call's parentheses. */
export function calleeAt(place: Place): string | undefined {
  if (!isPythonCode(place) || !textAt(place).startsWith("(")) return undefined;
  const before = place.file.text.slice(place.file.lineStarts[place.file.position(place.start).line - 1], place.start);
  return /\b\w+(?=\s*$)/.exec(before)?.[0];
}

/** The decorators and classes that take `mime_type` for `mimeType`. Those of `mcp.types` all take the wire's spelling. */
const TAKES_SNAKE_CASE =
  /^(tool|resource|add_\w+|from_function|AppConfig|Resource(CSP|Csp|Permissions|Content|Result)|ReadResourceContents|(Text|File|Function)Resource|ToolResult)$/;

export const keywordFor = (key: string, callee: string): string =>
  TAKES_SNAKE_CASE.test(callee) ? key.replace(/^_/, "").replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`) : key;

/** The classes that a keyword's value is written with, where the file imports one. */
const CLASSES: Record<string, string[]> = {
  app: ["AppConfig"],
  csp: ["ResourceCSP", "ResourceCsp"],
  permissions: ["ResourcePermissions"],
};

export function importedClassFor(keyword: string, { file }: Place): string | undefined {
  const imports = (file.text.match(/^from\s+\S+\s+import\s*(?:\([^)]*|.*)/gm) ?? [])
    .join()
    .replace(/#.*|\w+\s+as\s/g, "");
  return CLASSES[keyword]?.find((name) => new RegExp(`\\b${name}\\b`).test(imports));
}

const BOOLEANS = new Map([
  ["true", "True"],
  ["false", "False"],
]);

/**
 * Keys and their value as one entry of a dict, or as a keyword argument of `callee`. `classFor` names the class that
 * the value of a keyword is written with; without one it is a dict.
 */
export function pythonEntry(
  keys: readonly string[],
  value: string,
  callee: string | undefined,
  style: { quote(key: string): string; classFor(keyword: string): string | undefined },
): string {
  const isDecorator = callee === "tool" || callee === "resource";
  const [key, ...rest] =
    isDecorator && keys[1] === "ui" && keys.length > 2 && style.classFor("app") ? ["app", ...keys.slice(2)] : keys;
  const keyword = callee === undefined ? undefined : keywordFor(key!, callee);
  const type = keyword && callee !== "dict" ? style.classFor(keyword) : undefined;
  const nested = (inner: string): string => (type ? `${type}(${inner})` : `{${inner}}`);
  const code = rest.length > 0 ? nested(pythonEntry(rest, value, type, style)) : (BOOLEANS.get(value) ?? value);
  return keyword ? `${keyword}=${code}` : `${style.quote(key!)}: ${code}`;
}

/** Every brace is doubled or belongs to a `{field}`, so the text is meant for `str.format`. */
export const isFormatTemplate = (text: string): boolean =>
  text.includes("{{") &&
  !/[{}]/.test(text.replace(/\{\{|\}\}|\{\w*(?:[!:][^{}\s]*)?\}/g, "")) &&
  /<(script|style)\b[^]*\{\{/i.test(text);

/** Text as it is written inside the Python string that a place lies in. */
export function escapedForPython(text: string, { file, start, quote }: Place): string {
  const [, prefix, closing] = /^([a-z]*)(.+)/i.exec(quote!)! as unknown as [string, string, string];
  const whole = file.text.slice(file.text.lastIndexOf(closing, start - 1), file.text.indexOf(closing, start));
  const braced = /f/i.test(prefix) || isFormatTemplate(whole) ? text.replace(/[{}]/g, "$&$&") : text;
  if (/r/i.test(prefix)) return braced;
  const [character] = closing;
  // Between triple quotes, only a quote that could join others to end the string needs an escape.
  const atEnd = file.text[start] === character ? `|${character}(?=${character}?$)` : "";
  const unsafe = closing.length === 1 ? character : `${character}(?=${character}{2})${atEnd}`;
  const escaped = braced.replace(new RegExp(`\\\\|${unsafe}`, "g"), "\\$&");
  return closing.length === 1 ? escaped.replace(/\r?\n/g, "\\n") : escaped;
}
