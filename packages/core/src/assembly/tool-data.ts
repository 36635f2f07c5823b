import { cached } from "../cached.ts";
import { getOrCreate, uniqueBy } from "../collections.ts";
import { foundAt, HAS_OTHER_FIELDS } from "../contract/results.ts";
import { toolsBehind } from "../contract/view-tools.ts";
import { placeKey } from "../files/source-file.ts";
import { ITEM, PARSED, type ResultPath } from "../model/contract.ts";
import { textOf, textsOf, type DataUnknown, type Variant } from "../model/data.ts";
import { HOLE } from "../model/hole.ts";
import type { Tool, View } from "../model/model.ts";
import { namesSource, sourceIn } from "../model/reasons.ts";
import type { Request } from "../model/requests.ts";
import { impliedBy } from "../view/requests/implied.ts";
import { requestsInHtml } from "../view/requests/markup.ts";
import { unknownReasonOf } from "../view/requests/spelling.ts";
import type { StoredOrigins } from "./data-files.ts";
import { sourcesOf } from "./tool-data-strings.ts";

/** A view's requests, with the URLs and the HTML that its tools send. */
export function requestsWithToolData(view: View, tools: readonly Tool[], storedOrigins: StoredOrigins): Request[] {
  const inserted = view.behaviour.contract.insertions.flatMap(({ paths, place }) =>
    sentAt(view, tools, paths).strings.flatMap(({ string, from }) =>
      requestsInString(string).map((request) => ({ ...request, ...from, use: place })),
    ),
  );
  const requests = [
    ...view.requests.flatMap((request) => withToolData(view, tools, request, storedOrigins)),
    ...inserted,
  ];
  return uniqueBy(requests, ({ url, kinds, place, use, need, openedBy }) =>
    [url, kinds, placeKey(place), placeKey(use), need, openedBy].join(" "),
  );
}

/** The spellings of one string differ in a few places, and share their other requests. */
const requestsInString = cached((string: Variant): Request[] =>
  uniqueBy(
    (textOf(string)!.includes("<") || string.kind === "pattern" ? sourcesOf(string) : []).flatMap(requestsInHtml),
    ({ url, kinds, place, need }) => [url, kinds, placeKey(place), need].join(" "),
  ),
);

type Sender = Pick<Request, "sentBy" | "openedBy">;

interface Sent {
  strings: { string: Variant; from: Sender }[];
  /** The fields that may come from a server's data file, by their keys there. */
  stored: { server: string; keys: readonly string[]; from: Sender }[];
  unknowns: DataUnknown[];
  mayBeOthers: boolean;
}

/** The strings that tools send at any of these paths. */
export const sentAt = (view: View, tools: readonly Tool[], paths: readonly ResultPath[]): Sent =>
  getOrCreate(sentIn(view), paths, () => findSent(view, tools, paths));

const sentIn = cached((_view: View) => new Map<readonly ResultPath[], Sent>());

function findSent(view: View, tools: readonly Tool[], paths: readonly ResultPath[]): Sent {
  const sent: Sent = { strings: [], stored: [], unknowns: [], mayBeOthers: false };
  for (const path of paths) {
    const { known, mayBeOthers } = toolsBehind(view, tools, path.tools);
    sent.mayBeOthers ||= mayBeOthers;
    for (const tool of known) {
      const { values, unknowns } = foundAt(tool, path.keys);
      if (values.length === 0 && unknowns.length === 0) continue;
      // One page may be served under several URIs, each with its own CSP and tools.
      const isCalled = view.behaviour.toolCalls.some(({ name }) => name === tool.name);
      const own = view.resources.filter(({ server }) => server === tool.server);
      const resources = tool.resource && !isCalled ? [tool.resource] : own.length > 0 ? own : view.resources;
      const from = {
        sentBy: tool.name,
        openedBy: resources.length > 0 ? resources.map(({ server, uri }) => `${server} ${uri}`) : undefined,
      };
      sent.strings = sent.strings.concat(values.filter(textOf).map((string) => ({ string, from })));
      for (const unknown of unknowns.filter(mayBeStored))
        sent.stored.push({ server: tool.server, keys: keysInRecord(tool, path.keys, unknown), from });
      const unreadResults = foundAt(tool, []).unknowns;
      sent.mayBeOthers ||= unreadResults.length > 0;
      sent.unknowns = sent.unknowns.concat(unknowns.filter((one) => !unreadResults.includes(one)));
    }
  }
  return sent;
}

/** What a parser gives, or the server's own code from it, as opposed to what a service or the tool's caller sends. */
const mayBeStored = ({ path, reason }: DataUnknown): boolean =>
  path ? /^(python:)?(JSON|json|fs|csv|(js-)?yaml|papaparse|pandas)\b/.test(path) : !namesSource(reason);

/** The keys of a field in its record, which the server sends whole, or else copies the field from under another name. */
function keysInRecord(tool: Tool, sentKeys: readonly string[], unknown: DataUnknown): string[] {
  const keys = sentKeys.filter((key) => key !== ITEM && key !== PARSED);
  if (foundAt(tool, sentKeys.slice(0, -1)).unknowns.includes(unknown)) return keys;
  const [argument] = unknown.origin?.().args ?? [];
  const key = argument ? textsOf(argument)[0] : unknown.key;
  return key ? [key] : keys;
}

/** A field may hold a URL in some items and a word or an emoji in others, which the view does not load. */
const isUrl = (url: string): boolean => new RegExp(`^([a-z][a-z0-9+.-]*:\\S|\\.{0,2}/|${HOLE})`, "i").test(url);

function withToolData(view: View, tools: readonly Tool[], request: Request, storedOrigins: StoredOrigins): Request[] {
  if (!request.fromResult?.length) return [request];
  const { strings, stored, unknowns, mayBeOthers } = sentAt(view, tools, request.fromResult);
  const written = strings.flatMap(({ string, from }) =>
    sourcesOf(string).flatMap(({ pattern, place }): Request[] => {
      const url = request.url.replace(HOLE, () => pattern.trim());
      if (!isUrl(url)) return [];
      const unknownReason = unknownReasonOf(url);
      const isDeployed = string.kind === "pattern" && string.sources?.().some((path) => /\benv\.\w+$/.test(path));
      const unknownSource = unknownReason && isDeployed ? "deployment" : undefined;
      return [{ ...request, ...from, url, unknownReason, unknownSource, place: place(0, pattern.length) }];
    }),
  );
  const fromFiles = (request.url.startsWith(HOLE) ? stored : []).flatMap(({ server, keys, from }) =>
    storedOrigins(server, keys).map(({ origin, place }): Request => ({
      ...request,
      ...from,
      url: `${origin}/${HOLE}`,
      unknownReason: undefined,
      unknownSource: undefined,
      place,
    })),
  );
  const found = [...written, ...fromFiles, ...[...written, ...fromFiles].flatMap(impliedBy)];
  if (unknowns.length === 0 && !mayBeOthers && strings.length > 0) return found;
  // A server that embeds some of its images is likely to embed the others.
  const mayBeEmbedded = written.some(({ url }) => url.startsWith("data:"));
  const source = unknowns.map(sourceOf).find((one) => one !== undefined);
  return [...found, { ...request, unknownSource: request.unknownSource && !mayBeEmbedded ? source : undefined }];
}

/** Where an unknown URL comes from, if it is sure to be remote. One that the server computes may be a `data:` URL. */
function sourceOf({ path = "", reason, isFromEnvironment }: DataUnknown): Request["unknownSource"] {
  if (isFromEnvironment) return "deployment";
  const isOwnWork = /^(fs|Buffer|btoa|JSON|base64)\b|\btoDataUR[LI]\(\)$/.test(path);
  // The language's own functions only hand on what the server's code gave them.
  const isHandedOn = /^(asyncio|itertools|zip|enumerate|sorted|reversed|Promise|Object|Array)\b/.test(sourceIn(reason));
  // A field that the server never writes is one of a record that it copies.
  const isFromElsewhere = namesSource(reason) || reason === HAS_OTHER_FIELDS;
  return isFromElsewhere && !isOwnWork && !isHandedOn ? "data" : undefined;
}
