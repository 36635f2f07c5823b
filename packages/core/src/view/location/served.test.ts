import { check, inspect } from "@bridgelint/api";
import { appWithScript, CONNECTED, createProject, lint, server } from "@bridgelint/testing";
import { expect, test } from "vitest";

const json = JSON.stringify;
const page = (script) => `<!doctype html><main></main><script type="module" src="${script}"></script>`;
const reading = (path) => server({ html: `readFileSync(${path}, "utf8")` });
const vite = (options = "") =>
  `import { viteSingleFile } from "vite-plugin-singlefile"; export default { plugins: [viteSingleFile()], ${options} };`;
const VITE_APP = {
  "index.html": page("/src/main.ts"),
  "src/main.ts": CONNECTED,
  "vite.config.ts": vite(),
  "package.json": "{}",
};
const viewsOf = (files) => inspect({ cwd: createProject(files) }).views.map(({ name }) => name);
const reasonsIn = (files) => check({ cwd: createProject(files) }).unresolved.map(({ reason }) => reason);

test.each([
  ['"index.html"', {}, 1],
  ['new URL("./index.html", import.meta.url)', {}, 1],
  ['new URL("./index.html", import.meta.url)', { "tsconfig.json": json({ compilerOptions: { outDir: "dist" } }) }, 0],
  ['existsSync("dist/index.html") ? "dist/index.html" : "index.html"', {}, 0],
  ['"dist/index.html"', {}, 0],
])("a server that reads %s beside %j serves the unbuilt page %i times", (path, files, count) => {
  expect(lint("no-relative-url", { ...VITE_APP, "server.ts": reading(path), ...files })).toHaveLength(count);
});

test("a server that has the built page too may read the unbuilt one", () => {
  const before = 'import built from "./dist/index.html";';
  const html = 'process.env.LOCAL ? readFileSync("index.html", "utf8") : built';
  expect(lint("no-relative-url", { ...VITE_APP, "server.ts": server({ html, before }) })).toEqual([]);
});

test("a build that leaves its script outside is reported there, unless it has a base or the server edits it", () => {
  const built = `<style>p{}</style><script>start()</script>${page("/assets/main-a1.js")}`;
  const app = { ...VITE_APP, "server.ts": reading('"dist/index.html"'), "dist/index.html": built };
  expect(lint("no-relative-url", app)).toMatchObject([
    { file: "dist/index.html", code: "/assets/main-a1.js", message: expect.stringMatching(/rebuild/i) },
  ]);
  expect(
    lint("no-relative-url", { ...app, "dist/index.html": `<base href="https://app.example.com/">${built}` }),
  ).toEqual([]);
  const html = 'readFileSync("dist/index.html", "utf8").replaceAll("/assets", origin)';
  expect(lint("no-relative-url", { ...app, "server.ts": server({ html }) })).toEqual([]);
});

test("an origin that the server puts before a build's paths must be declared", () => {
  const html = `readFileSync("dist/index.html", "utf8").replaceAll('="/assets/', '="https://app.example.com/assets/')`;
  const files = {
    ...VITE_APP,
    "package.json": json({ devDependencies: { vite: "7" } }),
    "server.ts": server({ html }),
  };
  expect(lint("no-undeclared-origin", files)).toMatchObject([
    { file: "server.ts", subject: "https://app.example.com" },
  ]);
});

const NESTED = {
  "server.ts": reading('"dist/cart.html"'),
  "package.json": json({ scripts: { build: "INPUT=ui/cart.html vite build" } }),
  "vite.config.ts": vite("build: { rollupOptions: { input: process.env.INPUT } }"),
  "ui/cart.html": page("./cart.ts"),
  "ui/cart.ts": CONNECTED,
};

test("a path that the build does not make is reported where it is read", () => {
  expect(lint("valid-view-html", NESTED)).toMatchObject([
    { file: "server.ts", message: expect.stringMatching(/not make dist\/cart.html.*dist\/ui\/cart.html/) },
  ]);
});

test.each([
  { "server.ts": reading('"dist/ui/cart.html"') },
  { "vite.config.ts": vite('root: "ui", build: { outDir: "../dist", rollupOptions: { input: "ui/cart.html" } }') },
  { "package.json": json({ scripts: { build: "INPUT=ui/cart.html vite build && mv dist/ui/* dist" } }) },
  { "vite.config.ts": 'export default { plugins: [flatten()], build: { rollupOptions: { input: "ui/cart.html" } } };' },
])("the path may be made with %j", (files) => {
  expect(lint("valid-view-html", { ...NESTED, ...files })).toEqual([]);
});

test("a path outside the folder that the build writes is reported", () => {
  const files = {
    ...VITE_APP,
    "vite.config.ts": vite('build: { outDir: "build" }'),
    "server.ts": reading('"dist/index.html"'),
  };
  expect(lint("valid-view-html", files)).toMatchObject([{ message: expect.stringContaining("read build/index.html") }]);
});

test("a build that lacks the page is listed where the config does not tell", () => {
  const files = { ...NESTED, "vite.config.ts": "export default await load();", "dist/other.html": "<p>Built</p>" };
  expect(reasonsIn(files)).toEqual([expect.stringContaining("has no dist/cart.html")]);
});

test("each build has the requests of a library that is analysed once", () => {
  const resource = (name) => reading(`"dist/${name}.html"`).replaceAll("ui://app/view", `ui://app/${name}`);
  const files = ["one", "two"].flatMap((name, index) => [
    [`${name}-server.ts`, resource(name)],
    [`${name}.html`, page(`./${name}.ts`)],
    [`${name}.ts`, `${CONNECTED}import "charts";`],
    [`dist/${name}.html`, `${"\n".repeat(index)}<script>fetch("https://fonts.example.com/a.json")</script>`],
  ]);
  expect(lint("no-undeclared-origin", Object.fromEntries(files))).toMatchObject([
    { file: "dist/one.html", line: 1, subject: "https://fonts.example.com" },
    { file: "dist/two.html", line: 2, subject: "https://fonts.example.com" },
  ]);
});

test.each([
  { "server.ts": reading('"public/view.html"'), "public/view.html": (text) => text },
  {
    "server.ts": server({ html: "PAGE", before: 'import { PAGE } from "./generated.ts";' }),
    "generated.ts": (text) => `export const PAGE = ${json(text)};`,
  },
])("a fault is reported in the source, and not in its copy", (files) => {
  const text = '<script>fetch("https://api.example.com/" + window.openai.locale)</script>\n';
  const all = Object.entries(files).map(([name, one]) => [name, typeof one === "string" ? one : one(text)]);
  expect(lint("no-undeclared-origin", { ...Object.fromEntries(all), "ui/view.html": text })).toMatchObject([
    { file: "ui/view.html" },
  ]);
});

test("hooks that nothing imports, test pages and comments make no view", () => {
  const files = {
    ...appWithScript('import { Cart } from "./cart.tsx"; createRoot(root).render(<Cart />);'),
    "cart.tsx": 'import { useApp } from "@modelcontextprotocol/ext-apps/react"; export const Cart = () => useApp({});',
    "dev.html": page("./dev.tsx"),
    "dev.tsx": 'import { Cart } from "./cart.tsx"; createRoot(root).render(<Cart />);',
    "hooks/theme.ts": "export const readTheme = () => window.openai.theme;",
    "preview.html": "<script>window.openai = { toolOutput: {} };</script><p>Preview</p>",
    "notes.ts": '// window.openai.toolOutput comes after "ui/initialize".\nstart();',
  };
  expect(viewsOf(files)).toEqual(["view.html"]);
});

test("an import in a comment does not hide an entry, nor does another name for the window", () => {
  expect(
    viewsOf({
      "a.ts": '// import "./b.ts";\nstart();',
      "b.ts": "const host = window as any; show(host.openai.theme);",
    }),
  ).toEqual(["b.ts"]);
});

test.each(["coverage", "fixtures", "build", "test", "docs"])("finds the source of a view called %s", (name) => {
  const files = {
    "server.ts": reading(`"dist/views/${name}/index.html"`),
    [`src/views/${name}/index.html`]: page("./main.js"),
    [`src/views/${name}/main.js`]: CONNECTED,
  };
  expect(viewsOf(files)).toEqual([`src/views/${name}/index.html`]);
});

test.each([
  ['readFileSync("dist/gone.html", "utf8")', "gone.html"],
  ["await bucket.get(key)", "The HTML"],
  [json(page("/assets/gone.js")), "gone.js"],
  [json(page("https://app.example.com/widget.js")), "https://app.example.com/widget.js"],
])("a linked view that is %s makes the check incomplete", (html, text) => {
  expect(lint("require-complete-check", { "server.ts": server({ html }) })).toMatchObject([
    { subject: "ui://app/view", message: expect.stringMatching(new RegExp(`${text}.*"views"`)) },
  ]);
});

test("a stub that fetches the real page is checked with that page's source", () => {
  const stub = `<script type="module">const script = document.createElement("script");
    script.textContent = await (await fetch("https://app.example.com/widget")).text(); document.head.append(script);</script>`;
  const files = { "server.ts": server({ html: json(stub) }) };
  expect(lint("require-complete-check", files)).toHaveLength(1);
  const withSource = { ...files, "main.ts": `${CONNECTED}fetch("https://api.example.com");` };
  expect(lint("no-undeclared-origin", withSource).map(({ subject }) => subject)).toContain("https://api.example.com");
});

test("so is a page that unpacks its bundle and runs it inline", () => {
  const stub = `<script>document.head.append(Object.assign(document.createElement("script"), { text: atob("MQ==") }));</script>`;
  const files = {
    "server.ts": server({ html: json(stub) }),
    "main.ts": `${CONNECTED}fetch("https://api.example.com");`,
  };
  expect(lint("no-undeclared-origin", files).map(({ subject }) => subject)).toEqual(["https://api.example.com"]);
});

test("a view that is paired only because it is the last one is listed", () => {
  const files = { "server.ts": server({ html: "await bucket.get(key)" }), "main.ts": CONNECTED };
  expect(reasonsIn(files)).toEqual([expect.stringContaining("main.ts, the only view left")]);
  expect(lint("require-complete-check", files)).toEqual([]);
});

test("a Next.js page needs an origin for its own scripts", () => {
  const html = 'await (await fetch(process.env.PAGE_URL ?? "https://app.example.com/cart")).text()';
  const app = (config, markup = "") => ({
    "package.json": json({ dependencies: { next: "16" } }),
    "server.ts": server({ html }),
    "next.config.ts": `export default ${config};`,
    "app/page.tsx": "export default () => <p>Welcome</p>;",
    "app/cart/page.tsx": `"use client";\n${CONNECTED}export default () => <p>${markup}</p>;`,
  });
  const subjectsIn = (files) => lint("no-relative-url", files).map(({ subject }) => subject);
  expect(viewsOf(app("{}"))).toEqual(["app/cart/page.tsx"]);
  expect(subjectsIn(app("{}"))).toEqual(["/_next/static/"]);
  const withFallback = server({ html: `Math.random() ? ${html} : "<p>The view failed to load.</p>"` });
  expect(subjectsIn({ ...app("{}"), "server.ts": withFallback })).toEqual(["/_next/static/"]);
  expect(subjectsIn(app('{ assetPrefix: "https://app.example.com" }'))).toEqual([]);
  expect(subjectsIn(app("withPlugin({})"))).toEqual([]);
  expect(subjectsIn(app("{}", '<base href="https://app.example.com" />'))).toEqual([]);
});
