import { getOrCreate, uniqueBy } from "../collections.ts";
import { refusedArguments, whyUnchecked } from "../contract/arguments.ts";
import { failureOf } from "../contract/failures.ts";
import { fieldsOf } from "../contract/fields.ts";
import { foundAt } from "../contract/results.ts";
import { toolsBehind, toolsNamed, toolsOpening } from "../contract/view-tools.ts";
import { spellPath } from "../model/contract.ts";
import type { Tool, Unresolved, View } from "../model/model.ts";
import type { StoredOrigins } from "./data-files.ts";
import { requestsWithToolData, sentAt } from "./tool-data.ts";

const joined = new WeakMap<View, Unresolved[]>();

/** Gives each view the requests that come of its tools' results, and tells what could not be compared. */
export function joinContracts(
  views: readonly View[],
  tools: readonly Tool[],
  storedOrigins: StoredOrigins,
): Unresolved[] {
  const join = (view: View): Unresolved[] => {
    view.requests = requestsWithToolData(view, tools, storedOrigins);
    return [
      uncheckedFields,
      unseenBridge,
      uncheckedUses,
      uncheckedHtml,
      uncheckedCalls,
      unnamedCalls,
      uncheckedErrors,
      unfollowedHandlers,
    ].flatMap((find) => uniqueBy(find(view, tools), ({ reason }) => reason));
  };
  return [...views.flatMap((view) => getOrCreate(joined, view, () => join(view))), ...tools.flatMap(unfollowedInput)];
}

function unfollowedInput({ name, uncheckedInput }: Tool): Unresolved[] {
  if (uncheckedInput?.cause !== "not-followed") return [];
  const reason = `Whether ${name} validates its arguments was not checked: they go through code that was not followed.`;
  return [{ kind: "result", subject: name, reason, place: uncheckedInput.place }];
}

function uncheckedFields(view: View, tools: readonly Tool[]): Unresolved[] {
  return fieldsOf(view, tools).unchecked.map(({ keys, cause, read }) => {
    const subject = spellPath(keys);
    const reason = cause
      ? `Whether ${cause.tool.name} sends ${subject}, which its view reads, was not checked: the value ${cause.value.reason}.`
      : `Whether a tool sends ${subject} was not checked: it is not known which tool answers here.`;
    return { kind: "result", subject, reason, place: cause?.value.place ?? read };
  });
}

/** A view that is sent data, and was not seen to take any, gets it through code that was not found. */
function unseenBridge(view: View, tools: readonly Tool[]): Unresolved[] {
  const { behaviour, bridges, openaiUses, name, place } = view;
  const isSeen = bridges.length > 0 || openaiUses.length > 0 || behaviour.contract.reads.length > 0;
  const sender = toolsOpening(view, tools).find(
    (tool) => !isSeen && !tool.framework && foundAt(tool, ["structuredContent"]).isSent,
  );
  const reason = `How ${name} gets the result of ${sender?.name} was not found, so what is read from it was not checked.`;
  return sender ? [{ kind: "result", subject: name, reason, place }] : [];
}

/** A loading state is recognised by a few English words and class names, so a view without them may still show one. */
function uncheckedErrors(view: View, tools: readonly Tool[]): Unresolved[] {
  const { ignoresErrors: place, keepsWaiting } = view.behaviour.contract;
  const failing = place && !keepsWaiting && toolsOpening(view, tools).find(failureOf);
  if (!failing) return [];
  const reason = `When ${failing.name} fails, ${view.name} shows what it shows without data. Whether that leaves its reader waiting is not known.`;
  return [{ kind: "result", subject: view.name, reason, place }];
}

/** Whether a view that ignores errors is at fault depends on whether any of its tools can fail. */
function unfollowedHandlers(view: View, tools: readonly Tool[]): Unresolved[] {
  const opening = toolsOpening(view, tools);
  const unfollowed = opening.filter(({ throwsAt }) => throwsAt === "not-followed");
  if (unfollowed.length === 0 || opening.some(failureOf)) return [];
  return unfollowed.map(({ name, place }) => ({
    kind: "result",
    subject: name,
    reason: `Whether ${name} can throw, which ${view.name} would not show, takes more work to find than the limit allows.`,
    place,
  }));
}

/** Where an object or a list goes into code that was not followed, which may read fields that it lacks. */
const uncheckedUses = (view: View, tools: readonly Tool[]): Unresolved[] =>
  view.behaviour.contract.escapes.flatMap(({ paths, place }): Unresolved | [] => {
    const lost = paths.find(({ tools: from, keys }) =>
      toolsBehind(view, tools, from).known.some(
        (tool) =>
          keys.length === 0 || foundAt(tool, keys).values.some(({ kind }) => kind === "object" || kind === "array"),
      ),
    );
    if (!lost) return [];
    const subject = spellPath(lost.keys) || "a tool's result";
    return {
      kind: "result",
      subject,
      reason: `What is read from ${subject} after this point was not followed.`,
      place,
    };
  });

const uncheckedHtml = (view: View, tools: readonly Tool[]): Unresolved[] =>
  view.behaviour.contract.insertions.flatMap(({ paths, place, isWhole }): Unresolved | [] => {
    if (!isWhole) return [];
    const { unknowns, mayBeOthers } = sentAt(view, tools, paths);
    if (unknowns.length === 0 && !mayBeOthers) return [];
    const subject = spellPath(paths[0]!.keys);
    return {
      kind: "url",
      subject,
      reason: `The HTML in ${subject} is not known, so what it loads was not checked.`,
      place,
    };
  });

const uncheckedCalls = (view: View, tools: readonly Tool[]): Unresolved[] =>
  view.behaviour.contract.calls.flatMap((call) =>
    toolsNamed(view, tools, call.tool).flatMap((tool): Unresolved | [] => {
      const why = refusedArguments(call, tool).length === 0 && whyUnchecked(call, tool);
      const reason = `The arguments for ${tool.name} were not checked: ${why}.`;
      return why ? { kind: "result", subject: tool.name, reason, place: call.place } : [];
    }),
  );

const unnamedCalls = ({ behaviour, name: subject, resources }: View): Unresolved[] =>
  behaviour.toolCalls
    .filter(({ name }) => name === undefined && resources.length > 0)
    .map(({ place }) => ({
      kind: "result",
      subject,
      reason: "This call names its tool at run time, so it was not checked.",
      place,
    }));
