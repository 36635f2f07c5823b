import { asOperand, isHtml, isScript, quoted, type Edit, type Project, type SourceFile } from "@bridgelint/core/model";
import {
  accessOn,
  calleeName,
  callOf,
  codeOf,
  indentUnitAt,
  isBuilt,
  keyOf,
  localReferences,
  lookup,
  embed,
  optionsOf,
  referentOf,
  scriptsIn,
  serverEvaluator,
  wholeString,
  parseDocument,
  parseDocumentFile,
  placeOf,
  ts,
  wrapped,
  type Script,
  type TS,
} from "@bridgelint/core/syntax";
import type { Plan } from "../plan.ts";
import { semicolonIn } from "../style.ts";
import { firstOf, indentOf, removeStatement, replaceNode } from "../text.ts";

// Some pages hold their bundle as encoded text, and import it from a blob: URL, which the standard policy refuses.

/** The inline scripts of a page, or of the pages in a module's strings. A build script may write the page from one. */
function inlineScriptsIn(project: Project, file: SourceFile): Script[] {
  if (isHtml(file.path)) return [...parseDocumentFile(file).scripts.values()];
  if (!isScript(file.path) || isBuilt(file)) return [];
  const ev = serverEvaluator(project);
  const pieces = scriptsIn(file).flatMap(({ markup }) => markup.filter(({ text }) => /<script[\s>]/i.test(text)));
  return [...new Set(pieces.map(wholeString))]
    .flatMap((whole) => optionsOf(ev.ask(() => ev.evaluate(whole))))
    .flatMap((page) =>
      page.kind === "string" ? [...parseDocument(embed(page.parts, file.path)).scripts.values()] : [],
    );
}

/** Whether nothing waits for the module or uses its exports. */
function isForEffect(promise: TS.Node): boolean {
  const { parent } = wrapped(promise);
  const access = accessOn(promise);
  const handled = access && keyOf(access) === "catch" ? callOf(access) : undefined;
  return handled ? isForEffect(handled) : ts.isExpressionStatement(parent) || ts.isVoidExpression(parent);
}

const blobIn = (node: TS.Node | undefined): TS.Expression | undefined =>
  node && ts.isCallExpression(node) && calleeName(node) === "createObjectURL" ? node.arguments[0] : undefined;

/** The code for the blob behind a URL, and the edit that does away with the URL's variable. */
function blobBehind(url: TS.Node): { code: string; edits: Edit[] } | undefined {
  const direct = blobIn(url);
  if (direct) return { code: asOperand(codeOf(direct)), edits: [] };
  const binding = ts.isIdentifier(url) ? referentOf(url) : undefined;
  const declaration = binding?.declaration;
  if (!declaration || !ts.isVariableDeclaration(declaration) || localReferences(binding).length !== 1) return undefined;
  const blob = blobIn(declaration.initializer);
  if (!blob) return undefined;
  const list = declaration.parent as TS.VariableDeclarationList;
  const isInScope = ts.isIdentifier(blob) && referentOf(blob) === lookup(blob.text, url);
  return isInScope && list.declarations.length === 1
    ? { code: blob.text, edits: [removeStatement(list.parent)] }
    : { code: codeOf(url), edits: [replaceNode(declaration.initializer!, codeOf(blob))] };
}

function inlineImport(plan: Plan, script: Script, call: TS.CallExpression): void {
  const blob = call.arguments.length === 1 && isForEffect(call) ? blobBehind(call.arguments[0]!) : undefined;
  if (!blob) return;
  const start = firstOf(call);
  const [element, type] = ["script", "module"].map((word) => quoted(word, start.file));
  const body = [
    `const script = Object.assign(document.createElement(${element}), { type: ${type}, text })`,
    "document.head.append(script)",
  ].map((statement) => `\n${indentOf(call)}${indentUnitAt(start)}${statement}${semicolonIn(script)}`);
  plan.edit([
    ...blob.edits,
    replaceNode(call, `${blob.code}.text().then((text) => {${body.join("")}\n${indentOf(call)}})`),
  ]);
  const message = "Hosts refuse a script from a blob: URL, so this one now runs inline. Its errors go to the console.";
  plan.note({ kind: "choice", place: placeOf(call), message });
}

/** Runs inline the modules that pages import from a blob. */
export function inlineBlobScripts(plan: Plan, project: Project): void {
  const scripts = [...project.listed]
    .flatMap((path) => project.peek(path) ?? [])
    .filter(({ text }) => text.includes("createObjectURL") && /\bimport\s*\(/.test(text))
    .flatMap((file) => inlineScriptsIn(project, file));
  for (const script of scripts)
    for (const call of script.imports.filter(ts.isCallExpression))
      if (call.expression.kind === ts.SyntaxKind.ImportKeyword) inlineImport(plan, script, call);
}
