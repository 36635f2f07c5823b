import { cached, getOrCreate, quoted, type Place, type Project } from "@bridgelint/core/model";
import { descendants, indentUnitAt, ts, type Script, type TS } from "@bridgelint/core/syntax";
import type { Options } from "prettier";
import { editorConfigFor, prettierConfigFor } from "./prettier-config.ts";

/** For projects with no Prettier config. It keeps the inline bridge short. */
const DEFAULT_WIDTH = 120;

/** A semicolon, unless the script leaves them out. */
export const semicolonIn = cached(({ ast }: Script): string => {
  const isSimple = (node: TS.Node): node is TS.Statement =>
    ts.isImportDeclaration(node) || ts.isVariableStatement(node) || ts.isExpressionStatement(node);
  const atTop = ast.statements.filter(isSimple);
  const simple = atTop.length > 1 ? atTop : descendants(ast, isSimple, true);
  return simple.filter(({ end }) => ast.text[end - 1] === ";").length * 2 >= simple.length ? ";" : "";
});

/** How code at `path` is to be laid out: by the project's Prettier config, else like the code at `sample`. */
export function styleFor(project: Project, path: string, sample: Place, script?: Script): Options {
  const [config, editor] = [prettierConfigFor(project, path), editorConfigFor(project, path)];
  if (config) return { ...editor, ...config };
  const indent = indentUnitAt(sample);
  return {
    printWidth: DEFAULT_WIDTH,
    useTabs: indent === "\t",
    tabWidth: indent === "\t" ? 2 : indent.length,
    singleQuote: quoted("", sample.file) === "''",
    semi: !script || semicolonIn(script) !== "",
    endOfLine: sample.file.text.includes("\r\n") ? "crlf" : "lf",
    ...editor,
  };
}

/** The pages of a project often get the same bridge. */
const formatted = new Map<string, Promise<string>>();

export const format = (code: string, options: Options): Promise<string> =>
  getOrCreate(formatted, JSON.stringify(options) + code, async () =>
    (await import("./prettier.ts")).runPrettier(code, options),
  );
