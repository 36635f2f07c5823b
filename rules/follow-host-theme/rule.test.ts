import { appWithBundle, appWithPage, appWithScript, CONNECTED, lint } from "@bridgelint/testing";
import { expect, test } from "vitest";

const underlined = (files) => lint("follow-host-theme", files).map(({ code }) => code);
const withCss = (css, script = "") => ({
  "package.json": '{ "dependencies": { "some-kit": "1", "@modelcontextprotocol/ext-apps": "^2.2.0" } }',
  ...appWithScript(`import "./main.css";\n${CONNECTED}root.textContent = "Hello"; ${script}`),
  "main.css": css,
});
const withTailwind = (tree) => ({
  ...withCss('@import "tailwindcss";', `createRoot(root).render(${tree});`),
  "package.json": '{ "devDependencies": { "tailwindcss": "^4.0.0", "@modelcontextprotocol/ext-apps": "^2.2.0" } }',
});
const DARK_TEXT = "body { color: #222; }";

test("lists a view whose outermost element is not known", () => {
  const files = withTailwind("<Router routes={routes} />");
  const entries = lint("no-unresolved", {
    ...files,
    "main.tsx": files["main.tsx"].replace("root.textContent", "title"),
  });
  expect(entries).toMatchObject([{ code: "<Router routes={routes} />" }]);
});

test.each([
  [DARK_TEXT, "color: #222;"],
  ["html, body { background: transparent } #root { color: white }", "color: white"],
  [
    "body { color: var(--color-text-primary, #111); background: rgba(0, 0, 0, 0) }",
    "color: var(--color-text-primary, #111);",
  ],
  [`/* prefers-color-scheme */ ${DARK_TEXT} button { background: blue }`, "color: #222;"],
])("reports the colour in %s", (css, code) => {
  expect(underlined(withCss(css))).toEqual([code]);
});

test("reports the root of a page whose text has the default colour", () => {
  expect(underlined(withTailwind('<main className="p-2"><p>Hello</p></main>'))).toEqual(['<main className="p-2">']);
  expect(underlined(withTailwind('<main className="p-2 text-gray-900">{order.total}</main>'))).toEqual([
    "text-gray-900",
  ]);
});

test("leaves the colours to a UI kit, unless the view clears its background", () => {
  const script = 'import { Provider } from "some-kit"; render(<Provider><p>Hello</p></Provider>);';
  expect(underlined(withCss("body { margin: 0 }", script))).toEqual([]);
  expect(underlined(withCss("body { background: transparent }", script))).toEqual(["<p>"]);
});

test("judges a bundle as it does its source", () => {
  const bundled = (script) => {
    const files = appWithBundle(`${CONNECTED}document.body.textContent = "Hello"; ${script}`);
    return underlined({ ...files, "view.html": `<style>${DARK_TEXT}</style>${files["view.html"]}` });
  };
  expect(bundled("")).toEqual(["color: #222;"]);
  expect(bundled("document.body.className = app.getHostContext().theme;")).toEqual([]);
});

test("is not silenced by a variable that happens to be called theme", () => {
  expect(underlined(withCss(DARK_TEXT, "const theme = 1; console.log(theme);"))).toHaveLength(1);
});

test.each([
  "body { color: #222; background: #fff }",
  `${DARK_TEXT} @media (prefers-color-scheme: dark) { body { color: #eee } }`,
  "body { color: light-dark(#222, #eee) }",
  `${DARK_TEXT} .card { background: white }`,
])("accepts %s", (css) => expect(underlined(withCss(css))).toEqual([]));

test.each([
  "document.body.dataset.mode = app.getHostContext()?.theme;",
  'document.head.appendChild(document.createElement("style")).textContent = rules;',
  "app.onhostcontextchanged = ({ theme: mode }) => paint(mode);",
  'import { applyHostStyleVariables } from "@modelcontextprotocol/ext-apps"; applyHostStyleVariables(all);',
])("accepts %s", (script) => expect(underlined(withCss(DARK_TEXT, script))).toEqual([]));

test.each([
  '<main className="bg-white text-gray-900" />',
  '<main className="text-gray-900 dark:text-white" />',
  '<main style={{ backgroundColor: "white" }}><p>Hello</p></main>',
  "<canvas />",
  '<main><section className="bg-white"><p>Hello</p></section><button>Go</button></main>',
])("accepts %s", (tree) => expect(underlined(withTailwind(tree))).toEqual([]));

test("reports a page that leaves its colours to the browser, whose theme may not be the host's", () => {
  const page = `<meta name="color-scheme" content="light dark"><p>Hello</p><script type="module">${CONNECTED}</script>`;
  expect(underlined(appWithPage(page))).toEqual(["<body>"]);
});
