import { ts, type TS } from "../../syntax/compiler.ts";
import { readsOf } from "../../values/references.ts";
import { isChunk } from "../../values/strings.ts";
import type { Part } from "../../values/value.ts";
import type { ViewCode } from "../code.ts";

const hasDefault = (node: TS.Node): boolean => ts.isParameter(node) || ts.isBindingElement(node);

/** The literal that a URL starts with, if it is written in a script. */
export const literalOf = ([first]: readonly Part[]): TS.Node | undefined =>
  first && isChunk(first) && "parent" in first.from && first.from.parent ? first.from : undefined;

/** The URL itself is a parameter's default. */
export function isDefault(parts: readonly Part[]): boolean {
  const literal = literalOf(parts);
  return literal !== undefined && hasDefault(literal.parent);
}

/** The URL is in an object or a list that serves only as the default of parameters, as a component's sample data does. */
export function isInDefaultData({ ev }: ViewCode, parts: readonly Part[]): boolean {
  const literal = literalOf(parts);
  const seen = new Set<TS.Node>();
  const endsInDefault = (node: TS.Node): boolean => {
    const holder = ts.findAncestor(node, (one) => hasDefault(one) || ts.isVariableDeclaration(one) || ts.isBlock(one));
    if (!holder || !ts.isVariableDeclaration(holder)) return holder !== undefined && hasDefault(holder);
    if (seen.has(holder)) return true;
    seen.add(holder);
    const reads = ev.ask(() => readsOf(ev, holder));
    return reads.length > 0 && reads.every(endsInDefault);
  };
  return literal !== undefined && ts.isPropertyAssignment(literal.parent) && endsInDefault(literal);
}
