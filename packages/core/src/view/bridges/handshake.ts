import type { HandshakeFault } from "../../model/behaviour.ts";
import { at, isAbsent, scalarOf } from "../../model/data.ts";
import { branchFor } from "../../syntax/branches.ts";
import { ts, type TS } from "../../syntax/compiler.ts";
import { placeOf } from "../../syntax/script.ts";
import type { ViewCode } from "../code.ts";
import { dataOf } from "./evaluated.ts";
import { isPosted, messagesSent, postedAs, type Message } from "./host-calls.ts";
import { methodNames, methodUses, namesMethod } from "./method-names.ts";
import { remoteBridge, unseenBridge, withoutHandshake } from "./no-handshake.ts";
import { INITIALIZE, INITIALIZED, KNOWN_VERSIONS, nearestName, RECEIVED_METHODS, SENT_METHODS } from "./protocol.ts";
import { sdkCreations } from "./sdk-creations.ts";
import { sdkClasses } from "./sdk-exports.ts";
import { declaresTools, refusals } from "./set-up.ts";

const KNOWN_METHODS = [...SENT_METHODS, ...RECEIVED_METHODS];

/** The method is named somewhere, or may be in code that cannot be read. */
export const mayUse = (code: ViewCode, method: string, constant: string): boolean =>
  namesMethod(code, method, constant) || unseenBridge(code) !== "";

/** An omission is a fault only if no unread code can make up for it. */
function unlessUnseen(code: ViewCode, fault: HandshakeFault | undefined, unseen: string): HandshakeFault[] {
  if (!fault || !unseen) return fault ? [fault] : [];
  // Most pages that only read their URL or listen for messages have a framework's bridge.
  if (fault.kind !== "expects-data" || code.graph.packages.size === 0)
    code.addUnresolved(fault.place, `The handshake was not checked, since ${unseen} may make it.`);
  return [];
}

/** Faults of a view that speaks to its host without the SDK. */
export function findHandshakeFaults(code: ViewCode): HandshakeFault[] {
  const hasSdk = sdkCreations(code).length + sdkClasses(code).length > 0;
  const proper = messagesSent(code, INITIALIZE, "INITIALIZE_METHOD");
  const misnamed = hasSdk || proper.length > 0 ? [] : postedAs(code, "initialize");
  const methods = [...misnamed.map((message) => misnamedAs(message.method, INITIALIZE)), ...unknownMethods(code)];
  const isMeant = (method: string): boolean => methods.some((one) => one.meant === method);
  const [initialize] = proper;
  if (!initialize) {
    const isSilent = hasSdk || isMeant(INITIALIZE) || namesMethod(code, INITIALIZE, "INITIALIZE_METHOD");
    return [
      ...methods,
      ...misnamed.flatMap((one) => paramsFaults(code, one)),
      ...(isSilent ? [] : unlessUnseen(code, withoutHandshake(code), unseenBridge(code) || remoteBridge(code))),
    ];
  }

  // Of several attempts, as for old and new hosts, one that is right is enough.
  const hasRightParams = proper.some((message) => paramsFaults(code, message).length === 0);
  const faults = [...methods, ...(hasRightParams ? [] : paramsFaults(code, initialize))];
  if (isMeant(INITIALIZED) || namesMethod(code, INITIALIZED, "INITIALIZED_METHOD")) return faults;
  const [plain] = [...postedAs(code, "notifications/initialized"), ...postedAs(code, "initialized")];
  if (plain) return [...faults, misnamedAs(plain.method, INITIALIZED)];
  return [
    ...faults,
    ...unlessUnseen(code, { kind: "never-confirms", place: placeOf(initialize.method) }, unseenBridge(code)),
  ];
}

type UnknownMethod = HandshakeFault & { kind: "unknown-method" };

/** A core MCP method that is sent in place of its `ui/` namesake. */
const misnamedAs = (use: TS.Node, method: string): UnknownMethod => ({
  kind: "unknown-method",
  method: ts.isStringLiteralLike(use) ? use.text : method.split("/").at(-1)!,
  meant: method,
  isSent: true,
  place: placeOf(use),
});

function unknownMethods(code: ViewCode): UnknownMethod[] {
  const names = methodNames(code);
  const unknown = [...names].filter((name) => !KNOWN_METHODS.includes(name) && !/\/$|^ui\/resourceUri$/.test(name));
  return unknown.flatMap((method): UnknownMethod[] => {
    const sent = messagesSent(code, method).find((message) => isPosted(code, message))?.method;
    const use = sent ?? methodUses(code, [method], "").find((one) => branchFor(one));
    const nearest = nearestName(method, sent ? SENT_METHODS : RECEIVED_METHODS);
    // An old spelling beside the right one does no harm, nor does waiting for a host's own message.
    if (!use || (nearest ? names.has(nearest) : !sent)) return [];
    return [{ kind: "unknown-method", method, meant: nearest, isSent: sent !== undefined, place: placeOf(use) }];
  });
}

function paramsFaults(code: ViewCode, { node, params }: Message): HandshakeFault[] {
  const data = dataOf(code, node, params);
  if (data.kind !== "object") return [];
  const lacks = (path: string): boolean => isAbsent(at(data, ...path.split(".")));
  const info = lacks("appInfo") ? ["appInfo"] : ["appInfo.name", "appInfo.version"];
  const missing = [...info, "appCapabilities", "protocolVersion"].filter(lacks);
  const version = scalarOf(at(data, "protocolVersion"));
  const faults: HandshakeFault[] = [];
  if (missing.length > 0) {
    const place = data.properties.get("clientInfo")?.keyPlace ?? data.place;
    faults.push({ kind: "bad-params", params: data, missing, place });
  } else faults.push(...refusals({ info: at(data, "appInfo"), capabilities: at(data, "appCapabilities") }));
  const capabilities = at(data, "appCapabilities");
  if (declaresTools(capabilities) && !methodUses(code, ["tools/list", "tools/call"], "").some((use) => branchFor(use)))
    faults.push({ kind: "unanswered-tools", place: at(capabilities, "tools").place });
  if (typeof version === "string" && !KNOWN_VERSIONS.includes(version))
    faults.push({ kind: "unknown-version", version, place: data.properties.get("protocolVersion")!.valuePlace });
  return faults;
}
