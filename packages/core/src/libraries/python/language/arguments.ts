import { pythonName } from "../../../python/code.ts";
import { ts, type TS } from "../../../syntax/compiler.ts";
import { nameOf } from "../../../syntax/nodes.ts";
import type { Arguments, Evaluation } from "../../../values/evaluation.ts";
import { draftOf, emptyDraft, type Draft } from "../../../values/objects.ts";
import { isNullish, literal, mapOptions, record, type Lazy, type Value } from "../../../values/value.ts";

/** The lowering marks what JavaScript has no syntax for with a type: `Keywords`, `Keyword`, `Tuple` or `Decorators`. */
export function markOf(node: TS.Node): string | undefined {
  const type = ts.isAsExpression(node) || ts.isParameter(node) ? node.type : undefined;
  return type && ts.isTypeReferenceNode(type) ? nameOf(type.typeName) : undefined;
}

export function keywordsIn(call: TS.CallExpression | TS.NewExpression): TS.Node | undefined {
  const last = call.arguments?.at(-1);
  return last && markOf(last) === "Keywords" ? last : undefined;
}

export const parameterName = (parameter: TS.ParameterDeclaration): string => pythonName(nameOf(parameter.name) ?? "");

export function argumentFor(ev: Evaluation, parameter: TS.ParameterDeclaration, args: Arguments): Value | undefined {
  const mark = markOf(parameter);
  const { parameters } = parameter.parent;
  if (mark === "Keywords") {
    return mapOptions(args.keywords?.() ?? record({}, parameter), (option) => {
      if (option.kind !== "object") return option;
      // The node is not the call's, so that a fix does not take this dict for its parentheses.
      const rest = { ...draftOf(option), node: parameter };
      for (const other of parameters) if (other !== parameter) rest.slots.delete(parameterName(other));
      return rest;
    });
  }
  if (parameter.dotDotDotToken || (!mark && args[parameters.indexOf(parameter)])) return undefined;
  return args.keywords
    ? ev.member(args.keywords(), parameterName(parameter), parameter)
    : literal(undefined, parameter);
}

export const withKeywords = (args: readonly Lazy[], keywords: Lazy | undefined): Arguments =>
  Object.assign([...args], { keywords });

/** A call's arguments by name, given the names of its positional parameters. */
export function namedArguments(args: Arguments | undefined, positional: readonly string[], node: TS.Node): Draft {
  const keywords = args?.keywords?.();
  const named = keywords?.kind === "object" ? draftOf(keywords) : { ...emptyDraft(node), open: keywords !== undefined };
  const written = ts.isCallExpression(node) ? node.arguments : undefined;
  for (const [index, name] of positional.entries()) {
    const get = args?.[index];
    if (get && !named.slots.has(name)) named.slots.set(name, { get, node: written?.[index] ?? node });
  }
  return named;
}

/** An argument that is passed by position or by name, unless it is missing or `None`. */
export function argument(args: Arguments | undefined, index: number, name: string): Value | undefined {
  const keywords = args?.[index] ? undefined : args?.keywords?.();
  const value = args?.[index]?.() ?? (keywords?.kind === "object" ? keywords.slots.get(name)?.get() : undefined);
  return value && !isNullish(value) ? value : undefined;
}
