import { getOrCreate, isComponent } from "@bridgelint/core/model";
import {
  callOf,
  callTaking,
  functionsAt,
  hasModifier,
  importedReads,
  isFunction,
  readsOf,
  scriptOf,
  ts,
  unwrap,
  wrapped,
  type Script,
  type TS,
  type ViewCode,
} from "@bridgelint/core/syntax";
import { topStatementOf } from "../text.ts";
import { isArrayCallback, isEventHandler, isLoadListener, mayRun, referencesTo } from "./callers.ts";
import { dataReads, toleratesNull, WAITS, type MemberUse, type Wait } from "./data-reads.ts";
import { Subscriptions } from "./subscriptions.ts";
import { libraryCallee } from "./hooks.ts";
import type { ScriptContext } from "./script-context.ts";
import { declaredIn, staysInPlace } from "./statements.ts";

/** The start-up code of one script that reads what the host has not sent yet. */
export interface Startup {
  wait: Wait;
  statements: Set<TS.Statement>;
  loadListeners: Set<TS.Node>;
  /** A component that a framework mounts, so that no statement of the project starts it. */
  exported?: TS.Node;
}

const later = (one: Wait, other: Wait): Wait => (WAITS.indexOf(one) > WAITS.indexOf(other) ? one : other);

/** Follows each read of late data back through its callers, to the top-level statements that run it at load. */
export function findStartups(
  code: ViewCode,
  contexts: readonly ScriptContext[],
  uses: readonly MemberUse[],
): Map<Script, Startup> {
  const { ev } = code;
  const startups = new Map<Script, Startup>();
  const seen = new Map<TS.Node, Set<string>>();
  const subscriptions = new Subscriptions(
    code,
    contexts.flatMap((context) => context.subscribers),
  );
  const snippets = new Set(code.graph.documents.flatMap((document) => document.snippets));

  function startupOf(node: TS.Node, wait: Wait): Startup {
    const startup = getOrCreate(startups, scriptOf(node), (): Startup => ({
      wait,
      statements: new Set(),
      loadListeners: new Set(),
    }));
    startup.wait = later(startup.wait, wait);
    return startup;
  }

  /** `isNullSafe`: the read works with null. `runs`: the code around the node may run it, and does not just hold it. */
  function followCallers(node: TS.Node, wait: Wait, isNullSafe: boolean, runs: boolean): void {
    const visits = getOrCreate(seen, node, () => new Set<string>());
    const visit = `${wait} ${isNullSafe} ${runs}`;
    if (visits.has(visit)) return;
    visits.add(visit);
    const holder = ts.findAncestor(node.parent, (one) => isFunction(one) || ts.isClassLike(one));
    if (!holder) return atTopLevel(node, wait, runs);
    const references = referencesTo(code, holder);
    if (isNullSafe && isFunction(holder) && subscriptions.redraws(holder)) return;
    if (hasModifier(holder, ts.SyntaxKind.DefaultKeyword) && references.length === 0)
      startupOf(holder, wait).exported = holder;
    for (const reference of references) {
      const { parent } = wrapped(reference);
      const taker = callTaking(reference)?.call;
      if (isLoadListener(parent) && !callOf(reference)) startupOf(parent, wait).loadListeners.add(parent);
      else if (taker && libraryCallee(code, taker) === "useSyncExternalStore")
        followCallers(taker, subscriptions.followsStore(taker) ? "context" : wait, false, true);
      else if (
        !isEventHandler(reference) ||
        (wait !== "context" && subscriptions.needsOutputFirst(reference, isNullSafe))
      )
        followCallers(
          reference,
          wait,
          isNullSafe,
          reference === holder && isArrayCallback(holder) ? runs : mayRun(code, reference),
        );
    }
  }

  const isFunctionName = (node: TS.Node): boolean => !callOf(node) && functionsAt(code, unwrap(node)).length > 0;

  function atTopLevel(node: TS.Node, wait: Wait, runs: boolean): void {
    const script = scriptOf(node);
    const statement = topStatementOf(node);
    if (isComponent(script.path) || ts.isExportAssignment(statement)) {
      const importers = ev.ask(() => importedReads(ev, script, "default"));
      if (importers.length === 0 && (ts.isExportAssignment(statement) || runs))
        startupOf(node, wait).exported = statement;
      // `export default host.toolOutput` computes a value, where `export default memo(App)` only holds a function.
      const isComputed = ts.isExportAssignment(statement) && runs && importers.length > 0 && !isFunctionName(node);
      if (isComputed) startupOf(node, wait).statements.add(statement);
      for (const read of importers) followCallers(read, wait, false, isComputed || mayRun(code, read));
      return;
    }
    const isHeld = ts.isVariableStatement(statement) && !runs;
    if (!isHeld) startupOf(node, wait).statements.add(statement);
    // What follows a statement that waits, waits too, and so does whatever needs the names that it declares.
    const following =
      isHeld || snippets.has(script)
        ? []
        : script.ast.statements.filter((one) => one.pos > statement.pos && !staysInPlace(one));
    for (const declaration of [statement, ...following].flatMap(declaredIn)) {
      for (const read of ev.ask(() => readsOf(ev, declaration))) {
        followCallers(read, wait, false, !isHeld || mayRun(code, read));
      }
    }
  }

  for (const listener of subscriptions.oneTimeListeners) followCallers(listener, "toolOutput", false, true);
  for (const read of dataReads(code, uses, (node) => subscriptions.isBeside(node))) {
    const isNullSafe = read.key !== undefined && toleratesNull(code, read.node);
    if (!subscriptions.repeats(read, isNullSafe)) followCallers(read.node, read.wait, isNullSafe, true);
  }
  return startups;
}
