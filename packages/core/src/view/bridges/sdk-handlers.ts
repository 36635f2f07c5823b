import { isBuilt } from "../../files/built.ts";
import type { Bridge, Handler } from "../../model/bridges.ts";
import { ts, type TS } from "../../syntax/compiler.ts";
import {
  accessNamedBy,
  assignmentTo,
  callTaking,
  descendants,
  isAccess,
  keyOf,
  nameOf,
  receiverOf,
  unwrap,
  type CallNode,
} from "../../syntax/nodes.ts";
import { placeOf } from "../../syntax/script.ts";
import { flowOf } from "../../values/flow.ts";
import { membersReadAt, resolve } from "../../values/references.ts";
import { knownString } from "../../values/strings.ts";
import { computed, isExternal, isNullish, optionsOf, type Single } from "../../values/value.ts";
import type { ViewCode } from "../code.ts";
import { isInBundledSdk } from "./sdk-exports.ts";

/** The names by which each kind of handler can be registered. */
const HANDLER_NAMES = {
  cancellation: {
    property: "ontoolcancelled",
    event: "toolcancelled",
    setter: "setNotificationHandler",
    fallback: "fallbackNotificationHandler",
    message: /ui\/notifications\/tool-cancelled|ToolCancelledNotification/,
  },
  teardown: {
    property: "onteardown",
    event: "teardown",
    setter: "setRequestHandler",
    fallback: "fallbackRequestHandler",
    message: /ui\/resource-teardown|ResourceTeardownRequest/,
  },
};

/** One place where a handler is registered. */
interface Registration {
  node: TS.Node;
  receiver?: TS.Node;
  callback?: TS.Node;
  isUnknownEvent?: boolean;
}

function registrationsOf(code: ViewCode, kind: keyof typeof HANDLER_NAMES): Registration[] {
  const { property, event, setter, fallback, message } = HANDLER_NAMES[kind];
  const assigned = code.named(property, fallback).flatMap((name): Registration[] => {
    const access = accessNamedBy(name);
    const assignment = assignmentTo(access);
    if (assignment) {
      const isOnPlainObject = isPlainObject(code, access!.expression);
      if (isNullish(code.valueOf(assignment.right)) || isOnPlainObject) return [];
      const callback = nameOf(name) === property ? assignment.right : undefined;
      return [{ node: assignment, receiver: access!.expression, callback }];
    }
    // An object for `Object.assign`, or a member of a subclass.
    const isMember =
      nameOf(name) === property &&
      (ts.isObjectLiteralElementLike(name.parent) || ts.isPropertyDeclaration(name.parent)) &&
      !ts.isAccessor(name.parent);
    return isMember && mayReachApp(code, name.parent.parent) ? [{ node: name.parent }] : [];
  });
  const viaCall = (call: CallNode): Registration => ({
    node: call,
    receiver: receiverOf(call),
    callback: call.arguments!.at(-1),
  });
  const namesEvent = (argument: TS.Node | undefined): boolean =>
    argument !== undefined && code.named(event).length > 0 && knownString(code.valueOf(argument)) === event;
  const listeners = code
    .methodCalls("addEventListener")
    .filter((call) => namesEvent(call.arguments?.[0]))
    .map((call) => ({ ...viaCall(call), isUnknownEvent: kind === "teardown" }));
  const set = code
    .methodCalls(setter)
    .filter(
      (call) => !isInBundledSdk(code, call) && call.arguments?.[0] && namesMessage(code, call.arguments[0], message),
    )
    .map(viaCall);
  return [...assigned, ...listeners, ...set].filter(({ node }) => !isInBundledSdk(code, node) && code.isShipped(node));
}

function isPlainObject(code: ViewCode, node: TS.Node): boolean {
  const value = code.valueOf(node);
  return value.kind === "object" && ts.isObjectLiteralExpression(value.node) && !mayReachApp(code, value.node);
}

/** The members of a subclass, or of an object that is copied or handed on, may end up on the `App`. */
function mayReachApp(code: ViewCode, owner: TS.Node): boolean {
  if (ts.isClassLike(owner)) return owner.heritageClauses !== undefined;
  const { uses, isPartial } = code.ev.ask(() => flowOf(code.ev, owner));
  const isHandedOn = (use: TS.Node): boolean => {
    const callee = callTaking(use)?.call.expression;
    if (callee) return !isExternal(code.valueOf(callee), /^(console|JSON)\./);
    return membersReadAt(code.ev, use).every(({ key }) => key === undefined);
  };
  return isPartial || uses.some(isHandedOn);
}

/** The method's name, its schema from the SDK, or a schema that is built around the name. */
function namesMessage(code: ViewCode, argument: TS.Node, message: RegExp): boolean {
  const value = code.valueOf(argument);
  const node = unwrap(argument);
  const imported = value.kind === "unknown" ? value.key : undefined;
  const written = isAccess(node) ? keyOf(node) : nameOf(node);
  return message.test(knownString(value) ?? imported ?? written ?? "") || definitionMentions(code, node, message);
}

function definitionMentions(code: ViewCode, node: TS.Node, message: RegExp): boolean {
  const declaration = ts.isIdentifier(node) ? resolve(code.ev, node)?.declaration : undefined;
  return (
    declaration !== undefined && descendants(declaration, ts.isStringLiteralLike).some(({ text }) => message.test(text))
  );
}

/** The handlers of one bridge. One whose receiver is not known counts for every bridge of the view. */
export function handlersOf(
  code: ViewCode,
  creation: CallNode,
  creations: readonly CallNode[],
): Pick<Bridge, "cancellation" | "teardown"> {
  const isOwn = ({ receiver, isUnknownEvent }: Registration): boolean => {
    if (!receiver || (creations.length === 1 && !isUnknownEvent)) return true;
    const owners = optionsOf(code.valueOf(receiver))
      .map((option) => option.node as CallNode)
      .filter((node) => creations.includes(node));
    return owners.includes(creation) || (owners.length === 0 && !isUnknownEvent);
  };
  const own = (kind: keyof typeof HANDLER_NAMES): Registration[] =>
    code.ev.remember(kind, code, [], () => registrationsOf(code, kind)).filter(isOwn);
  return {
    cancellation: own("cancellation").map(({ node }) => ({ place: placeOf(node) })),
    teardown: own("teardown").map((registration) => teardownHandler(code, registration)),
  };
}

function teardownHandler(code: ViewCode, { node, callback, isUnknownEvent }: Registration): Handler {
  const place = placeOf(node);
  if (isUnknownEvent) return { place, fault: "unknown-event" };
  const handler = callback && code.valueOf(callback);
  if (handler?.kind !== "function") return { place };
  const result = code.ev.ask(() => code.ev.invoke(handler, [() => computed(node), () => computed(node)], node));
  const isVoid = (option: Single): boolean =>
    option.kind === "literal" ||
    (option.kind === "unknown" && /^(console\.\w+|clear(Interval|Timeout))\(\)$/.test(option.path ?? ""));
  const results = optionsOf(result);
  if (!(result.kind === "either" && result.loose ? results.every(isVoid) : results.some(isVoid))) return { place };
  const { body } = handler.node;
  const onlyFallsOff =
    body && ts.isBlock(body) && descendants(body, ts.isReturnStatement).every((statement) => statement.expression);
  return { place, fault: "no-reply", body: onlyFallsOff && !isBuilt(place.file) ? placeOf(body) : undefined };
}
