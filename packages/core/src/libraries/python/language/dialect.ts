import { ts, type TS } from "../../../syntax/compiler.ts";
import { callMapMethod } from "../../../values/builtins/collection-methods.ts";
import type { BuiltinCall, Dialect, Evaluation } from "../../../values/evaluation.ts";
import { draftOf, listed, spreadInto } from "../../../values/objects.ts";
import { knownString } from "../../../values/strings.ts";
import {
  computed,
  either,
  elementsOf,
  isTruthy,
  literal,
  mapOptions,
  type ClassValue,
  type ObjectValue,
  type Single,
  type Unknown,
  type Value,
} from "../../../values/value.ts";
import { argument, argumentFor, keywordsIn, withKeywords } from "./arguments.ts";
import { environmentVariable } from "./builtins.ts";
import { callClass, classAttribute } from "./classes.ts";
import { importedName, importedPath } from "./imports.ts";
import { dumped } from "./json.ts";
import { isDict, signatureOf, type Instance } from "./objects.ts";
import { callPathMethod, pathAttribute } from "./paths.ts";
import { callTextMethod, callUnknownTextMethod } from "./strings.ts";

function member(ev: Evaluation, owner: Single, key: string, node: TS.Node): Value | undefined {
  switch (owner.kind) {
    case "unknown": {
      const path = importedPath(owner);
      // Only a module's members: those of a class or an instance keep their owner.
      return path && /^[a-z_\d.]+$/.test(path) && ts.isPropertyAccessExpression(node)
        ? moduleMember(owner, `${path}.${key}`, key, node)
        : undefined;
    }
    case "string":
      if (!ts.isPropertyAccessExpression(node)) return undefined;
      // A member of an enum is taken for its value.
      return key === "value" ? owner : pathAttribute(owner, key, node);
    case "array":
      if (!/^-\d+$/.test(key)) return undefined;
      return (owner.exact && owner.items.at(Number(key))) || either(elementsOf(owner), true);
    case "class":
      return classAttribute(ev, owner, key, node);
    case "function":
      if (key === "fn" || key === "__wrapped__") return owner;
      return key === "__name__" || key === "__doc__" ? ev.member(signatureOf(ev, owner), key, node) : undefined;
    default:
      return undefined;
  }
}

function moduleMember(of: Unknown, dotted: string, key: string, node: TS.Node): Value {
  const value = importedName(dotted, node);
  return value.kind === "unknown" ? { ...value, of, key } : value;
}

function callDictMethod(dict: ObjectValue, method: string, call: BuiltinCall): Value | undefined {
  const { node, args, arg } = call;
  if (method === "keys" || method === "values" || method === "items") return listed(dict, method, node);
  if (method === "copy") return { ...dict, node };
  if (method !== "get" && method !== "pop" && method !== "setdefault") return undefined;
  const missing = (): Value => (args.length > 1 ? arg(1) : literal(null, node));
  return mapOptions(callMapMethod(dict, "get", call)!, (one) =>
    one.kind === "literal" && one.value === undefined ? missing() : one,
  );
}

function callModelMethod(model: Instance, method: string, { ev, args, node }: BuiltinCall): Value | undefined {
  if (model.slots.has(method) || !(model.fields ?? model.className)) return undefined;
  const dump = (): Value => {
    const isFiltered = ["exclude", "include", "exclude_unset"].some((name) => argument(args, -1, name));
    const isByAlias = isTruthy(argument(args, -1, "by_alias") ?? literal(false, node)) ?? false;
    return isFiltered ? computed(node) : dumped(ev, model, isByAlias);
  };
  if (method === "model_dump" || method === "dict" || method === "_asdict") return dump();
  if (method === "model_dump_json") return { ...computed(node), path: "JSON.stringify()", args: [dump] };
  if (method !== "model_copy") return computed(node);
  const copy = draftOf(model);
  spreadInto(ev, copy, argument(args, -1, "update") ?? literal(null, node));
  return copy;
}

function callUnknownMethod(receiver: Unknown, method: string, call: BuiltinCall): Value | undefined {
  const { ev, arg, node } = call;
  if (method === "get" && receiver.path === "process.env") return environmentVariable(call);
  const path = importedPath(receiver);
  if (method === "get" && /^(httpx|requests|aiohttp)\b[^(]*(\(\))?$/.test(path ?? ""))
    return { ...computed(node), reason: "is fetched at run time", path: "fetch()", args: call.args };
  // `params.get("name", "")` is read as `params.name`, without its default, so that a tool's name can be assumed for it.
  const key = method === "get" ? knownString(arg(0)) : undefined;
  if (key !== undefined && !key.includes("/")) return ev.member(receiver, key, node);
  if (method === "read_text" || method === "joinpath")
    return path?.endsWith("()") === false ? undefined : callPathMethod(receiver, method, call);
  return path && !path.includes("(") ? undefined : callUnknownTextMethod(receiver, method, call);
}

const VALIDATES = /^(model_validate(_json)?|parse_obj)$/;

/** Whatever a pydantic model is made from, it has its own fields. */
function validated(type: ClassValue, method: string, call: BuiltinCall): Value {
  const { arg, node } = call;
  const given = (): Value =>
    mapOptions(arg(0), (one) => (isDict(one) && !method.endsWith("json") ? one : computed(node)));
  return callClass(type, { ...call, args: withKeywords([], given) });
}

function callMethod(receiver: Single, method: string, call: BuiltinCall): Value | undefined {
  switch (receiver.kind) {
    case "string":
      return callPathMethod(receiver, method, call) ?? callTextMethod(receiver, method, call);
    case "array":
      return method === "copy" ? { ...receiver, node: call.node } : undefined;
    case "object":
      // `handlers["name"](…)` calls an item.
      if (ts.isCallExpression(call.node) && ts.isElementAccessExpression(call.node.expression)) return undefined;
      return isDict(receiver) ? callDictMethod(receiver, method, call) : callModelMethod(receiver, method, call);
    case "class":
      return VALIDATES.test(method) ? validated(receiver, method, call) : undefined;
    case "unknown":
      return callUnknownMethod(receiver, method, call);
    default:
      return undefined;
  }
}

export const PYTHON: Dialect = { keywordsIn, argumentFor, member, callMethod, callClass };
