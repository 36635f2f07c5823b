import { cached } from "../cached.ts";
import { ts, type TS } from "../syntax/compiler.ts";
import { conditionsAt, impliedBy } from "../syntax/conditions.ts";
import {
  assignmentTo,
  calleeName,
  callTaking,
  isEquality,
  isInequality,
  nameOf,
  receiverOf,
  wrapped,
} from "../syntax/nodes.ts";
import { localReferences, referentOf, type Binding } from "../syntax/scope.ts";
import { typeNameOf } from "./operators.ts";
import { mapOptions, NEVER, type Single, type Value } from "./value.ts";

type TypeTest = (value: Single) => boolean;

/** The `Array.isArray(name)` or `typeof name === "…"` that a reference is part of. */
function typeTestAt(reference: TS.Node): [TS.Node, TypeTest] | undefined {
  const call = callTaking(reference)?.call;
  if (call && calleeName(call) === "isArray" && nameOf(receiverOf(call)) === "Array")
    return [call, ({ kind }) => kind === "array"];
  const { parent } = wrapped(reference);
  const comparison = ts.isTypeOfExpression(parent) ? wrapped(parent).parent : undefined;
  if (!comparison || !isEquality(comparison)) return undefined;
  const type = [comparison.left, comparison.right].find(ts.isStringLiteralLike)?.text;
  return type ? [comparison, (value) => (typeNameOf(value) === type) !== isInequality(comparison)] : undefined;
}

/** None for a variable that is assigned again, since a test may then have been of another value. */
const typeTestsOf = cached((binding: Binding): Map<TS.Node, TypeTest> | undefined => {
  const references = localReferences(binding);
  const tests = references.map(typeTestAt).filter((test) => test !== undefined);
  return tests.length === 0 || references.some(assignmentTo) ? undefined : new Map(tests);
});

/** What a variable's value must have passed to be read here. */
const testsPassedAt = cached((read: TS.Identifier): TypeTest[] => {
  const binding = referentOf(read);
  const typeTests = binding && typeTestsOf(binding);
  if (!binding || !typeTests) return [];
  return conditionsAt(read, binding.scope)
    .flatMap((condition) => ("test" in condition ? impliedBy(condition) : []))
    .flatMap(({ test, holds }): TypeTest[] => {
      const passes = typeTests.get(test);
      return passes ? [(value) => passes(value) === holds] : [];
    });
});

/** The alternatives of a variable that the tests of its type let through to this read. */
export function narrowedByType(value: Value, binding: Binding, read: TS.Identifier): Value {
  if (value.kind === "unknown" || value.kind === "function" || !typeTestsOf(binding)) return value;
  const tests = testsPassedAt(read);
  if (tests.length === 0) return value;
  return mapOptions(value, (one) => (one.kind === "unknown" || tests.every((passes) => passes(one)) ? one : NEVER));
}
