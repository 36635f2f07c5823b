import { cached } from "../../cached.ts";
import { targetOf } from "../../csp/match.ts";
import { isOnPackageCdn, libraryAt } from "../../libraries/loads/index.ts";
import type { Request } from "../../model/requests.ts";
import type { ViewCode } from "../code.ts";
import { loadsByBundler } from "./bundler.ts";
import { loadsInDom, loadsInSpreads } from "./dom.ts";
import type { Load } from "./load.ts";
import { loadsInCss, loadsInDocument } from "./markup.ts";
import { loadsByImport, loadsByPlatform } from "./network.ts";
import { describeRelative } from "./relative.ts";
import { isRelative, requestsOf } from "./spelling.ts";
import { loadsInStrings } from "./strings.ts";

const FINDERS = [loadsByPlatform, loadsByImport, loadsInDom, loadsInSpreads, loadsInStrings, loadsByBundler];

/** What a view's own markup, styles and scripts request of the browser. */
export const directRequests = cached((code: ViewCode): Request[] => {
  const { documents, stylesheets } = code.graph;
  const loads = [
    ...documents.flatMap((document) => loadsInDocument(code, document)),
    ...stylesheets.flatMap((source) => loadsInCss(code, source)),
    ...FINDERS.flatMap((find) => find(code)),
  ];
  return requestsInHost(code, loads);
});

export const requestsInHost = (code: ViewCode, loads: readonly Load[]): Request[] =>
  loads.flatMap((load) => {
    const requests = requestsOf(code, load);
    if (requests.length === 0 || (load.node && !code.inHost.mayRun(load.node))) return [];
    return requests.map((request) => {
      if (isRelative(request.url)) return { ...request, ...describeRelative(code, load, request) };
      const isThirdParty = request.isThirdParty ?? (isOnPackageCdn(request.url) || !!libraryAt(request.url));
      return { ...request, isThirdParty, isUnreadScript: isUnreadScript(code, load, request) };
    });
  });

/** Elsewhere than on a package CDN, the script in a bundled view's page is the view's own build. */
function isUnreadScript({ entry }: ViewCode, { node, library }: Load, { url, kinds }: Request): boolean {
  if (kinds.join() !== "script" || library || !targetOf(url) || libraryAt(url)) return false;
  return isOnPackageCdn(url) || node !== undefined || !entry.isBundled;
}
