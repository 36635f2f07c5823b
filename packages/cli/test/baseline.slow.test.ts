import { existsSync } from "node:fs";
import { analyze } from "@bridgelint/api";
import { createProject, runCli, writeFiles } from "@bridgelint/testing";
import { expect, test } from "vitest";
import { app, brief, FETCH, fromManual, inFolder, read, WITHOUT_TEARDOWN } from "../../api/test/apps.ts";

const FILE = "bridgelint.baseline.json";
const entriesIn = (cwd: string) => JSON.parse(read(cwd, FILE)).findings.map(({ file, rule }) => `${file} ${rule}`);

test("accepts today's findings, follows moved lines, and reports new ones", () => {
  const cwd = createProject(app({ "main.ts": FETCH }));
  expect(runCli(cwd, "--update-baseline")).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^No new faults .* 1 in the baseline/),
  });
  expect(JSON.parse(read(cwd, FILE))).toEqual({
    version: 1,
    findings: [{ rule: "no-undeclared-origin", file: "main.ts", subject: "https://api.example.com", count: 1 }],
  });

  writeFiles(cwd, { "main.ts": `\n\n${FETCH}` });
  expect(runCli(cwd)).toMatchObject({ status: 0, stderr: "" });
  expect(runCli(cwd, "--no-baseline").status).toBe(1);

  writeFiles(cwd, { "main.ts": `fetch("https://new.example.com");\n${FETCH}` });
  expect(brief(analyze({ cwd }))).toEqual(["main.ts:1 no-undeclared-origin"]);

  writeFiles(cwd, { "main.ts": "" });
  expect(runCli(cwd)).toMatchObject({ status: 0, stderr: expect.stringContaining("--update-baseline drops") });
  runCli(cwd, "--update-baseline");
  expect(entriesIn(cwd)).toEqual([]);
});

test("one more of an accepted kind brings them all back", () => {
  const load = "fetch(import.meta.env.VITE_URL);\n";
  const cwd = createProject(app({ "main.ts": load }, { rules: { "no-unresolved": "error", "no-empty-csp": "off" } }));
  runCli(cwd, "--update-baseline");
  writeFiles(cwd, { "main.ts": load + load });
  expect(brief(analyze({ cwd }))).toEqual(["main.ts:1 no-unresolved", "main.ts:2 no-unresolved"]);
});

test("an update keeps the entries for paths and rules that were not checked", () => {
  const faulty = app({ "main.ts": FETCH, "bridge.ts": WITHOUT_TEARDOWN });
  const cwd = createProject({ ...inFolder("a", faulty), ...inFolder("b", faulty) });
  runCli(cwd, "a", "b", "--update-baseline");
  expect(runCli(`${cwd}/a`)).toMatchObject({ status: 0, stderr: "" });

  writeFiles(cwd, inFolder("a", app({}, { rules: { "handle-teardown": "off" } })));
  runCli(`${cwd}/a`, "--update-baseline");
  expect(entriesIn(cwd)).toEqual([
    "a/bridge.ts handle-teardown",
    "b/bridge.ts handle-teardown",
    "b/main.ts no-undeclared-origin",
  ]);
});

test("a named baseline must exist, unless it is being written", () => {
  const cwd = createProject({ ...app({ "main.ts": FETCH }), "ci/.keep": "" });
  expect(runCli(cwd, "--baseline", "ci/known.json")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("no baseline"),
  });
  expect(runCli(cwd, "--baseline", "ci/known.json", "--update-baseline").status).toBe(0);
  expect(read(cwd, "ci/known.json")).toContain('"../main.ts"');
  expect(analyze({ cwd, baseline: "ci/known.json" }).findings).toEqual([]);
  expect(analyze({ cwd }).findings).toHaveLength(1);
});

test.each([
  ['{ "version": 2, "findings": [] }', '"version" must be 1'],
  ['{ "version": 1, "findings": [{ "rule": "x" }] }', 'lacks "file"'],
  ["<<<<<<< HEAD", "not valid JSON"],
])("%s is refused, and not overwritten", (text, message) => {
  const cwd = createProject(app({ [FILE]: text }));
  expect(runCli(cwd, "--update-baseline")).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  expect(read(cwd, FILE)).toBe(text);
});

test("none is written where there is no app", () => {
  const cwd = createProject({ "index.js": "" });
  expect(runCli(cwd, "--update-baseline").status).toBe(2);
  expect(existsSync(`${cwd}/${FILE}`)).toBe(false);
});

test("version 1, as the manual shows it, is read", () => {
  const cwd = createProject(
    app({ "main.ts": 'import "./src/view.ts";', "src/view.ts": FETCH, ...fromManual("ci", FILE) }),
  );
  expect(analyze({ cwd }).summary).toMatchObject({ errors: 0, baselined: 1 });
});

test("a running server has a baseline of its own", () => {
  const sdk = (name: string) => JSON.stringify(import.meta.resolve(`@modelcontextprotocol/sdk/server/${name}.js`));
  const cwd = createProject({
    "server.mjs": `import { McpServer } from ${sdk("mcp")};
      import { StdioServerTransport } from ${sdk("stdio")};
      const server = new McpServer({ name: "shop", version: "1.0.0" });
      server.registerTool("show", { _meta: { ui: { resourceUri: "ui://shop/gone" } } }, () => ({ content: [] }));
      await server.connect(new StdioServerTransport());`,
  });
  const live = (...args: string[]) => runCli(cwd, "--server", "node server.mjs", ...args);
  expect(live().status).toBe(1);
  expect(live("--baseline", "live.json", "--update-baseline").status).toBe(0);
  expect(live("--baseline", "live.json")).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("in the baseline"),
  });
});
