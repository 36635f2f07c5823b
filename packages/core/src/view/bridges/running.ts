import { isBuilt } from "../../files/built.ts";
import type { Running } from "../../model/bridges.ts";
import { ts, type TS } from "../../syntax/compiler.ts";
import { enclosingFunction, isAssignment, unwrap, wrapped, type CallNode } from "../../syntax/nodes.ts";
import { lookup, referentOf } from "../../syntax/scope.ts";
import { placeOf } from "../../syntax/script.ts";
import { optionsOf } from "../../values/value.ts";
import type { ViewCode } from "../code.ts";

const STARTERS: [name: string, kind: Running["kind"], release: (handle: string) => string][] = [
  ["setInterval", "timer", (handle) => `clearInterval(${handle});`],
  ["setTimeout", "timer", (handle) => `clearTimeout(${handle});`],
  ["requestAnimationFrame", "timer", (handle) => `cancelAnimationFrame(${handle});`],
  ["WebSocket", "socket", (handle) => `${handle}.close();`],
  ["EventSource", "socket", (handle) => `${handle}.close();`],
  ["ResizeObserver", "observer", (handle) => `${handle}.disconnect();`],
  ["MutationObserver", "observer", (handle) => `${handle}.disconnect();`],
  ["IntersectionObserver", "observer", (handle) => `${handle}.disconnect();`],
];

/** A one-shot timer repeats only if its callback is the function that sets it. */
function repeats(code: ViewCode, name: string, call: CallNode): boolean {
  if (name !== "setTimeout" && name !== "requestAnimationFrame") return true;
  const [callback] = call.arguments ?? [];
  const owner = callback && ts.isIdentifier(unwrap(callback)) ? enclosingFunction(call) : undefined;
  return owner !== undefined && optionsOf(code.valueOf(callback!)).some((option) => option.node === owner);
}

/** What the view starts and leaves running. Minified code is left out, where it is mostly a library's. */
export function findRunning(code: ViewCode, bridge: TS.Node): Running[] {
  if (isBuilt(placeOf(bridge).file)) return [];
  return STARTERS.flatMap(([name, kind, release]) =>
    code
      .ownGlobalCalls(name)
      .filter((call) => repeats(code, name, call))
      .map((call): Running => {
        const { parent } = wrapped(call);
        const handle = ts.isVariableDeclaration(parent) ? parent.name : isAssignment(parent) ? parent.left : undefined;
        const binding = handle && ts.isIdentifier(handle) ? referentOf(handle) : undefined;
        const isInScope = binding && lookup(binding.name, bridge) === binding;
        const guard = isAssignment(parent) ? `if (${binding?.name}) ` : "";
        return { kind, place: placeOf(call), release: isInScope ? guard + release(binding.name) : undefined };
      }),
  );
}
