import { cached } from "../../cached.ts";
import { getOrCreate } from "../../collections.ts";
import { ts, type TS } from "../../syntax/compiler.ts";
import { accessNamedBy, assignmentTo, isAccess, isCall, keyOf, unwrap } from "../../syntax/nodes.ts";
import { isReference } from "../../syntax/scope.ts";
import { isCollectionMethod, resolve } from "../../values/references.ts";
import { optionsOf, type Single } from "../../values/value.ts";
import type { ViewCode } from "../code.ts";

const definedKeys = cached((_code: ViewCode) => new Map<string, boolean>());

/** Whether anything in the view's code has this name, so that it may be a member of one of its objects. */
const isDefined = (code: ViewCode, key: string): boolean =>
  getOrCreate(definedKeys(code), key, () =>
    code.named(key).some((name) => {
      const access = accessNamedBy(name);
      return access
        ? assignmentTo(access) !== undefined
        : !isReference(name) || ts.isShorthandPropertyAssignment(name.parent);
    }),
  );

function startsOutside({ ev }: ViewCode, node: TS.Node): boolean {
  let root = unwrap(node);
  while (isAccess(root) || isCall(root)) root = unwrap(root.expression);
  const declaration = ts.isIdentifier(root) ? resolve(ev, root)?.declaration : root;
  return !declaration || ts.findAncestor(declaration, ts.isImportDeclaration) !== undefined;
}

/** Methods of stores and schemas, which the evaluator knows by how their owner was made. */
const OF_LIBRARIES = /^(set|setState|(safeP|p)arse(Async)?)$/;

const known = cached((_code: ViewCode) => new Map<TS.Node, readonly Single[]>());

/** What a callee can be. For a method that the view does not define, its receiver is not worth evaluating. */
export const calleesAt = (code: ViewCode, callee: TS.Node): readonly Single[] =>
  getOrCreate(known(code), callee, () => {
    const node = unwrap(callee);
    const key = isAccess(node) ? keyOf(node) : undefined;
    const isForeign =
      key !== undefined && !isDefined(code, key) && !OF_LIBRARIES.test(key) && !startsOutside(code, node);
    return isForeign || isCollectionMethod(code.ev, node) ? [] : optionsOf(code.valueOf(callee));
  });
