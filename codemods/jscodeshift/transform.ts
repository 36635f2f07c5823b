import { writeFileSync } from "node:fs";
import { extname } from "node:path";
import { openProjects } from "@bridgelint/api";
import { absolute, getOrCreate, tuneV8, projectRootOf, relative } from "@bridgelint/core/model";
import type { API, FileInfo, Options } from "jscodeshift";
import { migrate } from "../migrate.ts";
import type { MigrationOptions } from "../parts.ts";
import type { TransformName } from "../transform-names.ts";
import { firstOfRun, joinRun } from "./shared-plan.ts";

const BOM = "\uFEFF";

/** What a migration does to one file, as plain data. */
interface FilePlan {
  before?: string;
  text?: string;
  reports: string[];
  /** The files that this one needs and that jscodeshift cannot make: new modules, and package.json. In base64. */
  companions: Record<string, string>;
}

async function planFiles(root: string, options: MigrationOptions): Promise<Record<string, FilePlan>> {
  const undo = tuneV8();
  // A folder with a config of its own is planned when one of its files comes up.
  const { writes, left, notes } = await migrate(openProjects({ cwd: root }).slice(0, 1), options).finally(undo);
  const files: Record<string, FilePlan> = {};
  const planOf = (path: string): FilePlan => (files[path] ??= { reports: [], companions: {} });
  for (const { path, before, text, bytes, neededBy } of writes) {
    if (!neededBy) Object.assign(planOf(path), { before: before!.text, text });
    for (const user of neededBy ?? []) planOf(user).companions[path] = bytes.toString("base64");
  }
  for (const { path, reason } of left) planOf(path).reports.push(`was left as it is: ${reason}`);
  for (const { place, message } of notes) planOf(place.file.path).reports.push(message);
  return files;
}

/** A jscodeshift transform that runs some parts of the migration, or all. It plans each project once. */
export function transformFor(only?: readonly TransformName[]) {
  joinRun();
  const plans = new Map<string, Promise<Record<string, FilePlan>>>();
  const reported = new Set<string>();
  const written = new Set<string>();

  return async ({ path: given, source }: FileInfo, api: Partial<API> = {}, options: Options = {}) => {
    const path = absolute(given);
    const root = projectRootOf(path, absolute("."));
    const settings: MigrationOptions = { only, dropLegacy: Boolean(options["drop-legacy"]), bridge: options.bridge };
    const key = JSON.stringify([root, settings]);
    const files = await getOrCreate(plans, key, () => firstOfRun(key, () => planFiles(root, settings)));
    const { before, text, reports = [], companions = {} } = files[path] ?? {};
    for (const report of reports) api.report?.(report);

    const extensions = (options.extensions as string | undefined)?.split(",");
    for (const [other, plan] of reported.has(key) || !extensions ? [] : Object.entries(files)) {
      if (plan.text && !extensions!.includes(extname(other).slice(1)))
        api.report?.(`${relative(root, other)} needs migrating too: add its extension to --extensions`);
    }
    reported.add(key);

    const mark = source.startsWith(BOM) ? BOM : "";
    if (text === undefined) return undefined;
    if (mark + before !== source) return void api.report?.("was left as it is: it is not UTF-8, or has just changed");
    for (const [companion, bytes] of Object.entries(companions)) {
      if (options.dry || written.has(companion)) continue;
      writeFileSync(companion, bytes, "base64");
      written.add(companion);
      api.report?.(`needs ${relative(root, companion)}, which was written too`);
    }
    return mark + text;
  };
}
