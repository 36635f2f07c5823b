import {
  at,
  cachedPerPart,
  CSP_LISTS,
  hostsWith,
  isAbsent,
  isSamePlace,
  LEGACY_CSP_KEY,
  propertiesAt,
  RESOURCE_UI_KEYS,
  shown,
  TOOL_UI_KEYS,
  type Data,
  type Fault,
  type Model,
  type Property,
  type Resource,
} from "@bridgelint/core/model";
import { fixOf } from "../shared/fixes.ts";
import { contentMetaOf, loadsNothing, misuseFaults, settingOf } from "../shared/metadata.ts";
import { ignoredPolicy } from "./nonstandard.ts";
import { entriesOf, isEmpty, isEssential, unknownKeys } from "./keys.ts";
import { outsideMeta, outsideUi } from "./misplaced.ts";
import { copyTo } from "./move.ts";
import { legacyCspFaults, valueFaults } from "./values.ts";

export const resourceFaults = cachedPerPart((model: Model, resource: Resource): Fault[] => {
  const [onItem, onListing] = [contentMetaOf(resource), at(resource.listing, "_meta")];
  const inMeta = (meta: Data): Fault[] => [
    ...unknownKeys(at(meta, "ui"), "_meta.ui", RESOURCE_UI_KEYS, [...TOOL_UI_KEYS, ...CSP_LISTS]),
    ...uiFaults(model, resource, meta),
    ...legacyCspFaults(model, meta),
  ];
  const isOnItem = ({ subject }: Fault): boolean =>
    !isAbsent(at(onItem, "ui", subject.replace(/^_meta\.(ui[./])?/, "")));
  const ofItem = [...inMeta(onItem), ...outsideUi(onItem, RESOURCE_UI_KEYS)];
  const ofListing = [
    ...inMeta(onListing),
    ...outsideUi(onListing, RESOURCE_UI_KEYS).filter((fault) => !isOnItem(fault)),
  ];
  return [
    ...misuseFaults(resource, "meta"),
    ...ofItem,
    // Hosts go by the item, so a listing that repeats its mistake does no further harm.
    ...ofListing.filter(({ subject }) => !ofItem.some((fault) => fault.subject === subject)),
    ...resource.contents.flatMap((item) => outsideMeta(item, RESOURCE_UI_KEYS)),
    ...["csp", "permissions"].flatMap((key) => notOnItem(model, resource, key)),
    ...ignoredPolicy(resource),
  ];
});

function uiFaults(model: Model, resource: Resource, meta: Data): Fault[] {
  const isOnTool = ({ key, place }: Property): boolean =>
    model.tools.some((tool) => propertiesAt(tool.meta, "ui", key).some((one) => isSamePlace(one.place, place)));
  return entriesOf(at(meta, "ui")).flatMap(({ object, property }): Fault[] => {
    const { key, keyPlace } = property;
    const ignored = (remedy: string): Fault[] => [
      {
        place: keyPlace,
        subject: `_meta.ui.${key}`,
        message: `Hosts ignore ${key} in the _meta.ui of a resource: ${remedy}.`,
        isHarmless: !isEssential(key) || isEmpty(property.value),
      },
    ];
    if (RESOURCE_UI_KEYS.includes(key)) return valueFaults(property, object);
    if (CSP_LISTS.some((list) => list === key))
      return isAbsent(at(object, "csp", key)) ? ignored("put it inside csp") : [];
    if (!TOOL_UI_KEYS.includes(key)) return [];
    // Repeating what a tool says does no harm.
    const own = model.tools.filter((tool) => tool.resource === resource);
    const isRepeated = key === "resourceUri" ? own.length > 0 : own.some((tool) => !isAbsent(at(tool.meta, "ui", key)));
    return isRepeated || isOnTool(property) || model.tools.some((tool) => tool.link && !tool.resource)
      ? []
      : ignored("set it on the tool");
  });
}

/** A policy on the listing, or beside `contents`, that the content item lacks. */
function notOnItem({ hosts: targets }: Model, resource: Resource, key: string): Fault[] {
  const { uri, listing, resultMeta, contents, framework } = resource;
  const meta = contentMetaOf(resource);
  if (contents.length === 0) return [];
  if (!isAbsent(at(meta, "ui", key)) || (key === "csp" && !isAbsent(at(meta, LEGACY_CSP_KEY)))) return [];
  const [listed] = propertiesAt(listing, "_meta", "ui", key).filter(({ value }) => !isEmpty(value));
  const [beside] = resultMeta ? propertiesAt(resultMeta, "ui", key).filter(({ value }) => !isEmpty(value)) : [];
  // An item's `ui` replaces the listing's in every host.
  const isReplaced = !isAbsent(at(meta, "ui"));
  const hosts = listed && !isReplaced ? hostsWith(targets, "ignoresListingCsp") : undefined;
  const property = listed ?? beside;
  if (!property || (listed && !isReplaced && !hosts)) return [];

  const position = !listed
    ? "beside contents, where hosts do not look"
    : `only on its listing, which ${hosts ? `${hosts.titles} ${hosts.names.length > 1 ? "do" : "does"} not read` : "the content item's own _meta.ui replaces"}`;
  const remedy = framework?.copiesListingFrom
    ? `upgrade to ${framework.copiesListingFrom} or later, which copies it to the content item`
    : `set ${settingOf(resource, key)} on the item in contents`;
  const edit = copyTo(property, contents.length === 1 ? contents[0] : undefined, ["_meta", "ui", key]);
  return [
    {
      place: property.keyPlace,
      subject: `_meta.ui.${key}`,
      message: `${shown(uri)} has its ${key} ${position}: ${remedy}.`,
      hosts: hosts?.names,
      isOnlyReported: hosts?.isOnlyReported,
      isHarmless: key === "csp" && loadsNothing(resource),
      related: contents.slice(0, 1).map(({ place }) => ({ message: "The content item is here.", place })),
      fixes: fixOf(`Copy ${key} to the content item`, "unsafe", edit),
    },
  ];
}
