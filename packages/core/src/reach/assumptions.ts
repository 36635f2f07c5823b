import { isComponent } from "../files/paths.ts";
import { LIMITS } from "../limits.ts";
import { ts, type TS } from "../syntax/compiler.ts";
import {
  accessNamedBy,
  assignmentTo,
  calleeName,
  isEquality,
  isInequality,
  isOperator,
  receiverOf,
  unwrap,
} from "../syntax/nodes.ts";
import { isOnlyTested } from "../syntax/conditions.ts";
import { scriptOf } from "../syntax/script.ts";
import type { Realm } from "../values/evaluation.ts";
import { Evaluator } from "../values/evaluator.ts";
import { GLOBAL_OBJECT } from "../values/globals.ts";
import { resolve } from "../values/references.ts";
import { knownKey, knownString, text } from "../values/strings.ts";
import {
  agreed,
  computed,
  isTruthy,
  literal,
  mapOptions,
  optionsOf,
  type Frame,
  type Single,
  type Unknown,
  type Value,
} from "../values/value.ts";
import { definedFlag } from "./defined-flags.ts";
import { differInFrame, isOwnQuery, pathOf, seeksLocalAddress } from "./page-address.ts";
import { isPageSetting } from "./page-settings.ts";

/** What is taken for granted about the page. A production build always is. */
export interface Assumptions {
  /** It lies in a host's frame, at an address that the host chose. */
  isFramed?: boolean;
  /** A global that is tested by itself, as in `if (__DEV__)`, is off even if no bundler config says so. */
  areFlagsOff?: boolean;
  /** A member of `window` that no browser, host or known library has exists only if the view sets it. */
  areSettingsAbsent?: boolean;
  /** Globals and their methods, by path: whether each exists. */
  globals?: Readonly<Record<string, boolean>>;
}

const DEVELOPMENT_ONLY = ["import.meta.hot", "import.meta.webpackHot", "module.hot"];
const SEARCHES = /^(find|findLast|at|pop|shift|some|every)$/;
const ALWAYS_IN_FRAME = [GLOBAL_OBJECT, "document", "parent", "top"];

const present = (base: Unknown): Single => ({ kind: "object", slots: new Map(), open: true, base, node: base.node });

/** A list may have changed in ways that are not followed, so its size and a search in it are not worth evaluating. */
const dependsOnItems = (node: TS.Node): boolean =>
  ts.isPropertyAccessExpression(node)
    ? isSize(node.name.text)
    : ts.isCallExpression(node) && receiverOf(node) !== undefined && SEARCHES.test(calleeName(node) ?? "");

const isSize = (key: string): boolean => key === "length" || key === "size";

const constructed = (value: Single): Single => (value.kind === "unknown" ? present(value) : value);

/**
 * Decides conditions under assumptions about the page. A wrong "never" hides findings, so what may be
 * changed in ways that the evaluator does not follow, such as a list's length, is taken for unknown.
 */
export class AssumingEvaluator extends Evaluator {
  /** Whether the global with a path exists, where that is assumed. */
  readonly #exists: ReadonlyMap<string, boolean>;

  constructor(
    realm: Realm,
    readonly assumptions: Assumptions,
  ) {
    super({ ...realm, steps: Math.min(realm.steps, LIMITS.reachSteps) });
    this.#exists = new Map([
      ...DEVELOPMENT_ONLY.map((path) => [path, false] as const),
      ...(assumptions.isFramed ? ALWAYS_IN_FRAME : []).map((path) => [path, true] as const),
      ...Object.entries(assumptions.globals ?? {}),
    ]);
  }

  override holds(condition: TS.Node, frame: Frame): boolean | undefined {
    return isTruthy(this.evaluate(condition, frame));
  }

  override evaluate(wrapper: TS.Node, frame = this.root): Value {
    const node = unwrap(wrapper);
    if (isOperator(node, ts.SyntaxKind.BarBarToken)) return this.#either(node, frame);
    const flag = ts.isIdentifier(node) ? this.#flagValue(node) : undefined;
    if (flag !== undefined) return literal(flag, node);
    if (this.#mayBeBound(node) || dependsOnItems(node)) return computed(node);
    const found = super.evaluate(node, frame);
    if (found.kind !== "unknown" && this.#mayMiss(node, frame)) return computed(node);
    const value = ts.isNewExpression(node) ? mapOptions(found, constructed) : this.#assumed(found);
    // What is assumed to exist stands as an object, though it may be a function.
    if (ts.isTypeOfExpression(node) && knownString(value) === "object" && this.#isMethod(node.expression, frame))
      return text("function", node);
    const answer = value.kind === "unknown" ? this.#decide(node, frame) : undefined;
    return answer === undefined ? value : literal(answer, node);
  }

  override member(value: Value, key: string, node: TS.Node): Value {
    if (isSize(key)) return computed(node);
    const member = this.#assumed(super.member(value, key, node));
    const isData = optionsOf(value).some((option) => option.kind === "object" && !option.base);
    return isData && isTruthy(member) !== undefined && this.#mayBeSet(key, node) ? computed(node) : member;
  }

  /** For a look-up with an unknown key, the evaluator gives what may be found and not that nothing may be. */
  #mayMiss(node: TS.Node, frame: Frame): boolean {
    if (ts.isCallExpression(node)) return receiverOf(node) !== undefined && calleeName(node) === "get";
    return ts.isElementAccessExpression(node) && knownKey(this.evaluate(node.argumentExpression, frame)) === undefined;
  }

  /** For a global that is tested by itself: what the bundler defines it as, or else what is assumed of flags. */
  #flagValue(node: TS.Identifier): boolean | undefined {
    if (resolve(this, node) || node.text === "window" || this.#exists.has(node.text)) return undefined;
    if (isEquality(node.parent) || ts.isTypeOfExpression(node.parent) || !isOnlyTested(node)) return undefined;
    const defined = definedFlag(this.realm.project, scriptOf(node).path, node.text);
    return defined ?? (this.assumptions.areFlagsOff ? false : undefined);
  }

  /** A component's markup can assign its variables. */
  #mayBeBound(node: TS.Node): boolean {
    const binding = ts.isIdentifier(node) ? resolve(this, node) : undefined;
    const isLet = binding !== undefined && (ts.getCombinedNodeFlags(binding.declaration) & ts.NodeFlags.Let) !== 0;
    return isLet && isComponent(scriptOf(node).path);
  }

  /** React and Vue fill in `current` and `value` themselves. */
  #mayBeSet(key: string, node: TS.Node): boolean {
    const scripts = this.realm.neighboursOf(scriptOf(node), key);
    return (
      key === "current" ||
      key === "value" ||
      isComponent(scriptOf(node).path) ||
      scripts.some((script) => script.named(key).some((name) => assignmentTo(accessNamedBy(name))))
    );
  }

  /** `a || b` holds if `b` does, whatever `a` is. */
  #either(node: TS.BinaryExpression, frame: Frame): Value {
    const value = super.evaluate(node, frame);
    const isOpen = isTruthy(value) === undefined && this.holds(node.right, frame) === true;
    return isOpen ? mapOptions(value, (one) => (one.kind === "unknown" ? present(computed(one.node)) : one)) : value;
  }

  #isMethod(node: TS.Node, frame: Frame): boolean {
    const path = pathOf(this.evaluate(node, frame));
    return path !== undefined && path.includes(".") && this.#exists.get(path) === true;
  }

  #assumed(value: Value): Value {
    if (value.kind === "either") return mapOptions(value, (option) => this.#assumed(option));
    if (value.kind !== "unknown" || value.path === undefined) return value;
    const exists = this.assumptions.areSettingsAbsent && isPageSetting(value) ? false : this.#exists.get(value.path);
    return exists === undefined ? value : exists ? present(value) : literal(undefined, value.node);
  }

  /** The tests that the assumptions answer although their operands stay unknown. */
  #decide(node: TS.Node, frame: Frame): boolean | null | undefined {
    if (ts.isCallExpression(node)) return this.#decideCall(node, frame);
    if (!isOperator(node, ts.SyntaxKind.InKeyword) && !(this.assumptions.isFramed && isEquality(node)))
      return undefined;
    const [left, right] = [this.evaluate(node.left, frame), this.evaluate(node.right, frame)];
    if (!isEquality(node as TS.Node)) return this.#has(right, left);
    return differInFrame(left, right) || differInFrame(right, left) ? isInequality(node) : undefined;
  }

  #decideCall(call: TS.CallExpression, frame: Frame): boolean | null | undefined {
    const [method = "", owner, [first]] = [calleeName(call), receiverOf(call), call.arguments];
    if (!owner || !first || !/^(hasOwnProperty|includes|startsWith|test|has|get)$/.test(method)) return undefined;
    const [receiver, argument] = [this.evaluate(owner, frame), this.evaluate(first, frame)];
    if (method === "hasOwnProperty") return this.#has(receiver, argument);
    if (!this.assumptions.isFramed) return undefined;
    // A host does not pass a view's own parameters in its address.
    if (agreed(receiver, (one) => isOwnQuery(this, one))) return method === "get" ? null : false;
    return seeksLocalAddress(receiver, argument) ? false : undefined;
  }

  #has(owner: Value, key: Value): boolean | undefined {
    const [path, name] = [pathOf(owner), knownString(key)];
    return path && name ? this.#exists.get(path === GLOBAL_OBJECT ? name : `${path}.${name}`) : undefined;
  }
}
