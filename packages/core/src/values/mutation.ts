import { concatMap, getOrCreate } from "../collections.ts";
import { ts, type TS } from "../syntax/compiler.ts";
import { calleeName, contains } from "../syntax/nodes.ts";
import { argumentsOf } from "./arguments.ts";
import { contextsOf } from "./contexts.ts";
import { reachOf } from "./control.ts";
import type { Evaluation } from "./evaluation.ts";
import { enter } from "./frames.ts";
import { draftOf, evaluateArray, flatten, setSlot, spreadInto, type Draft } from "./objects.ts";
import { isOwnKey } from "./own-keys.ts";
import { concat, knownKey, mapKey, text } from "./strings.ts";
import {
  array,
  computed,
  either,
  isTruthy,
  literal,
  mapOptions,
  NEVER,
  optionsOf,
  tooLarge,
  unknown,
  type ArrayValue,
  type Frame,
  type Single,
  type Value,
} from "./value.ts";
import { isReassignment, type Write } from "./writes.ts";

/** One occurrence of a write: `isSure` if it happens whenever the variable's own block runs. */
interface Occurrence extends Write {
  isSure: boolean;
}

function occurrencesOf(ev: Evaluation, write: Write, isComputedKey: boolean): Occurrence[] {
  const fills = isComputedKey || write.action === "add" || write.action === "set";
  const frames = fills ? contextsOf(ev, write.site, write.frame, 2) : [write.frame];
  return concatMap(frames, (frame) => {
    const reach = reachOf(ev, write.site, frame, write.home, write.since);
    const { action, path, site, home, since } = write;
    const isSure = reach === "always" && home !== undefined;
    return reach === "never" ? [] : [{ action, path, site, frame, home, since, isSure }];
  });
}

export interface WriteOptions {
  /** Where the variable is first read: a later assignment does not wipe out what it held then. */
  firstRead?: number;
  /** Shows the value so far to an assignment that reads the variable itself, and hides it again. */
  expose?(value: Value | undefined): void;
}

/** A variable's value once its writes are taken in. Order is followed only where it is certain. */
export function applyWrites(
  ev: Evaluation,
  initial: Value,
  writes: readonly Write[],
  options: WriteOptions = {},
): Value {
  let value = initial;
  for (let index = 0; index < writes.length;) {
    const write = writes[index]!;
    if (!ev.spend(optionsOf(value).length)) return tooLarge(write.site);
    if (isReassignment(write)) {
      for (const occurrence of occurrencesOf(ev, write, false)) value = reassign(ev, value, occurrence, options);
      index++;
    } else {
      const start = index;
      while (index < writes.length && !isReassignment(writes[index]!)) index++;
      const run = writes.slice(start, index);
      const escape = run.find(({ action, path }) => action === "escape" && path.length === 0);
      options.expose?.(unwrittenPartOf(value, writes));
      value = mapOptions(value, (option) => mutate(ev, option, run));
      options.expose?.(undefined);
      if (escape) value = either([value, computed(escape.site)], true);
    }
  }
  return value;
}

/** An object without the properties that are written. A test around a write may read the rest, as `tool.name`. */
function unwrittenPartOf(value: Value, writes: readonly Write[]): Value | undefined {
  const keys = writes.map(({ path }) => path[0]);
  if (value.kind !== "object" || !keys.every((key) => typeof key === "string")) return undefined;
  const rest = draftOf(value);
  for (const [index, key] of keys.entries()) {
    const node = writes[index]!.site;
    rest.slots.set(key, { get: () => unknown("depends on itself", node), node });
  }
  return rest;
}

function reassign(
  ev: Evaluation,
  before: Value,
  { site, frame, isSure, action }: Occurrence,
  options: WriteOptions,
): Value {
  const Kind = ts.SyntaxKind;
  if (action === "opaque") return either([before, computed(site)], true);
  const { operatorToken, right } = site as TS.BinaryExpression;
  options.expose?.(before);
  const assigned = ev.evaluate(right, frame);
  options.expose?.(undefined);
  switch (operatorToken.kind) {
    case Kind.PlusEqualsToken:
      if (!optionsOf(before).some((option) => option.kind === "string")) return computed(site);
      return concat([before, isSure ? assigned : either([assigned, text("", site)], true)], site);
    case Kind.EqualsToken:
      return isSure && site.pos <= (options.firstRead ?? Infinity) ? assigned : either([before, assigned], true);
    case Kind.QuestionQuestionEqualsToken:
    case Kind.BarBarEqualsToken:
      return either(
        [mapOptions(before, (option) => (isSure && isTruthy(option) === false ? NEVER : option)), assigned],
        true,
      );
    default:
      return computed(site);
  }
}

function mutate(ev: Evaluation, value: Single, writes: readonly Write[]): Value {
  if (value.kind !== "array" && (value.kind !== "object" || value.builtin === "URL")) return value;
  if (!ev.spend(writes.length)) return tooLarge(value.node);
  if (value.kind === "array") return mutateArray(ev, value, writes);
  const draft = draftOf(value);
  const nested = new Map<string | undefined, Write[]>();
  const flush = (): void => {
    for (const [key, inner] of nested) writeProperty(ev, draft, key, inner);
    nested.clear();
  };
  for (const write of writes) {
    const [step, ...path] = write.path;
    if (step === undefined && !changesObject(write, draft)) continue;
    for (const one of typeof step === "string" ? [{ ...write, isSure: false }] : occurrencesOf(ev, write, true)) {
      if (step !== undefined) {
        const key = typeof step === "string" ? step : knownKey(ev.evaluate(step, one.frame));
        if (key === undefined && typeof step !== "string" && path.length === 0 && isOwnKey(step)) {
          // Any field may get another value, but none is added.
          for (const own of draft.slots.keys())
            getOrCreate(nested, own, (): Write[] => []).push({ ...one, path, action: "opaque" });
        } else getOrCreate(nested, key, (): Write[] => []).push({ ...one, path });
      } else {
        flush();
        changeObject(ev, draft, one);
      }
    }
  }
  flush();
  return draft;
}

function writeProperty(ev: Evaluation, draft: Draft, key: string | undefined, all: Write[]): void {
  const earlier = key === undefined ? undefined : draft.slots.get(key);
  const assignments = earlier ? [] : all.filter(isReassignment).flatMap((write) => occurrencesOf(ev, write, false));
  const node = earlier?.node ?? assignments[0]?.site;
  if (!node) return;
  const get = ev.lazy(node, () => applyWrites(ev, earlier?.get() ?? NEVER, all));
  const optional = earlier
    ? earlier.optional && !all.some((write) => isReassignment(write) && occurrencesOf(ev, write, false)[0]?.isSure)
    : !assignments.some(({ isSure }) => isSure);
  if (earlier) draft.slots.delete(key!);
  setSlot(ev, draft, key, { get, node, optional });
}

/** An object's own `set` or `add` is a method like any other. */
const changesObject = ({ action }: Write, { builtin }: Draft): boolean =>
  action === "merge" || action === "opaque" || (action === "set" && builtin === "Map");

function changeObject(ev: Evaluation, draft: Draft, { action, site, frame, isSure }: Occurrence): void {
  const [first, ...rest] = argumentsOf(ev, site as TS.CallExpression, frame);
  if (action === "merge") for (const source of rest) spreadInto(ev, draft, source(), !isSure);
  else if (action === "opaque") draft.open = true;
  else if (first && rest[0]) setSlot(ev, draft, mapKey(first()), { get: rest[0], node: site, optional: !isSure });
}

/** In a loop, an unknown item stands for any number of them. */
const isRepeated = (site: TS.Node): boolean =>
  ts.findAncestor(
    site,
    (node) => ts.isIterationStatement(node, false) || (ts.isCallExpression(node) && calleeName(node) === "forEach"),
  ) !== undefined;

function mutateArray(ev: Evaluation, list: ArrayValue, writes: readonly Write[]): Value {
  const { node } = list;
  const additions = writes.flatMap((write): Value[] => {
    if (write.path.length > 0) return write.path.length === 1 && write.action === "assign" ? [computed(node)] : [];
    if (write.action === "each") return [];
    if (write.action !== "add") return [array([], node, { open: write.action !== "remove", exact: false })];
    return occurrencesOf(ev, write, false).map(({ site, frame, isSure }) => {
      const call = site as TS.CallExpression;
      const added = evaluateArray(ev, site, call.arguments, frame);
      if (added.kind === "array" && isRepeated(site) && added.items.some((item) => item.kind === "unknown"))
        return { ...added, open: true, exact: false };
      return isSure && calleeName(call) === "push" ? added : either([added, literal(undefined, site)]);
    });
  });
  // `content[0].text = …` changes an item in place.
  const inner = writes
    .filter((write) => write.path.length > 1)
    .map((write) => ({ ...write, path: write.path.slice(1), home: undefined }));
  const items = inner.length > 0 ? list.items.map((item) => applyWrites(ev, item, inner)) : list.items;
  const loops = writes.filter(({ action, path }) => action === "each" && path.length === 0);
  return loops.reduce((all, loop) => afterLoop(ev, all, loop), flatten([{ ...list, items }, ...additions], node));
}

/** An item after the loop is what the loop's variable holds, with its writes, on that turn. */
function afterLoop(ev: Evaluation, list: Value, { site, frame }: Write): Value {
  if (list.kind !== "array") return list;
  const owner = ts.isParameter(site) ? site.parent : site.parent.parent;
  const { name } = site as TS.VariableDeclaration;
  const turn = (item: Value): Frame => enter(owner, frame, { args: [() => item, () => computed(site)] });
  return { ...list, items: list.items.map((item) => ev.evaluate(name, turn(item))) };
}

/** The position of the first reference that is not part of a write or of a condition around one. */
export function firstReadOf(references: readonly TS.Node[], writes: readonly Write[]): number | undefined {
  const sites = writes.filter(isReassignment).map(({ site }) => site);
  if (sites.length === 0) return undefined;
  return references.find((reference) => !sites.some((site) => contains(site, reference)))?.pos;
}
