import { appWithScript, lint, server } from "@bridgelint/testing";
import { describe, expect, test } from "vitest";

const RULE = "no-undeclared-origin";
const blocked = (files, config?) =>
  lint(RULE, files, config).map(({ subject, message }) => `${subject} ${/\w+Domains/.exec(message)![0]}`);
const inScript = (script, options?) => blocked(appWithScript(script, options));
const inPage = (html, options?) => blocked({ "server.ts": server(options), "view.html": html });
const CONNECT = ["https://a.test connectDomains"];
const RESOURCE = ["https://a.test resourceDomains"];

describe("requests from scripts", () => {
  test.each([
    'fetch("https://a.test/x")',
    'window.fetch("https://A.test:443/x")',
    'const { fetch: get } = globalThis; get("https://a.test")',
    'const get = fetch.bind(window); get("https://a.test")',
    'fetch(new Request("https://a.test/x"))',
    'fetch(new URL(`/x/${location.hash}`, "https://a.test"))',
    'const url = new URL("https://a.test/x"); url.searchParams.set("q", "1"); fetch(url.toString())',
    'const xhr = new XMLHttpRequest(); xhr.open("GET", "https://a.test/x")',
    'new EventSource("https://a.test/x")',
    'navigator.sendBeacon("https://a.test/x", "")',
    'const get = (url) => fetch(url); get("https://a.test/x")',
    'const get = (path) => fetch("https://a.test" + path); addEventListener("click", (event) => get(event.path))',
    'class Api { #base = "https://a.test"; get(path) { return fetch(`${this.#base}/${path}`); } } new Api().get("x")',
    'class Api { constructor(private base: string) {} get() { return fetch(this.base); } } new Api("https://a.test").get()',
    'const hosts = { one: { url: "https://a.test" } }; onclick = (event) => fetch(hosts[event.id].url)',
    'for (const url of ["https://a.test"]) fetch(url)',
    '["https://a.test"].forEach((url) => fetch(url))',
    'enum Host { Api = "https://a.test" } fetch(Host.Api)',
    'fetch(import.meta.env.VITE_API ?? "https://a.test")',
    'let url; onload = () => { url = "https://a.test"; }; onclick = () => fetch(url)',
    'import axios from "axios"; axios.get("https://a.test/x")',
    'import axios from "axios"; axios({ url: "https://a.test/x" })',
    'import axios from "axios"; const api = axios.create({ baseURL: "https://a.test" }); api.post("/x")',
    'window.API = "https://a.test"; fetch(API + "/x")',
    'import { io } from "socket.io-client"; io("https://a.test")',
    'import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js"; new GLTFLoader().load("https://a.test/x.glb")',
    'import ky from "ky"; ky("https://a.test/x")',
    'import maplibre from "maplibre-gl"; new maplibre.Map({ style: "https://a.test/style.json" })',
    'map.addSource("a", { tiles: ["https://a.test/{z}/{x}/{y}.pbf"] })',
  ])("%s", (script) => expect(inScript(script)).toEqual(CONNECT));

  test.each([
    'import "https://a.test/x.js"',
    'export * from "https://a.test/x.js"',
    'const base = "https://a.test"; await import(`${base}/x.js`)',
    'const tag = document.createElement("script"); tag.src = "https://a.test/x.js"',
    'const link = document.createElement("link"); link.rel = "stylesheet"; link.href = "https://a.test/x.css"',
    'document.createElement("img").setAttribute("src", "https://a.test/x.png")',
    'Object.assign(document.createElement("script"), { src: "https://a.test/x.js" })',
    'new Image().src = "https://a.test/x.png"',
    'new Audio("https://a.test/x.mp3")',
    'document.body.innerHTML = `<p>${title}</p><img alt="${title}" src="https://a.test/${id}.png">`',
    "const base = 'https://a.test'; document.body.innerHTML = '<img src=\"' + base + '/x.png\">'",
    'document.body.style.backgroundImage = "url(https://a.test/x.png)"',
    'export default () => <video poster="https://a.test/x.png" />',
    'export default () => <img srcSet="/small.png 1x, https://a.test/x.png 2x" />',
    'export default () => <div style={{ background: `url("https://a.test/x.png")` }} />',
    'const Photo = (props) => <img {...props} />; export default () => <Photo src="https://a.test/x.png" />',
    'import { useState } from "react"; export default () => { const [url, setUrl] = useState(""); onclick = () => setUrl("https://a.test/x"); return <img src={url} />; }',
    'jsx("img", { src: "https://a.test/x.png" })',
    'const Face = ({ src = "https://a.test/x" }) => <img src={src} />; onmessage = ({ data }) => render(<Face src={data} />)',
    'export default () => <p className="bg-[url(https://a.test/x.png)]" />',
    'import * as THREE from "three"; new THREE.TextureLoader().load("https://a.test/x.png")',
    'L.tileLayer("https://a.test/{z}/{x}/{y}.png")',
  ])("%s", (script) => expect(inScript(script)).toEqual(RESOURCE));

  test.each([
    'app.openLink({ url: "https://a.test" })',
    'export default () => <a href="https://a.test">https://a.test</a>',
    'document.createElement("a").href = "https://a.test"',
    'document.createElementNS("http://www.w3.org/2000/svg", "svg")',
    '// fetch("https://a.test")',
    'const fetch = (url) => url; fetch("https://a.test")',
    'const cache = { fetch(url) {} }; cache.fetch("https://a.test")',
    'const track = { src: "" }; track.src = "https://a.test/x.mp3"',
    'const link = document.createElement("link"); link.rel = "preconnect"; link.href = "https://a.test"',
    "document.body.innerHTML = '<a href=\"https://a.test\">A</a>'",
    "code.textContent = '<img src=\"https://a.test/x.png\">'",
    "const sample = '<img src=\"https://a.test/x.png\">'; export default () => <pre>{sample}</pre>",
    'console.log("img", { src: "https://a.test" })',
    'if (false) fetch("https://a.test")',
    'if (import.meta.env.DEV) fetch("https://a.test")',
    'fetch(import.meta.env.DEV ? "https://a.test" : "/x")',
    'import Image from "next/image"; export default () => <Image src="https://a.test/x.png" />',
    "onmessage = (event) => fetch(event.data.url)",
    'fetch(`${window.openai.toolOutput.api || "http://localhost:8000"}/x`)',
    'const sample = { photo: "https://a.test/x" }; const Card = ({ row = sample }) => <img src={row.photo} />; onmessage = ({ data }) => render(<Card row={data} />)',
  ])("not %s", (script) => expect(inScript(script)).toEqual([]));

  test("a socket needs its own scheme, whichever its URL is written with", () => {
    expect(inScript('new WebSocket("https://a.test/x")')).toEqual(["wss://a.test connectDomains"]);
  });

  test("a variable subdomain needs a wildcard", () => {
    expect(inScript("onclick = ({ id }) => fetch(`https://${id}.a.test/x`)")).toEqual([
      "https://*.a.test connectDomains",
    ]);
  });

  test("a font stylesheet needs its second host", () => {
    const options = { resourceMeta: '{ ui: { csp: { resourceDomains: ["https://fonts.googleapis.com"] } } }' };
    expect(inPage('<link rel="stylesheet" href="https://fonts.googleapis.com/css2?family=A">', options)).toEqual([
      "https://fonts.gstatic.com resourceDomains",
    ]);
  });

  test("a module that only lends a type is not part of the view", () => {
    const files = appWithScript('import { Row } from "./store"; const rows: Row[] = [];');
    expect(blocked({ ...files, "store.ts": 'export class Row {} await fetch("https://a.test");' })).toEqual([]);
  });

  test("raw CSS is followed", () => {
    const files = appWithScript('import css from "./theme.css?raw"; sheet.replaceSync(css);');
    expect(blocked({ ...files, "theme.css": '@import "https://a.test/x.css";' })).toEqual(RESOURCE);
  });

  test("the config gives environment variables their values", () => {
    const files = appWithScript('fetch(import.meta.env.VITE_API ?? "https://b.test")');
    expect(blocked(files, { env: { VITE_API: "https://a.test" } })).toEqual(CONNECT);
  });
});

describe("requests from pages", () => {
  test.each([
    ['<script src="//a.test/x.js"></script>', RESOURCE],
    ['<script type="importmap">{ "imports": { "a": "https://a.test/a.js" } }</script>', RESOURCE],
    ['<link rel="modulepreload" href="https://a.test/x.js">', RESOURCE],
    ['<picture><source srcset="x.png 1x,https://a.test/x.png 2x"></picture>', RESOURCE],
    ["<style>@font-face { src: url('https://a.test/x.woff2') }</style>", RESOURCE],
    ['<p style="background: url(&quot;https://a.test/x.png&quot;)">', RESOURCE],
    ['<iframe src="https://a.test"></iframe>', ["https://a.test frameDomains"]],
    ['<base href="https://a.test/"><img src="x.png">', ["https://a.test baseUriDomains", ...RESOURCE]],
    [
      '<button onclick="load(&quot;https://a.test&quot;)"></button><script>function load(url) { fetch(url); }</script>',
      CONNECT,
    ],
    [
      '<iframe id="a"></iframe><script>document.getElementById("a").src = "https://a.test";</script>',
      ["https://a.test frameDomains"],
    ],
    ['<link id="a" rel="stylesheet"><script>document.querySelector("#a").href = "https://a.test";</script>', RESOURCE],
    ['<script>var base = "https://a.test";</script><script>fetch(base);</script>', CONNECT],
    [
      '<!-- <img src="https://a.test/x.png"> --><a href="https://a.test"></a><link rel="preconnect" href="https://a.test">',
      [],
    ],
    ['<script type="application/json">{ "url": "https://a.test" }</script><svg xmlns="https://a.test"></svg>', []],
  ])("%s", (html, expected) => expect(inPage(html)).toEqual(expected));

  test("what the server splices into a file counts", () => {
    const html = 'readFileSync("view.html", "utf8").replace("{{CDN}}", "https://a.test")';
    expect(inPage('<script src="{{CDN}}/x.js"></script>', { html })).toEqual(RESOURCE);
  });

  test("a place inside a template literal allows for its escapes", () => {
    const html = '`<script>alert(\\`a\\u0041\\\\n\\`);\n fetch("https://a.test/x")</script>`';
    expect(lint(RULE, { "server.ts": server({ html }) })).toMatchObject([{ code: "https://a.test/x", column: 9 }]);
  });

  test("a bundler's base counts, unless the build is one file", () => {
    const app = (config) =>
      blocked({
        ...appWithScript("draw();", { html: 'readFileSync("dist/view.html", "utf8")' }),
        "vite.config.ts": config,
      });
    expect(app('export default { base: "https://a.test/" };')).toEqual(RESOURCE);
    expect(app('export default { base: "https://a.test/", plugins: [viteSingleFile()] };')).toEqual([]);
  });

  test("a build adds only what its source does not show", () => {
    const files = appWithScript('fetch("https://a.test");', { html: 'readFileSync("dist/view.html", "utf8")' });
    const built = '<script>fetch("https://a.test");fetch("https://library.test")</script>';
    expect(lint(RULE, { ...files, "dist/view.html": built }).map(({ file, subject }) => `${file} ${subject}`)).toEqual([
      "dist/view.html https://library.test",
      "main.tsx https://a.test",
    ]);
  });
});

describe("declarations", () => {
  const FETCH = 'fetch("https://a.test/x")';

  test.each([
    [{ resourceMeta: '{ ui: { csp: { connectDomains: ["https://a.test"] } } }' }],
    [{ resourceMeta: '{ "openai/widgetCSP": { connect_domains: ["https://a.test"] } }' }],
    [
      {
        resourceMeta: "{ ui: { csp: { connectDomains: [...new Set(hosts)] } } }",
        before: 'const hosts = []; if (process.env.A) hosts.push("https://a.test");',
      },
    ],
    [
      {
        resourceMeta:
          '{ ui: { ...(process.env.A && { csp: { connectDomains: [new URL("https://a.test/v1").origin] } }) } }',
      },
    ],
    [{ resourceMeta: '{ ui: { csp: { connectDomains: process.env.HOSTS.split(",") } } }' }],
    [
      {
        resourceMeta: "{ ui: { csp } }",
        before: 'const csp = { connectDomains: [] }; const list = csp.connectDomains; list.push("https://a.test");',
      },
    ],
    [
      {
        resourceMeta: "{ ui: { csp } }",
        before: 'import { extend } from "kit"; const csp = { connectDomains: [] }; extend(csp);',
      },
    ],
    [{ resourceMeta: "metaFromPackage", before: 'import { metaFromPackage } from "kit";' }],
  ])("allowed or unknown: %j", (options) => expect(inScript(FETCH, options)).toEqual([]));

  test.each([
    [{ resourceMeta: '{ ui: { csp: { resourceDomains: ["https://a.test"] } } }' }],
    [{ resourceMeta: '{ ui: { csp: { connectDomains: [process.env.SELF ?? "https://b.test"] } } }' }],
    [{ toolMeta: '{ ui: { resourceUri: "ui://app/view", csp: { connectDomains: ["https://a.test"] } } }' }],
  ])("blocked: %j", (options) => expect(inScript(FETCH, options)).toEqual(CONNECT));

  describe("an unknown entry", () => {
    const OWN_SCRIPT = '<script src="${base}/view.js"></script>';
    const withEntries = (page, entries, base = "process.env.PUBLIC_URL") =>
      blocked({
        "server.ts": server({
          before: `const base = ${base};`,
          html: `\`${page}\``,
          resourceMeta: `{ ui: { domain: "https://own.test", csp: { resourceDomains: [${entries}] } } }`,
        }),
      });

    test.each([
      ["base", undefined],
      ["new URL(base).origin", undefined],
      ["base", "`https://${process.env.HOST}`"],
      ["base", "`https://${headers().host}`"],
    ])("that is the app's own base does not cover another origin: %s of %s", (entry, base) => {
      expect(withEntries(`${OWN_SCRIPT}<img src="https://a.test/x.png">`, entry, base)).toEqual(RESOURCE);
    });

    test("that a loop adds may be any number of origins", () => {
      const base = 'process.env.PUBLIC_URL, all = []; for (const one of process.env.ALL.split(",")) all.push(one)';
      expect(withEntries(`${OWN_SCRIPT}<img src="https://a.test/x.png">`, "...all", base)).toEqual([]);
    });

    test("from the environment does not cover a public CDN", () => {
      expect(withEntries('<script src="https://unpkg.com/vue"></script>', "base")).toEqual([
        "https://unpkg.com resourceDomains",
      ]);
    });

    test.each([
      ['<img src="https://a.test/x.png">', "base"],
      [`${OWN_SCRIPT}<img src="https://own.test/x.png">`, "base"],
      [`${OWN_SCRIPT}<img src="https://a.test/x.png">`, "base, process.env.IMAGES"],
      [`${OWN_SCRIPT}<img src="https://a.test/x.png">`, 'base, ...process.env.MORE.split(",")'],
    ])("may cover %s as %s", (page, entries) => expect(withEntries(page, entries)).toEqual([]));
  });

  test("an origin that the server writes unless NODE_ENV is set is a use", () => {
    const before = 'const base = process.env.NODE_ENV === "production" ? process.env.URL : "https://a.test";';
    expect(blocked({ "server.ts": server({ before, html: '`<img src="${base}/x.png">`' }) })).toEqual(RESOURCE);
  });

  test("an origin that the server writes in development only is no use", () => {
    const before = 'const base = process.env.NODE_ENV === "development" ? "http://localhost:4000" : "https://a.test";';
    expect(blocked({ "server.ts": server({ before, html: '`<img src="${base}/x.png">`' }) })).toEqual(RESOURCE);
  });

  test.each([
    ["{}", '{ ui: { csp: { connectDomains: ["https://a.test"] } } }'],
    ["{ ui: { prefersBorder: true } }", '{ ui: { prefersBorder: true, csp: { connectDomains: ["https://a.test"] } } }'],
    [
      '{ ui: { csp: { connectDomains: ["https://b.test"] } } }',
      '{ ui: { csp: { connectDomains: ["https://b.test", "https://a.test"] } } }',
    ],
    [
      '{ "openai/widgetCSP": { connect_domains: [] } }',
      '{ "openai/widgetCSP": { connect_domains: ["https://a.test"] } }',
    ],
  ])("the fix turns %s into %s", (resourceMeta, fixed) => {
    const [{ fixes }] = lint(RULE, appWithScript(FETCH, { resourceMeta }));
    expect(fixes).toMatchObject([{ grade: "unsafe", files: { "server.ts": server({ resourceMeta: fixed }) } }]);
  });

  test.each([
    [
      '{\n\tui: {\n\t\tcsp: {\n\t\t\tconnectDomains: [\n\t\t\t\t"https://b.test", // The API\n\t\t\t],\n\t\t},\n\t},\n}',
      /\n\t{4}"https:\/\/a\.test",\n/,
    ],
    [
      '{\n  ui: {\n    csp: {\n      connectDomains: [\n        "https://b.test"\n      ]\n    }\n  }\n}',
      /b\.test",\n {8}"https:\/\/a\.test"\n/,
    ],
    ["{\n  ui: {\n    prefersBorder: true,\n  },\n}", /true,\n {4}csp: \{/],
  ])("the fix keeps the layout of %j", (resourceMeta, layout) => {
    const [{ fixes }] = lint(RULE, appWithScript(FETCH, { resourceMeta }));
    expect(fixes[0].files["server.ts"]).toMatch(layout);
  });

  test.each([
    ["https://a.test", "base"],
    ["https://a.test/v1", "new URL(base).origin"],
  ])("the fix reuses the server's own name for %s", (url, entry) => {
    const options = {
      before: `const base = process.env.BASE ?? "${url}";`,
      html: '`<script src="${base}/x.js"></script>`',
    };
    const [{ fixes }] = lint(RULE, { "server.ts": server(options) });
    expect(fixes[0].files["server.ts"]).toBe(
      server({ ...options, resourceMeta: `{ ui: { csp: { resourceDomains: [${entry}] } } }` }),
    );
  });
});

test.each([
  "element.textContent = text",
  "element.innerText = text",
  "element.appendChild(document.createTextNode(text))",
])("a URL is followed through a helper that escapes it with %s", (fill) => {
  const escape = `function escape(text) {
    if (typeof text !== "string") return String(text);
    const element = document.createElement("div");
    ${fill};
    return element.innerHTML;
  }`;
  const use = 'document.body.innerHTML = `<img src="${escape(location.hash ? "https://a.test/x.png" : null)}">`';
  expect(inScript(`${escape} ${use}`)).toEqual(RESOURCE);
});

describe("a module sees the names of the page's classic scripts", () => {
  const CLASSIC = "<script>var base; function load(url) { fetch(url); } function loadBase() { fetch(base); }</script>";

  test.each(['load("https://a.test")', 'base = "https://a.test"; loadBase()'])("inline: %s", (code) =>
    expect(inPage(`${CLASSIC}<script type="module">${code}</script>`)).toEqual(CONNECT),
  );

  test("in a file that another imports", () => {
    const page = `${CLASSIC}<script type="module" src="./main.js"></script>`;
    const modules = { "main.js": 'import "./data.js";', "data.js": 'load("https://a.test");' };
    expect(blocked({ "server.ts": server(), "view.html": page, ...modules })).toEqual(CONNECT);
  });

  test("but not the other way round", () => {
    const page = '<script type="module">const url = "https://a.test";</script><script>fetch(url)</script>';
    expect(inPage(page)).toEqual([]);
  });
});
