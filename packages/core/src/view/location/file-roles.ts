import { reachable } from "../../collections.ts";
import { hasAliasReader } from "../../files/aliases.ts";
import { mayRegister, mentionsBridge } from "../../files/markers.ts";
import { isCode, isHtml, isScript } from "../../files/paths.ts";
import type { Project } from "../../files/project.ts";
import { importersOf, importGraph, importsOf, isDependency, resolveAsset, resolveImport } from "../../files/resolve.ts";
import { aspect } from "../../files/source-file.ts";
import { specifiersIn } from "../../files/specifiers.ts";
import { holdsOutsideComments } from "../../syntax/file-scripts.ts";

const SERVER_IMPORT =
  /(?:\bfrom|\bimport|\brequire)\s*(?:\(\s*)?["'](?:node:|(?:npm:)?@modelcontextprotocol\/(?:sdk(?:@[^/"']*)?\/server|server|ext-apps\/server))/;

const importsServer = aspect(({ text }): boolean => SERVER_IMPORT.test(text));

const hasBridgeCode = (project: Project, path: string): boolean =>
  isCode(path) && holdsOutsideComments(project, path, mentionsBridge);

export const isServerCode = (project: Project, path: string): boolean =>
  isScript(path) &&
  (holdsOutsideComments(project, path, importsServer) ||
    (holdsOutsideComments(project, path, mayRegister) && !hasBridgeCode(project, path)));

/** The importers of a file, without those whose import is commented out. */
export const importersInCode = (project: Project, path: string): string[] =>
  importersOf(project, path).filter((importer) => {
    const resolve = isHtml(importer) ? resolveAsset : resolveImport;
    return holdsOutsideComments(project, importer, (file) =>
      specifiersIn(file).some((one) => resolve(project, one, importer) === path),
    );
  });

export const bridgeFiles = (project: Project): string[] =>
  project.memo("bridge files", () => {
    // In a project with no app, no import is followed.
    const files = hasAliasReader(project) ? importGraph(project).files : [];
    return [...files].filter((path) => hasBridgeCode(project, path));
  });

/** Whether imports lead from a file to browser code that talks to a host. */
export function reachesBridge(project: Project, path: string): boolean {
  const isBrowserCode = (one: string): boolean => !isServerCode(project, one);
  if (!importGraph(project).files.has(path)) {
    const imported = reachable([path], (one) => importsOf(project, one).filter(isBrowserCode));
    return [...imported].some((one) => hasBridgeCode(project, one));
  }
  const reaching = project.memo("files reaching a bridge", () =>
    reachable(bridgeFiles(project).filter(isBrowserCode), (one) => importersInCode(project, one).filter(isBrowserCode)),
  );
  return reaching.has(path);
}

/** Whether a page's scripts import a module that was not found, which may be the one that talks to the host. */
export const lacksModule = (project: Project, page: string): boolean =>
  [...reachable(importsOf(project, page), (path) => importsOf(project, path))]
    .filter(isScript)
    .some((path) =>
      holdsOutsideComments(project, path, (file) =>
        specifiersIn(file).some(
          (one) => !/^[a-z]+:/.test(one) && !resolveImport(project, one, path) && !isDependency(project, one, path),
        ),
      ),
    );
