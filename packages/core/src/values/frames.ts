import type { TS } from "../syntax/compiler.ts";
import type { Frame } from "./value.ts";

/** The frame in which `owner` runs, among `frame` and those around it. */
export function frameOf(owner: TS.Node, frame: Frame): Frame | undefined {
  let current: Frame | undefined = frame;
  while (current && current.owner !== owner) current = current.parent;
  return current;
}

/** Every frame has all fields, so that code which reads them sees one shape. */
export const enter = (owner: TS.Node, parent: Frame, details: Partial<Frame> = {}): Frame => ({
  owner,
  parent,
  caller: details.caller ?? parent.caller,
  args: details.args,
  self: details.self,
  narrowed: details.narrowed,
  depth: details.depth ?? parent.depth,
  values: new Map(),
  failures: undefined,
});
