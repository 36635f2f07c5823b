import { isComponent, quoted } from "@bridgelint/core/model";
import { codeOf, declaredRange, ts, type TS } from "@bridgelint/core/syntax";
import { GATE, WHEN } from "../host/needs.ts";
import { todo } from "../markers.ts";
import { ORDER } from "../plan.ts";
import { semicolonIn } from "../style.ts";
import { after, before, firstOf, replaceRange, startOfNode } from "../text.ts";
import type { Wait } from "./data-reads.ts";
import { hostName, type ScriptInView, type ScriptContext } from "./script-context.ts";

export const isNextProject = ({ code, script }: ScriptInView): boolean =>
  declaredRange(code.project, script.path, "next") !== undefined;

/** A Next.js module that runs in the browser: one of the pages router, or one that says so. */
export const isClientModule = ({ path, ast }: ScriptContext["script"]): boolean =>
  path.includes("/pages/") || ast.statements.some((one) => /^["']use client["']/.test(codeOf(one)));

/** Holds back a component that a framework mounts, since the project has no statement that could wait. */
export function gatePage(context: ScriptContext, exported: TS.Node, wait: Wait): void {
  const { plan, script } = context;
  const isPage = isNextProject(context) && /\/page\.\w+$|\/pages\//.test(script.path);
  // Context has defaults, and a page that waited for it would lose its server rendering.
  if (wait === "context" || (!isPage && !isComponent(script.path))) return;
  const name = ts.isFunctionDeclaration(exported) ? exported.name : undefined;
  if (!isPage || !isClientModule(script) || !(name || ts.isExportAssignment(exported))) {
    return todo(plan, exported, `This reads tool data once, and the data now arrives later. Render it from ${WHEN}.`);
  }
  const opening = `${hostName(context, GATE)}(${quoted(wait, firstOf(exported).file)}, `;
  if (ts.isExportAssignment(exported)) {
    plan.edit(before(exported.expression, opening), ORDER.opening);
    return plan.edit(after(exported.expression, ")"), ORDER.closing);
  }
  const prefix = /^export\s+default\s+/.exec(codeOf(exported))![0];
  plan.edit(replaceRange(exported, startOfNode(exported), startOfNode(exported) + prefix.length, ""));
  plan.edit(after(exported, `\n\nexport default ${opening}${name!.text})${semicolonIn(script)}`), ORDER.closing);
}
