import { methods } from "./methods.ts";
import { CONTEXT_MEMBERS, OPTION, SUBSCRIBE, WHEN } from "./needs.ts";
import { indented, lines, paragraphs, wants, type HostOptions } from "./template.ts";

export const hasState = (options: HostOptions): boolean => wants(options, "widgetState", "setWidgetState");

export const hasContext = (options: HostOptions): boolean => wants(options, ...CONTEXT_MEMBERS) || hasState(options);

/** The object that the view reads. */
export function hostObject(options: HostOptions): string {
  const has = (member: string): boolean => wants(options, member);
  const members = lines(
    `toolInput: null« as any»,
toolOutput: null« as any»,
toolResponseMetadata: null« as any»,
toolCancelled: null« as { reason?: string } | null»,`,
    hasState(options) && "widgetState: chatGpt?.widgetState ?? null,",
    has("theme") && `theme: "light",`,
    has("locale") && `locale: ${options.isModule ? `isBrowser ? navigator.language : "en-US"` : "navigator.language"},`,
    has("displayMode") && `displayMode: "inline",`,
    has("maxHeight") && "maxHeight: null« as number | null»,",
    has("safeArea") && "safeArea: { insets: { top: 0, right: 0, bottom: 0, left: 0 } },",
    has("userAgent") && `userAgent: { device: { type: "unknown" }, capabilities: { hover: true, touch: false } },`,
    methods(options),
  );
  return `const host = {\n${indented(members)}\n};`;
}

const UPDATE_WITH_SUBSCRIBERS = `const changes = new EventTarget();
let hasSubscribers = false;
let undelivered«: Data» = {};

/** Subscribers hear of the values that changed, once there are any to hear. */
function deliver() {
  if (!hasSubscribers || Object.keys(undelivered).length === 0) return;
  const globals = undelivered;
  undelivered = {};
  changes.dispatchEvent(new CustomEvent("change", { detail: { globals } }));
}`;

function update(options: HostOptions): string {
  const [isSubscribed, waits] = [wants(options, SUBSCRIBE), wants(options, WHEN)];
  const body = lines(
    isSubscribed
      ? `for (const [key, value] of Object.entries(values)) {
  if (value !== «(»host« as Data)»[key]) «(»host« as Data)»[key] = undelivered[key] = value;
}
setTimeout(deliver);`
      : "Object.assign(host, values);",
    waits && "if (stage) arrive(stage);",
  );
  return paragraphs(
    isSubscribed && UPDATE_WITH_SUBSCRIBERS,
    `function update(values«: Data»${waits ? ", stage«?: Stage»" : ""}) {\n${indented(body)}\n}`,
  );
}

function onContext(options: HostOptions): string {
  const has = (member: string): boolean => wants(options, member);
  const copied = ["theme", "locale", "displayMode"].filter(has);
  const body = lines(
    "Object.assign(context, changed);",
    hasState(options) && "if (changed.viewState && !host.widgetState) update({ widgetState: changed.viewState });",
    ...copied.map((member) => `if (changed.${member}) update({ ${member}: changed.${member} });`),
    has("maxHeight") &&
      "update({ maxHeight: context.containerDimensions?.maxHeight ?? context.containerDimensions?.height ?? null });",
    has("safeArea") && "if (changed.safeAreaInsets) update({ safeArea: { insets: changed.safeAreaInsets } });",
    has("userAgent") &&
      `if (changed.platform || changed.deviceCapabilities) {
  const device = { type: context.platform === "web" ? "desktop" : (context.platform ?? "unknown") };
  update({ userAgent: { device, capabilities: { ...host.userAgent.capabilities, ...context.deviceCapabilities } } });
}`,
  );
  return `const context«: Data» = {};\nfunction onContext(changed«: Data») {\n${indented(body)}\n}`;
}

/** The functions that change the object. */
export const updaters = (options: HostOptions): string =>
  paragraphs(update(options), hasContext(options) && onContext(options));

/** What each of the host's messages about the call does to the object, as an expression that reads `params`. */
export function reactions(options: HostOptions): Record<"input" | "result" | "cancelled", string> {
  const update = (values: string, stage: string): string =>
    `update({ ${values} }${wants(options, WHEN) ? `, "${stage}"` : ""})`;
  const metadata = wants(options, OPTION.wholeResult)
    ? "{ ...params._meta, call_tool_result: params, mcp_tool_result: params }"
    : "params._meta ?? null";
  return {
    input: update("toolInput: params.arguments ?? {}", "toolInput"),
    result: update(`toolOutput: params.structuredContent ?? null, toolResponseMetadata: ${metadata}`, "toolOutput"),
    cancelled: update("toolCancelled: { reason: params.reason }", "toolOutput"),
  };
}
