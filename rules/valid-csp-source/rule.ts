import {
  cachedPerPart,
  CSP_LISTS,
  hostsWith,
  listed,
  shown,
  type CspEntry,
  type CspList,
  type Fault,
  type HostName,
  type Resource,
  type Rule,
} from "@bridgelint/core/model";
import { problemWith, type Problem } from "../shared/csp-sources.ts";
import { fixOf, replaceString } from "../shared/fixes.ts";
import { oncePerPlace, uniqueByPlace } from "../shared/duplicates.ts";

export const validCspSource: Rule = {
  name: "valid-csp-source",
  description: "Require each CSP entry to be an origin that hosts keep and browsers match",
  severity: "error",
  fixes: ["unsafe"],
  check(model, report) {
    model.resources.flatMap((resource) => faultsIn(model, resource)).forEach(oncePerPlace(report));
  },
};

const faultsIn = cachedPerPart(({ hosts }, resource: Resource): Fault[] => {
  const schemeless: Fault[] = [];
  const inLists = CSP_LISTS.flatMap((list) => {
    const written = resource.csp[list].entries.filter(({ isAdded }) => !isAdded);
    const faults = written.flatMap((entry) => {
      const problem = problemWith(entry.source, hosts);
      if (!problem?.lacksScheme) return problem ? [entryFault(resource, list, entry, problem)] : [];
      schemeless.push(entryFault(resource, list, entry, problem));
      return [];
    });
    return faults.length > 0 ? faults : droppedList(hosts, resource, list, written);
  });
  const [first, ...others] = uniqueByPlace(schemeless);
  return first ? [...inLists, others.length > 0 ? together(first, others) : first] : inLists;
});

/** Entries with no scheme have one cause, so they are one finding with one fix. */
const together = (first: Fault, others: Fault[]): Fault => ({
  ...first,
  message: `${first.message} The same holds for ${listed(others.map(({ subject }) => subject))}.`,
  related: others.map(({ place }) => ({ message: "This has no scheme either.", place })),
  fixes: fixOf("Give each entry a scheme", "unsafe", ...[first, ...others].map(({ fixes }) => fixes?.[0]?.edits[0])),
});

function entryFault(resource: Resource, list: CspList, { source, place }: CspEntry, problem: Problem): Fault {
  const { effect, remedy, replacement, hosts, matchesNothing } = problem;
  // Several entries fit only where the string is an item of a list, and not a constant's value.
  const isItem = /[[,]/.test(place.file.text.slice(0, place.start).trimEnd().slice(-1));
  const fits = replacement && (replacement.length === 1 || isItem);
  const edit = fits ? replaceString(place, source, ...replacement) : undefined;
  return {
    place,
    subject: shown(source),
    message: `${shown(source)} in ${list} ${effect}: ${remedy}.`,
    hosts: hosts?.names,
    isOnlyReported: hosts?.isOnlyReported,
    isHarmless: !matchesNothing && !hosts,
    fixes: fixOf(`Write ${replacement?.join(", ")}`, "unsafe", edit),
    resource,
  };
}

/** A list that a host drops whole matters only if the view needs it. */
function droppedList(targets: readonly HostName[], resource: Resource, list: CspList, [first]: CspEntry[]): Fault[] {
  const hosts = list === "frameDomains" ? hostsWith(targets, "dropsFrameDomains") : undefined;
  if (!first || !hosts || !resource.view?.requests.some(({ kinds, need }) => kinds[0] === "frame" && !need)) return [];
  return [
    {
      place: first.place,
      subject: list,
      message: `${hosts.titles} drops frameDomains, so the frames of ${shown(resource.uri)} stay empty there: show the content in the view itself, or offer app.openLink.`,
      hosts: hosts.names,
      isOnlyReported: hosts.isOnlyReported,
      resource,
    },
  ];
}
