import { distinctGaps, link } from "../assembly/link.ts";
import { groupBy } from "../collections.ts";
import type { ServerReader } from "../facts/server-facts.ts";
import { SourceFile } from "../files/source-file.ts";
import { at, itemsOf, oneOf, textsOf, unknownData, type Data } from "../model/data.ts";
import { HOLE } from "../model/hole.ts";
import type { Unresolved } from "../model/model.ts";
import { isViewType } from "../model/ui-keys.ts";
import { urisMayMatch } from "../model/uris.ts";
import { linkIn } from "../server/tools.ts";
import { excerpt, type Answers, type Listings } from "./answers.ts";
import { jsonData, printJson } from "./json-data.ts";
import type { LiveModel } from "./live-model.ts";
import type { LiveProject } from "./project.ts";
import { toLiveResource } from "./resources.ts";
import { toLiveTool, unresolvedInCalls } from "./tools.ts";
import { linkLiveViews } from "./views.ts";

const stringAt = (data: Data, key: string): string => textsOf(at(data, key))[0] ?? "";

const listsView = (entry: Data, uriKey: string): boolean =>
  stringAt(entry, uriKey).startsWith("ui://") || isViewType(stringAt(entry, "mimeType"));

/** The URIs to read: those that tools link, and the listed views. The server's other resources are left alone. */
export function viewUrisIn({ tools, resources }: Listings): string[] {
  const entriesOf = (list: unknown[]): Data[] => itemsOf(jsonData(new SourceFile("", printJson(list)), list));
  const linked = entriesOf(tools).flatMap((tool) => linkIn(at(tool, "_meta"))?.uri ?? []);
  const listed = entriesOf(resources).flatMap((entry) => (listsView(entry, "uri") ? stringAt(entry, "uri") : []));
  return [...new Set([...listed, ...linked])].filter((uri) => uri !== HOLE && uri !== "");
}

/** Models a running server from its answers, as `buildModel` does a project from its source. */
export function buildLiveModel(project: LiveProject, answers: Answers): LiveModel {
  const dataOf = (name: string, json: unknown): Data => jsonData(project.add(name, ".json", printJson(json)), json);
  const toolList = dataOf("tools", answers.tools);
  const server = toolList.place.file.path;
  const listed = groupBy(itemsOf(dataOf("resources", answers.resources)), (entry) => stringAt(entry, "uri"));
  const templates = itemsOf(dataOf("templates", answers.resourceTemplates));
  const templateFor = (uri: string): Data | undefined =>
    templates.find((template) => urisMayMatch(stringAt(template, "uriTemplate"), uri));

  const reads = answers.reads.flatMap(
    (read) => toLiveResource(project, read, listed.get(read.uri)?.[0] ?? templateFor(read.uri), server) ?? [],
  );
  const readsByUri = new Map(reads.map((one) => [one.facts.key, one]));
  const results = groupBy(
    answers.calls.map(({ name, result }) => ({ name, data: dataOf(`calls/${name}`, result) })),
    ({ name }) => name,
  );
  const tools = itemsOf(toolList)
    .map(toLiveTool)
    .map((tool) => ({ ...tool, framework: tool.link && readsByUri.get(tool.link.uri)?.facts.framework }));
  const reader: ServerReader = {
    facts: { path: server, tools, resources: reads.map(({ facts }) => facts), descriptors: [], gaps: [] },
    call: ({ name, place }) =>
      results.has(name)
        ? oneOf(
            results.get(name)!.map(({ data }) => data),
            place,
          )
        : unknownData("is seen only if you name it with --call", place),
    read: ({ key }) => readsByUri.get(key)!.read,
    unlisted: () => [],
    // Only source shows this.
    uncheckedInputOf: () => undefined,
  };
  const model = link({
    root: project.folder,
    hosts: project.config.hosts,
    servers: [reader],
    viewsOf: (resources, linking) => linkLiveViews(project, resources, linking),
    needsEveryResult: true,
  });
  const unreadTemplates = templates.filter(
    (template) =>
      listsView(template, "uriTemplate") && !model.resources.some(({ uri }) => templateFor(uri) === template),
  );
  const unresolved: Unresolved[] = [
    ...model.unresolved,
    ...model.tools.flatMap(unresolvedInCalls),
    ...unreadTemplates.map((template): Unresolved => {
      const reason = `No tool links a URI of ${stringAt(template, "uriTemplate")}, so its view was not read.`;
      return { kind: "resource", reason, place: template.place };
    }),
  ];
  const failedReads = model.resources.flatMap((resource) => {
    const { error } = readsByUri.get(resource.key)!;
    return error ? { resource, message: excerpt(stringAt(error, "message")), place: at(error, "message").place } : [];
  });
  return { ...model, unresolved: distinctGaps(unresolved), live: { failedReads, probes: [] } };
}
