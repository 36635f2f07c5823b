import { cached } from "../../cached.ts";
import { uniqueBy } from "../../collections.ts";
import { manifestIn, packageFolderOf } from "../../files/packages.ts";
import { placeKey } from "../../files/source-file.ts";
import { LIBRARIES } from "../../libraries/libraries.ts";
import type { CallForm, ToolHook } from "../../libraries/ui/tool-hooks.ts";
import type { ToolCall } from "../../model/behaviour.ts";
import { ts, type TS } from "../../syntax/compiler.ts";
import { callOf, callTaking, isCall, wrapped, type CallNode } from "../../syntax/nodes.ts";
import { placeOf, scriptOf } from "../../syntax/script.ts";
import { flowOf } from "../../values/flow.ts";
import { HOLE, patternOf, spellings } from "../../values/strings.ts";
import { computed, mapOptions, type Frame, type Single, type Value } from "../../values/value.ts";
import type { ViewCode } from "../code.ts";
import { argumentValue } from "./evaluated.ts";
import { appCalls, callsNamed, isOfOpenai, isPosted, isSentBy, messagesSent, type Message } from "./host-calls.ts";

type InFrame = (frame: Frame) => Value;

/** A place where the view calls a tool. A frame singles out one caller of the code around it. */
export interface ToolCallSite {
  /** The call, or the message's object. */
  node: TS.Node;
  via: ToolCall["via"];
  nameIn: InFrame;
  argumentsIn: InFrame;
  /** A hook has named the tool already. */
  isBound?: boolean;
  /** The part of the result that the call returns, if not the whole. */
  returns?: string;
}

/** A call of a framework's hook, with the tool that it names. */
export interface HookCall {
  call: CallNode;
  hook: ToolHook;
  nameIn?: InFrame;
}

const argumentOf =
  (code: ViewCode, call: CallNode, index: number): InFrame =>
  (frame) =>
    argumentValue(code, call, index, frame);

/** The package that a function comes from. In a framework's own workspace, that is read as source. */
function originOf({ project }: ViewCode, callee: Single): string {
  if (callee.kind === "unknown") return callee.path ?? "";
  return manifestIn(project, packageFolderOf(project, scriptOf(callee.node).path))?.name?.concat("#") ?? "";
}

export const hookCalls = cached((code: ViewCode): HookCall[] =>
  LIBRARIES.flatMap(({ toolHooks }) => toolHooks ?? []).flatMap(({ from, hooks }) =>
    Object.entries(hooks).flatMap(([name, hook]) => {
      const imported = callsNamed(code, name, (callee) => from.test(originOf(code, callee)));
      return [...imported, ...(from.test(name) ? code.globalCalls(name) : [])].map((call) => ({
        call,
        hook,
        nameIn: hook.namesTool ? nameIn(code, argumentOf(code, call, 0)) : undefined,
      }));
    }),
  ),
);

/** A name is passed by itself, or as the `name` of an object. */
const nameIn =
  ({ ev }: ViewCode, given: InFrame): InFrame =>
  (frame) =>
    mapOptions(given(frame), (option) => (option.kind === "object" ? ev.member(option, "name", option.node) : option));

function siteOf(code: ViewCode, call: CallNode, form: CallForm, via: ToolCall["via"] = "standard"): ToolCallSite {
  const first = argumentOf(code, call, 0);
  if (form === "({ name, arguments })") return withParams(code, call, first);
  return { node: call, via, nameIn: nameIn(code, first), argumentsIn: argumentOf(code, call, 1) };
}

const withParams = (code: ViewCode, node: TS.Node, params: InFrame): ToolCallSite => ({
  node,
  via: "standard",
  nameIn: nameIn(code, params),
  argumentsIn: (frame) =>
    mapOptions(params(frame), (one) =>
      one.kind === "object" ? code.ev.member(one, "arguments", node) : computed(node),
    ),
});

function messageSite(code: ViewCode, { node, method }: Message): ToolCallSite {
  const { ev } = code;
  if (!isCall(node)) return withParams(code, node, (frame) => ev.member(ev.evaluate(node, frame), "params", node));
  return withParams(code, node, argumentOf(code, node, callTaking(method)!.index + 1));
}

/** The calls of the functions that a hook returns. */
function sitesOfHook(code: ViewCode, { call: hookCall, hook, nameIn: boundName }: HookCall): ToolCallSite[] {
  return Object.entries(hook.callers ?? {}).flatMap(([key, form]) => {
    const isOfHook = (callee: Single): boolean => callee.kind === "unknown" && callee.of?.node === hookCall;
    const calls = key
      ? callsNamed(code, key, (callee) => isOfHook(callee) && callee.kind === "unknown" && callee.key === key)
      : code.ev.ask(() => flowOf(code.ev, hookCall).uses).flatMap((use) => callOf(use) ?? []);
    return calls.map((call): ToolCallSite => {
      const site = { ...siteOf(code, call, form), returns: hook.callersReturn };
      return boundName ? { ...site, nameIn: boundName, argumentsIn: argumentOf(code, call, 0), isBound: true } : site;
    });
  });
}

export const toolCallSites = cached((code: ViewCode): ToolCallSite[] => [
  ...appCalls(code, "callServerTool").map((call) => siteOf(code, call, "({ name, arguments })")),
  ...hookCalls(code).flatMap((hook) => sitesOfHook(code, hook)),
  ...messagesSent(code, "tools/call")
    .filter((message) => isPosted(code, message) || !isSentBy(code, message, ["fetch", "stringify"]))
    .map((message) => messageSite(code, message)),
  ...callsNamed(code, "callTool", isOfOpenai).map((call) => siteOf(code, call, "(name, arguments)", "openai")),
]);

export function findToolCalls(code: ViewCode): ToolCall[] {
  const { ev } = code;
  const named = (node: TS.Node, via: ToolCall["via"], given: InFrame): ToolCall[] => {
    const calls = ev
      .ask(() => spellings(given(ev.root)))
      .map((parts): ToolCall => {
        const [name, first] = [patternOf(parts), parts[0]];
        if (!first || !("text" in first) || name.includes(HOLE)) return { name: undefined, place: placeOf(node), via };
        const written = "kind" in first.from && isPassedHere(first.from) ? first.from : node;
        return { name, place: placeOf(written), via };
      });
    return calls.length > 0 ? calls : [{ name: undefined, place: placeOf(node), via }];
  };
  const calls = [
    ...hookCalls(code).flatMap((one) => (one.nameIn ? named(one.call, "standard", one.nameIn) : [])),
    ...toolCallSites(code).flatMap((one) => (one.isBound ? [] : named(one.node, one.via, one.nameIn))),
  ];
  return uniqueBy(calls, ({ name, place, via }) => `${name} ${placeKey(place)} ${via}`);
}

/** An argument, or a property of one, as opposed to a constant that the server may share. */
function isPassedHere(literal: TS.Node): boolean {
  const { parent } = wrapped(literal);
  if (ts.isPropertyAssignment(parent)) return isPassedHere(parent.parent);
  return ts.isJsxAttribute(parent) || callTaking(literal) !== undefined;
}
