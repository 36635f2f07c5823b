import { textAt } from "../files/source-file.ts";
import { identifier, joined, js, type Code } from "./code.ts";
import { externalName, mapped, type Context } from "./context.ts";
import { declarationsIn } from "./declarations.ts";
import { isDecoratedWith, lowerClass, lowerDecorator, lowerFunction, nameRange } from "./definitions.ts";
import { lowerAnnotation, lowerExpression, lowerPattern, lowerTest } from "./expressions.ts";
import { importedNames, importVariable, isImport } from "./imports.ts";
import { changesItems, isNeedlessGuard, textFilledBy } from "./loops.ts";
import { ELEMENT, partsOf, statementsIn, statementsOf, targetNames, variablesOf, type Block } from "./names.ts";
import { isList } from "./operators.ts";
import { isString, type Definition, type Py, type Statement } from "./parse.ts";

/** A function's or a module's body. */
export interface Scope extends Context {
  declarations: ReturnType<typeof declarationsIn>;
  variables: ReadonlyMap<string, number>;
  /** The block that the current statement is in. */
  block: Block;
}

export function scopeOf(context: Context, body: Block, bound: readonly string[], isModule: boolean): Scope {
  const variables = variablesOf(body);
  const names = [...variables.keys()].filter((name) => !bound.includes(name));
  return { ...context, variables, block: body, declarations: declarationsIn(body, names, isModule) };
}

function lowerBody(context: Context, body: Block, parameters: readonly string[]): Code {
  const imports = [...statementsIn(body)].filter(isImport);
  const imported = new Map(
    imports.toReversed().flatMap((one) => importedNames(one).map((name) => [name, importVariable(name, one)])),
  );
  return [
    Array.from(imported, ([name, variable]) => `let ${identifier(name)} = ${variable};`),
    lowerBlock(scopeOf(context, body, [...parameters, ...imported.keys()], false), body),
  ];
}

export function lowerBlock(scope: Scope, block: Block, skipped = 0): Code {
  const unassigned = (scope.declarations.get(block) ?? []).map((name) => `let ${identifier(name)} = $unassigned();`);
  const statements = statementsOf(block)
    .slice(skipped)
    .map((statement) => {
      const prelude: Code[] = [];
      const code = codeOf({ ...scope, prelude, block }, statement);
      return mapped(scope, statement, [prelude, code]);
    });
  return [unassigned, statements];
}

const declares = (scope: Scope, statement: Py.StmtNode, name: string): boolean =>
  scope.declarations.get(statement)?.includes(name) ?? false;

function codeOf(scope: Scope, node: Py.StmtNode): Code {
  const lower = (expression: Py.ExprNode): Code => lowerExpression(scope, expression);
  const block = (index: number): Code => js`{${lowerBlock(scope, partsOf(node)!.blocks[index]!)}}`;
  switch (node.nodeType) {
    case "Expr":
      return isString(node.value) ? "" : js`${lowerExpression({ ...scope, statement: node.value }, node.value)};`;
    case "Assign":
      if (node.targets.length === 1) return assign(scope, node, node.targets[0]!, lower(node.value));
      return node.targets.map((target, index) =>
        assign(scope, node, target, lower(node.targets[index - 1] ?? node.value)),
      );
    case "AnnAssign":
      return node.value ? assign(scope, node, node.target, lower(node.value)) : "";
    case "TypeAlias":
      return assign(scope, node, node.name, lowerAnnotation(scope, node.value));
    case "AugAssign": {
      const [target, value] = [lower(node.target), lower(node.value)];
      if (node.op.nodeType === "BitOr") return js`Object.assign(${target}, ${value});`;
      if (node.op.nodeType === "Div") return js`${target} = $divide(${target}, ${value});`;
      if (node.op.nodeType !== "Add") return js`${target} -= ${value};`;
      return isList(node.value) ? js`${target}.push(...${value});` : js`${target} += ${value};`;
    }
    case "Delete":
      return node.targets.map((target) => (target.nodeType === "Subscript" ? js`delete ${lower(target)};` : ""));
    case "Return":
      return js`return ${node.value ? lower(node.value) : "null"};`;
    case "Raise":
      return js`throw ${node.exc ? lower(node.exc) : "null"};`;
    case "Break":
      return "break;";
    case "Continue":
      return "continue;";
    case "If":
      if (isNeedlessGuard(node, (one) => textAt({ file: scope.module.file, ...scope.module.rangeOf(one) })))
        return block(0);
      return js`if (${lowerTest(scope, node.test)}) ${block(0)}${node.orelse.length > 0 ? js` else ${elseOf(scope, node.orelse)}` : ""}`;
    case "While":
      return js`while (${lowerTest(scope, node.test)}) ${block(0)}${loopElse(node.orelse, block(1))}`;
    case "For":
    case "AsyncFor":
      return [loop(scope, node), loopElse(node.orelse, block(1))];
    case "Try":
    case "TryStar": {
      const handlers = node.handlers.map(
        ({ name }, index) => js`{${name ? `let ${identifier(name)} = $unknown();` : ""}${block(index + 2)}}`,
      );
      const choice =
        handlers.length > 0 ? handlers.reduceRight((rest, one) => js`if ($unknown()) ${one} else ${rest}`) : undefined;
      return js`try ${block(0)}${choice ? js` catch {${choice}}` : ""} finally ${block(1)}`;
    }
    case "Match":
      return joined(
        node.cases.map((one, index) => js`if (${matches(scope, node.subject, one)}) ${block(index)}`),
        " else ",
      );
    case "FunctionDef":
    case "AsyncFunctionDef":
      return define(scope, node);
    case "ClassDef":
      return bind(
        scope,
        node,
        node.name,
        { ...nameRange(scope, node), code: identifier(node.name) },
        lowerClass(scope, node, lowerBody),
      );
    default:
      return "";
  }
}

/** Without braces for `elif`, so that a long chain is no deeper than in JavaScript. */
function elseOf(scope: Scope, block: Block): Code {
  const [only] = block;
  const isChained = block.length === 1 && only!.nodeType === "If" && !scope.declarations.has(block);
  return isChained ? mapped(scope, only!, codeOf(scope, only!)) : js`{${lowerBlock(scope, block)}}`;
}

/** It runs unless the loop breaks, which is not known. */
const loopElse = (block: Block, code: Code): Code => (block.length > 0 ? js`if ($unknown()) ${code}` : "");

function bind(scope: Scope, statement: Py.StmtNode, name: string, target: Code, value: Code): Code {
  if (!declares(scope, statement, name)) return js`${target} = ${value};`;
  const isConstant = scope.variables.get(name) === 1 && !scope.shared.has(name);
  return js`${isConstant ? "const" : "let"} ${target} = ${value};`;
}

function assign(scope: Scope, statement: Py.StmtNode, target: Py.ExprNode, value: Code): Code {
  if (target.nodeType === "Name") return bind(scope, statement, target.id, lowerExpression(scope, target), value);
  if (target.nodeType === "Starred") return assign(scope, statement, target.value, "$unknown()");
  if (!("elts" in target)) return js`${lowerExpression(scope, target)} = ${value};`;
  const whole = `$whole${scope.module.rangeOf(target).start}_${scope.module.rangeOf(target).end}`;
  const star = target.elts.findIndex(({ nodeType }) => nodeType === "Starred");
  const parts = target.elts.map((part, index) =>
    assign(scope, statement, part, star >= 0 && index > star ? "$unknown()" : `${whole}[${index}]`),
  );
  return js`const ${whole} = ${value};${parts}`;
}

/**
 * Decorators are called for what they register. The name keeps the function as it is written, so that its callers are
 * found, unless a decorator of the project turns it into an object.
 */
function define(scope: Scope, node: Definition): Code {
  if (isDecoratedWith(node, /^overload$/)) return "";
  const range = nameRange(scope, node);
  const bound = (value: Code): Code => bind(scope, node, node.name, { ...range, code: identifier(node.name) }, value);
  const value = lowerFunction(scope, node, scope.block, lowerBody);
  const [outermost] = node.decorator_list;
  if (!outermost) return bound(value);
  // Registered functions often share a name such as `_`, so each has a variable of its own.
  const own = { ...range, code: `${node.name}$${range.start}` };
  const calls = node.decorator_list.map((one) => mapped(scope, one, js`${lowerDecorator(scope, one)}(${own})`));
  const decorators = js`[${joined(calls)}] as Decorators`;
  const callee = outermost.nodeType === "Call" ? outermost.func : outermost;
  if (callee.nodeType !== "Name" || externalName(scope, callee))
    return js`const ${own} = ${value};${bound(own)}${decorators};`;
  return js`const ${own} = ${value};${bound(js`$instance((${decorators})[0]) ?? ${own}`)}`;
}

function loop(scope: Scope, node: Statement<"For" | "AsyncFor">): Code {
  const body = partsOf(node)!.blocks[0]!;
  const names = targetNames(node.target);
  const isOwn = names.every((name) => declares(scope, body[0]!, name));
  const iterable = lowerExpression(scope, node.iter);
  const variable = isOwn ? lowerPattern(scope, node.target) : ELEMENT.id;
  const iteration = lowerBlock(scope, body, isOwn ? 1 : 0);
  const filled = textFilledBy(node);
  const isOuter = (name: string): boolean =>
    [body, ...statementsIn(body)].every((site) => !scope.declarations.get(site)?.includes(name));
  if (filled && isOuter(filled)) {
    const text = identifier(filled);
    return js`${text} = $fold($iter(${iterable}), ${text}, (${text}, ${variable}) => {${iteration}return ${text};});`;
  }
  // The evaluator follows changes to the items of a list only where the loop names the list itself.
  return js`for (let ${variable} of ${changesItems(node.body, names) ? iterable : js`$iter(${iterable})`}) {${iteration}}`;
}

/** Only patterns that are values or wildcards are followed. */
function matches(scope: Scope, subject: Py.ExprNode, { pattern, guard }: Statement<"Match">["cases"][number]): Code {
  const test = (one: typeof pattern): Code => {
    if (one.nodeType === "MatchValue")
      return js`${lowerExpression(scope, subject)} === ${lowerExpression(scope, one.value)}`;
    if (one.nodeType === "MatchOr") return joined(one.patterns.map(test), " || ");
    return one.nodeType === "MatchAs" && !one.pattern ? "true" : "$unknown()";
  };
  return guard ? js`(${test(pattern)}) && ${lowerTest(scope, guard)}` : test(pattern);
}
