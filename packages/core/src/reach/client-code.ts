import { reachable } from "../collections.ts";
import type { Project } from "../files/project.ts";
import { importsOf } from "../files/resolve.ts";
import { ts, type TS } from "../syntax/compiler.ts";
import { nameOf } from "../syntax/nodes.ts";
import { scriptOf, type Script } from "../syntax/script.ts";

const isClientBoundary = ({ ast }: Script): boolean =>
  ast.statements.some(
    (one) =>
      ts.isExpressionStatement(one) && ts.isStringLiteral(one.expression) && one.expression.text === "use client",
  );

const isDataLoader = (node: TS.Node): boolean =>
  /^get(ServerSide|Static)(Props|Paths)$/.test(nameOf((node as TS.NamedDeclaration).name) ?? "");

/** For a page that a server renders, the test of whether a node runs in the browser too. */
export function clientCodeTest(
  project: Project,
  { scripts }: { scripts: readonly Script[] },
  entries: readonly string[],
): (node: TS.Node) => boolean {
  if (!entries.some((path) => /\/page\.\w+$/.test(path))) return (node) => !ts.findAncestor(node, isDataLoader);
  const paths = reachable(
    scripts.filter(isClientBoundary).map(({ path }) => path),
    (path) => importsOf(project, path),
  );
  return (node) => paths.has(scriptOf(node).path);
}
