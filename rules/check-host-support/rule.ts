import {
  addEntry,
  at,
  checkEach,
  isAbsent,
  quoted,
  setPath,
  stringsOf,
  uniqueBy,
  type Data,
  type Fault,
  type Fix,
  type HostCapability,
  type Rule,
  type View,
} from "@bridgelint/core/model";
import { fixOf } from "../shared/fixes.ts";
import { viewsWithOwnBridge } from "../shared/views.ts";

const FEATURES: Record<HostCapability, string> = {
  downloadFile: "save a file",
  sampling: "sample the model",
  viewState: "keep view state",
};
const MODES = "availableDisplayModes";

export const checkHostSupport: Rule = {
  name: "check-host-support",
  description: "Require a view to check for optional host features, and to declare its display modes",
  severity: "warn",
  fixes: ["unsafe"],
  check: checkEach(
    (model) => viewsWithOwnBridge(model).filter(({ isComplete }) => isComplete),
    (_model, view, report) => {
      const { uncheckedFeatures, displayRequests } = view.behaviour;
      for (const { capability, place } of uniqueBy(uncheckedFeatures, (use) => use.capability)) {
        report({
          place,
          subject: capability,
          message: `Not every host can ${FEATURES[capability]}, and there this call fails: check app.getHostCapabilities()?.${capability} first.`,
          view,
        });
      }
      undeclaredModes(view).forEach(report);
      for (const place of view.behaviour.callsFromPartialInput) {
        report({
          place,
          subject: "tool-input-partial",
          message:
            "A host may send partial input many times, with values cut short, so this calls a tool again and again with wrong arguments: call it when the whole input arrives, in ontoolinput.",
          view,
        });
      }
      for (const { place } of displayRequests.filter(({ isAssumed }) => isAssumed)) {
        report({
          place,
          subject: "requestDisplayMode",
          message:
            "The host may grant another mode, and the view is then laid out for the wrong one: use the mode in the reply.",
          view,
        });
      }
    },
  ),
};

function undeclaredModes(view: View): Fault[] {
  const { displayRequests, appCapabilities } = view.behaviour;
  // A resource's list takes the place of the app's.
  const ofResources = view.resources.map(({ contents, listing }) =>
    [...contents, listing].map((owner) => at(owner, "_meta", "ui", MODES)).find((list) => !isAbsent(list)),
  );
  const ofResource = ofResources.includes(undefined) ? undefined : ofResources[0];
  const lists = ofResource ? ofResources : appCapabilities.map((capabilities) => at(capabilities, MODES));
  const declared = lists.map((list) => (!list || isAbsent(list) ? [] : stringsOf(list)));
  if (lists.length === 0 || declared.includes(undefined)) return [];
  const asked = displayRequests.flatMap(({ modes, place }) => modes.map((mode) => ({ mode, place })));
  // Inline is where a view starts, so going back to it needs no entry. A mode that does not exist is another fault.
  const undeclared = asked.filter(({ mode }) => /^(fullscreen|pip)$/.test(mode) && !declared.flat().includes(mode));
  const where = ofResource
    ? `_meta.ui.${MODES} of its resource, which replaces the app's list`
    : `${MODES} in the app's capabilities`;
  return uniqueBy(undeclared, ({ mode }) => mode).map(({ mode, place }) => ({
    place,
    subject: mode,
    message: `${view.name} does not declare the ${mode} mode, so a host may refuse it: add it to ${where}.`,
    related: [{ message: "The modes are declared here.", place: (ofResource ?? appCapabilities[0]!).place }],
    fixes: declareMode(ofResource ? undefined : appCapabilities, lists, mode),
    view,
  }));
}

function declareMode(capabilities: Data[] | undefined, [list, ...others]: (Data | undefined)[], mode: string): Fix[] {
  if (!list || others.length > 0) return [];
  const entries = (...modes: string[]): string => modes.map((one) => quoted(one, list.place.file)).join(", ");
  const edit =
    list.kind === "array" && list.isLiteral
      ? addEntry(list.place, entries(mode))
      : capabilities && setPath(capabilities[0]!, [MODES], `[${entries("inline", mode)}]`);
  return fixOf(`Declare the ${mode} mode`, "unsafe", edit);
}
