import { expect, test } from "vitest";
import { migrate } from "./migrate.ts";

const HEAD =
  'from mcp.server.fastmcp import FastMCP\nimport mcp.types as types\n\nmcp = FastMCP("fruit")\nURI = "ui://fruit/view.html"\n';
const TOOL =
  '\n@mcp.tool(meta={"openai/outputTemplate": URI})\ndef show() -> dict[str, str]:\n    return {"title": "Fruit"}\n';
const resource = (page: string, options = "") =>
  `\n@mcp.resource(URI, mime_type="text/html+skybridge"${options})\ndef view() -> str:\n    return ${page}\n`;

const migrated = async (code: string, options?) => {
  const { files, notes } = await migrate({ "server.py": HEAD + code }, options);
  return { text: files["server.py"], notes };
};

test("decorators get the link, the type, the CSP and the visibility", async () => {
  const csp = ', meta={"openai/widgetCSP": {"connect_domains": ["https://api.example.com"]}}';
  const hidden =
    '\n@mcp.tool(meta={"openai/visibility": "private", "openai/widgetAccessible": True})\ndef restock() -> str:\n    return "3"\n';
  const { text, notes } = await migrated(resource('"<p>Fruit</p>"', csp) + TOOL + hidden);
  expect(text).toContain('mime_type="text/html;profile=mcp-app"');
  expect(text).toContain('"ui": {"csp": {"connectDomains": ["https://api.example.com"]}}');
  expect(text).toContain('"ui": {"resourceUri": URI, "visibility": ["model"]}');
  expect(text).toContain('meta={"ui": {"visibility": ["app"]}, "openai/widgetAccessible": True}');
  expect(notes).toEqual([]);
});

test("a low-level list in a loop keeps each tool's visibility", async () => {
  const { text } = await migrated(`
MIME = "text/html+skybridge"
TOOLS = [("show", False), ("restock", True)]

@mcp._mcp_server.list_tools()
async def tools():
    return [
        types.Tool(name=name, inputSchema={}, _meta={"openai/outputTemplate": URI, "openai/widgetAccessible": is_open})
        for name, is_open in TOOLS
    ]
`);
  expect(text).toContain('"visibility": ["model", "app"] if is_open else ["model"]');
  expect(text).toContain('MIME = "text/html;profile=mcp-app"');
});

test.each([
  ['"""', "{", "}"],
  ['f"""', "{{", "}}"],
])("a page in %s gets the bridge, escaped for it", async (opening, left, right) => {
  const page = `${opening}<p id="out"></p>\n<script>\nif (true) ${left} out.append(window.openai.toolOutput.title); ${right}\nconfirm("Sure?");\n</script>"""`;
  const { text } = await migrated(resource(page) + TOOL);
  expect(text).toContain(`whenHostHas("toolOutput", () => ${left}\n`);
  expect(text).toContain(`function reportSize() ${left}\n`);
  expect(text).toMatch(/\n {4}# TODO\(bridgelint\): .*confirm.*\n {4}return /);
});

test("a fastmcp that refuses the standard type as an argument is given it afterwards", async () => {
  const server = HEAD.replace("mcp.server.fastmcp", "fastmcp") + resource('"<p>Fruit</p>"  # The page') + TOOL;
  const { files, views } = await migrate({ "requirements.txt": "fastmcp~=2.12.5\n", "server.py": server });
  expect(files["server.py"]).toContain('mime_type="text/html+skybridge")');
  expect(files["server.py"]).toMatch(/# The page\n\n\n# Before .*\nview.mime_type = "text\/html;profile=mcp-app"\n/);
  expect(views[0].leftovers).toEqual([]);
});

test("an mcp that refuses it keeps the old type, with a marker", async () => {
  const server = HEAD + resource('"<p>Fruit</p>"') + TOOL;
  const { files } = await migrate({ "requirements.txt": "mcp==1.21.0\n", "server.py": server });
  expect(files["server.py"]).toMatch(
    /# TODO.* Upgrade to mcp 1.23.3.*\n@mcp.resource\(URI, mime_type="text\/html\+skybridge"/,
  );
});

test("with fastmcp 2, the origins are then declared on the listing, the only place for them", async () => {
  const server =
    HEAD.replace("mcp.server.fastmcp", "fastmcp") + resource(`'<img src="https://img.test/a.png">'`) + TOOL;
  const { views } = await migrate({ "requirements.txt": "fastmcp==2.14.3\n", "server.py": server });
  expect(views[0].leftovers).toMatchObject([{ isFixable: true, message: expect.stringContaining("https://img.test") }]);
});
