import { uniqueBy } from "../collections.ts";
import { textAt } from "../files/source-file.ts";
import { at, textsOf } from "../model/data.ts";
import type { Resource, View } from "../model/model.ts";
import { CSP_LISTS, type Csp, type DeclaredList, type Request } from "../model/requests.ts";
import { hasUnknownHost, mapLists } from "./declaration.ts";
import { listFor, targetOf, verdictFor, type Verdict } from "./match.ts";

/** One CSP that a view is shown under, with the requests that it makes there. */
export interface Policy {
  csp: Csp;
  /** Absent where the config gives the CSP. */
  resource?: Resource;
  requests: Request[];
  /** Nothing for a request that is not on the network, or whose origin is not known. */
  verdictOn(request: Request): Verdict | undefined;
}

export function policiesOf({ resources, configuredCsp, requests }: View): Policy[] {
  if (configuredCsp) return [policyFor(configuredCsp, requests)];
  return resources.map((resource) => {
    const own = requests.filter(({ openedBy }) => openedBy?.includes(`${resource.server} ${resource.uri}`) ?? true);
    return policyFor(resource.csp, own, resource);
  });
}

function policyFor(csp: Csp, requests: Request[], resource?: Resource): Policy {
  const verdictOn = (request: Request): Verdict | undefined => {
    const { url, fallback, kinds, unknownReason } = request;
    const target = unknownReason ? undefined : targetOf(url);
    if (!target) return undefined;
    const second = fallback === undefined ? undefined : targetOf(fallback);
    if (second && verdictFor(csp, second, kinds) === "allowed") return "allowed";
    const verdict = verdictFor(csp, target, kinds);
    if (verdict !== "unknown" || (resource && domainsOf(resource).includes(target.host))) return verdict;
    const ownBases = ownBaseEntries(csp, requests);
    const narrowed = mapLists((list) => withoutOtherOrigins(csp[list], ownBases, request));
    return verdictFor(narrowed, target, kinds);
  };
  return { csp, resource, requests, verdictOn };
}

const domainsOf = ({ contents, listing }: Resource): string[] =>
  [...contents, listing]
    .flatMap((item) => [at(item, "_meta", "ui", "domain"), at(item, "_meta", "openai/widgetDomain")])
    .flatMap(textsOf)
    .map((domain) => targetOf(domain)?.host ?? domain);

/**
 * The code of the unknown entries that are taken for the app's own origin. If a view loads from one unknown base URL and
 * its list has one unknown entry, that entry is the base URL, and so cannot also allow some other origin.
 */
const ownBaseEntries = (csp: Csp, requests: readonly Request[]): string[] =>
  CSP_LISTS.flatMap((list) => {
    const bases = requests.filter(
      ({ kinds, unknownSource }) => unknownSource === "deployment" && listFor(kinds[0]!) === list,
    );
    const written = new Set(csp[list].unknownEntries?.map(({ place }) => textAt(place)));
    return written.size <= uniqueBy(bases, ({ unknownReason }) => unknownReason).length ? [...written] : [];
  });

/** A list without its unknown entries, if each of them is something other than the request's origin. */
function withoutOtherOrigins(list: DeclaredList, ownBases: string[], { isThirdParty }: Request): DeclaredList {
  const areOthers = list.unknownEntries?.every(
    ({ place, isFromEnvironment }) => ownBases.includes(textAt(place)) || (isFromEnvironment && isThirdParty),
  );
  if (!areOthers) return list;
  return {
    entries: list.entries.filter(({ source, isAdded }) => !hasUnknownHost(source) || (isAdded && !isThirdParty)),
  };
}
