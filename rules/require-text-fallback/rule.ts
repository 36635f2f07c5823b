import {
  addEntry,
  at,
  checkEach,
  isAbsent,
  isPythonCode,
  isTyped,
  isWithin,
  LEGACY_VISIBILITY_KEY,
  objectsOf,
  quoted,
  scalarOf,
  textAt,
  textOf,
  variantsOf,
  type Data,
  type DataObject,
  type Fix,
  type Rule,
  type Tool,
  type Variant,
} from "@bridgelint/core/model";

export const requireTextFallback: Rule = {
  name: "require-text-fallback",
  description: "Require a text item in every result of a tool that has a view",
  severity: "error",
  fixes: ["suggestion"],
  check: checkEach(
    ({ tools }) => tools.filter(isOfferedWithView),
    (_model, tool, report) => {
      for (const result of resultsWithoutText(tool)) {
        report({
          place: result.place,
          subject: tool.name,
          message: `${tool.name} returns no text here, so a client without UI shows nothing: add a ${isPythonCode(result.place) ? 'TextContent(type="text", text=…)' : '{ type: "text" }'} item to content.`,
          related: [{ message: `${tool.name} is registered here.`, place: tool.place }],
          fixes: textFromStructuredContent(result),
        });
      }
    },
  ),
};

/** A result that may never be returned counts only if no other could take its place. */
function resultsWithoutText(tool: Tool): DataObject[] {
  const { result } = tool;
  const faulty = objectsOf(result).filter((one) => !asksForInput(one) && lacksText(one, tool));
  if (result.kind !== "either" || !result.loose) return faulty;
  const isAlways = faulty.length === result.options.filter(({ kind }) => kind !== "scalar").length;
  return isAlways ? faulty : faulty.filter((one) => result.certain?.includes(one));
}

/** The client answers such a result, and calls the tool again. */
const asksForInput = (result: DataObject): boolean => scalarOf(at(result, "resultType")) === "input_required";

const isOfferedWithView = ({ link, visibility, meta }: Tool): boolean =>
  link !== undefined &&
  (visibility?.includes("model") ?? false) &&
  scalarOf(at(meta, LEGACY_VISIBILITY_KEY)) !== "private";

/** Whether a test holds for some variant. For a loose value it must hold for all, since some may never occur. */
const onSomePath = (data: Data, holds: (variant: Variant) => boolean): boolean =>
  data.kind === "either" && data.loose ? data.options.every(holds) : variantsOf(data).some(holds);

function lacksText(result: DataObject, { addsText }: Tool): boolean {
  const content = at(result, "content");
  const isFilledIn = (hasContent: boolean): boolean => {
    if (addsText === "never") return false;
    const structured = at(result, "structuredContent");
    const given = variantsOf(structured).filter((variant) => variant.kind !== "scalar" || variant.value !== undefined);
    if (given.length === 0) return false;
    const mayBeNoObject = given.some(({ kind }) => kind !== "object" && kind !== "unknown");
    return mayBeNoObject || (addsText === "without-content" && !hasContent);
  };
  // A property that is added under a condition may be added on every path that returns this object.
  if (result.properties.get("content")?.optional) return false;
  return onSomePath(content, (variant) => {
    if (variant.kind === "array") return !variant.open && variant.items.every(isNoText) && !isFilledIn(true);
    return isAbsent(variant) && !isFilledIn(false);
  });
}

const isNoText = (item: Data): boolean =>
  variantsOf(item).every((variant) => {
    if (variant.kind !== "object") return variant.kind === "scalar";
    const type = scalarOf(at(variant, "type"));
    return type === "text"
      ? variantsOf(at(variant, "text")).every((text) => isAbsent(text) || textOf(text)?.trim() === "")
      : type !== undefined;
  });

function textFromStructuredContent(result: DataObject): Fix[] {
  const structured = result.properties.get("structuredContent");
  const content = result.properties.get("content")?.value;
  const target = content ?? result;
  const isEditable = (target.kind === "array" || target === result) && "isLiteral" in target && target.isLiteral;
  const isHere = structured?.owner?.start === result.place.start && isWithin(target.place, result.place);
  if (!structured || !isHere || !isEditable || isPythonCode(result.place)) return [];
  const expression = textAt(structured.valuePlace);
  // A call would be made twice.
  if (/\(|\bawait\b/.test(expression)) return [];
  const { file } = result.place;
  const type = quoted("text", file) + (isTyped(file.path) ? " as const" : "");
  const item = `{ type: ${type}, text: JSON.stringify(${expression}) }`;
  const edit = addEntry(target.place, content ? item : `content: [${item}]`);
  return [{ title: "Add a text item made from structuredContent", grade: "suggestion", edits: [edit] }];
}
