import { cached } from "../../cached.ts";
import { leadsTo } from "../../reach/failures.ts";
import { branchFor } from "../../syntax/branches.ts";
import { ts, type TS } from "../../syntax/compiler.ts";
import { accessNamedBy, calleeName, callTaking, nameOf, wrapped, type CallNode } from "../../syntax/nodes.ts";
import { scriptOf, type Script } from "../../syntax/script.ts";
import { readsOf } from "../../values/references.ts";
import { isExternal } from "../../values/value.ts";
import type { ViewCode } from "../code.ts";
import { functionsAt } from "./evaluated.ts";
import { sdkClasses, sdkReads } from "./sdk-exports.ts";

export const isMethodProperty = ({ parent }: TS.Node): boolean =>
  ts.isPropertyAssignment(parent) && nameOf(parent.name) === "method";

/** Where a method's name is used, be it written out, kept in a constant or taken from the SDK. */
export function methodUses(code: ViewCode, names: string[], constant: string): TS.Node[] {
  const withSdk = new Set(sdkClasses(code).map(scriptOf));
  const written = code.named(...names).filter((node) => !withSdk.has(scriptOf(node)) && ts.isStringLiteralLike(node));
  return [...written, ...sdkReads(code, constant)].flatMap((node) => {
    if (branchFor(node) || callTaking(node) || isMethodProperty(wrapped(node))) return [node];
    const { parent } = wrapped(node);
    if (ts.isVariableDeclaration(parent)) return readsOf(code.ev, parent);
    if (!ts.isPropertyAssignment(parent) && !ts.isEnumMember(parent)) return [node];
    return code.named(nameOf(parent.name) ?? "").flatMap((name) => accessNamedBy(name) ?? []);
  });
}

/** Methods of strings, lists, emitters, zod and the SDK that take a method's name and send nothing. */
const TAKES_NAME =
  /^(literal|on|once|addEventListener|set\w*Handler|includes|has|get|set|(lastI|i)ndexOf|search|match(All)?|split|replace(All)?|(starts|ends)With)$/;

/** Whether a call that is given a method's name may send a message with it, and not just log it or listen for it. */
export function maySend(code: ViewCode, call: CallNode): boolean {
  const callee = code.valueOf(call.expression);
  const functions = functionsAt(code, call.expression);
  if (functions.length > 0)
    return functions.some((fn) => leadsTo(code.ev, fn, ["postMessage", "jsonrpc", "params"], 3));
  return !isExternal(callee, /^(console\.\w+|\w*Error|RegExp)$/) && !TAKES_NAME.test(calleeName(call) ?? "");
}

const nodeAt = (node: TS.Node, offset: number): TS.Node =>
  ts.forEachChild(node, (child) => (child.pos <= offset && offset < child.end ? nodeAt(child, offset) : undefined)) ??
  node;

/** `holeAt` is where a template starts that goes on with a hole. */
const likeMethodsIn = ({ text }: { text: string }): { name: string; holeAt?: number }[] =>
  Array.from(text.matchAll(/["'`](ui\/[\w/-]*)(\$\{)?/g), ({ 1: name, 2: hole, index }) => ({
    name: name!,
    holeAt: hole ? index : undefined,
  }));

/** The strings that start like a method's name, whole or up to a hole. The text only says where to look. */
const methodNamesIn = cached((script: Script): string[] =>
  script.search(likeMethodsIn).flatMap(({ name, holeAt }) => {
    const head = holeAt === undefined ? undefined : nodeAt(script.ast, holeAt);
    return (head ? ts.isTemplateHead(head) && head.text === name : script.named(name).length > 0) ? name : [];
  }),
);

export const methodNames = cached((code: ViewCode): Set<string> => {
  const withSdk = new Set(sdkClasses(code).map(scriptOf));
  return new Set(code.graph.scripts.filter((script) => !withSdk.has(script)).flatMap(methodNamesIn));
});

/** The view may send this method: it names it other than in a log, or puts together a name that starts like it. */
export function namesMethod(code: ViewCode, method: string, constant: string): boolean {
  const isLogged = (use: TS.Node): boolean => {
    const call = callTaking(use)?.call;
    return call !== undefined && !maySend(code, call);
  };
  return (
    [...methodNames(code)].some((name) => name.endsWith("/") && method.startsWith(name)) ||
    methodUses(code, [method], constant).some((use) => !isLogged(use))
  );
}
