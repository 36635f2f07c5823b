import { check } from "@bridgelint/api";
import { createProject, launchChromium } from "@bridgelint/testing";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { bundledApp, pageApp, reactApp, serverWith } from "./apps.ts";
import { migrate } from "./migrate.ts";
import { eventually, openApp } from "./run.ts";

let browser;
beforeAll(async () => void (browser = await launchChromium()));
afterAll(() => browser.close());

const open = async (files, host, options?) => openApp(browser, (await migrate(files)).root, host, options);
const script = (code: string) => pageApp(`<button id="go">Go</button>\n<script>\n${code}\n</script>`);
const RESTOCK = ["tool", "restock", {}];

test.each([
  [
    "an effect that runs once",
    reactApp(`function App() {
      const output = useGlobal("toolOutput");
      useEffect(() => { if (output) window.openai.callTool("restock", {}); }, []);
      return <p>{output ? output.title : "Loading"}</p>;
    }`),
    { shows: "Fruit", calls: [RESTOCK] },
  ],
  [
    "an effect that depends on the output",
    reactApp(`function App() {
      const output = useGlobal("toolOutput");
      useEffect(() => { if (output) window.openai.callTool("restock", {}); }, [output]);
      return <p>{output?.title}</p>;
    }`),
    { shows: "Fruit", calls: [RESTOCK] },
  ],
  [
    "a child's initial state",
    reactApp(`const List = ({ items }) => <p>{useState(items)[0].join()}</p>;
    const App = () => <List items={useGlobal("toolOutput")?.items ?? []} />;`),
    { shows: "apple,pear" },
  ],
  [
    "default exports",
    bundledApp(
      'import title from "./title.js";\nimport items from "./items.js";\ndocument.body.append(title, items);',
      {
        "src/title.js": "export default window.openai.toolOutput.title;",
        "src/items.js": "const { items } = window.openai.toolOutput;\nexport default items;",
      },
    ),
    { shows: "Fruitapple,pear" },
  ],
  [
    "a result that is parsed in one place and shown in another",
    script(`go.onclick = async () => {
      const { result } = await window.openai.callTool("restock", {});
      const again = await window.openai.callTool("restock", {});
      out.textContent = result + " " + (again.result.startsWith("{") ? JSON.parse(again.result).count : 3);
    };`),
    { click: "go", shows: "3 more apples 3", calls: [RESTOCK, RESTOCK] },
  ],
  [
    "a page in String.raw",
    {
      ...pageApp(""),
      "server.js": serverWith(
        'String.raw`<p id="out"></p>\n<script>\nconst gap = /\\s+/; const end = "\\u0021";\nout.textContent = window.openai.toolOutput.title.replace(/\\w$/, end);\n</script>`',
      ),
    },
    { shows: "Frui!" },
  ],
  [
    "a mock that a module installs where there is no host",
    bundledApp('import "./mock.js";\ndocument.body.append(window.openai.toolOutput.title);', {
      "src/mock.js": 'window.openai ??= { toolOutput: { title: "Sample" } };',
    }),
    { shows: "Fruit" },
  ],
])("%s works as before in both kinds of host", async (_shape, files, { click, shows, calls = [] }) => {
  const apps = [await openApp(browser, createProject(files), "chatgpt")];
  for (const host of ["standard", "both"]) {
    apps.push(await open(files, host));
    await apps.at(-1).sendResult();
  }
  for (const app of apps) {
    if (click) await app.click(click);
    await eventually(app.text).toContain(shows);
    await eventually(() => app.calls).toEqual(calls);
    expect(app.errors).toEqual([]);
  }
});

describe("a module that a page imports from a blob", () => {
  const loader = (use: string) => `<script type="module">
const blob = new Blob([atob("${btoa('out.append("Loaded"); export default 1;')}")], { type: "text/javascript" });
const url = URL.createObjectURL(blob);
import(url)${use};
out.append(window.openai.toolOutput.title);
</script>`;

  test.each(["standard", "both"])(
    "runs inline in a %s host, and so in the script that writes the page",
    async (host) => {
      const page = loader(".catch(console.error)");
      const { root, files } = await migrate({
        ...pageApp(page),
        "pack.js": `write(\`${page.replace(/^out.*/m, "")}\`);`,
      });
      expect(files["pack.js"]).toContain("blob.text().then(");
      const app = await openApp(browser, root, host);
      await app.sendResult();
      await eventually(async () => (await app.text()).match(/Loaded|Fruit/g)?.sort()).toEqual(["Fruit", "Loaded"]);
    },
  );

  test("is marked, and still reported, if its exports are used", async () => {
    const { root, files } = await migrate(pageApp(loader(".then((module) => out.append(module.default))")));
    expect(files["view.html"]).toMatch(/TODO\(bridgelint\): A script from a blob.*\n\s*import\(url\)/);
    expect(check({ cwd: root }).findings.map(({ rule }) => rule.name)).toContain("no-sandbox-blocked-api");
  });
});

test("in ChatGPT, start-up code runs at once, with or without the output", async () => {
  const files = script(
    'out.textContent = window.openai.toolOutput?.title ?? "Waiting";</script><script>out.append("!");',
  );
  await eventually((await open(files, "both")).text).toContain("Fruit!");
  await eventually((await open(files, "both", { isPending: true })).text).toContain("Waiting!");
});

test.each(["standard", "both"])(
  "a result that is parsed is the JSON of the structured content, in a %s host",
  async (host) => {
    const code =
      'go.onclick = () => window.openai.callTool("restock").then((r) => out.append(JSON.parse(r.result).count));';
    const app = await open(script(code), host);
    await app.click("go");
    await eventually(app.text).toBe("3 Go");
  },
);

test("a tool call outlasts the SDK's timeout", async () => {
  const app = await open(bundledApp('window.ask = () => window.openai.callTool("restock");'), "standard");
  await app.page.clock.install();
  await app.page.evaluate(() => void (window.bridge.oncalltool = () => new Promise((end) => (window.end = end))));
  const answer = app.inView(() => window.ask());
  await app.page.waitForFunction(() => window.end);
  await app.page.clock.fastForward("10:00");
  await app.page.evaluate(() => window.end({ content: [], structuredContent: { late: true } }));
  expect((await answer).structuredContent).toEqual({ late: true });
});

test("only the display modes that are asked for are declared", async () => {
  const app = await open(script('go.onclick = () => window.openai.requestDisplayMode({ mode: "pip" });'), "standard");
  expect((await app.seen()).capabilities.availableDisplayModes).toEqual(["inline", "pip"]);
});

describe("a call that does not succeed", () => {
  const FAILURE = { isError: true, content: [{ type: "text", text: "<b>No stock</b>" }] };
  const waits = script("out.textContent = window.openai.toolOutput.title;");
  const follows = reactApp('const App = () => <p>{useGlobal("toolOutput")?.title ?? "Loading"}</p>;');

  test.each([
    ["waits", waits],
    ["follows changes", follows],
  ])("shows only a notice, as text, in a view that %s", async (_how, files) => {
    const [failed, cancelled] = [await open(files, "standard"), await open(files, "standard")];
    await failed.sendResult(FAILURE);
    await cancelled.cancel("stopped");
    await eventually(failed.text).toBe("<b>No stock</b>");
    await eventually(cancelled.text).toBe("Cancelled: stopped");
    expect([failed.errors, cancelled.errors]).toEqual([[], []]);
  });

  test("is exposed whole, and a later result removes the notice", async () => {
    const app = await open(waits, "standard");
    await app.sendResult(FAILURE);
    await eventually(() => app.inView(() => window.mcpHost.toolResult)).toEqual(FAILURE);
    await app.sendResult();
    await eventually(app.text).toBe("Go");
  });

  test("leaves a view in sight that has data, or needs none", async () => {
    const [withData, form] = [await open(follows, "standard"), await open(script("window.openai.theme;"), "standard")];
    await withData.sendResult({ ...FAILURE, structuredContent: { title: "Sold out" } });
    await form.sendResult(FAILURE);
    await eventually(withData.text).toBe("<b>No stock</b> Sold out");
    await eventually(form.text).toBe("<b>No stock</b> Go");
  });
});

test.each(["standard", "both"])("links to other sites open through a %s host, once", async (host) => {
  const app = await open(
    pageApp(`<a id="blank" href="https://example.com/1" target="_blank"><b>One</b></a>
<p onclick="event.stopPropagation()"><a id="stopped" href="https://example.com/2">Two</a></p>
<a id="handled" href="https://example.com/no" onclick="event.preventDefault(); window.open('https://example.com/3')">Three</a>
<a id="local" href="#out">Top</a>
<button id="pay">Pay</button>
<script>pay.onclick = () => window.open("https://example.com/4", "_blank");</script>`),
    host,
  );
  for (const id of ["blank", "stopped", "handled", "local", "pay"]) await app.click(id);
  await eventually(() => app.calls).toEqual([1, 2, 3, 4].map((page) => ["link", `https://example.com/${page}`]));
});

test("pages that one server reads share a bridge, and still open by themselves", async () => {
  const app = script('out.textContent = window.openai?.toolOutput.title ?? "Sample";');
  const other = `server.registerResource("other", "ui://fruit/other.html", {}, (uri) => {
  const text = read("other.html");
  return { contents: [{ uri: uri.href, mimeType: "text/html+skybridge", text }] };
});`;
  const { root, files } = await migrate({
    ...app,
    "server.js": app["server.js"] + other,
    "other.html": app["view.html"],
  });
  expect(Object.keys(files).filter((name) => files[name].includes("ui/initialize"))).toEqual(["mcp-host-script.js"]);
  expect(check({ cwd: root }).findings.filter(({ severity }) => severity === "error")).toEqual([]);
  const shown = await openApp(browser, root, "standard");
  await shown.sendResult();
  await eventually(shown.text).toBe("Fruit Go");
  await shown.page.setContent(files["view.html"]);
  expect([await shown.page.innerText("#out"), shown.errors]).toEqual(["Sample", []]);
});
