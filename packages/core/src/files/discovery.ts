import { existsSync, statSync } from "node:fs";
import { posix } from "node:path";
import ignore, { type Ignore } from "ignore";
import { CONFIG_FILE } from "../config/config.ts";
import type { Disk, Folder } from "./disk.ts";
import { ancestors, isCode, isInside, isInOtherLanguage, isScript, relative } from "./paths.ts";
import type { Project } from "./project.ts";
import { isPython } from "./python.ts";

export const BUILD_FOLDERS = ["dist", "build", "out"];
const TEST_FOLDERS = ["test", "tests", "__tests__", "__mocks__", "e2e", "fixtures", "__fixtures__", "testdata"];
const DEPENDENCY_FOLDERS = ["node_modules", "venv", "site-packages", "__pycache__"];
const SKIPPED_FOLDERS = new Set([...DEPENDENCY_FOLDERS, ...BUILD_FOLDERS, ...TEST_FOLDERS]);
const SKIPPED_FILE =
  /^\.|(?:_test|_spec|\.(?:test|spec|stories|d))\.\w+$|^(?:test_.*|conftest)\.py$|(?:^|_)tests\.rs$|[a-z]Tests?\.(?:cs|java|kt|php|swift)$/;
/** Files by which a tool marks a folder that it wrote: a virtual environment, a coverage report, Cargo's, Go's, .NET's. */
const GENERATED_MARKS = [
  ...["pyvenv.cfg", "lcov.info", "coverage-final.json", "clover.xml", "block-navigation.js", "coverage_html.js"],
  ...["CACHEDIR.TAG", "modules.txt", "project.assets.json"],
];
/** What a bundler compiles, and so never writes. */
const SOURCE_ONLY = /(?<!\.d)\.(?:[cm]?ts|[jt]sx|vue|svelte|py|go|rs|cs)$/;
const MANIFESTS = ["package.json", "pyproject.toml"];

/** Only the top `docs` is documentation: deeper down it may be a view that shows some. */
const isSkipped = (folder: string, depth: number): boolean =>
  folder.startsWith(".") || SKIPPED_FOLDERS.has(folder) || (folder === "docs" && depth === 0);

const isGenerated = ({ files, folders }: Folder): boolean =>
  GENERATED_MARKS.some((name) => files.has(name)) ||
  folders.includes("conda-meta") ||
  (files.has("autoload.php") && folders.includes("composer"));

const isRelevant = (name: string): boolean =>
  name === "package.json" || ((isCode(name) || isPython(name) || isInOtherLanguage(name)) && !SKIPPED_FILE.test(name));

/** `tsc` without `outDir` writes each script beside its source. */
const isCompiled = (name: string, siblings: ReadonlySet<string>): boolean =>
  /\.[cm]?js$/.test(name) && siblings.has(name.replace(/js$/, "ts"));

/** Whether a file that is not saved yet would be listed. */
export const wouldBeListed = (relativePath: string): boolean =>
  isRelevant(posix.basename(relativePath)) && !relativePath.split("/").slice(0, -1).some(isSkipped);

/**
 * The source files below a folder, without dependencies, tests, build output and what a `.gitignore` in it names.
 * The walk goes through `disk`, which then knows what to watch, and never enters an ignored folder.
 */
export function listFolder(
  disk: Pick<Disk, "folder" | "read">,
  root: string,
  isAlsoEntered?: (path: string) => boolean,
): string[] {
  const walk = (folder: string, depth: number, outer: { base: string; rules: Ignore }[]): string[] => {
    const listing = disk.folder(folder);
    if (depth > 0 && isGenerated(listing)) return [];
    const { files, folders } = listing;
    const base = folder.replace(/\/?$/, "/");
    const patterns = files.has(".gitignore") ? disk.read(`${base}.gitignore`)?.text : undefined;
    const scopes = patterns ? [{ base, rules: ignore({ ignoreCase: false }).add(patterns) }, ...outer] : outer;
    const isKept = (path: string): boolean => {
      const verdicts = scopes.map((scope) => scope.rules.test(path.slice(scope.base.length)));
      return !verdicts.find(({ ignored, unignored }) => ignored || unignored)?.ignored;
    };
    const isEntered = (name: string): boolean =>
      isAlsoEntered?.(base + name) ||
      (!isSkipped(name, depth) && isKept(`${base}${name}/`)) ||
      // A folder of source may be called `build` too.
      (name !== "dist" &&
        BUILD_FOLDERS.includes(name) &&
        !files.has("package.json") &&
        isKept(`${base}${name}/`) &&
        [...disk.folder(base + name).files].some((one) => SOURCE_ONLY.test(one)));
    return [
      ...[...files]
        .filter((name) => isRelevant(name) && !isCompiled(name, files) && isKept(base + name))
        .map((name) => base + name),
      ...folders.filter(isEntered).flatMap((name) => walk(base + name, depth + 1, scopes)),
    ];
  };
  return walk(root, 0, []);
}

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

export const isFolder = (path: string): boolean => statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;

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
