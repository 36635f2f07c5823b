import { inspect } from "@bridgelint/api";
import { createProject, lint, server } from "@bridgelint/testing";
import { expect, test } from "vitest";

const modelOf = (files) => inspect({ cwd: createProject(files) });
const subjects = (rule, files) => lint(rule, files).map(({ subject }) => subject);
const servedFiles = (files) => modelOf(files).views.flatMap((view) => (view.resources.length > 0 ? view.files : []));
const toolsOf = (files) => modelOf({ "view.html": "<main>", ...files }).tools.map(({ name }) => name);

test("a name is read from a JSON file, but not from one that the server writes", () => {
  const code = `${server()} server.registerTool(JSON.parse(readFileSync("tool.json", "utf8")).name, {}, run);`;
  const json = { "tool.json": '{ "name": "save" }' };
  expect(toolsOf({ "server.ts": code, ...json })).toContain("save");
  expect(toolsOf({ "server.ts": `${code} writeFileSync("tool.json", next);`, ...json })).not.toContain("save");
});

test("a bound method registers tools wherever it is passed", () => {
  const files = {
    "server.ts": `import { addAll } from "./tools"; ${server()} addAll(server.registerTool.bind(server));`,
    "tools.ts": 'export const addAll = (add) => add("save", {}, run);',
  };
  expect(toolsOf(files)).toContain("save");
});

test("an adapter registers tools from files that it reaches through others", () => {
  const files = {
    "server.ts": `import { addAll } from "./tools/index"; ${server()}
        addAll({ addTool(name, handler) { server.registerTool(name, {}, handler); } });`,
    "tools/index.ts": 'import { addSave } from "./save"; export const addAll = (to) => addSave(to);',
    "tools/save.ts": 'export const addSave = (to) => to.addTool("save", run);',
  };
  expect(toolsOf(files)).toContain("save");
});

test.each([
  `import { createTool, createResource } from "kit";
      createTool({ id: "show", _meta: { ui: { resourceUri: "ui://app/view" } }, execute });
      createResource({ uri: "ui://app/view", read: () => ({ text: readFileSync("view.html") }) });`,
  `import { Tool, Resource } from "kit";
      class Views {
        @Tool({ name: "show", _meta: { ui: { resourceUri: "ui://app/view" } } }) show() {}
        @Resource({ uri: "ui://app/view" }) page() { return { contents: [{ text: readFileSync("view.html") }] }; }
      }`,
])("descriptors of a framework that has no recogniser join a tool to its view (%#)", (code) => {
  const files = { "server.ts": `import { readFileSync } from "node:fs"; ${code}`, "view.html": "<main>" };
  expect(toolsOf(files)).toEqual(["show"]);
  expect(servedFiles(files)).toEqual(["view.html"]);
});

test("a link that one server of a file cannot read does not hide the other's resource", () => {
  const code = `server.setRequestHandler("tools/list", () => ({ tools: [{ name: "show", _meta: { ui: { resourceUri: "ui://app/view" } } }] }));
      server.setRequestHandler("resources/read", () => ({ contents: [] }));
      function answer({ id, method, params }) {
        if (method === "resources/list") return { jsonrpc: "2.0", id, result: { resources: [{ uri: "ui://app/view" }] } };
        if (method === "resources/read") return { jsonrpc: "2.0", id, result: { contents: [{ uri: params.uri, text: "<main>" }] } };
      }`;
  expect(modelOf({ "server.js": code }).resources.map(({ uri }) => uri)).toEqual(["ui://app/view"]);
});

test("a copy through JSON keeps its values", () => {
  const code = `${server()} server.registerTool(JSON.parse(JSON.stringify({ name: "save" })).name, {}, run);`;
  expect(toolsOf({ "server.ts": code })).toContain("save");
});

test("a method registers only the instances that it is called on", () => {
  const code = `${server()}
      class Entry { constructor(private name) {} install(to) { to.registerTool(this.name, {}, run); } }
      const entries = [new Entry("save"), new Entry("_draft")];
      entries.filter((entry) => !entry.name.startsWith("_")).forEach((entry) => entry.install(server));`;
  expect(toolsOf({ "server.ts": code }).sort()).toEqual(["save", "show"]);
});

test("a list written by hand describes the tools that the SDK serves", () => {
  const files = {
    "server.ts": `${server({ toolMeta: "{}", handler: "() => ({ content: [], structuredContent: {} })" })}
        server.server.setRequestHandler("tools/list", () => ({
          tools: [{ name: "show", _meta: { ui: { resourceUri: "ui://app/view" } } }],
        }));`,
    "view.html": "<main>",
  };
  expect(toolsOf(files)).toEqual(["show"]);
  expect(subjects("require-text-fallback", files)).toEqual(["show"]);
});
