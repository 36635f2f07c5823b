import { isHtml, isScript } from "../files/paths.ts";
import type { Project } from "../files/project.ts";
import type { Place } from "../files/source-file.ts";
import { inlineCodeAt } from "../syntax/document.ts";
import { isBuilt, libraryOf } from "./ownership.ts";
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
  const note = original ? noteOnOriginal(original) : noteOnBundle(project, finding);
  const message = note ? `${finding.message} ${note}` : finding.message;
  // The next build would undo an edit of generated code.
  const fixes = finding.fixes?.filter(({ edits }) => !edits.some((edit) => originalPlace(project, edit)));
  if (original) related.push({ message: "It is here in the build.", place: finding.place });
  return { ...finding, place: original ?? finding.place, message, related, fixes };
}

function noteOnOriginal({ file }: Place): string | undefined {
  const library = libraryOf(file);
  return library && `It comes from the library ${library}, in the bundle.`;
}

function noteOnBundle(project: Project, { place: { file, start }, view }: Finding): string | undefined {
  if (!view || !isBuilt(project, file) || view.resources.some(({ place }) => place.file === file)) return undefined;
  if (!view.files.includes(file.path)) return "It comes from the bundle, not the view's source: look for a library.";
  const isBundle = isHtml(file.path)
    ? file.isMinified && inlineCodeAt(file, start)
    : file.isMinified || isScript(file.path);
  return isBundle ? "It comes from the bundle, which has no source map: it may be a library's." : undefined;
}
