import {
  FLAT_LINK_KEY,
  HOLE,
  isUnloadableUri,
  LEGACY_LINK_KEY,
  missingLink,
  propertiesAt,
  replace,
  textAt,
  textsOf,
  type DataObject,
  type Model,
  type Place,
  type Project,
  type Property,
  type UiKey,
} from "@bridgelint/core/model";
import { placeOf } from "@bridgelint/core/syntax";
import { todoAt } from "../markers.ts";
import type { Plan } from "../plan.ts";
import type { ToolMeta } from "./tool-metas.ts";
import { fetchedUri } from "./fetched-uris.ts";
import { literalsOf, scriptsWith } from "./sources.ts";

/** Each literal of a URI. None where a prefix of it is written too, which may be matched or cut off. */
function copiesOf(project: Project, uri: string, scheme: string): Place[] {
  const scripts = uri.includes(HOLE) ? [] : scriptsWith(project, scheme);
  const prefixes = Array.from(uri.matchAll(/\//g), ({ index }) => uri.slice(0, index + 1)).slice(1);
  const isTakenApart = scripts.some((script) => prefixes.some((one) => one !== uri && script.named(one).length > 0));
  return isTakenApart ? [] : scripts.flatMap((script) => literalsOf(script, uri)).map(placeOf);
}

/**
 * Moves a view's URI to the `ui://` scheme in the descriptor, the listing and the read handler together.
 * Gives the URIs that it moved.
 */
export function migrateUris(plan: Plan, project: Project, model: Model): string[] {
  const moved: string[] = [];
  for (const tool of model.tools.filter(({ framework }) => !framework?.writesMeta)) {
    const scheme = /^[a-z][\w+.-]*:\/\//i.exec(tool.link?.uri ?? "")?.[0];
    if (!scheme || scheme === "ui://") continue;
    const { uri } = tool.link!;
    const isAddress = /^(https?|file):/i.test(scheme);
    const { literals = [], edits = [] } =
      (isAddress ? fetchedUri(tool, scheme) : { literals: copiesOf(project, uri, scheme), edits: [] }) ?? {};
    for (const place of literals) {
      const start = place.start + textAt(place).indexOf(scheme);
      plan.edit(replace({ ...place, start, end: start + scheme.length }, "ui://"));
    }
    plan.edit(edits);
    if (literals.length > 0) moved.push(uri);
  }
  return moved;
}

/** The older link of a tool, if a host would throw on it. */
export const unloadableLink = (meta: DataObject, moved: readonly string[]): Property | undefined =>
  [FLAT_LINK_KEY, LEGACY_LINK_KEY]
    .flatMap((key) => propertiesAt(meta, key))
    .find(({ value }) => textsOf(value).some((uri) => isUnloadableUri(uri) && !moved.includes(uri)));

/** The link that a tool lacks. One that a host would throw on is marked instead of copied. */
export function standardLink(plan: Plan, { meta, tool }: ToolMeta, moved: readonly string[]): UiKey | undefined {
  const unloadable = unloadableLink(meta, moved);
  if (unloadable && propertiesAt(meta, "ui", "resourceUri").length === 0) {
    const message = "Hosts load only ui:// resources. Rename this one here, in the listing and in the read handler.";
    todoAt(plan, unloadable.place, message);
  }
  const key = unloadable ? undefined : missingLink(meta, tool);
  // A link that copies a URI's literal must have the new scheme too.
  const withNewSchemes = (code: string | undefined): string | undefined =>
    moved.reduce((text, uri) => text?.replaceAll(uri, () => uri.replace(/^[^:]+/, "ui")), code);
  return key && { ...key, codeAt: (point) => withNewSchemes(key.codeAt(point)) };
}
