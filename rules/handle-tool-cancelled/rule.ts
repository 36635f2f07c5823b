import {
  checkEach,
  cite,
  indentAt,
  insertAfter,
  type Bridge,
  type Edit,
  type Fix,
  type Insertion,
  type Rule,
} from "@bridgelint/core/model";
import { addHandler, visibleBridges } from "../shared/handlers.ts";

const METHOD = "ui/notifications/tool-cancelled";
const NOTICE = "The request was cancelled.";

export const handleToolCancelled: Rule = {
  name: "handle-tool-cancelled",
  description: "Require each bridge to react when its tool call is cancelled",
  severity: "warn",
  fixes: ["suggestion"],
  check: checkEach(
    ({ views }) => views,
    (model, view, report) => {
      for (const bridge of visibleBridges(view)) {
        if (bridge.cancellation.length > 0) continue;
        const subject = bridge.name ?? view.name;
        const { resultHandler } = bridge;
        const harm = resultHandler
          ? `what waits for the result (${cite(model, resultHandler)}) never runs, and the user is not told why`
          : "the user is not told that the call was stopped";
        report({
          place: bridge.place,
          subject,
          message: `${subject} ignores cancellation, so ${harm}: ${remedyFor(bridge)}.`,
          related: resultHandler
            ? [{ message: "This is never called after a cancellation.", place: resultHandler }]
            : [],
          fixes: showNotice(bridge),
          view,
        });
      }
    },
  ),
};

function remedyFor({ kind, hasListeners, isRendered }: Bridge): string {
  const sdk = hasListeners ? 'call app.addEventListener("toolcancelled", …)' : "set app.ontoolcancelled";
  const handle = kind === "sdk" ? `${sdk} before connecting` : `handle ${METHOD}`;
  return `${handle}, and ${isRendered ? "set state that shows a notice" : "show a notice"}`;
}

/** A framework's view gets state. Where its component is not at hand, only the author knows what to set. */
function showNotice(bridge: Bridge): Fix[] {
  const { component, hasListeners, isRendered } = bridge;
  if (isRendered && !component) return [];
  const before = (at: Insertion | undefined, line: string): Edit[] =>
    at ? [insertAfter(at.place, `${line}\n${indentAt(at.beside)}`)] : [];
  const body = [component ? "setWasCancelled(true);" : `document.body.prepend("${NOTICE}");`];
  return addHandler(
    bridge,
    "Show a notice when the call is cancelled",
    {
      property: "ontoolcancelled",
      event: hasListeners ? "toolcancelled" : undefined,
      method: METHOD,
      body,
      replies: false,
    },
    [
      ...before(component?.missingImport, 'import { useState } from "react";'),
      ...before(component?.state, "const [wasCancelled, setWasCancelled] = useState(false);"),
      ...before(component?.notice, `if (wasCancelled) return <p>${NOTICE}</p>;`),
    ],
  );
}
