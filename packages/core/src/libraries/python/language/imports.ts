import { PYTHON_SCHEME } from "../../../files/python.ts";
import { fromMissingModule, fromPackage } from "../../../model/reasons.ts";
import { VIEW_MIME_TYPE } from "../../../model/ui-keys.ts";
import type { TS } from "../../../syntax/compiler.ts";
import type { CallModel } from "../../../values/evaluation.ts";
import { text } from "../../../values/strings.ts";
import { computed, type Unknown, type Value } from "../../../values/value.ts";

/** Packages export a class from several modules, so `a.b.c.Name` is known as `a.Name`. */
const withoutModules = (name: string): string => name.replace(/^(\w+)(?:\.[a-z_]\w*)+(?=\.[A-Z])/, "$1");

const ALIASES = new Map([
  ["mcp_types", "mcp"],
  ["typing_extensions", "typing"],
  ["importlib_resources", "importlib.resources"],
]);

const CONSTANTS = new Map([
  ["mcp.APP_MIME_TYPE", VIEW_MIME_TYPE],
  ["fastmcp.UI_MIME_TYPE", VIEW_MIME_TYPE],
]);

/** A dependency's module, or a name in it. */
export function importedName(dotted: string, node: TS.Node): Value {
  const [root] = dotted.split(".") as [string];
  const name = withoutModules((ALIASES.get(root) ?? root) + dotted.slice(root.length));
  if (name === "os.environ") return environment(node);
  if (CONSTANTS.has(name)) return text(CONSTANTS.get(name)!, node);
  const reason = root ? fromPackage(root) : fromMissingModule(dotted);
  return { kind: "unknown", reason, node, path: PYTHON_SCHEME + name };
}

export const environment = (node: TS.Node): Unknown => ({ ...computed(node), path: "process.env" });

/** The dotted name of a value from a dependency, with `()` for each call. */
export const importedPath = (value: Value | undefined): string | undefined =>
  value?.kind === "unknown" && value.path?.startsWith(PYTHON_SCHEME)
    ? value.path.slice(PYTHON_SCHEME.length)
    : undefined;

/** Models by dotted name, keyed as the evaluator looks them up. */
export const imported = (models: Record<string, CallModel>): Record<string, CallModel> =>
  Object.fromEntries(Object.entries(models).map(([name, model]) => [PYTHON_SCHEME + name, model]));

/** One model under each of several names, which are separated by white space. */
export const sameModelFor = (names: string, model: CallModel): Record<string, CallModel> =>
  Object.fromEntries(names.split(/\s+/).map((name) => [name, model]));
