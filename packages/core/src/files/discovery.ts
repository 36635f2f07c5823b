import { existsSync } from "node:fs";
import { posix } from "node:path";
import { CONFIG_FILE } from "../config/config.ts";
import type { Disk } from "./disk.ts";
import { ancestors, isInside, isScript, relative } from "./paths.ts";
import type { Project } from "./project.ts";
import {
  BUILD_FOLDERS,
  DEPENDENCY_FOLDERS,
  isFolder,
  isSkipped,
  listFolder,
  SOURCE_ONLY,
  TEST_FOLDERS,
} from "./walk.ts";

const MANIFESTS = ["package.json", "pyproject.toml"];

const diskOf = (project: Project): Pick<Disk, "folder" | "read"> => ({
  folder: (path) => project.listing(path),
  read: (path) => project.peek(path),
});

export const packageFoldersBelow = (project: Project, root: string): string[] =>
  listFolder(diskOf(project), root)
    .filter((path) => path.endsWith("/package.json"))
    .map(posix.dirname);

/** The files that discovery passes over only because their folder has this name, as a view called "fixtures" has. */
export function filesInFoldersNamed(project: Project, name: string): string[] {
  if (name === "dist" || DEPENDENCY_FOLDERS.includes(name) || !isSkipped(name, 0) || name.startsWith(".")) return [];
  const isNamed = (path: string): boolean => path.endsWith(`/${name}`) && !isOutputFolder(project, path);
  return project.memo(`files in folders named ${name}`, () =>
    listFolder(diskOf(project), project.root, isNamed).filter((path) => !project.listed.has(path)),
  );
}

/** The scripts that discovery passes over as tests and stories, or as their set-up. */
export function testScriptsIn(project: Project): string[] {
  const isForTests = (path: string): boolean => [...TEST_FOLDERS, ".storybook"].includes(posix.basename(path));
  const folders = new Set([project.root, ...listFolder(diskOf(project), project.root, isForTests).map(posix.dirname)]);
  return [...folders]
    .flatMap((folder) => Array.from(project.listing(folder).files, (name) => `${folder}/${name}`))
    .filter((path) => isScript(path) && !project.listed.has(path));
}

/** `dist` anywhere, and `build` or `out` at the top of a package. Deeper down, those two may hold source. */
function isOutputFolder(project: Project, folder: string): boolean {
  const [parent, name] = [posix.dirname(folder), posix.basename(folder)];
  return (
    name === "dist" ||
    (BUILD_FOLDERS.includes(name) && (parent === project.root || project.isFile(`${parent}/package.json`)))
  );
}

/** Whether a file lies where a build writes, and is of a kind that one makes. */
export function isInOutputFolder(project: Project, path: string): boolean {
  if (
    SOURCE_ONLY.test(path) ||
    !relative(project.root, path)
      .split("/")
      .some((name) => BUILD_FOLDERS.includes(name))
  )
    return false;
  return [...ancestors(posix.dirname(path))].some(
    (folder) => !isInside(project.root, folder) && isOutputFolder(project, folder),
  );
}

const isPackage = (folder: string): boolean => MANIFESTS.some((name) => existsSync(`${folder}/${name}`));

/**
 * The folder whose files explain `path`: the nearest one with a config file, else the outermost package
 * within the git checkout and the working directory.
 */
export function projectRootOf(path: string, cwd: string): string {
  const folder = isFolder(path) ? path : posix.dirname(path);
  if (folder === path && (path === cwd || isPackage(path))) return path;
  let root: string | undefined;
  for (const candidate of ancestors(folder)) {
    if (existsSync(`${candidate}/${CONFIG_FILE}`)) return candidate;
    if (isPackage(candidate)) root = candidate;
    if (candidate === cwd || existsSync(`${candidate}/.git`)) break;
  }
  return root ?? (isInside(folder, cwd) ? cwd : folder);
}
