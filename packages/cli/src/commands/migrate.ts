import { realpathSync, statSync } from "node:fs";
import { openProjects } from "@bridgelint/api";
import { migrate, type MigrationOptions } from "@bridgelint/codemods";
import { absolute, maskCredentials, relative, toPosix, UsageError } from "@bridgelint/core/model";
import { EXIT } from "../exit.ts";
import { diffOf } from "../diff.ts";
import { requireCleanTree } from "../migrate/git.ts";
import { closingReport } from "../migrate/report.ts";
import { print } from "../output.ts";
import { tell } from "../terminal.ts";
import { writeFiles } from "../write.ts";
import { scopeOf } from "./scope.ts";

export interface MigrateOptions extends MigrationOptions {
  path: string;
  dryRun: boolean;
  force: boolean;
  config?: string;
  host?: string[];
}

export async function migrateCommand(options: MigrateOptions): Promise<number> {
  const { dryRun, force, config, host } = options;
  const { paths, hosts } = scopeOf({ paths: [options.path], host });
  // A path that follows --host comes after the default.
  const path = paths.at(-1)!;
  if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) throw new UsageError(`There is no folder at ${path}.`);
  const root = toPosix(realpathSync(path));
  const cwd = absolute(realpathSync("."));
  const projects = openProjects({ cwd: root, hosts, config: config && absolute(config) });
  const migration = await migrate(projects, options);
  for (const [unread, cause] of projects.flatMap(({ unreadable }) => [...unreadable]))
    tell(`${relative(cwd, unread)} could not be read: ${cause}.`);
  const { writes, left } = migration;
  if (dryRun) print(diffOf(root, writes));
  else if (writes.length > 0) {
    if (!force) requireCleanTree(root);
    await writeFiles(writes, [root]);
  }
  const report = maskCredentials(closingReport(migration, { cwd, dryRun }));
  // A dry run's output is a patch, and nothing else.
  if (dryRun) console.error(report);
  else print(`${report}\n`);
  return left.length > 0 ? EXIT.faults : EXIT.clean;
}
