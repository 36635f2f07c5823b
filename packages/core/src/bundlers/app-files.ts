import { useAliasReader, withoutAliases } from "../files/aliases.ts";
import { mentionsMcp } from "../files/markers.ts";
import type { Project } from "../files/project.ts";
import { importGraph, withImportedSource } from "../files/resolve.ts";
import type { SourceFile } from "../files/source-file.ts";
import { readAliases } from "./aliases.ts";

/**
 * The source files of a project, with those that discovery skips but the build takes in. None if no file `showsApp`:
 * nothing is parsed then, and the compiler is never loaded.
 */
export function appFiles(project: Project, showsApp: (file: SourceFile) => boolean): SourceFile[] {
  const read = (paths: Iterable<string>): SourceFile[] =>
    [...paths].filter((path) => !path.endsWith(".json")).flatMap((path) => project.peek(path) ?? []);
  const listed = read(project.listed);
  const importedByServers = (): SourceFile[] =>
    withoutAliases(project, () => {
      const servers = listed.filter(mentionsMcp).map(({ path }) => path);
      return read(withImportedSource(project, servers));
    });
  const hasApp = listed.some(showsApp) || importedByServers().some(showsApp);
  useAliasReader(project, hasApp ? readAliases : undefined);
  return hasApp ? read(importGraph(project).files) : [];
}
