import { fileEntry } from "../../facts/view-entry.ts";
import { declaredRange, dependencyVersion, isAtLeast, packageFolderOf } from "../../files/packages.ts";
import { isInside } from "../../files/paths.ts";
import type { Framework, Misuse } from "../../model/framework.ts";
import { LEGACY_LINK_KEY, LEGACY_MIME_TYPE } from "../../model/ui-keys.ts";
import { ts, type TS } from "../../syntax/compiler.ts";
import { descendants } from "../../syntax/nodes.ts";
import type { Evaluation } from "../../values/evaluation.ts";
import { knownString, text } from "../../values/strings.ts";
import {
  computed,
  either,
  elementsOf,
  isNullish,
  mapOptions,
  NEVER,
  optionsOf,
  record,
  type Single,
  type Value,
} from "../../values/value.ts";
import type { Registration } from "../registration.ts";
import { definitionOf, type Definition } from "./definitions.ts";
import { lostVisibility } from "./misuse.ts";
import {
  exportsOf,
  resultOf,
  siteOfExport,
  withoutExtension,
  type FrameworkRecogniser,
  type ServerLibrary,
} from "./recogniser.ts";
import { textResult } from "./results.ts";
import { extended, only, renamed, uriFrom, without } from "./shapes.ts";
import { VIEW_OPTIONS, viewResource } from "./views.ts";
import { toolsFolderOf, unknownToolsFolder } from "./xmcp-config.ts";

/** Like the standard view options, xmcp moves these from the tool to the resource. */
const OPENAI_RESOURCE_KEYS = ["widgetCSP", "widgetDomain", "widgetDescription", "widgetPrefersBorder"];

/** Library calls that give a string. */
const GIVES_STRING = /(\.text|readFile(Sync)?|\.toString|\.replace(All)?|\.trim|renderTo(String|StaticMarkup))\(\)$/;

const isString = (value: Single): boolean =>
  value.kind === "string" || (value.kind === "unknown" && GIVES_STRING.test(value.path ?? ""));

/** How one generation of xmcp describes a tool with a view. */
interface Dialect {
  uri: Value;
  /** A link that the author wrote, which takes the place of the generated one. */
  ownLink: Value;
  toolMeta: Value;
  resourceMeta: Value;
  mimeType?: string;
}

function standardDialect(ev: Evaluation, name: Value, meta: Value, site: TS.Node): Dialect {
  const uri = uriFrom("ui://app/", name, ".html", site);
  const ui = ev.member(meta, "ui", site);
  const ownLink = ev.member(ui, "resourceUri", site);
  // xmcp flattens the rest into keys such as `ui/visibility`, which no host reads.
  const link = isNullish(ownLink) ? record({ resourceUri: uri }, site) : only(ui, ["resourceUri"]);
  return {
    uri,
    ownLink,
    toolMeta: extended(meta, { ui: link }, site),
    resourceMeta: record({ ui: only(ui, VIEW_OPTIONS) }, site),
  };
}

function openaiDialect(ev: Evaluation, name: Value, meta: Value, site: TS.Node): Dialect {
  const uri = uriFrom("ui://widget/", name, ".html", site);
  const openai = ev.member(meta, "openai", site);
  const ownLink = ev.member(openai, "outputTemplate", site);
  // Not the author's literal: a key that a fix wrote there would need another spelling.
  const prefixed = (value: Value): Value =>
    mapOptions(
      renamed(value, (key) => `openai/${key}`),
      (option) => ({ ...option, node: site }) as Single,
    );
  const link = { [LEGACY_LINK_KEY]: isNullish(ownLink) ? uri : ownLink };
  return {
    uri,
    ownLink,
    toolMeta: extended(prefixed(without(openai, OPENAI_RESOURCE_KEYS)), link, site),
    resourceMeta: prefixed(only(openai, OPENAI_RESOURCE_KEYS)),
    mimeType: LEGACY_MIME_TYPE,
  };
}

/** The `return` in the handler that sends a value. The value itself may be made far away. */
function returnOf(ev: Evaluation, handler: Value, value: Single): TS.Node | undefined {
  const returns = handler.kind === "function" ? descendants(handler.node, ts.isReturnStatement) : [];
  return returns.find(
    ({ expression }) => expression && optionsOf(ev.evaluate(expression)).some(({ node }) => node === value.node),
  );
}

/** The resource calls the same handler, and serves its string or its text item. */
function htmlIn(ev: Evaluation, result: Value, site: TS.Node): Value {
  return mapOptions(result, (option) =>
    option.kind === "object"
      ? either(elementsOf(ev.member(option, "content", site)).map((item) => ev.member(item, "text", site)))
      : option,
  );
}

const flattenedVisibility = (exports: Definition): Misuse[] =>
  lostVisibility(
    exports,
    ["metadata", "_meta", "ui", "visibility"],
    "xmcp flattens visibility to a key that hosts do not read",
    "xmcp has no way to set it, so make the tool safe for either to call",
  );

/** A file in the tools folder is a tool. With UI metadata or JSX, its handler is the view too. */
const toolFiles: FrameworkRecogniser = {
  packageName: "xmcp",
  claims: ({ path, text }, project) =>
    /\.tsx?$/.test(path) &&
    /\b(export|as)\s+default\b/.test(text) &&
    declaredRange(project, path, "xmcp") !== undefined &&
    isInside(path, toolsFolderOf(project, packageFolderOf(project, path))),

  recognise(ev, script) {
    const exports = exportsOf(ev, script);
    if (!exports?.slots.has("default")) return [];
    const site = siteOfExport(exports, "metadata", "default")!;
    const read = (owner: Value, key: string): Value => ev.member(owner, key, site);
    const [metadata, handler] = [read(exports, "metadata"), read(exports, "default")];
    const name = isNullish(read(metadata, "name")) ? text(withoutExtension(script.path), site) : read(metadata, "name");
    const meta = read(metadata, "_meta");
    const has = (key: string): boolean => optionsOf(read(meta, key)).some(({ kind }) => kind === "object");

    const version = dependencyVersion(ev.realm.project, script.path, "xmcp")!;
    const isComponent = script.path.endsWith(".tsx");
    // Where the range is `latest` or `catalog:`, the metadata tells the generation.
    const hasOpenai = has("openai") && (version[0] === Infinity || !isAtLeast(version, [1, 0]));
    const hasUi = isAtLeast(version, [0, 5]) && (has("ui") || (isComponent && !hasOpenai));
    const dialects = [...(hasUi ? [standardDialect] : []), ...(hasOpenai ? [openaiDialect] : [])].map((dialect) =>
      dialect(ev, name, meta, site),
    );
    const framework: Framework = { name: "xmcp", ownsBridge: isComponent, writesMeta: true, visibilityOption: "none" };

    const result = (): Value => {
      // A component is never called on the server, so the author has no say in the result.
      if (isComponent && dialects.length > 0) return NEVER;
      return mapOptions(resultOf(ev, handler, site), (option) => {
        if (!isString(option)) return option;
        const place = returnOf(ev, handler, option) ?? site;
        if (dialects.length === 0) return textResult(option, place);
        return textResult(text("", site), place, { structuredContent: computed(site) });
      });
    };
    const annotations = read(metadata, "annotations");
    const defaults = {
      inputSchema: read(exports, "schema"),
      outputSchema: read(exports, "outputSchema"),
      annotations: isNullish(read(annotations, "title")) ? extended(annotations, { title: name }, site) : annotations,
      _meta: dialects[0]?.toolMeta ?? meta,
    };
    const addsText = isAtLeast(version, [0, 6]) ? "without-content" : "never";
    const definition = extended(metadata, defaults, site);

    const resources = dialects.map(({ uri, ownLink, resourceMeta, mimeType }): Registration => {
      if (!isNullish(ownLink) && knownString(ownLink) !== knownString(uri))
        return { kind: "unknown", what: "resource", site };
      const isForChatgpt = mimeType === LEGACY_MIME_TYPE;
      return viewResource({
        uri,
        site,
        framework: { ...framework, lacksPermissions: isForChatgpt, hasOneDomain: !isForChatgpt },
        mimeType,
        meta: resourceMeta,
        addedSources: isForChatgpt ? {} : { resourceDomains: ["https://esm.sh"] },
        ...(isComponent
          ? { entry: fileEntry(script.path, true) }
          : { html: () => htmlIn(ev, resultOf(ev, handler, site), site) }),
      });
    });
    const own = isComponent ? {} : { handler };
    const misuses = hasUi ? flattenedVisibility(definitionOf(ev, site, exports)) : [];
    const tool = { name, site, definition, result, addsText, framework: { ...framework, misuses }, ...own } as const;
    return [{ kind: "tool", ...tool }, ...resources];
  },
};

export const xmcp: ServerLibrary = { name: "xmcp", registers: [toolFiles, unknownToolsFolder] };
