import {
  at,
  groupBy,
  LEGACY_LINK_KEY,
  LEGACY_MIME_TYPE,
  textsOf,
  type Data,
  type Model,
  type Resource,
  type SourceFile,
  type View,
} from "@bridgelint/core/model";
import { ON_TEARDOWN } from "./host/needs.ts";

// Each part of a migration removes a sign that an app was written for ChatGPT alone, and the parts may run in any order.

/** Whether a view speaks the standard already, or leaves that to its framework. */
export const isBridged = (view: View): boolean =>
  view.bridges.length > 0 || view.resources.some(({ framework }) => framework?.ownsBridge);

const TEARDOWN_EXPORT = new RegExp(String.raw`\bconst ${ON_TEARDOWN}\d* =`);

/** Whether a file has the host that an earlier run wrote, by the one function that every such host defines. */
export const holdsGeneratedHost = ({ text }: SourceFile): boolean => TEARDOWN_EXPORT.test(text);

/** Whether a view is certain to have no standard bridge, or only the one that an earlier run wrote. */
export function isLegacyView(view: View): boolean {
  if (!isBridged(view)) return view.openaiUses.length > 0 || view.isComplete;
  return view.bridges.some(({ place }) => holdsGeneratedHost(place.file));
}

export const hasType = (holder: Data, type: string): boolean => textsOf(at(holder, "mimeType")).includes(type);

/** The resources that were written for ChatGPT alone. */
export function legacyResources({ resources, tools }: Model): Set<Resource> {
  const toolsOf = groupBy(tools, ({ resource }) => resource);
  const isLegacy = (resource: Resource): boolean => {
    const { contents, listing, view } = resource;
    if ([...contents, listing].some((holder) => hasType(holder, LEGACY_MIME_TYPE))) return true;
    if (view?.bridges.length === 0 && view.openaiUses.length > 0) return true;
    const hasOtherSign = hasType(listing, "text/html") || (view !== undefined && isLegacyView(view));
    return (toolsOf.get(resource) ?? []).some(
      ({ link, meta }) =>
        link?.property.key === LEGACY_LINK_KEY ||
        (hasOtherSign && textsOf(at(meta, LEGACY_LINK_KEY)).includes(link!.uri)),
    );
  };
  return new Set(resources.filter(isLegacy));
}
