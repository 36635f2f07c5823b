import { LIMITS } from "../../limits.ts";
import { areEqual } from "../operators.ts";
import { concat, fromParts, HOLE, knownString, partsOf, patternOf, sliceParts, text } from "../strings.ts";
import { array, computed, literal, truth, type Part, type Text, type Value } from "../value.ts";
import type { BuiltinCall } from "../evaluation.ts";

export function callStringMethod(receiver: Text, method: string, call: BuiltinCall): Value | undefined {
  const { node, arg, args } = call;
  const pattern = patternOf(receiver.parts);
  const isKnown = !pattern.includes(HOLE);
  const slice = (start: number, end?: number): Value => fromParts(sliceParts(receiver.parts, start, end), node);
  const number = (index: number): number | undefined => {
    const value = arg(index);
    return value.kind === "literal" && typeof value.value === "number" ? value.value : undefined;
  };
  switch (method) {
    case "toString":
    case "valueOf":
      return receiver;
    case "trim":
    case "trimStart":
    case "trimEnd":
      return slice(
        method === "trimEnd" ? 0 : pattern.length - pattern.trimStart().length,
        method === "trimStart" ? undefined : pattern.trimEnd().length,
      );
    case "toLowerCase":
    case "toUpperCase":
      return pattern[method]() === pattern ? receiver : isKnown ? text(pattern[method](), node) : undefined;
    case "concat":
      return concat([receiver, ...args.map((get) => get())], node);
    case "replace":
    case "replaceAll":
      return replace(receiver, arg(0), arg(1), method === "replaceAll", call.node);
    case "slice":
    case "substring": {
      const [start, end] = [number(0), args.length > 1 ? number(1) : pattern.length];
      if (!isKnown || start === undefined || end === undefined) return undefined;
      return slice(start < 0 ? pattern.length + start : start, end < 0 ? pattern.length + end : end);
    }
    case "split": {
      const separator = knownString(arg(0));
      if (!isKnown || !separator) return undefined;
      let start = 0;
      const pieces = pattern.split(separator).map(({ length }) => {
        const piece = slice(start, start + length);
        start += length + separator.length;
        return piece;
      });
      return array(pieces, node);
    }
    case "startsWith":
    case "endsWith":
    case "includes": {
      const sought = knownString(arg(0));
      if (sought === undefined) return areEqual(receiver, arg(0)) ? literal(true, node) : undefined;
      const edge = {
        startsWith: pattern.slice(0, sought.length),
        endsWith: pattern.slice(-sought.length),
        includes: pattern,
      }[method];
      return truth(pattern[method](sought) || (edge.includes(HOLE) ? undefined : false), node);
    }
    default:
      return undefined;
  }
}

/** A repeat that must stop at what follows it, as in `[^>]*>`, `[^"']+["']` and `\s*<`, has only one way to match. */
const SELF_LIMITING = /\[\^([^\]\\])\][*+](?=\1[^?*{])|\[\^([^\]\\]+)\][*+](?=\[\2\][^?*{])|\\s[*+](?=<[^?*{])/g;

/** The project's own regular expression is run here, so any that could backtrack badly is refused. */
function isTame({ source }: RegExp, subject: string): boolean {
  if (/\)[*+{]|\\\d/.test(source)) return false;
  const repeatsIn = (text: string): number => text.match(/[*+{]/g)?.length ?? 0;
  if (subject.length > LIMITS.regexSubject) return repeatsIn(source) <= 1;
  return repeatsIn(`${source} `.replace(SELF_LIMITING, "")) <= 3;
}

export function replace(
  receiver: Text,
  sought: Value,
  replacement: Value,
  isGlobal: boolean,
  node: Text["node"],
): Value | undefined {
  const subject = patternOf(receiver.parts);
  const needle = knownString(sought);
  const expression = sought.kind === "literal" && sought.value instanceof RegExp ? sought.value : undefined;
  if (needle === undefined && !(expression && isTame(expression, subject))) return undefined;
  const search = expression ?? new RegExp(needle!.replace(/[^\w\s]/g, "\\$&"), isGlobal ? "g" : "");
  const matches = search.global
    ? [...subject.matchAll(search)]
    : [search.exec(subject)].filter((match) => match !== null);
  const isPlain = replacement.kind !== "function" && !/\$[\d&]/.test(knownString(replacement) ?? "");
  const inserted = partsOf(isPlain ? replacement : computed(node), node);
  const parts: Part[] = [];
  let end = 0;
  for (const match of matches) {
    parts.push(...sliceParts(receiver.parts, end, match.index), ...inserted);
    end = match.index + match[0].length;
  }
  return matches.length > 0 ? fromParts([...parts, ...sliceParts(receiver.parts, end)], node) : receiver;
}
