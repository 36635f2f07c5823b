import { uniqueBy } from "../collections.ts";
import { relative } from "../files/paths.ts";
import { placeKey, type Place } from "../files/source-file.ts";
import type { Model } from "../model/model.ts";
import type { Fault, Finding, Related, Rule } from "./rule.ts";

export function faultsFoundBy(model: Model, rule: Rule): Fault[] {
  const faults: Fault[] = [];
  rule.check(model, (fault) => faults.push(fault));
  return faults;
}

/** A rule's findings, each once: code that several views or tools share is reported for the first. */
export const runRule = (model: Model, rule: Rule, faults = faultsFoundBy(model, rule)): Finding[] =>
  uniqueBy(
    faults,
    ({ place, subject, resource }) =>
      `${placeKey(place)} ${subject} ${resource ? placeKey(resource.place) + resource.uri : ""}`,
  ).map((fault) => ({ ...fault, rule, related: fault.related && distinct(fault.related) }));

/** One line of code may stand for many values, as an object in a `map` does. */
const distinct = (related: Related[]): Related[] =>
  uniqueBy(related, ({ place, message }) => `${placeKey(place)} ${message}`);

/** What is the same in every model of one project. */
const SETTINGS = new Set<string | symbol>(["root", "hosts"] satisfies (keyof Model)[]);

/**
 * Remembers what is computed from one tool, resource or view, which stays the same object until an edit touches it.
 * A computation that has looked at the rest of the model is not remembered.
 */
export function cachedPerPart<Part extends object, Result>(
  compute: (model: Model, part: Part) => Result,
): (model: Model, part: Part) => Result {
  const results = new WeakMap<Part, Result>();
  return (model, part) => {
    if (results.has(part)) return results.get(part)!;
    let isSelfContained = true;
    const get = (_model: Model, key: string | symbol): unknown => {
      isSelfContained &&= SETTINGS.has(key);
      return model[key as keyof Model];
    };
    const result = compute(new Proxy(model, { get }), part);
    if (isSelfContained) results.set(part, result);
    return result;
  };
}

/** The `check` of a rule that judges each tool, resource or view by itself. After an edit, only new ones are judged. */
export function checkEach<Part extends object>(
  partsOf: (model: Model) => readonly Part[],
  check: (model: Model, part: Part, report: (fault: Fault) => void) => void,
): Rule["check"] {
  const faultsOf = cachedPerPart((model, part: Part) => {
    const faults: Fault[] = [];
    check(model, part, (fault) => faults.push(fault));
    return faults;
  });
  return (model, report) => {
    for (const part of partsOf(model)) for (const fault of faultsOf(model, part)) report(fault);
  };
}

/** `file:line`, for a message that points elsewhere. */
export const cite = ({ root }: Pick<Model, "root">, { file, start }: Place): string =>
  `${relative(root, file.path)}:${file.position(start).line}`;

/** Where else a finding belongs, nearest first: the registrations that serve it, then its view's files. */
export function ownersOf({ view, resource }: Finding): Place[] {
  return [
    ...(resource ? [resource] : (view?.resources ?? [])).map(({ place }) => place),
    ...(view ? [view.place] : []),
  ];
}
