import { cached } from "../../cached.ts";
import { ts, type TS } from "../../syntax/compiler.ts";
import { contains, nameOf } from "../../syntax/nodes.ts";
import { readsNamedBy } from "../../values/references.ts";
import { isExternal } from "../../values/value.ts";
import type { ViewCode } from "../code.ts";
import { SDK_PATH } from "./protocol.ts";

/** The SDK's `App` class where a bundle holds it: the one that declares `set onteardown`. */
export const sdkClasses = cached((code: ViewCode): TS.ClassLikeDeclaration[] =>
  code.named("onteardown").flatMap(({ parent }) => {
    const declares = (name: string): boolean =>
      ts.isClassLike(parent.parent) && parent.parent.members.some((member) => nameOf(member.name) === name);
    return ts.isSetAccessor(parent) && declares("callServerTool") && declares("connect")
      ? (parent.parent as TS.ClassLikeDeclaration)
      : [];
  }),
);

export const isInBundledSdk = (code: ViewCode, node: TS.Node): boolean =>
  sdkClasses(code).some((sdk) => contains(sdk, node));

const fromSdk = (name: string): RegExp => new RegExp(`(?:${SDK_PATH.source})${name}$`);

/** The expressions that read one of the SDK's exports, whether it is imported, required or a global. */
export function sdkReads(code: ViewCode, name: string): TS.Node[] {
  // A server that pastes the SDK into its page puts the exports on a global of its own choosing.
  const isPasted = name === "App" && code.named("ontoolresult", "callServerTool").length > 0;
  const path = isPasted ? new RegExp(`${fromSdk(name).source}|^[\\w$]+\\.App$`) : fromSdk(name);
  const reads = code.named(name).flatMap((node) => readsNamedBy(code.ev, node));
  return [...new Set(reads)].filter((read) => isExternal(code.valueOf(read), path));
}
