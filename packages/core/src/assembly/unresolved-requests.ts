import { cached } from "../cached.ts";
import { uniqueBy } from "../collections.ts";
import { listFor, originOf, targetOf } from "../csp/match.ts";
import { policiesOf, type Policy } from "../csp/verdict.ts";
import type { Unresolved, View } from "../model/model.ts";
import type { Request } from "../model/requests.ts";
import { shown } from "../model/uris.ts";

/** The requests of a view that could be neither passed nor reported. */
export const unresolvedRequests = cached((view: View): Unresolved[] => {
  const { name, place } = view;
  const requests = view.requests.filter(({ need }) => need !== "optional");
  const policies = policiesOf(view);
  if (policies.length === 0) {
    const reason = `No resource was found that serves ${name}, so its requests were not checked.`;
    const hasRequests = requests.some(({ url, unknownReason }) => unknownReason || targetOf(url));
    return hasRequests ? [{ kind: "view", reason, subject: name, place }] : [];
  }
  const doubted = requests.map((request) => request.relative ?? request).filter(({ doubt }) => doubt);
  return [
    ...requests.flatMap(unknownLoads),
    ...uniqueBy(doubted, ({ doubt }) => doubt).map(({ doubt, use }): Unresolved => ({
      kind: "url",
      reason: `This relative URL was not checked, since it is ${doubt}.`,
      place: use,
    })),
    ...policies.flatMap((policy) => policy.requests.flatMap((request) => undecided(view, policy, request))),
  ];
});

function unknownLoads({ url, use, unknownReason, isUnreadScript }: Request): Unresolved[] {
  if (unknownReason) return [{ kind: "url", reason: `The URL ${unknownReason}.`, place: use }];
  if (!isUnreadScript) return [];
  // The query may hold a key.
  const subject = shown(url.replace(/[?#].*/s, ""));
  return [
    { kind: "url", reason: `The script ${subject} was not read, so what it loads is not known.`, subject, place: use },
  ];
}

function undecided(view: View, { csp, resource, verdictOn }: Policy, request: Request): Unresolved[] {
  const { url, kinds, need, library, use } = request;
  const verdict = need === "optional" ? undefined : verdictOn(request);
  const list = listFor(kinds[0]!);
  const owner = resource ? shown(resource.uri) : view.name;
  if (verdict === "unknown") {
    const place = csp[list].unknown ?? resource?.place ?? view.place;
    return [
      { kind: "csp", reason: `The ${list} of ${owner} are known only in part.`, subject: `${owner} ${list}`, place },
    ];
  }
  if (verdict !== "blocked" || need !== "possible") return [];
  const subject = originOf(targetOf(url)!);
  const reason = `Whether ${library ?? "this"} loads from ${subject} is not known, and the CSP of ${owner} does not allow it.`;
  return [{ kind: "url", reason, subject, place: use }];
}
