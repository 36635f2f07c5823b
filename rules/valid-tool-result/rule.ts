import {
  at,
  checkEach,
  groupBy,
  isAbsent,
  isErrorResult,
  isPythonCode,
  listed,
  mismatchesOf,
  schemaOf,
  spellPath,
  uniqueBy,
  variantsOf,
  type Data,
  type DataObject,
  type Fault,
  type Mismatch,
  type Rule,
  type Tool,
  type Variant,
} from "@bridgelint/core/model";
import { typeName, acceptedBy } from "../shared/schemas.ts";
import { certainlyFaulty } from "../shared/variants.ts";
import { contentFaults, structureFaults } from "./content.ts";

export const validToolResult: Rule = {
  name: "valid-tool-result",
  description: "Require a result that the SDK and the tool's own output schema accept",
  severity: "error",
  check: checkEach(
    ({ tools }) => tools,
    (_model, tool, report) => {
      const faultsIn = (result: Variant): Fault[] =>
        result.kind === "object" && !isErrorResult(result)
          ? [...contentFaults(tool, result), ...structureFaults(tool, result), ...schemaFaults(tool, result)]
          : [];
      const faults = certainlyFaulty(tool.result, (result) => faultsIn(result).length > 0).flatMap(faultsIn);
      for (const first of uniqueBy(faults, ({ subject }) => subject)) {
        const others = faults.filter(
          ({ subject, place }) => subject === first.subject && place.start !== first.place.start,
        );
        const related = others.map(({ place }) => ({ message: "This result has the same fault.", place }));
        report({ ...first, related: [...(first.related ?? []), ...related] });
      }
    },
  ),
};

function schemaFaults(tool: Tool, result: DataObject): Fault[] {
  const schema = schemaOf(tool, "outputSchema");
  // A result that asks for input is none yet, and one whose `isError` is computed may be an error.
  const mayBeExempt = result.open || ["isError", "resultType"].some((key) => isMaybeSet(at(result, key)));
  if (!schema || mayBeExempt) return [];
  const structured = at(result, "structuredContent");
  const declared = (place: Fault["place"]): Fault["related"] => [{ message: "The output schema says so here.", place }];
  if (!isAbsent(structured)) {
    const strictness = { refusesDropped: true, coerces: isPythonCode(tool.definition.place) };
    const mismatches = mismatchesOf(structured, schema, strictness, ["structuredContent"]);
    // The keys that one object lacks, or has too many, are one fault.
    const causeOf = ({ kind, keys }: Mismatch): string =>
      kind === "missing" || kind === "extra" ? `${spellPath(keys.slice(0, -1))} ${kind}` : spellPath(keys);
    return Array.from(groupBy(mismatches, causeOf), ([cause, all]) => ({
      place: all[0]!.place,
      subject: `${tool.name} ${cause}`,
      message: `The call of ${tool.name} fails, and its view gets no data: ${explained(all)}`,
      related: declared(all[0]!.schema.place),
    }));
  }
  // A schema that a wrapper passes on may be undefined, and a framework may wrap a plain object by itself.
  const isDeclared =
    variantsOf(at(tool.definition, "outputSchema")).every((one) => one.kind !== "scalar") &&
    (!schema.isPartial || schema.types);
  if (!isDeclared || !result.properties.has("content") || result.properties.has("structuredContent")) return [];
  return [
    {
      place: result.place,
      subject: `${tool.name} structuredContent`,
      message: `${tool.name} has an outputSchema, so the SDK turns this result without structuredContent into an error. Add structuredContent, or isError if it is one.`,
      related: declared(schema.place),
    },
  ];
}

const isMaybeSet = (data: Data): boolean => variantsOf(data).some((one) => one.kind !== "scalar" || one.value);

function explained(all: Mismatch[]): string {
  const mismatch = all[0]!;
  const fields = listed([...new Set(all.map(({ keys }) => spellPath(keys)))]);
  const it = fields.includes(" ") ? "them" : "it";
  if (mismatch.kind === "missing") return `its outputSchema requires ${fields}. Send ${it}, or make ${it} optional.`;
  if (mismatch.kind === "extra")
    return `its outputSchema lacks ${fields}, and clients refuse other keys. Add ${it} to the schema, or leave ${it} out.`;
  const found = mismatch.kind === "type" ? typeName(mismatch.found) : mismatch.found;
  return `${fields} is ${found}, but its outputSchema takes ${acceptedBy(mismatch.schema)}.`;
}
