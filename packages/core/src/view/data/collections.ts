import { ZOD_PARSER } from "../../libraries/schemas/zod.ts";
import { ITEM, PARSED } from "../../model/contract.ts";
import { ts, type TS } from "../../syntax/compiler.ts";
import { calleeName, receiverOf, type CallNode } from "../../syntax/nodes.ts";
import { RETURNED, STORED } from "../../values/passing.ts";
import { knownString } from "../../values/strings.ts";
import { calleesAt } from "./callees.ts";
import { inside, isIndex, MAPPED, memberOf, movedTo, unwrapped, withPaths, type Holder } from "./holder.ts";
import { passTo } from "./parameters.ts";
import { mapPaths } from "./path.ts";
import { storeIn } from "./storage.ts";
import { DROPPED, type Trace } from "./trace.ts";

const KEEPS_VALUE =
  /^(filter|slice|splice|toSpliced|with|sort|toSorted|reverse|toReversed|concat|values|catch|finally|trim\w*|toString)$/;
const GIVES_ITEM = /^(find|findLast|at|pop|shift|get)$/;
const KEEPS_RETURNED = /^(map|flatMap|reduce(Right)?)$/;
/** To these methods, a Map is a list of its values. */
const SEES_VALUES = /^(get|values|entries|forEach)$/;
/** The positions at which a method gives its callback an item. */
const VISITS: [RegExp, number[]][] = [
  [/^(forEach|map|flatMap|filter|find(Last)?(Index)?|some|every)$/, [0]],
  [/^(sort|toSorted)$/, [0, 1]],
  [/^reduce(Right)?$/, [1]],
];

/** What a list holds once the lists in it are joined. */
function flattened(item: Holder, list: TS.Node): Holder {
  const isList = item.under.length === 0 || isIndex(item.under[0]!);
  return isList ? movedTo(item, list) : inside(item, list, ITEM);
}

/** A method of a list, a string, a promise or a store is called on the holder. */
export function followMethod(trace: Trace, call: CallNode, method: string, holder: Holder): void {
  const [callback, second] = call.arguments ?? [];
  if (holder.under[0] === STORED) {
    if (method === "getState" || method === "get") trace.add(unwrapped(holder, call));
    else if (callback && /^(subscribe|update)$/.test(method)) passTo(trace, callback, 0, unwrapped(holder, call));
    return;
  }
  if (holder.under[0] === MAPPED && SEES_VALUES.test(method))
    return followMethod(trace, call, method, movedTo(holder, holder.node, holder.under.with(0, ITEM)));
  const item = memberOf(holder, ITEM, call);
  const positions = VISITS.find(([methods]) => methods.test(method))?.[1] ?? [];
  const needsList = (positions.length > 0 || method === "join") && holder.under.length === 0 && !holder.isUncertain;
  if (needsList) trace.listUses.note(call.expression, holder.paths);
  const onResult = KEEPS_RETURNED.test(method) ? undefined : DROPPED;
  for (const index of positions) if (callback) passTo(trace, callback, index, item, onResult);
  if (KEEPS_VALUE.test(method) || method === "bind") trace.add(movedTo(holder, call));
  else if (GIVES_ITEM.test(method)) trace.add(item);
  else if (method === "then" && callback) passTo(trace, callback, 0, holder);
  else if (method === "entries") trace.add(item && inside(item, call, ITEM, "1"));
  else if (method === "flat" && holder.under.length > 0) trace.add(item && flattened(item, call));
  else if (method === "flat") trace.escapes.note(call, holder.paths);
  // Text is often sent in several items.
  else if (method === "join" && item?.under.length === 0) {
    const paths = mapPaths(item.paths, (path) => (path.keys[0] === "content" ? path : undefined));
    trace.add(paths && withPaths(item, paths));
  } else if (method.startsWith("replace") && second && holder.under.length === 0) {
    const mayMoveUrl = /[:/.]/.test(knownString(trace.code.valueOf(second)) ?? "");
    if (!mayMoveUrl) trace.add({ ...holder, node: call, isEdited: true });
  }
}

const SAME_VALUE =
  /^(Object\.(assign|freeze)|Array\.from|Promise\.(resolve|all)|structuredClone|String|Set|URL|encodeURI)$/;

/** The holder is an argument of one of the language's own functions. Tells whether it is one. */
export function followIntoBuiltin(trace: Trace, call: CallNode, index: number, holder: Holder): boolean {
  const [method, receiver] = [calleeName(call) ?? "", receiverOf(call)];
  const [callee] = calleesAt(trace.code, call.expression);
  const path = (callee?.kind === "unknown" && callee.path) || "";
  const item = memberOf(holder, ITEM, call);
  const returned = holder.under[0] === RETURNED ? unwrapped(holder, call) : undefined;
  const [first] = call.arguments!;
  const parser = ZOD_PARSER.exec(path);
  if (parser) trace.add(inside(holder, call, ...(parser[1] ? ["data"] : [])));
  else if (path === "JSON.parse") trace.add(parsed(holder, call));
  else if (/^Promise\.(race|any)$/.test(path)) trace.add(item);
  else if (path === "Array.isArray" && holder.under.length === 0) trace.askedIfList.note(call, holder.paths);
  else if (path === "JSON.stringify") trace.add(inside(holder, call, PARSED));
  else if (path === "Array.from" && call.arguments![1]) {
    if (returned) trace.add(inside(returned, call, ITEM));
    else passTo(trace, call.arguments![1], 0, item);
  } else if (method === "setState" && receiver?.kind === ts.SyntaxKind.ThisKeyword) {
    storeIn(trace, receiver, inside(returned ?? holder, call, "state"));
  } else if (path === "Object.values" || (path === "Array.from" && holder.under[0] === MAPPED))
    trace.add(item && inside(item, call, ITEM));
  else if (path === "Object.entries") trace.add(item && inside(item, call, ITEM, "1"));
  else if (path === "Map" || path === "Object.fromEntries") {
    const value = item && memberOf(item, "1", first!);
    trace.add(value && inside(value, call, path === "Map" ? MAPPED : ITEM));
  } else if (SAME_VALUE.test(path)) {
    // A URL object stands for its text, but has members of its own.
    trace.add({ ...holder, node: call, isUncertain: holder.isUncertain || path === "URL" });
    if (path === "URL") for (const key of ["href", "origin"]) trace.add(inside(holder, call, key));
    if (path === "Object.assign" && index > 0) storeIn(trace, first!, holder);
  } else if (!receiver || path.includes("#")) return false;
  else if (returned && method === "map") trace.add(inside(returned, call, ITEM));
  else if (returned && method === "flatMap") trace.add(flattened(returned, call));
  else if (returned && /^(then|catch|reduce(Right)?)$/.test(method)) trace.add(returned);
  else if (method === "concat") trace.add(flattened(holder, call));
  else if (/^(push|unshift|add)$/.test(method)) storeIn(trace, receiver, inside(holder, call, ITEM));
  else if (method === "set" && index === 1) storeIn(trace, receiver, inside(holder, call, MAPPED));
  else return false;
  return true;
}

function parsed(holder: Holder, call: CallNode): Holder | undefined {
  if (holder.under[0] === PARSED) return unwrapped(holder, call);
  return holder.under.length === 0 ? memberOf(holder, PARSED, call) : undefined;
}
