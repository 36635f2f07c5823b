import { posix } from "node:path";
import { callOf } from "../../syntax/nodes.ts";
import { importedModule } from "../modules.ts";
import { draftOf, emptyDraft, flatten, listed, setSlot, spreadInto, type Draft } from "../objects.ts";
import { libraryFunction } from "../passing.ts";
import { readsOf } from "../references.ts";
import { concat, knownKey, knownString, mapKey } from "../strings.ts";
import {
  agreed,
  array,
  computed,
  either,
  elementsOf,
  isNullish,
  isTruthy,
  literal,
  mapOptions,
  optionsOf,
  truth,
  type Value,
} from "../value.ts";
import { callArrayMethod, mapUnknown } from "./collection-methods.ts";
import { builtinCall, identity } from "./call.ts";
import type { BuiltinCall, CallModel } from "../evaluation.ts";
import { parseJson } from "./json.ts";
import { constructUrl, joinPath, mapPath, workingDirectory } from "./locations.ts";

const listing =
  (what: string): CallModel =>
  ({ arg, node }) =>
    mapOptions(arg(0), (option) => (option.kind === "object" ? listed(option, what, node) : computed(node)));
const toArray: CallModel = ({ arg, node }) =>
  isNullish(arg(0))
    ? array([], node)
    : flatten(
        [mapOptions(arg(0), (option) => (option.kind === "object" ? listed(option, "entries", node) : option))],
        node,
      );
const toNumber: CallModel = ({ arg, node }) =>
  mapOptions(arg(0), (option) => {
    const number = Number(knownKey(option));
    return Number.isNaN(number) ? (option.kind === "unknown" ? option : computed(node)) : literal(number, node);
  });

const arrayFrom: CallModel = (call) => {
  const { ev, args, arg, node, frame } = call;
  if (args.length === 1) return toArray(call);
  // `Array.from({ length }, …)` has only its callback to go by.
  const list = arg(0);
  const mapping = builtinCall(ev, args.slice(1), node, frame);
  return list.kind === "array" ? callArrayMethod(list, "map", mapping) : mapUnknown(computed(node), mapping);
};

function fromEntries({ ev, arg, node }: BuiltinCall, keyOf = knownKey): Draft {
  const draft = emptyDraft(node);
  const entries = arg(0);
  for (const entry of elementsOf(entries)) {
    const optional = entries.kind !== "array" || !entries.exact;
    setSlot(ev, draft, keyOf(ev.member(entry, "0", node)), {
      get: () => ev.member(entry, "1", node),
      node,
      optional,
    });
  }
  return draft;
}

const assign: CallModel = ({ ev, args, arg }) =>
  mapOptions(arg(0), (target) => {
    if (target.kind !== "object") return target;
    const draft = draftOf(target);
    for (const source of args.slice(1)) spreadInto(ev, draft, source());
    return draft;
  });

/** A promise is whatever its executor resolves it with. */
const promise: CallModel = ({ ev, arg }) => {
  const executor = arg(0);
  const resolve = executor.kind === "function" ? executor.node.parameters[0] : undefined;
  if (executor.kind !== "function" || !resolve) return undefined;
  const results = readsOf(ev, resolve).map((read) => {
    const given = callOf(read)?.arguments?.[0];
    return given ? ev.evaluate(given, executor.closure) : computed(read);
  });
  return results.length > 0 ? either(results) : undefined;
};

/** `new Function("name", "return import(name)")` keeps a compiler from turning `import` into `require`. */
const functionFromText: CallModel = ({ args, node }) => {
  const [parameter, body] = args.map((arg) => knownString(arg()));
  const imported = /^\s*return\s+import\(\s*([\w$]+)\s*\);?\s*$/.exec(body ?? "")?.[1];
  return imported && imported === parameter ? { ...computed(node), path: "require" } : undefined;
};

/** By the path of the callee, with a package's sub-path and platform variant left out. */
const MODELS = new Map<string, CallModel>([
  ...["Object.freeze", "Promise.resolve", "Promise.all", "structuredClone", "encodeURI"].map(
    (path): [string, CallModel] => [path, identity],
  ),
  ["String", ({ arg, node }) => concat([arg(0)], node)],
  ["Number", toNumber],
  ["parseInt", toNumber],
  ["Boolean", ({ arg, node }) => truth(isTruthy(arg(0)), node)],
  [
    "Array.isArray",
    ({ arg, node }) =>
      truth(
        agreed(arg(0), (option) => (option.kind === "unknown" ? undefined : option.kind === "array")),
        node,
      ),
  ],
  ["Array.from", arrayFrom],
  ["JSON.parse", parseJson],
  ["Promise", promise],
  ["Function", functionFromText],
  ["Set", toArray],
  ["Map", (call) => ({ ...fromEntries(call, mapKey), builtin: "Map" })],
  ["URL", constructUrl],
  ["url#URL", constructUrl],
  ["Object.keys", listing("keys")],
  ["Object.values", listing("values")],
  ["Object.entries", listing("entries")],
  ["Object.fromEntries", fromEntries],
  ["Object.assign", assign],
  ["require", ({ ev, arg, node }) => importedModule(ev, arg(0), node)],
  ["module#createRequire()", ({ ev, arg, node }) => importedModule(ev, arg(0), node)],
  ["process.cwd", workingDirectory],
  ["path#join", (call) => joinPath(call, false)],
  ["path#resolve", (call) => joinPath(call, true)],
  ["path#dirname", mapPath(posix.dirname)],
  ["url#fileURLToPath", mapPath((url) => url.replace(/^file:\/\//, ""))],
]);

const PATH_LIBRARY = /^(?:path#posix\.|(?:path\/posix|pathe|(?:jsr:)?@std\/path[^#]*|https:[^#]*\/path\/mod\.ts)#)/;

/** Tracing and context helpers that run their last argument and return its result. */
const RUNS_CALLBACK = /(\.(startActiveSpan|startSpan|with|withSpan|trace)|Storage\(\)\.run|[#.]startSpan)$/;

export function callLibrary(path: string, call: BuiltinCall): Value | undefined {
  const model =
    MODELS.get(path.includes("path") ? path.replace(PATH_LIBRARY, "path#") : path) ??
    libraryFunction(call.ev.realm, path)?.returns;
  if (model) return model(call);
  const callback = RUNS_CALLBACK.test(path) ? call.args.at(-1)?.() : undefined;
  if (!callback || !optionsOf(callback).every((option) => option.kind === "function")) return undefined;
  return call.ev.invoke(callback, [() => computed(call.node)], call.node, call.frame);
}
