import { groupBy, quoted, startsLine, type Edit } from "@bridgelint/core/model";
import {
  accessOn,
  callOf,
  codeOf,
  indentUnitAt,
  isHookDependency,
  isOnlyTested,
  keyOf,
  nameOf,
  scriptOf,
  ts,
  wrapped,
  type Access,
  type TS,
} from "@bridgelint/core/syntax";
import { STANDARD_METHODS } from "../host/needs.ts";
import { indentLines } from "../indent.ts";
import { ORDER } from "../plan.ts";
import { after, before, firstOf, indentOf, replaceNode, replaceRange, startOfNode } from "../text.ts";
import { castOf } from "./casts.ts";
import { allowsTypes, type ScriptContext } from "./script-context.ts";

/** Edits around the arguments, which leave the arguments' own text for other edits. */
interface Conversion {
  opening: Edit[];
  closing: Edit[];
  indents?: Edit[];
}

type Converter = (call: TS.CallExpression) => Conversion | undefined;

/** Makes one object of positional arguments. */
function asObject(call: TS.CallExpression, keys: string[]): Conversion | undefined {
  const args = call.arguments;
  const [first, last] = [args[0], args.at(-1)];
  if (!first || !last || args.length > keys.length) return undefined;
  const labels = args.flatMap((arg, index) => (codeOf(arg) === keys[index] ? [] : before(arg, `${keys[index]}: `)));
  const { text } = scriptOf(call).ast;
  if (text.slice(args.pos, startOfNode(first)).includes("\n")) {
    // The arguments have lines of their own, so the braces join the parentheses.
    return {
      opening: [replaceRange(call, args.pos - 1, args.pos, "({"), ...labels],
      closing: [replaceRange(call, call.end - 1, call.end, "})")],
    };
  }
  const hasComment = /\/[/*]/.test(text.slice(first.end, startOfNode(last)));
  if (args.length === 1 || hasComment || !codeOf(last).includes("\n"))
    return { opening: [before(first, "{ "), ...labels], closing: [after(last, " }")] };

  // The last argument spans lines, so each key gets its own.
  const [outer, unit] = [`\n${indentOf(call)}`, indentUnitAt(firstOf(call))];
  const breaks = [
    before(first, `{${outer}${unit}`),
    replaceRange(call, first.end, startOfNode(last), `,${outer}${unit}`),
  ];
  return { opening: [...breaks, ...labels], closing: [after(last, `,${outer}}`)], indents: indentLines([last], unit) };
}

/** Rewrites the key of a call's one object, if that is all it has. */
function renameKey(call: TS.CallExpression, key: string, opening: string, closing = ""): Conversion | undefined {
  const [object, ...others] = call.arguments;
  if (!object || others.length > 0 || !ts.isObjectLiteralExpression(object)) return undefined;
  const [property, ...rest] = object.properties;
  if (!property || rest.length > 0 || nameOf(property.name) !== key) return undefined;
  const closings = closing ? [after(property, closing)] : [];
  if (!ts.isPropertyAssignment(property)) return { opening: [before(property, `${opening}: `)], closing: closings };
  // `href: url` becomes `url`, and not `url: url`.
  const isShorthand = codeOf(property.initializer) === opening.split(" ").at(-1);
  return { opening: [replaceNode(isShorthand ? property : property.name, opening)], closing: closings };
}

/** The old methods that return nothing, or are typed so, cannot be told from ones whose promise is used. */
function isResultDropped(call: TS.Node): boolean {
  const { parent } = wrapped(call);
  return (
    ts.isExpressionStatement(parent) ||
    ts.isVoidExpression(parent) ||
    ts.isArrowFunction(parent) ||
    ts.isBinaryExpression(parent)
  );
}

const CONVERTERS: Record<string, Converter> = {
  callTool: (call) => asObject(call, ["name", "arguments"]),
  sendFollowUpMessage(call) {
    const [user, text] = ["user", "text"].map((word) => quoted(word, firstOf(call).file));
    const [object] = call.arguments;
    const [property] = object && ts.isObjectLiteralExpression(object) ? object.properties : [];
    const gap = property && startsLine(firstOf(property)) ? `\n${indentOf(property)}` : " ";
    return renameKey(call, "prompt", `role: ${user},${gap}content: [{ type: ${text}, text`, " }]");
  },
  openExternal: (call) => (isResultDropped(call) ? renameKey(call, "href", "url") : undefined),
  notifyIntrinsicHeight: (call) =>
    isResultDropped(call) && !call.arguments.some(ts.isObjectLiteralExpression)
      ? asObject(call, ["height"])
      : undefined,
  requestClose: (call) =>
    isResultDropped(call) && call.arguments.length === 0 ? { opening: [], closing: [] } : undefined,
};

function conversionOf(access: Access, convert: Converter): Conversion | undefined {
  if (!ts.isPropertyAccessExpression(access)) return undefined;
  const call = callOf(access);
  if (!call) return isOnlyTested(access) || isHookDependency(access) ? { opening: [], closing: [] } : undefined;
  const isPlain = ts.isCallExpression(call) && !call.typeArguments && !call.arguments.some(ts.isSpreadElement);
  return isPlain ? convert(call) : undefined;
}

/**
 * Gives direct calls, and the tests for them, their standard form. A method keeps its old name throughout a script
 * if one of its uses there cannot be rewritten, so that a test and its call always agree.
 */
export function convertCalls(context: ScriptContext): void {
  // The project's own type for the global knows only the old names.
  const hasOwnType = (read: TS.Node): boolean => allowsTypes(context) && (castOf(read) ?? "any") !== "any";
  const accesses = context.reads.flatMap((read) => {
    const access = accessOn(read);
    return access ? { access, read } : [];
  });
  for (const [member = "", group] of groupBy(accesses, ({ access }) => keyOf(access))) {
    if (!Object.hasOwn(CONVERTERS, member) || group.some(({ read }) => hasOwnType(read))) continue;
    // A test such as `"callTool" in host` names it in a string.
    if (context.script.named(member).some(ts.isStringLiteralLike)) continue;
    const conversions = group.map(({ access }) => conversionOf(access, CONVERTERS[member]!));
    if (!conversions.every((one) => one !== undefined)) continue;
    const standard = STANDARD_METHODS.get(member)!;
    context.needs.names.add(standard);
    for (const { name } of group.map(({ access }) => access as TS.PropertyAccessExpression)) {
      context.renamed.add(name);
      context.plan.edit(replaceNode(name, standard));
    }
    context.plan.edit(
      conversions.flatMap(({ indents = [] }) => indents),
      ORDER.argumentIndent,
    );
    context.plan.edit(conversions.flatMap(({ opening }) => opening));
    context.plan.edit(
      conversions.flatMap(({ closing }) => closing),
      ORDER.closingArgument,
    );
  }
}
