import { importersOf, relative, type Project } from "@bridgelint/core/model";
import { hasBundler, scriptsIn, ts } from "@bridgelint/core/syntax";
import { hostScript } from "../host/source.ts";
import { ORDER } from "../plan.ts";
import { format, styleFor } from "../style.ts";
import { before, firstOf, isPrologue } from "../text.ts";
import { appNameFor } from "./dependencies.ts";
import { globalReadsIn } from "./globals.ts";
import { codeOfFiles } from "./groups.ts";
import type { ViewMigration } from "./migration.ts";
import { rewriteUnit } from "./rewrite.ts";

/** Bundlers copy these folders as they are. */
const COPIED_FOLDER = /(^|\/)(public|static)\//;

/** A plain script whose page is not known, and that no bundler builds, cannot import anything. */
export function isLoneScript(project: Project, path: string): boolean {
  const [script] = path.endsWith(".js") ? scriptsIn(project.peek(path)) : [];
  if (!script || ts.isExternalModule(script.ast) || script.imports.length > 0) return false;
  // `document.currentScript` is null in a module.
  const isServedAsWritten =
    !hasBundler(project, path) ||
    COPIED_FOLDER.test(relative(project.root, path)) ||
    script.named("currentScript").length > 0;
  return isServedAsWritten && importersOf(project, path).length === 0;
}

/** Gives each its own copy of the bridge. They may share a page, so the copies are alike and only the first one runs. */
export async function migrateLoneScripts(migration: ViewMigration, paths: readonly string[]): Promise<void> {
  const { plan, project, convertsCalls, freshNeeds, rename } = migration;
  const needs = freshNeeds();
  const contexts = paths
    .flatMap((path) => {
      const code = codeOfFiles(project, [path]);
      return rewriteUnit(migration, { code, scripts: code.graph.scripts, access: "page", convertsCalls, needs }).slice(
        0,
        1,
      );
    })
    .filter((context) => context.uses.size > 0 || globalReadsIn(context).length > 0);
  for (const { script } of contexts) {
    const first = script.ast.statements.find((one) => !isPrologue(one))!;
    const bridge = hostScript(
      { ...needs, appName: appNameFor(project, script.path) },
      { mayRepeat: contexts.length > 1 },
    );
    const code = await format(rename(bridge), styleFor(project, script.path, firstOf(first), script));
    plan.edit(before(first, `${code}\n`), ORDER.preamble);
  }
}
