import type { Contract } from "../../model/contract.ts";
import { ts, type TS } from "../../syntax/compiler.ts";
import { unwrap } from "../../syntax/nodes.ts";
import { placeOf } from "../../syntax/script.ts";
import { setterSource } from "../../values/passing.ts";
import { text } from "../../values/strings.ts";
import { array, literal, record, type Value } from "../../values/value.ts";
import { hookCalls } from "../bridges/tool-calls.ts";
import { Effects } from "./effects.ts";
import type { Path } from "./path.ts";
import { resultBranches, resultHandlers } from "./sources.ts";
import type { Trace } from "./trace.ts";
import { startsWaiting, waitsWithoutData } from "./waiting.ts";

function errorResult(node: TS.Node): Value {
  const item = record({ type: text("text", node), text: text("It failed.", node) }, node);
  return record({ content: array([item], node), isError: literal(true, node) }, node);
}

/** Where the view gets its tool's result, if an error result changes nothing, and whether it then waits. */
export function findIgnoredErrors(trace: Trace): Pick<Contract, "ignoresErrors" | "keepsWaiting"> {
  const { code, values, escapes, tested } = trace;
  const { ev } = code;
  const isOpening = ({ source }: Path): boolean => typeof source.tools === "string";
  const hooks = hookCalls(code).filter(
    ({ hook }) => !hook.namesTool && Object.values(hook.gives ?? {}).includes("isError"),
  );
  const [handlers, branches] = [resultHandlers(code), resultBranches(code)];
  const first = handlers[0]?.callback ?? branches[0] ?? hooks[0]?.call;
  if (!first || [...escapes.paths].some((path) => isOpening(path) && path.keys.length === 0)) return {};
  const paths = [...values.paths].filter(isOpening);
  if (paths.some(({ keys }) => keys[0] === "isError")) return {};

  const error = errorResult(first);
  // A view that keeps the whole result cannot tell it from none, unless it tests for it or looks at its text.
  const isInert =
    [...tested.paths].every((path) => !isOpening(path) || path.keys.length > 0) &&
    paths.every(({ keys }) => keys[0] !== "content");
  const isKept = (value: Value): boolean => isInert && value === error;
  const changes = ev.ask(
    () =>
      handlers.some(({ callback, under }) => {
        if (setterSource(ev, unwrap(callback))) return !isInert;
        const given = under.length > 0 ? record({ params: error }, callback) : error;
        return new Effects(ev, isKept).ofCall(ev.evaluate(callback), [() => given]) === "changes";
      }) ||
      branches.some((branch) => {
        const failing = ev.assuming(({ key, args }) => (key === "params" && !args ? error : undefined));
        const { parent } = branch;
        const isChosen = ts.isIfStatement(parent) && parent.thenStatement === branch;
        const isSkipped = isChosen && failing.holds(parent.expression, failing.root) === false;
        return new Effects(failing, isKept).of(isSkipped ? parent.elseStatement : branch, failing.root) === "changes";
      }),
  );
  if (changes) return {};
  const keepsWaiting = waitsWithoutData(trace) || (hooks.length === 0 && startsWaiting(code));
  return { ignoresErrors: placeOf(first), keepsWaiting };
}
