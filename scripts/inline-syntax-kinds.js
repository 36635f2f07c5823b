import { ts } from "ts-morph";

/** The kind that a guard such as `ts.isIdentifier` compares with, if that is all it does. */
const kindTestedBy = (name) =>
  /^function \w+\((\w+)\) \{\s*return \1\.kind === (\d+) \/\* \w+ \*\/;\s*\}$/.exec(String(ts[name]))?.[2];

const importsCompiler = (file) =>
  file.statements.some(
    (statement) =>
      ts.isImportDeclaration(statement) &&
      statement.importClause?.namedBindings?.elements?.some(({ name }) => name.text === "ts"),
  );

const isKindAlias = (node) => ts.isVariableStatement(node) && node.getText() === "const Kind = ts.SyntaxKind;";

/** The members of `ts` that the built code still reads. */
export const compilerExports = new Set();

function inlined(node) {
  if (ts.isTypeNode(node) && !ts.isExpressionWithTypeArguments(node)) return node.getText();
  if (isKindAlias(node)) return "";
  if (ts.isPropertyAccessExpression(node) && /^(ts\.SyntaxKind|Kind)$/.test(node.expression.getText()))
    return String(ts.SyntaxKind[node.name.text]);
  const guard = ts.isCallExpression(node) && /^ts\.(is\w+)$/.exec(node.expression.getText())?.[1];
  const kind = guard && kindTestedBy(guard);
  if (kind) return `((${inlined(node.arguments[0])}).kind === ${kind})`;
  if (ts.isPropertyAccessExpression(node) && node.expression.text === "ts") compilerExports.add(node.name.text);
  if (ts.isVariableDeclaration(node) && node.initializer?.text === "ts")
    throw new Error(`Write ts.name, so that the build sees what is used: ${node.getText()}`);

  const { text } = node.getSourceFile();
  let result = "";
  let offset = node.getStart();
  ts.forEachChild(node, (child) => {
    if (child.pos === child.end) return;
    result += text.slice(offset, child.getStart()) + inlined(child);
    offset = child.end;
  });
  return result + text.slice(offset, node.end);
}

/**
 * Writes `ts.SyntaxKind.Block` and `Kind.Block` as the number, and `ts.isBlock(node)` as a comparison
 * with it, as the compiler's own build does for its enums. The look-ups and calls took a tenth of a check.
 */
export function withSyntaxKindsInlined(path, text) {
  const file = /\bts\./.test(text) && ts.createSourceFile(path, text, ts.ScriptTarget.Latest, true);
  return file && importsCompiler(file) ? inlined(file) : text;
}
