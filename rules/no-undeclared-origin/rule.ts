import {
  cached,
  getOrCreate,
  groupBy,
  isWithin,
  listFor,
  originOf,
  placeKey,
  policiesOf,
  shown,
  targetOf,
  uniqueBy,
  type Fault,
  type Fix,
  type Model,
  type Place,
  type Policy,
  type Request,
  type Resource,
  type Rule,
  type View,
} from "@bridgelint/core/model";
import { declarationPlace, declareOrigin, whereToDeclare } from "../shared/csp-declarations.ts";

/** The requests that one missing entry blocks. The first is the one that matters most. */
interface Blocked {
  requests: [Request, ...Request[]];
  origin: string;
  place: Place;
  view: View;
  resource?: Resource;
  declaration?: Place;
}

export const noUndeclaredOrigin: Rule = {
  name: "no-undeclared-origin",
  description: "Require every origin that a view loads from to be in its resource's CSP",
  severity: "error",
  fixes: ["unsafe"],
  check(model, report) {
    const blocked = model.views.flatMap(blockedIn);
    // Resources that share a list and the code that needs it are fixed by one entry.
    const causes = groupBy(
      blocked,
      ({ origin, place, declaration, view, requests }) =>
        `${origin} ${listOf(requests[0])} ${placeKey(place)} ${placeKey(declaration ?? view.place)}`,
    );
    for (const sharing of causes.values()) {
      const [first, others] = [sharing[0]!, sharing.length - 1];
      report(getOrCreate(faultsBySharing(first), others, () => faultFor(model, first, others)));
    }
  },
};

const listOf = ({ kinds }: Request): string => listFor(kinds[0]!);

const blockedIn = cached((view: View) => policiesOf(view).flatMap((policy) => blockedBy(view, policy)));

/** By the number of other resources that it stands for. */
const faultsBySharing = cached((_blocked: Blocked) => new Map<number, Fault>());

function blockedBy(view: View, { requests, resource, verdictOn }: Policy): Blocked[] {
  const blocked = requests
    .filter(({ need }) => need !== "optional" && need !== "possible")
    .filter((request) => verdictOn(request) === "blocked")
    .sort((one, other) => Number(one.need !== undefined) - Number(other.need !== undefined));
  const originIn = ({ url }: Request): string => originOf(targetOf(url)!);
  const taken = new Set<string>();
  return Array.from(groupBy(blocked, (request) => `${originIn(request)} ${listOf(request)}`).values(), (group) => {
    const [request, ...others] = group as Blocked["requests"];
    const origin = originIn(request);
    const declaration = resource && declarationPlace(resource, request);
    // A URL that two lists must allow is reported a second time where it is loaded, or else at the list.
    const keyOf = (place: Place): string => `${placeKey(place)} ${origin}`;
    const place = [request.place, request.use].find((one) => !taken.has(keyOf(one))) ?? declaration ?? request.use;
    taken.add(keyOf(place));
    return { requests: [request, ...others], origin, place, view, resource, declaration };
  });
}

function causeOf({ library, impliedBy, sentBy }: Request): string {
  if (library) return `, which ${library} loads from,`;
  if (impliedBy) return `, which ${shown(impliedBy).replace(/\?.*/s, "")} loads from,`;
  return sentBy ? `, from the result of ${sentBy},` : "";
}

function effectOf({ need, library }: Request): string {
  if (need === "telemetry") return `, so ${library} reports nothing`;
  return need === "feature" ? `, so parts of ${library} may not work` : "";
}

function faultFor(model: Pick<Model, "root">, blocked: Blocked, otherResources: number): Fault {
  const { requests, origin, place, view, resource, declaration } = blocked;
  const [request] = requests;
  const owner = resource ? shown(resource.uri) : view.name;
  const owners = otherResources === 0 ? owner : `${owner} and ${otherResources} more`;
  const where = whereToDeclare(model, resource, request, origin);
  const uses = uniqueBy(
    requests.map(({ use }) => use),
    placeKey,
  ).filter((use) => !isWithin(place, use));
  let fixes: Fix[] | undefined;
  return {
    place,
    subject: origin,
    message: `${origin}${causeOf(request)} is blocked in ${owners}${effectOf(request)}: add it to ${listOf(request)}${where}.`,
    isHarmless: request.need !== undefined,
    related: [
      ...uses.map((use) => ({ message: "It is loaded here.", place: use })),
      ...(declaration ? [{ message: `The CSP of ${owner} belongs here.`, place: declaration }] : []),
    ],
    // An editor asks only for those of the open file.
    get fixes() {
      return (fixes ??= resource ? declareOrigin(resource, request, origin) : []);
    },
    view,
    resource,
  };
}
