import { cached } from "../cached.ts";
import { ts, type TS } from "../syntax/compiler.ts";
import { isAccess, isCall, keyOf, unwrap, wrapped, type CallNode } from "../syntax/nodes.ts";
import type { Evaluation, LibraryFunction, Realm } from "./evaluation.ts";
import { boundBy, isCollectionMethod, resolve } from "./references.ts";
import { computed, optionsOf, type Lazy, type Unknown } from "./value.ts";

/** Stands where a key would, for what a function returns. */
export const RETURNED = "()";
/** Stands where a key would, for what a store or a context holds. */
export const STORED = "(stored)";

/** `https://esm.sh/react@19?dev#memo` is `react#memo`. */
const withoutCdn = (path: string): string =>
  path.replace(
    /^https?:\/\/[^/]+\/(?:npm\/|\*)?(@?[^@?#]+?)(?:@[^/?#]+)?((?:\/[\w-]+)*)(?:\/\+esm)?(?:\?[^#]*)?#/,
    "$1$2#",
  );

export const libraryFunction = ({ models }: Realm, path: string): LibraryFunction | undefined =>
  models.get(path) ?? (path.startsWith("http") ? models.get(withoutCdn(path)) : undefined);

/** The last names in the paths of the functions that pass something on. */
const memberNames = cached(
  (models: Realm["models"]): Set<string | undefined> =>
    new Set(["default", ...Array.from(models.keys(), (path) => path.split(/[#.]/).at(-1))]),
);

/** The library function that a call runs. In a bundle only its name as a member is left, as in `(0, r.memo)(…)`. */
export function passingOf(ev: Evaluation, call: CallNode): LibraryFunction | undefined {
  const written = unwrap(call.expression);
  const callee = ts.isBinaryExpression(written) ? written.right : written;
  const member = isAccess(callee) ? ev.realm.models.get(`.${keyOf(callee)}`) : undefined;
  // A package's function is a name or a member of one. Any other receiver could take long to evaluate.
  const isNamed = ts.isIdentifier(callee) || isCall(callee) || (isAccess(callee) && ts.isIdentifier(callee.expression));
  if (member || !isNamed || (isAccess(callee) && !memberNames(ev.realm.models).has(keyOf(callee)))) return member;
  if (isCollectionMethod(ev, callee)) return undefined;
  return ev.remember("passing", call, undefined, () =>
    optionsOf(ev.evaluate(callee))
      .map((option) => (option.kind === "unknown" && option.path ? libraryFunction(ev.realm, option.path) : undefined))
      .find((known) => known !== undefined),
  );
}

/** The reads of one name in `const [first, second] = call`. */
export function elementReads(ev: Evaluation, call: TS.Node, index: string): TS.Node[] {
  const { parent } = wrapped(call);
  const pattern = ts.isVariableDeclaration(parent) && ts.isArrayBindingPattern(parent.name) ? parent.name : undefined;
  const element = pattern?.elements[Number(index)];
  return element && ts.isBindingElement(element) ? boundBy(ev, element) : [];
}

/** The function under `key` in what a call of a library's function returns, which stores another value there. */
export const setterValue = (call: TS.Node, key: string, args: readonly Lazy[]): Unknown => ({
  ...computed(call),
  key,
  of: { ...computed(call), args },
});

/** For the `set` of `const [value, set] = call`: that call. */
export function setterSource(ev: Evaluation, name: TS.Node): { call: CallNode; passing: LibraryFunction } | undefined {
  const element = ts.isIdentifier(name) ? resolve(ev, name)?.declaration : undefined;
  const pattern = element?.parent;
  if (!pattern || !ts.isArrayBindingPattern(pattern) || !pattern.parent.initializer) return undefined;
  const call = unwrap(pattern.parent.initializer);
  const passing = isCall(call) ? passingOf(ev, call) : undefined;
  const index = pattern.elements.findIndex((one) => one === element);
  return isCall(call) && passing?.setter === String(index) ? { call, passing } : undefined;
}
