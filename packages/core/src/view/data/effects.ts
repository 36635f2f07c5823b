import { isComponent } from "../../files/paths.ts";
import { LIMITS } from "../../limits.ts";
import { ts, type TS } from "../../syntax/compiler.ts";
import {
  calleeName,
  isAccess,
  isAssignment,
  isCall,
  isFunction,
  isOperator,
  keyOf,
  receiverOf,
  unwrap,
  type CallNode,
} from "../../syntax/nodes.ts";
import { scriptOf } from "../../syntax/script.ts";
import { argumentsOf } from "../../values/arguments.ts";
import type { Evaluation } from "../../values/evaluation.ts";
import { enter } from "../../values/frames.ts";
import { setterSource } from "../../values/passing.ts";
import { knownString } from "../../values/strings.ts";
import { isNullish, optionsOf, type Frame, type Lazy, type Value } from "../../values/value.ts";

/** How a piece of code ends: it may have changed what the view shows, or else it throws, returns or goes on. */
export type Outcome = "changes" | "throws" | "returns" | "goes on";

/** Functions that only look at the page or at their arguments. */
const CHANGES_NOTHING =
  /^(console\.\w+|JSON\.\w+|Array\.isArray|Object\.(keys|values|entries)|String|Number|Boolean|document\.(getElementById|querySelector(All)?|createElement))$/;

/** Runs code in thought. Storing nothing, or the value that `isInert` accepts, is no change. */
export class Effects {
  constructor(
    readonly ev: Evaluation,
    readonly isInert: (value: Value) => boolean,
  ) {}

  ofCall(callee: Value, args: readonly Lazy[], depth = 0): Outcome {
    if (callee.kind !== "function" || !callee.node.body || depth > LIMITS.wrapperDepth) return "changes";
    const frame = enter(callee.node, callee.closure, { args, self: callee.self, depth });
    const unpacksNothing = callee.node.parameters.some(
      ({ name, initializer }, index) =>
        !ts.isIdentifier(name) && !initializer && args[index] && isNullish(args[index]()),
    );
    const outcome = unpacksNothing ? "throws" : this.of(callee.node.body, frame);
    return outcome === "returns" ? "goes on" : outcome;
  }

  of(node: TS.Node | undefined, frame: Frame): Outcome {
    const Kind = ts.SyntaxKind;
    if (!node || isFunction(node) || ts.isTypeNode(node)) return "goes on";
    if (ts.isIfStatement(node)) return this.#choose(node.expression, node.thenStatement, node.elseStatement, frame);
    if (ts.isConditionalExpression(node)) return this.#choose(node.condition, node.whenTrue, node.whenFalse, frame);
    if (isOperator(node, Kind.AmpersandAmpersandToken)) return this.#choose(node.left, node.right, undefined, frame);
    if (isOperator(node, Kind.BarBarToken)) return this.#choose(node.left, undefined, node.right, frame);
    if (ts.isTryStatement(node)) {
      const tried = this.of(node.tryBlock, frame);
      const outcome = tried === "throws" && node.catchClause ? this.of(node.catchClause.block, frame) : tried;
      return this.of(node.finallyBlock, frame) === "changes" ? "changes" : outcome;
    }
    const inner = ts.forEachChild(node, (child) => {
      const outcome = this.of(child, frame);
      return outcome === "goes on" ? undefined : outcome;
    });
    return inner ?? this.#ofItself(node, frame);
  }

  #choose(test: TS.Node, ifTrue: TS.Node | undefined, ifFalse: TS.Node | undefined, frame: Frame): Outcome {
    const tested = this.of(test, frame);
    if (tested !== "goes on") return tested;
    const holds = this.ev.holds(test, frame);
    if (holds !== undefined) return this.of(holds ? ifTrue : ifFalse, frame);
    const [one, other] = [this.of(ifTrue, frame), this.of(ifFalse, frame)];
    return one === other ? one : one === "changes" || other === "changes" ? "changes" : "goes on";
  }

  #ofItself(node: TS.Node, frame: Frame): Outcome {
    const { ev } = this;
    if (ts.isReturnStatement(node) || ts.isBreakStatement(node)) return "returns";
    if (ts.isThrowStatement(node)) return "throws";
    const unpacked = ts.isVariableDeclaration(node) && !ts.isIdentifier(node.name) ? node.initializer : undefined;
    const owner = isAccess(node) && !ts.isOptionalChain(node) ? node.expression : unpacked;
    if (owner && isNullish(ev.evaluate(owner, frame))) return "throws";
    if (isAssignment(node)) return this.#ofStoring(ev.evaluate(node.right, frame), unwrap(node.left));
    return isCall(node) ? this.#ofCallAt(node, frame) : "goes on";
  }

  #ofStoring(value: Value, target?: TS.Node): Outcome {
    // Nothing is drawn again because a plain variable or a React ref has changed.
    const isPlain = target && ts.isIdentifier(target) && !isComponent(scriptOf(target).path);
    if (isPlain || (target && isAccess(target) && keyOf(target) === "current")) return "goes on";
    // Even `undefined` takes the place of what an element said.
    const isShown = target && isAccess(target) && /^(text|inner)/.test(keyOf(target) ?? "");
    return !isShown && (optionsOf(value).every(isNullish) || this.isInert(value)) ? "goes on" : "changes";
  }

  #ofCallAt(call: CallNode, frame: Frame): Outcome {
    const { ev } = this;
    const args = argumentsOf(ev, call, frame);
    const [first, callee] = [args[0]?.(), ev.evaluate(call.expression, frame)];
    if (first && setterSource(ev, unwrap(call.expression))) return this.#ofStoring(first);
    if (callee.kind === "unknown" && callee.path === "JSON.parse" && knownString(first) !== undefined) return "throws";
    if (callee.kind === "unknown" && CHANGES_NOTHING.test(callee.path ?? "")) return "goes on";
    const receiver = receiverOf(call);
    const owners = receiver ? optionsOf(ev.evaluate(receiver, frame)) : [];
    const isPure = (kind: string): boolean =>
      kind === "string" ||
      kind === "literal" ||
      (kind === "array" && /^(find|filter|some|at|map|join)$/.test(calleeName(call) ?? ""));
    return receiver && owners.every(({ kind }) => isPure(kind))
      ? "goes on"
      : this.ofCall(callee, args, frame.depth + 1);
  }
}
