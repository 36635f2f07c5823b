import { ts } from "ts-morph";

/**
 * Writes `{ ...first, key }` as `{ ...null, ...first, key }`, which means the same. Node 20 gives each result of the
 * former a hidden class of its own: making it takes fifteen times as long, and code that reads it stays slow.
 */
export function withQuickSpreads(path, text) {
  const starts = [];
  const visit = (node) => {
    const [first, second] = ts.isObjectLiteralExpression(node) ? node.properties : [];
    if (second && ts.isSpreadAssignment(first)) starts.push(first.pos);
    ts.forEachChild(node, visit);
  };
  if (/\{\s*\.\.\./.test(text)) visit(ts.createSourceFile(path, text, ts.ScriptTarget.Latest));
  return starts.reduceRight((code, start) => `${code.slice(0, start)} ...null,${code.slice(start)}`, text);
}
