/** The names that migrated code takes from the host module. */
export const HOST = "mcpHost";
export const SUBSCRIBE = "subscribeToHost";
export const UNSUBSCRIBE = "unsubscribeFromHost";
export const NOTIFY = "notifyHostSubscribers";
export const WHEN = "whenHostHas";
export const GATE = "renderWhenHostHas";
export const ADOPT_MOCK = "adoptHostMock";
export const ON_TEARDOWN = "onHostTeardown";

export const GLOBALS_EVENT = "openai:set_globals";

export const CONTEXT_MEMBERS = ["theme", "locale", "displayMode", "maxHeight", "safeArea", "userAgent"];
export const TOOL_MEMBERS = ["toolInput", "toolOutput", "toolResponseMetadata"];

/** Each method that has a standard form, and that form's name. */
export const STANDARD_METHODS = new Map([
  ["callTool", "callServerTool"],
  ["sendFollowUpMessage", "sendMessage"],
  ["openExternal", "openLink"],
  ["requestDisplayMode", "requestDisplayMode"],
  ["notifyIntrinsicHeight", "sendSizeChanged"],
  ["requestClose", "requestTeardown"],
  ["setWidgetState", "setWidgetState"],
]);

export const isPortable = (member: string): boolean =>
  [...CONTEXT_MEMBERS, ...TOOL_MEMBERS, "widgetState"].includes(member) || STANDARD_METHODS.has(member);

/** What the views that share one host use of it. The generated code holds no more than that. */
export interface Needs {
  /** Members of the host object and exported names, and the options below. */
  names: Set<string>;
  /** Members that only ChatGPT has, and that are reached through an alias or a computed key. */
  borrowed: Set<string>;
}

export const OPTION = {
  /** A tool result is also read as the `result` string. */
  resultText: "result text",
  /** The whole tool result is read from `toolResponseMetadata`. */
  wholeResult: "whole result",
  /** Start-up code waited for the `load` event. */
  load: "load",
  /** Code outside the bundle reads `window.mcpHost`. */
  global: "global",
  /** A preview or test defines `window.openai`, which then stands in for a host. */
  mock: "mock",
  /** The server could not be migrated, so ChatGPT may go on offering only its own API. */
  legacyServer: "legacy server",
} as const;

export const noNeeds = (): Needs => ({ names: new Set(), borrowed: new Set() });

export const mergeNeeds = (all: readonly Needs[]): Needs => ({
  names: new Set(all.flatMap(({ names }) => [...names])),
  borrowed: new Set(all.flatMap(({ borrowed }) => [...borrowed])),
});
