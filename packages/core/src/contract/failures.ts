import { isJson } from "../files/paths.ts";
import type { Place } from "../files/source-file.ts";
import { at, objectsOf, variantsOf } from "../model/data.ts";
import type { Tool } from "../model/model.ts";

/** A result that is, or may be, marked as an error. */
const errorResultOf = ({ result }: Tool): Place | undefined =>
  objectsOf(result).find(
    (one) =>
      one.properties.has("isError") &&
      !one.properties.has("structuredContent") &&
      variantsOf(at(one, "isError")).some((flag) => flag.kind !== "scalar" || flag.value),
  )?.place;

/** A result that comes from code which was not followed may be anything. A running server's is just not shown. */
const unknownResultOf = ({ result, server }: Tool): Place | undefined =>
  isJson(server) ? undefined : variantsOf(result).find(({ kind }) => kind === "unknown")?.place;

/** Where a tool can fail, and so give its view no data. */
export const failureOf = (tool: Tool): Place | undefined =>
  errorResultOf(tool) ?? (tool.throwsAt === "not-followed" ? undefined : tool.throwsAt) ?? unknownResultOf(tool);
