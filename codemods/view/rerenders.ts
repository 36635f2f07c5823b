import {
  accessOn,
  boundBy,
  callOf,
  callTaking,
  conditionsAt,
  contains,
  descendants,
  elementReads,
  enclosingFunction,
  functionsAt,
  isCall,
  isEquality,
  isFunction,
  isInequality,
  isOperator,
  keyOf,
  nameOf,
  readsOf,
  setterSource,
  ts,
  unwrap,
  type CallNode,
  type Condition,
  type TS,
  type ViewCode,
} from "@bridgelint/core/syntax";
import { referencesTo } from "./callers.ts";
import { dependenciesAround, stateSeededBy, storeReads } from "./hooks.ts";
import { leavesOf } from "./statements.ts";

/** An expression that is computed from the late data. With a `key`, only that member of it is. */
interface Derived {
  node: TS.Node;
  key?: string;
}

/** The reads of the state that a function sets. */
export const stateSetIn = ({ ev }: ViewCode, fn: TS.Node): TS.Node[] =>
  descendants(fn, isCall, true).flatMap(({ expression }) =>
    ev.ask(() => {
      const state = setterSource(ev, expression);
      return state ? elementReads(ev, state.call, "0") : [];
    }),
  );

/**
 * Whether components that first render while these expressions are empty end up as if they had had the data from
 * the start. They do not if it seeds state that nothing updates, or if an effect that uses it does not run again.
 */
export function rerendersWith(code: ViewCode, starts: readonly TS.Node[]): boolean {
  const { ev } = code;
  const derived = new Map<TS.Node, Derived>(starts.map((node) => [node, { node }]));
  const [seeded, updated] = [new Set<CallNode>(), new Set<CallNode>()];
  const props: Derived[] = [];
  const add = (nodes: readonly TS.Node[], key?: string): void => {
    for (const node of nodes) if (!derived.has(node)) derived.set(node, { node, key });
  };
  const holdsDerived = (outer: TS.Node): boolean => [...derived.keys()].some((node) => contains(outer, node));

  function bind(declaration: TS.VariableDeclaration | TS.ParameterDeclaration | undefined, key?: string): void {
    if (!declaration) return;
    const { name } = declaration;
    if (ts.isIdentifier(name))
      return add(
        ev.ask(() => boundBy(ev, declaration)),
        key,
      );
    const takesKey = (one: TS.BindingElement): boolean =>
      !key || one.dotDotDotToken !== undefined || nameOf(one.propertyName ?? one.name) === key;
    const elements = [...name.elements].filter(ts.isBindingElement).filter(takesKey);
    add(elements.flatMap(leavesOf).flatMap((leaf) => ev.ask(() => readsOf(ev, leaf))));
  }

  /** Tells whether the call's result is derived too. */
  function pass(call: CallNode, index: number, argument: TS.Node, key?: string): boolean {
    if (stateSeededBy(code, argument) === call) return !seeded.add(call);
    const state = ev.ask(() => setterSource(ev, call.expression))?.call;
    if (state) {
      updated.add(state);
      add(ev.ask(() => elementReads(ev, state, "0")));
    }
    for (const fn of functionsAt(code, call.expression)) bind(fn.parameters[index], key);
    return !state;
  }

  function follow({ node: start, key: startKey }: Derived): void {
    let [node, key] = [start, startKey];
    for (; !ts.isStatement(node) || ts.isReturnStatement(node); node = node.parent) {
      const { parent } = node;
      const access = accessOn(node);
      if (key && access && (keyOf(access) ?? key) !== key) return;
      if (access === parent) key = undefined;
      if (ts.isPropertyAssignment(parent) || ts.isShorthandPropertyAssignment(parent)) key = nameOf(parent.name);
      if (ts.isVariableDeclaration(parent)) return bind(parent, key);
      if (ts.isJsxAttribute(parent)) return void props.push({ node: parent, key: nameOf(parent.name) });
      if (ts.isJsxSpreadAttribute(parent)) return void props.push({ node: parent, key });
      const index = isCall(parent) ? (parent.arguments?.indexOf(node as TS.Expression) ?? -1) : -1;
      if (index >= 0 && !pass(parent as CallNode, index, node, key)) return;
      const returning = ts.isReturnStatement(node) || isFunction(parent) ? enclosingFunction(node) : undefined;
      if (returning && !callTaking(returning))
        return add(
          referencesTo(code, returning).flatMap((one) => callOf(one) ?? []),
          key,
        );
      if (returning) return add([returning], key);
    }
  }

  function needsData(condition: Condition): boolean {
    if (!("test" in condition)) return false;
    const test = unwrap(condition.test);
    const isNegated = ts.isPrefixUnaryExpression(test) || (isEquality(test) && !isInequality(test));
    if (isOperator(test, condition.holds ? ts.SyntaxKind.AmpersandAmpersandToken : ts.SyntaxKind.BarBarToken))
      return [test.left, test.right].some((operand) => needsData({ ...condition, test: operand }));
    return condition.holds !== isNegated && holdsDerived(test);
  }

  /** A child that is rendered only once the data is there has it from its own start. */
  function passProp({ node, key }: Derived): void {
    if (conditionsAt(node).some(needsData)) return;
    const { tagName } = node.parent.parent as TS.JsxOpeningLikeElement;
    const components = functionsAt(code, tagName);
    for (const component of components) bind(component.parameters[0], key);
    if (key !== "value" || components.length > 0 || /^[a-z]/.test(nameOf(tagName) ?? "")) return;
    add(storeReads(code));
  }

  const followed = new Set<TS.Node>();
  while (followed.size < derived.size) {
    for (const one of derived.values()) if (!followed.has(one.node) && followed.add(one.node)) follow(one);
    props.splice(0).forEach(passProp);
  }
  const lists = new Set([...derived.keys()].flatMap((node) => dependenciesAround(code, node) ?? []));
  return [...seeded].every((call) => updated.has(call)) && [...lists].every(holdsDerived);
}
