import type { CallModel } from "../../values/evaluation.ts";
import { identity } from "../../values/builtins/call.ts";
import { namedArguments } from "./language/arguments.ts";
import { imported, sameModelFor } from "./language/imports.ts";
import type { LibraryInstance } from "./language/json.ts";

/** An instance holds its arguments. `positional` names those that the class also takes without a keyword. */
const instanceOf =
  (className: string, positional: readonly string[]): CallModel =>
  ({ args, node }): LibraryInstance => {
    const given = namedArguments(args, positional, node);
    const slots = new Map(Array.from(given.slots, ([key, slot]) => [key === "_meta" ? "meta" : key, slot]));
    return { ...given, slots, className, hasPlainMeta: given.slots.has("meta") };
  };

const classesOf = (
  library: string,
  keywordOnly: string,
  positional: Record<string, string[]>,
): Record<string, CallModel> =>
  imported(
    Object.fromEntries(
      [...keywordOnly.split(/\s+/), ...Object.keys(positional)].map((name) => [
        `${library}.${name}`,
        instanceOf(`${library}.${name}`, positional[name] ?? []),
      ]),
    ),
  );

const RESOURCES = "TextResource FileResource FunctionResource";
const FROM_FUNCTION = {
  "Tool.from_function": ["fn", "name"],
  "FunctionTool.from_function": ["fn", "name"],
  "Resource.from_function": ["fn", "uri", "name"],
  "FunctionResource.from_function": ["fn", "uri", "name"],
};

export const MCP_CLASSES: Record<string, CallModel> = {
  ...classesOf(
    "mcp",
    `Tool ToolAnnotations Resource ResourceTemplate TextContent ImageContent AudioContent EmbeddedResource ResourceLink
    TextResourceContents BlobResourceContents CallToolResult ReadResourceResult ListToolsResult ListResourcesResult
    ListResourceTemplatesResult ResourceCsp ResourcePermissions ${RESOURCES}`,
    { ...FROM_FUNCTION, ReadResourceContents: ["content", "mime_type", "meta"], Image: [], Audio: [] },
  ),
  ...imported({
    ...sameModelFor(
      "mcp.Tool.model_validate mcp.Resource.model_validate mcp.TextResourceContents.model_validate",
      identity,
    ),
    "mcp.ServerResult": (call) =>
      call.args.length > 0 ? identity(call) : namedArguments(call.args, [], call.node).slots.get("root")?.get(),
  }),
};

export const FASTMCP_CLASSES = classesOf(
  "fastmcp",
  `AppConfig ToolUI ResourceUI ResourceCSP ResourcePermissions Image Audio File ${RESOURCES}`,
  {
    ...FROM_FUNCTION,
    ToolResult: ["content", "structured_content", "meta"],
    ResourceResult: ["contents", "meta"],
    ResourceContent: ["content", "mime_type", "meta"],
  },
);
