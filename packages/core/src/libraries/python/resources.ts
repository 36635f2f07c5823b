import { VIEW_MIME_TYPE } from "../../model/ui-keys.ts";
import type { TS } from "../../syntax/compiler.ts";
import type { Evaluation } from "../../values/evaluation.ts";
import { patternOf, spellings, text } from "../../values/strings.ts";
import {
  array,
  computed,
  elementsOf,
  mapOptions,
  optionsOf,
  record,
  type ObjectValue,
  type Slot,
  type Value,
} from "../../values/value.ts";
import type { Registration, ServerRecogniser } from "../registration.ts";
import { invocationsOf, type Invocation } from "./invocations.ts";
import { namedArguments } from "./language/arguments.ts";
import { toJson } from "./language/json.ts";
import { classNameOf } from "./language/objects.ts";
import { misusesIn, withoutRefused } from "./misuses.ts";
import { mountedUri, mountsOf } from "./mounts.ts";
import { isSingle, keywordSlot, listingOf, metaOf, slotOf } from "./options.ts";
import { frameworkOf, serverAt, type Server } from "./servers.ts";
import { returnedBy } from "./tools.ts";
import { assignedType, refusedType, typeLimitOf } from "./type-limit.ts";

const POSITIONAL: Record<string, string[]> = {
  resource: ["uri"],
  add_html_resource: ["uri", "text"],
  add_resource_fn: ["fn", "uri"],
  add_resource: [],
};

/** The keywords of the decorator, or of the resource object that is added. */
function optionsOfResource({ args, site }: Invocation, method: string): ObjectValue {
  const first = method === "add_resource" ? (args[0]?.() ?? args.keywords?.()) : undefined;
  return first && classNameOf(first) ? (first as ObjectValue) : namedArguments(args, POSITIONAL[method]!, site);
}

/** A content item for `ReadResourceContents` or `ResourceContent`, which take nothing from the resource. */
export function contentItem(ev: Evaluation, content: ObjectValue, uri: Value): Value {
  const meta = keywordSlot(content, "meta");
  return listingOf(content, {
    uri: { get: () => uri, node: content.node },
    mimeType: keywordSlot(content, "mime_type") ?? defaultType("text/plain", content.node),
    text: content.slots.get("content"),
    _meta: meta && { ...meta, get: () => toJson(ev, meta.get(), "either") },
  });
}

const defaultType = (type: string, node: TS.Node): Slot => ({ get: () => text(type, node), node });

function bodyOf(ev: Evaluation, invocation: Invocation, options: ObjectValue): Value {
  const { site, decorated } = invocation;
  const handler = decorated ?? keywordSlot(options, "fn")?.get();
  if (handler) return returnedBy(ev, handler, invocation);
  const path = keywordSlot(options, "path")?.get;
  const written = keywordSlot(options, "text") ?? keywordSlot(options, "html");
  return written?.get() ?? (path ? { ...computed(site), path: "fs#readFileSync()", args: [path] } : computed(site));
}

function resourceOf(
  ev: Evaluation,
  server: Server,
  invocation: Invocation,
  options: ObjectValue,
  uri: Value,
): Registration {
  const { site, decorated } = invocation;
  const isRecent = server.library === "fastmcp" && server.version[0] >= 3;
  const isView = spellings(uri).some((parts) => patternOf(parts).startsWith("ui://"));
  const knowsViews = server.isApps || (isRecent && !/\.(Text|File)Resource$/.test(classNameOf(options) ?? ""));
  const typeLimit = typeLimitOf(ev, server, invocation);
  const typeArgument = keywordSlot(options, "mime_type");
  const mimeType =
    assignedType(ev, server, invocation) ??
    typeArgument ??
    (options.open ? undefined : defaultType(isView && knowsViews ? VIEW_MIME_TYPE : "text/plain", options.node));
  const shared = { uri: { get: () => uri, node: options.slots.get("uri")!.node }, mimeType };
  const _meta = metaOf(ev, server, withoutRefused(options));
  const read = (): Value =>
    mapOptions(bodyOf(ev, invocation, options), (body): Value => {
      const isResult = classNameOf(body) === "fastmcp.ResourceResult";
      const parts = isResult ? ev.member(body, "contents", site) : body;
      const items = optionsOf(parts)
        .flatMap((part) => (isRecent && part.kind === "array" ? elementsOf(part) : part))
        .map((item) => {
          if (classNameOf(item) === "fastmcp.ResourceContent") return contentItem(ev, item as ObjectValue, uri);
          if (isResult)
            return item.kind === "string" || item.kind === "unknown"
              ? contentItem(ev, record({ content: item }, body.node), uri)
              : item;
          const text = slotOf(ev, site, () => item);
          return listingOf(options, {
            ...shared,
            text,
            _meta: frameworkOf(server).copiesListingFrom ? undefined : _meta,
          });
        });
      const meta = isResult ? keywordSlot(body as ObjectValue, "meta") : undefined;
      return listingOf(record({}, site), { contents: slotOf(ev, site, () => array(items, site)), _meta: meta });
    });
  const described = {
    name: keywordSlot(options, "name"),
    title: keywordSlot(options, "title"),
    description: keywordSlot(options, "description"),
  };
  const listing = listingOf(options, { ...shared, ...described, _meta });
  return {
    kind: "resource",
    uri,
    site,
    listing,
    read,
    reader: decorated && optionsOf(decorated)[0]?.node,
    framework: {
      ...frameworkOf(server),
      typeLimit,
      misuses: [...misusesIn(options, "resource"), ...refusedType(typeLimit, typeArgument)],
    },
  };
}

/** The resources of `FastMCP`, `MCPServer` and `Apps`. */
export const recogniseResources: ServerRecogniser = (ev, script) =>
  Object.keys(POSITIONAL).flatMap((method) => {
    const isKnown = (invocation: Invocation): boolean => {
      const uri = optionsOfResource(invocation, method).slots.get("uri")?.get();
      return uri !== undefined && isSingle(uri);
    };
    return invocationsOf(ev, script, method, isKnown).flatMap((invocation) =>
      ev.ask((): Registration[] => {
        const server = serverAt(ev, invocation);
        if (!server) return [];
        const options = optionsOfResource(invocation, method);
        const uri = options.slots.get("uri")?.get();
        if (!uri) return [{ kind: "unknown", what: "resource", site: invocation.site }];
        return mountsOf(ev, server).map((mounts) =>
          resourceOf(ev, server, invocation, options, mountedUri(uri, mounts)),
        );
      }),
    );
  });
