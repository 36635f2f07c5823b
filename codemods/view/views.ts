import { isChatGptTwin, type Model, type Project } from "@bridgelint/core/model";
import { callTaking, isServerCode } from "@bridgelint/core/syntax";
import { noNeeds, OPTION } from "../host/needs.ts";
import { isBridged } from "../legacy.ts";
import { freeNames } from "../names.ts";
import type { Plan } from "../plan.ts";
import { inlineBlobScripts } from "./blob-scripts.ts";
import { migrateBundles } from "./bundles.ts";
import { candidateFiles } from "./candidates.ts";
import { explainTwins, markBesideBridge, markRemoteCode, markStringified, reportUnreached } from "./leftovers.ts";
import { migrateLaterLinks } from "./later-links.ts";
import { blockedOpens } from "./links.ts";
import { isLoneScript, migrateLoneScripts } from "./lone-scripts.ts";
import type { ViewMigration } from "./migration.ts";
import { hasMockIn } from "./mocks.ts";
import { addPageBridges } from "./page-bridge.ts";
import { findPages, usesHost, type Page } from "./pages.ts";
import { rewriteUnit } from "./rewrite.ts";

type ViewOptions = Pick<ViewMigration, "isLegacy" | "bridge" | "sendsLinks">;

/** A page that talks to no host, and whose code is all in sight, so that none of it can bring a second bridge. */
const isSilent = ({ code, scripts, modules, view }: Page): boolean =>
  modules.length === 0 &&
  view?.isComplete === true &&
  view.openaiUses.length === 0 &&
  !view.isBundled &&
  code.graph.gaps.length === 0 &&
  scripts.every((script) => script.imports.length === 0 && !script.named("script").some(callTaking));

/** Moves every view that has no standard bridge on to one. */
export async function migrateViews(plan: Plan, project: Project, whole: Model, options: ViewOptions): Promise<void> {
  const twins = whole.views.filter((view) => !isBridged(view) && isChatGptTwin(whole, view));
  const model = { ...whole, views: whole.views.filter((view) => !twins.includes(view)) };
  const kept = new Set([...twins, ...model.views.filter(isBridged)].flatMap(({ files }) => files));
  const hasMock = hasMockIn(project);
  const pages = findPages(project, model, kept);
  const migration: ViewMigration = {
    plan,
    project,
    model,
    pages,
    pageNeeds: new Map(),
    kept,
    raw: new Set(pages.flatMap(({ scripts }) => scripts.filter(({ source }) => !source.holes).map(({ path }) => path))),
    convertsCalls: !hasMock,
    freshNeeds: () => ({ ...noNeeds(), names: new Set(hasMock ? [OPTION.mock] : []) }),
    rename: freeNames(
      project,
      [...project.listed].filter((path) => !kept.has(path)),
    ),
    blockedOpens: blockedOpens(model),
    ...options,
  };
  const { pageNeeds, raw, convertsCalls, isLegacy } = migration;

  for (const page of pages.filter((one) => usesHost(one) || (isSilent(one) && isLegacy(one.view!)))) {
    const needs = migration.freshNeeds();
    pageNeeds.set(page, needs);
    rewriteUnit(migration, { code: page.code, scripts: page.scripts, access: "page", convertsCalls, needs });
  }
  const candidates = candidateFiles(project, (path) => kept.has(path) || raw.has(path));
  const onServer = candidates.filter((path) => isServerCode(project, path) && !path.endsWith("x"));
  const lone = candidates.filter((path) => !onServer.includes(path) && isLoneScript(project, path));
  const isTaken = (path: string): boolean => onServer.includes(path) || lone.includes(path);
  await migrateLoneScripts(migration, lone);
  await migrateBundles(
    migration,
    candidates.filter((path) => !isTaken(path)),
    isTaken,
  );
  await addPageBridges(migration);
  if (options.sendsLinks) migrateLaterLinks(plan, project, model.views.filter(isBridged), migration.blockedOpens);
  if (model.views.some((view) => !isBridged(view))) inlineBlobScripts(plan, project);
  markStringified(migration, onServer);
  markBesideBridge(migration);
  markRemoteCode(migration);
  explainTwins(plan, twins);
  reportUnreached(migration);
}
