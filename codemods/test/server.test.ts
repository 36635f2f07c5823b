import { describe, expect, test } from "vitest";
import { install } from "./install.ts";
import { pageApp } from "./apps.ts";
import { migrate } from "./migrate.ts";
import { connectTo } from "./server.ts";

const LINK = '"openai/outputTemplate": URI';

const project = (code: string, view = "") => ({
  "package.json": '{ "type": "module", "dependencies": {} }',
  "view.html": `<p></p><script>${view}</script>`,
  "server.ts": `import { readFileSync } from "node:fs";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
export const server = new McpServer({ name: "app", version: "1.0.0" });
const URI = "ui://app/view";
const run = async () => ({ content: [{ type: "text", text: "Done." }] });
const text = readFileSync(new URL("./view.html", import.meta.url), "utf8");
${code}
server.registerTool("ping", {}, run);
${code.includes("registerResource") ? "" : resource("{}")}
`,
});

const tool = (meta: string, name = "show") => `server.registerTool("${name}", { _meta: ${meta} }, run);`;

const resource = (item: string, listing = "{}") =>
  `server.registerResource("view", URI, ${listing}, async () => ({ contents: [{ uri: URI, mimeType: "text/html+skybridge", text${item && `, _meta: ${item}`} }] }));`;

/** What the migrated server really sends. */
async function served(files, options = {}) {
  const { root, notes, files: changed } = await migrate(files, options);
  install(root);
  const client = await connectTo(root);
  const { tools } = await client.listTools();
  const [item] = (await client.readResource({ uri: "ui://app/view" })).contents;
  return {
    notes,
    item,
    code: changed["server.ts"],
    ...Object.fromEntries(tools.map(({ name, _meta }) => [name, _meta])),
  };
}

describe("visibility", () => {
  const CALL = 'onclick = () => window.openai.callTool("show", {});';

  test.each([
    [undefined, undefined, "", ["model"]],
    [undefined, true, "", ["model", "app"]],
    [undefined, false, "", ["model"]],
    ["public", undefined, "", ["model"]],
    ["public", true, "", ["model", "app"]],
    ["public", false, "", ["model"]],
    ["private", true, "", ["app"]],
    ["private", undefined, "", []],
    ["private", false, "", []],
    [undefined, undefined, CALL, ["model", "app"]],
    ["public", false, CALL, ["model", "app"]],
    ["private", undefined, CALL, ["app"]],
  ])("%s, accessible %s, with the view `%s`", async (visibility, isAccessible, view, expected) => {
    const keys = JSON.stringify({ "openai/visibility": visibility, "openai/widgetAccessible": isAccessible }).slice(
      1,
      -1,
    );
    const { show, notes } = await served(project(tool(`{ ${LINK}, ${keys} }`), view));
    expect(show.ui).toEqual({ resourceUri: "ui://app/view", visibility: expected });
    expect(show).not.toHaveProperty("openai/visibility");
    expect(show["openai/outputTemplate"]).toBe("ui://app/view");
    expect(notes.length).toBe(view || expected.length === 0 ? 1 : 0);
  });

  test("follows a helper's parameters", async () => {
    const helper = `const meta = (hidden, open) => ({ "openai/visibility": hidden ? "private" : "public", "openai/widgetAccessible": open });`;
    const { a, b, c } = await served(
      project(
        [helper, tool("meta(true, true)", "a"), tool("meta(false, true)", "b"), tool("meta(false, false)", "c")].join(
          "\n",
        ),
      ),
    );
    expect([a, b, c].map(({ ui }) => ui.visibility)).toEqual([["app"], ["model", "app"], ["model"]]);
  });

  test("opens only the called one of the tools that share a helper", async () => {
    const code = `const meta = () => ({ ${LINK} });\n${tool("meta()")}\n${tool("meta()", "wipe")}`;
    const { show, wipe } = await served(project(code, CALL));
    expect([show.ui, wipe.ui]).toEqual([
      { resourceUri: "ui://app/view", visibility: ["model", "app"] },
      { resourceUri: "ui://app/view", visibility: ["model"] },
    ]);
  });

  test("keeps a private tool hidden where it overrides a shared default", async () => {
    const code = `const base = { ${LINK}, "openai/visibility": "public", "openai/widgetAccessible": true };
${tool("base")}
${tool('{ ...base, "openai/visibility": "private" }', "hidden")}`;
    const { show, hidden } = await served(project(code));
    expect([show.ui.visibility, hidden.ui]).toEqual([
      ["model", "app"],
      { resourceUri: "ui://app/view", visibility: ["app"] },
    ]);
    expect(hidden).not.toHaveProperty("openai/visibility");
  });

  test("follows a conditional spread", async () => {
    const helper = `const meta = (hidden) => ({ "openai/widgetAccessible": true, ...(hidden ? { "openai/visibility": "private" } : {}) });`;
    const { a, b } = await served(project([helper, tool("meta(true)", "a"), tool("meta(false)", "b")].join("\n")));
    expect([a.ui.visibility, b.ui.visibility]).toEqual([["app"], ["model", "app"]]);
  });

  test("leaves a tool with no legacy key alone", async () => {
    expect((await served(project(tool("{ other: 1 }")))).show).toEqual({ other: 1 });
  });
});

describe("the link", () => {
  test("is merged into a ui that a spread brings", async () => {
    const code = `const base = () => ({ ui: { resourceUri: URI } });\n${tool('{ ...base(), "openai/visibility": "private", "openai/widgetAccessible": true }')}`;
    expect((await served(project(code))).show.ui).toEqual({ resourceUri: "ui://app/view", visibility: ["app"] });
  });

  test("does not erase a ui that is written before a helper's spread", async () => {
    const code = `const base = () => ({ ${LINK} });\n${tool('{ ui: { visibility: ["app"] }, ...base() }')}\n${tool("base()", "other")}`;
    const { show, other } = await served(project(code));
    expect([show.ui, other.ui]).toEqual([
      { resourceUri: "ui://app/view", visibility: ["app"] },
      { resourceUri: "ui://app/view", visibility: ["model"] },
    ]);
  });

  test("is not added to a result, a comment or a capability", async () => {
    const untouched = `// "openai/visibility": "public"
const capabilities = { experimental: { "openai/visibility": { enabled: true } } };
server.registerTool("show", { _meta: { ui: { resourceUri: URI } } }, async () => ({ content: [], _meta: { ${LINK} } }));`;
    expect((await migrate(project(untouched))).files["server.ts"]).toContain(untouched);
  });

  test.each(['"https://example.com/view"', "`${process.env.BASE_URL}/view.html`"])(
    "to the address %s is left to a person, and is not dropped",
    async (address) => {
      const link = `"openai/outputTemplate": ${address}`;
      const { notes, files } = await migrate(project(tool(`{ ${link} }`)), { dropLegacy: true });
      expect(notes).toEqual([expect.stringContaining("Hosts load only ui:// resources")]);
      expect(files["server.ts"]).toContain(link);
      expect(files["server.ts"]).not.toContain("resourceUri");
    },
  );

  test("under the flat key is not copied either, if it is an address", async () => {
    const { notes, files } = await migrate(project(tool('{ "ui/resourceUri": "https://example.com/view" }')));
    expect(notes).toEqual([expect.stringContaining("Hosts load only ui:// resources")]);
    expect(files["server.ts"]).not.toContain("resourceUri:");
  });

  test("that only a result has is marked", async () => {
    const { notes } = await migrate(
      project(`server.registerTool("show", {}, () => ({ content: [], _meta: { ${LINK} } }));`),
    );
    expect(notes).toEqual([expect.stringContaining("do not read a link in a result")]);
  });

  test("that a shared handler repeats in its result is not marked", async () => {
    const code = `const reply = () => ({ content: [], _meta: { ${LINK} } });
server.registerTool("show", { _meta: { ${LINK} } }, reply);
server.registerTool("other", {}, reply);`;
    expect((await migrate(project(code))).notes).toEqual([]);
  });
});

describe("a resource", () => {
  const CSP = '"openai/widgetCSP": { connect_domains: [API], resource_domains: [], frame_domains: ["https://f.test"] }';
  const API = 'const API = process.env.NO_SUCH_VARIABLE ?? "https://api.test";\n';
  const csp = { connectDomains: ["https://api.test"], resourceDomains: [], frameDomains: ["https://f.test"] };

  test("keeps its expressions, and never gets ChatGPT's domain", async () => {
    const { item, code } = await served(
      project(
        API + resource(`{ ${CSP}, "openai/widgetPrefersBorder": false, "openai/widgetDomain": "https://a.test" }`),
      ),
    );
    expect([item.mimeType, item._meta.ui]).toEqual(["text/html;profile=mcp-app", { csp, prefersBorder: false }]);
    expect(code).toContain("connectDomains: [API]");
  });

  test("gets the listing's CSP on its content item", async () => {
    expect((await served(project(API + resource("", `{ _meta: { ${CSP} } }`)))).item._meta).toEqual({ ui: { csp } });
  });

  test("gets the CSP of a helper that also feeds a tool, and the tool does not", async () => {
    const { item, show } = await served(
      project(`${API}const meta = () => ({ ${LINK}, ${CSP} });\n${tool("meta()")}\n${resource("meta()")}`),
    );
    expect([item._meta.ui.csp, show.ui]).toEqual([csp, { resourceUri: "ui://app/view", visibility: ["model"] }]);
  });

  test("declares the origin that its own script comes from, by the same expression", async () => {
    const stub = resource("{}").replace(", text", ', text: `<script src="${base}/view.js"></script>`');
    expect((await migrate(project(`const base = process.env.BASE_URL;\n${stub}`))).files["server.ts"]).toContain(
      "resourceDomains: [new URL(base).origin]",
    );
  });

  test("--drop-legacy removes the aliases, and keeps what only ChatGPT has", async () => {
    const code = `${API}${tool(`{ ${LINK}, "openai/widgetAccessible": true, "openai/visibility": "public", "openai/toolInvocation/invoked": "Done" }`)}
${resource(`{ ${CSP}, "openai/widgetPrefersBorder": true, "openai/widgetDomain": "https://a.test" }`)}`;
    const { show, item } = await served(project(code), { dropLegacy: true });
    expect(show).toEqual({
      ui: { resourceUri: "ui://app/view", visibility: ["model", "app"] },
      "openai/toolInvocation/invoked": "Done",
    });
    expect(item._meta).toEqual({ ui: { csp, prefersBorder: true }, "openai/widgetDomain": "https://a.test" });
  });
});

test("a Record that has no room for ui is widened", async () => {
  const { files } = await migrate(project(`const meta: Record<string, string> = { ${LINK} };\n${tool("meta")}`));
  expect(files["server.ts"]).toContain("Record<string, string | object>");
});

test("identity and servers in other languages are marked", async () => {
  const { files, notes } = await migrate({
    ...project('const userOf = (extra) => extra._meta["openai/subject"] ?? "shared";'),
    "main.rb": '# Serves it.\nrequire "json"\nMIME = "text/html+skybridge"\n',
  });
  expect(notes).toEqual([expect.stringContaining("could not be migrated"), expect.stringContaining("openai/subject")]);
  expect(files["main.rb"]).toMatch(/^# Serves it.\n# TODO\(bridgelint\): .*\nrequire "json"\n/);
  expect(files["server.ts"]).toMatch(/\/\/ TODO\(bridgelint\): .*\nconst userOf/);
});

test("a page is migrated although an inlined image makes it look minified, and a built one is not", async () => {
  const files = project(tool(`{ ${LINK} }`), "draw(window.openai.toolOutput);");
  const withImage = {
    ...files,
    "view.html": `<img src="data:image/png;base64,${"A".repeat(30_000)}">${files["view.html"]}`,
  };
  expect((await migrate(withImage)).files["view.html"]).toContain("draw(mcpHost.toolOutput)");

  const built = await migrate({
    "server.ts": files["server.ts"].replace("./view", "./dist/view"),
    "dist/view.html": files["view.html"],
  });
  expect([Object.keys(built.files), built.notes]).toEqual([
    ["server.ts"],
    [expect.stringContaining("migrate its source")],
  ]);
});

test("a view that only ChatGPT is served, beside a standard one, is left as it is", async () => {
  const twin = `server.registerResource("new", "ui://app/new", {}, () => ({ contents: [{ uri: "ui://app/new", mimeType: "text/html;profile=mcp-app", text: "<p></p>" }] }));`;
  const code = [tool(`{ ${LINK}, ui: { resourceUri: "ui://app/new" } }`), twin, resource("{}")].join("\n");
  const { files, notes } = await migrate(project(code, "draw(window.openai.toolOutput);"));
  expect([files, notes]).toEqual([{}, [expect.stringContaining("keeps window.openai")]]);
});

test("content items in two files each get the origin that both import", async () => {
  const handler = `import { baseUrl } from "./base";
export default (uri) => ({ contents: [{ uri, mimeType: "text/html+skybridge", text: \`<script src="\${baseUrl}/v.js"></script>\` }] });`;
  const { files, notes } = await migrate({
    ...project(
      `import a from "./a"; import b from "./b";\nserver.registerResource("view", URI, {}, () => (Date.now() ? a(URI) : b(URI)));`,
    ),
    "base.ts": 'export const baseUrl = "https://shop.test";',
    "a.ts": handler,
    "b.ts": handler,
  });
  for (const name of ["a.ts", "b.ts"]) expect(files[name]).toContain("resourceDomains: [baseUrl]");
  expect(notes).toContainEqual(expect.stringContaining("source of this script was not found"));
});

test("a CSP that is written as a header becomes lists, and what no list can hold is marked", async () => {
  const header = "default-src 'none'; connect-src https://api.example.com; img-src data: cdn.example.com https:";
  const { files, notes } = await migrate(pageApp("", `{ "openai/widgetCSP": "${header}" }`));
  expect(files["server.js"].replace(/\s+/g, " ")).toContain(
    'csp: { connectDomains: ["https://api.example.com"], resourceDomains: ["https://cdn.example.com"]',
  );
  expect(notes).toEqual([expect.stringContaining("no form for https:")]);
});

test("a read handler that fetches the view's URI gets the address back from a ui:// one", async () => {
  const { files } = await migrate({
    "server.js": `import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { ListResourcesRequestSchema, ListToolsRequestSchema, ReadResourceRequestSchema } from "@modelcontextprotocol/sdk/types.js";
const server = new Server({});
export const preview = "https://example.com/view.html";
server.setRequestHandler(ListToolsRequestSchema, () => ({
  tools: [{ name: "show", _meta: { "openai/outputTemplate": "https://example.com/view.html" } }],
}));
server.setRequestHandler(ListResourcesRequestSchema, () => ({
  resources: [{ uri: "https://example.com/view.html", mimeType: "text/html+skybridge" }],
}));
server.setRequestHandler(ReadResourceRequestSchema, async ({ params: { uri } }) => ({
  contents: [{ uri, mimeType: "text/html+skybridge", text: await (await fetch(uri)).text() }],
}));`,
  });
  expect(files["server.js"].match(/\w+:\/\/example/g)).toEqual(["https://example", ...Array(3).fill("ui://example")]);
  expect(files["server.js"]).toContain('fetch(uri.replace("ui://", "https://"))');
});
