import { at, objectsOf } from "../model/data.ts";
import type { Resource, Tool } from "../model/model.ts";
import { calleeAt, importedClassFor, isPythonCode, pythonEntry } from "./python.ts";

const FASTMCP_CLASSES: Record<string, string> = {
  app: "AppConfig",
  csp: "ResourceCSP",
  permissions: "ResourcePermissions",
};

/**
 * For a message: how a Python author sets a path of keys on a tool or a resource, such as
 * `ResourceCSP(resource_domains=[…])` for `_meta.ui.csp.resourceDomains`. Nothing for any other language.
 */
export function inPython(owner: Tool | Resource, keys: readonly string[], value = "…"): string | undefined {
  const { framework } = owner;
  const holder = "definition" in owner ? owner.definition : (owner.contents[0] ?? owner.listing);
  if (!isPythonCode(holder.place)) return undefined;
  const objects = keys.map((_key, length) => objectsOf(at(holder, ...keys.slice(0, length)))[0]);
  const depth = Math.max(
    0,
    objects.findLastIndex((object) => object?.isLiteral),
  );
  const { place } = objects[depth] ?? holder;
  const callee = calleeAt(place);
  const hasClasses = callee === "AppConfig" || (framework?.name === "fastmcp" && !framework.copiesListingFrom);
  const classFor = (keyword: string): string | undefined =>
    importedClassFor(keyword, place) ?? (hasClasses ? FASTMCP_CLASSES[keyword] : undefined);
  const entry = pythonEntry(keys.slice(depth), value, callee, { quote: JSON.stringify, classFor });
  return callee && /^[A-Z]/.test(callee) ? `${callee}(${entry})` : entry;
}
