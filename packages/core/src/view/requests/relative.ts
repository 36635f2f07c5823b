import { posix } from "node:path";
import { cached } from "../../cached.ts";
import { originOf, targetOf } from "../../csp/match.ts";
import { isBuilt } from "../../files/built.ts";
import { packageFolderOf } from "../../files/packages.ts";
import { isHtml, isComponent, isStylesheet } from "../../files/paths.ts";
import { isWithin } from "../../files/source-file.ts";
import { HOLE } from "../../model/hole.ts";
import type { Request } from "../../model/requests.ts";
import { isFallbackFor } from "../../reach/failures.ts";
import { accessNamedBy, assignmentTo } from "../../syntax/nodes.ts";
import { isExternal } from "../../values/value.ts";
import { reachInHost } from "../bridges/in-host.ts";
import { ASKS_SERVER } from "../bridges/protocol.ts";
import type { ViewCode } from "../code.ts";
import { inlinesAssets, loadsByBundler } from "./bundler.ts";
import type { Load } from "./load.ts";
import { isRelative } from "./spelling.ts";

export const describeRelative = (code: ViewCode, load: Load, request: Request): Partial<Request> => ({
  doubt: doubtAbout(code, load),
  isPublicFile: isPublicFile(code, request),
});

const replacesFetch = cached((code: ViewCode): boolean =>
  code.ownNamed("fetch").some((name) => {
    const access = accessNamedBy(name);
    return assignmentTo(access) && isExternal(code.valueOf(access!.expression), /^globalThis$/);
  }),
);

/** A server may write a setting into the page that it serves to a browser, and leave it out for a host. */
const withoutSettings = cached((code: ViewCode) => reachInHost(code, { areSettingsAbsent: true }));

function doubtAbout(code: ViewCode, { node, kinds, use }: Load): string | undefined {
  if (!node) {
    // Most rules of a library's stylesheet match nothing.
    const sheet = code.graph.stylesheets.find((source) => isWithin(use, source.place(0, source.text.length)));
    return isBuilt(sheet) ? "in a built stylesheet, whose rule may match nothing" : undefined;
  }
  if (!code.isOwn(node)) return "in bundled code that may be a library's";
  if (!withoutSettings(code).mayRun(node)) return "behind a test of a global that no script of the view sets";
  if (kinds[0] !== "connect") return undefined;
  if (replacesFetch(code)) return "in a view that replaces fetch";
  if (isFallbackFor(code.ev, node, ASKS_SERVER)) return "beside a call to the host, and may be a fallback";
  const [own = use.file.path] = code.entry.files;
  const isShared = packageFolderOf(code.project, use.file.path) !== packageFolderOf(code.project, own);
  return isShared ? "in another package of the workspace, which may request it only for a website" : undefined;
}

/** A bundler copies its public folder beside the page, and keeps the paths to it unless it has a base to put first. */
function isPublicFile(code: ViewCode, { url, use }: Request): boolean {
  const { project, entry } = code;
  const first = entry.files[0] ?? entry.pages[0]?.path;
  if (!first || entry.isServerRendered || !url.startsWith("/")) return false;
  const folders = [posix.dirname(first), packageFolderOf(project, first)];
  if (!folders.some((folder) => project.isFile(posix.join(folder, "public", url.replace(/[?#].*/s, ""))))) return false;
  // A stylesheet that is a file of its own resolves paths against the server that it came from.
  const isInPage = isHtml(use.file.path) || isComponent(use.file.path) || inlinesAssets(code);
  return isInPage && loadsByBundler(code).length === 0;
}

/** A `base` element sends relative URLs to its own origin. */
export function againstBase(requests: Request[]): Request[] {
  const bases = requests.filter(({ kinds, url }) => kinds[0] === "base" && !isRelative(url));
  if (bases.length === 0) return requests;
  return requests.flatMap((request) => {
    if (!isRelative(request.url) || request.kinds[0] === "base") return request;
    // What a stylesheet imports is resolved by the bundler, or against the stylesheet.
    if (isStylesheet(request.use.file.path)) return [];
    return bases.map(({ url, place, unknownReason, unknownSource }) => {
      const target = targetOf(url);
      const resolved = `${target ? originOf(target) : HOLE}/${HOLE}`;
      return { ...request, url: resolved, place, unknownReason, unknownSource, relative: request };
    });
  });
}
