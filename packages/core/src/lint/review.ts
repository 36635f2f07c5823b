import { getOrCreate, uniqueBy } from "../collections.ts";
import { isIgnored } from "../config/ignores.ts";
import { isScript } from "../files/paths.ts";
import type { Project } from "../files/project.ts";
import { isPython } from "../files/python.ts";
import { byPlace, placeKey, SourceFile, type Place } from "../files/source-file.ts";
import type { Model, Unresolved } from "../model/model.ts";
import { inOwnFile, traceToOwnFile } from "./answers.ts";
import { inSource, traceToSource } from "./bundles.ts";
import { directivesAt, type Directive } from "./directives.ts";
import { NAMESPACE, UNCONFIRMED } from "./ids.ts";
import { anchorOf, isBuildOutput, isOwnSource, libraryOf } from "./ownership.ts";
import { isWarningOnly, type Finding, type Rule, type Fault } from "./rule.ts";
import { ownersOf, runRule } from "./run.ts";
import { Redactor } from "./secrets.ts";
import { mayHaveMap } from "./source-maps.ts";

/** A finding at its original place. */
export interface LocatedFinding extends Finding {
  /** See `anchorOf`. */
  anchor: Place | undefined;
}

/** A finding as every front end shows it. */
export interface ReviewedFinding extends LocatedFinding {
  /** The comments that silence it, each with the place that it covers: the finding's own, or its anchor. */
  silencedBy: { directive: Directive; at: Place }[];
}

const redactors = new WeakMap<Model, Redactor>();

export const redactorOf = (project: Project, model: Model): Redactor =>
  getOrCreate(redactors, model, () => new Redactor([{ project, model }]));

/** Whether the findings in a file are shown there, and need neither a source map nor an anchor. */
export const keepsItsFindings = (project: Project, file: SourceFile): boolean =>
  isScript(file.path) && isOwnSource(project, file) && !mayHaveMap(project, file);

/** Several bundles can hold one line of source. */
export const distinctFindings = <T extends Finding>(findings: readonly T[]): T[] =>
  uniqueBy(findings, ({ place, subject, message }) => `${placeKey(place)} ${subject} ${message}`).sort(byPlace);

/** A rule's findings, or only those of some `faults`, at their original places and without those in ignored files. */
export function locateFindings(project: Project, model: Model, rule: Rule, faults?: Fault[]): LocatedFinding[] {
  const isKept = ({ place }: Finding): boolean => !isIgnored(project.config, place.file.path);
  const traced = runRule(model, rule, faults)
    .filter(isKept)
    .map((finding) => traceToOwnFile(project, model, traceToSource(project, finding)))
    .filter(isKept);
  return distinctFindings(traced).map((finding) => ({ ...finding, anchor: anchorOf(project, finding) }));
}

/** Masks a finding's credentials, and finds the comments that silence it. */
export const reviewFinding = (project: Project, model: Model, finding: LocatedFinding): ReviewedFinding => ({
  ...redacted(finding, redactorOf(project, model)),
  silencedBy: directivesFor(project, finding),
});

/** What could not be checked, at its original place and with credentials masked. */
export function reviewUnresolved(project: Project, model: Model, entries: readonly Unresolved[]): Unresolved[] {
  const redact = (text: string): string => redactorOf(project, model).text(text);
  return entries
    .filter(({ place }) => !isIgnored(project.config, place.file.path))
    .map((entry) => inOwnFile(project, model, inSource(project, entry)))
    .map((entry) => ({ ...entry, reason: redact(entry.reason), remedy: entry.remedy && redact(entry.remedy) }));
}

const redacted = (finding: LocatedFinding, redactor: Redactor): LocatedFinding => ({
  ...finding,
  subject: redactor.text(finding.subject),
  message: redactor.text(finding.message),
  related: finding.related?.map((one) => ({ ...one, message: redactor.text(one.message) })),
  fixes: finding.fixes?.map((fix) => ({ ...fix, title: redactor.text(fix.title) })),
});

/** A page's finding can be silenced at its registration, also where that is in a language that ESLint does not lint. */
function placesThatSilence(finding: LocatedFinding): Place[] {
  const [registration] = ownersOf(finding);
  const isElsewhere = registration && !isScript(finding.place.file.path) && registration.file !== finding.place.file;
  const places = [
    finding.place,
    finding.answerPlace,
    finding.anchor,
    isElsewhere && isPython(registration.file.path) && registration,
    // ESLint would call a comment in another file unused.
    ...(finding.aliases ?? []).map(({ place }) => place.file === finding.place.file && place),
  ];
  return places.filter((place): place is Place => Boolean(place));
}

function directivesFor(project: Project, finding: LocatedFinding): ReviewedFinding["silencedBy"] {
  const ids = [finding.rule.name, ...(isWarningOnly(finding) ? [UNCONFIRMED] : [])].map((id) => `${NAMESPACE}/${id}`);
  return placesThatSilence(finding).flatMap((at) => {
    // A bare `eslint-disable` in a bundle is some library's, and says nothing about this app.
    const isForeign = isBuildOutput(project, at.file) || libraryOf(at.file) !== undefined;
    return directivesAt(at, isForeign ? ids : [...ids, undefined]).map((directive) => ({ directive, at }));
  });
}
