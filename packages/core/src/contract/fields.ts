import { cached } from "../cached.ts";
import { getOrCreate, groupBy, uniqueBy, memoized } from "../collections.ts";
import type { Place } from "../files/source-file.ts";
import { PARSED, spellPath, type ResultPath, type ResultUse } from "../model/contract.ts";
import { textOf, type DataObject } from "../model/data.ts";
import type { Tool, View } from "../model/model.ts";
import { foundAt } from "./results.ts";
import { verdictOn, type Missing, type Unchecked, type Verdict } from "./verdicts.ts";
import { mayShareSender, toolsBehind, toolsOf, toolsOpening } from "./view-tools.ts";

/** A field that a view reads and its tools do not send. */
export interface MissingField extends Missing {
  /** The first path that is read: the field, or something in it. */
  read: readonly string[];
  reads: Place[];
  /** The view asks whether it is there. */
  isTested: boolean;
}

interface Fields {
  missing: MissingField[];
  noLists: NoList[];
  unchecked: (Unchecked & { read: Place })[];
}

/** Keys of `_meta` that a host or a framework adds. */
const ADDED_META = /^(openai\/|io\.modelcontextprotocol\/|(status|call_tool_result|mcp_tool_result|viewUUID)$)/;
/** ChatGPT has given the whole result in place of its parts, so views look for it under these keys too. */
const WRAPPERS = ["structuredContent", "result", "content", "_meta"];

const seeksWrapper = ({ paths }: ResultUse): boolean => paths.every(({ keys }) => WRAPPERS.includes(keys.at(-1)!));

/** The fields that are the app's own choice. A view may take out `_meta` itself, and never look into it. */
const isOwnField = ([first, second, ...rest]: readonly string[]): boolean =>
  second !== undefined &&
  (first === "structuredContent" || (first === "_meta" && !ADDED_META.test(second)) || rest.includes(PARSED));

const startsWith = (keys: readonly string[], start: readonly string[]): boolean =>
  start.every((key, index) => key === keys[index]);

const hasPath = (paths: readonly ResultPath[], sought: readonly string[]): boolean =>
  paths.some(({ keys }) => keys.length === sought.length && startsWith(keys, sought));

const sentByAny = cached((_tools: readonly Tool[]) => new Map<string, boolean>());

const compared = new WeakMap<View, Fields>();

/** Compares what a view reads with what its tools send. */
export function fieldsOf(view: View, tools: readonly Tool[]): Fields {
  const fields = getOrCreate(compared, view, () => compare(view, tools));
  // A field that the view tests for, and that some other tool sends, is read by code that several views share.
  const isForOtherView = ({ keys, isTested }: MissingField): boolean =>
    isTested && getOrCreate(sentByAny(tools), keys.join("\0"), () => tools.some((one) => foundAt(one, keys).isSent));
  return { ...fields, missing: fields.missing.filter((field) => !isForOtherView(field)) };
}

function compare(view: View, tools: readonly Tool[]): Fields {
  const { reads, fallbacks, additions, tested } = view.behaviour.contract;
  const verdictFor = memoized((path: ResultPath): Verdict => verdictOn(view, tools, path));

  const fallbacksByField = new Map<string, ResultPath[][][]>();
  const fallbacksBelow = (field: readonly string[]): ResultPath[][][] =>
    getOrCreate(fallbacksByField, field.join("\0"), () =>
      fallbacks.filter((all) => all.some((one) => one.some(({ keys }) => startsWith(keys, field)))),
    );
  const isExcused = (path: ResultPath, beside: ResultPath[], { keys: lacked }: Missing): boolean => {
    // A view turns to JSON in the text only where there is no `structuredContent`.
    const isSecondChoice = ({ keys }: ResultPath): boolean =>
      keys[0] === "content" && lacked[0] !== "content" && lacked.length > 1;
    const standsIn = (other: ResultPath): boolean => {
      const { kind } = verdictFor(other);
      return kind === "sent" || (kind === "unchecked" && !isSecondChoice(other));
    };
    const isBelow = (other: ResultPath): boolean =>
      startsWith(other.keys, lacked) && mayShareSender(view, tools, path, other);
    const hasFallback = (own: ResultPath[], other: ResultPath[]): boolean =>
      other.some(standsIn) &&
      own.filter(isBelow).some(
        // A read on the way to a fallback is covered by it, unless both alternatives go that way.
        ({ keys }) => startsWith(path.keys, keys) || (startsWith(keys, path.keys) && !other.some(isBelow)),
      );
    const isSibling = (other: ResultPath): boolean =>
      other.keys[0] === lacked[0] && other.keys.length > 1 && standsIn(other);
    return (
      beside.some(standsIn) ||
      hasPath(additions.filter(isBelow), lacked) ||
      fallbacksBelow(lacked).some((all) =>
        all.some((own) => own.some(isBelow) && all.some((other) => other !== own && hasFallback(own, other))),
      ) ||
      (lacked.length === 2 && WRAPPERS.includes(lacked[1]!) && reads.some(({ paths }) => paths.some(isSibling)))
    );
  };

  // A branch that tests for a value which no tool sends never runs on a tool's result.
  const canHold = ({ paths, value }: NonNullable<ResultUse["only"]>[number]): boolean => {
    const own = paths.filter(({ keys }) => isOwnField(keys));
    const sent = own.flatMap(({ keys }) => toolsOf(view, tools).flatMap((tool) => foundAt(tool, keys).values));
    return sent.length === 0 || sent.some((one) => one.kind === "pattern" || textOf(one) === value);
  };

  const missing = new Map<string, MissingField>();
  const unchecked: Fields["unchecked"] = [];
  // A message should name one of the app's fields.
  const ordered = [...reads.filter((read) => !seeksWrapper(read)), ...reads.filter(seeksWrapper)];
  for (const { paths, place, only = [] } of toolsOpening(view, tools).length > 0 ? ordered : []) {
    for (const path of paths.filter(({ keys }) => isOwnField(keys))) {
      const verdict = verdictFor(path);
      if (verdict.kind === "unchecked") unchecked.push({ ...verdict, read: place });
      if (verdict.kind !== "missing" || isExcused(path, paths, verdict) || !only.every(canHold)) continue;
      const field = getOrCreate(missing, spellPath(verdict.keys), (): MissingField => ({
        ...verdict,
        read: path.keys,
        reads: [],
        isTested: verdict.keys.length > 1 && hasPath(tested, verdict.keys),
      }));
      if (field.reads.at(-1) !== place) field.reads.push(place);
    }
  }
  return {
    missing: [...missing.values()],
    noLists: Array.from(groupBy(noListsIn(view, tools), ({ keys }) => spellPath(keys)).values(), (same) => ({
      ...same[0]!,
      uses: same.flatMap(({ uses }) => uses),
    })),
    unchecked: uniqueBy(unchecked, ({ cause }) => cause?.value.place.start),
  };
}

/** A value that a view takes for a list, and that its tools send as an object. */
interface NoList {
  keys: readonly string[];
  uses: ResultUse[];
  objects: DataObject[];
}

const noListsIn = (view: View, tools: readonly Tool[]): NoList[] =>
  [...groupBy(view.behaviour.contract.listUses, ({ paths }) => paths)].flatMap(([paths, uses]) => {
    const senders = paths.map((path) => ({ ...toolsBehind(view, tools, path.tools), keys: path.keys }));
    const found = senders.flatMap(({ known, keys }) => known.map((tool) => foundAt(tool, keys)));
    const values = found.flatMap((one) => one.values).filter((one) => one.kind !== "scalar" || one.value);
    const objects = values.filter((one) => one.kind === "object");
    const isKnown =
      senders.every(({ mayBeOthers }) => !mayBeOthers) && found.every(({ unknowns }) => unknowns.length === 0);
    const isCertain = isKnown && objects.length > 0 && objects.length === values.length;
    return isCertain ? { keys: paths[0]!.keys, uses, objects } : [];
  });
