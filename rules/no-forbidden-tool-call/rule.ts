import {
  addEntry,
  at,
  cite,
  groupBy,
  hostsWith,
  isAbsent,
  LEGACY_ACCESS_KEY,
  quoted,
  scalarOf,
  stringsOf,
  type Fault,
  type Fix,
  type Model,
  type Rule,
  type Tool,
  type ToolCall,
  type Unresolved,
  toolsNamed,
} from "@bridgelint/core/model";
import { changeString, fixOf } from "../shared/fixes.ts";
import { nearest } from "../shared/nearest.ts";

type Details = Omit<Fault, "place" | "subject">;

export const noForbiddenToolCall: Rule = {
  name: "no-forbidden-tool-call",
  description: "Disallow calls from a view to a tool that does not exist or is hidden from views",
  severity: "error",
  fixes: ["unsafe", "suggestion"],
  check(model, report) {
    const names = model.tools.map(({ name }) => name);
    const viewFiles = new Set(model.views.flatMap(({ files }) => files));
    const mayHideTools = ({ kind, place }: Unresolved): boolean =>
      kind === "tool" || kind === "server" || (kind === "import" && !viewFiles.has(place.file.path));
    // A tool whose name is not known is named `<its code>`.
    const knowsAllTools =
      model.tools.every(({ name }) => !name.startsWith("<")) && !model.unresolved.some(mayHideTools);
    for (const view of model.views.filter(({ resources }) => resources.length > 0)) {
      // Without the tool that shows the view, its server's tools were not found.
      const isLinked = model.tools.some(({ resource }) => resource && view.resources.includes(resource));
      for (const [name, calls] of groupBy(view.behaviour.toolCalls, (call) => call.name)) {
        if (name === undefined) continue;
        const tools = toolsNamed(view, model.tools, name);
        const isMissing = tools.length === 0 && knowsAllTools && isLinked && !isServedUnlisted(model, name);
        const faults = calls.flatMap((call) => {
          const details = isMissing ? missing(call, name, names) : tools.length > 0 && hidden(model, tools, call);
          return details ? { ...details, place: call.place } : [];
        });
        const [first, ...others] = faults;
        const related = others.map(({ place }) => ({ message: "It is called here too.", place }));
        if (first) report({ ...first, related: [...(first.related ?? []), ...related], subject: name, view });
      }
    }
  },
};

/** A server that writes its own list may leave out a tool that it still answers for. */
const isServedUnlisted = ({ tools }: Model, name: string): boolean =>
  tools.some(({ dispatcher }) => typeof dispatcher === "object" && dispatcher.branches.includes(name));

function missing({ place }: ToolCall, name: string, names: string[]): Details {
  const meant = nearest(name, names, Math.max(2, name.length / 4));
  return {
    message: `The server has no tool ${name}, so this call fails: ${meant ? `write ${meant}, or ` : ""}register it.`,
    fixes: meant ? changeString(place, name, meant, "suggestion") : [],
  };
}

function hidden(model: Model, tools: Tool[], { name, via }: ToolCall): Details | undefined {
  const tool = tools[0]!;
  const visibility = at(tool.meta, "ui", "visibility");
  if (tools.every(lacksApp)) {
    const place = visibility.kind === "array" ? visibility.place : tool.place;
    const remedy = tool.framework?.visibilityOption === "word" ? "remove" : 'add "app" to';
    return {
      message: `${name} is hidden from views, so the host refuses this call: ${remedy} its visibility (${cite(model, place)}).`,
      related: [{ message: `The visibility of ${name} is set here.`, place }],
      fixes: addApp(tool),
    };
  }
  const affected = via === "openai" && tools.every(isClosedInChatgpt) && hostsWith(model.hosts, "readsOpenaiKeys");
  if (!affected) return undefined;
  const { place } = at(tool.meta, LEGACY_ACCESS_KEY);
  return {
    message: `${name} has ${LEGACY_ACCESS_KEY}: false, so ${affected.titles} refuses this call: give it a ui.visibility with "app" (${cite(model, place)}).`,
    related: [{ message: `${name} is closed to views here.`, place }],
    hosts: affected.names,
  };
}

/** A list with a word that is no audience is a fault of its own. */
const lacksApp = ({ visibility, meta }: Tool): boolean =>
  visibility !== undefined &&
  !visibility.includes("app") &&
  (stringsOf(at(meta, "ui", "visibility")) ?? []).every((audience) => audience === "model");

const isClosedInChatgpt = ({ meta }: Tool): boolean =>
  scalarOf(at(meta, LEGACY_ACCESS_KEY)) === false && isAbsent(at(meta, "ui", "visibility"));

function addApp({ meta, name }: Tool): Fix[] {
  const list = at(meta, "ui", "visibility");
  if (list.kind !== "array" || !list.isLiteral) return [];
  return fixOf(`Let views call ${name}`, "unsafe", addEntry(list.place, quoted("app", list.place.file)));
}
