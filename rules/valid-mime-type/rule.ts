import {
  at,
  cached,
  groupBy,
  inPython,
  isAbsent,
  isDefault,
  LEGACY_LINK_KEY,
  LEGACY_MIME_TYPE,
  quoted,
  scalarOf,
  setPath,
  shown,
  SourceFile,
  textOf,
  textsOf,
  variantsOf,
  VIEW_MIME_TYPE,
  type DataObject,
  type Fix,
  type Resource,
  type Rule,
  type Variant,
} from "@bridgelint/core/model";
import { fixOf, setValue } from "../shared/fixes.ts";
import { isBesideView } from "../shared/metadata.ts";
import { oncePerPlace } from "../shared/duplicates.ts";

export const validMimeType: Rule = {
  name: "valid-mime-type",
  description: `Require a view's content item to have the type ${VIEW_MIME_TYPE}`,
  severity: "error",
  fixes: ["safe", "unsafe"],
  check(model, reportEach) {
    const report = oncePerPlace(reportEach);
    const mayBeWrong = (one: Resource): boolean => !one.framework?.writesMeta && wronglyTyped(one).length > 0;
    const toolsByResource = groupBy(model.tools, ({ resource }) => resource);
    for (const resource of model.resources.filter(mayBeWrong)) {
      const links = (toolsByResource.get(resource) ?? []).map(({ link }) => link!.property.key);
      const listedType = scalarOf(at(resource.listing, "mimeType"));
      // A ui:// resource may also hold a view's data or styles.
      if (links.length === 0 && (listedType !== VIEW_MIME_TYPE || !resource.uri.startsWith("ui://"))) continue;
      const isStandard = links.some((key) => key !== LEGACY_LINK_KEY);

      for (const item of wronglyTyped(resource).slice(0, 1)) {
        const property = item.properties.get("mimeType");
        const [written] = property ? textsOf(property.value) : [];
        if (written === undefined && listedType === LEGACY_MIME_TYPE) continue;
        const hint =
          written === undefined && listedType !== undefined ? " The listing's type is not copied to it." : "";
        const type = JSON.stringify(VIEW_MIME_TYPE);
        const setting = inPython(resource, ["mimeType"], type) ?? `mimeType to ${type}`;
        const limit = resource.framework?.typeLimit;
        report({
          place: property?.valuePlace ?? item.place,
          subject: written ?? "mimeType",
          message: `The content item of ${shown(resource.uri)} has ${written === undefined ? "no mimeType" : `the type ${written}`}, so hosts do not render it: ${limit ? `upgrade to ${limit.acceptedFrom}, and ` : ""}set ${setting}.${hint}`,
          isHarmless: links.length === 0 || variantsOf(at(item, "mimeType")).some(({ kind }) => kind !== "scalar"),
          fixes: limit ? [] : setType(item, written, isStandard),
          resource,
        });
      }
    }
  },
};

/**
 * One item with the right type is enough, since another may be an error page or be meant for another client.
 * The legacy type is left to prefer-standard-meta.
 */
const wronglyTyped = cached(({ uri, contents }: Resource): DataObject[] => {
  const items = contents.flatMap(variantsOf);
  const typesOf = (item: Variant): readonly Variant[] => variantsOf(at(item, "mimeType"));
  const types = items.flatMap(typesOf);
  if (types.some((type) => [VIEW_MIME_TYPE, LEGACY_MIME_TYPE].includes(textOf(type) ?? ""))) return [];
  const objects = items.filter((item) => item.kind === "object");
  if (types.every(({ kind }) => kind === "scalar")) return objects;
  // Beside a type that is not known, only the view itself counts.
  return objects.filter(
    (item) =>
      !isBesideView(item) &&
      textsOf(at(item, "uri")).includes(uri) &&
      typesOf(item).some((type) => type.kind === "scalar" && (typesOf(item).length === 1 || !isAbsent(type))),
  );
});

const typeCode = (file: SourceFile): string =>
  /^import\s*\{[^}]*\bRESOURCE_MIME_TYPE\s*[,}]/m.test(file.text) ? "RESOURCE_MIME_TYPE" : quoted(VIEW_MIME_TYPE, file);

function setType(item: DataObject, written: string | undefined, isStandard: boolean): Fix[] {
  const property = item.properties.get("mimeType");
  const isChosen = property !== undefined && !isDefault(property);
  // Another type means another kind of body, such as a URL.
  if (isChosen && written !== undefined && !/^text\/html/i.test(written)) return [];
  const edit = property
    ? setValue(property, typeCode(property.place.file))
    : setPath(item, ["mimeType"], typeCode(item.place.file));
  // A plain text/html may be meant for an older client too.
  const isMeant = !isChosen || /profile\W+mcp-app/i.test(written ?? "");
  return fixOf(`Set mimeType to ${VIEW_MIME_TYPE}`, isStandard && isMeant ? "safe" : "unsafe", edit);
}
