/** The names that migrated code takes from the host module. */
export const HOST = "mcpHost";
export const SUBSCRIBE = "subscribeToHost";
export const UNSUBSCRIBE = "unsubscribeFromHost";
export const NOTIFY = "notifyHostSubscribers";
export const WHEN = "whenHostHas";
export const GATE = "renderWhenHostHas";
export const ADOPT_MOCK = "adoptHostMock";
export const ON_TEARDOWN = "onHostTeardown";
export const OPEN = "openThroughHost";
export const AS_JSON = "withJsonResult";
/** The constant that holds the inline bridge, where a server's pages share it. */
export const SCRIPT_CONSTANT = "MCP_HOST_SCRIPT";
export const WITH_HOST = "withMcpHost";

/** The functions that the host exports only where they are used. */
export const OPTIONAL_EXPORTS = [SUBSCRIBE, UNSUBSCRIBE, NOTIFY, WHEN, ADOPT_MOCK, OPEN, AS_JSON];

export const GLOBALS_EVENT = "openai:set_globals";

export const CONTEXT_MEMBERS = ["theme", "locale", "displayMode", "maxHeight", "safeArea", "userAgent"];
export const DISPLAY_MODES = ["inline", "fullscreen", "pip"];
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
export interface HostNeeds {
  /** Members of the host object, exported names, display modes, and the options below. */
  names: Set<string>;
  /** Members that only ChatGPT has, and that are reached through an alias or a computed key. */
  borrowed: Set<string>;
}

export const OPTION = {
  /** A tool's answer is read as the `result` string, and that is taken as text. */
  resultText: "result text",
  /** The same, and that is parsed as JSON. */
  resultJson: "result JSON",
  /** The view draws what the tool gives. */
  needsOutput: "output",
  /** The whole tool result is read from `toolResponseMetadata`. */
  wholeResult: "whole result",
  /** Start-up code waited for an event of the page. */
  pageEvent: "page event",
  /** The view has links that may lead to other sites. */
  anchors: "anchors",
  /** Code outside the bundle reads `window.mcpHost`. */
  global: "global",
  /** A preview or test defines `window.openai`, which then stands in for a host. */
  mock: "mock",
} as const;

export const noNeeds = (): HostNeeds => ({ names: new Set(), borrowed: new Set() });

export const mergeNeeds = (all: readonly HostNeeds[]): HostNeeds => ({
  names: new Set(all.flatMap(({ names }) => [...names])),
  borrowed: new Set(all.flatMap(({ borrowed }) => [...borrowed])),
});
