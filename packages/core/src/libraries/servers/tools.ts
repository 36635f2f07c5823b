import type { Framework } from "../../model/framework.ts";
import { mapOptions, type Single, type Value } from "../../values/value.ts";
import type { ToolRegistration } from "../registration.ts";
import type { Definition } from "./definitions.ts";
import { resultOf } from "./recogniser.ts";

interface GeneratedTool {
  framework: Framework;
  handler: Value;
  /** The `name` option by default. */
  name?: Value;
  /** As `tools/list` shows it. The author's options by default. */
  definition?: Value;
  /** The result that the framework makes of a value that the handler returns. That value by default. */
  wrap?(returned: Single): Value;
}

/** The tool that a framework registers for a definition. */
export function toolFrom(
  { ev, site, options, option }: Definition,
  { name = option("name"), definition = options, wrap = (returned) => returned, ...rest }: GeneratedTool,
): ToolRegistration {
  const result = (): Value => mapOptions(resultOf(ev, rest.handler, site), wrap);
  return { kind: "tool", name, site, definition, result, addsText: "never", ...rest };
}
