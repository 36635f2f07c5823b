import { cached } from "../../cached.ts";
import { isHtml } from "../../files/paths.ts";
import { isWithin, type Place } from "../../files/source-file.ts";
import { isOnPackageCdn } from "../../libraries/loads/index.ts";
import type { HandshakeFault } from "../../model/behaviour.ts";
import { isOwnQuery } from "../../reach/page-address.ts";
import { ts, type TS } from "../../syntax/compiler.ts";
import { isOnlyTested } from "../../syntax/conditions.ts";
import type { Document } from "../../syntax/document.ts";
import { isBetweenTokens } from "../../syntax/file-scripts.ts";
import { accessOn, assignmentTo, nameOf, receiverOf, specifierOf } from "../../syntax/nodes.ts";
import { placeOf } from "../../syntax/script.ts";
import type { Source } from "../../syntax/source.ts";
import { flowOf } from "../../values/flow.ts";
import { knownString } from "../../values/strings.ts";
import { isExternal, optionsOf } from "../../values/value.ts";
import type { ViewCode } from "../code.ts";
import { postedAs } from "./host-calls.ts";
import { methodNames, methodUses } from "./method-names.ts";
import { postsToParent } from "./posted.ts";
import { RECEIVED_METHODS, SENT_METHODS } from "./protocol.ts";

const LEGACY_TYPES =
  /^(tool|prompt|link|intent|notify|ui-(size-change|lifecycle-iframe-ready|request-(render-)?data))$/;

/** The first sign that a view with no handshake expects a host to listen, to speak, or to fill in its data. */
export const withoutHandshake = (code: ViewCode): HandshakeFault | undefined =>
  protocolUse(code) ?? legacyMessage(code) ?? (code.named("openai").length > 0 ? undefined : expectedData(code));

function protocolUse(code: ViewCode): HandshakeFault | undefined {
  const names = methodNames(code);
  const use = [
    ...RECEIVED_METHODS.filter((method) => names.has(method)).flatMap((method) => methodUses(code, [method], "")),
    ...[...SENT_METHODS, "tools/call"].flatMap((method) => postedAs(code, method)).map(({ method }) => method),
  ].find((one) => code.isShipped(one));
  return use && { kind: "never-initializes", place: placeOf(use) };
}

function legacyMessage(code: ViewCode): HandshakeFault | undefined {
  for (const call of postsToParent(code)) {
    const message = call.arguments[0] && code.valueOf(call.arguments[0]);
    const types = message ? optionsOf(code.ev.ask(() => code.ev.member(message, "type", call))).map(knownString) : [];
    const type = types.find((one) => LEGACY_TYPES.test(one ?? ""));
    if (type) return { kind: "legacy-message", type, place: placeOf(call) };
  }
  return undefined;
}

function expectedData(code: ViewCode): HandshakeFault | undefined {
  const [listener, query, placeholder] = [messageListener(code), queryRead(code), placeholderIn(code)];
  if (listener) return { kind: "expects-data", from: "message", place: placeOf(listener) };
  if (query) return { kind: "expects-data", from: "url", place: placeOf(query) };
  return (
    placeholder && {
      kind: "expects-data",
      from: "placeholder",
      place: placeholder,
      isTemplateFile: isHtml(placeholder.file.path),
    }
  );
}

/** A page with a frame of its own may be listening to that. */
function messageListener(code: ViewCode): TS.Node | undefined {
  const hasFrame =
    code.named("iframe").length > 0 ||
    code.graph.documents.some(({ elements }) => elements.some(({ tag }) => tag === "iframe"));
  if (hasFrame) return undefined;
  const assigned = code.ownGlobalReads("onmessage").find((read) => assignmentTo(read));
  if (assigned || code.ownNamed("message").length === 0) return assigned;
  return code
    .ownGlobalCalls("addEventListener")
    .find(({ arguments: args }) => args?.[0] && knownString(code.valueOf(args[0])) === "message");
}

/** A parameter that is only tested is a switch, such as `?debug`, and no data. */
function queryRead(code: ViewCode): TS.Node | undefined {
  if (code.ownNamed("URLSearchParams", "searchParams").length === 0) return parsedFromUrl(code);
  return code.ownMethodCalls("get", "getAll").find((call) => {
    const isQuery = optionsOf(code.valueOf(receiverOf(call)!)).some((one) =>
      code.ev.ask(() => isOwnQuery(code.ev, one)),
    );
    if (!isQuery) return false;
    const { uses, isPartial } = code.ev.ask(() => flowOf(code.ev, call));
    return isPartial || uses.some((use) => !isOnlyTested(use));
  });
}

/** A fragment is often the page's own, unless it is parsed as JSON. */
const parsedFromUrl = (code: ViewCode): TS.Node | undefined =>
  code.ownGlobalReads("location").find((read) => {
    const isParse = (node: TS.Node): boolean =>
      ts.isCallExpression(node) && isExternal(code.valueOf(node.expression), /^JSON\.parse$/);
    return accessOn(read) && ts.findAncestor(read, isParse);
  });

const MUSTACHE = /\{\{\s*\w[\w.]*\s*\}\}/g;

/** Only where no script of the page can fill the placeholder in. */
function placeholderIn(code: ViewCode): Place | undefined {
  const { graph, entry } = code;
  if (entry.isBundled || graph.scripts.some(({ imports }) => imports.length > 0)) return undefined;
  const loadsScript =
    code.named("replace", "replaceAll").length > 0 ||
    graph.documents.some(({ elements }) =>
      elements.some(({ tag, attributes }) => tag === "script" && attributes.has("src")),
    );
  return loadsScript ? undefined : graph.documents.flatMap(placeholdersOf)[0];
}

/** The placeholders of a page, apart from those in comments and in code samples. */
function placeholdersOf({ source, elements, scripts }: Document): Place[] {
  if (!source.text.includes("{{")) return [];
  const matching = ({ text, place }: Source, pattern: RegExp, counts = (_offset: number) => true): Place[] =>
    Array.from(text.matchAll(pattern))
      .filter(({ index }) => counts(index))
      .map(({ 0: found, index }) => place(index, index + found.length));
  const inScripts = [...scripts.values()].flatMap((script) =>
    matching(script.source, MUSTACHE, (offset) => !isBetweenTokens(script.ast, offset)),
  );
  const skipped = [
    ...matching(source, /<!--[^]*?-->/g),
    ...elements.flatMap((element) => {
      const { tag, content } = element;
      if (tag === "style") return matching(content, /\/\*[^]*?\*\//g);
      return tag === "code" || tag === "pre" || scripts.has(element) ? content.place(0, content.text.length) : [];
    }),
  ];
  const inMarkup = matching(source, MUSTACHE).filter((one) => !skipped.some((range) => isWithin(one, range)));
  return [...inMarkup, ...inScripts].sort((one, other) => one.start - other.start);
}

/** A hole that stands for whole statements, or for markup among the page's scripts. */
const HOLE_FOR_CODE =
  /(<script[^<>]{0,80}>|^)\s{0,80}__hole\d+__;?[ \t]*($|<\/script)|(<\/script>|<\/style>|<head>)\s{0,80}__hole\d+__|__hole\d+__\s{0,80}<(script|\/head|\/body)/im;
const SUGGESTS_BRIDGE = /mcp|bridge|sunpeak|ext-apps/i;

/** Code that is not read and may be a bridge, as the end of "The handshake may be made by …". */
export const unseenBridge = cached(({ graph }: ViewCode): string => {
  const name = [...graph.packages].find(
    (one) => SUGGESTS_BRIDGE.test(one) && !one.startsWith("@modelcontextprotocol/ext-apps"),
  );
  if (name) return `the package ${name}`;
  const isPasted = graph.documents.some(({ source }) => source.holes?.length && HOLE_FOR_CODE.test(source.text));
  return isPasted ? "code that the server pastes into the page" : "";
});

/** A script from elsewhere may be a bridge too, unless it is a public package that has nothing to do with hosts. */
export function remoteBridge({ graph }: ViewCode): string {
  const urls = [
    ...graph.documents
      .flatMap(({ elements }) => elements)
      .flatMap(({ tag, attributes }) => (tag === "script" ? (attributes.get("src")?.value ?? []) : [])),
    ...graph.scripts.flatMap(({ imports }) => imports.flatMap((node) => nameOf(specifierOf(node)) ?? [])),
  ];
  const isUnread = (url: string): boolean =>
    /^(https?:)?\/\//.test(url) && (!isOnPackageCdn(url) || SUGGESTS_BRIDGE.test(url));
  return urls.some(isUnread) ? "a script from another site" : "";
}
