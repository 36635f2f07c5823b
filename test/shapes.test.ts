import { check, inspect } from "@bridgelint/api";
import { appWithBundle, appWithScript, createProject, lint, server } from "@bridgelint/testing";
import { describe, expect, test } from "vitest";

const BRIDGE = 'import { App } from "@modelcontextprotocol/ext-apps"; new App({}).connect();';
const page = (script) => `<main></main><script type="module" src="${script}"></script>`;
const reading = (path) => server({ html: `readFileSync(${path}, "utf8")` });
const modelOf = (files) => inspect({ cwd: createProject(files) });
const reasons = (files) => check({ cwd: createProject(files) }).unresolved.map(({ reason }) => reason);
const subjects = (rule, files) => lint(rule, files).map(({ subject }) => subject);
const servedFiles = (files) => modelOf(files).views.flatMap((view) => (view.resources.length > 0 ? view.files : []));

describe("a build whose name is not its source's", () => {
  const sources = { "ui/right.ts": BRIDGE, "ui/wrong.ts": BRIDGE };

  test.each(
    Object.entries({
      "a table in a build script": {
        "build.mjs": `import "esbuild";
          const views = [{ name: "basket", entry: "ui/wrong.ts" }, { name: "cart", entry: "ui/right.ts" }];`,
      },
      "joined paths in a build script": {
        "build.mjs": `import { build } from "esbuild";
          const result = await build({ entryPoints: [join(here, "ui", "right.ts")], write: false });
          writeFileSync(join(here, "dist", "cart.js"), result.outputFiles[0].text);`,
      },
      "a command in package.json": {
        "package.json": JSON.stringify({
          scripts: { build: "esbuild ui/wrong.ts --outfile=dist/a.js && esbuild ui/right.ts --outfile=dist/cart.js" },
        }),
      },
    }),
  )("is traced through %s", (_how, files) => {
    expect(servedFiles({ "server.ts": reading('"dist/cart.js"'), ...sources, ...files })).toEqual(["ui/right.ts"]);
  });

  test("is traced through Vite's output folder, where the file's name is not known", () => {
    const files = {
      "server.ts": reading("`${import.meta.dirname}/static/shop/${findBundle()}`"),
      "ui/vite.config.ts": 'import "vite"; export default { build: { outDir: "../static/shop" } };',
      "ui/index.html": page("./main.ts"),
      "ui/main.ts": "document.title = 'Shop';",
    };
    expect(servedFiles(files)).toEqual(["ui/index.html", "ui/main.ts"]);
  });

  test("is not guessed where the script names several entries", () => {
    const build =
      'import { build } from "esbuild"; build({ entryPoints: ["ui/right.ts", "ui/wrong.ts"], outfile: "cart.js" });';
    expect(servedFiles({ "server.ts": reading('"dist/cart.js"'), ...sources, "build.mjs": build })).toEqual([]);
  });
});

describe("views", () => {
  test("a source in the server's own app is preferred to a closer name in another", () => {
    const files = {
      "shop/package.json": "{}",
      "shop/server.ts": reading("`${import.meta.dirname}/dist/cart.html`"),
      "shop/ui/cart/index.html": page("./main.ts"),
      "shop/ui/cart/main.ts": BRIDGE,
      "other/package.json": "{}",
      "other/cart.html": "<script>window.openai.theme</script>",
    };
    expect(servedFiles(files)).toEqual(["shop/ui/cart/index.html", "shop/ui/cart/main.ts"]);
  });

  test("a committed bundle that is not minified gives way to its source", () => {
    const files = {
      "server.ts": reading('"assets/cart.js"'),
      "assets/cart.js": "// node_modules/react/index.js\nvar React = {};\nwindow.openai.theme;",
      "ui/cart.ts": "window.openai.theme;",
    };
    expect(modelOf(files).views.map(({ name }) => name)).toEqual(["ui/cart.ts"]);
  });

  test("a script's query does not hide its source", () => {
    const html = '`<script src="${process.env.BASE}/widgets/cart.js?v=${Date.now()}"></script>`';
    const files = { "server.ts": server({ html }), "ui/cart/index.ts": BRIDGE, "ui/orders/index.ts": BRIDGE };
    expect(servedFiles(files)).toContain("ui/cart/index.ts");
  });

  test("a script that searches for the handshake's name is no view", () => {
    const { views } = modelOf({ ...appWithScript(BRIDGE), "search.cjs": 'text.indexOf("ui/initialize");' });
    expect(views.map(({ name }) => name)).toEqual(["view.html"]);
  });

  test("a built page that is pasted into a module gives way to its source", () => {
    const built = appWithBundle(BRIDGE)["view.html"];
    const files = {
      "server.ts": server({ before: 'import { PAGE } from "./built";', html: "PAGE" }),
      "built.ts": `export const PAGE = ${JSON.stringify(built)};`,
      "ui/index.html": page("./main.ts"),
      "ui/main.ts": BRIDGE,
    };
    expect(servedFiles(files)).toEqual(["ui/index.html", "ui/main.ts"]);
  });

  test("a page of a generated module is found by the name that it is exported as", () => {
    const files = {
      "server.ts": server({ before: 'import { CART_HTML } from "./generated";', html: "CART_HTML" }),
      "pages/cart.html": "<h1>Cart</h1>",
      "pages/orders.html": "<h1>Orders</h1>",
    };
    expect(servedFiles(files)).toEqual(["pages/cart.html"]);
  });

  test("a message that stands in for a missing build is no part of the view", () => {
    const html = 'process.env.BUILT ? readFileSync("view.html") : "<p>Run the build first.</p>"';
    expect(servedFiles({ "server.ts": server({ html }), "view.html": "<main>" })).toEqual(["view.html"]);
  });

  test("a script element that the server replaces with its code is followed", () => {
    const html = String.raw`readFileSync("view.html", "utf8").replace(
      /<script[^>]*src=["']\.\/[^"']+["'][^>]*>\s*<\/script>/, () => "<script>" + readFileSync("dist/main.js") + "</script>")`;
    const files = { "server.ts": server({ html }), "view.html": page("./bundle.js"), "src/main.ts": BRIDGE };
    expect(servedFiles(files)).toContain("src/main.ts");
    expect(reasons(files)).toEqual([]);
  });

  test("the SDK is recognised on a global of the server's choosing", () => {
    const script =
      "const { App } = globalThis.__SDK__; const app = new App({}); app.ontoolresult = draw; app.connect();";
    const { views } = modelOf({ "server.ts": server(), "view.html": `<script type="module">${script}</script>` });
    expect(views[0].bridges).toEqual(["sdk"]);
  });

  test("a view with no resource is found by a hook that it shares with a served one", () => {
    const mounting = 'import { useHost } from "./use-host"; createRoot(root).render(useHost());';
    const { views } = modelOf({
      ...appWithScript(mounting),
      "use-host.ts": "export const useHost = () => window.openai.theme;",
      "other.tsx": mounting,
      "unused.tsx": 'import { useHost } from "./use-host"; export const Unused = () => useHost();',
    });
    expect(views.map(({ name }) => name)).toEqual(["view.html", "other.tsx"]);
  });
});

describe("requests", () => {
  test.each([
    'fetch.call(window, "https://a.test/x")',
    'window.fetch.apply(null, ["https://a.test/x"])',
    'import useSWR from "swr"; const get = (url) => fetch(url); useSWR("https://a.test/x", get)',
    'import useSWR from "swr"; useSWR(ready ? ["https://a.test/x", 1] : null, ([url]) => fetch(url))',
    'import useSWR from "swr"; useSWR(() => `https://a.test/${id}`, (url) => fetch(url))',
    'import * as pdf from "pdfjs-dist"; pdf.GlobalWorkerOptions.workerSrc = `https://a.test/${pdf.version}/worker.mjs`',
    'addElement("font", "link", { rel: "stylesheet", href: "https://a.test/x.css" })',
  ])("%s", (script) => {
    expect(subjects("no-undeclared-origin", appWithScript(script))).toEqual(["https://a.test"]);
  });

  test("each alternative of a tested string takes its own branch", () => {
    const script = `const full = (url) => (url.startsWith("https:") ? url : "https://a.test" + url);
      fetch(full(location.hash ? "/items" : "https://b.test/items"));`;
    expect(subjects("no-relative-url", appWithScript(script))).toEqual([]);
    expect(subjects("no-undeclared-origin", appWithScript(script))).toEqual(["https://a.test", "https://b.test"]);
  });

  test("an imported asset is not taken to be at the base that it is resolved against", () => {
    const script =
      'import logo from "./logo.png?inline"; new Image().src = new URL(logo, "https://a.test").toString();';
    expect(subjects("no-undeclared-origin", appWithScript(script))).toEqual([]);
  });

  test("a relative default counts only where no caller passes a URL from run time", () => {
    const calling = (argument) =>
      subjects("no-relative-url", appWithScript(`const load = ({ url = "/items" }) => fetch(url); load(${argument});`));
    expect(calling("{}")).toEqual(["/items"]);
    expect(calling("{ url: window.openai.toolOutput.url }")).toEqual([]);
  });

  test("a path after the view's own origin is relative, unless that origin is only a fallback", () => {
    const fetching = (base) => subjects("no-relative-url", appWithScript(`fetch(\`\${${base}}/items\`)`));
    expect(fetching("window.location.origin")).toEqual(["/items"]);
    expect(fetching("window.SERVER || location.origin")).toEqual([]);
    expect(subjects("no-relative-url", appWithScript("fetch(new URL(window.given, location.origin))"))).toEqual([]);
  });

  test.each([
    'new mapboxgl.Map({ style: "mapbox://styles/" + location.hash })',
    "image.src = canvases[at].toDataURL()",
  ])("nothing is left unresolved in %s", (script) => expect(reasons(appWithScript(script))).toEqual([]));
});

describe("servers", () => {
  const toolsOf = (files) => modelOf({ "view.html": "<main>", ...files }).tools.map(({ name }) => name);

  test("a name is read from a JSON file, but not from one that the server writes", () => {
    const code = `${server()} server.registerTool(JSON.parse(readFileSync("tool.json", "utf8")).name, {}, run);`;
    const json = { "tool.json": '{ "name": "save" }' };
    expect(toolsOf({ "server.ts": code, ...json })).toContain("save");
    expect(toolsOf({ "server.ts": `${code} writeFileSync("tool.json", next);`, ...json })).not.toContain("save");
  });

  test("a bound method registers tools wherever it is passed", () => {
    const files = {
      "server.ts": `import { addAll } from "./tools"; ${server()} addAll(server.registerTool.bind(server));`,
      "tools.ts": 'export const addAll = (add) => add("save", {}, run);',
    };
    expect(toolsOf(files)).toContain("save");
  });

  test("an adapter registers tools from files that it reaches through others", () => {
    const files = {
      "server.ts": `import { addAll } from "./tools/index"; ${server()}
        addAll({ addTool(name, handler) { server.registerTool(name, {}, handler); } });`,
      "tools/index.ts": 'import { addSave } from "./save"; export const addAll = (to) => addSave(to);',
      "tools/save.ts": 'export const addSave = (to) => to.addTool("save", run);',
    };
    expect(toolsOf(files)).toContain("save");
  });

  test.each([
    `import { createTool, createResource } from "kit";
      createTool({ id: "show", _meta: { ui: { resourceUri: "ui://app/view" } }, execute });
      createResource({ uri: "ui://app/view", read: () => ({ text: readFileSync("view.html") }) });`,
    `import { Tool, Resource } from "kit";
      class Views {
        @Tool({ name: "show", _meta: { ui: { resourceUri: "ui://app/view" } } }) show() {}
        @Resource({ uri: "ui://app/view" }) page() { return { contents: [{ text: readFileSync("view.html") }] }; }
      }`,
  ])("descriptors of a framework that has no recogniser join a tool to its view (%#)", (code) => {
    const files = { "server.ts": `import { readFileSync } from "node:fs"; ${code}`, "view.html": "<main>" };
    expect(toolsOf(files)).toEqual(["show"]);
    expect(servedFiles(files)).toEqual(["view.html"]);
  });

  test("a link that one server of a file cannot read does not hide the other's resource", () => {
    const code = `server.setRequestHandler("tools/list", () => ({ tools: [{ name: "show", _meta: { ui: { resourceUri: "ui://app/view" } } }] }));
      server.setRequestHandler("resources/read", () => ({ contents: [] }));
      function answer({ id, method, params }) {
        if (method === "resources/list") return { jsonrpc: "2.0", id, result: { resources: [{ uri: "ui://app/view" }] } };
        if (method === "resources/read") return { jsonrpc: "2.0", id, result: { contents: [{ uri: params.uri, text: "<main>" }] } };
      }`;
    expect(modelOf({ "server.js": code }).resources.map(({ uri }) => uri)).toEqual(["ui://app/view"]);
  });

  test("a copy through JSON keeps its values", () => {
    const code = `${server()} server.registerTool(JSON.parse(JSON.stringify({ name: "save" })).name, {}, run);`;
    expect(toolsOf({ "server.ts": code })).toContain("save");
  });

  test("a method registers only the instances that it is called on", () => {
    const code = `${server()}
      class Entry { constructor(private name) {} install(to) { to.registerTool(this.name, {}, run); } }
      const entries = [new Entry("save"), new Entry("_draft")];
      entries.filter((entry) => !entry.name.startsWith("_")).forEach((entry) => entry.install(server));`;
    expect(toolsOf({ "server.ts": code }).sort()).toEqual(["save", "show"]);
  });

  test("a list written by hand describes the tools that the SDK serves", () => {
    const files = {
      "server.ts": `${server({ toolMeta: "{}", handler: "() => ({ content: [], structuredContent: {} })" })}
        server.server.setRequestHandler("tools/list", () => ({
          tools: [{ name: "show", _meta: { ui: { resourceUri: "ui://app/view" } } }],
        }));`,
      "view.html": "<main>",
    };
    expect(toolsOf(files)).toEqual(["show"]);
    expect(subjects("require-text-fallback", files)).toEqual(["show"]);
  });
});
