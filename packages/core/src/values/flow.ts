import { reachable } from "../collections.ts";
import { LIMITS } from "../limits.ts";
import { ts, type TS } from "../syntax/compiler.ts";
import {
  accessOn,
  assignmentTo,
  callOf,
  callTaking,
  contains,
  enclosingFunction,
  hasModifier,
  isAccess,
  isAssignment,
  isFunction,
  isOperator,
  keyOf,
  nameOf,
  unwrap,
  wrapped,
  type FunctionNode,
} from "../syntax/nodes.ts";
import { scriptOf } from "../syntax/script.ts";
import type { Evaluation, Passing } from "./evaluation.ts";
import { exportsObjects } from "./modules.ts";
import { elementReads, passingOf, setterSource } from "./passing.ts";
import { boundBy, importedReads, readsNamedBy, readsOf, resolve } from "./references.ts";
import { optionsOf, type Single } from "./value.ts";

/** Where a value ends up. */
export interface Flow {
  /** The expressions at which it is finally called, read from, tested or handed to code outside the project. */
  uses: TS.Node[];
  /** The trail was lost somewhere, so there may be more. */
  isPartial: boolean;
}

interface FlowOptions {
  /** Properties are found by name, so this must recognise the value when they are evaluated. */
  isSame?(value: Single): boolean;
  /** Rules out the reads of a property that are of no interest, before the work of evaluating them. */
  mayMatter?(read: TS.Node): boolean;
  /** Takes every read of a property's name for the value. That finds more uses than there are, but quickly. */
  goesByName?: boolean;
}

function functionsRunBy(callee: Single): readonly FunctionNode[] {
  if (callee.kind === "class") return callee.node.members.filter(ts.isConstructorDeclaration);
  return callee.kind === "function" ? [callee.node] : [];
}

const isProperty = (node: TS.Node): node is TS.NamedDeclaration =>
  ts.isPropertyAssignment(node) ||
  ts.isShorthandPropertyAssignment(node) ||
  ts.isPropertyDeclaration(node) ||
  ts.isJsxAttribute(node);

function isStored(node: TS.Node): boolean {
  const { parent } = wrapped(node);
  return isAssignment(parent) || isProperty(parent);
}

function functionReturning(expression: TS.Node): FunctionNode | undefined {
  const node = wrapped(expression);
  const { parent } = node;
  const isResult = ts.isReturnStatement(parent) || (isFunction(parent) && parent.body === node);
  return isResult ? enclosingFunction(node) : undefined;
}

/** Follows a value forwards: through variables, exports, arguments, returns and properties. */
export function flowOf(ev: Evaluation, start: TS.Node, options: FlowOptions = {}): Flow {
  const { isSame = (value: Single) => value.node === start, mayMatter = () => true, goesByName } = options;
  const holders = new Set([start]);
  const uses = new Set<TS.Node>();
  const handedBack = new Map<TS.Node, boolean>();
  let [isPartial, callDepth] = [false, 0];
  const lost = (): TS.Node[] => {
    isPartial = true;
    return [];
  };

  const propertyReads = (key: string | undefined, from: TS.Node): TS.Node[] => {
    const scripts = key === undefined ? [] : ev.realm.neighboursOf(scriptOf(from), key);
    const count = scripts.reduce((sum, script) => sum + script.named(key!).length, 0);
    if (key === undefined || count > LIMITS.propertyReads || !ev.spend(count)) return lost();
    const reads = scripts
      .flatMap((script) => script.named(key))
      .flatMap((name) => (ts.isImportSpecifier(name.parent) ? [] : readsNamedBy(ev, name)))
      .filter((read) => !assignmentTo(read) && mayMatter(read))
      .filter((read) => goesByName || optionsOf(ev.evaluate(read)).some(isSame));
    return reads.length > 0 ? reads : lost();
  };

  const assignedTo = (target: TS.Node): TS.Node[] => {
    if (ts.isIdentifier(target)) {
      const binding = resolve(ev, target);
      return binding ? readsOf(ev, binding.declaration) : lost();
    }
    if (!isAccess(target)) return lost();
    const script = scriptOf(target);
    const exports = exportsObjects(script);
    if (exports.includes(target)) return importedReads(ev, script, "default");
    const key = keyOf(target);
    const isExport = key && exports.includes(target.expression);
    return [...(isExport ? importedReads(ev, script, key) : []), ...propertyReads(key, target)];
  };

  /** What holds a value that a library's function has put into its result. */
  const heldBy = (call: TS.Node, { under = [] }: Passing): TS.Node[] => {
    const [key, deeper] = under;
    if (key === undefined) return [call];
    if (deeper !== undefined) return lost();
    return /^\d/.test(key) ? elementReads(ev, call, key) : propertyReads(key, call);
  };

  const returnedFrom = (fn: FunctionNode): TS.Node[] => {
    if (ts.isGetAccessor(fn)) return propertyReads(nameOf(fn.name), fn);
    const callers = functionFlow(ev, fn);
    isPartial ||= callers.isPartial;
    return callers.uses.flatMap((use) => {
      const taker = callTaking(use);
      const passing = taker && passingOf(ev, taker.call);
      return callOf(use) ?? (taker && passing?.callback === taker.index ? heldBy(taker.call, passing) : lost());
    });
  };

  const passedTo = (call: TS.CallExpression | TS.NewExpression, index: number): TS.Node[] | undefined => {
    const callee = unwrap(call.expression);
    const state = setterSource(ev, callee);
    if (state && state.passing.reducer === undefined) return heldBy(state.call, state.passing);
    const passing = passingOf(ev, call);
    if (passing?.argument === index && !passing.receivedBy) return heldBy(call, passing);
    const parameters = optionsOf(ev.evaluate(callee))
      .flatMap(functionsRunBy)
      .flatMap((target) => parametersOf(target)[index] ?? [])
      .filter((one) => !one.dotDotDotToken);
    if (parameters.length === 0) return undefined;
    return parameters.flatMap((one) => [
      ...(callDepth >= LIMITS.callDepth ? boundBy(ev, one) : isHandedBack(one) ? [call] : []),
      ...(one.modifiers ? propertyReads(nameOf(one.name), one) : []),
    ]);
  };

  /** Follows an argument through its function. If it is returned, it goes to this caller alone, and not to all. */
  const isHandedBack = (parameter: TS.ParameterDeclaration): boolean => {
    if (handedBack.has(parameter)) return handedBack.get(parameter)!;
    handedBack.set(parameter, false);
    callDepth++;
    reachable(boundBy(ev, parameter), (node) => {
      if (functionReturning(node) === parameter.parent) {
        handedBack.set(parameter, true);
        return [];
      }
      // What is stored outlives the call.
      const stays = (one: TS.Node): boolean => !isStored(node) && contains(parameter.parent, one);
      const following = advance(node);
      for (const one of following) if (!stays(one)) holders.add(one);
      return following.filter(stays);
    });
    callDepth--;
    return handedBack.get(parameter)!;
  };

  /** Where the value goes from `node`; undefined if `node` is a use. */
  const next = (inner: TS.Node): TS.Node[] | undefined => {
    const Kind = ts.SyntaxKind;
    if (ts.isFunctionDeclaration(inner) || ts.isClassDeclaration(inner)) {
      const isAnonymousDefault = !inner.name && hasModifier(inner, Kind.DefaultKeyword);
      return isAnonymousDefault ? importedReads(ev, scriptOf(inner), "default") : readsOf(ev, inner);
    }
    if (ts.isMethodDeclaration(inner)) return propertyReads(nameOf(inner.name), inner);
    if (ts.isObjectBindingPattern(inner) || ts.isArrayBindingPattern(inner)) return undefined;
    const node = wrapped(inner);
    const { parent } = node;
    if (ts.isConditionalExpression(parent)) return parent.condition === node ? undefined : [parent];
    if (isOperator(parent, Kind.BarBarToken, Kind.QuestionQuestionToken)) return [parent];
    if (isOperator(parent, Kind.AmpersandAmpersandToken, Kind.CommaToken))
      return parent.right === node ? [parent] : undefined;
    if (isAssignment(parent) && parent.right === node) {
      const isOperand =
        !ts.isExpressionStatement(wrapped(parent).parent) && !isOperator(parent.parent, Kind.CommaToken);
      return [...assignedTo(unwrap(parent.left)), ...(isOperand ? [parent] : [])];
    }
    if (ts.isVariableDeclaration(parent) || ts.isParameter(parent) || ts.isBindingElement(parent))
      return boundBy(ev, parent);
    if (isProperty(parent)) return propertyReads(nameOf(parent.name), parent);
    if (ts.isExportAssignment(parent)) return importedReads(ev, scriptOf(parent), "default");
    const returning = functionReturning(node);
    if (returning) return returnedFrom(returning);
    const access = accessOn(node);
    const bound = access && keyOf(access) === "bind" && callOf(access);
    if (bound) return [bound];
    const argument = callTaking(node);
    return argument && passedTo(argument.call, argument.index);
  };

  const advance = (node: TS.Node): TS.Node[] => {
    if (!ev.spend(1)) return lost();
    const following = next(node);
    if (!following) uses.add(node);
    return following ?? [];
  };

  for (const holder of holders) for (const one of advance(holder)) holders.add(one);
  return { uses: [...uses], isPartial };
}

export const functionFlow = (ev: Evaluation, fn: FunctionNode | TS.ClassLikeDeclaration): Flow =>
  ev.remember("flow", fn, { uses: [], isPartial: true }, () => flowOf(ev, fn));

/** Without TypeScript's `this` parameter, which takes no argument. */
export const parametersOf = (fn: FunctionNode): readonly TS.ParameterDeclaration[] =>
  nameOf(fn.parameters[0]?.name) === "this" ? fn.parameters.slice(1) : fn.parameters;
