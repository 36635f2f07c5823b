import {
  CSP_LISTS,
  groupBy,
  HOLE,
  isLoopback,
  libraryAt,
  listFor,
  placeKey,
  replace,
  shown,
  sourceAllows,
  targetOf,
  type CspEntry,
  type CspList,
  type Edit,
  type Resource,
  type Rule,
  type View,
} from "@bridgelint/core/model";
import { problemWith } from "../shared/csp-sources.ts";
import { fixOf, isLiteralOf } from "../shared/fixes.ts";

export const noUnusedOrigin: Rule = {
  name: "no-unused-origin",
  description: "Disallow CSP entries that the view never uses",
  severity: "warn",
  isStrictOnly: true,
  fixes: ["suggestion"],
  check(model, report) {
    const declarations = model.resources.flatMap((resource) =>
      CSP_LISTS.flatMap((list) => resource.csp[list].entries.map((entry) => ({ resource, list, entry }))),
    );
    // An entry that several lists or resources share is needed if any of them needs it.
    for (const uses of groupBy(declarations, ({ entry }) => placeKey(entry.place)).values()) {
      if (uses.some(({ resource, list, entry }) => mayBeUsed(resource, list, entry))) continue;
      const { resource, list, entry } = uses[0]!;
      report({
        place: entry.place,
        subject: entry.source,
        message: `${shown(resource.uri)} never loads from ${entry.source}, so the entry only widens what it may reach: remove it from ${list}.`,
        fixes: fixOf(`Remove ${entry.source}`, "suggestion", removeItem(entry)),
        resource,
      });
    }
  },
};

/** A package that has no entry may request anything. */
const isFullyKnown = ({ isComplete, packages }: View): boolean =>
  isComplete && packages !== undefined && packages.every((name) => libraryAt(name));

const siteOf = (host: string): string => host.split(".").slice(-2).join(".");

function mayBeUsed({ view }: Resource, list: CspList, { source, isAdded }: CspEntry): boolean {
  if (isAdded || !view || !isFullyKnown(view) || source.includes(HOLE) || problemWith(source, [])) return true;
  const declared = targetOf(
    (source.includes("//") ? source : `https://${source}`).replace("*.", "a.").replace(":*", ""),
  );
  // A development server's origin is used by code that the build leaves out.
  if (!declared || isLoopback(declared.host)) return true;

  // HTML from a tool may show anything, though it runs no script.
  if (list !== "connectDomains" && view.behaviour.contract.insertions.some(({ isWhole }) => isWhole)) return true;

  return view.requests.some(({ url, fallback, kinds, unknownReason, isThirdParty, library, impliedBy }) => {
    const target = targetOf(url);
    const isInList = kinds.some((kind) => listFor(kind) === list);
    // What a remote script or stylesheet goes on to load is known only for a library that has an entry.
    const loadsMore = kinds.includes("script") || (kinds.includes("style") && list === "resourceDomains");
    if (unknownReason || !target) {
      const mayBeRemote = unknownReason !== undefined || url.startsWith(HOLE) || /^((http|ws)s?:)?\/\//.test(url);
      return mayBeRemote && (isInList || loadsMore);
    }
    // An entry in the wrong list is no-undeclared-origin's, and a request may be redirected within its site.
    return (
      (loadsMore && !impliedBy && !(isThirdParty && (library ?? libraryAt(url)))) ||
      (fallback !== undefined && isInList && sourceAllows(source, targetOf(fallback)!)) ||
      sourceAllows(source, target) ||
      (isInList && siteOf(target.host) === siteOf(declared.host))
    );
  });
}

/** Removes a string from its array literal, with its comma. */
function removeItem({ place, source }: CspEntry): Edit | undefined {
  const { text } = place.file;
  const before = /^([[,])\s*$/.exec(text.slice(text.slice(0, place.start).trimEnd().length - 1, place.start));
  const after = /^\s*(?:,\s*|(?=\]))/.exec(text.slice(place.end));
  if (!before || !after || !isLiteralOf(place, source)) return undefined;
  const isLast = text[place.end + after[0].length] === "]";
  if (isLast && before[1] === ",") return replace({ ...place, start: place.start - before[0].length }, "");
  return replace({ ...place, end: place.end + after[0].length }, "");
}
