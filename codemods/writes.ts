import { lstatSync, realpathSync } from "node:fs";
import { posix } from "node:path";
import {
  bytesFor,
  isExcluded,
  isInside,
  type Project,
  relative,
  SourceFile,
  stillParses,
  toPosix,
  UsageError,
} from "@bridgelint/core/model";
import type { Change, Plan } from "./plan.ts";

export interface Write extends Change {
  /** The file as it will be. */
  file: SourceFile;
  bytes: Buffer;
}

export interface Left {
  path: string;
  reason: string;
}

/** Why a file must be left as it is. */
function obstacleTo({ root, config }: Project, { path, before, text }: Change): string | undefined {
  const real = toPosix(realpathSync(before ? path : posix.dirname(path)));
  const realRoot = toPosix(realpathSync(root));
  if (!isInside(real, realRoot)) return "it is outside the folder, or is a link that leads there";
  if (relative(realRoot, real).split("/").includes("node_modules")) return "it belongs to a dependency";
  if (isExcluded(config, path)) return "the config leaves it out";
  if (before && !bytesFor(before, text)) return "it is not valid UTF-8 or UTF-16, so its bytes would not survive";
  return undefined;
}

/** Takes the files that cannot be written out of a plan. Those among `approved` are known to be fine. */
export function leaveUnwritable(project: Project, plan: Plan, approved: readonly Change[] = []): Left[] {
  const paths = new Set(approved.map(({ path }) => path));
  const left = plan.changes.flatMap((change) => {
    const reason = paths.has(change.path) ? undefined : obstacleTo(project, change);
    return reason ? { path: change.path, reason } : [];
  });
  plan.leave(left.map(({ path }) => path));
  return left;
}

const unsafeToWrite = ({ root }: Project, path: string): UsageError =>
  new UsageError(`Nothing was changed, since ${JSON.stringify(relative(root, path))} could not be written safely.`);

/** Encodes each change as its file is encoded. Throws if edits conflict, or a new file's path is taken. */
export const toWrites = (project: Project, changes: readonly Change[]): Write[] =>
  changes.map((change): Write => {
    const { path, before, text, hasConflict } = change;
    const isTaken = !before && (lstatSync(path, { throwIfNoEntry: false }) || obstacleTo(project, change));
    if (isTaken || hasConflict) throw unsafeToWrite(project, path);
    return { ...change, file: new SourceFile(path, text), bytes: before ? bytesFor(before, text)! : Buffer.from(text) };
  });

/** Throws if a write would bring a syntax error into its file. */
export function requireSoundSyntax(project: Project, writes: readonly Write[]): void {
  const broken = writes.find(({ path, before, file }) => !stillParses(before ?? new SourceFile(path, ""), file));
  if (broken) throw unsafeToWrite(project, broken.path);
}
