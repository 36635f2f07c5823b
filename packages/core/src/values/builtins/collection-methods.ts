import { LIMITS } from "../../limits.ts";
import { argumentCases, iterationArguments } from "../arguments.ts";
import type { BuiltinCall } from "../evaluation.ts";
import { anyValueOf, flatten, listed, valueAt } from "../objects.ts";
import { areEqual } from "../operators.ts";
import { concat, knownKey, mapKey, text } from "../strings.ts";
import {
  array,
  computed,
  either,
  elementsOf,
  isNullish,
  isTruthy,
  literal,
  mapOptions,
  truth,
  type ArrayValue,
  type Lazy,
  type ObjectValue,
  type Single,
  type Unknown,
  type Value,
} from "../value.ts";

type Answer = boolean | undefined;

/** The answers of a test, up to the first that makes the others needless. */
function answersUntil<T>(
  items: readonly T[],
  test: (item: T) => Answer,
  isLast: (answer: Answer) => boolean,
): Answer[] {
  const answers: Answer[] = [];
  for (const item of items) {
    answers.push(test(item));
    if (isLast(answers.at(-1))) break;
  }
  return answers;
}

export function callArrayMethod(list: ArrayValue, method: string, call: BuiltinCall): Value | undefined {
  const { ev, node, frame, arg, args } = call;
  const { items, open, exact } = list;
  const turns = (): Lazy[] => {
    const callback = arg(0);
    return iterationArguments(list, node)
      .slice(0, items.length)
      .map((given) => () => either(argumentCases(given).map((one) => ev.invoke(callback, one, node, frame))));
  };
  const applied = (): Value[] => turns().map((turn) => ev.budget.apart(turn));
  // A test that takes long may go either way, like any other condition.
  const passes = (turn: Lazy): Answer => isTruthy(ev.budget.cap(turn, LIMITS.conditionSteps.server));
  const spread = (values: readonly Value[]): Value =>
    flatten(
      [
        array([], node, { open, exact }),
        ...values.map((value) =>
          mapOptions(value, (one) => (one.kind === "array" || one.kind === "unknown" ? one : array([one], node))),
        ),
      ],
      node,
    );
  const anyOf = <T>(candidates: readonly T[], test: (candidate: T) => Answer): Value => {
    if (open) return computed(node);
    const answers = answersUntil(candidates, test, (answer) => (exact ? answer === true : answer !== false));
    if (exact && answers.at(-1)) return literal(true, node);
    return answers.every((answer) => answer === false) ? literal(false, node) : computed(node);
  };

  switch (method) {
    case "map":
      if (!open) return array(applied(), node, list);
      return flatten(
        [array(applied(), node, { exact: false }), mapUnknown(computed(node), call) ?? computed(node)],
        node,
      );
    case "flatMap":
      return spread(applied());
    case "flat":
      return spread(items);
    case "concat":
      return flatten([list, spread(args.map((get) => get()))], node);
    case "filter": {
      const answers = turns().map(passes);
      return array(
        items.filter((_item, index) => answers[index] !== false),
        list.node,
        { open, exact: exact && !answers.includes(undefined) },
      );
    }
    case "find": {
      const answers = answersUntil(turns(), passes, (answer) => answer === true);
      const candidates = items.slice(0, answers.length).filter((_item, index) => answers[index] !== false);
      const otherwise = open ? computed(node) : literal(undefined, node);
      return either(answers.at(-1) ? candidates : [...candidates, otherwise], true);
    }
    case "some":
      return anyOf(turns(), passes);
    case "includes":
    case "has":
      return anyOf(items, (item) => areEqual(item, arg(0)));
    case "join": {
      const separator = isNullish(arg(0)) ? text(",", node) : arg(0);
      const pieces = elementsOf(list).map((item) =>
        isNullish(item) ? text("", node) : exact ? item : either([item, text("", node)], true),
      );
      return concat(
        pieces.flatMap((piece, index) => (index > 0 ? [separator, piece] : piece)),
        node,
      );
    }
    case "slice":
      return { ...list, exact: exact && args.length === 0 };
    case "values":
      return list;
    case "sort":
    case "toSorted":
    case "reverse":
    case "toReversed":
      return { ...list, exact: false };
    case "entries":
      return array(
        items.map((item) => array([computed(node), item], node)),
        node,
        list,
      );
    case "at":
    case "pop":
    case "shift":
      return either([...elementsOf(list), literal(undefined, node)], true);
    default:
      return undefined;
  }
}

/** The items of a list that is not known still become what the callback makes of any one of them. */
export function mapUnknown(list: Unknown, { ev, node, frame, arg }: BuiltinCall): Value | undefined {
  const item = ev.invoke(arg(0), [() => ev.member(list, "0", node), () => computed(node)], node, frame);
  return item.kind === "unknown" ? undefined : array([item], node, { exact: false });
}

export function flatMapUnknown(list: Unknown, call: BuiltinCall): Value | undefined {
  const mapped = mapUnknown(list, call);
  return mapped?.kind === "array" ? callArrayMethod(mapped, "flat", call) : undefined;
}

/** The first value, or whatever the callback makes of a total and an item that are not known. */
export function reduced(list: Single, { ev, node, frame, arg }: BuiltinCall): Value | undefined {
  if (list.kind !== "array" && list.kind !== "unknown") return undefined;
  return either(
    [
      arg(1),
      ev.invoke(
        arg(0),
        Array<Lazy>(3).fill(() => computed(node)),
        node,
        frame,
      ),
    ],
    true,
  );
}

export function callMapMethod(map: ObjectValue, method: string, { node, arg }: BuiltinCall): Value | undefined {
  if (method === "keys" || method === "values" || method === "entries") return listed(map, method, node);
  const sought = mapKey(arg(0));
  const key = sought !== undefined && map.slots.has(sought) ? sought : knownKey(arg(0));
  if (method === "get") return key === undefined ? anyValueOf(map, node) : valueAt(map, key, node);
  if (method !== "has" || key === undefined) return undefined;
  const slot = map.slots.get(key);
  return truth((slot ? slot.optional : map.open) ? undefined : slot !== undefined, node);
}
