import { posix } from "node:path";
import { fromPackage, fromVariable } from "../model/reasons.ts";
import { ts, type TS } from "../syntax/compiler.ts";
import { hasModifier, nameOf } from "../syntax/nodes.ts";
import { scriptOf } from "../syntax/script.ts";
import type { Evaluation } from "./evaluation.ts";
import { enter } from "./frames.ts";
import { GLOBAL_OBJECT, globalValue } from "./globals.ts";
import { anyValueOf, spendOnItems, valueAt } from "./objects.ts";
import { knownKey, knownString, text } from "./strings.ts";
import {
  computed,
  either,
  elementsOf,
  isNullish,
  literal,
  mapOptions,
  NEVER,
  optionsOf,
  tooLarge,
  type ClassValue,
  type Single,
  type Unknown,
  type Value,
} from "./value.ts";

/** The constants of the official SDKs that apps are written with. */
const SDK_CONSTANTS = new Map([
  ["RESOURCE_MIME_TYPE", "text/html;profile=mcp-app"],
  ["RESOURCE_URI_META_KEY", "ui/resourceUri"],
  ["EXTENSION_ID", "io.modelcontextprotocol/ui"],
  ["INITIALIZE_METHOD", "ui/initialize"],
  ["INITIALIZED_METHOD", "ui/notifications/initialized"],
  ["TOOL_CANCELLED_METHOD", "ui/notifications/tool-cancelled"],
  ["RESOURCE_TEARDOWN_METHOD", "ui/resource-teardown"],
]);

export function packageValue(specifier: string, node: TS.Node): Unknown {
  const name = specifier.replace(/^(node|npm):/, "");
  return {
    kind: "unknown",
    reason: fromPackage(name),
    node,
    path: name === "process" ? name : `${name}#`,
  };
}

export function memberOf(ev: Evaluation, value: Value, key: string, node: TS.Node): Value {
  if (value.kind !== "either") return isNullish(value) ? literal(undefined, node) : singleMember(ev, value, key, node);
  // Without `?.` the read of a missing value would throw, so no value goes on from there.
  const isOptional = ts.isOptionalChain(node);
  return mapOptions(value, (option) => (isNullish(option) && !isOptional ? NEVER : memberOf(ev, option, key, node)));
}

function singleMember(ev: Evaluation, owner: Single, key: string, node: TS.Node): Value {
  const inDialect = ev.realm.dialect?.member(ev, owner, key, node);
  if (inDialect) return inDialect;
  switch (owner.kind) {
    case "unknown":
      return externalMember(ev, owner, key, node);
    case "class":
      return staticMember(ev, owner, key, node);
    case "object":
      if (owner.builtin === "Map") return computed(node);
      if (owner.base && !owner.slots.has(key)) return externalMember(ev, owner.base, key, node);
      return valueAt(owner, key, node);
    case "array":
      if (key === "length" || key === "size") return owner.exact ? literal(owner.items.length, node) : computed(node);
      if (!/^\d+$/.test(key)) return key in Array.prototype ? computed(node) : literal(undefined, node);
      return owner.exact ? (owner.items[Number(key)] ?? literal(undefined, node)) : either(elementsOf(owner), true);
    case "string": {
      const length = key === "length" ? knownString(owner)?.length : undefined;
      return length === undefined ? computed(node) : literal(length, node);
    }
    default:
      return computed(node);
  }
}

function externalMember(ev: Evaluation, of: Unknown, key: string, node: TS.Node): Value {
  const isPackage = of.path?.endsWith("#");
  if (isPackage && key === "default") return of;
  if (isPackage && of.path!.includes("modelcontextprotocol/") && SDK_CONSTANTS.has(key))
    return text(SDK_CONSTANTS.get(key)!, node);
  if (of.path === GLOBAL_OBJECT) return globalValue(ev, key, node);
  if (of.file && key === "default") return of;
  if (of.path === "import.meta" && key !== "env") {
    const { path } = scriptOf(node);
    const known = new Map([
      ["url", `file://${path}`],
      ["filename", path],
      ["dirname", posix.dirname(path)],
      ["dir", posix.dirname(path)],
    ]).get(key);
    if (known) return text(known, node);
  }
  const member: Unknown = {
    kind: "unknown",
    reason: of.reason,
    node,
    path: of.path && `${of.path}${isPackage ? "" : "."}${key}`,
    of,
    key,
  };
  if (isEnvironment(of)) return environmentValue(ev, member, key);
  return ev.realm.assume?.(member) ?? member;
}

const isEnvironment = ({ path = "" }: Unknown): boolean => path.endsWith("env") && /(^|[.#?])env$/.test(path);

/** Whether a value is an environment variable that the config gives no value for. */
export const isEnvironmentVariable = (value: Value): boolean =>
  value.kind === "unknown" && value.of !== undefined && !value.args && isEnvironment(value.of);

function environmentValue(ev: Evaluation, variable: Unknown, name: string): Value {
  const { node } = variable;
  const { env } = ev.realm.project.config;
  if (Object.hasOwn(env, name)) return text(env[name]!, node);
  // A host is given the view's production build.
  if (ev.realm.side === "view") {
    if (name === "NODE_ENV" || name === "MODE") return text("production", node);
    if (name === "DEV" || name === "PROD") return literal(name === "PROD", node);
  }
  return { ...variable, reason: fromVariable(name) };
}

function staticMember(ev: Evaluation, owner: ClassValue, key: string, node: TS.Node): Value {
  // The signatures of an overloaded method come before its body.
  const member = owner.node.members.findLast(
    (one) => hasModifier(one, ts.SyntaxKind.StaticKeyword) && nameOf(one.name) === key,
  );
  if (member && ts.isMethodDeclaration(member))
    return { kind: "function", node: member, closure: owner.closure, self: owner };
  const isConstant = member && ts.isPropertyDeclaration(member) && member.initializer;
  const value = isConstant
    ? ev.evaluate(member.initializer!, enter(owner.node, owner.closure, { self: owner }))
    : undefined;
  // A static field that starts empty is filled in later, as a singleton's is.
  return value && !isNullish(value) ? value : computed(node);
}

/** `value[key]`, for a key that may be one of several or unknown. */
export function indexInto(ev: Evaluation, value: Value, key: Value, node: TS.Node): Value {
  const keys = optionsOf(key).map(knownKey);
  const unordered = optionsOf(value).filter((option) => option.kind === "array" && !option.exact);
  if (!spendOnItems(ev, unordered)) return tooLarge(node);
  if (keys.every((one) => one !== undefined)) {
    return either(
      [...new Set(keys)].map((one) => memberOf(ev, value, one, node)),
      keys.length > 1,
    );
  }
  return mapOptions(value, (option) => {
    if (option.kind === "object") return anyValueOf(option, node);
    if (option.kind === "array") return either([...elementsOf(option), literal(undefined, node)], true);
    return option.kind === "unknown" ? { kind: "unknown", reason: option.reason, node, of: option } : computed(node);
  });
}
