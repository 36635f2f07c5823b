import { insertBefore, quoted, startsLine } from "@bridgelint/core/model";
import {
  accessNamedBy,
  codeOf,
  descendants,
  indentUnitAt,
  isFunction,
  namedWithin,
  nameOf,
  ts,
  unwrap,
  type TS,
} from "@bridgelint/core/syntax";
import { OPTION, WHEN } from "../host/needs.ts";
import { indentLines } from "../indent.ts";
import { ORDER } from "../plan.ts";
import { semicolonIn } from "../style.ts";
import { after, before, directiveAbove, firstOf, indentOf, replaceNode, replaceRange, startOfNode } from "../text.ts";
import { isLoadListener } from "./callers.ts";
import { hoist, hoistDefaultExport, topLevelVariablesIn } from "./hoist.ts";
import { escapes, runsOf, type Run } from "./runs.ts";
import { hostName, type ScriptContext } from "./script-context.ts";
import type { Startup } from "./startup.ts";
import { declaredIn, isExported } from "./statements.ts";

/** The function of `(() => { … })();`, which can be the callback as it is. */
function invokedAtOnce([statement, ...others]: Run): TS.Node | undefined {
  const call = others.length === 0 && ts.isExpressionStatement(statement!) ? statement.expression : undefined;
  const callee = call && ts.isCallExpression(call) && call.arguments.length === 0 ? unwrap(call.expression) : undefined;
  return callee && isFunction(callee) && callee.parameters.length === 0 ? callee : undefined;
}

function wrap(context: ScriptContext, run: Run, opening: string): void {
  const { plan } = context;
  const [first, last] = [run[0]!, run.at(-1)!];
  const semicolon = semicolonIn(context.script);
  const callback = invokedAtOnce(run);
  if (callback) {
    plan.edit(replaceRange(first, startOfNode(first), startOfNode(callback), opening));
    return plan.edit(replaceRange(first, callback.end, first.end, `)${semicolon}`));
  }
  const isOwnLine = startsLine(firstOf(first));
  const [indent, unit] = [indentOf(first), indentUnitAt(firstOf(first))];
  const [inside, outside] = isOwnLine ? [`\n${indent}${unit}`, `\n${indent}`] : [" ", " "];
  const isNeededOutside = (statement: TS.VariableStatement): boolean =>
    isExported(statement) || declaredIn(statement).some((declaration) => escapes(context, declaration, run));
  const hoisted = run.flatMap((statement, index) =>
    ts.isExportAssignment(statement)
      ? hoistDefaultExport(context, statement, outside)
      : topLevelVariablesIn(statement)
          .filter(isNeededOutside)
          .map(
            (one) =>
              hoist(context, one, one === statement ? run[index - 1] : undefined) +
              (isOwnLine || semicolon ? outside : "; "),
          ),
  );
  const awaits = (node: TS.Node): node is TS.Node =>
    ts.isAwaitExpression(node) || (ts.isForOfStatement(node) && node.awaitModifier !== undefined);
  const isAsync =
    context.script.ast.text.slice(first.pos, last.end).includes("await") &&
    run.some((statement) => !isFunction(statement) && descendants(statement, awaits).length > 0);
  const head = `${hoisted.join("")}${opening}${isAsync ? "async " : ""}() => {${inside}`;
  const directive = directiveAbove(first);
  plan.edit(directive ? insertBefore(directive, head) : before(first, head), ORDER.opening);
  if (directive) plan.edit(before(first, unit), ORDER.opening);
  plan.edit(after(last, `${outside}})${semicolon}`), ORDER.closing);
  if (!isOwnLine) return;
  plan.edit(indentLines(run, unit), ORDER.indent);
  plan.blocks.push({ ...firstOf(first), end: after(last, "").end, unit });
}

/** The test of `document.readyState` around a listener. Its other branch starts the page if the event has fired. */
function readyStateTestAround(listener: TS.Node): TS.IfStatement | undefined {
  const branch = ts.findAncestor(listener, (one) => ts.isIfStatement(one) || (isFunction(one) && "quit"));
  const isTest = branch && ts.isIfStatement(branch) && namedWithin(branch.expression, "readyState").length > 0;
  return isTest && branch.elseStatement ? branch : undefined;
}

/** Such a test works however late it runs, and the code around it waits already. */
const asksReadyState = (listener: TS.Node): boolean => readyStateTestAround(listener) !== undefined;

/** The `start` of `if (document.readyState === "loading") addEventListener("DOMContentLoaded", start); else start();`. */
function startedWhenReady(statement: TS.Statement): string | undefined {
  if (!ts.isIfStatement(statement) || !statement.elseStatement) return undefined;
  const actions = [statement.thenStatement, statement.elseStatement].map((branch) => {
    const [only, ...others] = ts.isBlock(branch) ? branch.statements : [branch];
    const action = only && others.length === 0 && ts.isExpressionStatement(only) ? only.expression : undefined;
    return action && ts.isCallExpression(action) ? action : undefined;
  });
  const listener = actions.find((one) => one && isLoadListener(one) && nameOf(one.arguments[0]) !== "load");
  const name = listener && readyStateTestAround(listener) && nameOf(listener.arguments[1]);
  return name && actions.some((one) => one && codeOf(one) === `${name}()`) ? name : undefined;
}

/** Makes a script's start-up code wait for the host. */
export function defer(context: ScriptContext, startup: Startup): void {
  const { plan, script } = context;
  const runs = runsOf(context, startup);
  const quote = (text: string): string => quoted(text, firstOf(script.ast).file);
  const opening = (): string => `${hostName(context, WHEN)}(${quote(startup.wait)}, `;
  const pageEvent = (name: string): string => {
    context.needs.names.add(OPTION.pageEvent);
    return `, ${quote(name)}`;
  };
  for (const run of runs) {
    const start = run.length === 1 ? startedWhenReady(run[0]!) : undefined;
    if (!start) wrap(context, run, opening());
    else plan.edit(replaceNode(run[0]!, `${opening()}${start}${pageEvent("DOMContentLoaded")})${semicolonIn(script)}`));
  }

  // Code that waits may start after the page's own events, so its listeners for them wait for the host instead.
  const listeners = [...script.named("addEventListener"), ...script.named("onload")]
    .map((name) => (accessNamedBy(name) ?? name).parent)
    .filter(isLoadListener)
    .filter((listener) => !asksReadyState(listener));
  const firstWaiting = Math.min(...[...runs.flat(), ...startup.loadListeners].map(({ pos }) => pos));
  const isInFunction = (node: TS.Node): boolean => runs.length > 0 && ts.findAncestor(node, isFunction) !== undefined;
  for (const listener of listeners.filter((one) => one.pos >= firstWaiting || isInFunction(one))) {
    const handler = ts.isCallExpression(listener) ? listener.arguments[1]! : listener.right;
    const event = pageEvent(ts.isCallExpression(listener) ? nameOf(listener.arguments[0])! : "load");
    plan.edit(replaceRange(listener, startOfNode(listener), startOfNode(handler), opening()));
    plan.edit(after(handler, ts.isCallExpression(listener) ? event : `${event})`), ORDER.closingExpression);
    if (ts.isCallExpression(listener) && listener.arguments.length > 2)
      plan.edit(replaceRange(listener, handler.end, listener.arguments.at(-1)!.end, ""));
  }
}

/** `<body onload="…">` waits like any other listener. */
export function deferAttribute(context: ScriptContext, { wait }: Startup): void {
  const { statements } = context.script.ast;
  const { file, start } = firstOf(statements[0]!);
  const delimiter = /\bonload\s*=\s*\\?(["'])\s*$/i.exec(file.text.slice(Math.max(0, start - 30), start))?.[1];
  if (!delimiter) return;
  const quote = delimiter === '"' ? "'" : '"';
  context.plan.edit(
    before(statements[0]!, `${hostName(context, WHEN)}(${quote}${wait}${quote}, () => { `),
    ORDER.opening,
  );
  context.plan.edit(after(statements.at(-1)!, " })"), ORDER.closing);
}
