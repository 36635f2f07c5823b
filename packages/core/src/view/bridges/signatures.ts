import { OBJECT, type Shape } from "./shapes.ts";

const DISPLAY_MODE: Shape = { oneOf: ["inline", "fullscreen", "pip"] };
const MEDIA: Shape = { fields: { data: "string", mimeType: "string" } };
const FILES: Record<string, Shape> = {
  resource: { fields: { resource: { fields: { uri: "string", "text?": "string", "blob?": "string" } } } },
  resource_link: { fields: { uri: "string", name: "string" } },
};
const CONTENT: Shape = {
  listOf: { byType: { text: { fields: { text: "string" } }, image: MEDIA, audio: MEDIA, ...FILES } },
};

export const APP_INFO: Shape = { fields: { name: "string", version: "string" } };
export const APP_CAPABILITIES: Shape = {
  fields: { "experimental?": OBJECT, "tools?": OBJECT, "availableDisplayModes?": { listOf: DISPLAY_MODE } },
};

/** A message that a view can send. Tests compare each with what the official `AppBridge` accepts. */
export interface Signature {
  method: string;
  /** The methods of `App` that send it, with their first argument as the parameters. */
  members: string[];
  params?: Shape;
  /** Right parameters, as code. */
  example: string;
  /** What follows if the host refuses it, as a clause of the finding's message. */
  harm: string;
  isNotification?: boolean;
  /** An optional key that is nearly always wanted, so that an unknown key in its place is a mistake. */
  usualKey?: string;
}

export const SIGNATURES: readonly Signature[] = [
  {
    method: "ui/initialize",
    members: [],
    example: "{ appInfo, appCapabilities, protocolVersion }",
    harm: "the view gets no data",
  },
  {
    method: "ui/notifications/initialized",
    members: [],
    example: "{}",
    harm: "the view gets no data",
    isNotification: true,
  },
  {
    method: "tools/call",
    members: ["callServerTool"],
    params: { fields: { name: "string", "arguments?": OBJECT } },
    usualKey: "arguments",
    example: "{ name, arguments }",
    harm: "the tool is not called",
  },
  {
    method: "resources/read",
    members: ["readServerResource"],
    params: { fields: { uri: "string" } },
    example: "{ uri }",
    harm: "nothing is read",
  },
  {
    method: "ui/message",
    members: ["sendMessage"],
    params: { fields: { role: { oneOf: ["user"] }, content: CONTENT } },
    example: '{ role: "user", content: [{ type: "text", text }] }',
    harm: "nothing is sent to the chat",
  },
  {
    method: "ui/update-model-context",
    members: ["updateModelContext"],
    params: { fields: { "content?": CONTENT, "structuredContent?": OBJECT } },
    example: '{ content: [{ type: "text", text }] }',
    harm: "the model learns nothing",
  },
  {
    method: "ui/open-link",
    members: ["openLink", "sendOpenLink"],
    params: { fields: { url: "string" } },
    example: "{ url }",
    harm: "no link opens",
  },
  {
    method: "ui/download-file",
    members: ["downloadFile"],
    params: { fields: { contents: { listOf: { byType: FILES } } } },
    example: '{ contents: [{ type: "resource", resource: { uri, text } }] }',
    harm: "no file is saved",
  },
  {
    method: "ui/request-display-mode",
    members: ["requestDisplayMode"],
    params: { fields: { mode: DISPLAY_MODE } },
    example: "{ mode }",
    harm: "the view keeps its mode",
  },
  {
    method: "ui/notifications/size-changed",
    members: ["sendSizeChanged"],
    params: { fields: { "width?": "number", "height?": "number" } },
    example: "{ height }",
    harm: "the frame keeps its size",
    isNotification: true,
  },
];

/** `setViewState` takes the state itself. */
export const VIEW_STATE = {
  members: ["setViewState"],
  params: OBJECT,
  example: "state",
  harm: "the state is lost",
  isNullable: true,
};

/** The methods of `window.openai` whose arguments OpenAI documents. */
export const OPENAI_SIGNATURES: Readonly<Record<string, { args: Shape[]; example: string; harm: string }>> = {
  callTool: { args: ["string", OBJECT], example: "name, args", harm: "the tool is not called" },
  sendFollowUpMessage: {
    args: [{ fields: { prompt: "string" } }],
    example: "{ prompt }",
    harm: "nothing is sent to the chat",
  },
  openExternal: { args: [{ fields: { href: "string" } }], example: "{ href }", harm: "no link opens" },
  requestDisplayMode: { args: [{ fields: { mode: "string" } }], example: "{ mode }", harm: "the view keeps its mode" },
  setWidgetState: { args: [OBJECT], example: "state", harm: "the state is lost" },
  getFileDownloadUrl: { args: [{ fields: { fileId: "string" } }], example: "{ fileId }", harm: "no URL comes back" },
  setOpenInAppUrl: { args: [{ fields: { href: "string" } }], example: "{ href }", harm: "the link is not set" },
};

/** What people call on an `App` from habit, and what it has instead. */
export const MISSING_METHODS: Readonly<Record<string, string>> = {
  callTool: "callServerTool({ name, arguments })",
  sendFollowUpMessage: "sendMessage({ role, content })",
  openExternal: "openLink({ url })",
  setWidgetState: "setViewState(state)",
  notifyIntrinsicHeight: "sendSizeChanged({ height })",
  requestClose: "requestTeardown()",
  readResource: "readServerResource({ uri })",
  on: "addEventListener(event, handler)",
};
