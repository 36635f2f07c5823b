import { appWithScript, lint, server } from "@bridgelint/testing";
import { expect, test } from "vitest";

const BRIDGE =
  'import { App } from "@modelcontextprotocol/ext-apps";\nconst app = new App({ name: "a" });\napp.connect();';
const UI = 'ui: { resourceUri: "ui://app/view" }';
const ALIAS = '"openai/outputTemplate": "ui://app/view"';

function findings(options, { view = BRIDGE, change = (server: string) => server } = {}) {
  const files = appWithScript(view, options);
  return lint("prefer-standard-meta", { ...files, "server.ts": change(files["server.ts"]) });
}

const withSkybridge = (server: string) =>
  server.replace("mimeType: RESOURCE_MIME_TYPE", "mimeType: 'text/html+skybridge'");
const withPlainSdk = (server: string) =>
  server.replace("registerAppTool(server, ", "server.registerTool(").replace("registerAppTool, ", "");

test.each([
  [{ toolMeta: `{ ${ALIAS} }` }, "openai/outputTemplate", "safe", `{ ${UI}, ${ALIAS} }`],
  [
    { toolMeta: `{ ${UI}, "openai/widgetAccessible": false }` },
    "openai/widgetAccessible",
    "safe",
    'resourceUri: "ui://app/view", visibility: ["model"]',
  ],
  [
    { resourceMeta: '{ "openai/widgetPrefersBorder": true }' },
    "openai/widgetPrefersBorder",
    "safe",
    "ui: { prefersBorder: true }",
  ],
  [
    { resourceMeta: '{ "openai/widgetCSP": { connect_domains: [API] } }' },
    "openai/widgetCSP",
    "unsafe",
    "ui: { csp: { connectDomains: [API] } }",
  ],
])("reports and fixes %j", (options, subject, grade, fixed) => {
  const [finding, ...others] = findings(options);
  expect([finding.subject, finding.code, others]).toEqual([subject, `"${subject}"`, []]);
  expect(finding.fixes).toMatchObject([{ grade, files: { "server.ts": expect.stringContaining(fixed) } }]);
  expect(findings({}, { change: () => finding.fixes[0].files["server.ts"] })).toEqual([]);
});

test("reports the flat key only where nothing mirrors it", () => {
  const options = { toolMeta: '{ "ui/resourceUri": "ui://app/view" }' };
  expect(findings(options)).toEqual([]);
  expect(findings(options, { change: withPlainSdk })).toMatchObject([
    { subject: "ui/resourceUri", fixes: [{ grade: "safe" }] },
  ]);
});

test("fixes the old type", () => {
  expect(findings({}, { change: withSkybridge })).toMatchObject([
    {
      subject: "text/html+skybridge",
      fixes: [{ files: { "server.ts": expect.stringContaining("'text/html;profile=mcp-app'") } }],
    },
  ]);
});

test("sends a view that only uses window.openai to migrate", () => {
  const unported = { message: expect.stringContaining("bridgelint migrate"), fixes: [] };
  expect(
    findings({ toolMeta: `{ ${ALIAS} }` }, { view: "draw(window.openai.toolOutput);", change: withSkybridge }),
  ).toMatchObject([unported, unported]);
});

test("does not close a tool that the view calls", () => {
  const view = `${BRIDGE}\nonclick = () => app.callServerTool({ name: "show" });`;
  expect(findings({ toolMeta: `{ ${UI}, "openai/widgetAccessible": false }` }, { view })).toMatchObject([
    { fixes: [] },
  ]);
});

test("reports a helper's key once", () => {
  const change = (server: string) => `${server}registerAppTool(server, "other", { _meta: meta() }, run);`;
  expect(findings({ before: `const meta = () => ({ ${ALIAS} });`, toolMeta: "meta()" }, { change })).toHaveLength(1);
});

test.each([
  [{ toolMeta: `{ ${UI}, "openai/outputTemplate": "ui://app/old" }` }, "hosts load different views"],
  [{ toolMeta: '{ ui: { visibility: ["model"] }, "openai/widgetAccessible": true }' }, 'lacks "app"'],
  [{ resourceMeta: '{ ui: { prefersBorder: false }, "openai/widgetPrefersBorder": true }' }, "give both one value"],
  [
    { resourceMeta: '{ ui: { csp: {} }, "openai/widgetCSP": { frame_domains: ["https://a.test"] } }' },
    "not in ui.csp.frameDomains",
  ],
])("reports the disagreement in %j", (options, message) => {
  expect(findings(options)).toMatchObject([{ message: expect.stringContaining(message) }]);
});

test.each([
  { toolMeta: `{ ${UI}, ${ALIAS}, "openai/widgetAccessible": true, "openai/toolInvocation/invoking": "Wait" }` },
  { toolMeta: `{ ${UI}, "openai/visibility": "public", "openai/widgetAccessible": false }` },
  { toolMeta: `{ ${ALIAS}, ...unknown }` },
  { resourceMeta: '{ "openai/widgetDomain": "https://a.test", "openai/widgetDescription": "A cart" }' },
  { resourceMeta: '{ "openai/widgetCSP": { connect_domains: [], redirect_domains: ["https://a.test"] } }' },
  {
    resourceMeta:
      '{ ui: { csp: { connectDomains: unknown } }, "openai/widgetCSP": { connect_domains: ["https://a.test"] } }',
  },
])("accepts %j", (options) => {
  expect(findings(options)).toEqual([]);
});

test.each(['"https://example.com/view.html"', "`${process.env.BASE}/view.html`"])(
  "does not copy the link %s",
  (uri) => {
    const code = server({ toolMeta: `{ "openai/outputTemplate": ${uri} }` });
    expect(lint("prefer-standard-meta", { "server.ts": code })).toMatchObject([
      { message: expect.stringContaining("serve the view under a ui:// URI"), fixes: [] },
    ]);
  },
);
