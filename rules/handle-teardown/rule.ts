import {
  checkEach,
  cite,
  listed,
  type Bridge,
  type Fault,
  type Handler,
  type Model,
  type Rule,
  type View,
} from "@bridgelint/core/model";
import { addHandler, visibleBridges } from "../shared/handlers.ts";
import { addHandlerReturn } from "./reply.ts";

const METHOD = "ui/resource-teardown";
const MAX_NAMED = 3;
const UNANSWERED = "the host gets an error for its request, and removes the view with no chance to save anything";

export const handleTeardown: Rule = {
  name: "handle-teardown",
  description: "Require each bridge to clean up and reply when the host removes the view",
  severity: "warn",
  fixes: ["suggestion"],
  check: checkEach(
    ({ views }) => views,
    (model, view, report) => {
      missingHook(view).forEach(report);
      for (const bridge of visibleBridges(view)) {
        const subject = bridge.name ?? view.name;
        // A hand-written bridge may name the method in several places, of which one replies.
        const isAnswered = bridge.kind === "hand-written" && bridge.teardown.some(({ fault }) => !fault);
        for (const handler of isAnswered ? [] : bridge.teardown.filter(({ fault }) => fault)) {
          report({
            place: handler.place,
            subject,
            message: faultMessage(subject, bridge, handler),
            fixes: addHandlerReturn(handler),
            view,
          });
        }
        if (bridge.teardown.length > 0) continue;
        const remedy =
          bridge.kind === "sdk" ? "set app.onteardown and return {}" : `answer ${METHOD} with an empty result`;
        const body = bridge.running.flatMap(({ release }) => release ?? []);
        report({
          place: bridge.place,
          subject,
          message: `${subject} does not handle teardown, so ${harm(model, bridge)}: ${remedy}.`,
          related: bridge.running.map(({ kind, place }) => ({ message: `This ${kind} is left running.`, place })),
          fixes: addHandler(bridge, body.length > 0 ? "Release what is running, and reply" : "Reply to teardown", {
            property: "onteardown",
            method: METHOD,
            body: [...new Set(body)],
            replies: true,
          }),
          view,
        });
      }
    },
  ),
};

/** A framework that creates the bridge may still leave teardown to a hook. */
function missingHook(view: View): Fault[] {
  const resource = view.resources.find(({ framework }) => framework?.teardownHook);
  if (!resource || !view.isComplete || view.bridges.length > 0 || view.behaviour.mentionsTeardown) return [];
  const message = `${view.name} does not handle teardown, so ${UNANSWERED}: call ${resource.framework!.teardownHook} in its component.`;
  return [{ place: resource.place, subject: view.name, message, view }];
}

function harm(model: Model, { kind, running, answersAnyRequest }: Bridge): string {
  if (running.length === 0 && answersAnyRequest) return "the host removes the view with no chance to save anything";
  if (running.length === 0) return kind === "sdk" ? UNANSWERED : "a host that asks waits for a reply that never comes";
  const named = running
    .slice(0, MAX_NAMED)
    .map((one) => `${one.kind === "observer" ? "an" : "a"} ${one.kind} (${cite(model, one.place)})`);
  const others = running.length > MAX_NAMED ? [`${running.length - MAX_NAMED} more`] : [];
  return `it leaves ${listed([...named, ...others])} running`;
}

function faultMessage(subject: string, { kind }: Bridge, { fault }: Handler): string {
  if (fault === "unknown-event")
    return `The SDK has no "teardown" event, so this call throws and ${subject} does not start: set app.onteardown instead.`;
  return `The teardown handler of ${subject} sends no valid reply, so the host waits until it times out: ${kind === "sdk" ? "return {}" : "post a result with the request's id"}.`;
}
