import {
  addUiKeys,
  audienceText,
  groupBy,
  isChatGptTwin,
  isPythonCode,
  LEGACY_ACCESS_KEY,
  LEGACY_LINK_KEY,
  LEGACY_MIME_TYPE,
  LEGACY_VISIBILITY_KEY,
  placeKey,
  propertiesAt,
  replace,
  scalarOf,
  sharingIn,
  textAt,
  writtenIn,
  type DataObject,
  type Model,
  type Project,
  type Property,
  type Resource,
  type UiKey,
  type UiRequest,
} from "@bridgelint/core/model";
import { hasType, isLegacyView } from "../legacy.ts";
import { todoAt } from "../markers.ts";
import type { Plan } from "../plan.ts";
import { toolMetasIn, signature, type ToolMeta } from "./tool-metas.ts";
import { removeProperties } from "./remove.ts";
import { migrateUris, standardLink, unloadableLink } from "./uris.ts";
import { visibilityKey } from "./visibility-key.ts";
import { callersIn, decide, type ToolVisibility } from "./visibility.ts";

export interface ToolOptions {
  link: boolean;
  visibility: boolean;
  dropLegacy: boolean;
}

/** The defaults of the two dialects differ, so any tool that was written for ChatGPT alone needs the key. */
function lackingVisibility(model: Model, toolMetas: readonly ToolMeta[]): ToolMeta[] {
  const { views, resources } = model;
  const hasOldType = ({ contents }: Resource): boolean => contents.some((item) => hasType(item, LEGACY_MIME_TYPE));
  const servesOldType = resources.some(hasOldType);
  const hasNoBridge = views.every(({ bridges }) => bridges.length === 0);
  const hasOnlyLegacyViews =
    views.length > 0 && views.every((view) => isLegacyView(view) && !isChatGptTwin(model, view));
  return toolMetas.filter(({ meta, tool }) => {
    if (propertiesAt(meta, "ui", "visibility").length > 0) return false;
    if (writtenIn(meta, LEGACY_VISIBILITY_KEY) || writtenIn(meta, LEGACY_ACCESS_KEY)) return true;
    if (![...meta.properties.keys()].some((key) => key.startsWith("openai/"))) return false;
    if (hasOnlyLegacyViews || (hasNoBridge && !meta.properties.has("ui"))) return true;
    return tool?.resource ? hasOldType(tool.resource) : servesOldType;
  });
}

function explain(plan: Plan, { tool, meta, decision }: ToolVisibility): void {
  const { audiences, isOpened, isAmbiguous } = decision;
  const place = tool?.place ?? meta.place;
  const name = tool?.name ?? "This tool";
  if (isOpened)
    plan.note({
      kind: "choice",
      place,
      message: `A view calls ${name}, which was not marked widgetAccessible, so its visibility has "app".`,
    });
  if (isAmbiguous) {
    const state = audiences?.length ? "is taken to be for views" : "can now be called by nothing";
    todoAt(plan, place, `${name} was private and not widgetAccessible, and ${state}. Check its ui.visibility.`);
  }
}

/** The legacy keys that a migration with these options removes. */
const keysToRemove = ({ link, visibility, dropLegacy }: ToolOptions): string[] => [
  ...(visibility ? [LEGACY_VISIBILITY_KEY] : []),
  ...(dropLegacy && visibility ? [LEGACY_ACCESS_KEY] : []),
  ...(dropLegacy && link ? [LEGACY_LINK_KEY] : []),
];

function requestsFor(
  toolMetas: readonly ToolMeta[],
  decided: readonly ToolVisibility[],
  linkFor: (one: ToolMeta) => UiKey | undefined,
): UiRequest[] {
  const holderKey = ({ holder, meta }: ToolMeta): string =>
    placeKey((holder && propertiesAt(holder, "_meta")[0]?.place) ?? meta.place);
  const byMeta = groupBy(decided, ({ meta }) => meta);
  const byHolder = groupBy(decided, holderKey);
  return toolMetas.flatMap((one) => {
    const [decision] = byMeta.get(one.meta) ?? [];
    const visibility = decision && visibilityKey(decision, byHolder.get(holderKey(one))!);
    const keys = [linkFor(one), visibility].filter((key) => key !== undefined);
    return keys.length > 0 ? [{ ...one, keys }] : [];
  });
}

/** Gives tools the standard link and visibility. */
export function migrateTools(plan: Plan, project: Project, model: Model, options: ToolOptions): void {
  const toolMetas = toolMetasIn(project, model);
  const moved = options.link ? migrateUris(plan, project, model) : [];
  const callers = callersIn(project, model);
  const decided = (options.visibility ? lackingVisibility(model, toolMetas) : []).map((one) => ({
    ...one,
    decision: decide(one.meta, one.tool?.name, callers),
  }));
  const requests = requestsFor(toolMetas, decided, (one) =>
    options.link ? standardLink(plan, one, moved) : undefined,
  );

  // A link that has no standard form beside it is still needed.
  const toRemoveIn = (meta: DataObject): Property[] =>
    keysToRemove(options)
      .filter((key) => key !== LEGACY_LINK_KEY || !unloadableLink(meta, moved))
      .flatMap((key) => propertiesAt(meta, key));
  const metas = toolMetas.map(({ meta }) => meta);
  const toRemove = metas.flatMap(toRemoveIn);
  const signatures = new Set(metas.map(signature));
  const others = sharingIn(model, "tool").all.filter((meta) => !signatures.has(signature(meta)));
  const { edits, failed, handled } = addUiKeys(requests, { all: [...metas, ...others], toRemove });
  plan.edit(edits);
  for (const { meta, keys } of failed) {
    for (const { place } of toRemoveIn(meta!)) handled.add(placeKey(place));
    const names = keys.map(({ name }) => `ui.${name}`).join(" and ");
    todoAt(
      plan,
      keys[0]!.source?.place ?? meta!.place,
      `Add ${names} to each tool that has this key. It could not be written safely.`,
    );
  }
  removeProperties(plan, toRemove, handled);

  const done = decided.filter(({ meta }) => !failed.some((request) => request.meta === meta));
  for (const one of done) explain(plan, one);
  explainVagueCall(plan, model, done);
  alignAccess(plan, done, options);
}

function explainVagueCall(plan: Plan, { views }: Model, decided: readonly ToolVisibility[]): void {
  const call = views.flatMap(({ behaviour }) => behaviour.toolCalls).find(({ name }) => name === undefined);
  if (!call || !decided.some(({ decision }) => decision.audiences?.includes("app") === false)) return;
  const message = `This call names its tool at run time. Tools that were not widgetAccessible now have ${audienceText(["model"], call.place)}, so add "app" to any that it calls.`;
  plan.note({ kind: "choice", place: call.place, message });
}

/** ChatGPT is to allow the calls that other hosts now do. */
function alignAccess(plan: Plan, decided: readonly ToolVisibility[], { dropLegacy }: ToolOptions): void {
  const refusing = decided.flatMap((one) => {
    const access = writtenIn(one.meta, LEGACY_ACCESS_KEY);
    return access && !dropLegacy && scalarOf(access.value) === false ? { ...one, access } : [];
  });
  for (const sharing of groupBy(refusing, ({ access }) => placeKey(access.place)).values()) {
    const { valuePlace } = sharing[0]!.access;
    if (/^false$/i.test(textAt(valuePlace)) && sharing.every(({ decision }) => decision.isOpened))
      plan.edit(replace(valuePlace, isPythonCode(valuePlace) ? "True" : "true"));
  }
}
