import type { MessageFault } from "../../model/behaviour.ts";
import { leadsTo } from "../../reach/failures.ts";
import { accessNamedBy, callTaking, keyOf } from "../../syntax/nodes.ts";
import { placeOf } from "../../syntax/script.ts";
import { isExternal } from "../../values/value.ts";
import type { ViewCode } from "../code.ts";
import { functionsAt } from "./evaluated.ts";
import { EVENTS } from "./protocol.ts";
import { faultIn, membersRead, parameterReads } from "./read-faults.ts";

/** Names that `window.openai` does not have, and that are often read in place of `toolOutput`. */
const MISTAKEN_NAMES = ["toolResult", "toolResponse", "toolData", "structuredContent", "output", "result", "data"];

/** A mistaken name is harmless in a view that also reads `toolOutput` or uses the standard bridge. */
export function findOpenaiReadFaults(code: ViewCode): MessageFault[] {
  const hasOtherSource = code.ownNamed("toolOutput", EVENTS.toolresult.method, "ontoolresult", "toolresult").length > 0;
  if (hasOtherSource || code.named("openai").length === 0) return globalsEventFaults(code);
  const reads = code.ownNamed(...MISTAKEN_NAMES).flatMap((name) => accessNamedBy(name) ?? []);
  const read = reads.find((one) => isExternal(code.valueOf(one.expression), /^openai$/) && code.runsInHost(one));
  if (!read) return [];
  const subject = keyOf(read)!;
  const details = {
    problem: `window.openai has no ${subject}`,
    harm: "this is always undefined",
    remedy: "read toolOutput",
  };
  return [{ kind: "read", subject, place: placeOf(read), ...details, isForChatGpt: true }];
}

/** The event's values are under `detail.globals`. A listener that also reads the global itself gets them there. */
const globalsEventFaults = (code: ViewCode): MessageFault[] =>
  code
    .ownNamed("openai:set_globals")
    .flatMap((name) => callTaking(name)?.call.arguments![1] ?? [])
    .flatMap((listener) => functionsAt(code, listener))
    .filter((fn) => !leadsTo(code.ev, fn, ["openai"], 2))
    .flatMap((fn) => {
      const details = (membersRead(code, parameterReads(code, fn)) ?? []).flatMap(({ key, reads }) =>
        key === "detail" ? reads : [],
      );
      return faultIn(code, details, { keys: ["globals"] }, "The detail of openai:set_globals");
    })
    .map((fault) => ({ ...fault, remedy: `read detail.globals.${fault.subject}`, isForChatGpt: true }));
