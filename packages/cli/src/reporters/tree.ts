import type { InspectedOrigin, InspectedView, Inspection } from "@bridgelint/api";
import { groupBy } from "@bridgelint/core/model";
import { count, paint, printable } from "../terminal.ts";

const VERDICT_COLOURS = { allowed: "green", blocked: "red", unknown: "yellow" } as const;
const HOST_VERDICTS = {
  fails: ["red", "fails in"],
  partly: ["yellow", "partly works in"],
  unknown: ["yellow", "not known for"],
  works: ["green", "should work in"],
} as const;
/** The check lists them all, and so does the JSON. */
const MAX_REASONS = 3;
const MAX_READS = 12;

const nested = (rows: readonly string[]): string[] => rows.map((text) => `  ${text}`);

const placed = (text: string, { file, line }: { file: string; line: number }): string =>
  `${printable(text)}  ${paint("dim", printable(`${file}:${line}`))}`;

const section = (title: string, rows: readonly string[]): string[] =>
  rows.length > 0 ? [[paint("bold", printable(title)), ...nested(rows)].join("\n")] : [];

/** Each URI with the tools that link it, the resources that have it, their views and the views' origins. */
export function formatTree({ tools, resources, views, unread }: Inspection): string {
  const toolsByUri = groupBy(tools, ({ resourceUri }) => resourceUri);
  const resourcesByUri = groupBy(resources, ({ uri }) => uri);
  const viewsByName = groupBy(views, ({ name }): string | null => name);
  const rowsFor = (uri: string): string[] => {
    const served = resourcesByUri.get(uri)?.flatMap((one) => resourceRows(one, viewsByName.get(one.view)?.[0]));
    return [...(toolsByUri.get(uri) ?? []).map(toolRow), ...(served ?? ["resource not found"])];
  };
  const uris = new Set([...toolsByUri.keys(), ...resourcesByUri.keys()].filter((uri) => uri !== null));
  const unserved = views.filter((view) => view.resources.length === 0);
  return [
    ...[...uris].flatMap((uri) => section(uri, rowsFor(uri))),
    ...section("Views whose server was not found", unserved.flatMap(viewRows)),
    ...section("Tools without a view", (toolsByUri.get(null) ?? []).map(toolRow)),
    ...section(
      "Not read",
      unread.map((gap) => placed(`${gap.reason} ${gap.remedy}`, gap)),
    ),
  ].join("\n\n");
}

const toolRow = (tool: Inspection["tools"][number]): string =>
  placed(`tool ${tool.name} [${tool.visibility?.join(", ") ?? "visibility unknown"}]`, tool);

function resourceRows(resource: Inspection["resources"][number], view: InspectedView | undefined): string[] {
  const lists = Object.entries(resource.csp)
    .filter(([, entries]) => entries.length > 0)
    .map(([list, entries]) => `${list}: ${entries.join(" ")}`);
  return [
    placed(`resource ${lists.join("; ") || "with no CSP"}`, resource),
    ...nested(view ? viewRows(view) : ["view not found"]),
  ];
}

function viewRows(view: InspectedView): string[] {
  const { name, files, bridges, origins, probes = [] } = view;
  const details = [
    ...contractLines(view),
    ...origins.map(originRow),
    ...probes.map((one) => placed(`probed ${one.url}: ${one.outcome}`, one)),
    ...cspLines(view),
    ...hostLines(view),
  ];
  return [
    placed(`view ${name} (${count(files.length, "file")}; ${bridges.join(", ") || "no bridge"})`, view),
    ...nested(details),
  ];
}

function originRow(row: InspectedOrigin): string {
  const { origin, list, verdict, library, tool } = row;
  const cause = library ? `, for ${library}` : tool ? `, from the result of ${tool}` : "";
  return `${paint(VERDICT_COLOURS[verdict], verdict)} ${placed(`${origin} in ${list}${cause}`, row)}`;
}

function contractLines({ reads, calls }: InspectedView): string[] {
  const byTools = groupBy(reads, ({ tools }) => tools.join(" or ") || "its tool");
  return [
    ...[...byTools].flatMap(([tools, group]) => [
      printable(`reads from ${tools}`),
      ...nested(group.slice(0, MAX_READS).map((read) => placed(read.path, read))),
      ...(group.length > MAX_READS ? [`  and ${group.length - MAX_READS} more`] : []),
    ]),
    ...calls.map((call) =>
      placed(
        call.tool ? `calls ${call.tool}(${call.arguments.join(", ")})` : "calls a tool whose name is not known",
        call,
      ),
    ),
  ];
}

function cspLines({ neededCsp, unknownUrls }: InspectedView): string[] {
  const lists = Object.entries(neededCsp).map(
    ([list, origins]) => `"${list}": [${origins.map((origin) => JSON.stringify(origin)).join(", ")}]`,
  );
  const [first] = unknownUrls;
  const needs =
    lists.length > 0 ? `needs "csp": { ${lists.join(", ")} }` : first ? "needs no known origin" : "needs no CSP";
  const unknown =
    first && `${count(unknownUrls.length, "URL")} not known, and may need more (${first.file}:${first.line})`;
  return [printable(needs), ...(unknown ? [paint("yellow", printable(unknown))] : [])];
}

/** Hosts with the same verdict for the same reasons share a line. */
function hostLines({ hosts }: InspectedView): string[] {
  const groups = groupBy(hosts, ({ verdict, reasons }) => JSON.stringify([verdict, reasons]));
  return [...groups.values()].flatMap((group) => {
    const { verdict, reasons } = group[0]!;
    const [colour, label] = HOST_VERDICTS[verdict];
    return [
      `${paint(colour, label)} ${group.map(({ name }) => name).join(", ")}`,
      ...nested(reasons.slice(0, MAX_REASONS).map((reason) => placed(reason.message, reason))),
      ...(reasons.length > MAX_REASONS ? [`  and ${reasons.length - MAX_REASONS} more`] : []),
    ];
  });
}
