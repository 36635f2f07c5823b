import { OPTION, STANDARD_METHODS } from "./needs.ts";
import { send } from "./send.ts";
import { lines, wants, type HostOptions } from "./template.ts";

/** The old signatures, for calls that go through an alias or whose arguments could not be rewritten. */
const OLD_SIGNATURES = new Map([
  [
    "callTool",
    `callTool(name«: string», args«?: unknown»)«: Promise<any>» {
  return host.callServerTool({ name, arguments: args });
},`,
  ],
  [
    "sendFollowUpMessage",
    `sendFollowUpMessage(message«: string | { prompt: string }»)«: Promise<void>» {
  const text = typeof message === "string" ? message : message.prompt;
  return host.sendMessage({ role: "user", content: [{ type: "text", text }] });
},`,
  ],
  [
    "openExternal",
    `openExternal(link«: string | { href: string }»)«: Promise<void>» {
  return host.openLink({ url: typeof link === "string" ? link : link.href });
},`,
  ],
  [
    "notifyIntrinsicHeight",
    `notifyIntrinsicHeight(height«?: number | { height: number }»)«: void» {
  if (height !== undefined) host.sendSizeChanged(typeof height === "number" ? { height } : height);
},`,
  ],
  ["requestClose", `requestClose()«: Promise<void>» {\n  return host.requestTeardown();\n},`],
]);

/** Each old signature rests on its standard method. */
export function withStandardMethods(names: ReadonlySet<string>): Set<string> {
  return new Set([...names, ...[...names].flatMap((name) => STANDARD_METHODS.get(name) ?? [])]);
}

function callServerTool(options: HostOptions): string {
  const call = `await ${send(options, "callServerTool", "{ name, arguments: (args ?? {})« as Data» }")}`;
  const body = wants(options, OPTION.resultText)
    ? `const result«: Data» = ${call};
  const text = result.content?.find((item«: Data») => item.type === "text")?.text;
  return { ...result, result: text ?? JSON.stringify(result.structuredContent) };`
    : `return ${call};`;
  return `async callServerTool({ name, arguments: args }«: ToolCall»)«: Promise<any>» {
  await connected;
  ${body}
},`;
}

/** Version 1 of the SDK has no method for view state, and drops the capability from the host's answer. */
const SAVE_WITH_SDK_1 = `const saveInHost = async () => {
    try {
      await app.request({ method: "ui/set-view-state", params: { state } }« as never», EmptyResultSchema);
    } catch (error) {
      console.warn("The host did not save the state.", error);
    }
  };
  if ("viewState" in context) saves.push(saveInHost());`;

function saveViewState(options: HostOptions): string {
  if (options.sdk === 1) return SAVE_WITH_SDK_1;
  if (options.sdk === 2) return "if (app.getHostCapabilities()?.viewState) saves.push(app.setViewState(state));";
  return `if (canSaveState) saves.push(${send(options, "setViewState", "{ state }")});`;
}

function setWidgetState(options: HostOptions): string {
  return `/** Keeps the state where the host can, and tells the model all of it but its private content. */
async setWidgetState(widgetState«: any»)«: Promise<void>» {
  update({ widgetState });
  const state = JSON.parse(JSON.stringify(widgetState ?? null));
  const isRecord = typeof state === "object" && !Array.isArray(state);
  const { privateContent: _private, imageIds: _images, ...shared } = (isRecord ? state : { state }) ?? {};
  const shown = shared.modelContent ?? shared;
  const content = [{ type: "text"« as const», text: typeof shown === "string" ? shown : JSON.stringify(shown) }];
  const structuredContent = typeof shown === "object" && !Array.isArray(shown) ? shown : undefined;
  const saves = [chatGpt?.setWidgetState?.(state)];
  await connected;
  ${saveViewState(options)}
  saves.push(${send(options, "updateModelContext", "{ content, structuredContent }")});
  // A host may refuse either, and the view goes on with its own copy.
  await Promise.allSettled(saves);
},`;
}

export function methods(options: HostOptions): string {
  const has = (name: string): boolean => wants(options, name);
  return lines(
    has("callServerTool") && callServerTool(options),
    has("sendMessage") &&
      `async sendMessage(params«: { role: "user"; content: { type: "text"; text: string }[] }»)«: Promise<void>» {
  await connected;
  const { isError } = await ${send(options, "sendMessage", "params")};
  if (isError) console.warn("The host did not take the message.");
},`,
    has("openLink") &&
      `async openLink(params«: { url: string }»)«: Promise<void>» {
  await connected;
  await ${send(options, "openLink", "params")}.catch(console.warn);
},`,
    has("requestDisplayMode") &&
      `async requestDisplayMode({ mode }«: { mode: "inline" | "fullscreen" | "pip" }»)«: Promise<{ mode: string }>» {
  await connected;
  if (context.availableDisplayModes?.includes(mode) === false) return { mode: host.displayMode };
  const granted = await ${send(options, "requestDisplayMode", "{ mode }")};
  onContext({ displayMode: granted.mode });
  return granted;
},`,
    has("sendSizeChanged") &&
      `sendSizeChanged(params«: { height: number }»)«: void» {
  connected.then(() => {
    stopAutoResize();
    ${send(options, "sendSizeChanged", "params")};
  });
},`,
    has("requestTeardown") &&
      `async requestTeardown()«: Promise<void>» {
  await connected;
  ${options.sdk ? "await " : ""}${send(options, "requestTeardown")};
},`,
    has("setWidgetState") && setWidgetState(options),
    ...Array.from(OLD_SIGNATURES, ([name, code]) => has(name) && code),
    ...Array.from(options.borrowed, borrowedMember),
  );
}

function borrowedMember(name: string): string {
  const value =
    name === "view"
      ? "chatGpt?.view"
      : `typeof chatGpt?.${name} === "function" ? chatGpt.${name}.bind(chatGpt) : chatGpt?.${name}`;
  return `/** Only ChatGPT has this. */\nget ${name}()«: any» {\n  return ${value};\n},`;
}
