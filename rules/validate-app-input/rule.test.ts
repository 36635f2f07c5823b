import { lint, server } from "@bridgelint/testing";
import { describe, expect, test } from "vitest";

const VIEW = `<script type="module">
import { App } from "https://esm.sh/@modelcontextprotocol/ext-apps";
new App().callServerTool({ name: "save" });
</script>`;
const check = (code, view = VIEW) => lint("validate-app-input", { "server.ts": code, "view.html": view });

describe("with the SDK's server", () => {
  const tool = (config, handler) =>
    `import { z } from "zod"; ${server()} server.registerTool("save", ${config}, ${handler});`;

  test.each([
    ["{}", "({ id }) => db.save(id)", "id"],
    ["{}", "(args) => db.save(args.id)", "args.id"],
    ["{ inputSchema: { note: z.any() } }", "({ note }) => db.save(note.id)", "note"],
    ["{ inputSchema: z.object({ note: z.unknown().optional() }) }", "(args) => db.save(args.note.id)", "args.note"],
  ])("reports %s with %s", (config, handler, code) => {
    expect(check(tool(config, handler))).toMatchObject([{ subject: "save", code }]);
  });

  test.each([
    ["{ inputSchema: { id: z.string() } }", "({ id }) => db.save(id)"],
    ["{ inputSchema: schemaFor(name) }", "({ id }) => db.save(id)"],
    ["{}", "({ authInfo }) => db.save(authInfo)"],
    ["{ inputSchema: { note: z.any() } }", "({ note }) => db.save(Note.parse(note).id)"],
    ["{ inputSchema: { note: z.any() } }", "({ note }) => db.save(note)"],
  ])("accepts %s with %s", (config, handler) => {
    expect(check(tool(config, handler))).toEqual([]);
  });

  test("accepts the older form, whose schema is not looked for", () => {
    expect(check(`${server()} server.tool("save", { id: z.string() }, ({ id }) => db.save(id));`)).toEqual([]);
  });

  test("needs a view that calls the tool, or a tool that only views can call", () => {
    const handler = "({ id }) => db.save(id)";
    expect(check(tool("{}", handler), "<p>")).toEqual([]);
    expect(check(tool('{ _meta: { ui: { visibility: ["model"] } } }', handler))).toEqual([]);
    expect(check(tool('{ _meta: { ui: { visibility: ["app"] } } }', handler), "<p>")).toHaveLength(1);
  });
});

describe("with a low-level server", () => {
  const dispatching = (branch, before = "") => `${server()}
    const store = (input) => db.save(input.id);
    server.setRequestHandler("tools/list", () => ({ tools: [{ name: "load" }, { name: "save", inputSchema: { type: "object" } }] }));
    server.setRequestHandler("tools/call", (request) => {
      const { name, arguments: args } = request.params;
      ${before}
      switch (name) {
        case "load": return db.load(Query.parse(args));
        case "save": { ${branch} }
      }
    });`;

  test.each([
    ["return db.save(args.id);", "args.id"],
    ["const { id } = args as Note; return db.save(id);", "id"],
    ["console.log(args); return store(args ?? {});", "input.id"],
  ])("reports %s", (branch, code) => {
    expect(check(dispatching(branch))).toMatchObject([{ code, message: expect.stringContaining("only lists") }]);
  });

  const cube = "rows.map((a) => rows.map((b) => rows.map((c) => a + b + c)).flat()).flat()";
  const COSTLY = `const rows = [${Array.from({ length: 60 }, (_, index) => index)}];
    const table = [${cube}, ${cube}, ${cube}]; console.log(table);`;

  test("reports it however much work the rest of the dispatcher takes", () => {
    expect(check(dispatching("return db.save(args.id);", COSTLY))).toMatchObject([{ code: "args.id" }]);
  });

  test("lists a branch as unresolved if it takes too much work itself", () => {
    const files = { "server.ts": dispatching(`${COSTLY} return db.save(args.id);`), "view.html": VIEW };
    expect(lint("no-unresolved", files).map(({ message }) => message)).toContainEqual(
      expect.stringContaining("Whether save validates its arguments was not checked"),
    );
  });

  test.each([
    ["return store(Note.parse(args));", ""],
    ['if (typeof args.id !== "string") throw new Error("id"); return store(args);', ""],
    ["return library.save(args);", ""],
    ["return store(args);", "ajv.validate(schemas[name], args ?? {});"],
  ])("accepts %s %s", (branch, before) => {
    expect(check(dispatching(branch, before))).toEqual([]);
  });
});
