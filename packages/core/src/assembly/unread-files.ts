import { isHtml } from "../files/paths.ts";
import type { Project } from "../files/project.ts";
import { importersOf } from "../files/resolve.ts";
import { SourceFile, startOf, type Place } from "../files/source-file.ts";
import type { Model, Unresolved } from "../model/model.ts";

const REMEDY = 'Mend the file, or list it under "ignores" in bridgelint.config.json.';

export const unreadableFiles = (project: Project): Unresolved[] =>
  Array.from(project.unreadable, ([path, cause]) => ({
    kind: "file",
    reason: `It could not be read: ${cause}.`,
    place: startOf(new SourceFile(path, "")),
  }));

/** A server or a view was not found, and may be in a file that could not be read. */
const lacksPart = ({ tools, resources, views }: Model): boolean =>
  views.length === 0 ||
  tools.some(({ link, resource }) => link && !resource) ||
  resources.some(({ view }) => !view) ||
  views.some((view) => view.resources.length === 0 && !view.configuredCsp);

function belongsToApp({ file: { path }, quote }: Place, project: Project, model: Model): boolean {
  // A file that could be read has a syntax error. It belongs to the app, since no other file is parsed.
  // A script in a page is left to valid-view-html, since the server may fill in a template first.
  if (!project.unreadable.has(path)) return !isHtml(path) && !quote;
  const parts = new Set([...model.views.flatMap(({ files }) => files), ...model.tools.map(({ server }) => server)]);
  return parts.has(path) || importersOf(project, path).some((importer) => parts.has(importer)) || lacksPart(model);
}

/** Gives a remedy to each of the app's files that could not be read or parsed, since it may hide a fault. */
export const withFileRemedies = (project: Project, model: Model): Model => ({
  ...model,
  unresolved: model.unresolved.map((entry) =>
    entry.kind === "file" && belongsToApp(entry.place, project, model) ? { remedy: REMEDY, ...entry } : entry,
  ),
});
