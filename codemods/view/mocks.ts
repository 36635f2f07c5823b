import { startOf, stringsAndComments, type Project, type SourceFile } from "@bridgelint/core/model";
import {
  accessOn,
  assignmentTo,
  calleeName,
  callTaking,
  contains,
  enclosingFunction,
  isBuilt,
  keyOf,
  namedWithin,
  openaiDefinitions,
  testScriptsIn,
  ts,
  unwrap,
  wrapped,
  type TS,
} from "@bridgelint/core/syntax";
import { ADOPT_MOCK } from "../host/needs.ts";
import { ORDER } from "../plan.ts";
import { semicolonIn } from "../style.ts";
import { after, indentOf, isInStatementList } from "../text.ts";
import { globalReadsIn, isPresenceTest } from "./globals.ts";
import { hostName, type ScriptInView, type ScriptContext } from "./script-context.ts";

/** Text that may define `window.openai`. */
const DEFINITION =
  /(?:\b(?:window|globalThis|self|global)|\))\s*(?:\.openai|\[["']openai["']\])\s*(?:\?\?|\|\|)?=(?!=)|(?:defineProperty\([^,()]+,|stubGlobal\()\s*["']openai["']/;

/** Goes by the text outside comments, since a test or a preview server may hold its mock in a string. */
export function mayDefineOpenai(file: SourceFile): boolean {
  if (!file.text.includes("openai") || !DEFINITION.test(file.text)) return false;
  const code = file.text.replace(stringsAndComments(startOf(file)), (piece) => (/^[/#]/.test(piece) ? "" : piece));
  return DEFINITION.test(code);
}

/** Whether the project, its tests or its stories define `window.openai`. */
export const hasMockIn = (project: Project): boolean =>
  [...project.listed, ...testScriptsIn(project)]
    .flatMap((path) => project.peek(path) ?? [])
    .some((file) => mayDefineOpenai(file) && !isBuilt(file));

export const definitionsIn = (context: ScriptInView): TS.Node[] =>
  openaiDefinitions(context.script.named("openai"), globalReadsIn(context));

/** Whether a definition replaces the global whatever was there, as opposed to `window.openai ??= mock`. */
export function overwrites(definition: TS.Node): boolean {
  if (!ts.isBinaryExpression(definition)) return true;
  const { operatorToken, right } = definition;
  const keepsOld = namedWithin(right, "openai").some((name) => enclosingFunction(name) === enclosingFunction(right));
  return operatorToken.kind === ts.SyntaxKind.EqualsToken && !ts.isBinaryExpression(unwrap(right)) && !keepsOld;
}

/** A script that starts by replacing the global is a harness: in a host, it would cut the view off. */
export const isHarness = (context: ScriptInView): boolean =>
  definitionsIn(context).some((definition) => overwrites(definition) && ts.isSourceFile(definition.parent.parent));

/** The expression that writes to what is read, as in `window.openai.theme = …` or `Object.assign(window.openai, …)`. */
function writeThrough(read: TS.Node): TS.Node | undefined {
  const taker = callTaking(read);
  return (
    assignmentTo(accessOn(read)) ?? (taker?.index === 0 && calleeName(taker.call) === "assign" ? taker.call : undefined)
  );
}

/** The branch whose condition holds a read. */
function branchTesting(read: TS.Node): TS.IfStatement | undefined {
  const branch = ts.findAncestor(read, ts.isIfStatement);
  return branch && contains(branch.expression, read) ? branch : undefined;
}

/** The reads with which a mock installs, fills and removes itself. They stay on the global. */
export function readsOfMock(context: ScriptInView, reads: readonly TS.Node[]): Set<TS.Node> {
  const definitions = definitionsIn(context);
  if (definitions.length === 0) return new Set();
  const writers = reads.filter(writeThrough);
  const changes = [...definitions, ...writers.map((read) => writeThrough(read)!)];
  const memberOf = (read: TS.Node): string | undefined => accessOn(read) && keyOf(accessOn(read)!);

  function guardsChange(read: TS.Node): boolean {
    const branch = branchTesting(read);
    if (!branch) return false;
    // `if (!window.openai.theme) window.openai.theme = …`
    if (memberOf(read)) return writers.some((one) => contains(branch, one) && memberOf(one) === memberOf(read));
    // `if (!window.openai) window.openai = {}`, which the writes after it need in every host.
    const isWrittenLater = (one: TS.Node): boolean =>
      one.pos >= branch.end && enclosingFunction(one) === enclosingFunction(branch);
    return definitions.some((one) => contains(branch, one)) && writers.some(isWrittenLater);
  }

  const isDeleted = (read: TS.Node): boolean => ts.isDeleteExpression(wrapped(read).parent);
  return new Set(
    reads.filter((read) => changes.some((one) => contains(one, read)) || isDeleted(read) || guardsChange(read)),
  );
}

/** A script that installs a mock, and wants nothing from a host but to know whether there is one. */
export function isOnlyMock(context: ScriptInView): boolean {
  if (definitionsIn(context).length === 0) return false;
  const reads = globalReadsIn(context);
  const own = readsOfMock(context, reads);
  return reads.every((read) => own.has(read) || isPresenceTest(read));
}

/**
 * The host module starts before a mock, so that it cannot take one for ChatGPT's own object. A mock that the view
 * installs must then be handed to it.
 */
export function announceMocks(context: ScriptContext): void {
  for (const definition of definitionsIn(context)) {
    const statement = definition.parent;
    if (!ts.isExpressionStatement(statement) || (overwrites(definition) && context.uses.size === 0)) continue;
    const call = `${hostName(context, ADOPT_MOCK)}()`;
    const edit = isInStatementList(statement)
      ? after(statement, `\n${indentOf(statement)}${call}${semicolonIn(context.script)}`)
      : after(definition, `, ${call}`);
    context.plan.edit(edit, ORDER.closingExpression);
  }
}
