import { check as checkProject } from "@bridgelint/api";
import { appWithBundle, appWithPage, CONNECTED, createProject, lint, server } from "@bridgelint/testing";
import { expect, test } from "vitest";

const check = (files: Record<string, string>) => lint("valid-view-html", files);
const inString = (html: string) => ({ "server.ts": server({ html }) });

test("reports a closing tag inside a script, and escapes it", () => {
  const files = appWithPage('<script>document.write("<script>go()</script>"); draw();</script>');
  const [finding, ...others] = check(files);
  expect(others).toEqual([]);
  expect(finding!.code).toBe("</script");
  const fixed = finding!.fixes[0]!.files;
  expect(fixed["view.html"]).toContain('"<script>go()<\\/script>"); draw();</script>');
  expect(check({ ...files, ...fixed })).toEqual([]);
});

test("escapes it twice in a template, which takes one backslash away", () => {
  const [finding] = check(inString('`<script>const end = "<\\/script>"; draw();</script>`'));
  expect(finding!.fixes[0]!.files["server.ts"]).toContain('"<\\\\/script>"');
  expect(check(finding!.fixes[0]!.files)).toEqual([]);
});

test.each([
  ["a missing bracket", "<script>\ndraw();\nif (a) { b(; }\n</script>", 3],
  ["await in a classic script", "<script>\nawait draw();\n</script>", 2],
  ["import in a classic script", '<SCRIPT>\nimport a from "https://example.com/a.js";\n</SCRIPT>', 2],
  ["a name that is declared twice", "<script>\r\nconst a = 1;\r\nconst a = 2;\r\n</script>", 3],
  ["TypeScript in a classic script", "<script>\n(window as any).draw();\n</script>", 2],
  ["TypeScript in a module", '<script type="module">\nfunction draw(size: number) {}\n</script>', 2],
  ["a broken module", '<script type="module">\nconst = 1;\n</script>', 2],
])("reports %s", (_name, body, line) => {
  expect(check(appWithPage(body))).toMatchObject([{ file: "view.html", line }]);
});

test("reports a line break that a template puts into a string", () => {
  expect(check(inString('`<script>lines.join("\\n");</script>`'))).toHaveLength(1);
  expect(check(inString('`<script>lines.join("\\\\n");</script>`'))).toEqual([]);
});

test.each([
  ["sloppy code", "<script>var mode = 0755; with (Math) floor(mode);</script>"],
  ["await in a module", '<script type="module">await draw("known as any");</script>'],
  [
    "data blocks and templates",
    '<script type="application/json">{"a": 1,}</script><script type="text/babel">a = <b /></script>',
  ],
  [
    "a mark that is filled in later",
    "<script>const data = {{ data }};</script><script>const more = /*DATA*/;</script>",
  ],
  ["plain text", "Hello"],
  ["an image", '<img src="data:,">'],
  ["a place for a script", '<div id="root"></div><!-- script -->'],
])("accepts %s", (_name, body) => {
  expect(check(appWithPage(body))).toEqual([]);
});

test("accepts holes that stand for code, and a bundle", () => {
  expect(check(inString("`<script>${process.env.SETUP} draw();</script>`"))).toEqual([]);
  expect(check(inString("`<body>${render()}</body>`"))).toEqual([]);
  expect(check(appWithBundle(CONNECTED))).toEqual([]);
});

test("reports a page with nothing in it", () => {
  expect(check(appWithPage(" "))).toMatchObject([{ code: "<body>" }]);
  expect(check(appWithPage('<div id="root"></div>'))).toHaveLength(1);
  expect(check(inString('""'))).toMatchObject([{ subject: "ui://app/view", code: '""' }]);
});

test("does not take a script that is nested past the limit for one that does not parse", () => {
  const deep = `${"[".repeat(1_100)}${"]".repeat(1_100)}`;
  expect(check(appWithPage(`<main></main><script type="module">draw(${deep});</script>`))).toEqual([]);
});

test("reports a package that a page imports with no bundler and no import map", () => {
  const script =
    '<script type="module">import { App } from "@modelcontextprotocol/ext-apps"; new App({}).connect();</script>';
  const manifest = { "package.json": '{ "dependencies": { "@modelcontextprotocol/ext-apps": "2" } }' };
  const findingsIn = (page, options) => lint("valid-view-html", { ...appWithPage(page, options), ...manifest });
  expect(findingsIn(script)).toMatchObject([{ code: '"@modelcontextprotocol/ext-apps"' }]);
  expect(findingsIn(`<script type="importmap">{}</script>${script}`)).toEqual([]);
  expect(findingsIn(script, { html: 'readFileSync("dist/view.html", "utf8")' })).toEqual([]);
});

test("an imported page is taken for bundled only where the build's own plugin may swap it", () => {
  const filesWith = (config) => ({
    ...appWithPage(
      '<script type="module">import { App } from "@modelcontextprotocol/ext-apps"; new App({});</script>',
      {
        before: 'import page from "./view.html?raw";',
        html: "page",
      },
    ),
    "package.json": '{ "dependencies": { "@modelcontextprotocol/ext-apps": "2", "vite": "7" } }',
    "vite.config.ts": `export default { ${config} };`,
  });
  const plugin = "plugins: [{ load: (id) => builtPages.get(id) }]";
  const input = 'build: { rollupOptions: { input: "./view.html" } }';
  for (const config of [plugin, input]) expect(check(filesWith(config))).toHaveLength(1);
  const swapping = filesWith(`${plugin}, ${input}`);
  expect(check(swapping)).toEqual([]);
  expect(checkProject({ cwd: createProject(swapping) }).unresolved.map(({ reason }) => reason)).toContain(
    "A plugin in the build's config may replace view.html with its build, so it was checked as bundled.",
  );
});
