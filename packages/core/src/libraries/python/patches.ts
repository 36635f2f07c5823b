import { FLAT_LINK_KEY, LEGACY_LINK_KEY } from "../../model/ui-keys.ts";
import type { TS } from "../../syntax/compiler.ts";
import { accessNamedBy, accessOn, assignmentTo } from "../../syntax/nodes.ts";
import { optionsOf } from "../../values/value.ts";
import type { ServerRecogniser } from "../registration.ts";

function isChanged(access: TS.Node): boolean {
  const inner = accessOn(access);
  return assignmentTo(access) !== undefined || (inner !== undefined && isChanged(inner));
}

/** Code that sets the `meta` of tools which it takes from the library, as middleware does. It may add their links. */
export const recognisePatches: ServerRecogniser = (ev, script) => {
  if (["resourceUri", FLAT_LINK_KEY, LEGACY_LINK_KEY].every((key) => script.named(key).length === 0)) return [];
  return ["meta", "_meta"]
    .flatMap((key) => script.named(key).flatMap((name) => accessNamedBy(name) ?? []))
    .filter(
      (access) =>
        isChanged(access) && optionsOf(ev.evaluate(access.expression)).every(({ kind }) => kind === "unknown"),
    )
    .map((site) => ({ kind: "unknown", what: "tool", site }));
};
