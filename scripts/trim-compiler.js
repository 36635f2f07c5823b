import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { transform } from "esbuild";
import { ts } from "ts-morph";
import { withLeanParser } from "./lean-parser.js";
import { withParserShortcuts } from "./parser-shortcuts.js";

/** The copy of TypeScript that ts-morph ships. */
export const COMPILER_FILE = createRequire(import.meta.resolve("ts-morph")).resolve(
  "@ts-morph/common/dist/typescript.js",
);

/** The top-level names that a statement declares or fills in: `var a`, `function a`, `a.b = …` or the namespace `a`. */
function namesDefinedBy(statement) {
  if (ts.isFunctionDeclaration(statement)) return [statement.name.text];
  if (ts.isVariableStatement(statement)) return statement.declarationList.declarations.map(({ name }) => name.text);
  const expression = ts.isExpressionStatement(statement) ? statement.expression : statement;
  // It gives nodes their methods.
  if (ts.isCallExpression(expression) && expression.expression.text === "setObjectAllocator")
    return ["setObjectAllocator"];
  const isNamespace = ts.isCallExpression(expression) && ts.isParenthesizedExpression(expression.expression);
  const [filled] = isNamespace ? expression.arguments : [expression];
  return filled && ts.isBinaryExpression(filled) ? [(filled.left.expression ?? filled.left).text] : [];
}

/** Local names count too, which keeps more than is needed and never less. */
function addNamesReadBy(node, names) {
  if (ts.isIdentifier(node)) names.add(node.text);
  const ownName = ts.isShorthandPropertyAssignment(node) ? undefined : node.name;
  ts.forEachChild(node, (child) => {
    if ((child !== ownName && child !== node.propertyName) || !ts.isIdentifier(child)) addNamesReadBy(child, names);
  });
}

/** Most of the table is the checker's messages, one on each line. */
function withoutUnusedMessages(code) {
  const used = new Set(Array.from(code.matchAll(/\bDiagnostics\.(\w+)/g), ([, name]) => name));
  return code.replace(/^ *(\w+): diag\(.*\),?$/gm, (entry, name) => (used.has(name) ? entry : ""));
}

/**
 * The compiler as a CommonJS module with only these exports and what they need, which is a fifth of it. Loading the
 * checker, the emitter and the language service took a fifth of a small check. A bundler cannot drop them, since they
 * register themselves.
 */
export async function trimmedCompiler(exported) {
  const text = readFileSync(COMPILER_FILE, "utf8");
  const [, wrapper] = ts.createSourceFile(COMPILER_FILE, text, ts.ScriptTarget.Latest).statements;
  const { statements } = wrapper.expression.expression.expression.body;
  const definitions = new Map();
  for (const statement of statements) {
    for (const name of namesDefinedBy(statement)) definitions.set(name, [...(definitions.get(name) ?? []), statement]);
  }

  const needed = new Set([...exported, "setObjectAllocator"]);
  const kept = new Set();
  for (const name of needed) {
    for (const statement of definitions.get(name) ?? []) {
      kept.add(statement);
      addNamesReadBy(statement, needed);
    }
  }
  const code = statements.filter((one) => kept.has(one)).map(({ pos, end }) => text.slice(pos, end));
  const copyright = text.slice(0, text.indexOf("*/") + 2);
  const lean = withLeanParser(withParserShortcuts(withoutUnusedMessages(code.join(""))));
  const whole = `"use strict";${lean}\nmodule.exports = { ${[...exported].join(", ")} };`;
  return `${copyright}\n${(await transform(whole, { minifyWhitespace: true, lineLimit: 160 })).code}`;
}
