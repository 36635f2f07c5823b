import type { Gap, ViewEntry } from "../facts/view-entry.ts";
import type { Project } from "../files/project.ts";
import type { Unresolved, View } from "../model/model.ts";
import type { Request } from "../model/requests.ts";
import { calleeName, callTaking } from "../syntax/nodes.ts";
import { syntaxErrors } from "../syntax/problems.ts";
import { findBehaviour } from "./behaviour.ts";
import { findHandWrittenBridges } from "./bridges/hand-written.ts";
import { findOpenaiUses } from "./bridges/openai.ts";
import { findSdkBridges } from "./bridges/sdk.ts";
import type { ViewCode } from "./code.ts";
import { buildGraph, type Graph } from "./graph.ts";
import { requestsOnlyInBuild } from "./location/build-requests.ts";
import { unprefixedAssets } from "./location/next.ts";
import { openViewCode } from "./open-code.ts";
import { findRequests, isRelative } from "./requests/requests.ts";

/** What a view's own code says, whichever resources serve it. It is plain data, and holds no syntax. */
export type ViewFacts = Omit<View, "name" | "place" | "resources" | "configuredCsp"> & {
  unresolved: Unresolved[];
  /** It has a script that was read. */
  hasCode: boolean;
  /** It makes script elements or writes a document, as a stub does that fetches the real page. */
  addsScripts: boolean;
  /** The first piece of its own code that was not found. */
  missingCode?: Gap;
};

export function analyzeView(project: Project, entry: ViewEntry): ViewFacts {
  const graph = buildGraph(project, entry);
  const code = openViewCode(project, entry, graph);
  const requests = findRequests(code).map((request) => (entry.isUnbuilt ? asInUnbuiltPage(request, entry) : request));
  const embedded = graph.documents
    .flatMap(({ source, elements }) => [source, ...elements.map(({ opening }) => opening)])
    .map((source) => source.place(0, 1).file.path);
  const gaps = [...entry.gaps, ...graph.gaps, ...templateIncludes(graph)];
  const snippets = new Set(graph.documents.flatMap((document) => document.snippets));
  const scripts = graph.scripts.filter((script) => !snippets.has(script));
  return {
    files: [...new Set([...graph.paths, ...embedded])],
    isComplete: gaps.length === 0 && scripts.every(({ problem }) => !problem),
    isBundled: entry.isBundled,
    packages: [...graph.packages],
    behaviour: findBehaviour(code),
    requests: [
      ...requests,
      ...requestsOnlyInBuild(project, entry, graph, requests),
      ...unprefixedAssets(project, entry, requests),
    ],
    bridges: [...findSdkBridges(code), ...findHandWrittenBridges(code)],
    ...findOpenaiUses(code),
    hasCode: scripts.length > 0,
    addsScripts: addsScripts(code),
    missingCode: gaps[0],
    // Last, since each reader above may add to it.
    unresolved: [
      ...[...gaps, ...graph.skipped].map((gap): Unresolved => ({ kind: "view", ...gap })),
      ...code.unresolved,
      ...syntaxErrors(scripts),
    ],
  };
}

/** The parts that a Jinja, Django or Twig template takes from other files. */
const templateIncludes = ({ documents }: Graph): Gap[] =>
  documents.flatMap(({ source }) =>
    Array.from(source.text.matchAll(/\{%[-+]?\s*(include|extends|import|from)\s/g), (tag) => ({
      reason: "This template takes a part from another file, which was not read.",
      place: source.place(tag.index, tag.index + tag[0].length - 1),
    })),
  );

function asInUnbuiltPage(request: Request, { files }: ViewEntry): Request {
  const { url, kinds, use } = request;
  const isForBundler =
    isRelative(url) && (kinds[0] === "script" || kinds[0] === "style") && files.includes(use.file.path);
  return isForBundler ? { ...request, servedAs: "source" } : request;
}

const addsScripts = (code: ViewCode): boolean =>
  code
    .named("script")
    .flatMap((name) => callTaking(name)?.call ?? [])
    .some((call) => calleeName(call) === "createElement") ||
  code.methodCalls("write", "createContextualFragment").length > 0;
