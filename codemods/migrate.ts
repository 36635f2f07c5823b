import { buildModel, type Model, type Project } from "@bridgelint/core/model";
import { loadCompiler, releaseScript } from "@bridgelint/core/syntax";
import { checkResult, type ViewReport } from "./closing-check.ts";
import { planParts, type MigrationOptions } from "./parts.ts";
import type { Note } from "./plan.ts";
import { TRANSFORMS } from "./transform-names.ts";
import { leaveUnwritable, requireSoundSyntax, toWrites, type Left, type Write } from "./writes.ts";

export interface Migration {
  writes: Write[];
  /** Files that need migrating and cannot be written. */
  left: Left[];
  notes: Note[];
  /** How each view should fare afterwards. Empty until every part has run. */
  views: ViewReport[];
  /** Source that a bundler reads has changed. */
  needsRebuild: boolean;
}

/** Whether the whole migration would do more than the parts that were asked for. */
async function leavesParts(
  project: Project,
  model: Model,
  options: MigrationOptions,
  planned: readonly Write[],
): Promise<boolean> {
  // The server's parts are much quicker to plan than the views.
  const others = TRANSFORMS.filter((part) => !["views", "links", ...options.only!].includes(part));
  if ((await planParts(project, model, { ...options, only: others })).changes.length > 0) return true;
  const whole = await planParts(project, model, { ...options, only: undefined });
  leaveUnwritable(project, whole);
  const texts = new Map(planned.map(({ path, text }) => [path, text]));
  return whole.changes.some(({ path, text }) => texts.get(path) !== text);
}

async function migrateProject(project: Project, options: MigrationOptions): Promise<Migration> {
  project.followsResults = false;
  const model = buildModel(project, { needsEveryResult: true });
  const plan = await planParts(project, model, options);
  const left = leaveUnwritable(project, plan);
  const planned = toWrites(project, plan.changes);
  const { notes, needsRebuild } = plan;
  if (planned.length === 0) return { writes: [], left, notes, views: [], needsRebuild };

  if (options.only && (await leavesParts(project, model, options, planned)))
    return { writes: planned, left, notes, views: [], needsRebuild };

  project.followsResults = true;
  for (const { before, file } of planned) {
    if (before) releaseScript(before);
    project.substitute(file);
  }
  const { views, markers } = checkResult(project);
  leaveUnwritable(project, markers, planned);
  const byPath = new Map(planned.map((write) => [write.path, write]));
  const marked = markers.changes.map((change) => ({ ...(byPath.get(change.path) ?? change), text: change.text }));
  for (const write of toWrites(project, marked)) byPath.set(write.path, write);
  const writes = [...byPath.values()].sort((one, other) => (one.path < other.path ? -1 : 1));
  return { writes, left, notes, views, needsRebuild };
}

/** Works out the migration of whole projects, and checks the result. Nothing is written, but the projects may hold it. */
export async function migrate(projects: readonly Project[], options: MigrationOptions = {}): Promise<Migration> {
  // The parts use it even in a project that has nothing to parse.
  loadCompiler();
  const all: Migration[] = [];
  for (const project of projects) {
    const migration = await migrateProject(project, options);
    // Last, since the closing check has parsed these files one view at a time.
    requireSoundSyntax(project, migration.writes);
    all.push(migration);
  }
  const writes = all.flatMap((one) => one.writes);
  const written = new Set(writes.map(({ path }) => path));
  return {
    writes,
    // A file that one project imports may be another's to migrate.
    left: all.flatMap(({ left }) => left).filter(({ path }) => !written.has(path)),
    notes: all.flatMap(({ notes }) => notes),
    views: all.flatMap(({ views }) => views),
    needsRebuild: all.some(({ needsRebuild }) => needsRebuild),
  };
}
