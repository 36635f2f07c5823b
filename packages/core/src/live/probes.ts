import { uniqueBy } from "../collections.ts";
import { targetOf, verdictFor } from "../csp/match.ts";
import type { Place } from "../files/source-file.ts";
import { HOLE } from "../model/hole.ts";
import type { Model, Resource, View } from "../model/model.ts";
import type { Request } from "../model/requests.ts";

/** A script, stylesheet or frame that a view loads, under the CSP of one of its resources. */
export interface ProbeTarget {
  view: View;
  resource: Resource;
  request: Request;
}

export interface ProbedResponse {
  kind: "response";
  status: number;
  /** Without parameters, in lower case. */
  mediaType: string;
  isLoginPage: boolean;
  /** The values of its `Content-Security-Policy` and `X-Frame-Options` headers. */
  policies: string;
  frameOptions: string;
}

export type ProbeOutcome = ProbedResponse | { kind: "undeclared-redirect"; origin: string } | { kind: "redirect-loop" };

export interface Probe extends ProbeTarget {
  /** The URL without its query, which may hold a key. */
  subject: string;
  outcome: ProbeOutcome;
}

const isProbed = ({ kinds: [kind, ...others], url, unknownReason, library, isThirdParty, need }: Request): boolean =>
  others.length === 0 &&
  // Of a library's own URLs only the origin is known.
  !(library && isThirdParty) &&
  !need &&
  !unknownReason &&
  // An import map's entry that ends in a slash is a prefix, and no file.
  (kind === "frame" || ((kind === "script" || kind === "style") && !/^[^?#]*\/$/.test(url)));

/** What is worth requesting. A URL that the CSP blocks is left to `no-undeclared-origin`. */
export function probeTargetsIn({ views }: Model): ProbeTarget[] {
  return views.flatMap((view) =>
    view.resources.flatMap((resource) => {
      const declared = view.requests.filter(isProbed).filter(({ url, kinds }) => {
        const target = targetOf(url);
        return target && verdictFor(resource.csp, target, kinds) === "allowed";
      });
      return uniqueBy(declared, ({ url, kinds }) => `${kinds[0]} ${url}`).map((request) => ({
        view,
        resource,
        request,
      }));
    }),
  );
}

/** Whether the CSP lets a request go to this URL. After a redirect, browsers compare no paths. */
export function mayRequest({ resource, request }: ProbeTarget, url: URL, isRedirect: boolean): boolean {
  const target = /^https?:$/.test(url.protocol)
    ? targetOf(url.origin + (isRedirect ? `/${HOLE}` : url.pathname))
    : null;
  return Boolean(target && verdictFor(resource.csp, target, request.kinds) === "allowed");
}

/** The framed pages that loaded, with their responses. */
export const framedPagesIn = (probes: readonly Probe[]): (Probe & { outcome: ProbedResponse })[] =>
  probes.flatMap(({ outcome, ...probe }) =>
    probe.request.kinds[0] === "frame" && outcome.kind === "response" && outcome.status < 300 && !outcome.isLoginPage
      ? { ...probe, outcome }
      : [],
  );

/** What each URL of a view answered, in a word or two. */
export function probeSummaries(probes: readonly Probe[], view: View): { url: string; outcome: string; place: Place }[] {
  return probes
    .filter((probe) => probe.view === view)
    .map(({ subject, outcome, request }) => ({ url: subject, outcome: inShort(outcome), place: request.place }));
}

function inShort(outcome: ProbeOutcome): string {
  if (outcome.kind === "redirect-loop") return "redirect loop";
  if (outcome.kind === "undeclared-redirect") return `redirect to ${outcome.origin}`;
  return outcome.isLoginPage ? "login form" : String(outcome.status);
}
