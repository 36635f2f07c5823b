import { AS_JSON, OPTION, STANDARD_METHODS } from "./needs.ts";
import { send } from "./send.ts";
import { lines, wants, type HostOptions } from "./template.ts";

/** The line with which a method leaves its work to ChatGPT's own API. */
const inChatGpt = (method: string, args: string): string =>
  `if (chatGpt?.${method}) return chatGpt.${method}(${args});`;

/** The old signatures, for calls that go through an alias or whose arguments could not be rewritten. */
const OLD_SIGNATURES = new Map([
  [
    "callTool",
    `callTool(name«: string», args«?: unknown»)«: Promise<Json>» {
      return host.callServerTool({ name, arguments: args });
    },`,
  ],
  [
    "sendFollowUpMessage",
    `sendFollowUpMessage(message«: string | { prompt: string }»)«: Promise<void>» {
      ${inChatGpt("sendFollowUpMessage", "message")}
      const text = typeof message === "string" ? message : message.prompt;
      return host.sendMessage({ role: "user", content: [{ type: "text", text }] });
    },`,
  ],
  [
    "openExternal",
    `openExternal(link«: string | { href: string }»)«: Promise<void>» {
      ${inChatGpt("openExternal", "link")}
      return host.openLink({ url: typeof link === "string" ? link : link.href });
    },`,
  ],
  [
    "notifyIntrinsicHeight",
    `notifyIntrinsicHeight(height«?: number | { height: number }»)«: void» {
      if (height === undefined) chatGpt?.notifyIntrinsicHeight?.();
      else host.sendSizeChanged({ height: typeof height === "number" ? height : height.height });
    },`,
  ],
  ["requestClose", `requestClose()«: Promise<void>» { return host.requestTeardown(); },`],
]);

/** Each old signature rests on its standard method. */
export function withStandardMethods(names: ReadonlySet<string>): Set<string> {
  return new Set([...names, ...[...names].flatMap((name) => STANDARD_METHODS.get(name) ?? [])]);
}

function callServerTool(options: HostOptions): string {
  const call = send(options, "callServerTool", "{ name, arguments: (args ?? {})« as Data» }");
  const signature = "async callServerTool({ name, arguments: args }«: ToolCall»)«: Promise<Json>»";
  if (wants(options, OPTION.resultJson)) {
    return `${signature} {
      if (chatGpt?.callTool) return ${AS_JSON}(await chatGpt.callTool(name, args));
      await connected;
      return ${AS_JSON}(await ${call});
    },`;
  }
  const withText = `const response = await ${call};
    return { ...response, result: textOf(response) ?? JSON.stringify(response.structuredContent) };`;
  return `${signature} {
    ${inChatGpt("callTool", "name, args")}
    await connected;
    ${wants(options, OPTION.resultText) ? withText : `return ${call};`}
  },`;
}

/** Version 1 of the SDK has no method for view state, and drops the capability from the host's answer. */
const SAVE_WITH_SDK_1 = `if ("viewState" in context) {
  saves.push(app.request({ method: "ui/set-view-state", params: { state } }« as Json», EmptyResultSchema).catch(console.warn));
}`;

function saveViewState(options: HostOptions): string {
  if (options.sdk === 1) return SAVE_WITH_SDK_1;
  if (options.sdk === 2) return "if (app.getHostCapabilities()?.viewState) saves.push(app.setViewState(state));";
  return `if (canSaveState) saves.push(${send(options, "setViewState", "{ state }")});`;
}

function setWidgetState(options: HostOptions): string {
  return `/** Keeps the state where the host can, and tells the model all of it but its private content. */
  async setWidgetState(widgetState«: Json»)«: Promise<void>» {
    const savedInChatGpt = chatGpt?.setWidgetState?.(widgetState);
    update({ widgetState });
    if (chatGpt?.setWidgetState) return savedInChatGpt;
    const state = JSON.parse(JSON.stringify(widgetState ?? null));
    const shared = typeof state === "object" && !Array.isArray(state) ? { ...state } : { state };
    delete shared.privateContent;
    delete shared.imageIds;
    const shown = shared.modelContent ?? shared;
    const content = [{ type: "text"« as const», text: typeof shown === "string" ? shown : JSON.stringify(shown) }];
    const structuredContent = typeof shown === "object" && !Array.isArray(shown) ? shown : undefined;
    await connected;
    const saves«: Promise<unknown>[]» = [${send(options, "updateModelContext", "{ content, structuredContent }")}];
    ${saveViewState(options)}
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
        ${inChatGpt("sendFollowUpMessage", "{ prompt: textOf(params) }")}
        await connected;
        const { isError } = await ${send(options, "sendMessage", "params")};
        if (isError) console.warn("The host did not take the message.");
      },`,
    has("openLink") &&
      `async openLink(params«: { url: string }»)«: Promise<void>» {
        ${inChatGpt("openExternal", "{ href: params.url }")}
        await connected;
        await ${send(options, "openLink", "params")}.catch(console.warn);
      },`,
    has("requestDisplayMode") &&
      `async requestDisplayMode({ mode }«: { mode: "inline" | "fullscreen" | "pip" }»)«: Promise<{ mode: string }>» {
        ${inChatGpt("requestDisplayMode", "{ mode }")}
        await connected;
        if (context.availableDisplayModes?.includes(mode) === false) return { mode: host.displayMode };
        const granted = await ${send(options, "requestDisplayMode", "{ mode }")};
        onContext({ displayMode: granted.mode });
        return granted;
      },`,
    has("sendSizeChanged") &&
      `sendSizeChanged(params«: { height: number }»)«: void» {
        chatGpt?.notifyIntrinsicHeight?.(params.height);
        connected.then(() => {
          stopAutoResize();
          if (!chatGpt?.notifyIntrinsicHeight) ${send(options, "sendSizeChanged", "params")};
        });
      },`,
    has("requestTeardown") &&
      `async requestTeardown()«: Promise<void>» {
        ${inChatGpt("requestClose", "")}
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
  return `/** Only ChatGPT has this. */\nget ${name}()«: Json» { return ${value}; },`;
}
