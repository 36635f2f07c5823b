import { concatMap } from "../collections.ts";
import { ts, type TS } from "../syntax/compiler.ts";
import { nameOf } from "../syntax/nodes.ts";
import type { Evaluation } from "./evaluation.ts";
import { HOLE, knownKey, text } from "./strings.ts";
import {
  array,
  casesOf,
  computed,
  either,
  literal,
  optionsOf,
  tooLarge,
  type Frame,
  type Lazy,
  type ObjectValue,
  type Slot,
  type Value,
} from "./value.ts";

/** Copying this many items counts as one step of work. */
const ITEMS_PER_STEP = 10;

/** An object under construction. */
export interface Draft extends ObjectValue {
  slots: Map<string, Slot>;
  unkeyed: Lazy[];
}

export const draftOf = (object: ObjectValue): Draft => ({
  ...object,
  slots: new Map(object.slots),
  unkeyed: [...(object.unkeyed ?? [])],
});

export const emptyDraft = (node: TS.Node): Draft => ({
  kind: "object",
  slots: new Map(),
  open: false,
  unkeyed: [],
  node,
});

/** Sets a property, keeping the earlier value as an alternative if the new one is optional. */
export function setSlot(ev: Evaluation, draft: Draft, key: string | undefined, slot: Slot): void {
  const earlier = key === undefined ? undefined : draft.slots.get(key);
  if (key === undefined || key.includes(HOLE)) {
    draft.open = true;
    draft.unkeyed.push(slot.get);
  }
  if (key === undefined) return;
  if (earlier && (slot.optional || key.includes(HOLE))) {
    const get = ev.lazy(slot.node, () => either([earlier.get(), slot.get()], true));
    draft.slots.set(key, { ...earlier, get });
  } else draft.slots.set(key, slot);
}

export function spreadInto(ev: Evaluation, draft: Draft, source: Value, isOptional = false): void {
  const options = optionsOf(source);
  const objects = options.filter((option) => option.kind === "object");
  draft.open ||= options.some((option) => option.kind === "unknown") || objects.some((object) => object.open);
  draft.unkeyed.push(...objects.flatMap((object) => object.unkeyed ?? []));
  for (const key of new Set(objects.flatMap((object) => [...object.slots.keys()]))) {
    const slots = objects.flatMap((object) => object.slots.get(key) ?? []);
    const [first] = slots as [Slot];
    const optional = isOptional || slots.length < options.length || slots.some((slot) => slot.optional);
    const get =
      slots.length === 1
        ? first.get
        : ev.lazy(first.node, () =>
            either(
              slots.map((slot) => slot.get()),
              source.kind === "either" && source.loose,
            ),
          );
    setSlot(ev, draft, key, { get, node: first.node, optional });
  }
}

export const propertyKey = (ev: Evaluation, name: TS.PropertyName, frame: Frame): string | undefined =>
  ts.isComputedPropertyName(name) ? knownKey(ev.evaluate(name.expression, frame)) : nameOf(name);

export function evaluateObject(
  ev: Evaluation,
  node: TS.ObjectLiteralExpression | TS.JsxAttributes,
  frame: Frame,
  properties: readonly (TS.ObjectLiteralElementLike | TS.JsxAttributeLike)[] = node.properties,
): ObjectValue {
  const draft = emptyDraft(node);
  for (const property of properties) {
    if (ts.isSpreadAssignment(property) || ts.isJsxSpreadAttribute(property)) {
      spreadInto(ev, draft, ev.evaluate(property.expression, frame));
    } else if (!ts.isSetAccessor(property)) {
      const get = ev.lazy(property, () => {
        if (ts.isShorthandPropertyAssignment(property)) return ev.evaluate(property.name, frame);
        if (ts.isPropertyAssignment(property) || ts.isJsxAttribute(property)) {
          return property.initializer ? ev.evaluate(property.initializer, frame) : literal(true, property);
        }
        const method: Value = { kind: "function", node: property, closure: frame, self: draft };
        return ts.isGetAccessor(property) ? ev.invoke(method, [], property, frame) : method;
      });
      setSlot(ev, draft, propertyKey(ev, property.name as TS.PropertyName, frame), { get, node: property });
    }
  }
  return draft;
}

export function evaluateArray(ev: Evaluation, node: TS.Node, elements: readonly TS.Expression[], frame: Frame): Value {
  const lists = elements.map((element) =>
    ts.isSpreadElement(element)
      ? ev.evaluate(element.expression, frame)
      : array([ev.budget.apart(() => ev.evaluate(element, frame))], node),
  );
  return spendOnItems(ev, lists) ? flatten(lists, node) : tooLarge(node);
}

/** Counts the work of going through the items of these values, and tells whether any allowance is left. */
export function spendOnItems(ev: Evaluation, lists: readonly Value[]): boolean {
  return ev.spend(itemsIn(lists) / ITEMS_PER_STEP);
}

const itemsIn = (lists: readonly Value[]): number =>
  lists.reduce(
    (sum, list) =>
      sum + (list.kind === "array" ? list.items.length : list.kind === "either" ? itemsIn(list.options) : 0),
    0,
  );

/** One array with the items of all the lists. */
export function flatten(lists: readonly Value[], node: TS.Node): Value {
  const items: Value[] = [];
  let open = false;
  for (const list of lists) {
    for (const option of optionsOf(list)) {
      open ||= option.kind === "array" ? option.open : option.kind !== "literal";
      if (option.kind === "array") for (const item of option.items) items.push(item);
    }
  }
  const exact = lists.every((list) => list.kind === "array" && list.exact);
  // Alternatives of a list share most of their items, which would otherwise double with each `[...list, item]`.
  return array(exact ? items : [...new Set(concatMap(items, casesOf))], node, { open, exact });
}

export function evaluateEnum(ev: Evaluation, node: TS.EnumDeclaration, frame: Frame): Value {
  const draft = emptyDraft(node);
  for (const member of node.members) {
    const get = (): Value => (member.initializer ? ev.evaluate(member.initializer, frame) : computed(member));
    setSlot(ev, draft, nameOf(member.name), { get, node: member });
  }
  return draft;
}

/** An object's keys, values or entries, as `Object` and `Map` list them. */
export function listed(object: ObjectValue, what: string, node: TS.Node): Value {
  const entry = (key: Value, get: Lazy): Value =>
    what === "keys" ? key : what === "values" ? get() : array([key, get()], node);
  const items = [
    ...[...object.slots].flatMap(([key, slot]) => (key.includes(HOLE) ? [] : entry(text(key, slot.node), slot.get))),
    ...(object.unkeyed ?? []).map((get) => entry(computed(node), get)),
  ];
  return array(items, node, { open: object.open, exact: [...object.slots.values()].every((slot) => !slot.optional) });
}

/** Whatever an object holds under a key that is not known. */
export function anyValueOf(object: ObjectValue, node: TS.Node): Value {
  const values = [...Array.from(object.slots.values(), (slot) => slot.get), ...(object.unkeyed ?? [])];
  return either([...values.map((get) => get()), object.open ? computed(node) : literal(undefined, node)], true);
}

/** What an object holds under a known key. */
export function valueAt(object: ObjectValue, key: string, node: TS.Node): Value {
  const slot = object.slots.get(key);
  if (slot && !slot.optional) return slot.get();
  const missing = object.open ? computed(node) : literal(undefined, node);
  if (slot) return either([slot.get(), missing]);
  return either([...(object.unkeyed ?? []).map((get) => get()), missing], true);
}
