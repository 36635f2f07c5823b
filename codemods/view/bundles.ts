import { isComponent, isScript, type View } from "@bridgelint/core/model";
import { isBuilt, isServerCode, scriptsIn, ts, type ViewCode } from "@bridgelint/core/syntax";
import { mergeNeeds, noNeeds } from "../host/needs.ts";
import { holdsGeneratedHost, isBridged } from "../legacy.ts";
import { todo } from "../markers.ts";
import { isClientModule, isNextProject } from "./gate.ts";
import { codeOfFiles, groupsOf, type Group } from "./groups.ts";
import { addHostModule } from "./host-module.ts";
import type { ViewMigration } from "./migration.ts";
import { definitionsIn } from "./mocks.ts";
import { rewriteUnit } from "./rewrite.ts";

interface Bundled {
  view: View;
  entry: string;
}

function bundledViews({ model, project, raw, isLegacy }: ViewMigration): Bundled[] {
  const isModule = (path: string): boolean =>
    (isScript(path) || isComponent(path)) && !raw.has(path) && !isServerCode(project, path);
  return model.views
    .filter((view) => !isBridged(view) && view.isBundled && (isLegacy(view) || view.openaiUses.length > 0))
    .flatMap((view) => {
      const entry = view.files.find(isModule);
      return entry && project.listed.has(entry) && !isBuilt(project.peek(entry)) ? { view, entry } : [];
    });
}

/** The module that must import the host for a view that uses nothing of it. */
function idleImporter({ plan, project }: ViewMigration, code: ViewCode, { view, entry }: Bundled): string | undefined {
  const [script] = scriptsIn(project.peek(entry));
  if (!script?.ast.statements[0] || definitionsIn({ code, script }).length > 0) return undefined;
  if (!isNextProject({ code, script })) return entry;
  const client = view.files.find((path) => scriptsIn(project.peek(path)).some(isClientModule));
  if (client || view.resources.length === 0) return client;
  todo(
    plan,
    script.ast.statements[0],
    "This page has no client component. Add one that connects to the host, or other hosts may not show it.",
  );
  return undefined;
}

async function migrateGroup(
  migration: ViewMigration,
  { above: files, build }: Group,
  views: readonly Bundled[],
): Promise<void> {
  const { plan, project, pages, pageNeeds, kept, convertsCalls } = migration;
  const code = codeOfFiles(project, files);
  const ownPages = pages.filter(({ modules }) => modules.some((path) => files.has(path)));
  const isOverScript = ownPages.some((page) => pageNeeds.has(page));
  const needs = migration.freshNeeds();
  const isEditable = (path: string): boolean =>
    !kept.has(path) &&
    project.listed.has(path) &&
    !isBuilt(project.peek(path)) &&
    !holdsGeneratedHost(project.peek(path)!);
  const scripts = code.graph.scripts.filter(({ path }) => isEditable(path));
  const contexts = rewriteUnit(migration, {
    code,
    scripts,
    access: "import",
    convertsCalls: convertsCalls && !isOverScript,
    needs,
  });
  for (const page of ownPages) {
    const access = isOverScript ? "page" : "window";
    if (!pageNeeds.has(page))
      rewriteUnit(migration, { code: page.code, scripts: page.scripts, access, convertsCalls, needs });
    if (isOverScript) pageNeeds.set(page, mergeNeeds([pageNeeds.get(page) ?? noNeeds(), needs]));
  }

  const importers = new Set(
    contexts.filter(({ access, uses }) => access === "import" && uses.size > 0).map(({ script }) => script.path),
  );
  const lazyLoaders = new Set(
    scripts
      .filter(({ imports, ast }) => imports.some(ts.isCallExpression) && ts.isExternalModule(ast))
      .flatMap((script) => (isNextProject({ code, script }) ? [] : script.path)),
  );
  // If only lazy modules imported the host, it would connect late, and could become a file of its own.
  const importsHost = ({ view: { files }, entry }: Bundled): boolean =>
    files.some((path) => lazyLoaders.has(path)) ? importers.has(entry) : files.some((path) => importers.has(path));
  const idle = views
    .filter((one) => !isOverScript && !importsHost(one))
    .flatMap((one) => idleImporter(migration, code, one) ?? []);
  await addHostModule(migration, { contexts, idle, needs, isOverScript, build });

  const pageless = views.filter(
    ({ view, entry }) =>
      isOverScript && view.resources.length > 0 && !ownPages.some(({ modules }) => modules.includes(entry)),
  );
  for (const { entry } of pageless) {
    const [statement] = scriptsIn(project.peek(entry))[0]?.ast.statements ?? [];
    if (statement)
      todo(plan, statement, "The page of this view was not found. Copy the inline bridge into it from another page.");
  }
}

/** Migrates the code that a bundler builds: these files, and the entries of the views that hold none of them. */
export async function migrateBundles(
  migration: ViewMigration,
  files: readonly string[],
  isTaken: (path: string) => boolean,
): Promise<void> {
  const views = bundledViews(migration).filter(({ entry }) => !isTaken(entry));
  for (const group of groupsOf(migration.project, [...new Set([...files, ...views.map(({ entry }) => entry)])])) {
    await migrateGroup(
      migration,
      group,
      views.filter(({ entry }) => group.above.has(entry)),
    );
  }
}
