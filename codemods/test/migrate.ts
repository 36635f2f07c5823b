import { openProjects } from "@bridgelint/api";
import { relative } from "@bridgelint/core/model";
import { createProject, writeFiles, type Files } from "@bridgelint/testing";
import { expect } from "vitest";
import { migrate as migrateProjects } from "../index.ts";

const planFor = (root: string, options) => migrateProjects(openProjects({ cwd: root }), options);

/** Migrates a folder, and checks that a second run would change nothing. */
export async function migrateIn(root: string, options = {}) {
  const { writes: changes, notes, views } = await planFor(root, options);
  const files = Object.fromEntries(changes.map(({ path, text }) => [relative(root, path), text]));
  writeFiles(root, files);
  expect((await planFor(root, options)).writes.map(({ text }) => text)).toEqual([]);
  return { root, files, changes, views, notes: notes.map(({ kind, message }) => `${kind}: ${message}`) };
}

export const migrate = (files: Files, options = {}) => migrateIn(createProject(files), options);
