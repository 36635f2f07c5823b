import { cached } from "../cached.ts";
import { uniqueBy } from "../collections.ts";
import type { ServerReader, ToolFacts } from "../facts/server-facts.ts";
import { placeKey } from "../files/source-file.ts";
import { at, unknownData, type Data } from "../model/data.ts";
import { HOLE } from "../model/hole.ts";
import type { Model, Resource, Tool, Unresolved, View } from "../model/model.ts";
import { linkIn } from "../server/tools.ts";
import { joinContracts } from "./contract.ts";
import type { StoredOrigins } from "./data-files.ts";
import { ResourceIndex } from "./link-resources.ts";
import { withListsApplied, type ListedTool } from "./overridden-lists.ts";
import { withUnchangedReused, type Parts } from "./reuse.ts";
import { serverGaps } from "./server-gaps.ts";
import { unresolvedRequests } from "./unresolved-requests.ts";

/** An app as its readers give it, be it from source or from a running server. */
export interface Readers extends Pick<Model, "root" | "hosts"> {
  servers: readonly ServerReader[];
  /** Gives each resource its view, and finds the views that no resource serves. */
  viewsOf(resources: readonly Resource[], tools: readonly Tool[]): { views: View[]; unresolved: Unresolved[] };
  storedOrigins?: StoredOrigins;
  /** Even a tool that has nothing to do with a view gets its result. */
  needsEveryResult?: boolean;
}

/** The one linker: it joins tools, resources and views into the model. */
export function link(app: Readers): Model {
  const { root, hosts, servers, storedOrigins = () => [] } = app;
  const allFacts = servers.map(({ facts }) => facts);
  const { unresolved, ...parts } = connect(app);
  const { tools, resources, views } = withUnchangedReused(parts, storedOrigins);
  const uncompared = joinContracts(views, tools, storedOrigins);
  return {
    root,
    hosts,
    tools,
    resources,
    views,
    toolMetas: [
      ...tools.map(({ meta }) => meta),
      ...allFacts.flatMap(({ descriptors }) => descriptors.map((one) => at(one, "_meta"))),
    ],
    unresolved: [
      ...serverGaps(allFacts, tools, resources, views.length > 0),
      ...unresolved,
      ...views.flatMap(unresolvedRequests),
      ...uncompared,
    ],
  };
}

/** Finds the resource of each tool and the view of each resource, and asks the readers what those need. */
function connect({ servers, viewsOf, needsEveryResult }: Readers): Parts & Pick<Model, "unresolved"> {
  const readers = new Map(servers.map((reader) => [reader.facts.path, reader]));
  const index = new ResourceIndex(readers);
  const pairs = withListsApplied(servers.flatMap(({ facts }) => facts.tools)).map((one) => ({
    tool: toTool(one, index),
    facts: one.served,
    reader: readers.get(one.served.server)!,
  }));
  const tools = pairs.map(({ tool }) => tool);

  // A view that no tool links may be named in a result, where hosts do not look.
  const linked = new Set(tools.map(({ resource }) => resource));
  const mayBeInResult =
    !tools.some(({ link }) => link) || index.resources.some((one) => !linked.has(one) || one.uri.includes("{"));
  for (const { tool, facts, reader } of pairs) {
    if (!tool.link && !mayBeInResult && !needsEveryResult) continue;
    tool.result = reader.call(facts);
    for (const uri of urisLinkedIn(tool.result)) index.find(uri, tool.server);
  }

  const { resources } = index;
  const { views, unresolved } = viewsOf(resources, tools);
  const called = new Set(views.flatMap(({ behaviour }) => behaviour.toolCalls.map(({ name }) => name)));
  for (const { tool, facts, reader } of pairs) {
    if (tool.resource?.view?.behaviour.contract.ignoresErrors) tool.throwsAt = reader.throwIn?.(facts);
    if (!called.has(tool.name) && tool.visibility?.includes("model") !== false) continue;
    tool.result = reader.call(facts);
    tool.uncheckedInput = reader.uncheckedInputOf(facts);
  }
  return { tools, resources, views, unresolved };
}

const urisLinkedIn = cached((result: Data): string[] => [linkIn(at(result, "_meta"))?.uri ?? []].flat());

const unaskedResultOf = cached(({ place }: ToolFacts) => unknownData("was not needed", place));

function toTool({ listed, served }: ListedTool, index: ResourceIndex): Tool {
  const { definition, meta, link, visibility, place } = listed;
  const result = unaskedResultOf(listed);
  const resource =
    link && (link.uri === HOLE ? index.sharing(link.property.value) : index.find(link.uri, served.server));
  const mayHaveResource = link !== undefined && !resource && index.mayServe(link.uri);
  const overrides = listed === served ? undefined : { ...served, result };
  return { ...served, definition, meta, link, visibility, place, result, resource, mayHaveResource, overrides };
}

/** Keeps one entry for each place and kind, and prefers one with a remedy. */
export const distinctGaps = (gaps: readonly Unresolved[]): Unresolved[] =>
  uniqueBy([...gaps.filter(({ remedy }) => remedy), ...gaps], ({ place, kind }) => `${kind} ${placeKey(place)}`);
