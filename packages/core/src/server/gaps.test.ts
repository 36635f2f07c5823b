import { check } from "@bridgelint/api";
import { createProject, server } from "@bridgelint/testing";
import { expect, test } from "vitest";

const MANIFEST = JSON.stringify({ dependencies: { toolbox: "1", kit: "1" } });

const reasons = (files) =>
  check({
    cwd: createProject({ "server.ts": server(), "view.html": "<p>", "package.json": MANIFEST, ...files }),
  }).unresolved.map(({ reason }) => reason);

test("a server that is handed to a package may have other tools", () => {
  const handing = (name) => ({ "server.ts": `import { ${name} } from "toolbox"; ${server()} ${name}(server);` });
  for (const name of ["addTools", "extras"])
    expect(reasons(handing(name))).toEqual(["A package gets the server here, and may add tools."]);
  expect(reasons(handing("StdioTransport"))).toEqual([]);
});

test("a property that only shares its name with the server's is no hand-over", () => {
  const handing = (owner) => ({
    "server.ts": `import { addTools } from "toolbox"; ${server()}
      const own = { target: server }, other = { target: {} };
      addTools(${owner}.target);`,
  });
  expect(reasons(handing("own"))).toEqual(["A package gets the server here, and may add tools."]);
  expect(reasons(handing("other"))).toEqual([]);
});

test("a registration through an unknown framework is unresolved", () => {
  const code = 'import { Kit } from "kit"; new Kit().registerTool({ name: "save" }, save);';
  expect(reasons({ "kit.ts": code })).toEqual(["This way of adding a tool is not known."]);
});

test("so is a list of tools that such a framework is given", () => {
  const code = 'import { Kit } from "kit"; const kit = new Kit(); kit.registerTools(all); kit.registerResource(page);';
  expect(reasons({ "kit.ts": code })).toEqual([
    "This way of adding a tool is not known.",
    "This way of adding a resource is not known.",
  ]);
});

test("a list of tools that leaves out a descriptor's _meta is named as the cause", () => {
  const listing = (description) => ({
    "list.ts": `import { Server } from "@modelcontextprotocol/sdk/server/index.js";
      import { ListToolsRequestSchema } from "@modelcontextprotocol/sdk/types.js";
      const map = { description: "Shows a map.", _meta: { ui: { resourceUri: "ui://app/map.html" } } };
      new Server({}).setRequestHandler(ListToolsRequestSchema, () => ({ tools: [{ name: "map", description: ${description} }] }));`,
  });
  expect(reasons(listing("map.description"))).toContain(
    "map is listed without this _meta, so hosts show no view for it, and none was checked.",
  );
  expect(reasons(listing('"Another tool."'))).toContain("This tool links a view, but its registration was not found.");
});
