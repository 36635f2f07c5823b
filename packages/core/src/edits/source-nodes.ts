import { cached } from "../cached.ts";
import { textAt, type Place, type SourceFile } from "../files/source-file.ts";
import { lastPythonScript } from "../python/script.ts";
import { ts, type TS } from "../syntax/compiler.ts";
import { scriptsIn } from "../syntax/file-scripts.ts";
import { descendants, isFunction, unwrap } from "../syntax/nodes.ts";
import { isReference, lookup, referentOf } from "../syntax/scope.ts";
import { codeOf, placeOf } from "../syntax/script.ts";
import { indentAt } from "./edits.ts";
import { isPythonCode } from "./python.ts";

/** The smallest node of a JavaScript module that covers a place. */
export function nodeAt({ file, start, end }: Place): TS.Node | undefined {
  const [script] = scriptsIn(file);
  if (script?.ast.text !== file.unwatched.text) return undefined;
  const inside = (node: TS.Node): TS.Node =>
    ts.forEachChild(node, (child) =>
      child.getStart(script.ast) <= start && end <= child.end ? inside(child) : undefined,
    ) ?? node;
  const node = inside(script.ast);
  return node === script.ast ? undefined : node;
}

/** The outermost expression or property that each range of a Python file is lowered to. */
const loweredNodes = cached((file: SourceFile): Map<string, TS.Node> => {
  const { ast } = lastPythonScript(file);
  const isPart = (node: TS.Node): node is TS.Node => ts.isExpression(node) || ts.isPropertyAssignment(node);
  const entries = descendants(ast, isPart, true).map((node) => [rangeKey(placeOf(node)), unwrap(node)] as const);
  return new Map(entries.reverse());
});

const rangeKey = ({ start, end }: Place): string => `${start}-${end}`;

/** As `nodeAt`, and for Python the node that the evaluator reads. Its text is not what the file says. */
export const evaluatedNodeAt = (place: Place): TS.Node | undefined =>
  isPythonCode(place) ? loweredNodes(place.file).get(rangeKey(place)) : nodeAt(place);

/** A node's code, with the indentation of its first line taken off the others. */
export function outdented(node: TS.Node): string {
  const place = placeOf(node);
  return (isPythonCode(place) ? textAt(place) : codeOf(node)).replaceAll(`\n${indentAt(place)}`, "\n");
}

/** The code of the expression at `from`, if it means the same at `to`. */
export function codeFor(from: Place, to: Place): string | undefined {
  const [node, target] = [evaluatedNodeAt(from), evaluatedNodeAt(to)];
  if (!node || !target || !ts.isExpression(node)) return undefined;
  const names = [node, ...descendants(node, isReference, true)].filter(isReference);
  const isSame = (name: TS.Identifier): boolean => {
    const binding = referentOf(name);
    const isOwn =
      binding && binding.scope.pos >= node.pos && binding.scope.end <= node.end && isFunction(binding.scope);
    const isReady =
      !binding || binding.declaration.end <= target.pos || ts.findAncestor(target, isFunction) !== undefined;
    return isOwn === true || (binding === lookup(name.text, target) && isReady);
  };
  const usesThis =
    /\bthis\b/.test(codeOf(node)) && ts.findAncestor(node, isFunction) !== ts.findAncestor(target, isFunction);
  return names.every(isSame) && !usesThis ? outdented(node) : undefined;
}

/** Code to which `.name` can be added. */
export const asOperand = (code: string): string =>
  /^[\w$.]+(\([^()]*\)|\[[^[\]]*\]|[\w$.])*$/.test(code) ? code : `(${code})`;
