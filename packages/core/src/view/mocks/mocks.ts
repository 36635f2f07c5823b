import { cached } from "../../cached.ts";
import type { HostMock } from "../../model/behaviour.ts";
import { declarationHolding } from "../../reach/declarations.ts";
import { ts, type TS } from "../../syntax/compiler.ts";
import {
  accessNamedBy,
  accessOn,
  assignmentTo,
  calleeName,
  callOf,
  callTaking,
  contains,
  descendants,
  isCall,
  isFunction,
  isOperator,
  receiverOf,
  unwrap,
  wrapped,
  type CallNode,
} from "../../syntax/nodes.ts";
import { placeOf } from "../../syntax/script.ts";
import { readsOf, resolve } from "../../values/references.ts";
import { isExternal, optionsOf, type Value } from "../../values/value.ts";
import { handlersOfEvent } from "../bridges/events.ts";
import { messagesSent } from "../bridges/host-calls.ts";
import { IN_CHATGPT, reachInHost } from "../bridges/in-host.ts";
import { EVENTS } from "../bridges/protocol.ts";
import type { ViewCode } from "../code.ts";
import { holdsRecords, runsWithoutUserAction, isHardCoded } from "./samples.ts";

const DATA_MEMBERS = ["toolOutput", "toolInput", "toolResponseMetadata"];

const inHost = cached((code: ViewCode) => reachInHost(code, { areFlagsOff: true }));
const inChatGpt = cached((code: ViewCode) => reachInHost(code, { areFlagsOff: true, globals: IN_CHATGPT }));

/** Sample data that takes the place of the host's. */
export function findHostMocks(code: ViewCode): HostMock[] {
  const found = (kind: HostMock["kind"], nodes: TS.Node[]): HostMock[] =>
    [...new Set(nodes)].filter((node) => code.isOwn(node)).map((node) => ({ kind, place: placeOf(node) }));
  const runs = (node: TS.Node): boolean => code.runsInBrowser(node) && inHost(code).mayRun(node);
  return [
    ...found("global", globalWrites(code)),
    ...found("event", fakedResults(code).filter(runs)),
    ...found("timer", timedSamples(code).filter(runs)),
    ...found("fallback", fallbacks(code).filter(runs)),
  ];
}

/** Writes to ChatGPT's global that happen although ChatGPT has defined it. */
function globalWrites(code: ViewCode): TS.Node[] {
  const { ev } = code;
  const hasSample = (value: Value, node: TS.Node): boolean =>
    DATA_MEMBERS.some((key) =>
      isHardCoded(
        code,
        ev.ask(() => ev.member(value, key, node)),
      ),
    );
  const isPlain = (node: TS.Node | undefined): node is TS.BinaryExpression =>
    !!node && isOperator(node, ts.SyntaxKind.EqualsToken);
  const reads = code.globalReads("openai");
  const whole = reads.flatMap((read) => {
    const [assignment, taker] = [assignmentTo(read), callTaking(read)];
    if (isPlain(assignment)) return hasSample(inChatGpt(code).valueOf(assignment.right), read) ? assignment.left : [];
    const sources = taker?.index === 0 && calleeName(taker.call) === "assign" ? taker.call.arguments!.slice(1) : [];
    return sources.some((source) => optionsOf(code.valueOf(source)).some((one) => hasSample(one, read)))
      ? taker!.call
      : [];
  });
  const members = (reads.length > 0 ? code.named(...DATA_MEMBERS) : []).flatMap((name) => {
    const access = accessNamedBy(name);
    const assignment = assignmentTo(access);
    const isOnGlobal = isPlain(assignment) && isExternal(code.valueOf(access!.expression), /^openai$/);
    return isOnGlobal && isHardCoded(code, code.valueOf(assignment.right)) ? assignment.left : [];
  });
  const defined = code.named("openai").flatMap((name) => {
    const call = callTaking(name)?.call;
    const descriptor = call && calleeName(call) === "defineProperty" ? call.arguments![2] : undefined;
    return descriptor &&
      hasSample(
        ev.ask(() => ev.member(ev.evaluate(descriptor), "value", name)),
        name,
      )
      ? call!
      : [];
  });
  return [...whole, ...members, ...defined].filter(
    (node) => inChatGpt(code).mayRun(node) && runsWithoutUserAction(code, node),
  );
}

/** The view calls its own handler, or posts itself the host's notification. */
function fakedResults(code: ViewCode): TS.Node[] {
  const called = code
    .methodCalls("ontoolresult")
    .filter(({ arguments: args }) => args?.[0] && isHardCoded(code, code.valueOf(args[0])));
  const { method, constant } = EVENTS.toolresult;
  const posted = messagesSent(code, method, constant).filter(({ node, params }) => {
    const taker = ts.findAncestor(node, isCall);
    const receiver = taker && receiverOf(taker);
    const isToItself =
      taker &&
      (calleeName(taker) === "MessageEvent" ||
        (calleeName(taker) === "postMessage" && (!receiver || isExternal(code.valueOf(receiver), /^globalThis$/))));
    return isToItself && isHardCoded(code, code.ev.ask(params));
  });
  return [...called, ...posted.map(({ node }) => node)].filter((node) => runsWithoutUserAction(code, node));
}

/** A function that shows the tool's result is also given sample data, after a delay or at the start. */
function timedSamples(code: ViewCode): CallNode[] {
  const handlers = handlersOfEvent(code, "toolresult");
  const shown = handlers.flatMap((handler) => [handler, ...descendants(handler, isCall)].filter(isCall));
  const declarations = shown.flatMap(({ expression, arguments: args }) => {
    const callee = unwrap(expression);
    const isGivenData = args?.[0] && optionsOf(code.valueOf(args[0])).some(({ kind }) => kind === "unknown");
    return isGivenData && ts.isIdentifier(callee) ? (resolve(code.ev, callee)?.declaration ?? []) : [];
  });
  const named = handlers.flatMap((handler) => (isFunction(handler) ? (declarationHolding(handler) ?? []) : []));
  return [...new Set([...declarations, ...named])]
    .flatMap((declaration) => code.ev.ask(() => readsOf(code.ev, declaration)))
    .flatMap((read) => callOf(read) ?? [])
    .filter((call) => !handlers.some((handler) => contains(handler, call)))
    .filter(
      (call) =>
        call.arguments?.[0] && holdsRecords(code, code.valueOf(call.arguments[0])) && runsWithoutUserAction(code, call),
    );
}

/** `toolOutput ?? SAMPLE`: the host's value is missing while the tool runs, and when it fails. */
function fallbacks(code: ViewCode): TS.Node[] {
  return code.named("toolOutput", "structuredContent").flatMap((name) => {
    const source = accessNamedBy(name) ?? (ts.isStringLiteralLike(name) ? callTaking(name)?.call : undefined);
    const declaration = source ? wrapped(source).parent : name.parent;
    const isKept = ts.isVariableDeclaration(declaration) || ts.isBindingElement(declaration);
    return (isKept ? code.ev.ask(() => readsOf(code.ev, declaration)) : source ? [source] : []).flatMap((read) => {
      const fallback = fallbackFor(read);
      const isSample = fallback && holdsRecords(code, inHost(code).valueOf(fallback));
      return isSample && optionsOf(code.valueOf(read)).some(({ kind }) => kind === "unknown") ? fallback : [];
    });
  });
}

/** What stands in where a value, or a member of it, is missing. */
function fallbackFor(read: TS.Node): TS.Node | undefined {
  const member = accessOn(read);
  if (member) return fallbackFor(member);
  const isChoice = (node: TS.Node): node is TS.BinaryExpression =>
    isOperator(node, ts.SyntaxKind.QuestionQuestionToken, ts.SyntaxKind.BarBarToken);
  const operand = wrapped(read);
  const { parent } = operand;
  if (ts.isConditionalExpression(parent)) return parent.whenTrue === operand ? parent.whenFalse : undefined;
  return isChoice(parent) && parent.left === operand ? (fallbackFor(parent) ?? parent.right) : undefined;
}
