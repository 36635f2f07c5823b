import { isSamePlace } from "../../files/source-file.ts";
import type { HandshakeFault } from "../../model/behaviour.ts";
import { ts, type TS } from "../../syntax/compiler.ts";
import {
  accessNamedBy,
  accessOn,
  assignmentTo,
  calleeName,
  callTaking,
  nameOf,
  receiverOf,
  unwrap,
  type CallNode,
} from "../../syntax/nodes.ts";
import { placeOf } from "../../syntax/script.ts";
import { flowOf } from "../../values/flow.ts";
import { isExternal, optionsOf } from "../../values/value.ts";
import type { ViewCode } from "../code.ts";
import { messagesSent } from "./host-calls.ts";
import { isHookResult, runsAfter, runsBefore } from "./ordering.ts";
import { INITIALIZE } from "./protocol.ts";
import { sdkCreations } from "./sdk-creations.ts";
import { findSetUpFaults } from "./set-up.ts";

/** The host sends these once, right after the handshake, and the SDK does not replay them. */
const ONE_TIME_EVENTS = ["toolinput", "toolresult"];
const REQUESTS = [
  ...["callServerTool", "readServerResource", "listServerResources", "createSamplingMessage"],
  ...["sendMessage", "updateModelContext", "openLink", "downloadFile", "requestDisplayMode", "setViewState"],
];

/** How the SDK's `App` is connected, and what happens too early or too late for that. */
export function findConnectionFaults(code: ViewCode): HandshakeFault[] {
  const creations = sdkCreations(code).filter((creation) => code.isShipped(creation));
  const faults = creations.flatMap((creation): HandshakeFault[] => {
    if (!ts.isNewExpression(creation)) return lateHandlers(code, (receiver) => isHookResult(code, receiver), true);
    const isApp = (receiver: TS.Node | undefined): boolean =>
      receiver !== undefined && optionsOf(code.valueOf(receiver)).some(({ node }) => node === creation);
    const connects = code.methodCalls("connect").filter((call) => isApp(receiverOf(call)));
    if (connects.length === 0)
      return mayConnectUnseen(code, creation) ? [] : [{ kind: "never-connects", place: placeOf(creation) }];
    const [connect] = connects;
    if (!connect || connects.length > 1) return [];
    return [
      ...lateHandlers(code, (receiver) => isApp(receiver) && runsAfter(code, receiver, connect), false),
      ...code
        .ownMethodCalls(...REQUESTS)
        .filter((call) => isApp(receiverOf(call)) && runsBefore(code, call, connect))
        .map((call) => ({ kind: "early-request" as const, method: calleeName(call)!, place: placeOf(call) })),
    ];
  });
  // A spare `App` does no harm: the view is cut off only if nothing makes the handshake.
  const unconnected = faults.filter(({ kind }) => kind === "never-connects");
  const isCutOff =
    unconnected.length === creations.length && messagesSent(code, INITIALIZE, "INITIALIZE_METHOD").length === 0;
  if (isCutOff) return unconnected.slice(0, 1);
  return [
    ...creations
      .filter(
        (creation) =>
          code.runsInHost(creation) && !unconnected.some(({ place }) => isSamePlace(place, placeOf(creation))),
      )
      .flatMap((creation) => findSetUpFaults(code, creation)),
    ...faults.filter((fault) => !unconnected.includes(fault)),
  ];
}

function mayConnectUnseen(code: ViewCode, creation: CallNode): boolean {
  const { uses, isPartial } = code.ev.ask(() => flowOf(code.ev, creation));
  const handedOn = uses.find((use) => {
    const callee = callTaking(use)?.call.expression;
    return callee && !isExternal(code.valueOf(callee), /^console\.|ext-apps\/react[^#]*#/);
  });
  const isLost = isPartial || uses.some((use) => !accessOn(use));
  const connectsSomething = code.named("connect").some((name) => {
    const receiver = accessNamedBy(name)?.expression;
    if (!receiver) return ts.isBindingElement(name.parent);
    // In a bundle the SDK's own `super.connect()` is no sign of anything.
    if (receiver.kind === ts.SyntaxKind.SuperKeyword) return false;
    return isLost || receiver.kind === ts.SyntaxKind.ThisKeyword || uses.includes(unwrap(receiver));
  });
  if (handedOn && !connectsSomething)
    code.addUnresolved(
      handedOn,
      "No call of connect() was found, but the code that is given the App here may make it.",
    );
  return handedOn !== undefined || connectsSomething;
}

/** One fault for all late handlers, since they move together. An event that also has a timely handler is safe. */
function lateHandlers(code: ViewCode, isLate: (receiver: TS.Node) => boolean, isFromHook: boolean): HandshakeFault[] {
  const late = ONE_TIME_EVENTS.flatMap((event) => {
    const registrations = code.ownNamed(`on${event}`, event).flatMap((name) => registrationAt(name) ?? []);
    return registrations.every(({ receiver }) => isLate(receiver)) ? registrations : [];
  }).toSorted((one, other) => one.node.pos - other.node.pos);
  const [first, ...others] = late;
  if (!first) return [];
  const place = placeOf(first.node);
  return [
    { kind: "late-handler", event: first.event, isFromHook, place, others: others.map(({ node }) => placeOf(node)) },
  ];
}

function registrationAt(name: TS.Node): { event: string; node: TS.Node; receiver: TS.Node } | undefined {
  const event = nameOf(name)!.replace(/^on/, "");
  const access = accessNamedBy(name);
  if (access && assignmentTo(access)) return { event, node: access, receiver: access.expression };
  const call = callTaking(name)?.call;
  const receiver = call && calleeName(call) === "addEventListener" ? receiverOf(call) : undefined;
  return receiver && { event, node: call!, receiver };
}
