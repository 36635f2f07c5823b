import {
  appWithBundle,
  appWithPage,
  appWithScript,
  CONNECTED,
  handWritten,
  lint,
  NEW_APP,
  SDK,
  server,
} from "@bridgelint/testing";
import { expect, test } from "vitest";

const check = (files: Record<string, string>, config = {}) => lint("valid-handshake", files, config);
const subjects = (files: Record<string, string>) => check(files).map(({ subject }) => subject);
const byHand = (options: Parameters<typeof handWritten>[0]) => appWithPage(handWritten(options));
const HOOK = 'import { useApp } from "@modelcontextprotocol/ext-apps/react"; import { useEffect } from "react";\n';

test.each([
  ["an App that is never connected", `${NEW_APP}app.ontoolresult = render;`, ["connect"]],
  ["two that are never connected", `${NEW_APP}const spare = new App({});`, ["connect"]],
  ["another object's connect", `${NEW_APP}app.ontoolresult = render; gain.connect(speakers);`, ["connect"]],
  ["a handler after await", `${CONNECTED}app.ontoolresult = render;`, ["toolresult"]],
  ["two late handlers", `${CONNECTED}app.ontoolinput = render; app.ontoolresult = render;`, ["toolinput"]],
  [
    "a listener in then",
    `${NEW_APP}app.connect().then(() => app.addEventListener("toolresult", render));`,
    ["toolresult"],
  ],
  ["a handler in a helper", `${CONNECTED}function listen() { app.ontoolresult = render; } listen();`, ["toolresult"]],
  [
    "a handler in an effect",
    `${HOOK}export function View() { const { app } = useApp({ appInfo }); useEffect(() => { if (app) app.ontoolresult = render; }, [app]); }`,
    ["toolresult"],
  ],
  [
    "a request before connect",
    `${NEW_APP}app.callServerTool({ name: "show" }); await app.connect();`,
    ["callServerTool"],
  ],
  [
    "a request after a connect that is not awaited",
    `${NEW_APP}app.connect(); app.sendMessage(message);`,
    ["sendMessage"],
  ],
  [
    "a request in a helper",
    `${NEW_APP}async function load() { await app.callServerTool({ name: "show" }); } app.connect(); load();`,
    ["callServerTool"],
  ],
])("reports %s", (_name, script, expected) => {
  expect(subjects(appWithScript(script))).toEqual(expected);
});

test.each([
  [
    "the usual order",
    `${NEW_APP}app.ontoolresult = render; await app.connect(); app.callServerTool({ name: "show" });`,
  ],
  ["a handler right after a connect that is not awaited", `${NEW_APP}app.connect(); app.ontoolresult = render;`],
  [
    "a late handler that replaces a timely one",
    `${NEW_APP}app.ontoolresult = keep; await app.connect(); app.ontoolresult = render;`,
  ],
  ["a late teardown handler", `${CONNECTED}app.onteardown = () => ({});`],
  ["a request on a click", `${NEW_APP}button.onclick = () => app.sendMessage(message); app.connect();`],
  ["a request in then", `${NEW_APP}app.connect().then(() => app.sendMessage(message));`],
  [
    "a request that waits for a kept promise",
    `${NEW_APP}const ready = app.connect(); async function send() { await ready; app.sendMessage(message); } send();`,
  ],
  [
    "a request under a condition",
    `${NEW_APP}function save() { if (!isReady) return; app.updateModelContext({}); } save(); app.connect();`,
  ],
  ["an App that a package connects", `import { mount } from "kit"; ${NEW_APP}mount(app);`],
  ["an App that a helper connects", `${NEW_APP}const start = (bridge) => bridge.connect(); start(app);`],
  [
    "a subclass that connects itself",
    `${SDK}class View extends App { start() { this.connect(); } } new View({}).start();`,
  ],
  ["a spare App", `${CONNECTED}const spare = new App({});`],
  [
    "onAppCreated",
    `${HOOK}export function View() { useApp({ appInfo, onAppCreated: (app) => { app.ontoolresult = render; } }); }`,
  ],
])("accepts %s", (_name, script) => {
  expect(subjects(appWithScript(script))).toEqual([]);
});

test("reads a minified bundle", () => {
  expect(subjects(appWithBundle(`${NEW_APP}app.ontoolresult = console.log; await app.connect();`))).toEqual([]);
  expect(subjects(appWithBundle(`${NEW_APP}app.ontoolresult = console.log;`))).toEqual(["connect"]);
  expect(subjects(appWithBundle(`${CONNECTED}app.ontoolresult = console.log;`))).toEqual(["toolresult"]);
});

test("accepts a bridge that is written by hand", () => {
  expect(subjects(byHand({}))).toEqual([]);
  expect(subjects(byHand({ then: 'for (const name of names) notify("ui/notifications/" + name);' }))).toEqual([]);
  expect(subjects(byHand({ params: "{ ...settings }" }))).toEqual([]);
});

test("renames core MCP's keys in one finding", () => {
  const [finding, ...others] = check(
    byHand({ params: '{ clientInfo: { name: "view", version: "1" }, capabilities: {} }' }),
  );
  expect(others).toEqual([]);
  expect(finding!.code).toBe("clientInfo");
  const { grade, files } = finding!.fixes[0]!;
  expect(grade).toBe("safe");
  expect(files["view.html"]).toContain(
    '{ appInfo: { name: "view", version: "1" }, appCapabilities: {}, protocolVersion: "2026-01-26" }',
  );
  expect(check({ ...byHand({}), ...files })).toEqual([]);
});

test.each([
  [{ then: "" }, "ui/notifications/initialized", undefined],
  [
    { params: '{ appInfo: { name: "view" }, appCapabilities: {}, protocolVersion: "2026-01-26" }' },
    "appInfo.version",
    undefined,
  ],
  [{ params: '{ appInfo, appCapabilities: {}, protocolVersion: "2025-06-18" }' }, "protocolVersion", '"2026-01-26"'],
  [{ method: '"initialize"' }, "initialize", 'request("ui/initialize"'],
  [{ then: 'notify("notifications/initialized");' }, "notifications/initialized", '"ui/notifications/initialized"'],
  [{ then: 'notify("ui/initialized");' }, "ui/initialized", '"ui/notifications/initialized"'],
  [{ more: 'link.onclick = () => request("ui/openLink", { url });' }, "ui/openLink", '"ui/open-link"'],
  [
    { more: 'onmessage = ({ data }) => { if (data.method === "ui/tool-result") draw(); };' },
    "ui/tool-result",
    '"ui/notifications/tool-result"',
  ],
])("reports %j once", (options, subject, fixed) => {
  const findings = check(byHand(options));
  expect(findings.map((finding) => finding.subject)).toEqual([subject]);
  expect(findings[0]!.fixes.map(({ files }) => files["view.html"])).toEqual(
    fixed ? [expect.stringContaining(fixed)] : [],
  );
});

test("leaves paths and messages to a server alone", () => {
  const more = `const icon = "ui/icons"; load("ui/button");
    fetch(url, { body: JSON.stringify({ jsonrpc: "2.0", method: "initialize" }) });`;
  expect(subjects(byHand({ more }))).toEqual([]);
});

const LISTENS = 'onmessage = ({ data }) => { if (data.method === "ui/notifications/tool-result") draw(data.params); };';

test("reports a view that waits for data with no handshake", () => {
  expect(subjects(appWithPage(`<script>${LISTENS}</script>`))).toEqual(["ui/initialize"]);
  expect(
    subjects(appWithPage(`<script src="https://cdn.example.com/mcp-bridge.js"></script><script>${LISTENS}</script>`)),
  ).toEqual([]);
});

test("names the hosts that window.openai does not make up for", () => {
  const files = appWithPage(`<script>${LISTENS} draw(window.openai?.toolOutput);</script>`);
  expect(check(files, { hosts: ["chatgpt", "claude"] })[0]!.message).toContain("gets no data from Claude:");
  expect(check(files, { hosts: ["chatgpt"] })).toEqual([]);
});

test("reports the old MCP-UI messages, unless a standard bridge is there too", () => {
  const more = 'onclick = () => parent.postMessage({ type: "link", payload: { url } }, "*");';
  expect(subjects(appWithPage(`<script>${more}</script>`))).toEqual(["link"]);
  expect(subjects(byHand({ more }))).toEqual([]);
});

test("stays quiet where code that cannot be read may make the handshake", () => {
  const withScript = (src: string) => appWithPage(`<script src="${src}"></script><script>${LISTENS}</script>`);
  expect(subjects(withScript("https://unpkg.com/d3"))).toEqual(["ui/initialize"]);
  expect(subjects(withScript("https://example.com/app.js"))).toEqual([]);
  expect(subjects(appWithScript(`import "mcp-view-kit"; ${LISTENS}`))).toEqual([]);
  const withHole = (html: string) => ({ "server.ts": server({ html: `\`${html}<script>${LISTENS}</script>\`` }) });
  expect(subjects(withHole("<h1>${title()}</h1>"))).toEqual(["ui/initialize"]);
  expect(subjects(withHole("<script>${runtime()}</script>"))).toEqual([]);
  expect(subjects(withHole("<main></main>${scripts()}"))).toEqual([]);
});

test.each([
  ['<script>draw(new URLSearchParams(location.search).get("guest"));</script>', "its URL"],
  ['<script>addEventListener("message", ({ data }) => draw(data));</script>', "waits for a message"],
  ['<script>draw(new URL(location.href).searchParams.get("guest"));</script>', "its URL"],
  ["<script>draw(JSON.parse(location.hash.slice(1)));</script>", "its URL"],
  ['<script>draw("{{guest}}");</script>', "placeholder"],
  ['<img src="https://a.test/{{ photo }}">', "placeholder"],
  ['<input accept="image/*"><p>{{ guest }}</p><style>/* None. */</style>', "placeholder"],
])("reports a page with no bridge that expects data: %s", (body, text) =>
  expect(lint("valid-handshake", appWithPage(body))).toMatchObject([{ message: expect.stringContaining(text) }]),
);

test.each([
  "<p>Opening hours</p>",
  '<script>if (new URLSearchParams(location.search).get("debug")) draw();</script>',
  '<p>{{ title }}</p><script src="https://unpkg.com/vue"></script>',
  "<!-- {{ title }} --><code>{{ title }}</code>",
  "<script>//{{ title }}\n</script><style>/* {{ title }} */</style>",
])("accepts a page that needs no data: %s", (body) => expect(lint("valid-handshake", appWithPage(body))).toEqual([]));

test.each(['// notify("ui/notifications/initialized")\n', 'console.log("ui/notifications/initialized");'])(
  "is not satisfied by %j",
  (then) => expect(lint("valid-handshake", appWithPage(handWritten({ then })))).toHaveLength(1),
);

test("reports a first tool that is registered once the App is connected", () => {
  const tool = 'app.registerTool("pick", {}, pick);';
  expect(lint("valid-handshake", appWithScript(CONNECTED + tool))).toMatchObject([{ subject: "registerTool" }]);
  expect(lint("valid-handshake", appWithScript(`${NEW_APP}${tool} await app.connect(); ${tool}`))).toEqual([]);
});
