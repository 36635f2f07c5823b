import { posix } from "node:path";
import { groupBy } from "../collections.ts";
import { ancestors, closeness, isInside } from "./paths.ts";
import type { Project } from "./project.ts";

/** In a fork of an SDK, it is still the SDK and not the app's own code. */
const SDK_MODULE = /^(?:fastmcp|mcp\.(?:types|server\.(?:fastmcp|mcpserver|lowlevel|apps)))(?:\.|$)/;

const moduleAt = (project: Project, base: string): string | undefined =>
  [`${base}/__init__.py`, `${base}.py`].find((path) => project.isFile(path));

const isPackage = (project: Project, folder: string): boolean => project.isFile(`${folder}/__init__.py`);

/** The project file of a dotted module name; nothing for a dependency. */
export function resolvePythonModule(project: Project, module: string, from: string): string | undefined {
  const [, dots, name] = /^(\.*)(.*)/.exec(module)!;
  const [folder, tail] = [posix.dirname(from), name!.replaceAll(".", "/")];
  if (dots) return moduleAt(project, posix.join(folder, ...Array<string>(dots.length - 1).fill(".."), tail));
  if (SDK_MODULE.test(module)) return undefined;
  for (const base of searchPathFor(project, name!.split(".")[0]!, folder)) {
    const path = moduleAt(project, `${base}/${tail}`);
    if (path && isInside(path, project.root)) return path;
  }
  return undefined;
}

/** The folders that hold a top-level module or package of this name, the nearest to the importer's folder first. */
const searchPathFor = (project: Project, name: string, folder: string): string[] =>
  project.memo(`python path of ${name} in ${folder}`, () => {
    const above = [...ancestors(folder)].filter((one) => one === folder || isInside(one, project.root));
    // Only a script that is run by its path sees its siblings in a package, and `mcp.py` there does not hide the SDK.
    const roots = above.filter((one) => name !== "mcp" || !isPackage(project, one));
    const holdsIt = (base: string): boolean => {
      const { files, folders } = project.listing(base);
      return folders.includes(name) || files.has(name) || files.has(`${name}.py`);
    };
    return [
      ...roots.flatMap((root) => [root, `${root}/src`]).filter(holdsIt),
      ...(topLevelPackages(project).get(name) ?? [])
        .map(posix.dirname)
        .toSorted((one, other) => closeness(other, folder) - closeness(one, folder)),
      ...(posix.basename(project.root) === name ? [posix.dirname(project.root)] : []),
    ];
  });

/** The folders of the packages that a workspace may install, by name. */
const topLevelPackages = (project: Project): Map<string, string[]> =>
  project.memo("python packages", () => {
    const folders = [...project.listed].filter((path) => path.endsWith("/__init__.py")).map(posix.dirname);
    return groupBy(
      folders.filter((folder) => !isPackage(project, posix.dirname(folder))),
      (folder) => posix.basename(folder),
    );
  });
