import { accessNamedBy, nameOf, readsOf, scriptOf, ts, type TS } from "@bridgelint/core/syntax";
import { isLoadListener } from "./callers.ts";
import { isGlobalObject } from "./globals.ts";
import type { ScriptContext } from "./script-context.ts";
import type { Startup } from "./startup.ts";
import { declaredIn, isTopLevelOnly, staysInPlace } from "./statements.ts";

/** Adjacent top-level statements that wait together. */
export type Run = TS.Statement[];

/** Whether a name that a run declares is needed outside it. */
export function escapes(context: ScriptContext, declaration: TS.NamedDeclaration, run: Run): boolean {
  const { code, script } = context;
  const isOutside = (node: TS.Node): boolean =>
    scriptOf(node) !== script || node.pos < run[0]!.pos || node.end > run.at(-1)!.end;
  const name = nameOf(declaration.name) ?? "";
  // The text also shows uses in types, in lists of exports, and in handlers that are written as strings.
  const words = (text: string): string[] => text.split(/[^\w$]+/);
  const { text } = script.ast;
  const outside = text.slice(0, run[0]!.pos) + text.slice(run.at(-1)!.end);
  if (code.ev.ask(() => readsOf(code.ev, declaration)).some(isOutside)) return true;
  if (context.access === "import")
    return words(outside.match(/\bexport\s*\{[^}]*\}|\btypeof\s+[\w$]+/g)?.join() ?? "").includes(name);
  const isOnWindow = code.named(name).some((node) => isGlobalObject(accessNamedBy(node)?.expression ?? node.parent));
  return (
    isOnWindow ||
    code.graph.scripts.some(({ markup }) =>
      markup.some((piece) => /\son\w+=/.test(piece.text) && words(piece.text).includes(name)),
    )
  );
}

/** Joins runs that are parted only by variables that nothing else needs. */
function joined(context: ScriptContext, runs: readonly Run[]): Run[] {
  const { statements } = context.script.ast;
  const result: Run[] = [];
  for (const run of runs) {
    const previous = result.at(-1) ?? [];
    const between = statements.filter(({ pos }) => pos >= (previous.at(-1)?.end ?? Infinity) && pos < run[0]!.pos);
    const whole = [...previous, ...between, ...run];
    const isLocal = (one: TS.Statement): boolean =>
      ts.isVariableStatement(one) &&
      !isTopLevelOnly(one) &&
      !declaredIn(one).some((name) => escapes(context, name, whole));
    if (between.length > 0 && between.every(isLocal)) result[result.length - 1] = whole;
    else result.push(run);
  }
  return result;
}

/** The stretches of statements that wait. Declarations between them stay at the top level, and so stay global. */
export function runsOf(context: ScriptContext, { statements: readers }: Startup): Run[] {
  const { statements } = context.script.ast;
  const start = statements.findIndex((one) => readers.has(one));
  if (start < 0) return [];
  // The page's last listener for its own load waits by itself.
  const isAlone = context.access === "import" || context.code.graph.documents.every(({ scripts }) => scripts.size <= 1);
  const isListener = (one: TS.Statement): boolean =>
    isAlone && !readers.has(one) && ts.isExpressionStatement(one) && isLoadListener(one.expression);
  const tail = statements.slice(start, statements.findLastIndex((one) => !isListener(one)) + 1);
  const runs: Run[] = [[]];
  for (const statement of tail) {
    if (readers.has(statement) || !staysInPlace(statement)) runs.at(-1)!.push(statement);
    else runs.push([]);
  }
  const split = joined(
    context,
    runs.filter((run) => run.length > 0),
  );
  const sharesNames = split.some((run) => run.flatMap(declaredIn).some((one) => escapes(context, one, run)));
  const canBeOne =
    context.access === "import" &&
    !tail.some(isTopLevelOnly) &&
    !tail.flatMap(declaredIn).some((one) => escapes(context, one, tail));
  return sharesNames && canBeOne ? [tail] : split;
}
