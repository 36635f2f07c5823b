import {
  cached,
  groupBy,
  HOLE,
  listFor,
  placeKey,
  policiesOf,
  shown,
  targetOf,
  uniqueBy,
  type Policy,
  type Request,
  type RequestKind,
  type Rule,
  type View,
} from "@bridgelint/core/model";
import { declarationPlace, whereToDeclare } from "../shared/csp-declarations.ts";

const LOADS: Record<Exclude<RequestKind, "base">, string> = {
  connect: "request",
  script: "script",
  style: "stylesheet",
  image: "image",
  font: "font",
  media: "audio or video",
  frame: "frame",
};

export const noEmptyCsp: Rule = {
  name: "no-empty-csp",
  description: "Disallow loading a URL from run-time data while the CSP list for it is empty",
  severity: "warn",
  check(model, report) {
    const blocked = model.views.flatMap(blockedIn);
    // Resources that share a list and the code that needs it are one finding.
    const causes = uniqueBy(
      blocked,
      ({ list, requests, declaration, view }) =>
        `${list} ${placeKey(requests[0]!.use)} ${placeKey(declaration ?? view.place)}`,
    );
    for (const { view, resource, list, requests, declaration } of causes) {
      const [{ kinds, use, unknownSource }, ...others] = requests as [Request, ...Request[]];
      const owner = resource ? shown(resource.uri) : view.name;
      const what = LOADS[kinds[0] as keyof typeof LOADS];
      const source = unknownSource === "data" ? "data at run time" : "the app's deployment";
      const where = whereToDeclare(model, resource, requests[0]!, "https://…");
      report({
        place: use,
        subject: list,
        message: `The URL of this ${what} comes from ${source}, and ${owner} declares no ${list}, so any remote one is blocked: add the origins that it can have${where}.`,
        related: [
          ...others.map((other) => ({ message: "This load is blocked too.", place: other.use })),
          ...(declaration ? [{ message: `The CSP of ${owner} belongs here.`, place: declaration }] : []),
        ],
        view,
        resource,
      });
    }
  },
};

const blockedIn = cached((view: View) =>
  policiesOf(view).flatMap((policy) =>
    Array.from(
      groupBy(blockedBy(policy), ({ kinds }) => listFor(kinds[0]!)),
      ([list, requests]) => {
        const { resource } = policy;
        return {
          view,
          resource,
          list,
          requests,
          declaration: resource && declarationPlace(resource, requests[0]!),
        };
      },
    ),
  ),
);

function blockedBy({ csp, requests }: Policy): Request[] {
  const isBlocked = ({ url, kinds, unknownSource }: Request): boolean => {
    // A framework adds its server's origin, which a URL that the app puts together may well have.
    const mayBeOwn = unknownSource === "deployment" || url !== HOLE;
    return kinds
      .map((kind) => csp[listFor(kind)])
      .every(({ entries, unknown }) => !unknown && entries.every(({ isAdded }) => isAdded && !mayBeOwn));
  };
  // Where the same load has a URL that is known, no-undeclared-origin names the entry.
  const known = new Set(requests.filter(({ url }) => targetOf(url)).map(({ use }) => placeKey(use)));
  const blocked = requests.filter(
    (request) => request.unknownSource && !request.need && request.kinds[0] !== "base" && isBlocked(request),
  );
  return uniqueBy(blocked, ({ use }) => placeKey(use)).filter(({ use }) => !known.has(placeKey(use)));
}
