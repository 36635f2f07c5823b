import {
  accessNamedBy,
  accessOn,
  assignmentTo,
  calleeName,
  callTaking,
  contains,
  enclosingFunction,
  namedWithin,
  ts,
  unwrap,
  wrapped,
  type Script,
  type TS,
} from "@bridgelint/core";
import { ADOPT_MOCK } from "../host/needs.ts";
import { ORDER } from "../plan.ts";
import { after, indentOf, isInStatementList } from "../text.ts";
import { globalReadsIn, isGlobalObject, isPresenceTest } from "./globals.ts";
import { use, type Site } from "./site.ts";

/** Text that may define `window.openai`, for files that are not parsed, such as tests and stories. */
export const DEFINES_OPENAI =
  /(?:\b(?:window|globalThis|self|global)|\))\s*(?:\.openai|\[["']openai["']\])\s*(?:\?\?|\|\|)?=(?!=)|(?:defineProperty\([^,()]+,|stubGlobal\()\s*["']openai["']/;

/** The assignments and calls with which a script defines `window.openai`. */
export function definitionsIn(script: Script): TS.Node[] {
  return script.named("openai").flatMap((name): TS.Node[] => {
    const access = accessNamedBy(name);
    const assignment = access && isGlobalObject(access.expression) ? assignmentTo(access) : undefined;
    if (assignment) return [assignment];
    const call = callTaking(name)?.call;
    return call && /^(defineProperty|stubGlobal)$/.test(calleeName(call) ?? "") ? [call] : [];
  });
}

/** Whether a definition replaces the global whatever was there, as opposed to `window.openai ??= mock`. */
export function overwrites(definition: TS.Node): boolean {
  if (!ts.isBinaryExpression(definition)) return true;
  const { operatorToken, right } = definition;
  const keepsOld = namedWithin(right, "openai").some((name) => enclosingFunction(name) === enclosingFunction(right));
  return operatorToken.kind === ts.SyntaxKind.EqualsToken && !ts.isBinaryExpression(unwrap(right)) && !keepsOld;
}

/** A script that starts by replacing the global is a harness: in a host, it would cut the view off. */
export const isHarness = (script: Script): boolean =>
  definitionsIn(script).some((definition) => overwrites(definition) && ts.isSourceFile(definition.parent.parent));

/** A mock keeps the global while it installs and updates itself. */
export function belongsToMock(read: TS.Node, definitions: readonly TS.Node[]): boolean {
  if (definitions.length === 0) return false;
  const taker = callTaking(read);
  const isWritten = assignmentTo(accessOn(read)) || (taker?.index === 0 && calleeName(taker.call) === "assign");
  const isSaved = ts.isDeleteExpression(wrapped(read).parent);
  return Boolean(isWritten) || isSaved || definitions.some((definition) => contains(definition, read));
}

/** A script that installs a mock, and wants nothing from a host but to know whether there is one. */
export function isOnlyMock(site: Pick<Site, "script" | "code">): boolean {
  const definitions = definitionsIn(site.script);
  return (
    definitions.length > 0 &&
    globalReadsIn(site).every((read) => belongsToMock(read, definitions) || isPresenceTest(read))
  );
}

/** The host module looks for a mock at start-up. One that a function installs, and reads at once, must be handed to it. */
export function announceLateMocks(site: Site): void {
  for (const definition of definitionsIn(site.script)) {
    const owner = enclosingFunction(definition);
    const statement = definition.parent;
    const isReadNext = (read: TS.Node): boolean => enclosingFunction(read) === owner && read.pos >= definition.end;
    if (!owner || !ts.isExpressionStatement(statement) || !site.reads.some(isReadNext)) continue;
    const call = `${use(site, ADOPT_MOCK)}()`;
    const edit = isInStatementList(statement)
      ? after(statement, `\n${indentOf(statement)}${call};`)
      : after(definition, `, ${call}`);
    site.plan.edit(edit, ORDER.closingExpression);
  }
}
