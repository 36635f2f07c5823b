import {
  legacyVisibilityIn,
  type Audience,
  type DataObject,
  type Model,
  type Project,
  type Tool,
} from "@bridgelint/core/model";

/** Which tools the views call. */
export interface Callers {
  isCalled(name: string): boolean;
  /** Some call's name is not known, or some view was not seen in full. */
  isPartial: boolean;
}

export function callersIn(project: Project, { views, resources }: Model): Callers {
  const calls = views.flatMap(({ behaviour }) => behaviour.toolCalls);
  // Where a name is computed, any tool that the view spells out may be the one.
  const vague = views.filter(({ behaviour }) => behaviour.toolCalls.some(({ name }) => name === undefined));
  const servers = new Set(resources.map(({ server }) => server));
  const texts = vague.flatMap(({ files }) =>
    files.filter((path) => !servers.has(path)).map((path) => project.peek(path)?.text ?? ""),
  );
  return {
    isCalled: (name) =>
      calls.some((call) => call.name === name) ||
      texts.some((text) => [`"${name}"`, `'${name}'`].some((literal) => text.includes(literal))),
    isPartial: vague.length > 0 || resources.some(({ view }) => !view?.isComplete),
  };
}

export interface Decision {
  /** Absent where a legacy value is computed at run time. */
  audiences: Audience[] | undefined;
  /** A view calls it, though its legacy keys do not allow that. */
  isOpened: boolean;
  /** It is private and not marked as callable, which leaves its purpose open. */
  isAmbiguous: boolean;
}

export const audiencesFor = (hasModel: boolean, hasApp: boolean): Audience[] =>
  (["model", "app"] as const).filter((audience) => (audience === "model" ? hasModel : hasApp));

/** By the legacy keys' own meaning, except that a tool that a view calls stays callable. */
export function decide(meta: DataObject, name: string | undefined, callers: Callers): Decision {
  const { isPrivate, isAccessible } = legacyVisibilityIn(meta);
  const isCalled = name !== undefined && callers.isCalled(name);
  const isAmbiguous = isPrivate === true && isAccessible !== true && isAccessible !== "unknown" && !isCalled;
  const isForViews =
    isAccessible === true || isCalled || (isAmbiguous && isAccessible === undefined && callers.isPartial);
  const isKnown = isPrivate !== undefined && (isAccessible !== "unknown" || isCalled);
  const audiences = audiencesFor(!isPrivate, isForViews);
  return { audiences: isKnown ? audiences : undefined, isOpened: isCalled && isAccessible !== true, isAmbiguous };
}

export interface ToolVisibility {
  tool?: Tool;
  meta: DataObject;
  decision: Decision;
}
