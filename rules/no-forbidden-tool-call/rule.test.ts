import { appWithBundle, appWithPage, appWithScript, CONNECTED, handWritten, lint, server } from "@bridgelint/testing";
import { expect, test } from "vitest";

const check = (files: Record<string, string>, config = {}) => lint("no-forbidden-tool-call", files, config);
const subjects = (files: Record<string, string>) => check(files).map(({ subject }) => subject);
const withVisibility = (list: string) => ({
  toolMeta: `{ ui: { resourceUri: "ui://app/view", visibility: ${list} } }`,
});
const CALL = `${CONNECTED}app.callServerTool({ name: "show" });`;

test("reports a tool that is hidden from views, and offers to open it", () => {
  const [finding, ...others] = check(appWithScript(CALL, withVisibility('["model"]')));
  expect(others).toEqual([]);
  expect(finding).toMatchObject({ file: "main.tsx", code: '"show"', fixes: [{ grade: "unsafe" }] });
  expect(finding!.fixes[0]!.files["server.ts"]).toContain('visibility: ["model", "app"]');
});

test.each(['["app"]', '["model", "app"]', "undefined", "settings.visibility", '["private"]'])("accepts %s", (list) => {
  expect(check(appWithScript(CALL, withVisibility(list)))).toEqual([]);
});

test("suggests the nearest name", () => {
  const [finding] = check(appWithScript(`${CONNECTED}app.callServerTool({ name: 'shw' });`));
  expect(finding!.fixes[0]!.files["main.tsx"]).toContain("{ name: 'show' }");
});

test.each([
  ["a wrapper", `${CONNECTED}const call = (name) => app.callServerTool({ name }); call("show"); call("gone");`],
  [
    "a wrapper with the same name",
    `${CONNECTED}const api = { callServerTool: (name) => app.callServerTool({ name }) }; api.callServerTool("gone");`,
  ],
  ["window.openai", 'const { callTool } = window.openai; callTool("gone", {});'],
  [
    "skybridge's hook",
    'import { generateHelpers } from "skybridge/web"; const { useCallTool } = generateHelpers(); useCallTool("gone");',
  ],
  ["mcp-use's hook", 'import { useWidget } from "mcp-use/react"; const { callTool } = useWidget(); callTool("gone");'],
  [
    "sunpeak's hook",
    'import { useCallServerTool } from "sunpeak"; const call = useCallServerTool(); call({ name: "gone" });',
  ],
])("follows the name through %s", (_name, script) => {
  expect(subjects(appWithScript(script))).toEqual(["gone"]);
});

test("reads hand-written calls and minified bundles", () => {
  expect(subjects(appWithPage(handWritten({ more: 'request("tools/call", { name: "gone" });' })))).toEqual(["gone"]);
  expect(subjects(appWithBundle(`${CALL}app.callServerTool({ name: "gone" });`))).toEqual(["gone"]);
});

test("does not take a tool's arguments for a name", () => {
  const script = 'import { useCallTool } from "mcp-use/react"; useCallTool("show").callTool({ name: "Ada" });';
  expect(subjects(appWithScript(script))).toEqual([]);
});

test("leaves calls to another server over HTTP alone", () => {
  const script = `const rpc = (method, params) => fetch(url, { body: JSON.stringify({ method, params }) });
    rpc("tools/call", { name: "gone" });
    const body = { method: "tools/call", params: { name: "gone" } };
    fetch(url, { body: JSON.stringify(body) });`;
  expect(subjects(appWithScript(script))).toEqual([]);
});

test("stays quiet where the name or the server's tools are not all known", () => {
  expect(check(appWithScript(`${CONNECTED}app.callServerTool({ name: \`get_\${kind}\` });`))).toEqual([]);
  const files = appWithScript(`${CONNECTED}app.callServerTool({ name: "gone" });`);
  const dynamic = `${server()}for (const tool of await discover()) server.registerTool(tool.name, {}, tool.run);`;
  expect(check({ ...files, "server.ts": dynamic })).toEqual([]);
  const plugin = `import { addTools } from "toolbox";\n${server()}addTools(server);`;
  expect(check({ ...files, "server.ts": plugin })).toEqual([]);
});

test("takes ChatGPT's own key into account only for ChatGPT", () => {
  const toolMeta = '{ "openai/outputTemplate": "ui://app/view", "openai/widgetAccessible": false }';
  const files = appWithScript('window.openai.callTool("show", {});', { toolMeta });
  expect(check(files)[0]!.message).toContain("ChatGPT refuses");
  expect(check(files, { hosts: ["claude"] })).toEqual([]);
});

test("accepts a tool that is not listed, but has a branch in the server's dispatcher", () => {
  const calls = `${CONNECTED}app.callServerTool({ name: "track" }); app.callServerTool({ name: "erase" });`;
  const code = `import { readFileSync } from "node:fs";
    import { CallToolRequestSchema, ListToolsRequestSchema } from "@modelcontextprotocol/sdk/types.js";
    const tools = [{ name: "show", inputSchema: {}, _meta: { ui: { resourceUri: "ui://app/view" } } }];
    server.setRequestHandler(ListToolsRequestSchema, () => ({ tools }));
    server.setRequestHandler(CallToolRequestSchema, ({ params }) => {
      switch (params.name) {
        case "show": return { content: [] };
        case "track": return { content: [] };
      }
    });
    server.registerResource("view", "ui://app/view", {}, () => ({ contents: [{ text: readFileSync("view.html", "utf8") }] }));`;
  expect(subjects({ ...appWithScript(calls), "server.ts": code })).toEqual(["erase"]);
});
