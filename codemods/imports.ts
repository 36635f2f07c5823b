import { posix } from "node:path";
import {
  ancestors,
  getOrCreate,
  indentUnit,
  insertAfter,
  isTyped,
  quoted,
  relative,
  type Edit,
  type Project,
  type SourceFile,
} from "@bridgelint/core/model";
import {
  codeOf,
  declaredRange,
  packageFolderOf,
  scriptOf,
  specifiersIn,
  ts,
  type Script,
  type TS,
} from "@bridgelint/core/syntax";
import { semicolonIn } from "./style.ts";
import { after, before, firstOf, indentOf, isPrologue, placeAt, replaceRange, startOfNode } from "./text.ts";

export const isCommonJs = ({ ast }: Script): boolean =>
  !ts.isExternalModule(ast) && /\brequire\(|\bmodule\.exports\b/.test(ast.text);

/** The extension that a file's imports of its typed neighbours have, if it has any. */
function extensionIn(file: SourceFile): string | undefined {
  const local = specifiersIn(file).filter((specifier) => /^\.\.?\//.test(specifier));
  const written = local.map((specifier) => /\.([jt]s)x?$/.exec(specifier)?.[1]).find(Boolean);
  return written ? `.${written}` : local.some((specifier) => posix.extname(specifier) === "") ? "" : undefined;
}

/** As the nearest file of the package writes it. With none to go by, `.js` suits Node and every bundler but that of Next.js. */
function typedExtension(project: Project, from: string): string {
  const folder = packageFolderOf(project, from);
  const byFolder = project.memo(`import extensions ${folder}`, () => {
    const found = new Map<string, string>();
    for (const path of [...project.listed].filter((one) => isTyped(one) && packageFolderOf(project, one) === folder)) {
      const extension = extensionIn(project.file(path)!);
      if (extension === undefined) continue;
      for (const above of ancestors(posix.dirname(path))) getOrCreate(found, above, () => extension);
    }
    return found;
  });
  const own = extensionIn(project.peek(from)!);
  const nearest = [...ancestors(posix.dirname(from))]
    .map((above) => byFolder.get(above))
    .find((one) => one !== undefined);
  return own ?? nearest ?? (declaredRange(project, from, "next") ? "" : ".js");
}

export function specifierFor(project: Project, from: string, target: string): string {
  const path = relative(posix.dirname(from), target).replace(/^(?!\.\.\/)/, "./");
  return isTyped(target) ? path.replace(/\.ts$/, typedExtension(project, from)) : path;
}

/** The statement that imports names from a file, or the file alone, in a script's style. */
function importStatement(script: Script, names: readonly string[], path: string): string {
  const { statements } = script.ast;
  const sample = statements.find(ts.isImportDeclaration);
  const sampleQuote = sample ? codeOf(sample.moduleSpecifier) : quoted("", placeAt(script.ast, 0).file);
  const specifier = sampleQuote.startsWith("'") && !/['\\]/.test(path) ? `'${path}'` : JSON.stringify(path);
  const list = `{ ${names.toSorted().join(", ")} }`;
  const forms = isCommonJs(script)
    ? { bare: `require(${specifier})`, named: `const ${list} = require(${specifier})` }
    : { bare: `import ${specifier}`, named: `import ${list} from ${specifier}` };
  return (names.length > 0 ? forms.named : forms.bare) + semicolonIn(script);
}

/** On the next line, so that a comment stays with its import, and the import itself can be removed. */
function lineBelow(last: TS.Statement, line: string): Edit {
  const rest = /^[ \t]*(\/\/.*)?\r?\n/.exec(scriptOf(last).ast.text.slice(last.end))?.[0];
  if (!rest) return after(last, `\n${indentOf(last)}${line}`);
  const text = `${isPrologue(last) ? "\n" : ""}${indentOf(last)}${line}\n`;
  return insertAfter(placeAt(last, last.end + rest.length - 1), text);
}

/** Comment lines at the end of a text, but no pragma: `/// <reference>`, `// @ts-nocheck` or `@jsx`. */
const ATTACHED_COMMENT = /(?:^[ \t]*(?:\/\/(?!\/|\s*@)|\/\*\*(?![^]*@jsx)| \*).*\r?\n)+[ \t]*(?![^])/m;

/** A comment right above the first statement belongs to it. A shebang and pragmas stay at the top. */
function lineAbove(first: TS.Statement, line: string): Edit {
  const leading = scriptOf(first).ast.text.slice(0, startOfNode(first));
  const comment = ATTACHED_COMMENT.exec(leading);
  if (comment && /^\s*\//.test(comment[0]) && firstOf(first).start === leading.length)
    return replaceRange(first, comment.index, comment.index, `${line}\n\n`);
  return before(first, `${line}\n\n${indentOf(first)}`);
}

/** Imports names from a file, or the file alone, after the script's leading imports or else before them. */
export function addImport(
  project: Project,
  script: Script,
  names: readonly string[],
  target: string,
  { isFirst = false } = {},
): Edit {
  const { statements } = script.ast;
  const line = importStatement(script, names, specifierFor(project, script.path, target));
  const firstImport = isFirst ? statements.find(ts.isImportDeclaration) : undefined;
  if (firstImport) return before(firstImport, `${line}\n${indentOf(firstImport)}`);
  const firstOther = statements.find((one) => !ts.isImportDeclaration(one) && !isPrologue(one));
  const lastLeading = statements.findLast(({ pos }) => !firstOther || pos < firstOther.pos);
  if (lastLeading) return lineBelow(lastLeading, line);
  if (firstOther) return lineAbove(firstOther, line);
  return replaceRange(script.ast, 0, 0, `\n${indentUnit(placeAt(script.ast, 0).file)}${line}`);
}
