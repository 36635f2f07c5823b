import { posix } from "node:path";
import { getOrCreate } from "../collections.ts";
import type { TS } from "../syntax/compiler.ts";
import { accessNamedBy, assignmentTo, isFunction, nameOf, unwrap } from "../syntax/nodes.ts";
import { scriptOf } from "../syntax/script.ts";
import type { Evaluation } from "./evaluation.ts";
import { text } from "./strings.ts";
import { either, literal, type Value } from "./value.ts";

export const GLOBAL_OBJECT = "globalThis";
const GLOBAL_ALIASES = new Set([GLOBAL_OBJECT, "window", "self", "global"]);

export function globalValue(ev: Evaluation, name: string, node: TS.Node): Value {
  if (name === "undefined") return literal(undefined, node);
  if (name === "__filename") return text(scriptOf(node).path, node);
  if (name === "__dirname") return text(posix.dirname(scriptOf(node).path), node);
  const path = GLOBAL_ALIASES.has(name) ? GLOBAL_OBJECT : name;
  const given: Value = { kind: "unknown", reason: `comes from \`${name}\` at run time`, node, path };
  // What a mock puts in `openai` is not what a host gives.
  if (ev.realm.side === "server" || path === GLOBAL_OBJECT || name === "openai") return given;
  const settings = settingsOf(ev, name, node).map((setting) =>
    ev.remember<Value>("global", setting, given, () => ev.evaluate(setting)),
  );
  return settings.length > 0 ? either([...settings, given], true) : given;
}

/** The right side of each `window.name = …`: the usual way for a page to hand settings to its scripts. */
function settingsOf(ev: Evaluation, name: string, from: TS.Node): TS.Node[] {
  const known = ev.remember("global settings", ev.realm, undefined, () => new Map<string, TS.Node[]>()) ?? new Map();
  return getOrCreate(known, name, () =>
    ev.realm
      .neighboursOf(scriptOf(from), name)
      .flatMap((script) => script.named(name))
      .flatMap((key) => {
        const access = accessNamedBy(key);
        const value =
          access && GLOBAL_ALIASES.has(nameOf(unwrap(access.expression)) ?? "") && assignmentTo(access)?.right;
        return value && !isFunction(unwrap(value)) ? [value] : [];
      }),
  );
}
