import { methods } from "./methods.ts";
import { CONTEXT_MEMBERS, GLOBALS_EVENT, OPTION, SUBSCRIBE, WHEN } from "./needs.ts";
import { lines, paragraphs, wants, type HostOptions } from "./template.ts";

const hasState = (options: HostOptions): boolean => wants(options, "widgetState", "setWidgetState");

export const hasContext = (options: HostOptions): boolean => wants(options, ...CONTEXT_MEMBERS) || hasState(options);

/** The object that the view reads. */
export function hostObject(options: HostOptions): string {
  const contextDefaults = {
    theme: `"light"`,
    locale: options.isModule ? `(isBrowser ? navigator.language : "en-US")` : "navigator.language",
    displayMode: `"inline"`,
    maxHeight: "null",
    safeArea: "{ insets: { top: 0, right: 0, bottom: 0, left: 0 } }",
    userAgent: `{ device: { type: "unknown" }, capabilities: { hover: true, touch: false } }`,
  };
  const member = (name: string, fallback = "null"): string => `${name}: chatGpt?.${name} ?? ${fallback},`;
  return lines(
    "const host = {",
    member("toolInput"),
    member("toolOutput"),
    member("toolResponseMetadata"),
    "toolResult: null« as Json»,",
    "toolCancelled: null« as { reason?: string } | null»,",
    hasState(options) && member("widgetState"),
    ...Object.entries(contextDefaults).map(([name, fallback]) => wants(options, name) && member(name, fallback)),
    methods(options),
    "};",
  );
}

const SUBSCRIBERS = `const changes = new EventTarget();
const announce = (detail«: Json») => changes.dispatchEvent(new CustomEvent("change", { detail }));
let hasSubscribers = false;
let undelivered«: Data» = {};

/** Subscribers hear of the values that changed, once there are any to hear. */
function deliver() {
  if (!hasSubscribers || Object.keys(undelivered).length === 0) return;
  const globals = undelivered;
  undelivered = {};
  announce({ globals });
}`;

function update(options: HostOptions): string {
  const isSubscribed = wants(options, SUBSCRIBE);
  return paragraphs(
    isSubscribed && SUBSCRIBERS,
    lines(
      `function update(values«: Data») {
        for (const [key, sent] of Object.entries(values)) {
          const value = chatGpt?.[key] ?? sent;
          if (JSON.stringify(value) === JSON.stringify(«(»host« as Data)»[key])) continue;
          «(»host« as Data)»[key] = ${isSubscribed ? "undelivered[key] = " : ""}value;
        }`,
      isSubscribed && "setTimeout(deliver);",
      "}",
    ),
    lines(
      `if (chatGpt) {
        window.addEventListener("${GLOBALS_EVENT}", (event«: Json») => {
          update(event.detail?.globals ?? {});`,
      isSubscribed && "for (const key in event.detail?.globals) delete undelivered[key];\nannounce(event.detail);",
      "});\n}",
    ),
  );
}

function onContext(options: HostOptions): string {
  const has = (member: string): boolean => wants(options, member);
  return lines(
    `const context«: Data» = {};
    function onContext(changed«: Data») {
      Object.assign(context, changed);`,
    hasState(options) && "if (changed.viewState && !host.widgetState) update({ widgetState: changed.viewState });",
    ...["theme", "locale", "displayMode"]
      .filter(has)
      .map((member) => `if (changed.${member}) update({ ${member}: changed.${member} });`),
    has("maxHeight") &&
      "update({ maxHeight: context.containerDimensions?.maxHeight ?? context.containerDimensions?.height ?? null });",
    has("safeArea") && "if (changed.safeAreaInsets) update({ safeArea: { insets: changed.safeAreaInsets } });",
    has("userAgent") &&
      `if (changed.platform || changed.deviceCapabilities) {
        const device = { type: context.platform === "web" ? "desktop" : (context.platform ?? "unknown") };
        update({ userAgent: { device, capabilities: { ...host.userAgent.capabilities, ...context.deviceCapabilities } } });
      }`,
    "}",
  );
}

/** The expression that takes in the tool's input from `params`. */
export const onInput = (options: HostOptions): string =>
  wants(options, WHEN) ? "onToolInput(params)" : "update({ toolInput: params.arguments ?? {} })";

const HIDE_VIEW = `if (chatGpt || host.toolOutput) return;
  // Without its data, the rest of the page would only say that it is loading.
  notice.id = "mcp-host-notice";
  notice.appendChild(document.createElement("style")).textContent = "#mcp-host-notice ~ * { display: none !important; }";`;

const notice = (options: HostOptions): string => `let notice«: HTMLElement | undefined»;

/** Tells the user that the tool failed or was cancelled. Replace it with the view's own design. */
async function showNotice(text«?: string») {
  await pageLoaded;
  notice?.remove();
  if (!text) return;
  notice = document.createElement("p");
  notice.setAttribute("role", "alert");
  notice.textContent = text;
  document.body.prepend(notice);
  ${wants(options, OPTION.needsOutput) && !wants(options, OPTION.wholeResult) ? HIDE_VIEW : ""}
}`;

function onToolCall(options: HostOptions): string {
  const arrive = (stage: string): string => (wants(options, WHEN) ? `arrive("${stage}");\n` : "");
  const metadata = wants(options, OPTION.wholeResult)
    ? "{ ...result._meta, call_tool_result: result, mcp_tool_result: result }"
    : "result._meta ?? null";
  return paragraphs(
    wants(options, WHEN) &&
      `function onToolInput(params«: Data») {
        update({ toolInput: params.arguments ?? {} });
        ${arrive("toolInput")}}`,
    `function onToolResult(result«: Data») {
      host.toolResult = result;
      update({ toolOutput: result.structuredContent ?? null, toolResponseMetadata: ${metadata} });
      ${arrive("toolOutput")}showNotice(result.isError ? textOf(result) || "The tool failed." : undefined);
    }`,
    `function onToolCancelled({ reason }«: { reason?: string }») {
      update({ toolCancelled: { reason } });
      ${arrive("toolOutput")}showNotice(reason ? "Cancelled: " + reason : "Cancelled.");
    }`,
    notice(options),
  );
}

/** The functions that change the object. */
export const updaters = (options: HostOptions): string =>
  paragraphs(update(options), hasContext(options) && onContext(options), onToolCall(options));
