import { withoutTypeArguments } from "./calls.ts";
import { joined, js, type Code } from "./code.ts";
import { externalName, mapped, type Context } from "./context.ts";
import { lowerAnnotation, lowerExpression, lowerParameters } from "./expressions.ts";
import { parametersIn, statementsIn, usersIn, variablesOf, type Block } from "./names.ts";
import { dottedName, isDefinition, isString, type Definition, type Py, type Range } from "./parse.ts";

type LowerBody = (context: Context, body: Block, parameters: readonly string[]) => Code;

/** Bases that give a class nothing that is followed. */
const MIXINS = new Set(["object", "str", "int", "abc.ABC", "typing.Generic", "typing.Protocol"]);

export function nameRange({ module }: Context, node: Definition | Py.ClassDef): Range {
  const keyword = /(?:async[\s\\]+)?(?:def|class)[\s\\]+/y;
  keyword.lastIndex = module.rangeOf(node).start;
  keyword.test(module.file.text);
  return { start: keyword.lastIndex, end: keyword.lastIndex + node.name.length };
}

export const lowerDecorator = (context: Context, decorator: Py.ExprNode): Code =>
  lowerExpression({ ...context, decorator }, decorator);

export const isDecoratedWith = ({ decorator_list: all }: Definition, name: RegExp): boolean =>
  all.some((decorator) => name.test(dottedName(decorator)?.split(".").at(-1) ?? ""));

/** What Python keeps on a function object, and libraries make a tool's name, description and schemas from. */
function signature(context: Context, node: Definition, block: Block = []): Code {
  const [first] = node.body;
  const types = parametersIn(node.args).flatMap(({ arg, annotation }) =>
    annotation ? [js`${arg}: ${lowerAnnotation(context, annotation)}`] : [],
  );
  const doc = first?.nodeType === "Expr" && isString(first.value) ? lowerExpression(context, first.value) : "null";
  const returns = node.returns ? js`, returns: ${lowerAnnotation(context, node.returns)}` : "";
  const name = { ...nameRange(context, node), code: JSON.stringify(node.name) };
  const wrapped = node.decorator_list.flatMap((one) =>
    one.nodeType === "Call" && one.args[0] && externalName(context, one.func) === "functools.wraps"
      ? [js`, __wrapped__: ${lowerExpression(context, one.args[0])}`]
      : [],
  );
  return js`{__name__: ${name}, __doc__: ${doc}, __annotations__: {${joined(types)}}${returns}${wrapped}, assigned: {${attributesSet(context, node, block)}}}`;
}

/** `function.__name__ = …` and the like, beside the definition. */
function attributesSet(context: Context, { name }: Definition, block: Block): Code {
  return (usersIn(block).get(name) ?? []).flatMap((statement) => {
    const [target] = statement.nodeType === "Assign" ? statement.targets : [];
    if (target?.nodeType !== "Attribute" || dottedName(target.value) !== name) return [];
    return js`${target.attr}: ${lowerExpression(context, (statement as Py.Assign).value)},`;
  });
}

function bodyOf(context: Context, node: Definition, self: string | undefined, lowerBody: LowerBody): Code {
  const parameters = parametersIn(node.args).map(({ arg }) => arg);
  const inherited = parameters.includes(context.self ?? "") ? undefined : context.self;
  const inner = { ...context, self: self ?? inherited, attributes: undefined, prelude: undefined };
  const isGenerator = [...statementsIn(node.body)].some(
    (statement) => "value" in statement && /^Yield/.test((statement.value as Py.ExprNode | undefined)?.nodeType ?? ""),
  );
  return js`{${isGenerator ? "return $unknown();" : ""}${lowerBody(inner, node.body, parameters)}}`;
}

/** `(0, signature, (parameters) => body)`. An arrow function sees the `self` of a method around it. */
export function lowerFunction(context: Context, node: Definition, block: Block, lowerBody: LowerBody): Code {
  const arrow = js`(${lowerParameters(context, node.args)}) => ${bodyOf(context, node, undefined, lowerBody)}`;
  // With `({` at its start, the parser would first try the whole signature as a list of parameters.
  return js`(0, ${signature(context, node, block)}, ${mapped(context, node, arrow)})`;
}

/** A method's first decorator is its signature, and a field's is its type. */
export function lowerClass(context: Context, node: Py.ClassDef, lowerBody: LowerBody): Code {
  const inner = { ...context, self: undefined, attributes: variablesOf(node.body), prelude: undefined };
  const decorators = (all: Py.ExprNode[]): Code => all.map((one) => js`@(${lowerDecorator(context, one)}) `);
  const field = (target: Py.ExprNode, value: Py.ExprNode | undefined, type: Code = ""): Code =>
    target.nodeType === "Name"
      ? js`${type}${mapped(context, target, JSON.stringify(target.id))}${value ? js` = ${lowerExpression(inner, value)}` : ""};`
      : "";
  const member = (one: Py.StmtNode): Code => {
    if (one.nodeType === "Assign") return field(one.targets[0]!, one.value);
    if (one.nodeType === "AnnAssign")
      return field(one.target, one.value, js`@(${lowerAnnotation(context, one.annotation)}) `);
    if (one.nodeType === "ClassDef") return js`"${one.name}" = ${lowerClass(context, one, lowerBody)};`;
    if (!isDefinition(one) || isDecoratedWith(one, /^(setter|deleter|overload)$/)) return "";
    const self = isDecoratedWith(one, /^staticmethod$/) ? undefined : parametersIn(one.args)[0]?.arg;
    const rest = js`(${lowerParameters(inner, one.args, self ? 1 : 0)}) ${bodyOf(context, one, self, lowerBody)}`;
    if (one.name === "__init__") return js`constructor${rest}`;
    const name = { ...nameRange(context, one), code: one.name };
    if (isDecoratedWith(one, /^(cached_)?property$/)) return js`get ${name}${rest}`;
    return js`@(${signature(context, one)}) ${decorators(one.decorator_list)}${name}${rest}`;
  };
  const base = node.bases
    .map(withoutTypeArguments)
    .find((one) => one.nodeType !== "Subscript" && !MIXINS.has(externalName(context, one) ?? dottedName(one) ?? ""));
  const members = node.body.map((one) => mapped(context, one, member(one)));
  const heritage = base ? js`extends (${lowerExpression(context, base)}) ` : "";
  // A class's own keywords, such as `total=False`, are kept as a field.
  const options = node.keywords.map(({ arg, value }) => js`"$${arg ?? ""}" = ${lowerExpression(context, value)};`);
  return mapped(context, node, js`${decorators(node.decorator_list)}class ${heritage}{${options}${members}}`);
}
