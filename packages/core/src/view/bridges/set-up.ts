import type { HandshakeFault } from "../../model/behaviour.ts";
import { at, isAbsent, variantsOf, type Data } from "../../model/data.ts";
import { ts, type TS } from "../../syntax/compiler.ts";
import { keyOf, type Access, type CallNode } from "../../syntax/nodes.ts";
import { placeOf } from "../../syntax/script.ts";
import type { ViewCode } from "../code.ts";
import { appCallsOn, appSettings } from "./app.ts";
import { argumentData } from "./evaluated.ts";
import { isHookResult, runsAfter } from "./ordering.ts";
import { describeMismatch, mismatchOf } from "./shapes.ts";
import { APP_CAPABILITIES, APP_INFO } from "./signatures.ts";

/** What a bridge tells the host about itself. */
export interface Introduction {
  info: Data;
  capabilities: Data;
}

export function introductionOf(code: ViewCode, creation: CallNode): Introduction {
  const first = argumentData(code, creation, 0);
  return ts.isNewExpression(creation)
    ? { info: first, capabilities: argumentData(code, creation, 1) }
    : { info: at(first, "appInfo"), capabilities: at(first, "capabilities") };
}

/** Values of the wrong shape, for which the host refuses the handshake. */
export function refusals({ info, capabilities }: Introduction): HandshakeFault[] {
  const mismatch =
    mismatchOf(info, APP_INFO, ["appInfo"]) ??
    (isAbsent(capabilities) ? undefined : mismatchOf(capabilities, APP_CAPABILITIES, ["capabilities"]));
  if (!mismatch) return [];
  return [
    {
      kind: "refused",
      key: mismatch.path.slice(0, 2).join("."),
      problem: describeMismatch(mismatch, ""),
      place: mismatch.place,
    },
  ];
}

export const declaresTools = (capabilities: Data): boolean =>
  variantsOf(at(capabilities, "tools")).every(({ kind }) => kind === "object");

/** Set-ups of the SDK's `App` that throw, or that the host refuses. */
export function findSetUpFaults(code: ViewCode, creation: CallNode): HandshakeFault[] {
  const subclass = ts.isNewExpression(creation) ? code.valueOf(creation.expression) : undefined;
  // A subclass's constructor may pass anything on.
  if (subclass?.kind === "class" && code.isOwn(subclass.node)) return [];
  const introduction = introductionOf(code, creation);
  return [...refusals(introduction), ...toolFaults(code, creation, introduction.capabilities)];
}

function toolFaults(code: ViewCode, creation: CallNode, capabilities: Data): HandshakeFault[] {
  const isNamed = (...names: string[]): boolean => code.ownNamed(...names).length > 0;
  if (declaresTools(capabilities)) {
    const answers = isNamed(
      "oncalltool",
      "registerTool",
      "tools/call",
      "fallbackRequestHandler",
      "setRequestHandler",
      "modelContext",
    );
    return answers ? [] : [{ kind: "unanswered-tools", place: at(capabilities, "tools").place }];
  }
  if (!isNamed("oncalltool", "onlisttools", "registerTool")) return [];
  if (!isAbsent(at(capabilities, "tools")) || isNamed("registerCapabilities", "registerAppCapabilities")) return [];

  // Before `connect()`, the first `registerTool` declares the capability by itself.
  const registrations = appCallsOn(code, creation, "registerTool");
  const [connect] = appCallsOn(code, creation, "connect");
  const isLate = (node: TS.Node): boolean =>
    connect ? runsAfter(code, node, connect, { needsAwait: false }) : isHookResult(code, node);
  if (!registrations.every((call) => isLate((call.expression as Access).expression))) return [];
  const [first] = [
    ...appSettings(code, creation, "oncalltool", "onlisttools").map(({ left }) => left),
    ...registrations.map(({ expression }) => expression),
  ].filter((node) => code.runsInHost(node));
  return first
    ? [{ kind: "undeclared-tools", member: keyOf(first as Access) ?? "registerTool", place: placeOf(first) }]
    : [];
}
