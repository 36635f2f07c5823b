import { LIMITS } from "../limits.ts";
import { ts, type TS } from "../syntax/compiler.ts";
import { conditionsAt } from "../syntax/conditions.ts";
import {
  accessOn,
  calleeName,
  callOf,
  callTaking,
  descendants,
  enclosingFunction,
  isCall,
  isFunction,
  isOperator,
  keyOf,
  receiverOf,
} from "../syntax/nodes.ts";
import { namedWithin } from "../syntax/scope.ts";
import { scriptOf } from "../syntax/script.ts";
import { callSitesOf } from "../values/call-sites.ts";
import type { Evaluation } from "../values/evaluation.ts";
import { optionsOf } from "../values/value.ts";
import { declarationHolding } from "./declarations.ts";

/** Whether a test holds at a node, or at every known call that leads to it. */
function onEveryWayTo(ev: Evaluation, node: TS.Node, test: (node: TS.Node) => boolean, callsAway = 0): boolean {
  if (test(node)) return true;
  const owner = callsAway < LIMITS.guardCallers && ts.findAncestor(node, isNamedFunction);
  const sites = owner ? ev.ask(() => callSitesOf(ev, owner).sites, LIMITS.bundleSteps) : [];
  return sites.length > 0 && sites.every((site) => onEveryWayTo(ev, site.node, test, callsAway + 1));
}

/** A callback belongs to the function that passes it. */
const isNamedFunction = (node: TS.Node): node is TS.FunctionLikeDeclaration =>
  isFunction(node) && (!callTaking(node) || declarationHolding(node) !== undefined);

/** A failure at the node is caught, by `try` or by the promise's `catch`. */
export function isCaught(ev: Evaluation, node: TS.Node): boolean {
  const catches = (child: TS.Node): boolean =>
    child.parent && ts.isTryStatement(child.parent) && child.parent.tryBlock === child && !!child.parent.catchClause;
  return onEveryWayTo(ev, node, (one) => hasRejectionHandler(one) || ts.findAncestor(one, catches) !== undefined);
}

function hasRejectionHandler(promise: TS.Node): boolean {
  const access = accessOn(promise);
  const call = callOf(access);
  if (!access || !call) return false;
  const method = keyOf(access);
  return method === "catch" || (method === "then" && (call.arguments!.length > 1 || hasRejectionHandler(call)));
}

/** For a `catch` clause or a promise's rejection handler, the code whose failure makes it run. */
export function failingCodeOf(handler: TS.Node): TS.Node | undefined {
  if (ts.isCatchClause(handler)) return handler.parent.tryBlock;
  const taker = isFunction(handler) || ts.isIdentifier(handler) ? callTaking(handler) : undefined;
  return taker && calleeName(taker.call) === ["catch", "then"][taker.index] ? receiverOf(taker.call) : undefined;
}

/** Whether code uses one of these names, itself or in a function that it calls. */
export function leadsTo(ev: Evaluation, scope: TS.Node, names: readonly string[], depth = 1): boolean {
  const isUse = (name: TS.Node): boolean => (scope as TS.NamedDeclaration).name !== name;
  if (names.some((name) => namedWithin(scope, name).some(isUse))) return true;
  return depth > 0 && calleesIn(ev, scope).some((callee) => leadsTo(ev, callee, names, depth - 1));
}

/** The functions of the project that a piece of code calls. */
const calleesIn = (ev: Evaluation, scope: TS.Node): TS.Node[] =>
  ev.remember("callees", scope, [], () => {
    const calls = [scope, ...descendants(scope, isCall)].filter(isCall);
    const callees = calls.flatMap((call) => optionsOf(ev.ask(() => ev.evaluate(call.expression), LIMITS.bundleSteps)));
    return [...new Set(callees.flatMap((callee) => (callee.kind === "function" ? callee.node : [])))];
  });

/** The function around the node uses one of these names too, or else the promise chain that the function is part of. */
function usesBeside(ev: Evaluation, node: TS.Node, names: readonly string[]): boolean {
  const owner = enclosingFunction(node);
  const statement = ts.findAncestor(node, ({ parent }) => parent === scriptOf(node).ast)!;
  if (leadsTo(ev, owner ?? statement, names)) return true;
  const chain = owner && callTaking(owner)?.call;
  return chain !== undefined && /^(catch|then)$/.test(calleeName(chain) ?? "") && usesBeside(ev, chain, names);
}

const isNamedAnywhere = (ev: Evaluation, node: TS.Node, names: readonly string[]): boolean =>
  names.some((name) => ev.realm.neighboursOf(scriptOf(node), name).some((script) => script.named(name).length > 0));

/** Wherever the node runs, the code has one of these other ways to do the same. */
export const triesToo = (ev: Evaluation, node: TS.Node, names: readonly string[]): boolean =>
  isNamedAnywhere(ev, node, names) && onEveryWayTo(ev, node, (one) => usesBeside(ev, one, names));

/** It does not run each time that its function does. */
function isConditional(node: TS.Node): boolean {
  const owner = enclosingFunction(node);
  const isAfterTry = ({ parent, pos }: TS.Node): boolean =>
    ts.isBlock(parent) &&
    parent.statements.some((one) => one.end <= pos && (ts.isTryStatement(one) || ts.isIfStatement(one)));
  const isSecondChoice = (one: TS.Node): boolean =>
    failingCodeOf(one) !== undefined || isOperator(one, ts.SyntaxKind.QuestionQuestionToken) || isAfterTry(one);
  return (
    conditionsAt(node, owner).length > 0 ||
    ts.findAncestor(node, (one) => (one.parent && isSecondChoice(one)) || (one === owner && "quit")) !== undefined
  );
}

/** The code tries one of these calls too, and the node is its way out where that is missing or fails. */
export const isFallbackFor = (ev: Evaluation, node: TS.Node, names: readonly string[]): boolean =>
  isNamedAnywhere(ev, node, names) && onEveryWayTo(ev, node, (one) => isConditional(one) && usesBeside(ev, one, names));
