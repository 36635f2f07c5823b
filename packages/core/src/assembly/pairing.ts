import { posix } from "node:path";
import { cached } from "../cached.ts";
import { uniqueBy } from "../collections.ts";
import { isLoopbackUrl, targetOf } from "../csp/match.ts";
import type { ViewEntry } from "../facts/view-entry.ts";
import { isBuilt } from "../files/built.ts";
import { isHtml, relative } from "../files/paths.ts";
import type { Project } from "../files/project.ts";
import { placeKey } from "../files/source-file.ts";
import type { Request } from "../model/requests.ts";
import { shown } from "../model/uris.ts";
import { sourceOfBuild } from "../view/location/source-entry.ts";
import { startsView } from "../view/location/unserved.ts";
import type { ViewFacts } from "../view/view.ts";
import { hasBridge, isView, locate, type Located } from "./located.ts";
import { originalOf, withoutStrays } from "./pairing-strays.ts";

const isOwnScript = ({ kinds, url, unknownReason }: Request): boolean =>
  kinds[0] === "script" && (unknownReason !== undefined || url.startsWith("blob:") || isLoopbackUrl(url));

/** Its bridge is in a bundle that a build step pasted into the server's source. */
const embedsBundle = ({ entry, facts }: Located): boolean =>
  entry.pages.length > 0 &&
  hasBridge(facts) &&
  [...facts.bridges, ...facts.openaiUses].every(({ place }) => isBuilt(place.file) && place.quote !== undefined);

const isStub = cached(
  (facts: ViewFacts): boolean =>
    !facts.isComplete || facts.files.length === 0 || facts.requests.some(isOwnScript) || facts.addsScripts,
);

const lacksSource = (located: Located): boolean =>
  !located.resource?.framework && (hasBridge(located.facts) ? embedsBundle(located) : isStub(located.facts));

/** Joins served views that lack their source to entries that lack a resource, where they clearly belong together. */
export function pairLeftovers(project: Project, served: Located[], unserved: Located[]): Located[] {
  const byPath = new Map(unserved.map((one) => [one.key, one]));
  const sources = new Map(
    served.map((one) => [
      one,
      originalOf(project, one, unserved) ??
        sourceOfLoadedScript(project, one, byPath) ??
        sourceNamedByUri(project, one, byPath),
    ]),
  );
  const claimed = new Set(sources.values());
  const lacking = served.filter((one) => !sources.get(one) && lacksSource(one));
  const only = onlySourceFor(
    project,
    lacking,
    unserved.filter((one) => !claimed.has(one)),
  );
  for (const one of lacking) sources.set(one, only);

  const left = unserved.filter((one) => !claimed.has(one) && one !== only);
  const joined = Array.from(sources, ([one, source]) => (source ? join(project, one, source, source === only) : one));
  const isEachFound = joined.every((one) => !lacksSource(one) && one.facts.isComplete);
  const others = isEachFound ? withoutStrays(project, left, joined) : left.filter(isView);
  return [...joined.map((one) => (others[0] ? withPossibleBridge(project, one, others[0]) : one)), ...others];
}

/** If a served page has no bridge and other bridge code has no page, a build step may join them. That is listed. */
function withPossibleBridge(project: Project, view: Located, other: Located): Located {
  const { entry, facts, resource } = view;
  if (!resource || resource.framework || hasBridge(facts) || !facts.isComplete) return view;
  const [subject, name] = [shown(resource.uri), relative(project.root, other.facts.files[0]!)];
  const reason = `The page of ${subject} does not talk to the host, unless ${name} is put into it.`;
  const guesses = [...(entry.guesses ?? []), { reason, subject, place: resource.place }];
  return { ...view, entry: { ...entry, guesses }, facts: { ...facts, isComplete: false } };
}

/** A page with no bridge of its own may load its build from wherever that is deployed. */
function sourceOfLoadedScript(
  project: Project,
  { facts, resource }: Located,
  unserved: Map<string, Located>,
): Located | undefined {
  if (hasBridge(facts) || !resource || unserved.size === 0) return undefined;
  const paths = facts.requests.flatMap(({ kinds, url }) => (kinds[0] === "script" ? (targetOf(url)?.path ?? []) : []));
  // A package on a CDN has a version or a scope in its path.
  const own = paths
    .filter((path) => !path.includes("@"))
    .map((path) => sourceOfBuild(project, path.slice(1), resource.server));
  return own.flatMap((path) => unserved.get(path ?? "") ?? []).find(isView);
}

/** The source with the same name as the URI. It is the last resort, since the names often differ. */
function sourceNamedByUri(project: Project, located: Located, unserved: Map<string, Located>): Located | undefined {
  const { resource } = located;
  if (!resource || unserved.size === 0 || !lacksSource(located)) return undefined;
  const name = posix
    .basename(resource.uri)
    .replace(/\?.*/, "")
    .replace(/(\.html)?$/, ".html");
  const namesake = unserved.get(sourceOfBuild(project, name, resource.server) ?? "");
  return namesake && isView(namesake) ? namesake : undefined;
}

function onlySourceFor(project: Project, lacking: Located[], candidates: Located[]): Located | undefined {
  const isEntry = ({ entry: { files } }: Located): boolean => files.some((path) => startsView(project, path));
  const isOneResource = uniqueBy(lacking, ({ resource }) => resource?.uri).length === 1;
  // Resources that share one bundle have their first unresolved entry at the same place.
  const lostAt = ({ entry, facts }: Located): unknown =>
    facts.unresolved[0] ? placeKey(facts.unresolved[0].place) : entry;
  const isOneView = isOneResource || uniqueBy(lacking, lostAt).length === 1;
  const unserved = isOneView ? candidates.filter(isView) : [];
  const entries = isOneResource && unserved.length === 1 ? unserved : unserved.filter(isEntry);
  return entries.length === 1 ? entries[0] : undefined;
}

function join(project: Project, stub: Located, source: Located, isGuess: boolean): Located {
  const isExactCopy = originalOf(project, stub, [source]) !== undefined;
  const entryOf = (): ViewEntry => {
    const [page, found] = [stub.entryOf(), source.entryOf()];
    if (isExactCopy) return { ...found, isBundled: page.isBundled };
    // A built page that was pasted whole only repeats the page that it is made from.
    const isCopy = embedsBundle(stub) && found.files.some(isHtml) && page.pages.every(({ holes }) => !holes?.length);
    const [gap] = page.gaps;
    const name = relative(project.root, found.files[0] ?? found.pages[0]!.path);
    const guess = isGuess &&
      gap && { ...gap, reason: `${gap.reason} ${name}, the only view left, was checked in its place.` };
    return {
      ...found,
      pages: [...(isCopy ? [] : page.pages), ...found.pages],
      files: [...found.files, ...page.files],
      replacesBundle: true,
      faults: page.faults,
      guesses: [...(page.guesses ?? []), ...(guess ? [guess] : [])],
    };
  };
  return locate(project, `${isExactCopy ? "a copy" : stub.key} with ${source.key}`, entryOf, stub.resource);
}
