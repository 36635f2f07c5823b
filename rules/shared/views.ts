import { isHtml, type Model, type Resource, type View } from "@bridgelint/core/model";

export const isServed = ({ resources, configuredCsp }: View): boolean =>
  resources.length > 0 || configuredCsp !== undefined;

/** The views that run in a host. One with no resource may instead be a mock, a preview or a page of the app's site. */
export function hostedViews({ views }: Model): View[] {
  const hasServer = views.some(isServed);
  const isMeantForHost = ({ definesOpenai, behaviour, bridges, place }: View): boolean =>
    !definesOpenai && !behaviour.hostsViews && (!hasServer || bridges.length > 0 || isHtml(place.file.path));
  return views.filter((view) => isServed(view) || isMeantForHost(view));
}

/** The views whose author writes the bridge. */
export const viewsWithOwnBridge = (model: Model): View[] =>
  hostedViews(model).filter(({ resources }) => !resources.some(({ framework }) => framework?.ownsBridge));

/** The resources that some tool links. */
export const linkedResources = ({ tools }: Model): Set<Resource> =>
  new Set(tools.flatMap(({ resource }) => resource ?? []));
