import { ts } from "../../syntax/compiler.ts";
import { calleeName, callOf, wrapped, type CallNode } from "../../syntax/nodes.ts";
import type { Passing } from "../../values/evaluation.ts";
import { areEqual } from "../../values/operators.ts";
import { passingOf, RETURNED, STORED } from "../../values/passing.ts";
import { optionsOf, type Single } from "../../values/value.ts";
import { calleesAt } from "./callees.ts";
import { followIntoBuiltin } from "./collections.ts";
import { followProps } from "./components.ts";
import { listenersFor } from "./events.ts";
import { inside, movedTo, unwrapped, withPaths, type Holder } from "./holder.ts";
import { mapPaths } from "./path.ts";
import { keep, passTo } from "./parameters.ts";
import { followEmit } from "./templates.ts";
import { DROPPED, type OnResult, type Trace } from "./trace.ts";
import { forCaller } from "./wrappers.ts";

/** Methods of the bridges and of collections that send or compare a value as it is. */
const TAKES_WHOLE = /^(callServerTool|callTool|updateModelContext|sendMessage|sendLog|includes|indexOf|has|delete)$/;
/** The functions of the browser and the host that read no fields, and give nothing back that has any. */
const READS_NO_FIELDS =
  /^((console|Math|Number|Intl|document|navigator)\.|openai\.(?!setWidgetState)|(Array\.isArray|Object\.(keys|hasOwn|is)|Boolean|Number|Date|Error|Blob|URLSearchParams|alert|fetch|dispatchEvent|isNaN|parse(Int|Float)|encodeURIComponent|(parent|top)\.postMessage)$)/;
const TIMER = /^set(Timeout|Interval)$/;

const pathOf = (callee: Single): string => (callee.kind === "unknown" && callee.path) || "";

/** Outside a block, it may be a template's attribute, whose value is used. */
function isStatement(call: CallNode): boolean {
  const { parent } = wrapped(call);
  return ts.isExpressionStatement(parent) && !ts.isSourceFile(parent.parent);
}

/** The holder is an argument. */
export function followArgument(trace: Trace, call: CallNode, index: number, holder: Holder): void {
  const { code } = trace;
  const passing = passingOf(code.ev, call);
  if (passing) return followIntoLibrary(trace, call, index, passing, holder);
  const listeners = index > 0 ? listenersFor(code, call) : [];
  if (listeners.map((listener) => passTo(trace, listener, index - 1, holder)).includes(true)) return;
  const onResult: OnResult = isStatement(call) ? DROPPED : (result) => trace.add(movedTo(result, call));
  if (passTo(trace, call.expression, index, holder, onResult)) return;
  if (followIntoBuiltin(trace, call, index, holder) || followEmit(trace, call, index, holder)) return;
  const paths = calleesAt(code, call.expression).map(pathOf);
  const isTimer = index > 1 && paths.some((path) => TIMER.test(path));
  if (isTimer && passTo(trace, call.arguments![0]!, index - 2, holder)) return;
  // What a callback returns to the language's own functions is only tested, but a package may read it.
  const isHarmless =
    holder.under[0] === RETURNED
      ? !paths.some((path) => /#[\w.]+$/.test(path))
      : TAKES_WHOLE.test(calleeName(call) ?? "") ||
        (paths.length > 0 && paths.every((path) => READS_NO_FIELDS.test(path)));
  if (!isHarmless) trace.escapes.note(holder.node, holder.paths);
}

function followIntoLibrary(trace: Trace, call: CallNode, index: number, passing: Passing, holder: Holder): void {
  const { code } = trace;
  const [first] = call.arguments!;
  // The callback may be one of several options.
  const returnedAt = holder.under.slice(0, passing.argument === index ? 1 : 2).indexOf(RETURNED);
  if (passing.props === index) followProps(trace, first!, holder);
  else if (passing.readsStore && holder.under[0] === STORED)
    trace.add(inside(unwrapped(holder, call), call, ...(passing.under ?? [])));
  else if (passing.callback === index && returnedAt >= 0)
    keep(trace, call, passing, { ...holder, under: holder.under.slice(returnedAt + 1) });
  else if (passing.argument === index && !passing.receivedBy) keep(trace, call, passing, holder);
  else if (passing.argument === index) {
    for (const receiver of code.named(passing.receivedBy!).flatMap((name) => callOf(name) ?? [])) {
      const [sought, given] = [receiver.arguments?.[0], code.valueOf(first!)];
      const key = sought && code.valueOf(sought);
      if (key && (areEqual(key, given) ?? optionsOf(key)[0]?.node === optionsOf(given)[0]?.node))
        trace.add(movedTo(holder, receiver));
    }
  }
}

/** The holder is what is called: a function that returns a part of a result, or a store's hook. */
export function followCall(trace: Trace, call: CallNode, holder: Holder): void {
  const [first] = holder.under;
  const selector = first === STORED ? call.arguments?.[0] : undefined;
  const given = unwrapped(holder, call);
  if (selector) passTo(trace, selector, 0, given, (result) => trace.add(movedTo(result, call)));
  else if (first === RETURNED || first === STORED) {
    const paths = mapPaths(holder.paths, (path) => forCaller(trace, call, path))!;
    trace.add(withPaths(given, paths));
  }
}
