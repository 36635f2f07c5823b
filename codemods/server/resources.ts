import {
  addUiKeys,
  at,
  isOnlyForChatGpt,
  LEGACY_BORDER_KEY,
  LEGACY_CSP_KEY,
  metasOf,
  missingBorder,
  missingCsp,
  objectsOf,
  placeKey,
  propertiesAt,
  sharingIn,
  writtenIn,
  type Data,
  type Edit,
  type Model,
  type Project,
  type Property,
  type Resource,
  type UiRequest,
} from "@bridgelint/core";
import { todoAt } from "../markers.ts";
import { ORDER, type Plan } from "../plan.ts";
import { ownOrigin, type OwnOrigin } from "./own-origin.ts";
import { removeProperties } from "./remove.ts";

/** The resources whose metadata the project itself writes, for every host. */
export const ownResources = (model: Model): Resource[] =>
  model.resources.filter((resource) => !resource.framework?.writesMeta && !isOnlyForChatGpt(model, resource));

/** Link targets have no standard form, so a CSP that lists some stays. */
const isDroppable = ({ key, value }: Property): boolean =>
  key !== LEGACY_CSP_KEY || propertiesAt(value, "redirect_domains").length === 0;

/** Puts the CSP and the border on each content item, which is where every host reads them. */
export function migrateResources(
  plan: Plan,
  project: Project,
  model: Model,
  options: { dropLegacy: boolean; isLegacy(resource: Resource): boolean },
): void {
  const resources = ownResources(model);
  const imports = new Map<Data, Edit>();
  const explained = new Set<string>();
  const requests = resources.flatMap((resource) => {
    const tools = model.tools.filter((tool) => tool.resource === resource);
    const elsewhere = [at(resource.listing, "_meta"), ...tools.map(({ meta }) => meta)];
    const { lists: origin, edit }: OwnOrigin = options.isLegacy(resource)
      ? ownOrigin(project, resource)
      : { lists: {} };
    return resource.contents.flatMap(objectsOf).flatMap((item): UiRequest[] => {
      const meta = at(item, "_meta");
      const sourceOf = (key: string): Property | undefined =>
        [meta, ...elsewhere].map((one) => writtenIn(one, key)).find(Boolean);
      // An item's `ui` takes the place of the listing's whole.
      if (propertiesAt(meta, "ui").length === 0 && propertiesAt(resource.listing, "_meta", "ui", "csp").length > 0)
        return [];
      const csp = missingCsp(meta, sourceOf(LEGACY_CSP_KEY), origin);
      if (csp && Object.keys(origin).length > 0 && !explained.has(resource.server)) {
        explained.add(resource.server);
        const message =
          "This server's views load their code from an origin that it names, so ui.csp now declares that origin.";
        plan.note({ kind: "choice", place: item.place, message });
      }
      if (csp && edit) imports.set(item, edit);
      const keys = [csp, missingBorder(meta, sourceOf(LEGACY_BORDER_KEY))].filter((key) => key !== undefined);
      return keys.length > 0 ? [{ holder: item, meta: objectsOf(meta)[0], keys }] : [];
    });
  });

  const legacyIn = (resource: Resource): Property[] =>
    metasOf(resource).flatMap((meta) => [LEGACY_CSP_KEY, LEGACY_BORDER_KEY].flatMap((key) => propertiesAt(meta, key)));
  const going = options.dropLegacy ? resources.flatMap(legacyIn).filter(isDroppable) : [];
  const { edits, failed, settled } = addUiKeys(requests, { ...sharingIn(model, "resource"), going });
  plan.edit(edits);
  for (const [item, edit] of imports)
    if (!failed.some(({ holder }) => holder === item)) plan.edit(edit, ORDER.preamble);
  for (const { holder, keys } of failed) {
    for (const { source } of keys) if (source) settled.add(placeKey(source.place));
    todoAt(
      plan,
      keys[0]!.source?.place ?? holder!.place,
      `Add ${keys.map(({ name }) => `_meta.ui.${name}`).join(" and ")} to the content item of this resource. It could not be written safely.`,
    );
  }
  removeProperties(plan, going, settled);
}
