import { isBuilt } from "../files/built.ts";
import { isHtml, isScript } from "../files/paths.ts";
import type { Project } from "../files/project.ts";
import type { Place } from "../files/source-file.ts";
import { inlineCodeAt } from "../syntax/document.ts";
import { isBuildOutput, libraryOf } from "./ownership.ts";
import type { Finding } from "./rule.ts";
import { originalPlace } from "./source-maps.ts";

export const inSource = <T extends { place: Place }>(project: Project, item: T): T => ({
  ...item,
  place: originalPlace(project, item.place) ?? item.place,
});

/** Moves a finding in generated code to its original place, or else says that it is in a bundle. */
export function traceToSource(project: Project, finding: Finding): Finding {
  const original = originalPlace(project, finding.place);
  const related = (finding.related ?? []).map((one) => inSource(project, one));
  const note = original ? noteOnOriginal(original, finding) : noteOnBundle(project, finding);
  const message = note ? `${finding.message} ${note}` : finding.message;
  // The next build would undo an edit of generated code.
  const fixes = finding.fixes?.filter(({ edits }) => !edits.some((edit) => originalPlace(project, edit)));
  if (original) related.push({ message: "It is here in the build.", place: finding.place });
  const aliases = finding.aliases?.map((one) => inSource(project, one));
  return { ...finding, place: original ?? finding.place, message, related, aliases, fixes };
}

const ONLY_IN_BUILD = "Only the build shows this: rebuild if the source has changed.";

/** The view was read from its source, which does not have the fault. */
const isOnlyInBuild = ({ place, view }: Finding): boolean =>
  view !== undefined && !view.files.includes(place.file.path);

function noteOnOriginal({ file }: Place, finding: Finding): string {
  const library = libraryOf(file);
  return [library && `It comes from the library ${library}, in the bundle.`, isOnlyInBuild(finding) && ONLY_IN_BUILD]
    .filter(Boolean)
    .join(" ");
}

function noteOnBundle(project: Project, finding: Finding): string | undefined {
  const { view } = finding;
  const { file, start } = finding.place;
  if (!view || !isBuildOutput(project, file) || view.resources.some(({ place }) => place.file === file))
    return undefined;
  if (isOnlyInBuild(finding)) return `${ONLY_IN_BUILD} Otherwise it comes from the bundle, so look for a library.`;
  const isBundle = isHtml(file.path)
    ? isBuilt(file) && inlineCodeAt(file, start)
    : isBuilt(file) || isScript(file.path);
  return isBundle ? "It comes from the bundle, which has no source map: it may be a library's." : undefined;
}
