import type { BuiltinCall, CallModel } from "../../../values/evaluation.ts";
import { callArrayMethod, callMapMethod } from "../../../values/builtins/collection-methods.ts";
import { callStringMethod } from "../../../values/builtins/string-methods.ts";
import { emptyDraft, flatten, spreadInto } from "../../../values/objects.ts";
import { concat, knownString, text } from "../../../values/strings.ts";
import {
  computed,
  either,
  elementsOf,
  isNullish,
  literal,
  mapOptions,
  NEVER,
  optionsOf,
  truth,
  type Single,
  type Value,
} from "../../../values/value.ts";
import { toDict } from "./builtins.ts";
import { importedName } from "./imports.ts";
import { isDict, isTrue, iterated } from "./objects.ts";
import { joined } from "./paths.ts";
import { percentFormat } from "./strings.ts";

const operandsOf = ({ args }: BuiltinCall): Value[] => args.map((get) => get());

const someAre = (values: readonly Value[], kind: Value["kind"]): boolean =>
  values.some((value) => optionsOf(value).some((option) => option.kind === kind));

const isEmpty = (value: Value): boolean =>
  value.kind === "array"
    ? value.items.length === 0 && !value.open
    : value.kind === "object" && value.slots.size === 0 && !value.open;

/** `a or b`. An empty fallback is dropped, so that `(params or {})["name"]` keeps the one value that `params` gives. */
function orElse(value: Single, fallback: Value): Value {
  if (isTrue(value) === false) return fallback;
  return isTrue(value) || isEmpty(fallback) ? value : either([value, fallback], true);
}

function slice(call: BuiltinCall): Value {
  const { arg, node } = call;
  return mapOptions(arg(0), (whole) => {
    if (whole.kind === "array") return { ...whole, node, exact: false };
    const bounds = [isNullish(arg(1)) ? literal(0, node) : arg(1), ...(isNullish(arg(2)) ? [] : [arg(2)])];
    const bounded = { ...call, args: bounds.map((bound) => () => bound), arg: (index: number) => bounds[index]! };
    const part = whole.kind === "string" && isNullish(arg(3)) ? callStringMethod(whole, "slice", bounded) : undefined;
    // A part of a file's contents still leads to the file.
    return part ?? { ...computed(node), of: whole.kind === "unknown" ? whole : undefined };
  });
}

function contains(call: BuiltinCall): Value {
  return mapOptions(call.arg(1), (container) => {
    const answer =
      container.kind === "string"
        ? callStringMethod(container, "includes", call)
        : container.kind === "array"
          ? callArrayMethod(container, "includes", call)
          : isDict(container) && container.slots.size > 0 && callMapMethod(container, "has", call);
    return answer || computed(call.node);
  });
}

/** A name that `from … import *` may bring, from the given modules: the project's own, or dependencies by name. */
function wildcard({ ev, args, arg, node }: BuiltinCall): Value {
  const name = knownString(arg(0))!;
  const modules = args.slice(1).map((get) => get());
  const own = modules.findLast((module) => module.kind === "object" && module.slots.has(name));
  if (own) return ev.member(own, name, node);
  const dependency = modules.map(knownString).findLast(Boolean);
  return dependency && /^[A-Z]/.test(name)
    ? importedName(`${dependency}.${name}`, node)
    : { ...computed(node), path: name };
}

/** What the lowering writes for Python's operators. `$generic` has no model: a type is known by its arguments. */
export const OPERATOR_MODELS: Record<string, CallModel> = {
  $unknown: ({ node }) => computed(node),
  $unassigned: () => NEVER,
  $import: ({ arg, node }) => importedName(knownString(arg(0))!, node),
  $wildcard: wildcard,
  $instance: ({ arg, node }) => (arg(0).kind === "object" ? arg(0) : literal(null, node)),
  $bool: ({ arg, node }) => truth(isTrue(arg(0)), node),
  $iter: ({ arg, node }) => iterated(arg(0), node),
  $dict: toDict,
  $fold: ({ ev, arg, node, frame }) => {
    const step = (before: Value, item: Value): Value => ev.invoke(arg(2), [() => before, () => item], node, frame);
    return mapOptions(arg(0), (list) => elementsOf(list).reduce(step, arg(1)));
  },
  $slice: slice,
  $in: contains,
  $or: (call) => operandsOf(call).reduceRight((rest, value) => mapOptions(value, (option) => orElse(option, rest))),
  $add: (call) => {
    const operands = operandsOf(call);
    if (someAre(operands, "string")) return concat(operands, call.node);
    if (someAre(operands, "array")) return flatten(operands, call.node);
    // Pieces of a page that are read from files.
    const isText = operands.some((one) => one.kind === "unknown" && one.path?.startsWith("fs#"));
    return isText ? concat([text("", call.node), ...operands], call.node) : computed(call.node);
  },
  $divide: (call) => (someAre(operandsOf(call), "string") ? joined(call, ...operandsOf(call)) : computed(call.node)),
  $modulo: (call) =>
    mapOptions(call.arg(0), (one) =>
      one.kind === "string" ? percentFormat(one, call.arg(1), call) : computed(call.node),
    ),
  // Of types, it stays a call with its arguments.
  $union: (call) => {
    const operands = operandsOf(call);
    if (someAre(operands, "array")) return flatten(operands, call.node);
    if (!someAre(operands, "object")) return undefined;
    const draft = emptyDraft(call.node);
    for (const operand of operands) spreadInto(call.ev, draft, operand);
    return draft;
  },
};
