import { format } from "prettier";
import { describe, expect, test } from "vitest";
import { pageApp } from "./apps.ts";
import { migrate } from "./migrate.ts";

const manifest = (dependencies = {}) =>
  JSON.stringify({ dependencies, devDependencies: { vite: "^7.0.0" } }, undefined, 2);

/** A module's new text, without the import that it was given. */
async function rewritten(code: string, name = "main.ts") {
  const { files } = await migrate({ "package.json": manifest(), [name]: code });
  return (files[name] ?? code)
    .replace(/^import .*mcp-host.*\n\n/, "")
    .replace(/\/[/*] TODO\(bridgelint\).*?(\n|\*\/ )/g, "");
}

test.each([
  ["export const has = () => 'openai' in window;", "export const has = () => mcpHost !== undefined;"],
  ["export const has = () => !!globalThis.openai;", "export const has = () => !!mcpHost;"],
  [
    "export const f = () => { const w = window as any; return w.openai.theme; };",
    "export const f = () => { const w = window as any; return (mcpHost as unknown as typeof w.openai).theme; };",
  ],
  [
    "export const f = () => (window as Window & { openai?: Api }).openai;",
    "export const f = () => (mcpHost as unknown as Api | undefined);",
  ],
  [
    "export const f = (url) => window.openai.openExternal({ href: url });",
    "export const f = (url) => mcpHost.openLink({ url });",
  ],
  [
    "export const f = (text) => window.openai.sendFollowUpMessage({ prompt: text });",
    'export const f = (text) => mcpHost.sendMessage({ role: "user", content: [{ type: "text", text }] });',
  ],
  ["export const f = () => keep((window as any).openai);", "export const f = () => keep(mcpHost as any);"],
  [
    "export const f = () => 'callTool' in window.openai && window.openai.callTool('a');",
    "export const f = () => 'callTool' in mcpHost && mcpHost.callTool('a');",
  ],
  [
    "export function f() { const { name, openai: api } = window; return api.theme + name; }",
    "export function f() { const { name } = window, api = mcpHost; return api.theme + name; }",
  ],
  [
    "export const f = (name: string) => window.openai.callTool(name);",
    "export const f = (name: string) => mcpHost.callServerTool({ name });",
  ],
  [
    "export const f = () => window.openai.callTool<X>('a', {});",
    "export const f = () => mcpHost.callTool<X>('a', {});",
  ],
  [
    "export const f = () => window.openai.callTool('a', { b: window.openai.theme });",
    "export const f = () => mcpHost.callServerTool({ name: 'a', arguments: { b: mcpHost.theme } });",
  ],
  [
    "export const f = () => window.openai.sendFollowUpMessage({ prompt, scrollToBottom });",
    "export const f = () => mcpHost.sendFollowUpMessage({ prompt, scrollToBottom });",
  ],
  [
    "export const f = () => window.openai.requestCheckout(order);",
    "export const f = () => window.openai?.requestCheckout?.(order);",
  ],
  [
    "export const f = () => window.openai?.uploadFile && window.openai.uploadFile(file);",
    "export const f = () => window.openai?.uploadFile && window.openai.uploadFile(file);",
  ],
  ["export const f = () => window.openai.view.params;", "export const f = () => window.openai?.view?.params;"],
  [
    "export const f = () => (window as any).openai.openUrl(url);",
    "export const f = () => (window as any).openai?.openUrl?.(url);",
  ],
])("%s", async (code, expected) => {
  expect(await rewritten(code)).toBe(expected);
});

test.each([
  "import OpenAI from 'openai'; const openai = new OpenAI(); export const f = () => openai.callTool;",
  "export const f = (window) => window.openai.theme;",
  "export const help = 'Call window.openai.callTool.'; // window.openai.theme",
  "export const f = (config) => (config as Settings).openai;",
])("leaves %s", async (code) => {
  expect((await migrate({ "package.json": manifest(), "main.ts": code })).files).toEqual({});
});

test("a click handler's read delays nothing", async () => {
  const code =
    "const show = () => alert(window.openai.toolOutput.title);\ndocument.body.addEventListener('click', show);\n";
  expect(await rewritten(code)).not.toContain("whenHostHas");
});

test("code that reads only the input does not wait for the result", async () => {
  expect(await rewritten("draw(window.openai.toolInput.city);\n")).toBe(
    'whenHostHas("toolInput", () => {\n  draw(mcpHost.toolInput.city);\n});\n',
  );
});

test("a hook's caller that cannot start empty waits for the result", async () => {
  const hook = `import { useState, useSyncExternalStore } from "react";\nfunction useValue(key) { return useSyncExternalStore((notify) => window.addEventListener("openai:set_globals", notify), () => window.openai[key]); }`;
  const app = async (body: string) =>
    await rewritten(`${hook}\nfunction App() { ${body} }\nrender(<App />);\n`, "main.tsx");
  expect(await app('const { items } = useValue("toolOutput"); return items;')).toContain('whenHostHas("toolOutput"');
  expect(await app('const out = useValue("toolOutput"); return useState(out?.items)[0];')).toContain(
    'whenHostHas("toolOutput"',
  );
  expect(await app('return useValue("toolOutput")?.items;')).toContain('whenHostHas("context"');
});

test("a script with no page and no bundler gets the bridge itself", async () => {
  const { files } = await migrate({ "widget.js": '"use strict";\nconst show = () => window.openai.theme;\n' });
  expect(Object.keys(files)).toEqual(["widget.js"]);
  expect(files["widget.js"]).toMatch(
    /^"use strict";\n\/\/ Connects[^]*ui\/initialize[^]*const show = \(\) => mcpHost.theme;\n$/,
  );
});

test("a view that has a bridge is not given another", async () => {
  const code = `import { App } from "@modelcontextprotocol/ext-apps";\nnew App({}).connect();\ndraw(window.openai.theme, window.openai?.locale);\n`;
  const { files, notes } = await migrate({ "package.json": manifest(), "main.ts": code });
  expect(Object.keys(files)).toEqual(["main.ts"]);
  expect(notes).toEqual([expect.stringContaining("has a standard bridge already")]);
});

test("a generated name that the project has already is numbered", async () => {
  const { files } = await migrate({
    "package.json": manifest(),
    "main.ts": "const mcpHost = window.openai;\nexport const f = (mcpHost2) => mcpHost.theme;",
  });
  expect(files["main.ts"]).toContain('import { mcpHost3 } from "./mcp-host.js";\n\nconst mcpHost = mcpHost3;');
  expect(files["mcp-host.ts"]).toContain("export const mcpHost3:");
});

test("packages that one bundle holds share one host", async () => {
  const { files } = await migrate({
    "web/package.json": manifest(),
    "web/main.ts": 'import { theme } from "../kit/theme";\nonclick = () => window.openai.callTool(theme());',
    "kit/package.json": manifest(),
    "kit/theme.ts": "export const theme = () => window.openai.theme;",
  });
  expect(Object.keys(files).filter((name) => name.includes("mcp-host"))).toEqual(["kit/mcp-host.ts"]);
});

describe("the version of ext-apps", () => {
  const SDK = "@modelcontextprotocol/sdk";
  test.each([
    [{}, "^2.2.0"],
    [{ "@modelcontextprotocol/server": "^2.6.0" }, "^2.2.0"],
    [{ [SDK]: "^1.20.0" }, "^1.7.5"],
    [{ zod: "^3.24.0" }, "^1.7.5"],
    [{ [SDK]: "latest" }, "^1.7.5"],
    [{ [SDK]: "1.x" }, "^1.7.5"],
    [{ [SDK]: ">=1.10 <1.20" }, undefined],
    [{ [SDK]: "1.20.0" }, undefined],
    [{ [SDK]: "^0.5.0" }, undefined],
    [{ [SDK]: "^1.20.0", "mcp-handler": "^1.0.2" }, undefined],
  ])("beside %j is %s", async (dependencies, range) => {
    const { files } = await migrate({
      "package.json": manifest(dependencies),
      "main.ts": "export const f = () => window.openai.theme;",
    });
    expect(JSON.parse(files["package.json"] ?? manifest()).dependencies["@modelcontextprotocol/ext-apps"]).toBe(range);
    expect(files["mcp-host.ts"].includes("import { App }")).toBe(range !== undefined);
  });
});

test("a table that only holds components does not wait", async () => {
  const table =
    "const App = () => window.openai.toolOutput.title;\nconst all = { App };\nexport const list = ids.map((id) => all[id]);\n";
  expect(await rewritten(table)).not.toContain("whenHostHas");
});

test("a test for a member that only ChatGPT has goes on asking ChatGPT", async () => {
  expect(await rewritten('export const f = () => "uploadFile" in window.openai;')).toBe(
    'export const f = () => "uploadFile" in (window.openai ?? {});',
  );
});

test("a var in a block stays visible to the functions that stay", async () => {
  const { files } = await migrate({
    "view.html":
      "<script>\nif (window.openai.toolOutput) { var found = 1; }\nfunction show() { return found; }\n</script>",
  });
  expect(files["view.html"]).toContain(
    'var found;\nwhenHostHas("toolOutput", () => {\n  if (mcpHost.toolOutput) { found = 1; }\n});',
  );
});

test("a compiler directive stays with its line, and no longer demands an error", async () => {
  expect(await rewritten("start();\n// @ts-expect-error untyped\ndraw(window.openai.toolOutput);\n")).toBe(
    'start();\nwhenHostHas("toolOutput", () => {\n  // @ts-ignore untyped\n  draw(mcpHost.toolOutput);\n});\n',
  );
});

test.each([
  ["minified", "var a=1;".repeat(4000)],
  ["readable", "// node_modules/kit/index.js\nvar a = 1;\n\n// src/main.js\n"],
])("a %s bundle with no source is named, and not edited", async (_how, library) => {
  const { files, notes } = await migrate({ "view.js": `${library}draw(window.openai.toolOutput)` });
  expect([files, notes]).toEqual([{}, [expect.stringContaining("migrate its source")]]);
});

test("a store that listens for some other event waits for the result, since nothing would draw it later", async () => {
  const hook = `const useValue = (key) => useSyncExternalStore((notify) => window.addEventListener("setGlobals", notify), () => window.openai[key]);`;
  const code = `${hook}\nconst App = () => useValue("toolOutput")?.items;\nrender(<App />);\n`;
  expect(await rewritten(code, "main.tsx")).toContain('whenHostHas("toolOutput"');
});

test("a variable that only start-up code uses does not split it in two", async () => {
  const code = "draw(window.openai.toolOutput);\nlet tries = 5;\nsetInterval(() => tries--);\n";
  expect(await rewritten(code)).toBe(
    'whenHostHas("toolOutput", () => {\n  draw(mcpHost.toolOutput);\n  let tries = 5;\n  setInterval(() => tries--);\n});\n',
  );
  expect(await rewritten(`${code}export const left = () => tries;\n`)).toContain("});\nlet tries = 5;\n");
});

test.each([
  ["public/widget.js", ""],
  ["src/widget.js", "const base = document.currentScript.src;\n"],
])("%s is no module although the package has a bundler", async (name, start) => {
  const { files } = await migrate({
    "package.json": manifest(),
    [name]: `${start}onclick = () => window.openai.theme;\n`,
  });
  expect(Object.keys(files)).toEqual([name]);
  expect(files[name]).toContain("ui/initialize");
});

describe("a mock", () => {
  test("in a test page leaves that page alone, and the view's host in its module", async () => {
    const { files } = await migrate({
      "package.json": manifest(),
      "main.ts": "draw(window.openai.toolOutput);",
      "test.html":
        '<script>window.openai = { toolOutput: 1 }; console.log(window.openai.toolOutput);</script><script type="module" src="./main.ts"></script>',
    });
    expect(Object.keys(files)).toEqual(["main.ts", "mcp-host.ts", "package.json"]);
    expect(files["mcp-host.ts"]).toContain("new App(");
  });

  test("that a dev server fills in member by member is left alone", async () => {
    const fill =
      "window.openai ??= {}; if (!window.openai.locale) window.openai.locale = 'fr'; window.openai.theme = window.openai.theme ?? 'dark';";
    expect(
      (await migrate({ "vite.config.js": `export const inject = () => \`<script>${fill}</script>\`;` })).files,
    ).toEqual({});
  });

  test("that is written to in every host is still created in every host", async () => {
    const start = "if (!window.openai) window.openai = {};\nwindow.openai.isReady = true;\n";
    expect(await rewritten(`${start}export const f = () => window.openai.theme;`)).toBe(
      `${start.replace("{};", "{}, adoptHostMock();")}export const f = () => mcpHost.theme;`,
    );
  });

  test("that is all there is gets no host", async () => {
    const mock = "export function install() { if (!window.openai) window.openai = { theme: 'dark' }; }";
    expect((await migrate({ "package.json": manifest(), "dev.ts": mock })).files).toEqual({});
  });
});

test("the inline bridge holds only what the page reads", async () => {
  const { files } = await migrate({
    "view.html": "<script>window.onclick = () => alert(window.openai.theme);</script>",
  });
  expect(files["view.html"]).not.toMatch(/safeArea|userAgent|isBrowser|whenHostHas|tools\/call/);
  expect(files["view.html"].split("\n").length).toBeLessThan(130);
});

test("code that a legacy view shares with a standard one is marked", async () => {
  const page = (name) => `<script type="module" src="./${name}.ts"></script>`;
  const { files } = await migrate({
    "package.json": manifest(),
    "theme.ts": "export const theme = () => window.openai?.theme;",
    "new.html": page("new"),
    "new.ts":
      'import { App } from "@modelcontextprotocol/ext-apps"; import { theme } from "./theme"; new App({}).connect(); theme();',
    "old.html": page("old"),
    "old.ts": 'import { theme } from "./theme"; window.openai.callTool(theme());',
  });
  expect(files["theme.ts"]).toContain("TODO(bridgelint): A view that is not migrated shares this code");
});

describe("the host module", () => {
  const hostWith = async (others, options?) =>
    (await migrate({ "package.json": manifest(), "main.ts": "draw(window.openai.toolOutput);\n", ...others }, options))
      .files;

  test.each([
    [".prettierrc", '{ "semi": false, "singleQuote": true, "useTabs": true, "printWidth": 70 }'],
    [".prettierrc.yaml", "semi: false\nsingleQuote: true\nuseTabs: true\nprintWidth: 70\n"],
    [
      ".prettierrc.yml",
      "semi: false\nsingleQuote: true\noverrides:\n  - files: '*.ts'\n    options: { useTabs: true, printWidth: 70 }\n",
    ],
    [
      ".prettierrc.json",
      '{\r\n\t// Ours.\r\n\t"semi":false,"singleQuote":true,\r\n\t"useTabs": true, "printWidth": 70,\r\n}',
    ],
    [".prettierrc.json", '{ "semi": true, "semi": false, "singleQuote": true, "useTabs": true, "printWidth": 70 }'],
    [".prettierrc.json5", "{\n  semi:false,\n  singleQuote:true,\n  useTabs:true,\n  printWidth:70\n}"],
    [".prettierrc.json5", "// Ours.\n{ semi: false, singleQuote: true, useTabs: true, printWidth: 70, }"],
    [
      ".prettierrc.toml",
      'semi = false\nsingleQuote = true\nuseTabs = true\nprintWidth = 70\n[[overrides]]\nfiles = "*.md"\n[overrides.options]\nprintWidth = 200\n',
    ],
    [
      "prettier.config.js",
      'throw new Error("It was run.");\nconst base = { semi: false };\nexport default { ...base, singleQuote: true, useTabs: true, printWidth: 70 };',
    ],
  ])("is what Prettier writes under %s", async (name, config) => {
    const code = (await hostWith({ [name]: config }))["mcp-host.ts"];
    const options = { parser: "typescript", semi: false, singleQuote: true, useTabs: true, printWidth: 70 };
    expect(await format(code, options)).toBe(code);
  });

  test("otherwise looks like the code beside it", async () => {
    const code = (await hostWith({ "main.ts": "if (ready('a')) {\n    draw(window.openai.toolOutput)\n}\n" }))[
      "mcp-host.ts"
    ];
    expect(code).toContain("function showNotice(text?: string) {\n    await pageLoaded\n");
    expect(code).not.toContain('"');
  });

  test("exports the App, and has no double cast, explicit any or suppression", async () => {
    const code = (await hostWith({}))["mcp-host.ts"];
    expect(code).toContain("export const app = new App(");
    expect(code).not.toMatch(/as unknown|[:<] ?any\b|as any|eslint-|@ts-/);
  });

  test.each([
    ["--bridge inline", {}, { bridge: "inline" }],
    ["node10 resolution", { "tsconfig.json": '{ "compilerOptions": { "moduleResolution": "node" } }' }],
    [
      "a bundle that replace() puts into a page",
      {
        "inline.js":
          'import { readFileSync } from "node:fs";\nconst code = readFileSync("dist/main.js", "utf8");\npage.replace("</body>", `<script>${code}</script></body>`);',
      },
    ],
  ])("has no dependency under %s", async (_cause, others, options?) => {
    expect(Object.keys(await hostWith(others, options))).toEqual(["main.ts", "mcp-host.ts"]);
  });
});

test.each([
  [
    "package-lock.json",
    (version) => `{ "packages": { "node_modules/@modelcontextprotocol/sdk": {\n "version": "${version}" } } }`,
  ],
  ["pnpm-lock.yaml", (version) => `packages:\n  '@modelcontextprotocol/sdk@${version}':\n`],
  ["yarn.lock", (version) => `"@modelcontextprotocol/sdk@^1.20.0":\n  version "${version}"\n`],
  ["node_modules/@modelcontextprotocol/sdk/package.json", (version) => JSON.stringify({ version })],
])("the server's SDK is not upgraded from the version in %s", async (name, textFor) => {
  const app = {
    "package.json": manifest({ "@modelcontextprotocol/sdk": "^1.20.0" }),
    "main.ts": "draw(window.openai.theme);",
  };
  const changed = async (version) => Object.keys((await migrate({ ...app, [name]: textFor(version) })).files);
  expect(await changed("1.25.3")).not.toContain("package.json");
  expect(await changed("1.30.0")).toContain("package.json");
});

test("nor is the one that a workspace's server shares with the view's package", async () => {
  const sdk = "@modelcontextprotocol/sdk";
  const { files } = await migrate({
    "package.json": '{ "workspaces": ["server", "web"] }',
    "package-lock.json": JSON.stringify({ packages: { [`node_modules/${sdk}`]: { version: "1.25.1" } } }, undefined, 2),
    "server/package.json": JSON.stringify({ dependencies: { [sdk]: "^1.25.0" } }),
    "web/package.json": manifest(),
    "web/main.ts": "draw(window.openai.theme);",
  });
  expect(Object.keys(files)).toEqual(["web/main.ts", "web/mcp-host.ts"]);
});

test("an image from run-time data is marked, although the list has the view's own origin", async () => {
  const app = pageApp(
    "<script>\nconst image = new Image();\nimage.src = window.openai.toolInput.photo;\n</script>",
    '{ ui: { csp: { resourceDomains: ["https://example.com"] } } }',
  );
  expect((await migrate(app)).files["view.html"]).toMatch(/TODO\(bridgelint\): .*resourceDomains.*\n *image.src/);
});

test.each(["const CHANGED =", "const CHANGED: string ="])(
  "a listener is migrated where another file names its event with `%s`, beside a very long word",
  async (declaration) => {
    const { files } = await migrate({
      "package.json": manifest(),
      "names.ts": `export ${declaration} "openai:set_globals";\nexport const MODEL = "${"a1".repeat(200_000)}";`,
      "watch.ts":
        'import { CHANGED } from "./names.ts";\nexport const watch = (fn) => window.addEventListener(CHANGED, fn);',
      "main.ts": 'import { watch } from "./watch.ts";\nwatch(() => draw(window.openai.theme));',
    });
    expect(files["watch.ts"]).toContain("subscribeToHost(fn)");
  },
);
