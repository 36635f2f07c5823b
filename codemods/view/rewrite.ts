import { isComponent } from "@bridgelint/core/model";
import { type Script, type ViewCode } from "@bridgelint/core/syntax";
import type { HostNeeds } from "../host/needs.ts";
import { markOlderGlobals } from "./chatgpt-only.ts";
import { memberUses } from "./data-reads.ts";
import { defer, deferAttribute } from "./defer.ts";
import { requestedModes } from "./display-modes.ts";
import { embeddedIn } from "./embedded.ts";
import { rewriteEvents } from "./events.ts";
import { gatePage } from "./gate.ts";
import { addNeeds, borrowMembers } from "./host-needs.ts";
import { addAnchorNeeds, rewriteOpens } from "./links.ts";
import { definitionsIn, overwrites } from "./mocks.ts";
import { rewriteReads } from "./reads.ts";
import { keepResultMeaning } from "./results.ts";
import type { RewriteSettings, ScriptContext } from "./script-context.ts";
import { findStartups } from "./startup.ts";

/** Scripts that are evaluated together: those of one page, or the bundled modules that share one host. */
export interface Unit {
  code: ViewCode;
  scripts: readonly Script[];
  access: ScriptContext["access"];
  convertsCalls: boolean;
  needs: HostNeeds;
}

/** Rewrites a unit's scripts, and adds what they use to its needs. */
export function rewriteUnit(
  { plan, rename, blockedOpens, sendsLinks }: RewriteSettings,
  { scripts, ...unit }: Unit,
): ScriptContext[] {
  const { code } = unit;
  const snippets = new Set(code.graph.documents.flatMap((document) => document.snippets));
  const contextFor = (script: Script, isAttribute: boolean, access = unit.access): ScriptContext => ({
    ...unit,
    plan,
    rename,
    blockedOpens,
    sendsLinks,
    script,
    access,
    isAttribute,
    uses: new Set(),
    reads: [],
    renamed: new Set(),
    subscribers: [],
  });
  const contexts = scripts.flatMap((script) => [
    contextFor(script, snippets.has(script)),
    ...embeddedIn(code, script).map((inner) =>
      contextFor(inner.script, inner.isAttribute, unit.access === "page" ? "page" : "window"),
    ),
  ]);
  for (const context of contexts) {
    rewriteReads(context);
    rewriteEvents(context);
    rewriteOpens(context);
    markOlderGlobals(context);
  }

  const uses = contexts.flatMap(memberUses);
  borrowMembers(uses);
  addNeeds(contexts, unit.needs, uses);
  addAnchorNeeds(unit, scripts);
  keepResultMeaning(code, contexts, unit.needs);
  for (const mode of requestedModes(code, scripts)) unit.needs.names.add(mode);
  const startups = findStartups(code, contexts, uses);
  for (const context of contexts) {
    const startup = startups.get(context.script);
    if (!startup || context.access === "window" || isPreview(context)) continue;
    if (startup.exported) gatePage(context, startup.exported, startup.wait);
    if (!context.isAttribute) defer(context, startup);
    else if (!isComponent(context.script.path)) deferAttribute(context, startup);
  }
  return contexts;
}

/** A script that only installs a mock never runs in a host, and has nothing to wait for. */
const isPreview = (context: ScriptContext): boolean =>
  context.reads.length === 0 && definitionsIn(context).some(overwrites);
