import { isBuiltin } from "node:module";
import type { RegistrationGap } from "../facts/server-facts.ts";
import { mentionsBridge } from "../files/markers.ts";
import type { Registration } from "../libraries/registration.ts";
import { LIMITS } from "../limits.ts";
import { branchFor } from "../syntax/branches.ts";
import { ts, type TS } from "../syntax/compiler.ts";
import {
  accessNamedBy,
  accessOn,
  calleeName,
  callOf,
  callTaking,
  receiverOf,
  unwrap,
  type CallNode,
} from "../syntax/nodes.ts";
import { placeOf, Script, scriptOf } from "../syntax/script.ts";
import type { Evaluation } from "../values/evaluation.ts";
import { flowOf } from "../values/flow.ts";
import { methodCalls } from "../values/invocations.ts";
import { isExternal, optionsOf, type Unknown } from "../values/value.ts";
import { isInsideSdk, isPatched } from "./sdk.ts";

const OTHER_PACKAGE = /^(?!@modelcontextprotocol\/)[^?][^#]*#/;
const ADDS_TOOL = ["registerTool", "registerTools", "addTool", "addTools"];
const ADDS_RESOURCE = ["registerResource", "registerAppResource", "addResource", "addResourceTemplate"];

export const cutShortAt = (node: TS.Node): RegistrationGap => ({
  of: "tool",
  reason: "What is registered here takes more work to find than the limit allows.",
  place: placeOf(node),
  isCertain: true,
});

/** The code in a script that may register more than its recognisers found. */
export function gapsIn(ev: Evaluation, script: Script, found: readonly Registration[]): RegistrationGap[] {
  const has = (...kinds: Registration["kind"][]): boolean => found.some(({ kind }) => kinds.includes(kind));
  const gaps = (of: RegistrationGap["of"], reason: string, nodes: TS.Node[]): RegistrationGap[] =>
    nodes.map((node) => ({ of, reason, place: placeOf(node) }));
  return [
    ...found.flatMap((one) =>
      one.kind === "unknown" ? gaps(one.what, `The ${one.what} list is built at run time.`, [one.site]) : [],
    ),
    ...handOversIn(ev, script),
    ...gaps("tool", "This way of calling the SDK is not followed.", indirectUses(script)).map((gap) => ({
      ...gap,
      isCertain: true,
    })),
    ...gaps("tool", "This way of adding a tool is not known.", has("tool") ? [] : unknownToolCalls(ev, script)),
    ...gaps(
      "resource",
      "This way of adding a resource is not known.",
      has("resource", "read-handler") ? [] : unknownResourceCalls(ev, script),
    ),
  ];
}

/** The calls that hand a server to code that is not read. */
function handOversIn(ev: Evaluation, script: Script): RegistrationGap[] {
  // Telling whose property is read may take the whole server, so first see whether any answer would matter.
  const mayHaveAny = ev.ask(() => findHandOvers(ev, script, true).length > 0 || ev.isExhausted);
  return mayHaveAny ? ev.ask(() => findHandOvers(ev, script, false)) : [];
}

const findHandOvers = (ev: Evaluation, script: Script, goesByName: boolean): RegistrationGap[] =>
  script
    .named("McpServer")
    .flatMap((name) => callOf(accessNamedBy(name) ?? name) ?? [])
    .flatMap((creation) => flowOf(ev, creation, { mayMatter: (read) => !accessOn(read), goesByName }).uses)
    .flatMap((use) => callTaking(use)?.call ?? [])
    .flatMap((call): RegistrationGap[] => {
      const callees = optionsOf(ev.evaluate(call.expression)).filter((callee) => callee.kind === "unknown");
      const gap = (taker: string): RegistrationGap => ({
        of: "tool",
        reason: `${taker} gets the server here, and may add tools.`,
        place: placeOf(call),
      });
      if (callees.some(({ file }) => file)) return [{ ...gap("A module that was not found"), isCertain: true }];
      if (callees.some(isLoadedAtRunTime)) return [gap("A module that is chosen at run time")];
      return callees.some((callee) => isExternal(callee, OTHER_PACKAGE) && mayRegisterOn(callee))
        ? [gap("A package")]
        : [];
    });

const isLoadedAtRunTime = ({ of, node, path }: Unknown): boolean =>
  of ? isLoadedAtRunTime(of) : !path && scriptOf(node).imports.includes(node);

/** `const { registerTool } = server`, `server[name](…)` and `server.registerTool.apply(…)`. */
function indirectUses(script: Script): TS.Node[] {
  return ["registerTool", "registerResource"]
    .flatMap((method) => (isPatched(script, method) ? [] : script.named(method)))
    .filter((name) => {
      const access = accessNamedBy(name);
      const borrowing = access && callOf(accessOn(access));
      if (access) return borrowing !== undefined && calleeName(borrowing) !== "bind";
      const { parent } = name;
      if (ts.isStringLiteralLike(name)) return ts.isVariableDeclaration(parent) || ts.isConditionalExpression(parent);
      return (
        ts.isBindingElement(parent) &&
        ts.isVariableDeclaration(parent.parent.parent) &&
        !isImport(parent.parent.parent.initializer)
      );
    })
    .filter((name) => !isInsideSdk(name));
}

const isImport = (node: TS.Node | undefined): boolean =>
  node !== undefined && scriptOf(node).imports.includes(unwrap(node));

/** A package's function may add tools to the server. A method, such as a logger's, and a transport do not. */
const mayRegisterOn = ({ path }: Unknown): boolean =>
  !/\(\)|Transport$/.test(path!) && !isBuiltin(path!.split("#")[0]!);

function unknownToolCalls(ev: Evaluation, script: Script): CallNode[] {
  // A view registers tools of its own with its host.
  if (mentionsBridge(ev.realm.project.peek(script.path)!)) return [];
  return callsOnPackages(ev, script, ADDS_TOOL);
}

function unknownResourceCalls(ev: Evaluation, script: Script): TS.Node[] {
  const calls = callsOnPackages(ev, script, ADDS_RESOURCE);
  const branches = script.named("resources/read").filter((name) => branchFor(name) && !isInsideSdk(name));
  // A host or a proxy branches on the method too, but writes no contents.
  return [...calls, ...(script.named("contents").length > 0 ? branches : [])];
}

const callsOnPackages = (ev: Evaluation, script: Script, methods: string[]): CallNode[] =>
  methods
    .flatMap((method) => methodCalls(script, method))
    .filter(
      (call) =>
        !isInsideSdk(call) &&
        isExternal(
          ev.ask(() => ev.evaluate(receiverOf(call)!), LIMITS.propertySteps),
          OTHER_PACKAGE,
        ),
    );
