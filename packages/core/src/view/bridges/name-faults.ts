import { isAtLeast } from "../../files/packages.ts";
import type { MessageFault } from "../../model/behaviour.ts";
import { isCaught } from "../../reach/failures.ts";
import { ts, type TS } from "../../syntax/compiler.ts";
import { isTestedAt } from "../../syntax/conditions.ts";
import { assignmentTo, callOf, keyOf, type Access, type CallNode } from "../../syntax/nodes.ts";
import { placeOf } from "../../syntax/script.ts";
import { knownString } from "../../values/strings.ts";
import type { ViewCode } from "../code.ts";
import { appMembers } from "./app.ts";
import { EVENTS, nearestName } from "./protocol.ts";
import { sdkCreations } from "./sdk-creations.ts";
import { sdkVersions } from "./sdk-version.ts";
import { MISSING_METHODS } from "./signatures.ts";

const HANDLERS = [...Object.keys(EVENTS), "teardown", "calltool", "listtools", "error", "close"].map(
  (event) => `on${event}`,
);
const OPENAI_EVENTS = ["openai:set_globals", "openai:tool_response"];

/** Events, handlers and methods that do not exist. */
export function findNameFaults(code: ViewCode): MessageFault[] {
  const onApps = sdkCreations(code).flatMap((creation) =>
    appMembers(code, creation)
      .filter((access) => code.isOwn(access))
      .flatMap((access) => {
        const fault = listenerFault(code, creation, access) ?? handlerFault(code, access) ?? methodFault(code, access);
        return fault && code.runsInHost(access) ? fault : [];
      }),
  );
  return [...onApps, ...openaiEventFaults(code)];
}

const nameFault = (
  node: TS.Node,
  subject: string,
  details: Pick<MessageFault, "problem" | "harm" | "remedy" | "meant">,
): MessageFault => ({
  kind: "name",
  subject,
  place: placeOf(node),
  ...details,
});

function listenerFault(code: ViewCode, creation: CallNode, access: Access): MessageFault | undefined {
  const name = keyOf(access) === "addEventListener" ? callOf(access)?.arguments?.[0] : undefined;
  const event = name && knownString(code.valueOf(name));
  // handle-teardown reports that one.
  if (!name || event === undefined || event === "teardown" || isTestedAt(access, access)) return undefined;
  if (Object.hasOwn(EVENTS, event)) {
    const newest = sdkVersions(code, creation)?.newest;
    if (!newest || isAtLeast(newest, [1, 4])) return undefined;
    const problem = `ext-apps ${newest[0]} has no addEventListener before 1.4`;
    return nameFault(access, "addEventListener", {
      problem,
      harm: "this call throws",
      remedy: `set on${event}, or upgrade`,
    });
  }
  const meant = nearestName(event, Object.keys(EVENTS));
  const remedy = meant ? `write "${meant}"` : `use one of ${Object.keys(EVENTS).join(", ")}`;
  return nameFault(name, event, {
    problem: `The SDK has no event "${event}"`,
    harm: "this call throws",
    remedy,
    meant,
  });
}

/** The handler is harmless beside the one that it misspells, and an app may keep callbacks of its own on the `App`. */
function handlerFault(code: ViewCode, access: Access): MessageFault | undefined {
  const key = keyOf(access) ?? "";
  if (!key.startsWith("on") || HANDLERS.includes(key) || !assignmentTo(access)) return undefined;
  const meant = nearestName(key, HANDLERS);
  if (!meant || code.ownNamed(meant, meant.slice(2)).length > 0) return undefined;
  return nameFault(access, key, {
    problem: `App has no ${key}`,
    harm: "this handler is never called",
    remedy: `set ${meant}`,
  });
}

function methodFault(code: ViewCode, access: Access): MessageFault | undefined {
  const key = keyOf(access) ?? "";
  const call = callOf(access);
  if (!Object.hasOwn(MISSING_METHODS, key) || !call || (ts.isCallExpression(call) && call.questionDotToken))
    return undefined;
  const isAdded = code.named(key).some(({ parent }) => ts.isClassElement(parent) || assignmentTo(parent));
  if (isAdded || isTestedAt(access, access) || (key === "on" && isCaught(code.ev, access))) return undefined;
  return nameFault(access, key, {
    problem: `App has no method ${key}`,
    harm: "this call throws",
    remedy: `call ${MISSING_METHODS[key]}`,
  });
}

function openaiEventFaults(code: ViewCode): MessageFault[] {
  const mayListen = code.graph.scripts.some((script) => script.search(({ text }) => text.includes("openai:")));
  if (!mayListen || code.named(OPENAI_EVENTS[0]!).length > 0) return [];
  const firstArguments = (calls: CallNode[]): TS.Node[] => calls.flatMap((call) => call.arguments?.[0] ?? []);
  const dispatched = firstArguments([...code.globalCalls("CustomEvent"), ...code.globalCalls("Event")]).map((name) =>
    knownString(code.valueOf(name)),
  );
  return firstArguments(code.ownGlobalCalls("addEventListener")).flatMap((name) => {
    const event = knownString(code.valueOf(name));
    if (!event?.startsWith("openai:") || OPENAI_EVENTS.includes(event) || dispatched.includes(event)) return [];
    const meant = OPENAI_EVENTS[0]!;
    const details = { problem: `ChatGPT sends no event "${event}"`, harm: "this listener is never called", meant };
    return { ...nameFault(name, event, { ...details, remedy: `write "${meant}"` }), isForChatGpt: true };
  });
}
