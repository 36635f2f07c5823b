import { branchFor } from "../../syntax/branches.ts";
import { ts, type TS } from "../../syntax/compiler.ts";
import { accessNamedBy, assignmentTo, calleeName, callTaking, type FunctionNode } from "../../syntax/nodes.ts";
import type { ViewCode } from "../code.ts";
import { functionsAt } from "./evaluated.ts";
import { methodUses } from "./method-names.ts";
import { EVENTS, type EventName } from "./protocol.ts";
import { sdkCreations } from "./sdk-creations.ts";

/** The functions that the SDK calls with an event's parameters. */
export function sdkHandlersOf(code: ViewCode, event: EventName): FunctionNode[] {
  if (sdkCreations(code).length === 0) return [];
  const assigned = code.ownNamed(`on${event}`).flatMap((name) => assignmentTo(accessNamedBy(name))?.right ?? []);
  const listeners = code.ownNamed(event).flatMap((name) => {
    const call = ts.isStringLiteralLike(name) ? callTaking(name)?.call : undefined;
    return call && calleeName(call) === "addEventListener" ? (call.arguments![1] ?? []) : [];
  });
  return [...assigned, ...listeners].filter((node) => code.runsInHost(node)).flatMap((node) => functionsAt(code, node));
}

/** The branches of a hand-written listener that run for an event, each with the method's name in its test. */
export const branchesOf = (code: ViewCode, event: EventName): { use: TS.Node; branch: TS.Node }[] =>
  methodUses(code, [EVENTS[event].method], EVENTS[event].constant).flatMap((use) => {
    const branch = branchFor(use);
    return branch && code.isOwn(use) && code.runsInHost(use) ? { use, branch } : [];
  });

/** All the code that runs first for an event. */
export const handlersOfEvent = (code: ViewCode, event: EventName): TS.Node[] => [
  ...sdkHandlersOf(code, event),
  ...branchesOf(code, event).flatMap(({ branch }) => (ts.isIdentifier(branch) ? functionsAt(code, branch) : branch)),
];
