import {
  at,
  cachedPerPart,
  groupBy,
  HOLE,
  isAbsent,
  knownStartOf,
  LEGACY_LINK_KEY,
  quoted,
  setPath,
  shown,
  textOf,
  textsOf,
  uniqueBy,
  variantsOf,
  type Fault,
  type Model,
  type Resource,
  type Rule,
  type Tool,
} from "@bridgelint/core/model";
import { fixOf, setValue } from "../shared/fixes.ts";
import { misuseFaults, viewItemsOf } from "../shared/metadata.ts";
import { nearest } from "../shared/nearest.ts";
import { oncePerPlace } from "../shared/duplicates.ts";
import { linksOnResults } from "./results.ts";

const isExact = (uri: string): boolean => !uri.includes(HOLE) && !uri.includes("{");

export const validResourceLink: Rule = {
  name: "valid-resource-link",
  description: "Require a tool's link to lead to a ui:// resource that answers with the same URI",
  severity: "error",
  fixes: ["unsafe", "suggestion"],
  check(model, report) {
    const linked = new Set(model.tools.map(({ resource }) => resource?.uri));
    const faults = [
      ...model.tools.flatMap((tool) => (tool.link ? linkFault(model, tool) : [])),
      ...linksOnResults(model),
      ...model.resources.filter(({ uri }) => linked.has(uri)).flatMap((resource) => itemFault(model, resource)),
      ...model.tools.flatMap((tool) => misuseFaults(tool, "link")),
      ...sharedViews(model),
    ];
    faults.forEach(oncePerPlace(report));
  },
};

function linkFault({ resources }: Model, tool: Tool): Fault[] {
  const { name, resource, mayHaveResource } = tool;
  const { uri, property } = tool.link!;
  const scheme = knownStartOf(uri);
  // Only the standard keys are known to need the scheme.
  const hasWrongScheme =
    property.key !== LEGACY_LINK_KEY && !uri.startsWith("ui://") && !(uri.includes(HOLE) && "ui://".startsWith(scheme));
  const { value } = property;
  const isWritten = variantsOf(value).some((one) => one.kind === "scalar" && one.value === uri);
  const isMissing = !resource && !mayHaveResource && isWritten;
  if (!hasWrongScheme && !isMissing) return [];

  const others = resources.map((one) => one.uri).filter((one) => one.startsWith("ui://") && isExact(one));
  const meant = resource ? undefined : nearest(uri, others, others.length === 1 ? Infinity : uri.length / 2);
  const problem = hasWrongScheme ? "is not a ui:// URI" : "no resource has";
  const remedy = meant ? `did you mean ${meant}?` : remedyFor(tool, hasWrongScheme);
  return [
    {
      place: property.valuePlace,
      subject: shown(uri),
      message: `${name} links ${shown(uri) || '""'}, which ${problem}, so its view does not load: ${remedy}`,
      // Another value may take its place, such as that of an environment variable.
      isHarmless: variantsOf(value).some((one) => !isAbsent(one) && textOf(one) !== uri),
      fixes:
        meant && value.kind === "scalar"
          ? fixOf(`Link ${meant}`, "suggestion", setValue(property, quoted(meant, property.place.file)))
          : [],
      resource,
    },
  ];
}

function remedyFor({ framework, link }: Tool, hasWrongScheme: boolean): string {
  const isGenerated = framework?.writesMeta && !link!.property.owner;
  if (isGenerated) return "add the view that it names.";
  return hasWrongScheme ? "register the view under a URI that starts with ui://, and link that." : "register it.";
}

/** Some frameworks refuse a view on two tools. */
function sharedViews({ tools }: Model): Fault[] {
  const bound = tools.filter(({ framework, link }) => framework?.allowsOneToolPerView && link && isExact(link.uri));
  const viewOf = ({ link, resource, server }: Tool): string => `${link!.uri} ${resource?.view?.files[0] ?? server}`;
  return [...groupBy(bound, viewOf).values()].flatMap((sharing) => {
    const [first, ...others] = uniqueBy(sharing, ({ name }) => name);
    return others.map(({ name, place, framework, link, resource }) => ({
      place,
      subject: shown(link!.uri),
      message: `${framework!.name} throws at start-up, since ${first!.name} and ${name} name the same view: give each tool a view of its own, which may re-export the same component.`,
      related: [{ message: `${first!.name} is defined here.`, place: first!.place }],
      // Another file may belong to another server of the package.
      isHarmless: first!.place.file !== place.file,
      resource,
    }));
  });
}

const itemFault = cachedPerPart((model: Model, resource: Resource): Fault[] => {
  const { uri } = resource;
  const items = viewItemsOf(resource);
  const known = items.filter((one) => one.kind === "object");
  const mayMatch = known
    .flatMap((one) => variantsOf(at(one, "uri")))
    .some((one) => one.kind !== "scalar" || one.value === uri);
  const [item] = known;
  if (!isExact(uri) || mayMatch || !item) return [];
  const property = item.properties.get("uri");
  const [other] = property ? textsOf(property.value) : [];
  // Beside an item that is not known, another resource's is a branch of a shared handler.
  if (known.length < items.length && model.resources.some((one) => one.uri === other)) return [];
  const code = quoted(uri, item.place.file);
  return [
    {
      place: property?.valuePlace ?? item.place,
      subject: uri,
      message: `Reading ${uri} gives an item with ${other === undefined ? "no URI, which hosts refuse" : `the URI ${other}, which a host may refuse`}: set its uri to ${uri}.`,
      // The SDK's client refuses an item with no URI.
      isHarmless: other !== undefined,
      fixes: fixOf(
        `Set the item's uri to ${uri}`,
        "suggestion",
        property ? setValue(property, code) : setPath(item, ["uri"], code),
      ),
      resource,
    },
  ];
});
