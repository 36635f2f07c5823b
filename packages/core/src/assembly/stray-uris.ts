import { isBuiltin } from "node:module";
import { reachable, uniqueBy } from "../collections.ts";
import { isBuilt } from "../files/built.ts";
import { isScript } from "../files/paths.ts";
import type { Project } from "../files/project.ts";
import { isPython } from "../files/python.ts";
import { importersOf, isLocal } from "../files/resolve.ts";
import { aspect, placeKey, SourceFile, type Place } from "../files/source-file.ts";
import { specifiersIn } from "../files/specifiers.ts";
import { at, textsOf } from "../model/data.ts";
import { HOLE } from "../model/hole.ts";
import type { Model, Unresolved } from "../model/model.ts";
import { shown, urisMayMatch } from "../model/uris.ts";
import { pythonScript } from "../python/script.ts";
import { isFrameworkSource } from "../server/framework-source.ts";
import { ts, type TS } from "../syntax/compiler.ts";
import { scriptsIn } from "../syntax/file-scripts.ts";
import { enclosingFunction, nameOf, wholeString } from "../syntax/nodes.ts";
import { placeOf } from "../syntax/script.ts";
import { ASK_THE_SERVER } from "./server-gaps.ts";

const VIEW_URI = /^ui:\/\/[^\s/]\S*$/;

/** `{ uri: "ui://…" }` inside a function, as a handler writes it for a resource that it embeds in its result. */
function isUriOfItem(piece: TS.Node): boolean {
  const { parent } = wholeString(piece);
  return ts.isPropertyAssignment(parent) && nameOf(parent.name) === "uri" && enclosingFunction(parent) !== undefined;
}

/** The `ui://` URIs that a file spells, whole or up to a hole. */
const viewUrisSpelledIn = (project: Project, path: string): { uri: string; place: Place; isOfItem: boolean }[] =>
  project.memo(`view URIs ${path}`, () =>
    (isPython(path) ? [pythonScript(project, project.file(path)!)] : scriptsIn(project.file(path)))
      .flatMap(({ markup }) => markup.filter(({ text }) => VIEW_URI.test(text)))
      .map((node) => ({
        uri: wholeString(node) === node ? node.text : node.text + HOLE,
        place: placeOf(node),
        isOfItem: isUriOfItem(node),
      })),
  );

const spellsViewUri = aspect(({ text }): boolean => text.includes("ui://"));

const CLIENT_PACKAGE = /^@modelcontextprotocol\/.*(client|app-bridge)|^@mcp-ui\/client/;

/** The views that code names and that no tool or resource accounts for, as in a framework or a style that is not known. */
export function strayUris(
  project: Project,
  model: Model,
  files: readonly SourceFile[],
  servers: ReadonlySet<string>,
): Unresolved[] {
  const known = new Set([
    ...model.resources.map(({ uri }) => uri),
    ...model.tools.flatMap(({ link }) => (link ? textsOf(link.property.value) : [])),
  ]);
  const isKnown = (uri: string): boolean => known.has(uri) || [...known].some((one) => urisMayMatch(one, uri));
  // A server that is mounted under a namespace serves another URI than it spells.
  const registered = new Set(model.resources.map(({ listing }) => placeKey(at(listing, "uri").place)));
  const isSaid = model.unresolved.some(({ remedy, kind }) => remedy && kind !== "view");
  const inViews = new Set(model.views.flatMap((view) => (view.place.quote ? [] : view.files)));
  const isUnreadServer = (file: SourceFile): boolean =>
    known.size === 0 ||
    (specifiersIn(file).some((name) => !isLocal(name) && !isBuiltin(name)) &&
      !/x$/.test(file.path) &&
      ![...reachable([file.path], (path) => importersOf(project, path))].some((path) => servers.has(path)));
  const stray = files
    .filter(
      (file) =>
        (isScript(file.path) || isPython(file.path)) &&
        !inViews.has(file.path) &&
        spellsViewUri(file) &&
        !isBuilt(file),
    )
    .filter(
      (file) => !specifiersIn(file).some((name) => CLIENT_PACKAGE.test(name)) && !isFrameworkSource(project, file),
    )
    .flatMap((file) => viewUrisSpelledIn(project, file.path).map((one) => ({ ...one, file })))
    .filter(({ uri, place }) => !isKnown(uri) && !registered.has(placeKey(place)));
  return uniqueBy(stray, ({ uri }) => uri).map(({ uri, place, file, isOfItem }) => ({
    kind: "server",
    subject: shown(uri),
    reason: `${shown(uri)} is named here, but no tool or resource was found for it.`,
    remedy: !isSaid && !(isOfItem && servers.has(file.path)) && isUnreadServer(file) ? ASK_THE_SERVER : undefined,
    place,
  }));
}
