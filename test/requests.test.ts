import { check } from "@bridgelint/api";
import { appWithScript, createProject, lint } from "@bridgelint/testing";
import { expect, test } from "vitest";

const reasons = (files) => check({ cwd: createProject(files) }).unresolved.map(({ reason }) => reason);
const subjects = (rule, files) => lint(rule, files).map(({ subject }) => subject);

test.each([
  'fetch.call(window, "https://a.test/x")',
  'window.fetch.apply(null, ["https://a.test/x"])',
  'import useSWR from "swr"; const get = (url) => fetch(url); useSWR("https://a.test/x", get)',
  'import useSWR from "swr"; useSWR(ready ? ["https://a.test/x", 1] : null, ([url]) => fetch(url))',
  'import useSWR from "swr"; useSWR(() => `https://a.test/${id}`, (url) => fetch(url))',
  'import * as pdf from "pdfjs-dist"; pdf.GlobalWorkerOptions.workerSrc = `https://a.test/${pdf.version}/worker.mjs`',
  'addElement("font", "link", { rel: "stylesheet", href: "https://a.test/x.css" })',
])("finds the request in %s", (script) => {
  expect(subjects("no-undeclared-origin", appWithScript(script))).toEqual(["https://a.test"]);
});

test("each alternative of a tested string takes its own branch", () => {
  const script = `const full = (url) => (url.startsWith("https:") ? url : "https://a.test" + url);
      fetch(full(location.hash ? "/items" : "https://b.test/items"));`;
  expect(subjects("no-relative-url", appWithScript(script))).toEqual([]);
  expect(subjects("no-undeclared-origin", appWithScript(script))).toEqual(["https://a.test", "https://b.test"]);
});

test("an imported asset is not taken to be at the base that it is resolved against", () => {
  const script = 'import logo from "./logo.png?inline"; new Image().src = new URL(logo, "https://a.test").toString();';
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

test.each(['new mapboxgl.Map({ style: "mapbox://styles/" + location.hash })', "image.src = canvases[at].toDataURL()"])(
  "nothing is left unresolved in %s",
  (script) => expect(reasons(appWithScript(script))).toEqual([]),
);

test("why a URL is unknown does not depend on the name of a parameter", () => {
  const reasonsFor = (name) => reasons(appWithScript(`window.load = (${name}) => fetch(${name});`));
  expect(reasonsFor("limit")).toEqual(["The URL is not known until run time."]);
  expect(reasonsFor("address")).toEqual(reasonsFor("limit"));
});
