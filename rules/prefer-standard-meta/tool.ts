import {
  at,
  audienceText,
  cachedPerPart,
  FLAT_LINK_KEY,
  inPython,
  isAbsent,
  isUnloadableUri,
  LEGACY_ACCESS_KEY,
  LEGACY_LINK_KEY,
  LEGACY_VISIBILITY_KEY,
  missingLink,
  objectsOf,
  propertiesAt,
  scalarOf,
  sharingIn,
  stringsOf,
  textsOf,
  writtenIn,
  type DataObject,
  type Fault,
  type Model,
  type Tool,
} from "@bridgelint/core/model";
import { disagreement, faultsFor, MIGRATE, needsMigration, type Missing } from "./missing.ts";

export function toolFaults(model: Model): Fault[] {
  const each = model.tools.map((tool) => problemsOf(model, tool));
  const missing = each.flatMap((problems) => problems.missing);
  return [...faultsFor(missing, sharingIn(model, "tool")), ...each.flatMap(({ faults }) => faults)];
}

const problemsOf = cachedPerPart((model, tool: Tool) => {
  const metas = tool.framework?.writesMeta ? [] : objectsOf(tool.meta);
  return {
    missing: metas.flatMap((meta) => [...lacksLink(tool, meta), ...lacksVisibility(model, tool, meta)]),
    faults: metas.flatMap((meta) => disagreements(model, tool, meta)),
  };
});

function lacksLink(tool: Tool, meta: DataObject): Missing[] {
  const key = missingLink(meta, tool);
  const source = key?.source;
  if (!key || !source || !isAbsent(at(meta, "ui", "resourceUri"))) return [];
  const isFlat = source.key === FLAT_LINK_KEY;
  const isUnported = !isFlat && needsMigration(tool.resource?.view);
  const setting = inPython(tool, ["_meta", "ui", "resourceUri"]) ?? "ui.resourceUri";
  const hasOtherScheme = textsOf(source.value).some(isUnloadableUri);
  const remedy = hasOtherScheme
    ? `serve the view under a ui:// URI, and link that in ${setting}`
    : `set ${setting} to the same value`;
  const message = isFlat
    ? `The flat ${FLAT_LINK_KEY} is deprecated, and a host that drops it will show no view for ${tool.name}: set ${setting}.`
    : `Only ChatGPT reads ${LEGACY_LINK_KEY}, so other hosts show no view for ${tool.name}: ${isUnported ? MIGRATE : remedy}.`;
  return [
    {
      holder: tool.definition,
      meta,
      keys: [key],
      source,
      message,
      grade: isUnported || hasOtherScheme ? undefined : "safe",
    },
  ];
}

/** `true` is the standard default, and beside `openai/visibility` the key is that rule's concern. */
function lacksVisibility(model: Model, tool: Tool, meta: DataObject): Missing[] {
  const source = writtenIn(meta, LEGACY_ACCESS_KEY);
  if (!source || scalarOf(source.value) !== false || writtenIn(meta, LEGACY_VISIBILITY_KEY)) return [];
  if (!isAbsent(at(meta, "ui", "visibility"))) return [];
  const mayBeCalled = model.views.some(({ behaviour }) =>
    behaviour.toolCalls.some(({ name }) => name === undefined || name === tool.name),
  );
  return [
    {
      holder: tool.definition,
      meta,
      keys: [{ name: "visibility", source, codeAt: ({ place }) => audienceText(["model"], place) }],
      source,
      message: `Only ChatGPT reads ${LEGACY_ACCESS_KEY}, so other hosts let any view call ${tool.name}: set ui.visibility to ["model"]${mayBeCalled ? ', or to ["model", "app"] if a view is meant to call it' : ""}.`,
      grade: mayBeCalled ? undefined : "safe",
    },
  ];
}

function disagreements(model: Model, tool: Tool, meta: DataObject): Fault[] {
  const faults: Fault[] = [];
  const [link] = propertiesAt(meta, "ui", "resourceUri");
  const uri = link && scalarOf(link.value);
  for (const legacy of [FLAT_LINK_KEY, LEGACY_LINK_KEY].flatMap((key) => writtenIn(meta, key) ?? [])) {
    const other = scalarOf(legacy.value);
    // A server may keep a second resource for ChatGPT on purpose.
    const isSecondResource = legacy.key === LEGACY_LINK_KEY && model.resources.some((one) => one.uri === other);
    if (!link || typeof uri !== "string" || typeof other !== "string" || uri === other || isSecondResource) continue;
    faults.push(
      disagreement(
        legacy,
        link,
        `${legacy.key} is ${other}, but ui.resourceUri is ${uri}, so hosts load different views for ${tool.name}: give both one value.`,
      ),
    );
  }
  const [visibility] = propertiesAt(meta, "ui", "visibility");
  const access = writtenIn(meta, LEGACY_ACCESS_KEY);
  const [audiences, isAccessible] = [visibility && stringsOf(visibility.value), access && scalarOf(access.value)];
  if (
    visibility &&
    access &&
    audiences &&
    typeof isAccessible === "boolean" &&
    audiences.includes("app") !== isAccessible
  ) {
    faults.push(
      disagreement(
        access,
        visibility,
        `${LEGACY_ACCESS_KEY} is ${isAccessible}, but ui.visibility ${isAccessible ? "lacks" : "has"} "app", so a view's call to ${tool.name} works in some hosts only: make them agree.`,
      ),
    );
  }
  return faults;
}
