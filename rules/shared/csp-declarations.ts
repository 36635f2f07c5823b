import {
  addEntry,
  at,
  cite,
  cspMetaOf,
  inPython,
  isAbsent,
  isPythonCode,
  isSamePlace,
  isWithin,
  LEGACY_CSP_KEY,
  LEGACY_LISTS,
  listFor,
  quoted,
  setPath,
  type Data,
  type Edit,
  type Fix,
  type Model,
  type Place,
  type Request,
  type Resource,
} from "@bridgelint/core/model";
import { fixOf } from "./fixes.ts";

/** The paths below `_meta` under which a resource keeps the list, or should. */
function listPaths(meta: Data, request: Request): string[][] {
  const list = listFor(request.kinds[0]!);
  const legacy = LEGACY_LISTS[list];
  const usesLegacy = legacy !== undefined && !isAbsent(at(meta, LEGACY_CSP_KEY));
  // A first `ui.csp` with one entry would take the place of the whole legacy policy in ChatGPT.
  const usesStandard = !usesLegacy || !isAbsent(at(meta, "ui", "csp"));
  return [...(usesStandard ? [["ui", "csp", list]] : []), ...(usesLegacy ? [[LEGACY_CSP_KEY, legacy]] : [])];
}

/** The list that lacks the entry, or else the nearest thing around it that is written. */
export function declarationPlace({ contents, listing, place }: Resource, request: Request): Place {
  const meta = cspMetaOf(contents, listing);
  const [path = []] = listPaths(meta, request);
  const written = [...path.map((_key, index) => at(meta, ...path.slice(0, path.length - index))), meta, ...contents];
  return written.find((data) => data.kind === "array" || data.kind === "object")?.place ?? place;
}

/** The end of a message: where the list is, and how a Python server writes it. */
export function whereToDeclare(
  model: Pick<Model, "root">,
  resource: Resource | undefined,
  request: Request,
  origin: string,
): string {
  if (!resource) return "";
  const code = inPython(resource, ["_meta", "ui", "csp", listFor(request.kinds[0]!)], `["${origin}"]`);
  return `${code ? `, as in ${code}` : ""} (${cite(model, declarationPlace(resource, request))})`;
}

export function declareOrigin(resource: Resource, request: Request, origin: string): Fix[] {
  const [item, ...others] = resource.contents;
  if (!item || others.length > 0) return [];
  const listed = at(resource.listing, "_meta");
  // Some libraries give the content item no `_meta` at all.
  const hasOnlyListing = resource.framework?.copiesListingFrom !== undefined && isAbsent(at(item, "_meta"));
  const meta = hasOnlyListing ? listed : cspMetaOf(resource.contents, resource.listing);
  const isOnListing = hasOnlyListing || (isSamePlace(meta.place, listed.place) && !isAbsent(meta));
  const owner = isOnListing ? resource.listing : item;

  const edits = listPaths(meta, request).map((path): Edit | undefined => {
    const list = at(meta, ...path);
    if (list.kind === "array")
      return list.isLiteral ? addEntry(list.place, entryFor(resource, request, origin, list.place)) : undefined;
    // The entry's code depends on where it lands, which a trial edit tells.
    const trial = setPath(owner, ["_meta", ...path], "[]");
    return trial && setPath(owner, ["_meta", ...path], `[${entryFor(resource, request, origin, trial)}]`);
  });
  return fixOf(`Add ${origin} to ${listFor(request.kinds[0]!)}`, "unsafe", ...edits);
}

/** The app's own name for the URL if it is in scope, so that the entry follows the environment too. */
function entryFor({ urlNames, contents }: Resource, { place: url }: Request, origin: string, target: Place): string {
  const inScope = isWithin(target, contents[0]!.place) ? urlNames : [];
  const own = inScope.find(({ written }) =>
    written.some(({ file, start }) => file === url.file && start === url.start),
  );
  if (!own || origin.includes("*.")) return quoted(origin, target.file);
  if (own.isOrigin) return own.name;
  return isPythonCode(target) ? quoted(origin, target.file) : `new URL(${own.name}).origin`;
}
