import { getOrCreate, groupBy } from "@bridgelint/core/model";
import {
  assignmentTo,
  bindingOf,
  bodyAround,
  callOf,
  callTaking,
  contains,
  descendants,
  elementReads,
  enclosingFunction,
  functionsAt,
  isCall,
  isFunction,
  namedWithin,
  pageReferences,
  readsOf,
  scriptOf,
  ts,
  type CallNode,
  type FunctionNode,
  type Script,
  type TS,
  type ViewCode,
} from "@bridgelint/core/syntax";
import { isEventHandler, referencesTo } from "./callers.ts";
import { followsHook, type DataRead } from "./data-reads.ts";
import { stateSeededBy } from "./hooks.ts";
import { rerendersWith, stateSetIn } from "./rerenders.ts";

const returnsValue = (fn: FunctionNode): boolean =>
  fn.body !== undefined &&
  (!ts.isBlock(fn.body) || descendants(fn.body, ts.isReturnStatement).some((one) => one.expression));

/** Tells which reads the view's subscribers repeat when the data comes, so that start-up need not wait for them. */
export class Subscriptions {
  /** Those that hear only the first change, which must then be the one that brings the output. */
  readonly oneTimeListeners: TS.Node[];
  readonly #listeners: Set<TS.Node>;
  readonly #scripts: Set<Script>;
  /** Each subscribed function, with itself and the functions that it calls. */
  readonly #calledBy = new Map<FunctionNode, FunctionNode[]>();
  readonly #rerun: Set<TS.Node>;
  readonly #readers = new Map<string, Map<Script, FunctionNode[]>>();

  constructor(
    readonly code: ViewCode,
    listeners: readonly TS.Node[],
  ) {
    this.#listeners = new Set(listeners);
    this.#scripts = new Set(listeners.map(scriptOf));
    this.oneTimeListeners = listeners.filter((listener) => {
      const options = callTaking(listener)?.call.arguments?.[2];
      return options !== undefined && namedWithin(options, "once").length > 0;
    });
    for (const fn of listeners
      .filter((one) => !this.oneTimeListeners.includes(one))
      .flatMap((listener) => functionsAt(code, listener)))
      this.#calledBy.set(fn, [
        fn,
        ...descendants(fn, isCall).flatMap(({ expression }) => functionsAt(code, expression)),
      ]);
    this.#rerun = new Set([...this.#calledBy.values()].flat());
  }

  /** Whether the node's script has a subscription. */
  isBeside(node: TS.Node): boolean {
    return this.#scripts.has(scriptOf(node));
  }

  /** Whether a listener would throw on the changes that come before the output, such as the theme. */
  needsOutputFirst(reference: TS.Node, isNullSafe: boolean): boolean {
    return !isNullSafe && this.#listeners.has(reference);
  }

  /** A function that draws from the host, and that runs again on each change. */
  redraws(fn: FunctionNode): boolean {
    return this.#rerun.has(fn) && !returnsValue(fn) && this.#setsStateSafely(fn);
  }

  /** A store that listens for some other event than the host's would never draw the data. */
  followsStore(call: CallNode): boolean {
    const [subscribe] = call.arguments ?? [];
    const functions = subscribe ? functionsAt(this.code, subscribe) : [];
    return [call, ...functions].some((one) => this.isBeside(one)) && followsHook(this.code, call);
  }

  /** Whether a read is only a first look at a member, which a subscriber repeats. */
  repeats(read: DataRead, isNullSafe: boolean): boolean {
    const { code } = this;
    const { node, key = "" } = read;
    const readers = this.#readersOf(key);
    const hasReaderAround = (inner: TS.Node): boolean =>
      (readers.get(scriptOf(inner)) ?? []).some(
        (fn) => contains(bodyAround(inner), fn) && !contains(fn, node) && this.#setsStateSafely(fn),
      );
    const state = stateSeededBy(code, node);
    if (state) {
      const { ev } = code;
      return (
        isNullSafe &&
        hasReaderAround(state) &&
        rerendersWith(
          code,
          ev.ask(() => elementReads(ev, state, "0")),
        )
      );
    }
    const branch = ts.findAncestor(node, (one) => ts.isIfStatement(one) || (isFunction(one) && "quit"));
    if (branch && ts.isIfStatement(branch) && namedWithin(branch.expression, key).length > 0) {
      const isOptional = !branch.elseStatement && descendants(branch, ts.isReturnStatement).length === 0;
      return isOptional && (isNullSafe || contains(branch.thenStatement, node)) && hasReaderAround(branch);
    }
    return isNullSafe && readers.has(scriptOf(node)) && (this.#isPassedToRedraw(node) || this.#isKeptForRedraw(node));
  }

  /** The subscribed functions that look at a member, by their script. */
  #readersOf(key: string): Map<Script, FunctionNode[]> {
    return getOrCreate(this.#readers, key, () => {
      const readers = [...this.#calledBy].filter(([, called]) => called.some((fn) => namedWithin(fn, key).length > 0));
      return groupBy(
        readers.map(([fn]) => fn),
        scriptOf,
      );
    });
  }

  #setsStateSafely(fn: FunctionNode): boolean {
    return rerendersWith(this.code, stateSetIn(this.code, fn));
  }

  /** `render(host.toolOutput)`, where a subscriber calls `render` too. */
  #isPassedToRedraw(node: TS.Node): boolean {
    const argument = ts.findAncestor(node, (one) => callTaking(one) !== undefined || (ts.isStatement(one) && "quit"));
    const callees = argument ? functionsAt(this.code, callTaking(argument)!.call.expression) : [];
    return callees.length > 0 && callees.every((fn) => this.redraws(fn));
  }

  /** `let data = host.toolOutput`, where a subscriber assigns `data` and draws again whatever has used it. */
  #isKeptForRedraw(node: TS.Node): boolean {
    const { ev } = this.code;
    const variable = ts.findAncestor(node, (one) => ts.isVariableDeclaration(one) || (ts.isStatement(one) && "quit"));
    const binding = variable && bindingOf(variable as TS.VariableDeclaration);
    if (!binding) return false;
    const writes = ev.ask(() => pageReferences(ev, binding)).filter(assignmentTo);
    return (
      writes.some((write) => this.#rerun.has(bodyAround(write))) &&
      ev.ask(() => readsOf(ev, binding.declaration)).every((read) => this.#runsLater(read, new Set()))
    );
  }

  /** Whether code runs only in answer to events, or at start-up and again on each change. */
  #runsLater(node: TS.Node, seen: Set<TS.Node>): boolean {
    const fn = enclosingFunction(node);
    if (!fn) return false;
    if (seen.has(fn) || this.redraws(fn)) return true;
    seen.add(fn);
    return referencesTo(this.code, fn).every(
      (reference) => (!callOf(reference) && isEventHandler(reference)) || this.#runsLater(reference, seen),
    );
  }
}
