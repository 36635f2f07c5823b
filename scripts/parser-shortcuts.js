import { ts } from "ts-morph";

const { LessThanToken, LessThanLessThanToken } = ts.SyntaxKind;

const isLetter = (code) => `((${code} | 32) >= 97 && (${code} | 32) <= 122)`;

/**
 * Each gives the same result in fewer calls. Most of a check is over before V8 has optimised the parser, and until then
 * every call counts.
 */
const SHORTCUTS = [
  // Accessors of a variable.
  [/(?<![.\w]|function )token\(\)/g, "currentToken"],
  [/(?<![.\w]|function )getNodePos\(\)/g, "scanner2.getTokenFullStart()"],
  [/(?<![.\w]|function )codePointUnchecked\(/g, "text.codePointAt("],
  [/(?<![.\w]|function )charCodeUnchecked\(/g, "text.charCodeAt("],
  [/setTextRangePosEnd\(node, pos, (end \?\? [\w.]+\(\))\);/g, "node.pos = pos; node.end = $1;"],
  // Spaces and names come last in a switch of seventy cases.
  [
    /(function scan\(\) \{[^]*?)(switch \(ch\) \{)/,
    `$1if (ch === 32 && skipTrivia2) { pos++; continue; }
    if ${isLetter("ch")} return token = scanIdentifier(ch, languageVersion);
    $2`,
  ],
  [
    /(?<=while \(pos < end && )(isIdentifierPart\(ch = [^\n]*languageVersion2\))\) pos \+= charSize\(ch\);/g,
    `((ch = text.charCodeAt(pos), ${isLetter("ch")}) || $1)) pos += ch < 65536 ? 1 : 2;`,
  ],
  // Tried after every operand, though only `<` can start it.
  [
    /tryParse\(parseTypeArgumentsInExpression\)/g,
    `(currentToken === ${LessThanToken} || currentToken === ${LessThanLessThanToken} ? $& : void 0)`,
  ],
  // Assertions on what the parser has just made.
  [/(parenthesize\w+: \((\w+)\) => )cast\(\2, \w+\)/g, "$1$2"],
];

/** Throws if another release of the compiler has changed a place. */
export const withParserShortcuts = (code) =>
  SHORTCUTS.reduce((text, [pattern, replacement]) => {
    const changed = text.replace(pattern, replacement);
    if (changed === text) throw new Error(`The compiler no longer has ${pattern}.`);
    return changed;
  }, code);
