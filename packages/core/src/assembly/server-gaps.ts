import { cached } from "../cached.ts";
import type { ServerFacts } from "../facts/server-facts.ts";
import { placeKey } from "../files/source-file.ts";
import { LIMITS } from "../limits.ts";
import {
  at,
  isAbsent,
  itemsOf,
  objectsOf,
  OVER_LIMIT,
  scalarOf,
  textsOf,
  variantsOf,
  type Data,
  type Variant,
} from "../model/data.ts";
import { HOLE } from "../model/hole.ts";
import type { Resource, Tool, Unresolved } from "../model/model.ts";
import { shown } from "../model/uris.ts";
import { LINK_KEYS, linkIn } from "../server/tools.ts";

export const ASK_THE_SERVER = "Check the running server with --server or --url.";

/** What could not be worked out about the servers. Whatever may hide a view's tool or resource has a remedy. */
export function serverGaps(
  servers: readonly ServerFacts[],
  tools: readonly Tool[],
  resources: readonly Resource[],
  hasViews: boolean,
): Unresolved[] {
  const linked = new Set(tools.map(({ resource }) => resource?.uri));
  const lacksLink = resources.some(({ uri }) => !linked.has(uri)) || (hasViews && !tools.some(({ link }) => link));
  const remedy = lacksLink ? ASK_THE_SERVER : undefined;
  return [
    ...servers.flatMap(({ gaps }) =>
      gaps.map(({ of, reason, place, isCertain }): Unresolved => {
        const mayHideView = isCertain || (of === "tool" && lacksLink);
        return { kind: of, reason, place, subject: `${of}s`, remedy: mayHideView ? ASK_THE_SERVER : undefined };
      }),
    ),
    ...tools.flatMap((tool) => [...linkGaps(tool, remedy), ...toolGaps(tool)]),
    ...resources.flatMap(contentGaps),
    ...tools.flatMap(cutShortInTool),
    ...resources.flatMap(cutShortInResource),
    ...unregisteredTools(
      servers.flatMap(({ descriptors }) => descriptors),
      tools,
    ),
  ];
}

const toolGaps = cached((tool: Tool) => [...visibilityGaps(tool), ...resultGaps(tool)]);

const cutShortInTool = cached(({ name, definition, result }: Tool) =>
  cutShortIn(name, [at(definition, "annotations"), at(definition, "_meta"), at(result, "content")]),
);

const cutShortInResource = cached(({ uri, listing, contents }: Resource) =>
  cutShortIn(
    shown(uri),
    [listing, ...contents].flatMap((one) => [at(one, "mimeType"), at(one, "_meta")]),
  ),
);

function linkGaps(
  { name, meta, link, mayHaveResource, resource, place }: Tool,
  remedy: string | undefined,
): Unresolved[] {
  const gap = { kind: "tool", subject: name, place } as const;
  if (!link) {
    const unknown = LINK_KEYS.flatMap((keys) => variantsOf(at(meta, ...keys))).find((one) => one.kind === "unknown");
    if (!unknown) return [];
    const reason = `The metadata of ${name} ${unknown.reason}.`;
    return [{ ...gap, reason, remedy: unknown.reason === OVER_LIMIT ? ASK_THE_SERVER : remedy }];
  }
  const atLink = { ...gap, place: link.property.valuePlace };
  if (link.uri === HOLE && !resource)
    return [{ ...atLink, reason: `The view that ${name} links is not known until run time.`, remedy: ASK_THE_SERVER }];
  if (!resource && (mayHaveResource || scalarOf(link.property.value) !== link.uri)) {
    const reason = `No resource was found for ${shown(link.uri)}, though code that could not be read may serve it.`;
    return [{ ...atLink, kind: "resource", subject: shown(link.uri), reason, remedy: ASK_THE_SERVER }];
  }
  if (name.startsWith("<"))
    return [{ ...gap, reason: `The name of the tool that links ${shown(link.uri)} is not known.` }];
  const others = textsOf(link.property.value).filter((uri) => uri !== link.uri);
  return others.length > 0
    ? [
        {
          ...atLink,
          reason: `${name} may link one of several views, and only ${shown(link.uri)} was checked as its own.`,
        },
      ]
    : [];
}

function visibilityGaps({ name, meta, link, visibility, place }: Tool): Unresolved[] {
  const isUnknown =
    link && !visibility && variantsOf(at(meta, "ui", "visibility")).some(({ kind }) => kind === "unknown");
  return isUnknown
    ? [{ kind: "tool", subject: `${name} visibility`, reason: `Who may call ${name} is not known.`, place }]
    : [];
}

/** A resource with no view is listed as such, so only what is missing besides counts here. */
const contentGaps = cached(({ uri, contents, view, place }: Resource): Unresolved[] => {
  if (view && contents.length > 0 && contents.every(({ kind }) => kind === "unknown")) {
    const reason = `What ${shown(uri)} answers is not known, so its type and its CSP were not checked.`;
    return [{ kind: "resource", subject: shown(uri), reason, remedy: ASK_THE_SERVER, place }];
  }
  const unknown = contents
    .flatMap(objectsOf)
    .flatMap((item) => [at(item, "mimeType"), at(item, "_meta", "ui")].flatMap(variantsOf))
    .find((variant) => variant.kind === "unknown");
  if (!unknown) return [];
  const reason = `The type or the metadata of ${shown(uri)} ${unknown.reason}.`;
  return [{ kind: "resource", subject: `${shown(uri)} metadata`, reason, place: unknown.place }];
});

/** A limit may keep any value from the rule that judges it. */
function cutShortIn(subject: string, values: Data[]): Unresolved[] {
  const seek = (data: Data, depth: number): Variant | undefined => {
    for (const variant of variantsOf(data)) {
      if (variant.kind === "unknown" && variant.reason === OVER_LIMIT) return variant;
      const inner =
        variant.kind === "object" ? Array.from(variant.properties.values(), ({ value }) => value) : itemsOf(variant);
      for (const one of depth < LIMITS.metadataDepth ? inner : []) {
        const found = seek(one, depth + 1);
        if (found) return found;
      }
    }
    return undefined;
  };
  const [found] = values.flatMap((value) => seek(value, 0) ?? []);
  const reason = `A part of ${subject} ${OVER_LIMIT}.`;
  return found ? [{ kind: "tool", subject: `${subject} limit`, reason, place: found.place }] : [];
}

function resultGaps({ name, link, visibility, result }: Tool): Unresolved[] {
  if (!link || (visibility && !visibility.includes("model"))) return [];
  const unknown = variantsOf(at(result, "content")).find((variant) => variant.kind === "unknown");
  return unknown
    ? [{ kind: "result", subject: name, reason: `The result of ${name} ${unknown.reason}.`, place: unknown.place }]
    : [];
}

/** Descriptors with a link that no recognised registration accounts for, as in a framework that is not known. */
function unregisteredTools(descriptors: readonly Data[], tools: readonly Tool[]): Unresolved[] {
  if (descriptors.length === 0) return [];
  const links = tools.flatMap(({ link, overrides }) => [link, overrides?.link]);
  const registered = new Set(links.flatMap((link) => (link ? placeKey(link.property.place) : [])));
  // A link that a framework discards is reported as such.
  for (const { place } of tools.flatMap(({ framework }) => framework?.misuses ?? [])) registered.add(placeKey(place));
  const strays = descriptors.flatMap((descriptor) => {
    const link = linkIn(at(descriptor, "_meta"));
    return link && !registered.has(placeKey(link.property.place)) ? { descriptor, link } : [];
  });
  if (strays.length === 0) return [];
  const copyOf = copyFinder(tools.filter(({ meta }) => isAbsent(meta)));
  return strays.map(({ descriptor, link }): Unresolved => {
    const gap = { kind: "tool", subject: shown(link.uri), place: link.property.place } as const;
    const copy = copyOf(descriptor);
    if (!copy)
      return { ...gap, reason: "This tool links a view, but its registration was not found.", remedy: ASK_THE_SERVER };
    const reason = `${copy.name} is listed without this _meta, so hosts show no view for it, and none was checked.`;
    return { ...gap, reason, remedy: "Pass the _meta on where the tool is listed." };
  });
}

/** Finds the first tool that has its name or its description from a descriptor. */
function copyFinder(tools: readonly Tool[]): (descriptor: Data) => Tool | undefined {
  const entries = tools.flatMap(({ definition }, index) =>
    originsOf(definition).map((origin) => [origin, index] as const),
  );
  const firstWith = new Map(entries.reverse());
  return (descriptor) => tools[Math.min(...originsOf(descriptor).flatMap((origin) => firstWith.get(origin) ?? []))];
}

/** Where a definition's name and description are written. */
const originsOf = (definition: Data): string[] =>
  ["name", "description"].flatMap((key) => {
    const value = at(definition, key);
    return value.kind === "unknown" || isAbsent(value) ? [] : `${key} ${placeKey(value.place)}`;
  });
