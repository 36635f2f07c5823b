import { cached } from "../cached.ts";
import { concatMap } from "../collections.ts";
import { OVER_LIMIT } from "../model/data.ts";
import { ts, type TS } from "../syntax/compiler.ts";
import {
  accessOn,
  assignmentTo,
  calleeName,
  callOf,
  callTaking,
  isFunction,
  keyOf,
  nameOf,
  receiverOf,
  unwrap,
  wrapped,
  type CallNode,
} from "../syntax/nodes.ts";
import { bindingOf, localReferences } from "../syntax/scope.ts";
import { argumentsOf } from "./arguments.ts";
import { isExportOfDependency, takersAt } from "./escapes.ts";
import type { Evaluation } from "./evaluation.ts";
import { parametersOf } from "./flow.ts";
import { enter } from "./frames.ts";
import { type Frame } from "./value.ts";

/** A statement that changes a variable, or something inside it. */
export interface Write {
  /** `opaque` is a change that is not followed; after `escape`, anything inside may have changed too. */
  action: "assign" | "add" | "set" | "merge" | "remove" | "each" | "opaque" | "escape";
  /** The keys that lead from the variable to what is changed: names, or the expressions that compute them. */
  path: readonly (string | TS.Node)[];
  site: TS.Node;
  frame: Frame;
  /** The block in which the variable gets its first value. */
  home: TS.Node | undefined;
  /** Where in that block. A test before then has been passed by whatever reads the variable. */
  since?: number;
}

export const isReassignment = ({ path, action, site }: Write): boolean =>
  path.length === 0 && (action === "assign" || (action === "opaque" && !ts.isCallExpression(site)));

const METHODS = new Map<string, Write["action"]>([
  ["push", "add"],
  ["unshift", "add"],
  ["add", "add"],
  ["set", "set"],
  ["splice", "opaque"],
  ["pop", "remove"],
  ["shift", "remove"],
  ["sort", "remove"],
  ["reverse", "remove"],
]);

/** What the syntax around a reference says is done with it, or with something inside it. */
type Use = { path: Write["path"] } & (
  | { action: Write["action"]; site: TS.Node }
  | { action: "pass"; call: CallNode; index: number }
  | { action: "name"; declaration: TS.VariableDeclaration }
);

/** Nothing where it is only read. */
function useOf(reference: TS.Node): Use | undefined {
  const path: (string | TS.Node)[] = [];
  let target = reference;
  for (let access; (access = accessOn(target)); target = access) {
    path.push(keyOf(access) ?? (access as TS.ElementAccessExpression).argumentExpression);
  }

  const assignment = assignmentTo(target);
  if (assignment) return { action: "assign", path, site: assignment };
  const { parent } = wrapped(target);
  if (isStep(parent) || ts.isDeleteExpression(parent) || isDestructuredInto(target))
    return { action: "opaque", path, site: parent };
  const element = elementVariableOf(target);
  if (element) return { action: "each", path: ts.isParameter(element) ? path.slice(0, -1) : path, site: element };
  const method = callOf(target);
  const action = method && path.length > 0 ? METHODS.get(calleeName(method) ?? "") : undefined;
  if (action) return { action, path: path.slice(0, -1), site: method! };

  const argument = callTaking(target);
  if (argument?.index === 0 && nameOf(receiverOf(argument.call)) === "Object") {
    const name = calleeName(argument.call) ?? "";
    if (name === "assign") return { action: "merge", path, site: argument.call };
    return name.startsWith("define") ? { action: "opaque", path, site: argument.call } : undefined;
  }
  if (argument) return mayChangeArguments(argument.call) ? { action: "pass", path, ...argument } : undefined;
  return ts.isVariableDeclaration(parent) ? { action: "name", path, declaration: parent } : undefined;
}

/** A method whose result is used is taken for one that only computes it. */
const mayChangeArguments = (call: CallNode): boolean =>
  ts.isIdentifier(unwrap(call.expression)) || ts.isExpressionStatement(wrapped(call).parent);

/** A function's variables are evaluated again in each call, and most of their references only read. */
const writingUses = cached((references: readonly TS.Node[]): Use[] =>
  references.map(useOf).filter((use) => use !== undefined),
);

/** The writes that these references to a variable make. `hops` says through how many aliases and calls to follow them. */
export function writesThrough(
  ev: Evaluation,
  references: readonly TS.Node[],
  frame: Frame,
  home: TS.Node | undefined,
  hops: number,
): Write[] {
  const writes: Write[] = [];
  for (const use of writingUses(references)) {
    if ("site" in use) writes.push({ action: use.action, path: use.path, site: use.site, frame, home, since: 0 });
    else if (hops > 0) {
      const further =
        use.action === "pass"
          ? writesInCall(ev, use.call, use.index, frame, hops)
          : writesUnderName(ev, use.declaration, frame, home, hops);
      for (const write of further) writes.push({ ...write, path: [...use.path, ...write.path] });
    }
  }
  return writes;
}

/** What is done to a value under the name, or the names of its parts, that a declaration gives it. */
function writesUnderName(
  ev: Evaluation,
  declaration: TS.NamedDeclaration,
  frame: Frame,
  home: TS.Node | undefined,
  hops: number,
): Write[] {
  const { name } = declaration;
  if (name && ts.isObjectBindingPattern(name)) {
    return name.elements.flatMap((element) => {
      const key = element.dotDotDotToken ? undefined : nameOf(element.propertyName ?? element.name);
      const writes = key === undefined ? [] : writesUnderName(ev, element, frame, home, hops);
      return writes.map((one) => ({ ...one, path: [key!, ...one.path] }));
    });
  }
  const binding = bindingOf(declaration);
  const references = binding ? localReferences(binding) : [];
  if (!ev.spend(references.length)) return [];
  return writesThrough(ev, references, frame, home, hops - 1).filter((one) => !isReassignment(one));
}

function writesInCall(ev: Evaluation, call: CallNode, index: number, frame: Frame, hops: number): Write[] {
  const isPlainCall = ts.isIdentifier(unwrap(call.expression));
  const isStatement = ts.isExpressionStatement(wrapped(call).parent);
  return concatMap(takersAt(ev, call, frame), (callee): Write[] => {
    if (callee.kind === "unknown") {
      // A call whose result is dropped is there for its effect, which may be on the argument.
      const mayChange = isStatement && (isExportOfDependency(callee) || (isPlainCall && callee.reason === OVER_LIMIT));
      return mayChange ? [{ action: "escape", path: [], site: call, frame, home: undefined }] : [];
    }
    const parameter = callee.kind === "function" ? parametersOf(callee.node)[index] : undefined;
    if (callee.kind !== "function" || !parameter) return [];
    const inner = enter(callee.node, callee.closure, { args: argumentsOf(ev, call, frame), self: callee.self });
    return writesUnderName(ev, parameter, inner, undefined, hops);
  });
}

/** The variable through which `for (const item of list)` or `list.forEach((item) => …)` changes each item. */
function elementVariableOf(target: TS.Node): TS.NamedDeclaration | undefined {
  const { parent } = wrapped(target);
  const call = callOf(target);
  const callback = call && calleeName(call) === "forEach" ? call.arguments?.[0] : undefined;
  const isLoop = ts.isForOfStatement(parent) && ts.isVariableDeclarationList(parent.initializer);
  const variable = isLoop
    ? (parent.initializer as TS.VariableDeclarationList).declarations[0]
    : callback && isFunction(callback) && callback.parameters[0];
  const binding = variable && bindingOf(variable);
  const isChanged = (use: TS.Node): boolean => {
    const access = accessOn(use);
    return access !== undefined && (assignmentTo(access) !== undefined || isChanged(access));
  };
  return binding && localReferences(binding).some(isChanged) ? binding.declaration : undefined;
}

const isStep = (node: TS.Node): boolean =>
  (ts.isPrefixUnaryExpression(node) || ts.isPostfixUnaryExpression(node)) &&
  (node.operator === ts.SyntaxKind.PlusPlusToken || node.operator === ts.SyntaxKind.MinusMinusToken);

/** `[a, b] = …`, `({ a } = …)` and `for (a of …)`. */
function isDestructuredInto(target: TS.Node): boolean {
  const { parent } = target;
  if (ts.isForOfStatement(parent) || ts.isForInStatement(parent)) return parent.initializer === target;
  const pattern = ts.isShorthandPropertyAssignment(parent) || ts.isPropertyAssignment(parent) ? parent.parent : parent;
  return (
    (ts.isArrayLiteralExpression(pattern) || ts.isObjectLiteralExpression(pattern)) &&
    assignmentTo(pattern) !== undefined
  );
}
