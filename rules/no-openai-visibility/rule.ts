import {
  at,
  concatMap,
  audienceText,
  groupBy,
  inPython,
  isAbsent,
  LEGACY_VISIBILITY_KEY,
  legacyVisibilityIn,
  objectsOf,
  placeKey,
  removeProperty,
  replaceLegacyVisibility,
  scalarOf,
  stringsOf,
  textAt,
  uniqueBy,
  type Audience,
  type DataObject,
  type Fault,
  type Fix,
  type Framework,
  type LegacyVisibility,
  type Property,
  type Rule,
  type Tool,
} from "@bridgelint/core/model";
import { fixOf } from "../shared/fixes.ts";

export const noOpenaiVisibility: Rule = {
  name: "no-openai-visibility",
  description: "Require ui.visibility in place of the deprecated openai/visibility",
  severity: "error",
  fixes: ["safe", "suggestion"],
  check(model, report) {
    const metas = concatMap(model.toolMetas, objectsOf).filter((meta) => meta.properties.has(LEGACY_VISIBILITY_KEY));
    if (metas.length === 0) return;
    const toolOf = new Map(model.tools.flatMap((tool) => objectsOf(tool.meta).map((meta) => [meta, tool])));
    // A helper can write the key once for many tools.
    for (const sharing of groupBy(metas, (meta) => placeKey(legacyKey(meta).place)).values()) {
      const faults = sharing.map((meta) => faultIn(meta, toolOf.get(meta)));
      const [first] = faults.filter((fault) => fault !== undefined);
      if (!first) continue;
      const fixesAgree = uniqueBy(faults, editsAsText).length === 1;
      report(fixesAgree ? first : { ...first, fixes: [] });
    }
  },
};

const legacyKey = (meta: DataObject): Property => meta.properties.get(LEGACY_VISIBILITY_KEY)!;

const editsAsText = (fault: Fault | undefined): string | undefined =>
  JSON.stringify(fault?.fixes?.map(({ edits }) => edits.map(({ start, text }) => [start, text])));

type Details = Omit<Fault, "place" | "subject">;

function faultIn(meta: DataObject, tool: Tool | undefined): Fault | undefined {
  const option = tool?.framework?.visibilityOption;
  const legacy = legacyKey(meta);
  // Where a framework has no standard form, the deprecated key is all that the author can write.
  if (isAbsent(legacy.value) || option === "none") return undefined;
  const subject = String(scalarOf(legacy.value) ?? textAt(legacy.valuePlace));
  const hasStandard = !isAbsent(at(meta, "ui", "visibility"));
  const details = hasStandard ? disagreement(meta, subject, option) : deprecation(meta, tool);
  return details && { ...details, place: legacy.keyPlace, subject };
}

function disagreement(meta: DataObject, value: string, option: Framework["visibilityOption"]): Details | undefined {
  const { isPrivate } = legacyVisibilityIn(meta);
  const [legacy, standard] = [legacyKey(meta), at(meta, "ui", "visibility")];
  const audiences = stringsOf(standard);
  if (!audiences || isPrivate === undefined || audiences.includes("model") !== isPrivate) return undefined;
  const key = option === "word" ? "visibility" : "ui.visibility";
  return {
    message: `openai/visibility is "${value}", but ${key} ${isPrivate ? "offers the tool to" : "hides the tool from"} the model, so hosts disagree: remove the deprecated key and keep what you mean in ${key}.`,
    related: [{ message: `${key} is set here.`, place: standard.place }],
    fixes: fixOf("Remove openai/visibility", "suggestion", legacy.owner && removeProperty(legacy)),
  };
}

/** The lists that the legacy keys may stand for, the likeliest first. */
function choicesFor({ isPrivate, isAccessible }: LegacyVisibility): Audience[][] {
  if (isPrivate === undefined) return [];
  if (isPrivate) return [["app"]];
  if (isAccessible === true) return [["model", "app"]];
  return isAccessible === false ? [["model"]] : [["model"], ["model", "app"]];
}

function deprecation(meta: DataObject, tool: Tool | undefined): Details {
  const option = tool?.framework?.visibilityOption;
  const visibility = legacyVisibilityIn(meta);
  const { isPrivate, isAccessible } = visibility;
  const choices = choicesFor(visibility);
  const harm = isPrivate ? "other hosts ignore it and will offer this tool to the model" : "only ChatGPT reads it";
  const problem = `openai/visibility is deprecated, and ${harm}`;
  // "public" is what every host assumes.
  const isHarmless = isPrivate === false;
  if (option === "word") return { message: `${problem}: ${wordAdvice(choices)}.`, isHarmless };

  const legacy = legacyKey(meta);
  const grade = typeof isAccessible === "boolean" && !(isPrivate && !isAccessible) ? "safe" : "suggestion";
  const fixes = choices.flatMap((audiences): Fix[] => {
    const edits = replaceLegacyVisibility(meta, legacy, audiences);
    const title = `Replace it with ui.visibility: ${audienceText(audiences, legacy.place)}`;
    return edits ? [{ title, grade, edits }] : [];
  });
  const lists = choices.map((audiences) => JSON.stringify(audiences).replace(",", ", "));
  const settings = lists.map((list) => tool && inPython(tool, ["_meta", "ui", "visibility"], list));
  const advice = settings[0]
    ? settings.join(", or if a view calls the tool ")
    : `ui.visibility to ${lists.join(", or if a view calls the tool ") || "a list of who may call it"}`;
  return { message: `${problem}: set ${advice}.`, isHarmless, fixes };
}

/** For a framework that takes one audience, and allows both where it is given none. */
function wordAdvice(choices: Audience[][]): string {
  const ways = choices.map(([audience, other]) =>
    other ? "just remove the key" : `set visibility: "${audience}" beside the tool's name`,
  );
  return ways.join(", or if a view calls the tool ") || `set visibility: "model" or "app" beside the tool's name`;
}
