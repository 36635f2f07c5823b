import { concatMap } from "../collections.ts";
import { LIMITS } from "../limits.ts";
import { knownStartOf } from "../model/hole.ts";
import { ts, type TS } from "../syntax/compiler.ts";
import { isAssignment, isEquality, isInequality, isOperator } from "../syntax/nodes.ts";
import type { Evaluation } from "./evaluation.ts";
import {
  fromParts,
  HOLE,
  isMarkup,
  isStringPiece,
  knownString,
  literalParts,
  operandsOf,
  partsOf,
  patternOf,
  text,
} from "./strings.ts";
import {
  agreed,
  computed,
  either,
  isNullish,
  isTruthy,
  literal,
  mapOptions,
  optionsOf,
  truth,
  type Frame,
  type Lazy,
  type Single,
  type Value,
} from "./value.ts";

export function areEqual(left: Value, right: Value, isStrict = true): boolean | undefined {
  return agreed(left, (one) => agreed(right, (other) => singlesEqual(one, other, isStrict)));
}

function singlesEqual(one: Single, other: Single, isStrict: boolean): boolean | undefined {
  if (one.kind === "unknown" || other.kind === "unknown") return undefined;
  if (!isStrict && (isNullish(one) || isNullish(other))) return isNullish(one) && isNullish(other);
  if (one.kind !== other.kind) return isStrict ? false : undefined;
  if (one.kind === "literal" && other.kind === "literal") return one.value === other.value;
  if (one.kind !== "string" || other.kind !== "string") return undefined;
  const left = patternOf(one.parts);
  const right = patternOf(other.parts);
  if (!left.includes(HOLE) && !right.includes(HOLE)) return left === right;
  // The same expression on both sides, as when a URI with a build hash is looked up in its own table.
  if (one === other) return true;
  const leftStart = knownStartOf(left);
  const rightStart = knownStartOf(right);
  return leftStart.startsWith(rightStart) || rightStart.startsWith(leftStart) ? undefined : false;
}

/** A template, or a sum that may be a string. */
export function evaluateConcatenation(ev: Evaluation, node: TS.Node, frame: Frame): Value {
  const inHole = (operand: TS.Node): Value =>
    // One costly attribute must leave steps for the rest of the markup that a server sends.
    ev.realm.side === "server" && isMarkup(node)
      ? ev.budget.cap(() => ev.evaluate(operand, frame), ev.budget.stepsLeft * LIMITS.holeShare)
      : ev.evaluate(operand, frame);
  const operands = operandsOf(node).map((operand) => ({
    operand,
    value: isStringPiece(operand) ? fromParts(literalParts(operand), operand) : inHole(operand),
  }));
  if (operands.some(({ value }) => optionsOf(value).some((option) => option.kind === "string"))) {
    return fromParts(
      concatMap(operands, ({ operand, value }) => partsOf(value, operand)),
      node,
    );
  }
  const numbers = operands.map(({ value }) => (value.kind === "literal" ? Number(value.value) : NaN));
  const sum = numbers.reduce((total, number) => total + number);
  return Number.isNaN(sum) ? computed(node) : literal(sum, node);
}

const negated = (answer: boolean | undefined): boolean | undefined => (answer === undefined ? undefined : !answer);

/** The right operand where `goesOn` says so, else the left one, for which `stopped` stands if that is not sure. */
function shortCircuit(
  left: Value,
  right: Lazy,
  goesOn: (option: Single) => boolean | undefined,
  stopped?: Value,
): Value {
  let following: Value | undefined;
  return mapOptions(left, (option) => {
    const answer = goesOn(option);
    if (answer === false) return option;
    following ??= right();
    return answer ? following : either([stopped ?? option, following]);
  });
}

export function evaluateBinary(ev: Evaluation, node: TS.BinaryExpression, frame: Frame): Value {
  const Kind = ts.SyntaxKind;
  const left = (): Value => ev.evaluate(node.left, frame);
  const right = (): Value => ev.evaluate(node.right, frame);
  switch (node.operatorToken.kind) {
    case Kind.PlusToken:
      return evaluateConcatenation(ev, node, frame);
    case Kind.CommaToken:
    case Kind.EqualsToken:
      return right();
    case Kind.QuestionQuestionToken:
      return shortCircuit(left(), right, (option) => (option.kind === "unknown" ? undefined : isNullish(option)));
    case Kind.BarBarToken:
      return shortCircuit(left(), right, (option) => negated(isTruthy(option)));
    case Kind.AmpersandAmpersandToken:
      return shortCircuit(left(), right, isTruthy, literal(false, node));
    case Kind.InstanceOfKeyword:
      return truth(isInstance(left(), right), node);
    case Kind.InKeyword: {
      const key = knownString(left());
      const has = (option: Single): boolean | undefined => {
        if (option.kind !== "object" || key === undefined) return undefined;
        const slot = option.slots.get(key);
        return (slot ? slot.optional : option.open) ? undefined : slot !== undefined;
      };
      return truth(agreed(right(), has), node);
    }
  }
  if (isAssignment(node)) return left();
  if (!isEquality(node as TS.Node)) return compareNumbers(node, left, right);
  // One operand that is not known settles it, and a name is the quicker one to find.
  const isRightFirst = ts.isIdentifier(node.right);
  const first = isRightFirst ? right() : left();
  if (optionsOf(first).some(({ kind }) => kind === "unknown")) return computed(node);
  const isStrict = isOperator(node, Kind.EqualsEqualsEqualsToken, Kind.ExclamationEqualsEqualsToken);
  const equal = areEqual(first, isRightFirst ? left() : right(), isStrict);
  return truth(equal === undefined ? undefined : equal !== isInequality(node), node);
}

/** Only a class of the project is followed. */
function isInstance(value: Value, typeOf: Lazy): boolean | undefined {
  const type = typeOf();
  return agreed(value, (option) => {
    if (option.kind === "literal" || option.kind === "string") return type.kind === "class" ? false : undefined;
    if (type.kind !== "class" || option.kind === "unknown") return undefined;
    return option.kind === "object" && (option.classes?.includes(type.node) ?? false);
  });
}

function compareNumbers(node: TS.BinaryExpression, left: () => Value, right: () => Value): Value {
  // Only `list.length > 0` and the like: other arithmetic never decides what an app declares.
  const isGreater = node.operatorToken.kind === ts.SyntaxKind.GreaterThanToken;
  if (!isGreater || !ts.isNumericLiteral(node.right) || !ts.isPropertyAccessExpression(node.left))
    return computed(node);
  const bound = Number((right() as { value: number }).value);
  const exceeds = agreed(left(), (one) => (one.kind === "literal" ? Number(one.value) > bound : undefined));
  return truth(exceeds, node);
}

export function evaluatePrefix(ev: Evaluation, node: TS.PrefixUnaryExpression, frame: Frame): Value {
  if (node.operator === ts.SyntaxKind.MinusToken && ts.isNumericLiteral(node.operand)) {
    return literal(-Number(node.operand.text), node);
  }
  if (node.operator !== ts.SyntaxKind.ExclamationToken) return computed(node);
  return truth(negated(isTruthy(ev.evaluate(node.operand, frame))), node);
}

const TYPE_NAMES = { string: "string", object: "object", array: "object", function: "function", class: "function" };

/** What `typeof` says of a value. */
export function typeNameOf(value: Single): string | undefined {
  if (value.kind === "unknown") return undefined;
  return value.kind === "literal" ? typeof value.value : TYPE_NAMES[value.kind];
}

export function evaluateTypeOf(ev: Evaluation, node: TS.TypeOfExpression, frame: Frame): Value {
  const type = agreed(ev.evaluate(node.expression, frame), typeNameOf);
  return type ? text(type, node) : computed(node);
}
