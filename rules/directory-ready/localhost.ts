import {
  groupBy,
  HOLE,
  isLoopback,
  originOf,
  placeKey,
  shown,
  targetOf,
  type Fault,
  type HostName,
  type View,
} from "@bridgelint/core/model";

const isLocal = (url: string): boolean => isLoopback(targetOf(url)?.host ?? "");

/** A view that loads from the author's own machine. A default for a URL that is set elsewhere does not count. */
export function localRequests(view: View, hosts: HostName[]): Fault[] {
  const uses = groupBy(view.requests, ({ use }) => placeKey(use)).values();
  const local = [...uses].filter((requests) => requests.every(({ url }) => isLocal(url))).flat();
  return Array.from(
    groupBy(local, ({ url }) => originOf(targetOf(url)!).replace(`:${HOLE}`, "")),
    ([origin, [first, ...others]]) => ({
      place: first!.place,
      subject: shown(origin),
      message: `The view loads from ${shown(origin)}, which only its author's machine has, so it fails in review and for users: use the public URL, here and in the CSP.`,
      hosts,
      related: others.map(({ use }) => ({ message: "It is loaded here too.", place: use })),
      view,
    }),
  );
}
