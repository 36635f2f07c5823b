import type { FunctionNode } from "../syntax/nodes.ts";
import { frameOf } from "./frames.ts";
import { isLoop } from "./loops.ts";
import { knownString } from "./strings.ts";
import { optionsOf, type Frame, type Lazy, type Single } from "./value.ts";

const isKnownData = (value: Single): boolean =>
  value.kind === "object" || value.kind === "array" || knownString(value) !== undefined;

/** Whether a call is given known data that the call around it was not, such as a part of that one's. */
const makesProgress = (args: readonly Lazy[], outer: readonly Lazy[]): boolean =>
  args.some((get, index) => get() !== outer[index]?.() && optionsOf(get()).some(isKnownData));

/** Recursion is followed only from a loop: through known data to its end, and through unknown data once. */
export function isEndless(fn: FunctionNode, args: readonly Lazy[], caller: Frame): boolean {
  let given = args;
  let callsWithoutProgress = 0;
  for (let active: Frame | undefined = caller; active?.owner; active = active.caller) {
    if (active.owner === fn) return true;
    const outer = isLoop(active.owner) ? frameOf(fn, active) : undefined;
    if (!outer) continue;
    if (!makesProgress(given, outer.args ?? []) && ++callsWithoutProgress > 1) return true;
    given = outer.args ?? [];
  }
  return false;
}
