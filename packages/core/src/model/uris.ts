import { HOLE } from "./hole.ts";

const escaped = (text: string): string => text.replace(/[^\w\s]/g, "\\$&");
const VARIABLE = new RegExp(`${HOLE}|\\{[^}]*\\}`);

function covers(pattern: string, uri: string): boolean {
  const pieces = pattern.split(VARIABLE);
  if (pieces.length === 1) return false;
  return pieces.length > 6
    ? uri.startsWith(pieces[0]!)
    : new RegExp(`^${pieces.map(escaped).join(".*")}$`, "s").test(uri);
}

/** Whether two URIs can be the same, where either may be a template or known only in part. */
export const urisMayMatch = (one: string, other: string): boolean =>
  one === other || covers(one, other) || covers(other, one);

/** A string that is known in part, as users see it. */
export const shown = (pattern: string): string => pattern.replaceAll(HOLE, "*");

/** A URI in another scheme than `ui:`, or one that starts with a base URL, as `${base}/view.html` does. Hosts throw on it. */
export const isUnloadableUri = (uri: string): boolean =>
  /^(?!ui:)[a-z][\w+.-]*:/i.test(uri) || uri.startsWith(`${HOLE}/`);
