import { cached } from "../cached.ts";
import { MAY_BE_COMMENT, withoutApparentComments } from "../files/markers.ts";
import { isComponent, isJson, isScript } from "../files/paths.ts";
import type { Project } from "../files/project.ts";
import { SourceFile } from "../files/source-file.ts";
import type { TS } from "./compiler.ts";
import { parseDocumentFile } from "./document.ts";
import { parseScript, type Script } from "./script.ts";

/** The scripts that make up a module. */
export function scriptsIn(file: SourceFile | undefined): Script[] {
  if (file && isComponent(file.path)) return [...parseDocumentFile(file).scripts.values()];
  return file && (isScript(file.path) || isJson(file.path)) ? [parseScript(file)] : [];
}

const withoutComments = cached((file: SourceFile): SourceFile => {
  const scripts = isScript(file.path) ? [parseScript(file)] : [...parseDocumentFile(file).scripts.values()];
  const isComment = (text: string, offset: number): boolean => {
    const script = scripts.findLast(({ source }) => source.place(0, 0).start <= offset);
    const inScript = offset - (script?.source.place(0, 0).start ?? 0);
    return script && inScript < script.source.text.length
      ? isBetweenTokens(script.ast, inScript)
      : text.startsWith("<!--");
  };
  return new SourceFile(
    file.path,
    file.text.replace(MAY_BE_COMMENT, (text, offset: number) => (isComment(text, offset) ? " " : text)),
  );
});

/** Whether a text search still succeeds once the comments are gone. The file is parsed only if that decides it. */
export function holdsOutsideComments(project: Project, path: string, test: (file: SourceFile) => boolean): boolean {
  const file = project.peek(path);
  if (!file?.ask(test)) return false;
  return (
    file.ask((one) => test(withoutApparentComments(one))) ||
    project.file(path)!.ask((one) => test(withoutComments(one)))
  );
}

/** Whether an offset lies in a comment or in white space. */
export function isBetweenTokens(ast: TS.SourceFile, offset: number): boolean {
  let node: TS.Node | undefined = ast;
  while (node && offset >= node.getStart(ast)) node = node.getChildren(ast).find(({ end }) => offset < end);
  return node !== undefined;
}
