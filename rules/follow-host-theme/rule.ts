import { type Fault, type Rule, type View } from "@bridgelint/core/model";
import { uniqueByPlace } from "../shared/duplicates.ts";
import { viewsWithOwnBridge } from "../shared/views.ts";

export const followHostTheme: Rule = {
  name: "follow-host-theme",
  description: "Require a view to stay readable in the host's light and dark themes",
  severity: "warn",
  isStrictOnly: true,
  check(model, report) {
    const faults = viewsWithOwnBridge(model).flatMap((view): Fault[] => {
      const fault = isKnownWhole(view) ? view.behaviour.theme : undefined;
      if (!fault) return [];
      const text = fault.colour
        ? `its text has ${fault.colour}`
        : "its text has a colour that the host does not choose";
      const message = `${view.name} paints no background and never reads the host's theme, but ${text}, so it may be unreadable in the host's other theme: ${remedyFor(view)}, or give the page a background.`;
      return [{ place: fault.place, subject: view.name, message, view }];
    });
    // Several views may share a stylesheet.
    uniqueByPlace(faults).forEach(report);
  },
};

/** HTML from a tool brings styles of its own. */
const isKnownWhole = ({ isComplete, behaviour }: View): boolean =>
  isComplete && !behaviour.contract.insertions.some(({ isWhole }) => isWhole);

function remedyFor({ packages = [], bridges, openaiUses }: View): string {
  const colour = "use var(--color-text-primary) as the colour";
  if (packages.some((name) => name.includes("/ext-apps/react")))
    return `call useHostStyles(app, app?.getHostContext()) and ${colour}`;
  if (bridges.some(({ kind }) => kind === "sdk"))
    return `pass the host's context to applyDocumentTheme and applyHostStyleVariables and ${colour}`;
  return `choose the colours by ${bridges.length === 0 && openaiUses.length > 0 ? "window.openai.theme" : "the theme in the host's context"}`;
}
