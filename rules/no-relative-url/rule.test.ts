import { check } from "@bridgelint/api";
import { appWithBundle, appWithPage, appWithScript, CONNECTED, createProject, lint, server } from "@bridgelint/testing";
import { expect, test } from "vitest";

const subjects = (files: Record<string, string>) => lint("no-relative-url", files).map(({ subject }) => subject);

test("reports the assets of a page that is served as it is", () => {
  const body = `<link rel="stylesheet" href="style.css"><img src="/logo.png"><script src="./main.js"></script>
    <style>main { background: url(../paper.png) }</style>`;
  expect(subjects({ ...appWithPage(body), "main.js": "" })).toEqual([
    "style.css",
    "/logo.png",
    "./main.js",
    "../paper.png",
  ]);
});

test.each([
  ['fetch("/api/items?key=hidden");', "/api/items"],
  ["const get = (path) => fetch(`/api/${path}`); get(input.value);", "/api/*"],
  ['new EventSource("events/live");', "events/live"],
  ['export const Logo = () => <img src="/logo.png" />;', "/logo.png"],
])("reports %s, which no bundler rewrites", (script, subject) => {
  expect(subjects(appWithScript(script))).toEqual([subject]);
});

test.each([
  ["an imported asset", 'import logo from "./logo.png"; export const Logo = () => <img src={logo} />;'],
  ["an asset beside the module", 'image.src = new URL("./logo.png", import.meta.url).href;'],
  ["a base that may be set", 'fetch(`${import.meta.env.VITE_API ?? ""}/items`);'],
  ["a fallback for a plain tab", 'if (window.parent === window) fetch("/sample.json");'],
  [
    "a fallback after the bridge",
    'async function load() { if (app) return app.callServerTool({ name }); return fetch("/api"); } load();',
  ],
  [
    "a framework's image",
    'import { Image } from "mcp-use/react"; export const Logo = () => <Image src="/logo.png" />;',
  ],
  ["development code", 'if (import.meta.env.DEV) fetch("/sample.json");'],
  ["a fetch that is replaced", 'window.fetch = rebased; fetch("/api/items");'],
])("accepts %s", (_name, script) => {
  expect(subjects({ ...appWithScript(script), "logo.png": "" })).toEqual([]);
});

test("lists a URL as unresolved where only a setting of the page leads to it", () => {
  const script = 'const own = typeof window !== "undefined" ? window.STANDALONE : undefined; if (own) fetch("/rpc");';
  const files = appWithScript(script);
  expect(subjects(files)).toEqual([]);
  expect(check({ cwd: createProject(files) }).unresolved.map(({ reason }) => reason)).toContain(
    "This relative URL was not checked, since it is behind a test of a global that no script of the view sets.",
  );
});

test.each([
  ["a setting that the view makes", 'window.STANDALONE = {}; if (window.STANDALONE) fetch("/rpc");'],
  ["a setting that is missing", 'if (!window.STANDALONE) fetch("/rpc");'],
  ["a browser's global", 'if (window.EventSource) new EventSource("/rpc");'],
  ["a library's global", 'if (window.L) fetch("/rpc");'],
  ["ChatGPT's global", 'if (window.openai) fetch("/rpc");'],
])("reports a URL behind a test of %s", (_name, script) => {
  expect(subjects(appWithScript(script))).toEqual(["/rpc"]);
});

test("reports a table of paths once for the element that shows them", () => {
  const script = `${CONNECTED}export default () => ["/one.png", "/two.png"].map((path) => <img src={path} />);`;
  expect(subjects(appWithScript(script))).toEqual(["/one.png"]);
});

test("accepts what a bundler inlines", () => {
  const files = {
    ...appWithScript('import "./main.css";'),
    "main.css": "main { background: url(./paper.png) }",
    "paper.png": "",
  };
  expect(subjects(files)).toEqual([]);
});

test("accepts links, fragments and data", () => {
  expect(
    subjects(appWithPage('<a href="/help">?</a><img src="data:,"><p style="fill: url(#shade)"><img src="__LOGO__">')),
  ).toEqual([]);
});

test("warns once of what relies on a base element, for the hosts that are reported to ignore it", () => {
  const files = appWithPage('<base href="https://example.com/"><img src="logo.png"><img src="icon.png">');
  expect(lint("no-relative-url", files)).toMatchObject([{ subject: "logo.png", severity: "warn" }]);
  expect(lint("no-relative-url", files, { hosts: ["vscode"] })).toEqual([]);
});

test.each([
  ['import { Document } from "react-pdf"; <Document file={{ data }} />;', "pdf.worker.mjs"],
  ['import start from "sql.js"; await start();', "sql-wasm.wasm"],
  ['import { useGLTF } from "@react-three/drei"; useGLTF("/car.glb");', "/car.glb"],
])("reports what a library loads in %s", (script, subject) => {
  expect(subjects(appWithScript(script))).toEqual([subject]);
});

test("tells the app's requests from a library's in a bundle", () => {
  const padding = "globalThis.steps.push(() => globalThis.next());".repeat(1_000);
  const library = `${padding} globalThis.loadFonts = () => fetch("fonts/list.json"); ${padding}`;
  const script = CONNECTED.replace("const app", `${library}\nconst app`);
  expect(subjects(appWithBundle(`${script}fetch("/api/items");`))).toEqual(["/api/items"]);
});

const withPublicLogo = {
  ...appWithScript('import "./main.css";'),
  "view.html": '<img src="/logo.png"><img src="/src/icon.png"><script type="module" src="/main.tsx"></script>',
  "main.css": "main { background: url(/paper.png) }",
  "public/logo.png": "",
  "public/paper.png": "",
  "src/icon.png": "",
};

test("reports a file of the public folder, which a bundler only copies", () => {
  expect(subjects(withPublicLogo)).toEqual(["/logo.png"]);
});

test("reports one in a stylesheet where that is inlined in the page", () => {
  const manifest = '{ "devDependencies": { "vite-plugin-singlefile": "^2.0.0" } }';
  expect(subjects({ ...withPublicLogo, "package.json": manifest })).toEqual(["/paper.png", "/logo.png"]);
});

test("accepts a public file that the bundler puts its base before", () => {
  const files = {
    ...withPublicLogo,
    "server.ts": server({ html: 'readFileSync("dist/view.html", "utf8")' }),
    "vite.config.ts": 'export default { build: { rollupOptions: { input: "view.html" } } };',
  };
  expect(subjects(files)).toEqual(["/logo.png"]);
  const withBase = files["vite.config.ts"].replace("build:", 'base: "https://cdn.test/", build:');
  expect(subjects({ ...files, "vite.config.ts": withBase })).toEqual([]);
});

test("accepts a script with no known page beside served views, but not by itself", () => {
  const spare = { "spare.ts": `${CONNECTED}\nfetch("/api/items");` };
  expect(subjects(spare)).toEqual(["/api/items"]);
  expect(subjects({ ...appWithPage(`<script type="module">${CONNECTED}</script>`), ...spare })).toEqual([]);
});
