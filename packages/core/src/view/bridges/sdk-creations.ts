import { cached } from "../../cached.ts";
import { ts, type TS } from "../../syntax/compiler.ts";
import { callOf, type CallNode } from "../../syntax/nodes.ts";
import { flowOf, functionFlow } from "../../values/flow.ts";
import type { ViewCode } from "../code.ts";
import { sdkClasses, sdkReads } from "./sdk-exports.ts";

/** Each `new App(…)`, also of a subclass or of the class in a bundle, and each `useApp(…)`. */
export const sdkCreations = cached((code: ViewCode): CallNode[] => {
  const constructions = (uses: TS.Node[]): CallNode[] =>
    uses.flatMap((use) => {
      const subclass = ts.isExpressionWithTypeArguments(use.parent) && use.parent.parent.parent;
      if (subclass && ts.isClassLike(subclass)) return constructions(functionFlow(code.ev, subclass).uses);
      return callOf(use) ?? [];
    });
  const imported = [...sdkReads(code, "App"), ...sdkReads(code, "useApp")].flatMap((read) => {
    const { uses, isPartial } = code.ev.ask(() => flowOf(code.ev, read));
    if (isPartial) code.addUnresolved(read, "The SDK is handed on here, so a bridge may have been missed.");
    return uses;
  });
  const bundled = sdkClasses(code).flatMap((node) => code.ev.ask(() => functionFlow(code.ev, node).uses));
  return [...new Set(constructions([...imported, ...bundled]))];
});
