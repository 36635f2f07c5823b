import { appWithScript, lint } from "@bridgelint/testing";
import { buildSync } from "esbuild";
import { expect, test } from "vitest";

const RULE = "handle-tool-cancelled";
const IMPORTS = 'import { App, McpUiToolCancelledNotificationSchema } from "@modelcontextprotocol/ext-apps";\n';
const HOOK = 'import { useApp } from "@modelcontextprotocol/ext-apps/react";\n';
const APP = `${IMPORTS}const app = new App({ name: "Cart" });\n`;
const faults = (script, files = {}) => lint(RULE, { ...appWithScript(script), ...files });

const HANDLERS = [
  "app.ontoolcancelled = () => {};",
  'app.addEventListener("toolcancelled", () => {});',
  "app.setNotificationHandler(McpUiToolCancelledNotificationSchema, () => {});",
  'app.setNotificationHandler("ui/notifications/tool-cancelled", { params }, () => {});',
  "app.fallbackNotificationHandler = async () => {};",
];

test.each([
  ...HANDLERS,
  "Object.assign(app, { ontoolcancelled() {} });",
  "const wire = (one) => (one.ontoolcancelled = stop); wire(app);",
  'import { wire } from "kit"; wire(app);',
])("accepts %s", (handler) => expect(faults(APP + handler)).toEqual([]));

test.each([
  [APP, 'new App({ name: "Cart" })'],
  [`${APP}const order = { status: "cancelled" }; app.ontoolcancelled = undefined;`, 'new App({ name: "Cart" })'],
  [
    'import * as sdk from "@modelcontextprotocol/ext-apps"; new sdk.App({ name: "Cart" });',
    'new sdk.App({ name: "Cart" })',
  ],
  [
    'const { App } = await import("https://cdn.test/@modelcontextprotocol/ext-apps@1"); new App({ name: "Cart" });',
    'new App({ name: "Cart" })',
  ],
  ['const { App } = globalThis.ExtApps; new App({ name: "Cart" });', 'new App({ name: "Cart" })'],
  [`${IMPORTS}class Own extends App {} new Own({ name: "Cart" });`, 'new Own({ name: "Cart" })'],
  [
    'import { useApp } from "@modelcontextprotocol/ext-apps/react"; useApp({ appInfo: { name: "Cart" } });',
    'useApp({ appInfo: { name: "Cart" } })',
  ],
  ['send("ui/initialize", { appInfo: { name: "Cart" } });', '"ui/initialize"'],
  [
    'const METHODS = { start: "ui/initialize", stop: "ui/notifications/tool-cancelled" }; send(METHODS.start, { appInfo: { name: "Cart" } });',
    "METHODS.start",
  ],
])("reports %s", (script, code) => expect(faults(script)).toMatchObject([{ code, subject: "Cart" }]));

test("does not take another App, or a host, for a bridge", () => {
  expect(faults('import { App } from "./app"; new App();', { "app.ts": "export class App {}" })).toEqual([]);
  expect(faults('onmessage = ({ data }) => { if (data.method === "ui/initialize") reply(data); };')).toEqual([]);
});

test("keeps two bridges apart", () => {
  expect(faults(`${APP}const other = new App({ name: "Other" }); other.ontoolcancelled = stop;`)).toMatchObject([
    { subject: "Cart" },
  ]);
});

test("is quiet if part of the view is missing", () => {
  expect(faults(`${APP}import { wire } from "./generated"; wire();`)).toEqual([]);
});

test.each([[0, ""], ...HANDLERS.map((handler) => [1, handler])])(
  "sees %i handlers in a minified bundle of the real SDK with %s",
  (count, handler) => {
    const stdin = { contents: `${APP}${handler}\nawait app.connect();`, resolveDir: import.meta.dirname };
    const [{ text }] = buildSync({ stdin, bundle: true, minify: true, format: "esm", write: false }).outputFiles;
    expect(faults("", { "view.html": `<script type="module">${text}</script>` })).toHaveLength(1 - count);
  },
);

test.each([
  APP,
  `${HOOK}export function View() {\n  useApp({\n    appInfo,\n  });\n  return <p />;\n}`,
  `${HOOK}export function View() {\n  useApp({\n    onAppCreated(made) {\n      made.ontoolresult = show;\n    },\n  });\n  return <p />;\n}`,
  'function start() {\n  send("ui/initialize", {});\n}',
])("suggests a handler that corrects %s", (script) => {
  const [{ fixes }] = faults(script);
  expect(fixes).toMatchObject([{ grade: "suggestion" }]);
  expect(() =>
    buildSync({ stdin: { contents: fixes[0].files["main.tsx"], loader: "tsx" }, write: false }),
  ).not.toThrow();
  expect(faults(fixes[0].files["main.tsx"])).toEqual([]);
});

test("gives a React component state, and shows it after the last hook", () => {
  const view = `${HOOK}export function View() {
  const { app } = useApp({
    appInfo,
  });
  if (!app) return null;
  return <p />;
}`;
  expect(faults(view)[0].fixes[0].files["main.tsx"]).toBe(`import { useState } from "react";
${HOOK}export function View() {
  const [wasCancelled, setWasCancelled] = useState(false);
  const { app } = useApp({
    appInfo,
    onAppCreated: (app) => {
      app.ontoolcancelled = () => {
        setWasCancelled(true);
      };
    },
  });
  if (wasCancelled) return <p>The request was cancelled.</p>;
  if (!app) return null;
  return <p />;
}`);
});

test("does not suggest touching a page that a framework draws", () =>
  expect(faults(`${APP}createRoot(document.body).render(<p />);`)).toMatchObject([
    { message: expect.stringContaining("set state"), fixes: [] },
  ]));

test.each([
  ["^2.2.0", 'addEventListener("toolcancelled"'],
  ["1.7.5", 'addEventListener("toolcancelled"'],
  ["^1.0.1", "ontoolcancelled"],
])("advises the form that suits ext-apps %s", (range, form) => {
  const manifest = JSON.stringify({ dependencies: { "@modelcontextprotocol/ext-apps": range } });
  const [{ message, fixes }] = faults(APP, { "package.json": manifest });
  expect(message).toContain(form);
  expect(fixes[0].files["main.tsx"]).toContain(form);
});

test("says what is left waiting only where something is", () => {
  expect(faults(APP)[0].message).not.toContain("waits");
  expect(faults(`${APP}app.ontoolresult = () => draw();`)[0].message).toMatch(/waits for the result .*main\.tsx/);
});

test.each([
  "const labels = { ontoolcancelled: () => 1 }; console.log(labels);",
  "const labels = {}; labels.ontoolcancelled = () => 1;",
  "if (import.meta.env.DEV) app.ontoolcancelled = stop;",
])("takes %s for no handler", (script) => expect(faults(APP + script)).toHaveLength(1));

test("leaves alone a bridge that the view imports and never creates", () => {
  const files = { "bridge.ts": `${IMPORTS}export const title = "Cart"; export const start = () => new App({});` };
  expect(faults('import { title } from "./bridge"; draw(title);', files)).toEqual([]);
});
