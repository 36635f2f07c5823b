import {
  at,
  indentAt,
  insertAfter,
  isAbsent,
  isPythonCode,
  isSamePlace,
  LEGACY_MIME_TYPE,
  mimeTypesIn,
  objectsOf,
  ownResources,
  quoted,
  setPath,
  startsLine,
  textsOf,
  VIEW_MIME_TYPE,
  withStandardType,
  type Model,
  type Place,
  type Project,
  type Resource,
} from "@bridgelint/core/model";
import { placeOf } from "@bridgelint/core/syntax";
import { todoAt } from "../markers.ts";
import { ORDER, type Plan } from "../plan.ts";
import { literalsOf, scriptsWith } from "./sources.ts";

const holdersOf = ({ contents, listing }: Resource) => [...contents, listing];
const isOlder = (type: string): boolean => type === LEGACY_MIME_TYPE || type === "text/html";

/** Sets the type after the definition of a Python resource, where the library's version refuses it as an argument. */
function assignType(plan: Plan, { framework, listing, place }: Resource): void {
  if (textsOf(at(listing, "mimeType")).includes(VIEW_MIME_TYPE)) return;
  const { acceptedFrom, definition } = framework!.typeLimit!;
  if (!definition) return todoAt(plan, place, `Upgrade to ${acceptedFrom}, and serve the view as ${VIEW_MIME_TYPE}.`);
  const { file, end } = definition.place;
  const lineEnd = end + file.text.slice(end).search(/\r?\n|$/);
  const lines = [
    `# Before ${acceptedFrom}, the decorator refuses this type. From then on, pass it as mime_type.`,
    `${definition.name}.mime_type = ${quoted(VIEW_MIME_TYPE, file)}`,
  ];
  const text = lines.map((line) => `\n${indentAt(place)}${line}`).join("");
  plan.edit(insertAfter({ file, start: lineEnd, end: lineEnd }, `\n\n${text}`), ORDER.code);
}

/** Gives each view's listing and content item the standard type, in the servers that the model does not see too. */
export function migrateMimeType(
  plan: Plan,
  project: Project,
  model: Model,
  isLegacy: (resource: Resource) => boolean,
): void {
  const choosesByClient = ({ contents }: Resource): boolean =>
    [VIEW_MIME_TYPE, LEGACY_MIME_TYPE].every((type) =>
      contents.some((item) => textsOf(at(item, "mimeType")).includes(type)),
    );
  const legacy = ownResources(model).filter((resource) => isLegacy(resource) && !choosesByClient(resource));
  const resources = legacy.filter(({ framework }) => !framework?.typeLimit);
  for (const resource of legacy.filter((one) => !resources.includes(one))) assignType(plan, resource);
  // A constant that holds the old type may be the argument of a decorator that refuses the new one.
  const hasLimit = model.resources.some(({ framework }) => framework?.typeLimit);
  const mayBeRefused = (place: Place): boolean => hasLimit && isPythonCode(place);
  const kept = model.resources.filter((resource) => !resources.includes(resource));
  const keptPlaces = kept
    .flatMap(holdersOf)
    .flatMap((holder) => mimeTypesIn(holder, (type) => type === LEGACY_MIME_TYPE));
  // Where a server speaks both dialects, its other mentions of the old type are meant.
  const mentions =
    keptPlaces.length > 0
      ? []
      : scriptsWith(project, LEGACY_MIME_TYPE).flatMap((script) => literalsOf(script, LEGACY_MIME_TYPE));
  const places = [
    ...resources.flatMap(holdersOf).flatMap((holder) => mimeTypesIn(holder, isOlder)),
    ...mentions.map(placeOf).filter((place) => !mayBeRefused(place)),
  ];
  for (const place of places) {
    const edit =
      mayBeRefused(place) || keptPlaces.some((one) => isSamePlace(one, place)) ? undefined : withStandardType(place);
    if (edit) plan.edit(edit);
    else todoAt(plan, place, `Serve the view as ${VIEW_MIME_TYPE}.`);
  }
  for (const item of resources.flatMap(({ contents }) => contents).flatMap(objectsOf)) {
    const uri = item.properties.get("uri");
    if (!uri?.owner || !isAbsent(at(item, "mimeType"))) continue;
    if (isPythonCode(uri.place)) {
      plan.edit(setPath(item, ["mimeType"], quoted(VIEW_MIME_TYPE, uri.place.file)) ?? []);
      continue;
    }
    const separator = startsLine(uri.place) ? `\n${indentAt(uri.place)}` : " ";
    plan.edit(
      insertAfter(uri.place, `,${separator}mimeType: ${quoted(VIEW_MIME_TYPE, uri.place.file)}`),
      ORDER.closing,
    );
  }
}
