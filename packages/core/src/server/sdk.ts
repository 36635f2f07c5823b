import { dependencyVersion, isAtLeast } from "../files/packages.ts";
import type { Registration, ServerRecogniser, ToolRegistration } from "../libraries/registration.ts";
import { appToolWithoutMeta } from "../libraries/servers/ext-apps.ts";
import { LIMITS } from "../limits.ts";
import type { Tool } from "../model/model.ts";
import { ts, type TS } from "../syntax/compiler.ts";
import {
  accessNamedBy,
  accessOn,
  assignmentTo,
  calleeName,
  callOf,
  nameOf,
  receiverOf,
  specifierOf,
  type CallNode,
} from "../syntax/nodes.ts";
import { scriptOf, type Script } from "../syntax/script.ts";
import type { Evaluation } from "../values/evaluation.ts";
import { flowOf } from "../values/flow.ts";
import { eachInvocation, importedCalls, methodCalls, runtimeArgument } from "../values/invocations.ts";
import { draftOf, spreadInto } from "../values/objects.ts";
import {
  computed,
  type Lazy,
  isExternal,
  mapOptions,
  optionsOf,
  record,
  unknown,
  type Value,
} from "../values/value.ts";

/** A patch that puts itself in a method's place only passes on the calls that are seen anyway. */
export const isPatched = (script: Script, method: string): boolean =>
  script.named(method).some((name) => assignmentTo(accessNamedBy(name)));

/** The calls of `server.method.bind(server)`, wherever that is passed. */
function boundCalls(ev: Evaluation, script: Script, method: string): CallNode[] {
  const accesses = script.named(method).flatMap((name) => accessNamedBy(name) ?? []);
  if (isPatched(script, method)) return [];
  return accesses
    .filter((access) => isBound(access) && !isInsideSdk(access))
    .flatMap((access) => flowOf(ev, access).uses)
    .flatMap((use) => callOf(use) ?? []);
}

function isBound(access: TS.Node): boolean {
  const call = callOf(accessOn(access));
  return call !== undefined && calleeName(call) === "bind";
}

/** Whether a node is part of the SDK's own server class, as it is in a bundle. */
export const isInsideSdk = (node: TS.Node): boolean =>
  ts
    .findAncestor(node, ts.isClassLike)
    ?.members.some((member) => /^(setToolRequestHandlers|_oninitialize|_onrequest)$/.test(nameOf(member.name) ?? "")) ??
  false;

/** The URI follows the name, except in the small servers that take `(uri, config, callback)`. */
function addressIndex({ arguments: args }: CallNode, first: number): number {
  const second = args?.[first + 1];
  return second && ts.isObjectLiteralExpression(second) ? first : first + 1;
}

const usesFirstSdk = ({ imports }: Script): boolean =>
  imports.some((node) => nameOf(specifierOf(node))?.includes("@modelcontextprotocol/sdk/"));

function addsText(ev: Evaluation, script: Script): Tool["addsText"] {
  // A bundle carries its SDK, and with it the answer.
  if (script.named("_registeredTools").length > 0)
    return script.named("CallToolRequestSchema").length > 0 && script.named("ProtocolError").length === 0
      ? "never"
      : "without-content";
  const version = usesFirstSdk(script)
    ? undefined
    : dependencyVersion(ev.realm.project, script.path, "@modelcontextprotocol/server");
  return !version ? "never" : isAtLeast(version, [2, 5]) ? "without-content" : "unless-object";
}

/** The handle that a registration returns can change its config. */
function withUpdates(ev: Evaluation, site: CallNode, config: Value): Value {
  if (config.kind !== "object" || scriptOf(site).named("update").length === 0) return config;
  const updates = ev
    .ask(() => flowOf(ev, site).uses, LIMITS.propertySteps)
    .flatMap((use) => callOf(accessOn(use)) ?? [])
    .flatMap((call) => (calleeName(call) === "update" && call.arguments?.[0]) || []);
  if (updates.length === 0) return config;
  const draft = draftOf(config);
  for (const update of updates)
    spreadInto(
      ev,
      draft,
      ev.ask(() => ev.evaluate(update), LIMITS.propertySteps),
    );
  return draft;
}

/** A task has an object of handlers, and its result is whatever is stored for it later. */
const asTask = (tool: ToolRegistration): ToolRegistration => ({
  ...tool,
  handler: undefined,
  result: () => unknown("is stored by a task", tool.site),
});

/** Among the arguments between the name and the handler of `server.tool`, the schema is the object of schemas. */
function positionalDefinition(between: readonly Lazy[], site: TS.Node): Value {
  const isShape = (value: Value): boolean =>
    value.kind === "object" && [...value.slots.values()].some(({ get }) => isExternal(get(), /^zod\b/));
  const get = (): Value => between.map((argument) => argument()).find(isShape) ?? computed(site);
  const others = record({ annotations: computed(site) }, site);
  return { ...others, slots: new Map([...others.slots, ["inputSchema", { get, node: site }]]) };
}

/** `registerTool`, `registerResource` and their older forms, and the two helpers of ext-apps. */
export const recogniseSdk: ServerRecogniser = (ev, script) => {
  const isOnServer = (call: CallNode): boolean =>
    !isInsideSdk(call) && !isExternal(ev.evaluate(receiverOf(call)!), /ext-apps|modelContext/);
  const methods = (name: string): CallNode[] => [
    ...methodCalls(script, name).filter((call) => ev.ask(() => isOnServer(call), LIMITS.propertySteps)),
    ...ev.ask(() => boundCalls(ev, script, name)),
  ];
  const helpers = (name: string): CallNode[] =>
    ev.ask(() => importedCalls(ev, script, name, new RegExp(`ext-apps.*#${name}$`)));

  const tools = (calls: CallNode[], first: number, hasConfig: boolean): ToolRegistration[] =>
    calls.flatMap((site) =>
      eachInvocation(ev, site, first).flatMap((args): ToolRegistration[] => {
        const [name, config, third] = args.slice(first);
        // Some small servers take the handler as a property of the config.
        const inner = config && !third ? optionsOf(config()).find((option) => option.kind === "object") : undefined;
        const handler = inner?.slots.get("handler")?.get ?? (hasConfig ? third : args.at(-1));
        if (!name || !config || !handler || optionsOf(name()).some((option) => option.kind === "object")) return [];
        const result = (): Value =>
          ev.invoke(handler(), [runtimeArgument("arguments", site), runtimeArgument("request", site)], site);
        return [
          {
            kind: "tool",
            name: name(),
            site,
            definition: withUpdates(
              ev,
              site,
              hasConfig || inner ? config() : positionalDefinition(args.slice(first + 1, -1), site),
            ),
            result,
            handler: handler(),
            addsText: addsText(ev, script),
            usesFirstSdk: usesFirstSdk(script),
            framework: first > 0 ? appToolWithoutMeta(ev, config(), site) : undefined,
          },
        ];
      }),
    );

  const resources = (calls: CallNode[], first: number): Registration[] =>
    calls.flatMap((site) =>
      eachInvocation(ev, site, addressIndex(site, first)).flatMap((args): Registration[] => {
        const [address, ...rest] = args.slice(addressIndex(site, first));
        if (!address || rest.length === 0) return [];
        const uri = mapOptions(address(), (option) =>
          option.kind === "unknown" && option.path?.endsWith("ResourceTemplate()")
            ? (option.args?.[0]?.() ?? option)
            : option,
        );
        const url: Value = { ...record({ href: uri }, site), builtin: "URL", open: true };
        const [listing, callback] = rest.length > 1 ? [rest[0]!(), rest[1]!] : [record({}, site), rest[0]!];
        const read = (): Value =>
          ev.invoke(callback(), [() => url, runtimeArgument("request", site), runtimeArgument("request", site)], site);
        return [{ kind: "resource", uri, site, listing, read, reader: optionsOf(callback())[0]?.node }];
      }),
    );

  return [
    ...tools(helpers("registerAppTool"), 1, true),
    ...tools(methods("registerTool"), 0, true),
    ...tools(methods("tool"), 0, false),
    ...tools(methods("registerToolTask"), 0, true).map(asTask),
    ...resources(helpers("registerAppResource"), 1),
    ...resources([...methods("registerResource"), ...methods("resource")], 0),
  ];
};
