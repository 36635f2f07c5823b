import { posix } from "node:path";
import { reachable } from "../collections.ts";
import { fileEntry, type ViewEntry } from "../facts/view-entry.ts";
import type { Project } from "../files/project.ts";
import { importersOf, importsOf } from "../files/resolve.ts";
import type { Resource } from "../model/model.ts";
import { shown } from "../model/uris.ts";
import { viewsInOtherLanguages } from "../other-languages/views.ts";
import { viewEntryOf } from "../server/server.ts";
import { releaseScript } from "../syntax/script.ts";
import {
  isServedAsWritten,
  namedPages,
  pagesIn,
  unservedEntries,
  unservedPageFiles,
} from "../view/location/unserved.ts";
import { analyzeView, type ViewFacts } from "../view/view.ts";

/** A view's entry and what its code says, with the resource that serves it if one is known. */
export interface Located {
  /** Those with the same key are one view. */
  key: string;
  entry: ViewEntry;
  /** Gives the entry again. Asking ties a memo to whatever the entry was worked out from. */
  entryOf(): ViewEntry;
  /** The view is analysed when this is first read, which is never for most pages that only test one. */
  readonly facts: ViewFacts;
  resource?: Resource;
  /** It counts as a view even without a bridge. */
  isCertain?: boolean;
}

export function locate(project: Project, key: string, entryOf: () => ViewEntry, resource?: Resource): Located {
  const entry = entryOf();
  let facts: ViewFacts | undefined;
  return {
    key,
    entry,
    entryOf,
    resource,
    get facts() {
      // A page in a string is only as fresh as the server that holds it. Files are tracked by themselves.
      return (facts ??= isAllFiles(entry)
        ? project.memo(`view ${keyOfFiles(entry)}`, () => analyzeAndRelease(project, entry))
        : project.memo(`view ${key}`, () => analyzeAndRelease(project, entryOf())));
    },
  };
}

/** Facts hold no syntax, so the trees of the files that only this view uses can be freed. */
function analyzeAndRelease(project: Project, entry: ViewEntry): ViewFacts {
  const facts = analyzeView(project, entry);
  // A migration goes on to edit these trees.
  if (!project.followsResults) return facts;
  const files = new Set(facts.files);
  const usedElsewhere = facts.files.filter((path) => importersOf(project, path).some((one) => !files.has(one)));
  const shared = reachable(usedElsewhere, (path) => importsOf(project, path));
  for (const file of facts.files.flatMap((path) => (!shared.has(path) && project.peek(path)) || []))
    releaseScript(file);
  return facts;
}

const isAllFiles = ({ pages, files, gaps }: ViewEntry): boolean => pages.length + gaps.length === 0 && files.length > 0;

const keyOfFiles = ({ files, builds, isBundled, isUnbuilt, changesBuild, isServerRendered }: ViewEntry): string =>
  [files, builds, isBundled, isUnbuilt, changesBuild, isServerRendered].join(" ");

export const hasBridge = ({ bridges, openaiUses, behaviour }: ViewFacts): boolean =>
  bridges.length + openaiUses.length > 0 || behaviour.handshake.some(({ kind }) => kind === "never-initializes");

export const fetchesCode = ({ addsScripts, requests }: ViewFacts): boolean =>
  addsScripts && requests.some(({ kinds }) => kinds[0] === "connect");

export function locateServed(project: Project, resource: Resource): Located {
  const configured = project.config.views[shown(resource.uri)];
  const entryOf = (): ViewEntry =>
    configured ? fileEntry(posix.join(project.root, configured), true) : viewEntryOf(project, resource);
  const entry = entryOf();
  return locate(
    project,
    isAllFiles(entry) ? keyOfFiles(entry) : `${resource.server} ${resource.key}`,
    entryOf,
    resource,
  );
}

/** Whether a candidate of `locateUnserved` is a view. Asking analyses it, so cheaper tests should come first. */
export const isView = (candidate: Located): boolean => candidate.isCertain || hasBridge(candidate.facts);

/** What may be a view among the files that no resource was seen to serve. */
export function locateUnserved(project: Project, served: ReadonlySet<string>): Located[] {
  const named = new Set(namedPages(project, served));
  const isWanted = (path: string): boolean => project.namedBuilds.size === 0 || project.namedBuilds.has(path);
  const files = unservedEntries(project, served)
    .filter(isWanted)
    .map((path) => locate(project, path, () => fileEntry(path, !named.has(path) && !isServedAsWritten(project, path))));
  const pages = unservedPageFiles(project, served)
    .filter(isWanted)
    .map((path) => locate(project, `pages ${path}`, () => project.memo(`pages ${path}`, () => pagesIn(project, path))));
  const possible = viewsInOtherLanguages(project).filter(
    ({ path }) => isWanted(path) && !served.has(path) && !files.some(({ key }) => key === path),
  );
  const others = possible.map(({ key, entryOf }) => locate(project, key, entryOf));
  const candidates = [...files, ...pages, ...others];
  for (const one of candidates) one.isCertain = named.has(one.key);
  if (served.size > 0 || candidates.some(isView)) return candidates;
  // A page with no bridge may as well be a login page, unless the server has no other.
  return others.filter((_one, index) => possible[index]!.isBesideUri).map((one) => ({ ...one, isCertain: true }));
}
