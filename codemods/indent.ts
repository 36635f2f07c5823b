import { insertBefore, type Edit } from "@bridgelint/core/model";
import { scriptOf, ts, type TS } from "@bridgelint/core/syntax";
import { placeAt, startOfNode } from "./text.ts";

/** The strings in some nodes that span lines. */
function multilineStrings(nodes: readonly TS.Node[], { text }: TS.SourceFile): TS.Node[] {
  const found: TS.Node[] = [];
  const visit = (node: TS.Node): void => {
    if (text.lastIndexOf("\n", node.end - 1) <= node.pos) return;
    if (ts.isTemplateLiteral(node) || ts.isStringLiteral(node)) found.push(node);
    else ts.forEachChild(node, visit);
  };
  nodes.forEach(visit);
  return found;
}

/** Indents each line of some adjacent nodes but the first. Lines inside strings are values, and stay. */
export function indentLines(nodes: readonly TS.Node[], unit: string): Edit[] {
  const { ast } = scriptOf(nodes[0]!);
  const strings = multilineStrings(nodes, ast);
  const start = startOfNode(nodes[0]!);
  return [...ast.text.slice(start, nodes.at(-1)!.end).matchAll(/\n(?=[ \t]*\S)/g)].flatMap(({ index }) => {
    const offset = start + index + 1;
    const place = placeAt(ast, offset);
    const isInString = strings.some((string) => startOfNode(string) < offset && offset < string.end);
    return place.file.text[place.start - 1] !== "\n" || isInString ? [] : insertBefore(place, unit);
  });
}
