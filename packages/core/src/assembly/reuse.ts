import { namesLookedUpBy, toolsNamed, toolsOf } from "../contract/view-tools.ts";
import type { Data } from "../model/data.ts";
import type { Model, Resource, Tool, View } from "../model/model.ts";

export type Parts = Pick<Model, "tools" | "resources" | "views">;

const latest = new WeakMap<object, { inputs: unknown[]; value: object }>();

/** The value that was given for this key last time, if its inputs are the same objects. Otherwise the new one. */
function reused<T extends object>(key: object, inputs: unknown[], value: T): T {
  const earlier = latest.get(key);
  if (earlier?.inputs.length === inputs.length && earlier.inputs.every((one, index) => one === inputs[index]))
    return earlier.value as T;
  latest.set(key, { inputs, value });
  return value;
}

/** A reader makes new `Data` whenever it reads again, so one piece of an answer stands for the whole. */
const inputsOfTool = (tool: Tool): unknown[] => [
  tool.definition,
  tool.overrides?.definition,
  tool.result,
  tool.uncheckedInput,
  tool.throwsAt,
  tool.mayHaveResource,
];

const inputsOfResource = ({ listing, contents }: Resource): (Data | Data[])[] => [listing, contents];

const inputsOfView = (view: View, tools: readonly Tool[]): unknown[] => [
  view.name,
  view.place.file,
  view.isComplete,
  ...view.behaviour.html,
  ...view.resources.flatMap(inputsOfResource),
  ...[toolsOf(view, tools), ...Array.from(namesLookedUpBy(view), (name) => toolsNamed(view, tools, name))].flatMap(
    (some) => [some.length, ...some.flatMap((tool) => [view.resources.indexOf(tool.resource!), ...inputsOfTool(tool)])],
  ),
];

/**
 * Puts the objects of the previous model in place of those that an edit has not touched. Whatever is computed from one
 * tool, resource or view can then be kept with `cached`. A view also changes when one of its tools does.
 * `shared` is anything else that views are joined with.
 */
export function withUnchangedReused({ tools, resources, views }: Parts, shared: unknown): Parts {
  const keptViews = views.map((view) => reused(view.behaviour.contract, [shared, ...inputsOfView(view, tools)], view));
  const replacements = new Map(
    views.flatMap((view, index) =>
      view.resources.map((one, position) => [one, keptViews[index]!.resources[position]!]),
    ),
  );
  for (const one of resources) if (!one.view) replacements.set(one, reused(one.listing, inputsOfResource(one), one));
  return {
    views: keptViews,
    resources: resources.map((one) => replacements.get(one)!),
    tools: tools.map((tool) => {
      const resource = tool.resource && replacements.get(tool.resource);
      return reused(tool.definition, [resource, ...inputsOfTool(tool)], Object.assign(tool, { resource }));
    }),
  };
}
