import { hostsWith, type MessageFault, type Rule } from "@bridgelint/core/model";
import { oncePerFile } from "../shared/duplicates.ts";
import { changeString } from "../shared/fixes.ts";
import { hostedViews } from "../shared/views.ts";

export const validBridgeMessage: Rule = {
  name: "valid-bridge-message",
  description: "Require what a view sends to its host, and reads from it, to have the protocol's shape",
  severity: "error",
  fixes: ["suggestion"],
  check(model, report) {
    const chatGpt = hostsWith(model.hosts, "providesWindowOpenai");
    for (const view of hostedViews(model)) {
      for (const fault of oncePerFile(
        view.behaviour.messageFaults,
        ({ subject, problem }) => `${subject} ${problem}`,
      )) {
        const { place, subject, meant, related, isForChatGpt } = fault;
        if (isForChatGpt && !chatGpt) continue;
        report({
          place,
          subject,
          message: messageFor(fault),
          related,
          hosts: isForChatGpt ? chatGpt?.names : undefined,
          fixes: meant ? changeString(place, subject, meant, "suggestion") : [],
          view,
        });
      }
    }
  },
};

function messageFor({ kind, subject, problem, harm, remedy }: MessageFault): string {
  const sent = subject.includes("/") ? `In this ${subject} message` : `In this call of ${subject}`;
  return `${kind === "sent" ? `${sent}, ${problem}` : problem}, so ${harm}: ${remedy}.`;
}
