import { groupBy, importersOf, isHtml, reachable, type Project } from "@bridgelint/core/model";
import { emptyEntry, isServerCode, openViewCode, packageFolderOf, type ViewCode } from "@bridgelint/core/syntax";
import { buildsEntriesTogether } from "./builds.ts";

export interface Group {
  /** The files that use the host, and the modules that import them. */
  above: Set<string>;
  /**
   * Where one build has several entries: whether they share a chunk already, which the host can join, or share
   * nothing, so that each needs a host of its own.
   */
  build?: "shared-chunk" | "separate";
}

/** Joins the sets that have a member in common. */
function joinOverlapping(sets: readonly Set<string>[]): Set<string>[] {
  const owners = new Map<string, Set<string>>();
  for (const set of sets) {
    const joined = new Set(
      [set, ...new Set([...set].flatMap((path) => owners.get(path) ?? []))].flatMap((one) => [...one]),
    );
    for (const path of joined) owners.set(path, joined);
  }
  return [...new Set(owners.values())];
}

function shareAnImport(project: Project, parts: readonly Set<string>[]): boolean {
  const [first, ...others] = parts.map((files) => {
    const { scripts, packages } = codeOfFiles(project, files).graph;
    return new Set([...scripts.map(({ path }) => path), ...packages]);
  });
  return [...first!].some((name) => others.every((imports) => imports.has(name)));
}

/** Files that one bundle may hold share one host, and so do those of one package, unless that would add a chunk. */
export function groupsOf(project: Project, files: readonly string[]): Group[] {
  const importers = (path: string): string[] =>
    importersOf(project, path).filter((one) => !isHtml(one) && !isServerCode(project, one));
  const packages = [...groupBy(files, (path) => packageFolderOf(project, path)).values()];
  return joinOverlapping(packages.map((inPackage) => reachable(inPackage, importers))).flatMap((above): Group[] => {
    const users = files.filter((path) => above.has(path));
    if (!buildsEntriesTogether(project, users[0]!)) return [{ above }];
    const parts = joinOverlapping(users.map((path) => reachable([path], importers)));
    if (parts.length === 1 || shareAnImport(project, parts)) return [{ above, build: "shared-chunk" }];
    return parts.map((part) => ({ above: part, build: "separate" }));
  });
}

export function codeOfFiles(project: Project, files: Iterable<string>): ViewCode {
  const entry = { ...emptyEntry(), files: [...files], isBundled: true };
  return openViewCode(project, entry);
}
