import {
  at,
  HOLE,
  isAbsent,
  isLive,
  itemsOf,
  LEGACY_MIME_TYPE,
  objectsOf,
  shown,
  textsOf,
  urisMayMatch,
  variantsOf,
  VIEW_MIME_TYPE,
  type Data,
  type Model,
  type Resource,
  type Rule,
  type Tool,
} from "@bridgelint/core/model";
import { linksIn, settingOf } from "../shared/metadata.ts";
import { linkedResources } from "../shared/views.ts";

export const noUnlinkedView: Rule = {
  name: "no-unlinked-view",
  description: "Disallow a view that no tool links",
  severity: "warn",
  check(model, report) {
    const linked = linkedResources(model);
    // A server keeps the old URIs of a view, or a second one for ChatGPT.
    const shownViews = new Set(Array.from(linked, (resource) => resource.view));
    const candidates = model.resources.filter(
      (resource) => !linked.has(resource) && !(resource.view && shownViews.has(resource.view)) && isView(resource),
    );
    if (candidates.length === 0 || mayLinkAny(model)) return;
    const named = [...model.toolMetas.flatMap(urisIn), ...model.tools.flatMap((tool) => urisInResult(tool))];
    for (const resource of candidates) {
      const { uri, place } = resource;
      if (named.some((other) => urisMayMatch(other, uri))) continue;
      report({
        place,
        subject: shown(uri),
        message: `No tool links ${shown(uri)}, so no host shows it: ${remedyFor(resource, model)}, or remove the view.`,
        resource,
      });
    }
  },
};

/** A ui:// resource may also hold a view's data or styles. */
const isView = ({ uri, listing, contents }: Resource): boolean =>
  uri.startsWith("ui://") &&
  [listing, ...contents]
    .flatMap((holder) => textsOf(at(holder, "mimeType")))
    .some((type) => type === VIEW_MIME_TYPE || type === LEGACY_MIME_TYPE);

/** Where a link is not known, or is broken and reported as such, the view may be the one that was meant. */
const mayLinkAny = ({ tools, views, unresolved }: Model): boolean =>
  unresolved.some(({ kind }) => kind === "server" || kind === "tool") ||
  tools.some(({ link, resource, mayHaveResource }) => link && !resource && (!mayHaveResource || link.uri === HOLE)) ||
  tools.some(({ framework }) => framework?.misuses?.some(({ about }) => about === "link")) ||
  // ChatGPT opens a view by its URI as a dialog.
  views.some(({ openaiUses }) => openaiUses.some(({ members }) => members.includes("requestModal")));

/** The URIs under any key of a `_meta` or its `ui`, since a link under a wrong key is valid-ui-meta's to report. */
function urisIn(meta: Data): string[] {
  const values = [meta, at(meta, "ui")].flatMap(objectsOf).flatMap(({ properties }) => [...properties.values()]);
  const isUnknown = linksIn(meta).some(({ value }) => variantsOf(value).some(({ kind }) => kind === "unknown"));
  return [
    ...values.flatMap(({ value }) => textsOf(value)).filter((text) => text.startsWith("ui://")),
    ...(isUnknown ? [HOLE] : []),
  ];
}

/** A result can name a view, which valid-resource-link reports, or embed one for MCP-UI's own clients. */
const urisInResult = ({ result }: Tool): string[] => [
  ...linksIn(at(result, "_meta")).flatMap(({ value }) => textsOf(value)),
  ...itemsOf(at(result, "content")).flatMap((item) => textsOf(at(item, "resource", "uri"))),
];

function remedyFor({ framework, server, uri }: Resource, model: Model): string {
  if (framework?.writesMeta && !isLive(model)) return "name it in the options of the tool that shows it";
  const example = model.tools.find((tool) => tool.server === server && isAbsent(at(tool.meta, "ui")));
  const setting = example ? settingOf(example, "resourceUri", JSON.stringify(shown(uri))) : "_meta.ui.resourceUri";
  return `set ${setting} on the tool that shows it`;
}
