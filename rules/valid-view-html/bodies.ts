import {
  at,
  cached,
  isAbsent,
  isLive,
  isPythonCode,
  scalarOf,
  shown,
  variantsOf,
  type Fault,
  type Model,
  type Resource,
} from "@bridgelint/core/model";
import { linkedResources } from "../shared/views.ts";

/** Read results that hold no page. A running server's are left to no-unreadable-view. */
export function bodyFaults(model: Model): Fault[] {
  if (isLive(model)) return [];
  return [...linkedResources(model)].flatMap(faultsIn);
}

const faultsIn = cached((resource: Resource): Fault[] => {
  const subject = shown(resource.uri);
  const problem = problemOf(resource);
  return problem ? [{ place: problem.place, subject, message: `Reading ${subject} ${problem.text}.`, resource }] : [];
});

function problemOf({ contents, unencodedBlob, place }: Resource): { place: Fault["place"]; text: string } | undefined {
  if (contents.length === 0)
    return { place, text: "gives no contents, so no host can show it: return { contents: [{ uri, mimeType, text }] }" };
  if (unencodedBlob)
    return { place: unencodedBlob, text: "gives a blob that is not base64, which hosts refuse: put the HTML in text" };
  const items = contents.flatMap(variantsOf);
  const texts = items.flatMap((item) => variantsOf(at(item, "text")));
  if (texts.length > 0 && texts.every(({ kind }) => kind === "object" || kind === "array")) {
    const advice = isPythonCode(place)
      ? "return the HTML itself, since the library builds contents"
      : "put the HTML in text";
    return {
      place: texts[0]!.place,
      text: `gives an object where the page should be, so no host can show it: ${advice}`,
    };
  }
  if (!items.every((item) => item.kind === "object" && isAbsent(at(item, "text")) && isAbsent(at(item, "blob"))))
    return undefined;
  return {
    place: items[0]!.place,
    text: "gives an item with no text or blob, which hosts refuse: put the HTML in text",
  };
}

/** Resources whose `text` is an empty string, so that they have no view to check. */
export const emptyTextFaults = ({ resources }: Model): Fault[] =>
  resources.flatMap((resource) => {
    const texts = resource.framework || resource.view ? [] : resource.contents.map((item) => at(item, "text"));
    const isEmpty = texts.map(scalarOf).every((text) => typeof text === "string" && text.trim() === "");
    const subject = shown(resource.uri);
    const message = `The text of ${subject} is empty, so the view is blank: return its HTML.`;
    return texts[0] && isEmpty ? { place: texts[0].place, subject, message, resource } : [];
  });
