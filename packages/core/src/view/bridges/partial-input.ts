import type { Place } from "../../files/source-file.ts";
import { LIMITS } from "../../limits.ts";
import { ts, type TS } from "../../syntax/compiler.ts";
import { conditionsAt } from "../../syntax/conditions.ts";
import { calleeName, descendants, isCall, nameOf, type CallNode } from "../../syntax/nodes.ts";
import { placeOf } from "../../syntax/script.ts";
import type { ViewCode } from "../code.ts";
import { functionsAt } from "./evaluated.ts";
import { handlersOfEvent } from "./events.ts";

const callsTool = (call: CallNode): boolean =>
  /^call(Server)?Tool$/.test(calleeName(call) ?? "") ||
  (call.arguments ?? []).some(
    (argument) =>
      nameOf(argument) === "tools/call" ||
      (ts.isObjectLiteralExpression(argument) &&
        argument.properties.some((one) => ts.isPropertyAssignment(one) && nameOf(one.initializer) === "tools/call")),
  );

/** A helper that final input runs too may test which of the two it has, so only what it always does counts. */
function toolCallIn(code: ViewCode, scope: TS.Node, callsAway: number): CallNode | undefined {
  const calls = [scope, ...descendants(scope, isCall)]
    .filter(isCall)
    .filter((call) => callsAway === 0 || conditionsAt(call, scope).length === 0);
  const leadsToTool = (call: CallNode): boolean =>
    callsAway < LIMITS.guardCallers &&
    functionsAt(code, call.expression).some((fn) => toolCallIn(code, fn, callsAway + 1));
  return calls.find((call) => callsTool(call) || leadsToTool(call));
}

/** The calls in a handler of partial input that lead to a tool. */
export const findCallsFromPartialInput = (code: ViewCode): Place[] =>
  handlersOfEvent(code, "toolinputpartial")
    .flatMap((handler) => toolCallIn(code, handler, 0) ?? [])
    .map(placeOf);
