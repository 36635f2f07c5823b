import { isAtLeast } from "../../files/packages.ts";
import { LIMITS } from "../../limits.ts";
import { ts, type TS } from "../../syntax/compiler.ts";
import type { Evaluation } from "../../values/evaluation.ts";
import { flatten } from "../../values/objects.ts";
import { text } from "../../values/strings.ts";
import {
  array,
  computed,
  isNullish,
  mapOptions,
  optionsOf,
  record,
  type ObjectValue,
  type Single,
  type Value,
} from "../../values/value.ts";
import { shapeOf } from "./language/classes.ts";
import { toJson } from "./language/json.ts";
import { classNameOf } from "./language/objects.ts";
import { schemaOf, typeOf, type Schema, type Type } from "./schemas.ts";
import { spellingOf, type Server } from "./servers.ts";

/** What a return annotation makes of `structuredContent`: nothing, the value if it is a dict, the value, or `{ result }`. */
export type Structure = "none" | "dicts" | "direct" | "wrapped" | "unknown";

const CONTENT = /^(fast)?mcp\.((Text|Image|Audio)Content|EmbeddedResource|ResourceLink|Image|Audio|File|ContentBlock)$/;
const WHOLE_RESULT = /^(fast)?mcp\.(Call)?ToolResult$/;

const mentions = (type: Type, names: RegExp): boolean =>
  names.test(type.name ?? "") || type.parameters.some((one) => mentions(typeOf(one), names));

export function structureOf(ev: Evaluation, { library }: Server, type: Type | undefined): Structure {
  const unstructured = library === "mcp" ? "none" : "dicts";
  if (!type || type.name === "typing.Any" || mentions(type, WHOLE_RESULT)) return unstructured;
  if (type.value.kind === "class") {
    const { kind } = shapeOf(ev, type.value);
    return kind === "enum" || kind === "plain" ? "unknown" : "direct";
  }
  if (mentions(type, CONTENT)) return library === "mcp" ? "unknown" : unstructured;
  // Only the outermost level decides, and the classes inside it may be many.
  const schema = schemaOf(ev, type, LIMITS.wrapperDepth);
  if (Object.keys(schema).length === 0) return "unknown";
  if (library === "fastmcp") return type.name === "None" ? "dicts" : schema.type === "object" ? "direct" : "wrapped";
  // The SDK makes no schema of a bare container, and takes only `dict[str, …]` for an object: `typing.Dict` is wrapped.
  if (/^(dict|list|tuple|set)$/.test(type.name!) && type.parameters.length === 0) return "none";
  return type.name === "dict" && typeOf(type.parameters[0]!).name === "str" ? "direct" : "wrapped";
}

export function outputSchemaOf(ev: Evaluation, type: Type, structure: Structure): Schema {
  const schema = schemaOf(ev, type);
  return structure === "wrapped" ? { type: "object", properties: { result: schema }, required: ["result"] } : schema;
}

const textItem = (value: Value, node: TS.Node): Value => record({ type: text("text", node), text: value }, node);

export const jsonItem = (ev: Evaluation, value: Single): Value =>
  textItem(
    { ...computed(value.node), path: "JSON.stringify()", args: [() => toJson(ev, value, "either")] },
    value.node,
  );

const isText = (value: Single): boolean =>
  value.kind === "string" || (value.kind === "unknown" && value.path === "JSON.stringify()");

/** The content items that both libraries make of a value. */
function contentOf(ev: Evaluation, server: Server, value: Value): Value {
  return mapOptions(value, (option): Value => {
    const { node } = option;
    const name = classNameOf(option) ?? "";
    if (isNullish(option)) return array([], node);
    if (option.kind === "unknown" && !isText(option)) return option;
    if (isText(option)) return array([textItem(option, node)], node);
    if (/\.(Image|Audio|File)$/.test(name))
      return array(
        [
          {
            ...record(
              { type: text(name.endsWith("File") ? "resource" : name.split(".")[1]!.toLowerCase(), node) },
              node,
            ),
            open: true,
          },
        ],
        node,
      );
    if (CONTENT.test(name)) return array([toJson(ev, option, spellingOf(server))], node);
    if (option.kind !== "array") return array([jsonItem(ev, option)], node);
    const items = option.items.flatMap(optionsOf);
    const isData =
      items.length > 0 && items.every((item) => item.kind !== "unknown" && !CONTENT.test(classNameOf(item) ?? ""));
    if (server.library === "fastmcp" && isData) return array([jsonItem(ev, option)], node);
    return flatten([{ ...option, items: [] }, ...option.items.map((item) => contentOf(ev, server, item))], node);
  });
}

function fromToolResult(ev: Evaluation, server: Server, given: ObjectValue): Value {
  const result = toJson(ev, given, spellingOf(server)) as ObjectValue;
  const [content, structured] = [given.slots.get("content"), given.slots.get("structured_content")];
  const get = (): Value =>
    mapOptions(ev.member(given, "content", given.node), (option) =>
      isNullish(option) && structured
        ? mapOptions(structured.get(), (one) => array([jsonItem(ev, one)], one.node))
        : contentOf(ev, server, option),
    );
  return { ...result, slots: new Map(result.slots).set("content", { get, node: content?.node ?? given.node }) };
}

/** The result that the library sends for what a tool's function returns. */
export function toolResultOf(
  ev: Evaluation,
  server: Server,
  returned: Value,
  type: Type | undefined,
  structure: Structure,
): Value {
  const passesResults = server.library === "mcp" || isAtLeast(server.version, [3, 2]);
  return mapOptions(returned, (option): Value => {
    const { node } = option;
    if (classNameOf(option) === "fastmcp.ToolResult") return fromToolResult(ev, server, option as ObjectValue);
    const json = toJson(ev, option, spellingOf(server));
    if (classNameOf(option) === "mcp.CallToolResult" && passesResults) return json;
    const isData = structure === "direct" || structure === "wrapped" || /^(dict|list)$/.test(type?.name ?? "");
    const isOpaque = option.kind === "unknown" && !isText(option);
    if (isOpaque && !isData) return option;
    const item = type?.name === "str" ? textItem(option, node) : jsonItem(ev, option);
    const content = isOpaque ? array([item], node) : contentOf(ev, server, option);
    const isDict = option.kind === "object" && !CONTENT.test(classNameOf(option) ?? "");
    const structuredContent = {
      none: undefined,
      dicts: isDict ? json : undefined,
      direct: json,
      wrapped: record({ result: json }, node),
      unknown: computed(node),
    }[structure];
    return record({ content, ...(structuredContent && { structuredContent }) }, returnSite(node));
  });
}

/** Not the author's dict itself, since what a fix adds to that would not reach the result. */
const returnSite = (node: TS.Node): TS.Node => (ts.isObjectLiteralExpression(node) ? node.parent : node);
