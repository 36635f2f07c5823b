import {
  addEntry,
  isWithin,
  keyText,
  listed,
  PROTOCOL_VERSION,
  quoted,
  type DataObject,
  type Edit,
  type Fix,
} from "@bridgelint/core/model";
import { fixOf, setKey } from "../shared/fixes.ts";

/** The names that core MCP's `initialize` has for the same things. */
const CORE_NAMES: Record<string, string> = { appInfo: "clientInfo", appCapabilities: "capabilities" };

/** Renames core MCP's keys, and adds those that have only one sensible value. */
export function completeParams({ properties, place, isLiteral }: DataObject, missing: readonly string[]): Fix[] {
  const defaults: Record<string, string> = {
    appCapabilities: "{}",
    protocolVersion: quoted(PROTOCOL_VERSION, place.file),
  };
  const edits: Edit[] = [];
  const added: string[] = [];
  for (const key of missing) {
    const old = properties.get(CORE_NAMES[key] ?? "");
    const renaming = old && setKey(old, keyText(key, place));
    if (renaming) edits.push(renaming);
    else if (defaults[key]) added.push(`${key}: ${defaults[key]}`);
    else return [];
  }
  // An object that is spread in may also be sent to a server, which wants the old names.
  const isOwn = edits.every((edit) => isWithin(edit, place));
  if (!isLiteral || !isOwn) return [];
  if (added.length > 0) edits.push(addEntry(place, added.join(", ")));
  return fixOf(`Send ${listed(missing)}`, "safe", ...edits);
}
