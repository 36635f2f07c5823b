import { posix } from "node:path";
import { callOf } from "../../syntax/nodes.ts";
import { importedModule } from "../modules.ts";
import { draftOf, emptyDraft, flatten, listed, setSlot, spreadInto, type Draft } from "../objects.ts";
import { stateElement } from "../react-state.ts";
import { readsOf } from "../references.ts";
import { concat, knownKey, mapKey } from "../strings.ts";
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
  record,
  truth,
  type Value,
} from "../value.ts";
import type { BuiltinCall } from "./call.ts";
import { parseJson } from "./json.ts";
import { constructUrl, joinPath, mapPath, workingDirectory } from "./locations.ts";

type Model = (call: BuiltinCall) => Value | undefined;

const identity: Model = ({ arg }) => arg(0);
const callbackResult: Model = ({ ev, arg, node, frame }) => ev.invoke(arg(0), [], node, frame);
const listing =
  (what: string): Model =>
  ({ arg, node }) =>
    mapOptions(arg(0), (option) => (option.kind === "object" ? listed(option, what, node) : computed(node)));
const toArray: Model = ({ arg, node }) =>
  isNullish(arg(0))
    ? array([], node)
    : flatten(
        [mapOptions(arg(0), (option) => (option.kind === "object" ? listed(option, "entries", node) : option))],
        node,
      );
const toNumber: Model = ({ arg, node }) =>
  mapOptions(arg(0), (option) => {
    const number = Number(knownKey(option));
    return Number.isNaN(number) ? (option.kind === "unknown" ? option : computed(node)) : literal(number, node);
  });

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

const assign: Model = ({ ev, args, arg }) =>
  mapOptions(arg(0), (target) => {
    if (target.kind !== "object") return target;
    const draft = draftOf(target);
    for (const source of args.slice(1)) spreadInto(ev, draft, source());
    return draft;
  });

/** State is its first value or anything given to the setter. */
const useState: Model = (call) => {
  const { ev, node, frame, arg } = call;
  const setter = stateElement(node, 1);
  const later = (setter ? readsOf(ev, setter) : []).map((read) => {
    const given = callOf(read)?.arguments?.[0];
    return given
      ? mapOptions(ev.evaluate(given, frame), (option) => (option.kind === "function" ? computed(given) : option))
      : computed(read);
  });
  const first = mapOptions(arg(0), (option) => (option.kind === "function" ? callbackResult(call)! : option));
  return array([either([first, ...later], true), computed(node)], node);
};

/** A promise is whatever its executor resolves it with. */
const promise: Model = ({ ev, arg }) => {
  const executor = arg(0);
  const resolve = executor.kind === "function" ? executor.node.parameters[0] : undefined;
  if (executor.kind !== "function" || !resolve) return undefined;
  const results = readsOf(ev, resolve).map((read) => {
    const given = callOf(read)?.arguments?.[0];
    return given ? ev.evaluate(given, executor.closure) : computed(read);
  });
  return results.length > 0 ? either(results) : undefined;
};

const box =
  (key: string): Model =>
  ({ arg, node }) =>
    record({ [key]: either([arg(0), computed(node)], true) }, node);

/** By the path of the callee, with a package's sub-path and platform variant left out. */
const MODELS = new Map<string, Model>([
  ...[
    "Object.freeze",
    "Promise.resolve",
    "Promise.all",
    "structuredClone",
    "encodeURI",
    "$state",
    "$derived",
    "react#useCallback",
    "react#memo",
    "react#forwardRef",
    "vue#reactive",
    "vue#markRaw",
  ].map((path): [string, Model] => [path, identity]),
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
  ["Array.from", (call) => (call.args.length === 1 ? toArray(call) : undefined)],
  ["JSON.parse", parseJson],
  ["Promise", promise],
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
  ["react#useMemo", callbackResult],
  ["react#useState", useState],
  ["react#useRef", box("current")],
  ["vue#ref", box("value")],
  ["vue#shallowRef", box("value")],
  ["vue#computed", (call) => record({ value: callbackResult(call)! }, call.node)],
]);

const PATH_LIBRARY = /^(?:path#posix\.|(?:path\/posix|pathe|(?:jsr:)?@std\/path[^#]*|https:[^#]*\/path\/mod\.ts)#)/;

/** Tracing and context helpers that run their last argument and return its result. */
const RUNS_CALLBACK = /(\.(startActiveSpan|startSpan|with|withSpan|trace)|Storage\(\)\.run|[#.]startSpan)$/;

export function callLibrary(path: string, call: BuiltinCall): Value | undefined {
  const model = MODELS.get(path.replace(/^preact\/(hooks|compat)#|^React\./, "react#").replace(PATH_LIBRARY, "path#"));
  if (model) return model(call);
  const callback = RUNS_CALLBACK.test(path) ? call.args.at(-1)?.() : undefined;
  if (!callback || !optionsOf(callback).every((option) => option.kind === "function")) return undefined;
  return call.ev.invoke(callback, [() => computed(call.node)], call.node, call.frame);
}
