import {
  at,
  cached,
  concatMap,
  HOLE,
  isAbsent,
  LINK_KEYS,
  quoted,
  setPath,
  shown,
  textOf,
  uniqueBy,
  urisMayMatch,
  variantsOf,
  type Fault,
  type Model,
  type Property,
  type Resource,
  type Tool,
} from "@bridgelint/core/model";
import { fixOf } from "../shared/fixes.ts";
import { linksIn, settingOf } from "../shared/metadata.ts";

interface Named {
  property: Property;
  uri: string;
}

const namedInResult = ({ result }: Tool): Named[] =>
  linksIn(at(result, "_meta")).flatMap((property) =>
    variantsOf(property.value).flatMap((variant) =>
      variant.kind === "scalar" && typeof variant.value === "string" ? { property, uri: variant.value } : [],
    ),
  );

/** Many results repeat the metadata of a view that another tool shows, so only a view that nothing links counts. */
export function linksOnResults({ tools, resources }: Model): Fault[] {
  const links = new Set(concatMap(tools, linkedUrisOf));
  const isLinked = (uri: string): boolean => links.has(uri) || [...links].some((link) => urisMayMatch(link, uri));
  // A template stands for many views, of which some may be linked and some not.
  const candidates = resources.filter(({ uri }) => uri.includes("{") || uri.includes(HOLE) || !isLinked(uri));
  if (candidates.length === 0) return [];
  return tools.flatMap((tool) => {
    const isKnown = tool.link ?? LINK_KEYS.every((keys) => isAbsent(at(tool.meta, ...keys)));
    const unlinked = isKnown ? namedInResult(tool).filter(({ uri }) => !isLinked(uri)) : [];
    return uniqueBy(unlinked, ({ uri }) => uri).flatMap((named) => {
      const resource = candidates.find(({ uri }) => urisMayMatch(uri, named.uri));
      return resource ? faultFor(tool, named, resource) : [];
    });
  });
}

const linkedUrisOf = cached(({ meta }: Tool) =>
  linksIn(meta)
    .flatMap(({ value }) => variantsOf(value))
    .flatMap((link) => (link.kind === "unknown" ? HOLE : (textOf(link) ?? []))),
);

function faultFor(tool: Tool, { property, uri }: Named, resource: Resource): Fault {
  const { name, link, definition, place } = tool;
  const related = [{ message: `${name} is defined here.`, place }];
  const common = { place: property.place, subject: uri, related, resource };
  if (link) {
    const message = `${name} names ${uri} in its result, where hosts do not look, so they show ${shown(link.uri)} instead: give each view a tool of its own, or let one view choose by the data.`;
    return { ...common, message };
  }
  const edit = setPath(definition, ["_meta", "ui", "resourceUri"], quoted(uri, definition.place.file));
  return {
    ...common,
    message: `${name} names ${uri} only in its result, where hosts do not look, so no view is shown: set ${settingOf(tool, "resourceUri", JSON.stringify(uri))} in the tool's definition.`,
    fixes: uri.startsWith("ui://") ? fixOf("Link the view in the tool's definition", "unsafe", edit) : [],
  };
}
