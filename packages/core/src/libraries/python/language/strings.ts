import type { Arguments, BuiltinCall, CallModel } from "../../../values/evaluation.ts";
import { callArrayMethod } from "../../../values/builtins/collection-methods.ts";
import { callStringMethod, replace } from "../../../values/builtins/string-methods.ts";
import { concat, fromParts, HOLE, knownString, partsOf, patternOf, sliceParts, text } from "../../../values/strings.ts";
import {
  computed,
  isNullish,
  literal,
  mapOptions,
  type Part,
  type Single,
  type Text,
  type Unknown,
  type Value,
} from "../../../values/value.ts";
import { argument } from "./arguments.ts";
import { iterated } from "./objects.ts";

const SAME_IN_JAVASCRIPT = new Map([
  ["lower", "toLowerCase"],
  ["upper", "toUpperCase"],
  ["startswith", "startsWith"],
  ["endswith", "endsWith"],
]);

/** Puts a value in the place of each match. */
function filled(
  { parts }: Text,
  fields: RegExp,
  valueOf: (match: RegExpExecArray) => Value | "escape",
  call: BuiltinCall,
): Value {
  const result: Part[] = [];
  let end = 0;
  for (const match of patternOf(parts).matchAll(fields)) {
    const value = valueOf(match);
    // Of an escape such as `{{`, one character stays where it is written.
    result.push(...sliceParts(parts, end, match.index + (value === "escape" ? 1 : 0)));
    if (value !== "escape") result.push(...partsOf(value, call.node));
    end = match.index + match[0].length;
  }
  return fromParts([...result, ...sliceParts(parts, end)], call.node);
}

/** The mapping that fills a template: a dict, or the keyword arguments. */
const mappingOf = ({ args, arg }: BuiltinCall): Value => (args as Arguments).keywords?.() ?? arg(0);

function format(template: Text, call: BuiltinCall): Value {
  const { ev, arg, node } = call;
  let next = 0;
  return filled(
    template,
    /\{\{|\}\}|\{(\w*)([^{}]*)\}/g,
    ([, name, rest]) => {
      if (name === undefined) return "escape";
      const value = /^\d*$/.test(name) ? arg(name ? Number(name) : next++) : ev.member(mappingOf(call), name, node);
      return rest ? computed(node) : value;
    },
    call,
  );
}

function substitute(template: Text, call: BuiltinCall): Value {
  const { ev, node } = call;
  return filled(
    template,
    /\$(?:\$|([a-z_]\w*)|\{([a-z_]\w*)\})/gi,
    ([whole, bare, braced]) => {
      const name = bare ?? braced;
      if (name === undefined) return "escape";
      const value = ev.member(mappingOf(call), name, node);
      return isNullish(value) ? text(whole, node) : value;
    },
    call,
  );
}

/** `template % values`. */
export function percentFormat(template: Text, values: Value, call: BuiltinCall): Value {
  const { ev, node } = call;
  let next = 0;
  return filled(
    template,
    /%(?:%|(?:\((\w+)\))?[-+#0\d.]*([a-z]))/g,
    ([, name, type]) => {
      if (type === undefined) return "escape";
      const value = (name ?? values.kind === "array") ? ev.member(values, name ?? String(next++), node) : values;
      return type === "s" || type === "d" ? value : computed(node);
    },
    call,
  );
}

function stripped({ parts }: Text, method: string, call: BuiltinCall): Value | undefined {
  const characters = call.args.length > 0 ? knownString(call.arg(0)) : " \t\r\n\f\v";
  if (characters === undefined) return undefined;
  const pattern = patternOf(parts);
  let [start, end] = [0, pattern.length];
  if (method === "removeprefix") start = pattern.startsWith(characters) ? characters.length : 0;
  if (method === "removesuffix") end -= pattern.endsWith(characters) ? characters.length : 0;
  while (/^l?strip/.test(method) && start < end && characters.includes(pattern[start]!)) start++;
  while (/^r?strip/.test(method) && start < end && characters.includes(pattern[end - 1]!)) end--;
  return fromParts(sliceParts(parts, start, end), call.node);
}

/** Always answers, so that a Python method never falls through to JavaScript's method of the same name. */
export function callTextMethod(receiver: Text, method: string, call: BuiltinCall): Value {
  const { args, arg, node } = call;
  const result = (): Value | undefined => {
    if (SAME_IN_JAVASCRIPT.has(method)) return callStringMethod(receiver, SAME_IN_JAVASCRIPT.get(method)!, call);
    if (/^([lr]?strip|remove(pre|suf)fix)$/.test(method)) return stripped(receiver, method, call);
    if (/^(encode|decode|render)$/.test(method)) return receiver;
    if (/^format(_map)?$/.test(method)) return format(receiver, call);
    if (/^(safe_)?substitute$/.test(method)) return substitute(receiver, call);
    if (method === "replace") return replaced(receiver, arg(0), arg(1), args.length < 3, call);
    if (method === "split" && args.length === 1) return callStringMethod(receiver, "split", call);
    if (method !== "join") return undefined;
    return mapOptions(iterated(arg(0), node), (list) =>
      list.kind === "array" ? callArrayMethod(list, "join", { ...call, arg: () => receiver })! : computed(node),
    );
  };
  return result() ?? computed(node);
}

/** On a file's contents the call is only recorded, and is applied when the view's file is read. */
function replaced(subject: Single, sought: Value, replacement: Value, isGlobal: boolean, call: BuiltinCall): Value {
  const { ev, node, frame } = call;
  // If what is sought is not known, the text is as it was, with something more in it.
  if (subject.kind === "string")
    return replace(subject, sought, replacement, isGlobal, node) ?? concat([subject, computed(node)], node);
  const method = ev.member(subject, isGlobal ? "replaceAll" : "replace", node);
  return ev.invoke(method, [() => sought, () => replacement], node, frame);
}

/** The string methods of a value that is not known, such as a file's contents. */
export function callUnknownTextMethod(receiver: Unknown, method: string, call: BuiltinCall): Value | undefined {
  const { args, arg, node } = call;
  if (method === "replace" && args.length >= 2) return replaced(receiver, arg(0), arg(1), args.length < 3, call);
  if (/^([lr]?strip|encode|decode)$/.test(method)) return receiver;
  const mapping = /^(format|(safe_)?substitute)$/.test(method) ? mappingOf(call) : undefined;
  if (mapping?.kind !== "object") return undefined;
  const marks = (name: string): string[] => (method === "format" ? [`{${name}}`] : [`\${${name}}`, `$${name}`]);
  const fields = [...mapping.slots].flatMap(([name, { get }]) => marks(name).map((mark) => [mark, get()] as const));
  const escapes = (method === "format" ? ["{{", "}}"] : ["$$"]).map((one) => [one, text(one[0]!, node)] as const);
  return [...fields, ...escapes].reduce<Value>(
    (page, [mark, value]) => mapOptions(page, (one) => replaced(one, text(mark, node), value, true, call)),
    receiver,
  );
}

function regularExpression(pattern: string | undefined, flags: string): RegExp | undefined {
  try {
    return pattern === undefined || pattern.includes(HOLE) ? undefined : new RegExp(pattern, flags);
  } catch {
    return undefined;
  }
}

/** `re.sub(pattern, replacement, subject)`. */
export const substituteMatches: CallModel = (call) => {
  const { ev, args, arg, node, frame } = call;
  const isGlobal = !argument(args, 3, "count");
  const flags = argument(args, 4, "flags");
  const flag = flags?.kind === "unknown" ? (flags.path ?? "") : "";
  const letters = `${isGlobal ? "g" : ""}${/\.(I|IGNORECASE)$/.test(flag) ? "i" : ""}${/\.(S|DOTALL)$/.test(flag) ? "s" : ""}`;
  const expression = regularExpression(knownString(arg(0)), letters);
  const given = mapOptions(arg(1), (one) =>
    one.kind === "function" ? ev.invoke(one, [() => computed(node)], node, frame) : one,
  );
  const refersBack = given.kind === "string" && /\\[\dg]/.test(patternOf(given.parts));
  const sought = expression ? literal(expression, node) : computed(node);
  return mapOptions(arg(2), (subject) =>
    replaced(subject, sought, refersBack ? computed(node) : given, isGlobal, call),
  );
};
