import {
  at,
  audienceText,
  cachedPerPart,
  cite,
  CSP_LISTS,
  cspIn,
  hostsWith,
  inPython,
  isAbsent,
  isSamePlace,
  itemsOf,
  LEGACY_CSP_KEY,
  propertiesAt,
  removeProperty,
  RESOURCE_UI_KEYS,
  scalarOf,
  TOOL_UI_KEYS,
  type Audience,
  type Fault,
  type Model,
  type Property,
  type Tool,
  type Variant,
} from "@bridgelint/core/model";
import { fixOf, setValue } from "../shared/fixes.ts";
import { contentMetaOf, effectiveMetaOf, loadsNothing, misuseFaults } from "../shared/metadata.ts";
import { entrypointFaults } from "./display.ts";
import { ignoredLink } from "./nonstandard.ts";
import { entriesOf, isEmpty, isEssential, unknownKeys, wrongVariant } from "./keys.ts";
import { outsideMeta, outsideUi } from "./misplaced.ts";
import { moveTo } from "./move.ts";

/** What each word that people write for a visibility stands for. */
const AUDIENCES = new Map<unknown, Audience[]>([
  ["model", ["model"]],
  ["app", ["app"]],
  ["public", ["model", "app"]],
  ["private", ["app"]],
]);

export const toolFaults = cachedPerPart((model: Model, tool: Tool): Fault[] => {
  const { meta, definition, framework, resource } = tool;
  const inUi = entriesOf(at(meta, "ui")).flatMap(({ property }) => {
    if (property.key === "visibility") return visibilityFault(tool, property);
    if (property.key === "entrypoints") return entrypointFaults(tool, property);
    return RESOURCE_UI_KEYS.includes(property.key) ? belongsToResource(model, tool, property) : [];
  });
  const unknown = unknownKeys(at(meta, "ui"), "_meta.ui", TOOL_UI_KEYS, RESOURCE_UI_KEYS);
  const withoutMeta = framework?.writesMeta ? [] : outsideMeta(definition, TOOL_UI_KEYS);
  const misplaced = [
    ...outsideUi(meta, TOOL_UI_KEYS).filter(({ subject }) => !tool.link || !subject.endsWith("resourceUri")),
    // A misnamed `_meta` is also the cause of what a framework then refuses.
    ...(withoutMeta.length > 0 ? withoutMeta : misuseFaults(tool, "meta")),
  ];
  return [...inUi, ...unknown, ...misplaced, ...ignoredLink(tool), ...legacyCspOnTool(model, tool)].map((fault) => ({
    ...fault,
    resource,
  }));
});

function visibilityFault({ name }: Tool, property: Property): Fault[] {
  const isAudience = (item: Variant): boolean =>
    item.kind === "pattern" || ["model", "app"].includes(scalarOf(item) as string);
  const wrong = wrongVariant(
    property.value,
    (variant) =>
      variant.kind === "array" &&
      (variant.open || variant.items.length > 0) &&
      variant.items.every((item) => !wrongVariant(item, isAudience)),
  );
  if (!wrong) return [];
  const words = (wrong.kind === "array" ? itemsOf(wrong) : [wrong]).map((item) => AUDIENCES.get(scalarOf(item)));
  const isClear = wrong === property.value && words.length > 0 && words.every(Boolean);
  const code = isClear ? audienceText([...new Set(words.flatMap((word) => word!))], property.place) : undefined;
  const problem =
    words.length === 0
      ? `An empty visibility leaves no one who can call ${name}`
      : `The visibility of ${name} is not a list of "model" and "app", so hosts may misjudge who can call it`;
  return [
    {
      place: property.valuePlace,
      subject: "_meta.ui.visibility",
      message: `${problem}: write ${code ?? '["model"], ["app"] or both'}.`,
      // Only a list that names neither audience is certain to shut both out.
      isHarmless:
        wrong.kind !== "array" || wrong.open || itemsOf(wrong).some((item) => !wrongVariant(item, isAudience)),
      fixes: fixOf(`Write ${code}`, "unsafe", code ? setValue(property, code) : undefined),
    },
  ];
}

function belongsToResource(model: Model, { name, resource, framework }: Tool, property: Property): Fault[] {
  const { key, keyPlace } = property;
  const metas = model.resources.flatMap((one) => [contentMetaOf(one), at(one.listing, "_meta")]);
  // One object often serves as the metadata of both.
  if (metas.some((meta) => propertiesAt(meta, "ui", key).some(({ place }) => isSamePlace(place, property.place))))
    return [];
  const onResource = resource && at(effectiveMetaOf(resource), "ui", key);
  const isMissing = onResource !== undefined && isAbsent(onResource);
  if (!isMissing && key !== "csp" && key !== "permissions") return [];

  const [item, ...others] = resource?.contents ?? [];
  const setting = resource && inPython(resource, ["_meta", "ui", key]);
  const holder = setting ? `the resource, as ${setting}` : "the resource's content item";
  const target = framework?.writesMeta
    ? `the view's own ${framework.name} options`
    : `${holder}${item ? ` (${cite(model, item.place)})` : ""}`;
  const isNeedless =
    isEmpty(property.value) || (resource && propertiesAt(effectiveMetaOf(resource), "ui", key).length > 0);
  return [
    {
      place: keyPlace,
      subject: `_meta.ui.${key}`,
      message: `Hosts ignore ${key} on the tool ${name}: ${isNeedless ? "remove it, since only the resource's counts" : `move it to ${target}`}.`,
      isHarmless: isNeedless || !isEssential(key) || (key === "csp" && loadsNothing(resource)),
      fixes: isNeedless
        ? fixOf(`Remove ${key} from the tool`, "suggestion", property.owner && removeProperty(property))
        : fixOf(
            `Move ${key} to the resource`,
            "unsafe",
            ...moveTo(property, isMissing && others.length === 0 ? item : undefined, ["_meta", "ui", key]),
          ),
    },
  ];
}

/** Apps often give ChatGPT's keys to tool and resource alike, so this is a fault only if the resource has no CSP. */
function legacyCspOnTool({ hosts: targets }: Model, { name, meta, resource }: Tool): Fault[] {
  const hosts = hostsWith(targets, "readsOpenaiKeys");
  const [property] = propertiesAt(meta, LEGACY_CSP_KEY);
  if (!hosts || !property || !resource || !isAbsent(at(meta, "ui", "csp"))) return [];
  const isUndeclared = CSP_LISTS.every(
    (list) => !resource.csp[list].unknown && resource.csp[list].entries.length === 0,
  );
  if (!isUndeclared || CSP_LISTS.every((list) => cspIn(meta)[list].entries.length === 0)) return [];
  return [
    {
      place: property.keyPlace,
      subject: `_meta.${LEGACY_CSP_KEY}`,
      message: `${hosts.titles} reads the CSP from the resource, not from the tool ${name}: declare it in _meta.ui.csp on the resource's content item.`,
      hosts: hosts.names,
      isHarmless: loadsNothing(resource),
    },
  ];
}
