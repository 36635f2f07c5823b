// The rule's verdicts, compared with those of the official host and SDK.
import { appWithPage, appWithScript, handWritten, lint, NEW_APP } from "@bridgelint/testing";
import { App } from "@modelcontextprotocol/ext-apps";
import { AppBridge } from "@modelcontextprotocol/ext-apps/app-bridge";
import { isJSONRPCNotification, isJSONRPCRequest } from "@modelcontextprotocol/client";
import { beforeEach, expect, test, vi } from "vitest";

// The SDK warns about many of the messages that these tests send it on purpose.
beforeEach(() => {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  return () => warn.mockRestore();
});

const INFO = { name: "view", version: "1" };
const TEXT = { type: "text", text: "Hello" };
const FILE = { type: "resource", resource: { uri: "file:///a.txt", text: "a" } };

/** Whether the message gets as far as the host's handler. */
async function isAccepted(message) {
  const bridge = new AppBridge(null, INFO, { openLinks: {}, serverTools: {}, serverResources: {}, downloadFile: {} });
  let wasHandled = false;
  const handle = (result) => async () => ((wasHandled = true), result);
  Object.assign(bridge, {
    onopenlink: handle({}),
    onmessage: handle({}),
    onupdatemodelcontext: handle({}),
    ondownloadfile: handle({}),
    onrequestdisplaymode: handle({ mode: "inline" }),
    oncalltool: handle({ content: [] }),
    onreadresource: handle({ contents: [] }),
    onsizechange: handle(undefined),
    onerror: () => {},
  });
  const send = async (reply) => void (wasHandled ||= reply.result?.hostInfo !== undefined);
  const transport = { start: async () => {}, close: async () => {}, send };
  await bridge.connect(transport);
  // What the SDK's transport for windows lets through.
  if (isJSONRPCRequest(message) || isJSONRPCNotification(message)) transport.onmessage(message);
  await new Promise(setImmediate);
  await bridge.close();
  return wasHandled;
}

const PARAMS = {
  "ui/open-link": [
    { url: "https://a.test" },
    { url: "https://a.test", title: "A" },
    { href: "https://a.test" },
    { url: 1 },
  ],
  "ui/message": [
    { role: "user", content: [TEXT] },
    { role: "user", content: [FILE, { type: "image", data: "AAAA", mimeType: "image/png" }] },
    { role: "user", content: TEXT },
    { role: "user", content: "Hello" },
    { role: "assistant", content: [TEXT] },
    { content: [TEXT] },
    { role: "user", content: [{ text: "Hello" }] },
    { role: "user", content: [{ type: "image", data: "AAAA" }] },
  ],
  "ui/update-model-context": [
    {},
    { content: [TEXT] },
    { structuredContent: { a: 1 } },
    { content: "a" },
    { structuredContent: [1] },
  ],
  "ui/download-file": [
    { contents: [FILE] },
    { contents: [TEXT] },
    { contents: [{ type: "resource_link", uri: "https://a.test" }] },
    {},
  ],
  "ui/request-display-mode": [{ mode: "pip" }, { mode: "modal" }, { displayMode: "pip" }],
  "tools/call": [
    { name: "show" },
    { name: "show", arguments: {} },
    { name: "show", arguments: "a" },
    { name: "show", arguments: null },
    { tool: "show" },
  ],
  "resources/read": [{ uri: "ui://a" }, { url: "ui://a" }],
};
const SIZE = { jsonrpc: "2.0", method: "ui/notifications/size-changed", params: { height: 1 } };
const LINK = { jsonrpc: "2.0", id: 1, method: "ui/open-link", params: { url: "https://a.test" } };

test.each(
  [
    ...Object.entries(PARAMS).flatMap(([method, all]) =>
      all.map((params) => ({ jsonrpc: "2.0", id: 1, method, params })),
    ),
    SIZE,
    { ...SIZE, params: { height: "1px" } },
    { ...SIZE, id: 1 },
    { ...LINK, id: undefined },
    { ...LINK, jsonrpc: undefined },
    { ...LINK, jsonrpc: "1.0" },
    { ...LINK, type: "link" },
    { ...LINK, params: undefined },
  ].map((message) => JSON.stringify(message)),
)("reports %s if AppBridge does not take it", async (message) => {
  const page = appWithPage(handWritten({ more: `parent.postMessage(${message}, "*");` }));
  expect(lint("valid-bridge-message", page).length === 0).toBe(await isAccepted(JSON.parse(message)));
});

test.each([
  [INFO, {}],
  [INFO, { availableDisplayModes: ["inline", "pip"] }],
  [INFO, { availableDisplayModes: ["modal"] }],
  [INFO, { availableDisplayModes: "inline" }],
  [INFO, { tools: true }],
  [INFO, { sampling: {} }],
  [{ name: "view" }, {}],
  [{ name: "view", version: 1 }, {}],
])("valid-handshake reports %j with %j if AppBridge refuses them", async (appInfo, appCapabilities) => {
  const params = { appInfo, appCapabilities, protocolVersion: "2026-01-26" };
  const accepted = await isAccepted({ jsonrpc: "2.0", id: 1, method: "ui/initialize", params });
  const script = NEW_APP.replace(/App\(.*\)/, `App(${JSON.stringify(appInfo)}, ${JSON.stringify(appCapabilities)})`);
  expect(lint("valid-handshake", appWithScript(`${script}app.connect();`)).length === 0).toBe(accepted);
  expect(lint("valid-handshake", appWithPage(handWritten({ params: JSON.stringify(params) }))).length === 0).toBe(
    accepted,
  );
});

test.each([
  ...[
    "toolinput",
    "toolinputpartial",
    "toolresult",
    "toolcancelled",
    "hostcontextchanged",
    "tool-input",
    "message",
  ].map((event) => `app.addEventListener("${event}", () => {});`),
  ...[
    "callTool",
    "sendFollowUpMessage",
    "openExternal",
    "setWidgetState",
    "notifyIntrinsicHeight",
    "requestClose",
    "readResource",
    "on",
  ].map((method) => `app.${method}();`),
  "app.oncalltool = () => ({});",
  "app.onlisttools = () => ({});",
  'app.registerTool("a", {}, () => ({})); app.oncalltool = () => ({});',
])("reports %s if it throws", (code) => {
  const run = () => new Function("app", `try { ${code} } catch { return true; } return false;`)(new App(INFO));
  const files = appWithScript(`${NEW_APP}${code} app.connect();`);
  expect([...lint("valid-bridge-message", files), ...lint("valid-handshake", files)].length > 0).toBe(run());
});
