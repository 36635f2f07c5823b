import { cached } from "../cached.ts";
import { getOrCreate, groupBy } from "../collections.ts";
import type { Contract, ResultPath } from "../model/contract.ts";
import type { Tool, View } from "../model/model.ts";

const byName = cached((tools: readonly Tool[]) => groupBy(tools, ({ name }) => name));
const byView = cached((tools: readonly Tool[]) => groupBy(tools, ({ resource }) => resource?.view));
const hiddenFromModel = cached((tools: readonly Tool[]) =>
  tools.filter(({ visibility }) => visibility?.includes("model") === false),
);

export const toolsOpening = (view: View, tools: readonly Tool[]): Tool[] => byView(tools).get(view) ?? [];

const lookedUp = cached((_contract: Contract) => new Set<string>());

/** The names of the tools on which anything that was computed from a view has depended. */
export const namesLookedUpBy = ({ behaviour }: View): Set<string> => lookedUp(behaviour.contract);

/** Several servers of one project may have a tool of this name. The view's own comes first. */
export function toolsNamed(view: View, tools: readonly Tool[], name: string): Tool[] {
  namesLookedUpBy(view).add(name);
  const namesakes = byName(tools).get(name) ?? [];
  const own = namesakes.filter(({ server }) => view.resources.some((resource) => resource.server === server));
  return own.length > 0 ? own : namesakes;
}

interface Senders {
  known: Tool[];
  mayBeOthers: boolean;
}

const sendersOf = cached((_view: View) => new Map<string, Senders>());

/** The tools whose result a path is in, and whether it may be in another's too. */
export const toolsBehind = (view: View, tools: readonly Tool[], from: ResultPath["tools"]): Senders =>
  getOrCreate(sendersOf(view), typeof from === "string" ? from : `\0${from.join("\0")}`, () =>
    findSenders(view, tools, from),
  );

function findSenders(view: View, tools: readonly Tool[], from: ResultPath["tools"]): Senders {
  const names = from === "opening" ? [] : from === "any" ? view.behaviour.toolCalls.map(({ name }) => name) : from;
  const groups = [
    ...(typeof from === "string" ? [toolsOpening(view, tools)] : []),
    ...names.map((name) => (name === undefined ? [] : toolsNamed(view, tools, name))),
  ];
  return { known: [...new Set(groups.flat())], mayBeOthers: groups.some((group) => group.length === 0) };
}

/** Whether two paths may be in the result of one tool. */
export function mayShareSender(view: View, tools: readonly Tool[], one: ResultPath, other: ResultPath): boolean {
  const [ones, others] = [toolsBehind(view, tools, one.tools), toolsBehind(view, tools, other.tools)];
  return ones.mayBeOthers || others.mayBeOthers || ones.known.some((tool) => others.known.includes(tool));
}

/** The tools that open a view, that it calls, or that its server has for views alone. */
export function toolsOf(view: View, tools: readonly Tool[]): Tool[] {
  const isOwn = ({ server }: Tool): boolean => view.resources.some((resource) => resource.server === server);
  return [...toolsBehind(view, tools, "any").known, ...hiddenFromModel(tools).filter(isOwn)];
}
