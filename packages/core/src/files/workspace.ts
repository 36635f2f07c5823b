import { posix } from "node:path";
import { mappedTargets, stringsIn } from "./aliases.ts";
import { packageFoldersBelow } from "./discovery.ts";
import { declaredRange, manifestIn, packageNameOf } from "./packages.ts";
import { ancestors } from "./paths.ts";
import type { Project } from "./project.ts";
import { BUILD_FOLDERS } from "./walk.ts";

const BUILD_PREFIX = new RegExp(`^(?:\\./)?(?:${BUILD_FOLDERS.join("|")}|lib)/(?:(?:src|esm|cjs|es)/)?`);
const LINKED = /^(?:file|link|portal):|^workspace:(?=\.)/;

/** The paths that a specifier may stand for in another package of the repository. */
export function pathsInWorkspace(project: Project, specifier: string, from: string): string[] {
  const name = packageNameOf(specifier);
  // In a fork of an SDK, it is still the SDK and not the app's own code.
  if (name.startsWith("@modelcontextprotocol/")) return [];
  const folder = linkedFolder(project, name, from) ?? listedPackages(project).get(name) ?? siblings(project).get(name);
  if (!folder) return [];
  const subpath = specifier.slice(name.length);
  const { exports, module, main } = manifestIn(project, folder) ?? {};
  const hasSubpaths = exports instanceof Object && Object.keys(exports).some((key) => key.startsWith("."));
  const declared = [
    ...mappedTargets(hasSubpaths ? exports : { ".": exports }, `.${subpath}`),
    ...(subpath ? [] : stringsIn([module, main])),
  ];
  return withSources(folder, [...declared, `src${subpath}`, `.${subpath}`]);
}

/** A package's entry usually names build output, whose source is preferred. */
export const withSources = (folder: string, targets: string[]): string[] =>
  targets
    .filter((target) => !/\.d\.[cm]?ts$/.test(target))
    .flatMap((target) => [
      ...[target.replace(BUILD_PREFIX, "src/"), target.replace(BUILD_PREFIX, "")].flatMap((path) =>
        path === target ? [] : [path, path.replace(/\.[cm]js$/, "")],
      ),
      target,
    ])
    .map((target) => posix.join(folder, target));

/** The folder of a dependency that is declared by its path. */
function linkedFolder(project: Project, name: string, from: string): string | undefined {
  const range = declaredRange(project, from, name);
  if (!range || !LINKED.test(range)) return undefined;
  return Array.from(ancestors(posix.dirname(from)))
    .filter((folder) => manifestIn(project, folder))
    .map((folder) => posix.resolve(folder, range.replace(LINKED, "")))
    .find((folder) => manifestIn(project, folder));
}

const byName = (project: Project, folders: string[]): Map<string | undefined, string> =>
  new Map(folders.map((folder) => [manifestIn(project, folder)?.name, folder]));

const listedPackages = (project: Project): Map<string | undefined, string> =>
  project.memo("listed packages", () =>
    byName(project, [...project.listed].filter((path) => path.endsWith("/package.json")).map(posix.dirname)),
  );

/** The packages of the workspace around a project that is only one of them. */
const siblings = (project: Project): Map<string | undefined, string> =>
  project.memo("sibling packages", () => {
    const isWorkspace = (folder: string): boolean =>
      manifestIn(project, folder)?.workspaces !== undefined ||
      ["pnpm-workspace.yaml", "lerna.json", "rush.json"].some((name) => project.isFile(posix.join(folder, name)));
    const root = Array.from(ancestors(posix.dirname(project.root))).find(isWorkspace);
    return byName(project, root ? packageFoldersBelow(project, root) : []);
  });
