import { hostsWith, isChatGptTwin, placeKey, type Rule } from "@bridgelint/core/model";
import { oncePerFile } from "../shared/duplicates.ts";

/** The standard form of each member that has one. */
const REPLACEMENTS = new Map([
  ["toolInput", "the arguments that app.ontoolinput receives"],
  ["toolOutput", "the structuredContent that app.ontoolresult receives"],
  ["toolResponseMetadata", "the _meta that app.ontoolresult receives"],
  ["widgetState", "app.getHostContext().viewState"],
  ["setWidgetState", "app.setViewState and app.updateModelContext"],
  ["theme", "app.getHostContext().theme"],
  ["locale", "app.getHostContext().locale"],
  ["displayMode", "app.getHostContext().displayMode"],
  ["maxHeight", "app.getHostContext().containerDimensions"],
  ["safeArea", "app.getHostContext().safeAreaInsets"],
  ["userAgent", "platform and deviceCapabilities from app.getHostContext()"],
  ["callTool", "app.callServerTool({ name, arguments })"],
  ["sendFollowUpMessage", "app.sendMessage"],
  ["openExternal", "app.openLink({ url })"],
  ["requestDisplayMode", "app.requestDisplayMode"],
  ["notifyIntrinsicHeight", "app.sendSizeChanged({ height })"],
  ["requestClose", "app.requestTeardown"],
]);

export const noWindowOpenai: Rule = {
  name: "no-window-openai",
  description: "Disallow relying on window.openai, which only ChatGPT provides",
  severity: "warn",
  check(model, report) {
    const targetsChatGpt = hostsWith(model.hosts, "providesWindowOpenai") !== undefined;
    // A hook that views share reads other members for each, and is still one cause.
    const computedReads = new Set<string>();
    for (const view of model.views) {
      if (view.openaiUses.length === 0 || isChatGptTwin(model, view)) continue;
      const isPortable = view.bridges.length > 0;
      // Beside the standard bridge, a view that defines the global has written an adapter.
      if (isPortable && view.definesOpenai) continue;
      // valid-bridge-message reports a member that ChatGPT lacks too.
      const misread = view.behaviour.messageFaults.filter(({ kind, isForChatGpt }) => kind === "read" && isForChatGpt);
      const isMisread = (member: string): boolean =>
        targetsChatGpt && misread.some(({ subject }) => subject === member);
      const uses = view.openaiUses.filter(
        ({ isGuarded, members }) => (!isGuarded || !isPortable) && !isMisread(members.join()),
      );
      for (const { place, members, related } of oncePerFile(uses, (use) => use.members.join())) {
        if (members.length > 1 && computedReads.has(placeKey(place))) continue;
        if (members.length > 1) computedReads.add(placeKey(place));
        report({ place, subject: members.join(",") || "window.openai", message: messageFor(members), related, view });
      }
    }
  },
};

function messageFor(members: string[]): string {
  const [member, ...others] = members;
  if (member === undefined || others.length > 0) {
    const read = others.length > 0 ? ` (read here for ${members.join(", ")})` : "";
    return `window.openai${read} exists only in ChatGPT, so other hosts give this view nothing: connect an App from @modelcontextprotocol/ext-apps.`;
  }
  const replacement = REPLACEMENTS.get(member);
  if (replacement) return `window.openai.${member} exists only in ChatGPT: use ${replacement}.`;
  return `window.openai exists only in ChatGPT, and its ${member} has no standard form: connect the standard bridge, and use this only behind a feature test.`;
}
