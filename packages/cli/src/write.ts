import fs from "node:fs";
import { posix } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import { absolute, ancestors, isInside, relative, toPosix, UsageError } from "@bridgelint/core/model";

export interface FileWrite {
  path: string;
  bytes: Buffer;
}

/** A file whose new bytes lie beside it. `backup` holds the old ones, if it had any. */
interface Staged {
  path: string;
  target: string;
  replacement: string;
  backup?: string;
}

export const INTERRUPTS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

const isPresent = (path: string): boolean => fs.lstatSync(path, { throwIfNoEntry: false }) !== undefined;

/** Where a write would land once links are followed. The file, and folders above it, need not exist yet. */
function realPathOf(path: string): string {
  const present = [...ancestors(path)].find(isPresent)!;
  return posix.join(toPosix(fs.realpathSync(present)), relative(present, path));
}

/** Why a file is not the project's to write, if it is not. */
export function foreignReason(path: string, roots: readonly string[]): string | undefined {
  const real = realPathOf(path);
  const root = roots.map(realPathOf).find((one) => isInside(real, one));
  if (!root) return "it is outside the project, or behind a link that leads there";
  return relative(root, real).split("/").includes("node_modules") ? "it belongs to a dependency" : undefined;
}

/**
 * Writes all the files or none, and none outside `roots`. Everything is staged before the first rename, so a full disk
 * damages nothing, and each file is whole at every moment. An interrupt takes effect afterwards.
 */
export async function writeFiles(writes: readonly FileWrite[], roots: readonly string[]): Promise<void> {
  let interrupt: NodeJS.Signals | undefined;
  const hold = (signal: NodeJS.Signals): void => void (interrupt = signal);
  for (const signal of INTERRUPTS) process.on(signal, hold);
  try {
    replaceAll(writes, roots);
  } finally {
    // Signals are delivered when the event loop polls, which it is sure to have done after two turns.
    await nextTurn();
    await nextTurn();
    for (const signal of INTERRUPTS) process.off(signal, hold);
    if (interrupt) process.kill(process.pid, interrupt);
  }
}

function replaceAll(writes: readonly FileWrite[], roots: readonly string[]): void {
  const temporary: string[] = [];
  const undo: (() => void)[] = [];
  try {
    const staged = writes.map((write) => withPathInError(write.path, () => stage(write, roots, temporary, undo)));
    for (const { path, target, replacement, backup } of staged) {
      withPathInError(path, () => fs.renameSync(replacement, target));
      undo.push(() => (backup ? fs.renameSync(backup, target) : fs.rmSync(target)));
    }
  } catch (error) {
    for (const step of undo.toReversed()) step();
    removeAll(temporary);
    throw error;
  }
  removeAll(temporary);
}

const removeAll = (paths: readonly string[]): void => paths.forEach((path) => fs.rmSync(path, { force: true }));

function withPathInError<T>(path: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    // Node's message goes on to name the call and the temporary file.
    const cause = (error as Error).message.replace(/, \w+( '.*)?$/s, "");
    throw new UsageError(`Nothing was changed, since ${relative(absolute(), path)} could not be written (${cause}).`, {
      cause: error,
    });
  }
}

function stage(
  { path, bytes }: FileWrite,
  roots: readonly string[],
  temporary: string[],
  undo: (() => void)[],
): Staged {
  const reason = foreignReason(path, roots);
  if (reason) throw new Error(reason);
  const target = realPathOf(path);
  const stats = fs.statSync(target, { throwIfNoEntry: false });
  if (stats && !stats.isFile()) throw new Error("it is not a regular file");
  // A rename would replace a read-only file without complaint.
  if (stats) fs.accessSync(target, fs.constants.W_OK);
  const newFolder = fs.mkdirSync(posix.dirname(target), { recursive: true });
  if (newFolder) undo.push(() => fs.rmSync(newFolder, { recursive: true }));
  const writeBeside = (contents: Buffer): string => {
    const name = posix.join(posix.dirname(target), `.bridgelint-${crypto.randomUUID()}`);
    const descriptor = fs.openSync(name, "wx", stats && 0o600);
    temporary.push(name);
    fill(descriptor, contents, stats);
    return name;
  };
  return { path, target, replacement: writeBeside(bytes), backup: stats && writeBeside(fs.readFileSync(target)) };
}

/** Fills an open file, gives it the owner and mode of the one that it stands in for, and closes it. */
function fill(descriptor: number, contents: Buffer, original: fs.Stats | undefined): void {
  try {
    fs.writeFileSync(descriptor, contents);
    if (original) {
      const { uid, gid } = fs.fstatSync(descriptor);
      if (uid !== original.uid || gid !== original.gid) keepOwner(descriptor, original);
      fs.fchmodSync(descriptor, original.mode);
    }
    fs.fsyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

function keepOwner(descriptor: number, { uid, gid }: fs.Stats): void {
  try {
    fs.fchownSync(descriptor, uid, gid);
  } catch (error) {
    throw new Error("its owner or group could not be kept: run this as the file's owner", { cause: error });
  }
}
