import type { MessageFault } from "../../model/behaviour.ts";
import { ts, type TS } from "../../syntax/compiler.ts";
import { isOnlyTested } from "../../syntax/conditions.ts";
import {
  callOf,
  callTaking,
  contains,
  descendants,
  isAccess,
  isEquality,
  isFunction,
  keyOf,
  wrapped,
  type FunctionNode,
} from "../../syntax/nodes.ts";
import { isReference } from "../../syntax/scope.ts";
import { placeOf } from "../../syntax/script.ts";
import { flowOf } from "../../values/flow.ts";
import { boundBy, membersReadAt, type MemberRead } from "../../values/references.ts";
import { isExternal, optionsOf } from "../../values/value.ts";
import type { ViewCode } from "../code.ts";
import { functionsAt } from "./evaluated.ts";
import { branchesOf, sdkHandlersOf } from "./events.ts";
import { appCalls } from "./host-calls.ts";
import { EVENTS, type EventName } from "./protocol.ts";
import { sdkCreations } from "./sdk-creations.ts";

/** What the host puts in a message. */
interface Payload {
  /** The keys that hold its data. */
  keys: string[];
  /** Keys that it may have too, and that say nothing about whether the data is found. */
  others?: string[];
  /** Where its keys are open-ended: those that it is known not to have. */
  wrappers?: string[];
}

const RESULT: Payload = { keys: ["structuredContent", "content", "_meta"], others: ["isError"] };
const INPUT: Payload = { keys: ["arguments"], others: ["_meta"] };
const PAYLOADS: Partial<Record<EventName, Payload>> = {
  toolresult: RESULT,
  toolinput: INPUT,
  toolinputpartial: INPUT,
  hostcontextchanged: {
    keys: ["theme", "styles", "displayMode"],
    wrappers: ["context", "hostContext", "params", "globals"],
  },
};

export const parameterReads = (code: ViewCode, fn: FunctionNode): TS.Node[] =>
  fn.parameters[0] ? boundBy(code.ev, fn.parameters[0]) : [];

/** The members that are read from a value. Nothing if it goes anywhere else, where more may be read. */
export function membersRead(code: ViewCode, holders: TS.Node[]): MemberRead[] | undefined {
  const members: MemberRead[] = [];
  for (const holder of holders) {
    const { uses, isPartial } = code.ev.ask(() => flowOf(code.ev, holder, { mayMatter: () => false }));
    if (isPartial) return undefined;
    for (const use of uses) {
      const reads = membersReadAt(code.ev, use);
      const taker = reads.length === 0 ? callTaking(use)?.call : undefined;
      const isLogged = taker !== undefined && isExternal(code.valueOf(taker.expression), /^console\./);
      if (reads.length === 0 && !isLogged && !isOnlyTested(use)) return undefined;
      members.push(...reads);
    }
  }
  return members;
}

/** A wrong key is only a fault where no right one is read beside it. */
export function faultIn(code: ViewCode, holders: TS.Node[], payload: Payload, source: string): MessageFault[] {
  const { keys, others = [], wrappers } = payload;
  const members = (membersRead(code, holders) ?? []).filter(({ key }) => !others.includes(key ?? ""));
  const isWrong = ({ key }: MemberRead): boolean =>
    key !== undefined && (wrappers?.includes(key) ?? !keys.includes(key));
  const [first] = members;
  if (!first || !members.every(isWrong)) return [];
  const remedy =
    keys[0] === "arguments" && !/^(args|input|params|toolInput)$/.test(first.key!)
      ? `read arguments.${first.key}`
      : `read ${keys[0]} directly from it`;
  const problem = `${source} has no ${first.key}`;
  return [
    {
      kind: "read",
      subject: first.key!,
      place: placeOf(first.node),
      problem,
      harm: "this is always undefined",
      remedy,
    },
  ];
}

function hasKey(code: ViewCode, node: TS.Node, key: string): boolean {
  if (isAccess(node)) return keyOf(node) === key;
  const options = isReference(node) ? optionsOf(code.valueOf(node)) : [];
  return options.some((one) => one.kind === "unknown" && one.key === key && !one.args);
}

/** In a hand-written listener: the reads of the message's `params`, or else of the message itself. */
function branchFaults(code: ViewCode, branch: TS.Node, payload: Payload, method: string): MessageFault[] {
  const nodes = descendants(branch, (node): node is TS.Node => isReference(node) || isAccess(node), true);
  const params = nodes.filter((node) => hasKey(code, node, "params"));
  const messages = nodes.filter((node) => isMessage(code, node));
  const direct = membersRead(code, messages);
  if (!direct || direct.some(({ key, node }) => key === "params" && !params.includes(node))) return [];
  if (params.length > 0) return faultIn(code, params, payload, `The params object of ${method}`);
  const found = faultIn(
    code,
    messages,
    { keys: ["params"], others: ["jsonrpc", "id", "method"] },
    `The message ${method}`,
  );
  return found.map((fault) => ({ ...fault, remedy: `read params.${payload.keys[0]}` }));
}

/** The `data` of an event, whoever passed it in. */
const isMessage = (code: ViewCode, node: TS.Node): boolean => isExternal(code.valueOf(node), /^\?[\w$]*\.data$/);

/** What holds the result of a call: the awaited call, or the parameter of its `then`. */
function resultHolders(code: ViewCode, call: TS.Node): TS.Node[] {
  if (ts.isAwaitExpression(call.parent)) return [call];
  const then = isAccess(call.parent) && keyOf(call.parent) === "then" ? callOf(call.parent)?.arguments?.[0] : undefined;
  return then ? functionsAt(code, then).flatMap((fn) => parameterReads(code, fn)) : [];
}

/** Reads of what the host sends that cannot find anything. */
export function findReadFaults(code: ViewCode): MessageFault[] {
  const inEvents = (Object.entries(PAYLOADS) as [EventName, Payload][]).flatMap(([event, payload]) => [
    ...sdkHandlersOf(code, event).flatMap((fn) =>
      faultIn(code, parameterReads(code, fn), payload, `What a ${event} handler gets`),
    ),
    ...branchesOf(code, event).flatMap(({ branch }) =>
      // A table's entry may be given the message or its params.
      isFunction(branch)
        ? faultIn(
            code,
            parameterReads(code, branch),
            {
              ...payload,
              keys: [...payload.keys, "params", "data"],
              wrappers: payload.wrappers?.filter((key) => key !== "params"),
            },
            `The message ${EVENTS[event].method}`,
          )
        : branchFaults(code, branch, payload, EVENTS[event].method),
    ),
  ]);
  const calls = sdkCreations(code).length > 0 ? appCalls(code, "callServerTool") : [];
  const promised = { ...RESULT, keys: [...RESULT.keys, "then", "catch", "finally"] };
  const inReplies = calls
    .filter((call) => code.isOwn(call) && code.runsInHost(call))
    .flatMap((call) => faultIn(code, resultHolders(code, call), promised, "The result of callServerTool"));
  return [...inEvents, ...inReplies, ...wrongDiscriminants(code)];
}

/** `message.type === "ui/notifications/…"`, where nothing compares that name with `method`. */
const wrongDiscriminants = (code: ViewCode): MessageFault[] =>
  (Object.keys(EVENTS) as EventName[]).flatMap((event) => {
    const operands = branchesOf(code, event).map(({ use }) => {
      const { parent } = wrapped(use);
      if (ts.isCaseClause(parent)) return parent.parent.parent.expression;
      if (!isEquality(parent)) return use;
      return contains(parent.left, use) ? parent.right : parent.left;
    });
    const isType = (node: TS.Node): boolean =>
      optionsOf(code.valueOf(node)).every((one) => isExternal(one, /^\?[\w$]*\.data\.type$/));
    if (operands.length === 0 || !operands.every(isType)) return [];
    const details = {
      problem: "A host's message has no type",
      harm: `${EVENTS[event].method} is never recognised`,
      remedy: "compare its method",
    };
    return { kind: "read" as const, subject: "type", place: placeOf(operands[0]!), ...details };
  });
