import type { TS } from "../../../syntax/compiler.ts";
import { identity } from "../../../values/builtins/call.ts";
import type { Arguments, BuiltinCall, CallModel } from "../../../values/evaluation.ts";
import { emptyDraft, flatten, setSlot, spreadInto } from "../../../values/objects.ts";
import { concat, knownKey, knownString, mapKey } from "../../../values/strings.ts";
import {
  agreed,
  array,
  computed,
  either,
  elementsOf,
  isNullish,
  mapOptions,
  NEVER,
  truth,
  type Single,
  type Value,
} from "../../../values/value.ts";
import { argument, namedArguments } from "./arguments.ts";
import { environment, imported, importedPath, sameModelFor } from "./imports.ts";
import { dumped } from "./json.ts";
import { classNameOf, isDict, isTrue, iterated, type Instance } from "./objects.ts";
import { fileContents } from "./paths.ts";
import { substituteMatches } from "./strings.ts";

/** `dict(mapping)`, `dict(pairs)` and `dict(key=value)`. */
export function toDict({ ev, args, arg, node }: BuiltinCall): Value {
  if (args.length === 0) return namedArguments(args, [], node);
  const [source, draft] = [arg(0), emptyDraft(node)];
  if (source.kind !== "array")
    spreadInto(
      ev,
      draft,
      mapOptions(source, (one) => (one.kind === "array" ? computed(node) : one)),
    );
  else {
    for (const pair of elementsOf(source)) {
      const slot = { get: () => ev.member(pair, "1", node), node, optional: !source.exact };
      setSlot(ev, draft, mapKey(ev.member(pair, "0", node)), slot);
    }
  }
  const keywords = (args as Arguments).keywords?.();
  if (keywords) spreadInto(ev, draft, keywords);
  return draft;
}

const toList: CallModel = ({ args, arg, node }) => (args.length === 0 ? array([], node) : iterated(arg(0), node));

const reordered: CallModel = ({ arg, node }) =>
  mapOptions(iterated(arg(0), node), (list) =>
    list.kind === "array" ? { ...list, node, exact: list.exact && list.items.length < 2 } : list,
  );

const anyItem = (list: Value, otherwise: Value, node: TS.Node): Value =>
  list.kind === "array" && list.exact
    ? (list.items[0] ?? otherwise)
    : either([...elementsOf(iterated(list, node)), otherwise], true);

const BUILTIN_TYPES: Record<string, (value: Single) => boolean> = {
  str: ({ kind }) => kind === "string",
  dict: isDict,
  list: ({ kind }) => kind === "array",
};

function isInstance(value: Single, type: Single): boolean | undefined {
  if (value.kind === "unknown") return undefined;
  if (isNullish(value)) return false;
  if (type.kind === "class")
    return value.kind !== "object" ? undefined : (value as Instance).type?.node === type.node || undefined;
  if (type.kind !== "unknown") return undefined;
  const name = importedPath(type);
  if (name && classNameOf(value)) return classNameOf(value) === name || undefined;
  return Object.hasOwn(BUILTIN_TYPES, type.path ?? "") ? BUILTIN_TYPES[type.path!]!(value) : undefined;
}

/** `os.getenv(name, default)`. */
export function environmentVariable({ ev, args, arg, node }: BuiltinCall): Value {
  const name = knownString(arg(0));
  const value = name === undefined ? computed(node) : ev.member(environment(node), name, node);
  const fallback = argument(args, 1, "default");
  return value.kind === "unknown" && fallback ? either([value, fallback]) : value;
}

const asJavaScript =
  (path: string): CallModel =>
  ({ ev, args, node, frame }) =>
    ev.invoke({ ...computed(node), path }, args.slice(0, 1), node, frame);

export const BUILTIN_MODELS: Record<string, CallModel> = {
  dict: toDict,
  ...sameModelFor("list tuple set frozenset iter", toList),
  ...sameModelFor("sorted reversed", reordered),
  ...sameModelFor("max min", ({ args, arg, node }) =>
    args.length === 1 ? either(elementsOf(arg(0)), true) : computed(node),
  ),
  str: ({ arg, node }) =>
    mapOptions(arg(0), (one) =>
      one.kind === "unknown" || one.kind === "string" ? one : knownKey(one) ? concat([one], node) : computed(node),
    ),
  type: ({ arg, node }) => mapOptions(arg(0), (one) => (one as Instance).type ?? computed(node)),
  int: asJavaScript("Number"),
  bool: ({ arg, node }) => truth(isTrue(arg(0)), node),
  next: ({ args, arg, node }) => anyItem(arg(0), args.length > 1 ? arg(1) : NEVER, node),
  enumerate: ({ arg, node }) =>
    mapOptions(iterated(arg(0), node), (list) =>
      list.kind === "array"
        ? array(
            list.items.map((item) => array([computed(node), item], node)),
            node,
            list,
          )
        : list,
    ),
  isinstance: ({ arg, node }) =>
    truth(
      agreed(arg(0), (value) => agreed(arg(1), (type) => isInstance(value, type))),
      node,
    ),
  getattr: ({ ev, args, arg, node }) => {
    const name = knownString(arg(1));
    const value = name === undefined ? computed(node) : ev.member(arg(0), name, node);
    return mapOptions(value, (one) => (one.kind === "literal" && one.value === undefined && args[2] ? arg(2) : one));
  },
  ...imported({
    ...sameModelFor(
      `copy.copy copy.deepcopy textwrap.dedent inspect.cleandoc string.Template types.MappingProxyType jinja2.Template
      pydantic.AnyUrl pydantic.AnyHttpUrl pydantic.HttpUrl asyncio.run asyncio.wait_for functools.cache`,
      identity,
    ),
    ...sameModelFor("collections.OrderedDict pydantic.ConfigDict", toDict),
    ...sameModelFor("starlette.JSONResponse fastapi.JSONResponse flask.jsonify", ({ args }) =>
      argument(args, 0, "content"),
    ),
    "typing.cast": ({ arg }) => arg(1),
    "functools.wraps()": identity,
    "functools.lru_cache()": identity,
    "asyncio.to_thread": ({ ev, args, arg, node, frame }) =>
      ev.invoke(arg(0), Object.assign(args.slice(1), { keywords: (args as Arguments).keywords }), node, frame),
    "itertools.chain": ({ args, node }) =>
      flatten(
        args.map((get) => iterated(get(), node)),
        node,
      ),
    "dataclasses.asdict": ({ ev, arg }) => dumped(ev, arg(0), false),
    "os.getenv": environmentVariable,
    "json.dumps": asJavaScript("JSON.stringify"),
    "json.loads": asJavaScript("JSON.parse"),
    "json.load": (call) => asJavaScript("JSON.parse")({ ...call, args: [() => fileContents(call, call.arg(0))] }),
    "base64.b64encode": asJavaScript("btoa"),
    "re.sub": substituteMatches,
  }),
};
