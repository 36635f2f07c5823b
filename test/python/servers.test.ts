import { analyze } from "@bridgelint/api";
import { at } from "@bridgelint/core/model";
import { createProject, lint } from "@bridgelint/testing";
import { expect, test } from "vitest";
import { modelOf, plain } from "./models.ts";

const SERVER = 'from fastmcp import FastMCP\nmcp = FastMCP("a")\n';
const META = 'meta={"ui": {"resourceUri": "ui://a"}}';
const linksOf = (files) => modelOf(files).tools.map(({ name, link }) => `${name} ${link?.uri}`);

test.each([
  ["a partial", `from functools import partial\nview_tool = partial(mcp.tool, ${META})\n@view_tool()\ndef show(): ...`],
  ["a call", `def show(): ...\nmcp.tool(${META})(show)`],
  ["a function and keywords", `def other(): ...\nmcp.tool(other, name="show", ${META})`],
  ["a tool object", `from fastmcp.tools import Tool\ndef show(): ...\nmcp.add_tool(Tool.from_function(show, ${META}))`],
  [
    "the constructor",
    `from fastmcp.tools import Tool\ndef show(): ...\nFastMCP("b", tools=[Tool.from_function(show, ${META})])`,
  ],
  ["keywords from a dict", `OPTIONS = dict(${META})\n@mcp.tool("show", **OPTIONS)\ndef _(): ...`],
  [
    "a decorator that is returned",
    `def view(uri):\n return mcp.tool(meta={"ui": {"resourceUri": uri}})\n@view("ui://a")\ndef show(): ...`,
  ],
  [
    "a decorator of the project",
    `def view(uri):\n def add(fn):\n  mcp.tool(meta={"ui": {"resourceUri": uri}})(fn)\n  return fn\n return add\n@view("ui://a")\ndef show(): ...`,
  ],
  [
    "a loop",
    `for name, uri in {"show": "ui://a"}.items():\n @mcp.tool(name=name, meta={"ui": {"resourceUri": uri}})\n def _(): ...`,
  ],
  [
    "a method",
    `class Tools:\n def __init__(self, server):\n  server.tool(self.show, ${META})\n def show(self): ...\nTools(mcp)`,
  ],
  [
    "a subclass",
    `class Own(FastMCP):\n def __init__(self):\n  super().__init__("a")\n  @self.tool(${META})\n  def show(): ...`,
  ],
  [
    "a factory that names its function",
    `def make(name):\n def tool(): ...\n tool.__name__ = name\n return tool\nmcp.tool(${META})(make("show"))`,
  ],
  [
    "a wrapper",
    `from functools import wraps\ndef timed(fn):\n @wraps(fn)\n def wrapper(**given): return fn(**given)\n return wrapper\ndef show(): ...\nmcp.tool(timed(show), ${META})`,
  ],
  [
    "a registry",
    `TOOLS = []\ndef tool(**options):\n def add(fn):\n  TOOLS.append((fn, options))\n  return fn\n return add\n@tool(${META})\ndef show(): ...\nfor fn, options in TOOLS:\n mcp.tool(fn, **options)`,
  ],
  [
    "a decorator that makes an object",
    `from dataclasses import dataclass\n@dataclass\nclass Entry:\n fn: object\n meta: dict\ndef entry(meta):\n return lambda fn: Entry(fn, meta)\n@entry(${META})\ndef show(): ...\nfor one in [show]:\n mcp.tool(one.fn, meta=one.meta)`,
  ],
  ["a decorator on a method", `class Tools:\n @staticmethod\n @mcp.tool(${META})\n def show(): ...`],
  ["a server that is handed in unseen", `def register(server):\n @server.tool(${META})\n def show(): ...`],
  ["a decorator that stands alone", `from fastmcp.tools import tool\n@tool(${META})\ndef show(): ...`],
  [
    "an agent's tool beside it",
    `from pydantic_ai import Agent\n@Agent().tool\ndef other(): ...\n@mcp.tool(${META})\ndef show(): ...`,
  ],
])("finds a tool registered by %s", (_shape, code) => {
  expect(linksOf({ "server.py": SERVER + code })).toEqual(["show ui://a"]);
});

test("links only the tools that a loop picks by name", () => {
  const code = `from mcp.server import Server
from mcp.types import Tool
TOOLS = [Tool(name="show"), Tool(name="other")]
VIEWS = {"show": "ui://a"}
for tool in TOOLS:
    uri = VIEWS.get(tool.name)
    if uri is None: continue
    tool.meta = {"ui": {"resourceUri": uri}}
Server("a", on_list_tools=lambda context, params: {"tools": TOOLS})`;
  expect(linksOf({ "server.py": code })).toEqual(["show ui://a", "other undefined"]);
});

test.each([
  ["by its name", "from views import add\nadd(mcp, 'ui://a')"],
  ["through a star", "from package import add\nadd(mcp, 'ui://a')"],
  ["through its module", "from package import views\nviews.add(mcp, 'ui://a')"],
])("finds the caller of a function that is imported %s", (_way, code) => {
  const views = 'def add(server, uri):\n @server.tool(meta={"ui": {"resourceUri": uri}})\n def show(): ...';
  const index = code.includes("views.") ? "import views" : "from views import *";
  expect(linksOf({ "server.py": SERVER + code, "views.py": views, "package/__init__.py": index })).toEqual([
    "show ui://a",
  ]);
});

test("reads the Apps extension of mcp 2", () => {
  const { tools, resources } = modelOf({
    "server.py": `from mcp.server.apps import Apps, ResourceCsp
apps = Apps()
@apps.tool(resource_uri="ui://a", visibility=["app"])
def show() -> str: ...
apps.add_html_resource("ui://a", "<p>a</p>", csp=ResourceCsp(connect_domains=["https://a.test"]), prefers_border=True)`,
  });
  expect(plain(tools[0].meta)).toEqual({ ui: { resourceUri: "ui://a", visibility: ["app"] } });
  expect(plain(resources[0].contents[0])).toMatchObject({
    mimeType: "text/html;profile=mcp-app",
    text: "<p>a</p>",
    _meta: { ui: { csp: { connectDomains: ["https://a.test"] }, prefersBorder: true } },
  });
});

test("mcp 2 takes meta= for _meta=, and mcp 1 sends it under that name", () => {
  const list = `from mcp.server import Server\nfrom mcp.types import *\nTOOLS = [Tool(name="show", ${META})]\n`;
  const first = `${list}server = Server("a")\n@server.list_tools()\nasync def tools(): return TOOLS`;
  const second = `${list}async def tools(context, params): return ListToolsResult(tools=TOOLS)\nServer("a", on_list_tools=tools)`;
  expect(linksOf({ "server.py": first })).toEqual(["show undefined"]);
  expect(linksOf({ "server.py": second })).toEqual(["show ui://a"]);
});

test.each([
  [{}, true],
  [{ "requirements.txt": "FastMCP[tasks]==2.14.3 # pinned" }, false],
  [{ "requirements.txt": "httpx\rfastmcp>=2.0,<3\r" }, false],
  [{ "poetry.lock": '[[package]]\r\nname = "fastmcp"\r\nversion = "2.14.3"\r\n' }, false],
  [{ "pyproject.toml": '[project]\ndependencies = ["fastmcp~=2.13"]' }, false],
  [{ "pyproject.toml": '[tool.poetry.dependencies]\nfastmcp = "^2.1"' }, false],
  [{ "pyproject.toml": '[project]\ndependencies = ["fastmcp>=2"]' }, true],
  [
    {
      "pyproject.toml": '[project]\ndependencies = ["fastmcp>=2"]',
      "uv.lock": '[[package]]\nname = "fastmcp"\nversion = "2.14.3"',
    },
    false,
  ],
])("with %j, fastmcp gives a view its type: %s", (files, isRecent) => {
  const { resources } = modelOf({
    ...files,
    "server.py": `${SERVER}@mcp.resource("ui://a")\ndef view(): return "<p>a</p>"`,
  });
  expect(plain(at(resources[0].contents[0], "mimeType"))).toBe(isRecent ? "text/html;profile=mcp-app" : "text/plain");
});

test("a pyproject.toml that does not parse is reported, and not taken for the newest fastmcp in silence", () => {
  const files = {
    "pyproject.toml": '[project]\ndependencies = ["fastmcp~=2.13"',
    "server.py": `${SERVER}@mcp.resource("ui://a")\ndef view(): return "<p>a</p>"`,
  };
  expect(lint("require-complete-check", files)).toMatchObject([
    { file: "pyproject.toml", message: expect.stringContaining("not valid TOML") },
  ]);
});

test.each([
  ["", "4.0", "show"],
  [', "port"', "4.0", "port_show"],
  [', tool_names={"show": "list"}', "4.0", "list"],
  [', "port", tool_names={"show": "list"}', "4.0", "port_list"],
  [', "port", tool_names={"show": "list"}', "2.14", "list"],
  [', "port", tool_names={"other": "list"}', "2.14", "port_show"],
])("mount(mcp%s) in fastmcp %s names the tool %s", (options, version, name) => {
  const code = `${SERVER}@mcp.tool(${META})\ndef show(): ...\nFastMCP("b").mount(mcp${options})`;
  expect(linksOf({ "requirements.txt": `fastmcp==${version}`, "server.py": code })).toEqual([`${name} ui://a`]);
});

test("a decorator of the project decides what a tool returns", () => {
  const code = `import functools
def in_envelope(fn):
    @functools.wraps(fn)
    async def wrapper(*args, **kwargs):
        return {"data": await fn(*args, **kwargs)}
    return wrapper
@mcp.tool(${META})
@in_envelope
async def show(): return {"total": 1}`;
  const [tool] = modelOf({ "server.py": SERVER + code }).tools;
  expect(plain(at(tool.result, "structuredContent"))).toEqual({ data: { total: 1 } });
});

const VIEW = '@mcp.resource("ui://a")\ndef view(): return "<p>a</p>"\n';

test.each([
  [`${VIEW}@mcp.tool(app=AppConfig(visibility=["app"]), ${META})\ndef show(): ...`, "never get resourceUri"],
  [VIEW.replace('a")', 'a", app=AppConfig(resource_uri="ui://a"))'), "does not start"],
  [`${VIEW}@mcp.tool(annotations={"openai/outputTemplate": "ui://a"})\ndef show(): ...`, "in annotations"],
])("reports what is discarded or refused in %j", (code, message) => {
  const cwd = createProject({ "server.py": `from fastmcp.apps import AppConfig\n${SERVER}${code}` });
  const errors = analyze({ cwd }).findings.filter(({ severity }) => severity === "error");
  expect(errors.map((error) => error.message)).toEqual([expect.stringContaining(message)]);
});

test.each([
  ["a framework that is not known", 'from other import App\nApp().widget("ui://a", "view.html")'],
  [
    "links that are added later",
    `${SERVER}${VIEW}for tool in mcp._tool_manager.list_tools():\n tool.meta = {"ui": {"resourceUri": "ui://a"}}`,
  ],
])("does not pass %s", (_name, code) => {
  expect(lint("require-complete-check", { "server.py": code })).toHaveLength(1);
});

test("a result that is sent as JSON text is compared with what the view reads", () => {
  const page = `<script type="module">import { App } from "https://esm.sh/@modelcontextprotocol/ext-apps";
const app = new App({ name: "a", version: "1" });
app.ontoolresult = ({ content }) => draw(JSON.parse(content[0].text).totl); app.connect();</script>`;
  const server = `import json\n${SERVER}@mcp.resource("ui://a")\ndef view(): return """${page}"""
@mcp.tool(${META})\ndef show() -> str: return json.dumps({"total": 1})`;
  expect(lint("no-missing-result-field", { "server.py": server })).toMatchObject([
    { message: expect.stringContaining("total") },
  ]);
});

const TOOLS = 'TOOLS = [{"name": "show", "_meta": {"ui": {"resourceUri": "ui://a"}}}]\n';
const RESULT = '{"content": [], "structuredContent": {"total": 1}}';

test.each([
  [
    "FastAPI",
    `from fastapi.responses import JSONResponse
async def endpoint(request):
    body = await request.json()
    def reply(result): return JSONResponse(content={"jsonrpc": "2.0", "id": body.get("id"), "result": result})
    match body.get("method"):
        case "tools/list": return reply({"tools": TOOLS})
        case "tools/call":
            name = (body.get("params") or {}).get("name", "")
            if name == "show": return reply(${RESULT})
            return reply({"content": [], "isError": True})`,
  ],
  [
    "a table",
    `def call(params):
    if params["name"] != "show": raise KeyError()
    return ${RESULT}
HANDLERS = {"tools/list": lambda params: {"tools": TOOLS}, "tools/call": call}`,
  ],
  [
    "a class",
    `class Server:
    def handle(self, message):
        if message.method == "tools/list": result = self.listed()
        elif message.method == "tools/call": result = self.call(message.params)
        return {"jsonrpc": "2.0", "result": result}
    def listed(self): return {"tools": TOOLS}
    def call(self, params): return ${RESULT}`,
  ],
  [
    "the low-level decorators",
    `from mcp.server import Server
from mcp.types import Tool
server = Server("a")
@server.list_tools()
async def listed(): return [Tool(**one) for one in TOOLS]
async def show(arguments): return [], {"total": 1}
HANDLERS = {"show": show}
@server.call_tool()
async def call(name, arguments): return await HANDLERS[name](arguments)`,
  ],
])("reads the list and the result of a server written with %s", (_style, code) => {
  const { tools } = modelOf({ "server.py": TOOLS + code });
  expect(tools.map(({ name, result }) => [name, plain(result)])).toEqual([
    ["show", { content: [], structuredContent: { total: 1 } }],
  ]);
});

test("a comment silences a finding", () => {
  const view = '@mcp.resource("ui://a", mime_type="text/html")\ndef view(): return "<p>a</p>"\n';
  const findings = (comment) =>
    lint("valid-mime-type", { "server.py": `${SERVER}${comment}\n${view}@mcp.tool(${META})\ndef show(): ...` });
  expect(findings("")).toHaveLength(1);
  expect(findings("# eslint-disable-next-line mcp-apps/valid-mime-type")).toEqual([]);
});

test.each([
  ["fastmcp", "from fastmcp import FastMCP", "~=2.12.5", ">=2.14"],
  ["mcp", "from mcp.server.fastmcp import FastMCP", "==1.21.0", "==1.24.0"],
])(
  "an older %s refuses the standard type, so it is reported there and no fix writes it",
  (name, header, old, recent) => {
    const app = (type: string, constraint: string) => ({
      "requirements.txt": name + constraint,
      "server.py": `${header}
mcp = FastMCP("app")

@mcp.resource("ui://app/view", mime_type="${type}")
def view() -> str:
    return "<p>Hello</p>"

@mcp.tool(meta={"ui": {"resourceUri": "ui://app/view"}})
def show() -> str:
    return "Hello"
`,
    });
    const standard = "text/html;profile=mcp-app";
    expect(lint("valid-ui-meta", app(standard, old))).toMatchObject([{ subject: "mime_type" }]);
    expect(lint("valid-ui-meta", app(standard, recent))).toEqual([]);
    expect(lint("valid-mime-type", app("text/html", old))).toMatchObject([{ fixes: [] }]);
  },
);
