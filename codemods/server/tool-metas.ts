import {
  at,
  isScript,
  LEGACY_LINK_KEY,
  metasOf,
  objectsOf,
  placeKey,
  propertiesAt,
  sharingIn,
  uniqueBy,
  type Data,
  type DataObject,
  type Model,
  type Project,
  type Tool,
} from "@bridgelint/core/model";
import { callTaking, nameOf, placeOf, serverEvaluator, toData, ts, type TS } from "@bridgelint/core/syntax";
import { scriptsWith } from "./sources.ts";

/** A tool's `_meta`. It has no tool where the registration was not recognised. */
export interface ToolMeta {
  tool?: Tool;
  holder?: Data;
  meta: DataObject;
}

/** The same for two evaluations of one object. */
export const signature = (meta: DataObject): string =>
  [placeKey(meta.place), ...Array.from(meta.properties.values(), ({ place }) => placeKey(place))].join();

/** A result or a resource may repeat the link, and declares nothing by that. Nor does an argument, which may become one. */
function describesTool(meta: TS.ObjectLiteralExpression): boolean {
  const holder = meta.parent.parent;
  const siblings = ts.isObjectLiteralExpression(holder) ? holder.properties.map(({ name }) => nameOf(name) ?? "") : [];
  return !callTaking(meta) && !siblings.some((name) => /^(content|structuredContent|uri|mimeType)$/.test(name));
}

/** Literals with the link, in servers that the model does not see. */
function unmodelled(project: Project, model: Model): DataObject[] {
  const results = model.tools.flatMap(({ result }) => objectsOf(at(result, "_meta")));
  const links = [...sharingIn(model, "tool").all, ...results].flatMap((meta) => propertiesAt(meta, LEGACY_LINK_KEY));
  const known = new Set(links.map(({ place }) => placeKey(place)));
  const ev = serverEvaluator(project);
  return scriptsWith(project, LEGACY_LINK_KEY)
    .filter(({ path }) => isScript(path))
    .flatMap((script) => script.named(LEGACY_LINK_KEY).map(({ parent }) => parent))
    .filter(ts.isPropertyAssignment)
    .filter((link) => !known.has(placeKey(placeOf(link))) && describesTool(link.parent))
    .flatMap((link) => {
      const meta = ev.ask(() => ev.evaluate(link.parent));
      return objectsOf(toData(ev, meta, placeOf(link)));
    });
}

/** The metadata of every tool that the project, and not a framework, describes. */
export function toolMetasIn(project: Project, model: Model): ToolMeta[] {
  const all = model.tools.flatMap((tool) =>
    objectsOf(tool.meta).map((meta) => ({ tool, holder: tool.definition, meta })),
  );
  const known = new Set([...all.map(({ meta }) => meta), ...model.resources.flatMap(metasOf)].map(signature));
  const placesIn = (meta: DataObject): string[] => Array.from(meta.properties.values(), ({ place }) => placeKey(place));
  const ofFrameworks = new Set(all.flatMap(({ tool, meta }) => (tool.framework?.writesMeta ? placesIn(meta) : [])));
  const others = [...model.toolMetas.flatMap(objectsOf), ...unmodelled(project, model)].filter(
    (meta) => !known.has(signature(meta)) && !placesIn(meta).some((place) => ofFrameworks.has(place)),
  );
  return [
    ...all.filter(({ tool }) => !tool.framework?.writesMeta),
    ...uniqueBy(others, signature).map((meta) => ({ meta })),
  ];
}
