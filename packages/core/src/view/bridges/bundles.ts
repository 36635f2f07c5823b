import { isBuilt } from "../../files/built.ts";
import type { Unresolved } from "../../model/model.ts";
import type { Landmarks } from "../../reach/ownership.ts";
import { scriptOf, type Script } from "../../syntax/script.ts";
import type { ViewCode } from "../code.ts";
import { sdkCreations } from "./sdk-creations.ts";
import { isInBundledSdk, sdkClasses } from "./sdk-exports.ts";

/** Names that survive minification, and that an app uses where it talks to its host. */
const BRIDGE_NAMES = [
  ...["onAppCreated", "ontoolinput", "ontoolresult", "onteardown", "onhostcontextchanged", "getHostContext"],
  ...["callServerTool", "openLink", "updateModelContext", "requestDisplayMode", "sendSizeChanged"],
  ...["toolOutput", "sendFollowUpMessage", "openExternal", "setWidgetState", "ui/initialize"],
];

export function landmarksIn(code: ViewCode, script: Script): Landmarks | undefined {
  const sdk = sdkClasses(code).filter((node) => scriptOf(node) === script);
  if (sdk.length === 0 && !script.search(isBuilt)) return undefined;
  const anchors = [
    ...BRIDGE_NAMES.flatMap((name) => script.named(name)).filter((node) => !isInBundledSdk(code, node)),
    ...sdkCreations(code).filter((node) => scriptOf(node) === script),
  ];
  return { anchors, sdk };
}

/** The bundles of which a part was taken for a library's without proof. */
export const guessedBundles = (code: ViewCode): Unresolved[] =>
  code.graph.scripts
    .filter((script) => code.ownership.partsOf(script)?.isGuessed && !script.path.includes("/node_modules/"))
    .map((script) => ({
      kind: "view",
      reason:
        "Part of this built script was taken for a library, so its relative URLs and browser APIs were not checked.",
      place: script.source.place(0, 1),
    }));
