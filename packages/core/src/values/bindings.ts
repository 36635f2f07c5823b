import { ts, type TS } from "../syntax/compiler.ts";
import { contains, isAssignment, isFunction, isOperator, nameOf, unwrap, type FunctionNode } from "../syntax/nodes.ts";
import type { Binding } from "../syntax/scope.ts";
import { scriptOf } from "../syntax/script.ts";
import { PLACEHOLDER } from "../syntax/source.ts";
import { argumentsOf } from "./arguments.ts";
import { callSitesOf } from "./call-sites.ts";
import { escapesBeforeReturn } from "./escapes.ts";
import type { Evaluation } from "./evaluation.ts";
import { parametersOf } from "./flow.ts";
import { frameOf } from "./frames.ts";
import { globalValue } from "./globals.ts";
import { loopElements } from "./loops.ts";
import { indexInto } from "./members.ts";
import { importedValue } from "./modules.ts";
import { applyWrites, firstReadOf } from "./mutation.ts";
import { narrowedByType } from "./narrowing.ts";
import { draftOf, evaluateEnum, propertyKey } from "./objects.ts";
import { setterSource, setterValue } from "./passing.ts";
import { pageReferences, readsOf, resolve } from "./references.ts";
import {
  array,
  computed,
  either,
  literal,
  mapOptions,
  NEVER,
  optionsOf,
  tooLarge,
  unknown,
  type Frame,
  type Hole,
  type Lazy,
  type Unknown,
  type Value,
} from "./value.ts";
import { writesThrough } from "./writes.ts";

export function evaluateIdentifier(ev: Evaluation, node: TS.Identifier, frame: Frame): Value {
  const binding = resolve(ev, node);
  if (binding && frame.narrowed?.binding === binding) return frame.narrowed.value;
  const assignment = binding && assignmentJustBefore(node, binding);
  if (assignment) return ev.evaluate(assignment.right, frame);
  if (binding) return narrowedByType(bindingValue(ev, binding, frame), binding, node);
  const hole = node.text.includes("__hole") ? holeNamedBy(node) : undefined;
  if (!hole) return globalValue(ev, node.text, node);
  // A server pastes data into its view's script as JSON.
  return mapOptions(hole.hole, (option) =>
    option.kind === "unknown" && option.path === "JSON.stringify()" && option.args?.[0]
      ? option.args[0]()
      : computed(hole.node),
  );
}

function holeNamedBy(node: TS.Identifier): Hole | undefined {
  const [match] = node.text.matchAll(PLACEHOLDER);
  return match && (scriptOf(node).source.holes?.[Number(match[1])] as Hole | undefined);
}

function firstOperandOf(node: TS.Node): TS.Node | undefined {
  if (ts.isConditionalExpression(node)) return node.condition;
  return ts.isBinaryExpression(node) ? node.left : undefined;
}

/** For a temporary, as in the `(t = a) != null ? t : b` that compilers make of `a ?? b`: what the test assigned to it. */
function assignmentJustBefore(read: TS.Identifier, { declaration, name }: Binding): TS.BinaryExpression | undefined {
  if (!ts.isVariableDeclaration(declaration) || declaration.initializer) return undefined;
  for (let child: TS.Node = read; ts.isExpression(child.parent) && !isFunction(child.parent); child = child.parent) {
    const first = firstOperandOf(child.parent);
    if (!first || first === child) continue;
    // Only the leftmost operand is sure to have run.
    let operand = unwrap(first);
    while (ts.isBinaryExpression(operand) && !isAssignment(operand)) operand = unwrap(operand.left);
    if (isOperator(operand, ts.SyntaxKind.EqualsToken) && nameOf(operand.left) === name) return operand;
  }
  return undefined;
}

export function bindingValue(ev: Evaluation, binding: Binding, from: Frame): Value {
  let frame = from;
  while (frame.owner && frame.owner !== binding.scope && !contains(frame.owner, binding.scope)) frame = frame.parent!;
  return frame.values.get(binding) ?? computeBinding(ev, binding, frame);
}

function computeBinding(ev: Evaluation, binding: Binding, frame: Frame): Value {
  const failedWith = frame.failures?.get(binding);
  if (failedWith && !ev.budget.covers(failedWith)) return tooLarge(binding.declaration);
  const { stepsLeft } = ev.budget;
  const pending = unknown("depends on itself", binding.declaration);
  frame.values.set(binding, pending);
  const value = withWrites(ev, binding, frame, (soFar) => frame.values.set(binding, soFar ?? pending));
  if (ev.isExhausted) {
    frame.values.delete(binding);
    (frame.failures ??= new Map()).set(binding, stepsLeft);
  } else frame.values.set(binding, value);
  return value;
}

const isObjectOrArray = ({ kind }: Value): boolean => kind === "object" || kind === "array";

function withWrites(ev: Evaluation, binding: Binding, frame: Frame, expose: (value: Value | undefined) => void): Value {
  const { declaration, scope } = binding;
  if (ts.isFunctionDeclaration(declaration) || ts.isFunctionExpression(declaration) || ts.isClassLike(declaration))
    return ev.evaluate(declaration, frame);
  if (ts.isEnumDeclaration(declaration)) return evaluateEnum(ev, declaration, frame);
  if (!ts.isVariableDeclaration(declaration) && !ts.isParameter(declaration) && !ts.isBindingElement(declaration))
    return importedValue(ev, declaration);

  const isCounter =
    ts.isForStatement(scope) && (scope.initializer as TS.VariableDeclarationList).declarations[0] === declaration;
  const turn = isCounter ? frameOf(scope, frame)?.args?.[0] : undefined;
  if (turn) return turn();

  const initial = declaredValue(ev, declaration, frame);
  const isContainer = optionsOf(initial).some(isObjectOrArray);
  if (!isContainer && ts.getCombinedNodeFlags(declaration) & ts.NodeFlags.Const) return initial;
  // A registry starts empty and is filled from other files.
  const isRegistry =
    ts.isSourceFile(scope) &&
    ((initial.kind === "array" && initial.items.length === 0) ||
      (initial.kind === "object" && initial.slots.size === 0));
  const onPage = pageReferences(ev, binding);
  const references = isRegistry ? [...new Set([...onPage, ...readsOf(ev, declaration)])] : onPage;
  if (!ev.spend(references.length)) return tooLarge(declaration);
  const home = isFunction(scope) ? scope.body : ts.isForOfStatement(scope) ? scope.statement : scope;
  const since = ts.getCombinedNodeFlags(declaration) & ts.NodeFlags.BlockScoped ? declaration.pos : 0;
  const writes = writesThrough(ev, references, frame, home, isContainer ? 2 : 0);
  for (const write of writes) write.since = since;
  const escapes = isContainer && !ts.isSourceFile(scope) ? escapesBeforeReturn(ev, references, frame) : [];
  for (const site of escapes) writes.push({ action: "escape", path: [], site, frame, home: undefined });
  if (writes.length === 0) return initial;
  return applyWrites(ev, initial, writes, { firstRead: firstReadOf(references, writes), expose });
}

type Declaration = TS.VariableDeclaration | TS.ParameterDeclaration | TS.BindingElement;

function declaredValue(ev: Evaluation, declaration: Declaration, frame: Frame): Value {
  if (ts.isVariableDeclaration(declaration)) {
    if (declaration.initializer) return ev.evaluate(declaration.initializer, frame);
    const owner = declaration.parent.parent;
    if (ts.isForOfStatement(owner) || ts.isForInStatement(owner)) {
      return frameOf(owner, frame)?.args?.[0]?.() ?? either(loopElements(ev, owner, frame), true);
    }
    return ts.isCatchClause(declaration.parent) ? computed(declaration) : literal(undefined, declaration);
  }
  const given = ts.isParameter(declaration)
    ? parameterValue(ev, declaration, frame)
    : elementValue(ev, declaration, frame);
  const { initializer } = declaration;
  if (!initializer) return given;
  return mapOptions(given, (option) => {
    const isMissing = option.kind === "literal" && option.value === undefined;
    return isMissing || (option.kind === "unknown" && !isNewList(option))
      ? either([isMissing ? NEVER : option, ev.evaluate(initializer, frame)])
      : option;
  });
}

/** What one of these methods returns is never `undefined`, whatever list it is called on. */
const isNewList = ({ args, of, node }: Unknown): boolean =>
  args !== undefined && /^(map|flatMap|filter|slice|concat|toSorted)$/.test(of?.key ?? "") && !ts.isOptionalChain(node);

function parameterValue(ev: Evaluation, parameter: TS.ParameterDeclaration, frame: Frame): Value {
  const fn = parameter.parent as FunctionNode;
  const index = parametersOf(fn).indexOf(parameter);
  const pick = (args: readonly Lazy[]): Value =>
    ev.realm.dialect?.argumentFor(ev, parameter, args) ??
    (parameter.dotDotDotToken
      ? array(
          args.slice(index).map((arg) => arg()),
          parameter,
        )
      : (args[index]?.() ?? literal(undefined, parameter)));
  const args = frameOf(fn, frame)?.args;
  if (args) return pick(args);
  const { sites, isPartial } = callSitesOf(ev, fn);
  const name = nameOf(parameter.name);
  const unseen: Value = {
    kind: "unknown",
    reason: `is passed in at run time${name ? ` as \`${name}\`` : ""}`,
    node: parameter,
    path: `?${name ?? ""}`,
  };
  if (!ev.spend(sites.length)) return tooLarge(parameter);
  const passed = sites.flatMap((site) => (ev.isExhausted ? [unseen] : site.argumentLists(frame).map(pick)));
  return either([...passed, isPartial ? unseen : NEVER], true);
}

function elementValue(ev: Evaluation, element: TS.BindingElement, frame: Frame): Value {
  const pattern = element.parent;
  // The state beside a setter is whatever it is ever given, which may take long to find.
  const state = ts.isArrayBindingPattern(pattern) ? setterSource(ev, element.name) : undefined;
  if (state?.passing.returns) return setterValue(state.call, state.passing.setter!, argumentsOf(ev, state.call, frame));
  const whole = declaredValue(ev, pattern.parent, frame);
  if (ts.isArrayBindingPattern(pattern)) {
    return element.dotDotDotToken
      ? computed(element)
      : ev.member(whole, String(pattern.elements.indexOf(element)), element);
  }
  const keyOfElement = (one: TS.BindingElement): string | undefined =>
    propertyKey(ev, (one.propertyName ?? one.name) as TS.PropertyName, frame);
  if (!element.dotDotDotToken) {
    const key = keyOfElement(element);
    return key === undefined ? indexInto(ev, whole, computed(element), element) : ev.member(whole, key, element);
  }
  return mapOptions(whole, (option) => {
    if (option.kind !== "object") return computed(element);
    const rest = draftOf(option);
    for (const other of pattern.elements) if (other !== element) rest.slots.delete(keyOfElement(other) ?? "");
    return rest;
  });
}
