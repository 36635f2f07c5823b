import { appFiles } from "../bundlers/app-files.ts";
import { mayRegister, mentionsBridge, mentionsUi } from "../files/markers.ts";
import { isScript } from "../files/paths.ts";
import type { Project } from "../files/project.ts";
import { isPython, mentionsUiInPython } from "../files/python.ts";
import type { SourceFile } from "../files/source-file.ts";
import { unparsedManifests } from "../libraries/python/versions.ts";
import { sdkDependencies } from "../libraries/servers/ext-apps.ts";
import { isFrameworkFile } from "../libraries/servers/frameworks.ts";
import type { Model } from "../model/model.ts";
import { isFrameworkSource } from "../server/framework-source.ts";
import { serverIn } from "../server/server.ts";
import { storedOriginsIn } from "./data-files.ts";
import { findViews } from "./link-views.ts";
import { distinctGaps, link, type Readers } from "./link.ts";
import { strayUris } from "./stray-uris.ts";
import { unreadableFiles, withFileRemedies } from "./unread-files.ts";

/** Models the whole project. Servers and views whose files have not changed since the last call are reused. */
export function buildModel(project: Project, { needsEveryResult = false } = {}): Model {
  const isClaimed = ({ path }: SourceFile): boolean =>
    project.memo(`framework file ${path}`, () => isFrameworkFile(project, project.file(path)!));
  const files = appFiles(
    project,
    (file) => mentionsUi(file) || mentionsUiInPython(file) || mentionsBridge(file) || isClaimed(file),
  );
  const servers = files
    .filter((file) => ((isScript(file.path) || isPython(file.path)) && mayRegister(file)) || isClaimed(file))
    .filter((file) => !isFrameworkSource(project, file))
    .map(({ path }) => serverIn(project, path));
  const viewsOf: Readers["viewsOf"] = (resources, tools) => findViews(project, resources, tools);
  const model = link({
    root: project.root,
    hosts: project.config.hosts,
    servers,
    viewsOf,
    storedOrigins: storedOriginsIn(project),
    needsEveryResult,
  });
  const unresolved = distinctGaps([
    ...unreadableFiles(project),
    ...model.unresolved,
    ...strayUris(
      project,
      model,
      files,
      new Set(
        servers.filter(({ facts }) => facts.tools.length + facts.resources.length > 0).map(({ facts }) => facts.path),
      ),
    ),
    ...servers.flatMap(({ syntaxErrors }) => syntaxErrors),
    ...(model.views.length > 0 ? servers : []).flatMap(({ facts: { path } }) =>
      isPython(path) ? unparsedManifests(project, path) : [],
    ),
  ]);
  return withFileRemedies(project, { ...model, sdks: sdkDependencies(project, model.views), unresolved });
}
