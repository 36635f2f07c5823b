import { statSync } from "node:fs";
import { posix } from "node:path";
import ignore, { type Ignore } from "ignore";
import type { Disk, Folder } from "./disk.ts";
import { isCode, isInOtherLanguage } from "./paths.ts";
import { isPython } from "./python.ts";

export const BUILD_FOLDERS = ["dist", "build", "out"];
export const TEST_FOLDERS = ["test", "tests", "__tests__", "__mocks__", "e2e", "fixtures", "__fixtures__", "testdata"];
export const DEPENDENCY_FOLDERS = ["node_modules", "venv", "site-packages", "__pycache__"];
const SKIPPED_FOLDERS = new Set([...DEPENDENCY_FOLDERS, ...BUILD_FOLDERS, ...TEST_FOLDERS]);
const SKIPPED_FILE =
  /^\.|(?:_test|_spec|\.(?:test|spec|stories|d))\.\w+$|^(?:test_.*|conftest)\.py$|(?:^|_)tests\.rs$|[a-z]Tests?\.(?:cs|java|kt|php|swift)$/;
/** Files by which a tool marks a folder that it wrote: a virtual environment, a coverage report, Cargo's, Go's, .NET's. */
const GENERATED_MARKS = [
  ...["pyvenv.cfg", "lcov.info", "coverage-final.json", "clover.xml", "block-navigation.js", "coverage_html.js"],
  ...["CACHEDIR.TAG", "modules.txt", "project.assets.json"],
];
/** What a bundler compiles, and so never writes. */
export const SOURCE_ONLY = /(?<!\.d)\.(?:[cm]?ts|[jt]sx|vue|svelte|py|go|rs|cs)$/;

/** Only the top `docs` is documentation: deeper down it may be a view that shows some. */
export const isSkipped = (folder: string, depth: number): boolean =>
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

export const isFolder = (path: string): boolean => statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;
