import {
  mismatchesOf,
  spellPath,
  type DataObject,
  type Fault,
  type Mismatch,
  type Place,
  type Schema,
  type Tool,
} from "@bridgelint/core/model";
import { typeName } from "../shared/schemas.ts";

/** The kinds of content item, with the strings that each must have. */
const ITEMS = {
  text: ["text"],
  image: ["data", "mimeType"],
  audio: ["data", "mimeType"],
  resource_link: ["uri", "name"],
  resource: [],
};

/** The protocol's schema of a result, as far as `content` goes. */
function resultSchema(place: Place): Schema {
  const item = ([type, strings]: [string, string[]]): Schema => ({
    types: ["object"],
    required: ["type", ...strings],
    properties: new Map<string, Schema>([
      ["type", { values: [type], place }],
      ...strings.map((key): [string, Schema] => [key, { types: ["string"], place }]),
    ]),
    place,
  });
  const content: Schema = { types: ["array"], items: { anyOf: Object.entries(ITEMS).map(item), place }, place };
  return { properties: new Map([["content", content]]), place };
}

export const contentFaults = (tool: Tool, result: DataObject): Fault[] =>
  mismatchesOf(result, resultSchema(result.place), {})
    .slice(0, 1)
    .map((mismatch) => ({
      place: mismatch.place,
      subject: `${tool.name} content`,
      message: `The protocol does not allow this result, so the call of ${tool.name} fails: ${explained(mismatch)}`,
    }));

function explained(mismatch: Mismatch): string {
  const field = spellPath(mismatch.keys);
  if (mismatch.kind === "missing") return `${field} is missing.`;
  if (mismatch.kind !== "type")
    return `${field} must be one of ${Object.keys(ITEMS).join(", ")}, with the fields of that type.`;
  const remedy = mismatch.keys.length > 2 ? "It must be a string." : 'Write content: [{ type: "text", text: … }].';
  return `${field} is ${typeName(mismatch.found)}. ${remedy}`;
}

/** The first SDK takes only an object. Later revisions of the protocol allow any JSON. */
export const structureFaults = (tool: Tool, result: DataObject): Fault[] => {
  const { place } = result;
  const schema: Schema = { properties: new Map([["structuredContent", { types: ["object"], place }]]), place };
  return (tool.usesFirstSdk ? mismatchesOf(result, schema, {}) : []).map((mismatch) => ({
    place: mismatch.place,
    subject: `${tool.name} structuredContent`,
    message: `Version 1 of the SDK takes only an object as structuredContent, so the call of ${tool.name} fails. Put the value under a key, as in { items: … }.`,
  }));
};
