import { isAtLeast } from "../../files/packages.ts";
import type { Bridge, Insertion } from "../../model/bridges.ts";
import { ts } from "../../syntax/compiler.ts";
import {
  calleeName,
  callTaking,
  isAssignment,
  isFunction,
  nameOf,
  unwrap,
  wrapped,
  type CallNode,
} from "../../syntax/nodes.ts";
import { codeOf, placeOf } from "../../syntax/script.ts";
import { flowOf } from "../../values/flow.ts";
import { knownString } from "../../values/strings.ts";
import { optionsOf } from "../../values/value.ts";
import type { ViewCode } from "../code.ts";
import { insertionAt } from "./insertion.ts";
import { SDK_PATH } from "./protocol.ts";
import { sdkCreations } from "./sdk-creations.ts";
import { handlersOf } from "./sdk-handlers.ts";
import { sdkVersions } from "./sdk-version.ts";
import { surroundingsOf } from "./surroundings.ts";

export function findSdkBridges(code: ViewCode): Bridge[] {
  const creations = sdkCreations(code);
  return creations.map((creation) => {
    const options = creation.arguments?.[0] && code.valueOf(creation.arguments[0]);
    const info = options && (ts.isNewExpression(creation) ? options : code.ev.member(options, "appInfo", creation));
    return {
      kind: "sdk",
      name: knownString(info && code.ev.ask(() => code.ev.member(info, "name", creation))),
      place: placeOf(creation),
      ...handlersOf(code, creation, creations),
      escapes: escapes(code, creation),
      isUnused: !code.isShipped(creation),
      insertion: ts.isNewExpression(creation) ? afterConstruction(creation) : inCreationCallback(creation),
      hasListeners: isAtLeast(sdkVersions(code, creation)?.oldest ?? [0, 0], [1, 4]),
      ...surroundingsOf(code, creation),
    };
  });
}

/** Whether the instance is handed to a package other than the SDK and the UI frameworks. */
function escapes(code: ViewCode, creation: CallNode): boolean {
  const isHarmless = (path: string): boolean =>
    SDK_PATH.test(path) || /^(p?react|vue|svelte|solid-js|zustand)\b/.test(path);
  const { uses } = code.ev.ask(() => flowOf(code.ev, creation));
  const escape = uses.find((use) => {
    const callee = callTaking(use)?.call.expression;
    return (
      callee &&
      optionsOf(code.valueOf(callee)).some(
        (option) => option.kind === "unknown" && /^[^#]+#\w*$/.test(option.path ?? "") && !isHarmless(option.path!),
      )
    );
  });
  if (escape) code.addUnresolved(escape, "The App is handed to a package, so its handlers were not checked.");
  return escape !== undefined;
}

function afterConstruction(creation: CallNode): Insertion | undefined {
  let value = wrapped(creation);
  // `useMemo(() => new App(…))` gives the instance to the variable around it.
  const memo = isFunction(value.parent) ? callTaking(value.parent)?.call : undefined;
  if (memo && calleeName(memo) === "useMemo") value = wrapped(memo);
  const { parent } = value;
  const target = ts.isVariableDeclaration(parent) ? parent.name : isAssignment(parent) ? parent.left : undefined;
  const statement = ts.isVariableDeclaration(parent) ? parent.parent.parent : parent.parent;
  const isInList = statement?.parent && (ts.isBlock(statement.parent) || ts.isSourceFile(statement.parent));
  return target && isInList && !ts.isObjectBindingPattern(target)
    ? insertionAt(statement, "end", { app: codeOf(target) })
    : undefined;
}

function inCreationCallback(hook: CallNode): Insertion | undefined {
  const options = hook.arguments?.[0] && unwrap(hook.arguments[0]);
  if (!options || !ts.isObjectLiteralExpression(options) || options.properties.some(ts.isSpreadAssignment))
    return undefined;
  const property = options.properties.find((one) => nameOf(one.name) === "onAppCreated");
  const last = options.properties.at(-1);
  if (!property) return last && insertionAt(last, "end", { app: "app", needsCallback: true });
  const callback = ts.isPropertyAssignment(property) ? unwrap(property.initializer) : property;
  if (!isFunction(callback) || !callback.body || !ts.isBlock(callback.body)) return undefined;
  const [app, statement] = [nameOf(callback.parameters[0]?.name), callback.body.statements.at(-1)];
  return app && statement && !ts.isReturnStatement(statement) ? insertionAt(statement, "end", { app }) : undefined;
}
