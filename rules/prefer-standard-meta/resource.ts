import {
  at,
  cached,
  CSP_LISTS,
  inPython,
  isAbsent,
  LEGACY_BORDER_KEY,
  LEGACY_CSP_KEY,
  LEGACY_LISTS,
  LEGACY_MIME_TYPE,
  mimeTypesIn,
  missingBorder,
  missingCsp,
  objectsOf,
  ownResources,
  placeKey,
  propertiesAt,
  scalarOf,
  sharingIn,
  shown,
  stringsOf,
  textsOf,
  uniqueBy,
  VIEW_MIME_TYPE,
  withStandardType,
  writtenIn,
  type Data,
  type Fault,
  type Model,
  type Resource,
} from "@bridgelint/core/model";
import { disagreement, faultsFor, MIGRATE, needsMigration, type Missing } from "./missing.ts";

export function resourceFaults(model: Model): Fault[] {
  const each = ownResources(model).map(problemsOf);
  const missing = each.flatMap((problems) => problems.missing);
  return [
    ...each.flatMap(({ types }) => types),
    ...faultsFor(missing, sharingIn(model, "resource")),
    ...each.flatMap(({ conflicts }) => conflicts),
  ];
}

const problemsOf = cached((resource: Resource) => ({
  types: legacyType(resource),
  missing: resource.contents.flatMap((item) => lacking(resource, item)),
  conflicts: resource.contents.flatMap((item) => disagreements(at(item, "_meta"))),
}));

function legacyType(resource: Resource): Fault[] {
  const holders = [...resource.contents, resource.listing];
  // A server may choose the type by client.
  if (resource.contents.some((item) => textsOf(at(item, "mimeType")).includes(VIEW_MIME_TYPE))) return [];
  const places = holders.flatMap((holder) => mimeTypesIn(holder, (type) => type === LEGACY_MIME_TYPE));
  if (places.length === 0) return [];
  const edits = uniqueBy(places, placeKey).map(withStandardType);
  const isUnported = needsMigration(resource.view);
  const limit = resource.framework?.typeLimit;
  const remedy = `${limit ? `upgrade to ${limit.acceptedFrom}, and ` : ""}use ${VIEW_MIME_TYPE}`;
  const isFixable = !limit && resource.view?.bridges.length && edits.every((edit) => edit !== undefined);
  return [
    {
      place: places[0]!,
      subject: LEGACY_MIME_TYPE,
      message: `Only ChatGPT accepts ${LEGACY_MIME_TYPE}, so other hosts refuse ${shown(resource.uri)}: ${isUnported ? MIGRATE : remedy}.`,
      fixes: isFixable ? [{ title: `Use ${VIEW_MIME_TYPE}`, grade: "safe", edits }] : [],
    },
  ];
}

function lacking(resource: Resource, item: Data): Missing[] {
  const [meta, listed] = [at(item, "_meta"), at(resource.listing, "_meta")];
  const lacks = (name: string): boolean => [meta, listed].every((one) => isAbsent(at(one, "ui", name)));
  const sourceOf = (key: string) => writtenIn(meta, key) ?? writtenIn(listed, key);
  const request = { holder: item, meta: objectsOf(meta)[0] };
  const csp = lacks("csp") ? missingCsp(meta, sourceOf(LEGACY_CSP_KEY)) : undefined;
  const border = lacks("prefersBorder") ? missingBorder(meta, sourceOf(LEGACY_BORDER_KEY)) : undefined;
  const found: Missing[] = [];
  // Links are ChatGPT's alone, and an empty list is what other hosts assume.
  const lists = Object.values(LEGACY_LISTS).map((list) => csp?.source && at(csp.source.value, list));
  if (csp?.source && lists.some((list) => list && !isAbsent(list) && stringsOf(list)?.length !== 0)) {
    const setting = inPython(resource, ["_meta", "ui", "csp", "connectDomains"], "[…]");
    const message = `Only ChatGPT reads ${LEGACY_CSP_KEY}, so other hosts block the origins of ${shown(resource.uri)}: set ${setting ? `${setting}, and likewise the other lists` : "ui.csp, with the lists in camelCase"}.`;
    found.push({ ...request, keys: [csp], source: csp.source, message, grade: "unsafe" });
  }
  if (border?.source) {
    const message = `Only ChatGPT reads ${LEGACY_BORDER_KEY}, so other hosts choose the border of ${shown(resource.uri)} themselves: set ui.prefersBorder to the same value.`;
    found.push({ ...request, keys: [border], source: border.source, message, grade: "safe" });
  }
  return found;
}

function disagreements(meta: Data): Fault[] {
  const faults: Fault[] = [];
  const [legacyBorder, [border]] = [writtenIn(meta, LEGACY_BORDER_KEY), propertiesAt(meta, "ui", "prefersBorder")];
  const values = [legacyBorder, border].map((property) => property && scalarOf(property.value));
  if (legacyBorder && border && values.every((value) => typeof value === "boolean") && values[0] !== values[1]) {
    faults.push(
      disagreement(
        legacyBorder,
        border,
        `${LEGACY_BORDER_KEY} is ${values[0]}, but ui.prefersBorder is ${values[1]}: give both one value.`,
      ),
    );
  }
  const [legacyCsp, [csp]] = [writtenIn(meta, LEGACY_CSP_KEY), propertiesAt(meta, "ui", "csp")];
  if (!legacyCsp || !csp) return faults;
  for (const list of CSP_LISTS) {
    const standard = at(csp.value, list);
    const declared = isAbsent(standard) ? [] : stringsOf(standard);
    const legacyName = LEGACY_LISTS[list];
    const lost =
      legacyName &&
      declared &&
      stringsOf(at(legacyCsp.value, legacyName))?.find((source) => !declared.includes(source));
    if (lost)
      faults.push(
        disagreement(
          legacyCsp,
          csp,
          `${lost} is in ${legacyName} but not in ui.csp.${list}, so other hosts block it: add it there.`,
        ),
      );
  }
  return faults;
}
