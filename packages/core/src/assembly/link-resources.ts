import { cached, groupBy } from "../collections.ts";
import { closeness } from "../files/paths.ts";
import { at, objectsOf, textsOf, variantsOf } from "../model/data.ts";
import type { Resource, Tool } from "../model/model.ts";
import { urisMayMatch } from "../model/uris.ts";
import type { ResourceCandidate } from "../server/resources.ts";
import type { Server } from "../server/server.ts";
import { HOLE, knownString } from "../values/strings.ts";
import { copyOf } from "./copy.ts";
import { withListsApplied } from "./overridden-lists.ts";

export interface Served {
  resource: Resource;
  candidate: ResourceCandidate;
}

const isViewType = (mimeType: string | undefined): boolean => /profile=mcp-app|skybridge/.test(mimeType ?? "");

/** An unlisted resource exists if its handler answers with an item for that very URI. */
function exists({ isGuess, uris, read }: ResourceCandidate): boolean {
  if (!isGuess) return true;
  const items = read().resource.contents.flatMap(objectsOf);
  return items.some((item) => textsOf(at(item, "uri")).some((uri) => uris.includes(uri)));
}

/** Whether a server that is not seen to have a URI may still answer for it. */
function mayServe(
  { path, resources, unresolved, mayServeOthers, dispatchesReads }: Server,
  tool: Tool,
  uri: string,
): boolean {
  // Whatever adds tools out of sight may add resources too.
  if (mayServeOthers || unresolved.length > 0) return true;
  // A read handler is asked only about the links of its own file.
  if (dispatchesReads && path !== tool.server) return true;
  return resources.some(({ uris, isGuess, read }) => {
    if (uris.some((one) => one.startsWith(HOLE))) return true;
    if (!isGuess || !uris.includes(uri)) return false;
    return read().resource.contents.some((item) => variantsOf(at(item, "uri")).some(({ kind }) => kind !== "scalar"));
  });
}

/** Picks the resources that serve a view, and gives each tool the nearest one with its URI. */
export function linkResources(servers: readonly Server[]): { tools: Tool[]; served: Served[] } {
  const candidates = servers.flatMap(({ path, resources }) =>
    resources.filter(exists).map((candidate) => ({ candidate, path })),
  );
  const byUri = groupBy(
    candidates.flatMap((one) => one.candidate.uris.map((uri) => ({ ...one, uri }))),
    ({ uri }) => uri,
  );
  const templates = [...byUri].filter(([uri]) => uri !== HOLE && /[{\uFFFC]/.test(uri)).flatMap(([, group]) => group);
  const served: Served[] = [];
  // A copy, since the server's own objects outlive this model.
  const serve = cached((candidate: ResourceCandidate): Resource => {
    served.push({ candidate, resource: copyOf(candidate.read().resource) });
    return served.at(-1)!.resource;
  });

  for (const { candidate } of candidates) {
    if (candidate.uris.some((uri) => uri.startsWith("ui://")) || isViewType(knownString(candidate.listedMimeType)))
      serve(candidate);
  }
  const tools = withListsApplied(servers.flatMap((server) => server.tools)).map((tool): Tool => {
    const uri = tool.link?.uri;
    const partial =
      uri === undefined || uri === HOLE
        ? []
        : (uri.includes(HOLE) ? [...byUri.values()].flat() : templates).filter((one) => urisMayMatch(one.uri, uri));
    const matches = uri === undefined ? [] : (byUri.get(uri) ?? partial);
    const [nearest] = matches.toSorted(
      (one, other) => closeness(other.path, tool.server) - closeness(one.path, tool.server),
    );
    return copyOf(tool, {
      resource: nearest && serve(nearest.candidate),
      mayHaveResource: !nearest && uri !== undefined && servers.some((server) => mayServe(server, tool, uri)),
    });
  });
  return { tools, served };
}
