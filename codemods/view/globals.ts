import { cached } from "@bridgelint/core/model";
import {
  accessNamedBy,
  isOnlyTested,
  isOperator,
  isReference,
  optionsOf,
  referentOf,
  resolve,
  ts,
  unwrap,
  type TS,
  type ViewCode,
} from "@bridgelint/core/syntax";
import type { ScriptInView } from "./script-context.ts";

export function isGlobalObject(node: TS.Node): boolean {
  const inner = unwrap(node);
  if (!ts.isIdentifier(inner)) return false;
  const declaration = referentOf(inner)?.declaration;
  if (!declaration) return /^(window|globalThis|self)$/.test(inner.text);
  const initializer = ts.isVariableDeclaration(declaration) ? declaration.initializer : undefined;
  return initializer !== undefined && initializer.end <= inner.pos && isGlobalObject(initializer);
}

/** An object that only holds the global under that name, such as a component's props, is not the window. */
const mayBeWindow = (code: ViewCode, node: TS.Node): boolean =>
  optionsOf(code.valueOf(node)).some((value) => value.kind === "unknown" && value.path === "globalThis");

/** `const { openai } = window` */
function takesFromWindow({ parent: pattern }: TS.BindingElement): boolean {
  const holder = pattern.parent;
  return ts.isVariableDeclaration(holder) && holder.initializer !== undefined && isGlobalObject(holder.initializer);
}

const evaluatedReads = cached((code: ViewCode) => new Set(code.globalReads("openai")));

/** The expressions in a script that read the global, and the patterns that take it from `window`. */
export function globalReadsIn({ script, code }: ScriptInView): TS.Node[] {
  const names = script.named("openai");
  const evaluated = names.length > 0 ? evaluatedReads(code) : new Set();
  return names.flatMap((name): TS.Node[] => {
    const { parent } = name;
    const access = accessNamedBy(name);
    if (access) {
      const isRead =
        isGlobalObject(access.expression) || (evaluated.has(access) && mayBeWindow(code, access.expression));
      return isRead ? [access] : [];
    }
    if (isOperator(parent, ts.SyntaxKind.InKeyword)) return isGlobalObject(parent.right) ? [parent] : [];
    if (ts.isBindingElement(parent) && (parent.propertyName ?? parent.name) === name)
      return takesFromWindow(parent) ? [parent] : [];
    return isReference(name) && evaluated.has(name) && !resolve(code.ev, name) ? [name] : [];
  });
}

/** Whether a read only asks if there is a host, which a script can tell without the bridge. */
export const isPresenceTest = (read: TS.Node): boolean =>
  ts.isBinaryExpression(read) || (!ts.isBindingElement(read) && isOnlyTested(read));
