import { cached } from "../../cached.ts";
import { ts, type TS } from "../../syntax/compiler.ts";
import {
  accessOn,
  assignmentTo,
  callOf,
  isCall,
  keyOf,
  nameOf,
  receiverOf,
  unwrap,
  type Access,
  type CallNode,
} from "../../syntax/nodes.ts";
import { scriptOf } from "../../syntax/script.ts";
import { flowOf } from "../../values/flow.ts";
import { boundBy, membersReadAt, resolve } from "../../values/references.ts";
import { isExternal, optionsOf, type Single } from "../../values/value.ts";
import type { ViewCode } from "../code.ts";
import { SDK_PATH } from "./protocol.ts";
import { sdkCreations } from "./sdk-creations.ts";

/** The expressions at which the `App` of a `new App(…)` or a `useApp(…)` ends up. */
const appUses = (code: ViewCode, creation: CallNode): TS.Node[] =>
  code.ev.remember("app uses", creation, [], () => {
    const { ev } = code;
    const usesOf = (start: TS.Node): TS.Node[] => ev.ask(() => flowOf(ev, start).uses);
    if (ts.isNewExpression(creation)) return usesOf(creation);
    const options = creation.arguments[0] && code.valueOf(creation.arguments[0]);
    const callbacks = options ? optionsOf(ev.ask(() => ev.member(options, "onAppCreated", creation))) : [];
    const parameters = callbacks.flatMap((one) => (one.kind === "function" ? (one.node.parameters[0] ?? []) : []));
    const results = usesOf(creation)
      .flatMap((use) => membersReadAt(ev, use))
      .flatMap(({ key, reads }) => (key === "app" ? reads : []));
    const isSame = (value: Single): boolean =>
      parameters.some((one) => one === value.node) || isExternal(value, /useApp\(\)\.app$/);
    const holders = [...parameters.flatMap((parameter) => boundBy(ev, parameter)), ...results];
    return holders.flatMap((holder) => ev.ask(() => flowOf(ev, holder, { isSame }).uses));
  });

/** The members of an `App` that are read, called or set. */
export const appMembers = (code: ViewCode, creation: CallNode): Access[] =>
  appUses(code, creation).flatMap((use) => (ts.isObjectBindingPattern(use) ? [] : (accessOn(use) ?? [])));

export const appCallsOn = (code: ViewCode, creation: CallNode, ...methods: string[]): CallNode[] =>
  appMembers(code, creation).flatMap((access) => (methods.includes(keyOf(access) ?? "") ? (callOf(access) ?? []) : []));

export const appSettings = (code: ViewCode, creation: CallNode, ...properties: string[]): TS.BinaryExpression[] =>
  appMembers(code, creation).flatMap((access) =>
    properties.includes(keyOf(access) ?? "") ? (assignmentTo(access) ?? []) : [],
  );

const allAppUses = cached((code: ViewCode) => new Set(sdkCreations(code).flatMap((one) => appUses(code, one))));

/** It is declared with the SDK's type, as in `app: App | null`. */
function isTypedAsApp(code: ViewCode, node: TS.Node): boolean {
  const type =
    ts.isIdentifier(node) && (resolve(code.ev, node)?.declaration as TS.ParameterDeclaration | undefined)?.type;
  const imported = scriptOf(node)
    .ast.statements.filter(ts.isImportDeclaration)
    .filter(({ moduleSpecifier }) => SDK_PATH.test(`${nameOf(moduleSpecifier)}#`))
    .flatMap(({ importClause }) => importClause?.namedBindings ?? [])
    .flatMap((names) => (ts.isNamedImports(names) ? names.elements : []))
    .find(({ propertyName, name }) => (propertyName ?? name).text === "App");
  const types = !type ? [] : ts.isUnionTypeNode(type) ? type.types : [type];
  return (
    imported !== undefined &&
    types.some((one) => ts.isTypeReferenceNode(one) && nameOf(one.typeName) === imported.name.text)
  );
}

/** Whether a method is called on the SDK's `App`. Other libraries have a `sendMessage` and a `downloadFile` too. */
export function isCalledOnApp(code: ViewCode, call: CallNode): boolean {
  const receiver = receiverOf(call);
  if (isExternal(code.valueOf(call.expression), SDK_PATH)) return true;
  if (!receiver) return false;
  const isCreated = optionsOf(code.valueOf(receiver)).some(
    ({ node }) => isCall(node) && sdkCreations(code).includes(node),
  );
  return isCreated || allAppUses(code).has(unwrap(receiver)) || isTypedAsApp(code, unwrap(receiver));
}
