import { appWithBundle, appWithPage, appWithScript, CONNECTED, handWritten, lint, SDK } from "@bridgelint/testing";
import { expect, test } from "vitest";

const check = (files: Record<string, string>) => lint("require-size-reporting", files);
const withOptions = (options: string) => `${SDK}const app = new App({ name: "view" }, {}, ${options}); app.connect();`;
const withCss = (css: string, script = CONNECTED) => ({
  ...appWithScript(`import "./main.css";\n${script}`),
  "main.css": css,
});

test("reports a hand-written bridge that never sends its size", () => {
  expect(check(appWithPage(handWritten()))).toEqual([]);
  expect(check(appWithPage(handWritten({ then: "" })))).toMatchObject([{ code: '"ui/initialize"' }]);
});

test("leaves a misspelled method to valid-handshake", () => {
  expect(check(appWithPage(handWritten({ then: 'notify("ui/size-changed", {});' })))).toEqual([]);
});

test("reports options that turn auto-resize off by accident, and turns it on", () => {
  const [finding] = check(appWithScript(withOptions("{ strict: true }")));
  expect(finding!.fixes[0]).toMatchObject({
    grade: "safe",
    files: { "main.tsx": withOptions("{ strict: true, autoResize: true }") },
  });
  expect(check(appWithBundle(withOptions("{ strict: true }")))).toMatchObject([{ fixes: [] }]);
});

test.each([
  CONNECTED,
  withOptions("{ autoResize: false }"),
  withOptions("{ ...options }"),
  withOptions("undefined"),
  `${withOptions("{}")} app.sendSizeChanged({ height: 400 });`,
  'import { useApp } from "@modelcontextprotocol/ext-apps/react"; useApp({ appInfo, strict: true });',
])("accepts %s", (script) => {
  expect(check(appWithScript(script))).toEqual([]);
});

test.each([
  ["body { margin: 0; min-height: 100vh; }", "min-height: 100vh;"],
  ["html,body{height:100dvh}", "height:100dvh"],
  ["@layer base { /* all */ #root { HEIGHT: 100VH; } }", "HEIGHT: 100VH;"],
  ["html { min-height: 100vh; } body { min-height: 100vh; }", "min-height: 100vh;"],
])("reports %s once", (css, code) => {
  expect(check(withCss(css))).toMatchObject([{ file: "main.css", code }]);
});

test.each([
  "html { height: 100vh; }",
  "body { max-height: 100vh; }",
  ".dialog { height: 100vh; }",
  "body.fullscreen { height: 100vh; }",
  "@media (min-height: 900px) { body { height: 100vh; } }",
  "body { height: 100vh; } body.inline { height: auto; }",
  "#root { position: fixed; height: 100vh; }",
  "/* body { height: 100vh; } */",
])("accepts %s", (css) => {
  expect(check(withCss(css))).toEqual([]);
});

test("accepts a viewport height where the view does not resize itself", () => {
  expect(check(withCss("body { height: 100vh; }", withOptions("{ autoResize: false }")))).toEqual([]);
});

const withTailwind = (component, tree = "<StrictMode><View /></StrictMode>") => ({
  ...withCss('@import "tailwindcss";', `${CONNECTED}${component}\ncreateRoot(root).render(${tree});`),
  "package.json": '{ "devDependencies": { "tailwindcss": "^4.0.0" } }',
});

test.each([
  ['const View = () => <main className="p-4 min-h-screen" />;', "min-h-screen"],
  ['function View() { if (!data) return <p />; return (<><div className="flex h-dvh" /></>); }', "h-dvh"],
  ['const Shell = () => <div className={"h-[100vh]"} />; const View = () => <Shell><p /></Shell>;', "h-[100vh]"],
])("reports the Tailwind class in %s", (component, code) => {
  expect(check(withTailwind(component))).toMatchObject([{ file: "main.tsx", code }]);
});

test.each([
  'const View = () => <main><div className="h-screen" /></main>;',
  'const View = () => <main className="max-h-screen md:h-screen" />;',
  'const View = () => <main className="fixed h-screen" />;',
  'const View = () => <main className="h-screen data-inline:h-auto" />;',
  'const View = () => <main className={isFull ? "h-screen" : ""} />;',
  'function View() { if (!data) return <p className="h-screen" />; return <main />; }',
  'function View() { if (displayMode === "inline") return <p />; return <main className="h-screen" />; }',
])("accepts the Tailwind classes in %s", (component) => {
  expect(check(withTailwind(component))).toEqual([]);
});

test.each([
  ['<main style={{ minHeight: "100vh", padding: 8 }} />', ['minHeight: "100vh",']],
  ['<main className="shell" />', ["height: 100vh"]],
  ['<Guard><main className="shell" /></Guard>', ["height: 100vh"]],
  ['<main style={{ height: "100vh", position: "fixed" }} />', []],
  ['<main style={{ height: isFull ? "100vh" : 400 }} />', []],
  ['<main><div className="shell" style={{ height: "100vh" }} /></main>', []],
])("judges the height of the outermost element of %s", (tree, codes) => {
  const script = `${CONNECTED}const Guard = ({ children }) => children; render(${tree});`;
  expect(check(withCss(".shell { height: 100vh }", script)).map(({ code }) => code)).toEqual(codes);
});

test.each([
  ['const View = () => (data ? <main className="h-screen" /> : <p />);', 1],
  ["const View = () => (data ? <main /> : <p />);", 0],
  ['const View = () => <main><p className="h-screen" /></main>;', 0],
])("lists a viewport height that may be on the outermost element of %s", (component, count) => {
  const entries = lint("no-unresolved", { ...withTailwind(component), "main.css": "body { background: white; }" });
  expect(entries.filter(({ message }) => message.includes("outermost element"))).toHaveLength(count);
});

const SHELL = "<style>.shell { min-height: 100vh }</style>";

test.each([
  ["vue", '<template><div class="shell"><p /></div></template>', 1],
  ["vue", '<template><div><p class="shell" /></div></template>', 0],
  ["vue", '<template><div v-if="data" /><div v-else class="shell" /></template>', 0],
  ["vue", '<template><div class="shell" :class="{ inline }" /></template>', 0],
  ["svelte", '<script>let data;</script><main class="shell">{data}</main>', 1],
  ["svelte", '<main class="shell" class:inline></main>', 0],
])("checks the outermost element of a mounted %s component: %s", (kind, template, count) => {
  const mount = kind === "vue" ? 'createApp(Root).mount("#app");' : "mount(Root, { target: document.body });";
  const script = `import Root from "./Root.${kind}";\n${CONNECTED}\n${mount}`;
  expect(check({ ...appWithScript(script), [`Root.${kind}`]: template + SHELL })).toHaveLength(count);
});

test("reports a class on the page's own elements, but only under Tailwind", () => {
  const page = '<body class="min-h-screen"><div id="root"></div><script type="module" src="./main.tsx"></script>';
  const files = { ...withTailwind("const View = () => <p />;"), "view.html": page };
  expect(check(files)).toMatchObject([{ file: "view.html", code: "min-h-screen" }]);
  expect(check({ ...files, "package.json": "{}" })).toEqual([]);
});

test("reports a stylesheet that two views share once", () => {
  const files = withCss("body { height: 100vh; }");
  const second = files["server.ts"].replaceAll("app/view", "app/other").replace("view.html", "other.html");
  expect(check({ ...files, "second.ts": second, "other.html": files["view.html"] })).toHaveLength(1);
});
