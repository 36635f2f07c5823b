import { getOrCreate } from "../collections.ts";
import { LIMITS } from "../limits.ts";
import { ts, type TS } from "../syntax/compiler.ts";
import { isWrapper, type FunctionNode } from "../syntax/nodes.ts";
import { argumentsOf } from "./arguments.ts";
import { evaluateIdentifier } from "./bindings.ts";
import { Budget } from "./budget.ts";
import { escapedText } from "./builtins/escaping.ts";
import { construct, evaluateCall, invoke } from "./calls.ts";
import { evaluateThis } from "./classes.ts";
import { evaluateConditional } from "./conditionals.ts";
import type { Evaluation, Realm } from "./evaluation.ts";
import { flowOf } from "./flow.ts";
import { indexInto, memberOf } from "./members.ts";
import { evaluateArray, evaluateObject } from "./objects.ts";
import { evaluateBinary, evaluateConcatenation, evaluatePrefix, evaluateTypeOf } from "./operators.ts";
import { literalParts } from "./strings.ts";
import { computed, isTruthy, literal, tooLarge, unknown, type Frame, type Lazy, type Value } from "./value.ts";

const newTable = (): Map<object, unknown> => new Map();

/** Computes what an expression can be, on demand and within limits, without running anything. */
export class Evaluator implements Evaluation {
  readonly root: Frame = { depth: 0, values: new Map() };
  readonly #tables = new Map<string, Map<object, unknown>>();
  /** For each table, the allowance within which an entry could not be computed. */
  readonly #failures = new Map<object, Map<object, number>>();
  #nesting = 0;

  constructor(
    readonly realm: Realm,
    readonly budget = new Budget(realm.steps),
  ) {}

  get isExhausted(): boolean {
    return this.budget.isExhausted;
  }

  spend(steps: number): boolean {
    return this.budget.spend(steps);
  }

  ask<T>(question: () => T, steps?: number): T {
    return this.budget.ask(question, steps);
  }

  holds(condition: TS.Node, frame: Frame): boolean | undefined {
    return isTruthy(this.budget.cap(() => this.evaluate(condition, frame), LIMITS.conditionSteps[this.realm.side]));
  }

  assuming(assume: NonNullable<Realm["assume"]>): Evaluation {
    const { realm } = this;
    return new Evaluator({ ...realm, assume: (value) => assume(value) ?? realm.assume?.(value) }, this.budget);
  }

  evaluate(node: TS.Node, frame = this.root): Value {
    if (!this.budget.spend(1) || this.#nesting > LIMITS.nesting) return tooLarge(node);
    this.#nesting++;
    try {
      // Half of all expressions.
      return ts.isIdentifier(node) ? evaluateIdentifier(this, node, frame) : this.#compute(node, frame);
    } finally {
      this.#nesting--;
    }
  }

  member(value: Value, key: string, node: TS.Node): Value {
    // Each alternative is work, so that a value with thousands of them uses up the allowance.
    if (value.kind === "either" && !this.spend(value.options.length)) return tooLarge(node);
    return memberOf(this, value, key, node);
  }

  invoke(callee: Value, args: readonly Lazy[], node: TS.Node, caller = this.root): Value {
    return invoke(this, callee, args, node, caller);
  }

  construct(callee: Value, args: readonly Lazy[], node: TS.Node, caller = this.root): Value {
    return construct(this, callee, args, node, caller);
  }

  usesOf(node: TS.Node): TS.Node[] {
    return flowOf(this, node).uses;
  }

  lazy(node: TS.Node, compute: Lazy): Lazy {
    let value: Value | undefined;
    let failedWith = 0;
    return () => {
      if (value) return value;
      if (failedWith > 0 && !this.budget.covers(failedWith)) return tooLarge(node);
      const { stepsLeft } = this.budget;
      value = unknown("depends on itself", node);
      const result = compute();
      value = this.isExhausted ? undefined : result;
      if (!value) failedWith = stepsLeft;
      return result;
    };
  }

  remember<T>(table: string, key: object, meanwhile: T, compute: () => T): T {
    const results = getOrCreate(this.#tables, table, newTable);
    const known = results.get(key);
    if (known !== undefined || results.has(key)) return known as T;
    if (this.#nesting > LIMITS.nesting) return meanwhile;
    const failures = this.#failures.get(results);
    if (failures?.has(key) && !this.budget.covers(failures.get(key)!)) return meanwhile;
    const { stepsLeft } = this.budget;
    results.set(key, meanwhile);
    this.#nesting++;
    const result = compute();
    this.#nesting--;
    if (this.isExhausted) {
      results.delete(key);
      getOrCreate(this.#failures, results, () => new Map<object, number>()).set(key, stepsLeft);
    } else results.set(key, result);
    return result;
  }

  #compute(wrapper: TS.Node, frame: Frame): Value {
    const Kind = ts.SyntaxKind;
    let node = wrapper;
    while (isWrapper(node)) node = node.expression;
    switch (node.kind) {
      case Kind.Identifier:
        return evaluateIdentifier(this, node as TS.Identifier, frame);
      case Kind.StringLiteral:
      case Kind.NoSubstitutionTemplateLiteral:
        return { kind: "string", parts: literalParts(node as TS.StringLiteral), node };
      case Kind.TemplateExpression:
        return evaluateConcatenation(this, node, frame);
      case Kind.TaggedTemplateExpression:
        // Tags such as `html` and `dedent` keep the text; their changes to it do not matter here.
        return this.evaluate((node as TS.TaggedTemplateExpression).template, frame);
      case Kind.NumericLiteral:
        return literal(Number((node as TS.NumericLiteral).text), node);
      case Kind.TrueKeyword:
      case Kind.FalseKeyword:
        return literal(node.kind === Kind.TrueKeyword, node);
      case Kind.NullKeyword:
        return literal(null, node);
      case Kind.VoidExpression:
      case Kind.OmittedExpression:
        return literal(undefined, node);
      case Kind.RegularExpressionLiteral:
        return regularExpression(node as TS.RegularExpressionLiteral);
      case Kind.ObjectLiteralExpression:
      case Kind.JsxAttributes:
        return evaluateObject(this, node as TS.ObjectLiteralExpression, frame);
      case Kind.ArrayLiteralExpression:
        return evaluateArray(this, node, (node as TS.ArrayLiteralExpression).elements, frame);
      case Kind.ArrowFunction:
      case Kind.FunctionExpression:
      case Kind.FunctionDeclaration:
      case Kind.MethodDeclaration:
        return { kind: "function", node: node as FunctionNode, closure: frame };
      case Kind.ClassExpression:
      case Kind.ClassDeclaration:
        return { kind: "class", node: node as TS.ClassExpression, closure: frame };
      case Kind.PropertyAccessExpression: {
        const access = node as TS.PropertyAccessExpression;
        const key = access.name.text;
        const value = this.member(this.evaluate(access.expression, frame), key, node);
        return key === "innerHTML" ? escapedText(this, access, value, frame) : value;
      }
      case Kind.ElementAccessExpression: {
        const { expression, argumentExpression } = node as TS.ElementAccessExpression;
        return indexInto(this, this.evaluate(expression, frame), this.evaluate(argumentExpression, frame), node);
      }
      case Kind.CallExpression:
        return evaluateCall(this, node as TS.CallExpression, frame);
      case Kind.NewExpression: {
        const call = node as TS.NewExpression;
        return this.construct(this.evaluate(call.expression, frame), argumentsOf(this, call, frame), call, frame);
      }
      case Kind.ConditionalExpression:
        return evaluateConditional(this, node as TS.ConditionalExpression, frame);
      case Kind.BinaryExpression:
        return evaluateBinary(this, node as TS.BinaryExpression, frame);
      case Kind.PrefixUnaryExpression:
        return evaluatePrefix(this, node as TS.PrefixUnaryExpression, frame);
      case Kind.TypeOfExpression:
        return evaluateTypeOf(this, node as TS.TypeOfExpression, frame);
      case Kind.ThisKeyword:
        return evaluateThis(this, node, frame);
      case Kind.MetaProperty:
        return { ...computed(node), path: "import.meta" };
      default:
        return computed(node);
    }
  }
}

function regularExpression(node: TS.RegularExpressionLiteral): Value {
  const end = node.text.lastIndexOf("/");
  try {
    return literal(new RegExp(node.text.slice(1, end), node.text.slice(end + 1)), node);
  } catch {
    return computed(node);
  }
}
