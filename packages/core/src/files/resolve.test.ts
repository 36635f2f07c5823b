import path from "node:path";
import { check } from "@bridgelint/api";
import { appWithScript, createProject, lint, server } from "@bridgelint/testing";
import { expect, test } from "vitest";

const LOAD = 'export const load = () => fetch("https://api.example.com/items");';
const importing = (specifier) => appWithScript(`import { load } from "${specifier}";\nload();`);
const json = JSON.stringify;
const PATH = 'import path from "node:path";\n';

test.each(
  Object.entries({
    "Vite's table": {
      "vite.config.ts": `${PATH}export default defineConfig(() => ({ resolve: { alias: { parts: path.resolve(__dirname, "lib") } } }));`,
    },
    "Vite's list, with a pattern and a URL": {
      "vite.config.mjs": `import { fileURLToPath } from "node:url";
        export default { resolve: { alias: [{ find: /^parts\\/(.*)/, replacement: fileURLToPath(new URL("./lib/$1", import.meta.url)) }] } };`,
    },
    "Vite's table from another module, relative to the root": {
      "vite.config.js": 'import { alias } from "./aliases.js"; export default { resolve: { alias } };',
      "aliases.js": 'export const alias = { "parts/": "/lib/" };',
    },
    "webpack's exact match, in a config that only a command names": {
      "package.json": json({ scripts: { build: "webpack --config build/webpack.prod.js" } }),
      "build/webpack.prod.js": `module.exports = { resolve: { alias: { "parts/api$": require("path").join(__dirname, "../lib/api.ts") } } };`,
    },
    "an assignment in Next.js's webpack hook": {
      "next.config.js": `${PATH}export default { webpack(config) { config.resolve.alias["parts"] = path.resolve("lib"); return config; } };`,
    },
    "a merged config, by a URL's path": {
      "vite.config.ts":
        'export default mergeConfig(base, { resolve: { alias: { parts: new URL("./lib", import.meta.url).pathname } } });',
    },
    "webpack's folders of modules": {
      "webpack.config.js": 'module.exports = { resolve: { modules: [`${__dirname}/shared`, "node_modules"] } };',
      "shared/parts/api.ts": 'export * from "../../lib/api.ts";',
    },
    "esbuild's option": { "scripts/make.js": 'import { build } from "esbuild"; build({ alias: { parts: "./lib" } });' },
    "esbuild's flag": { "package.json": json({ scripts: { build: "esbuild main.tsx --bundle --alias:parts=./lib" } }) },
    "Rollup's plugin": { "rollup.config.js": 'export default { plugins: [alias({ entries: { parts: "./lib" } })] };' },
    "paths inherited under another baseUrl": {
      "tsconfig.json": json({ extends: ["./config/base"], compilerOptions: { baseUrl: "lib" } }),
      "config/base.json": '{ /* shared */ "compilerOptions": { "paths": { "parts/*": ["./*"] }, } }',
    },
    "paths from an installed base config": {
      "tsconfig.json": json({ extends: "base/tsconfig.json" }),
      "node_modules/base/tsconfig.json": json({ compilerOptions: { paths: { "parts/*": ["${configDir}/lib/*"] } } }),
    },
    "paths in a referenced config": {
      "tsconfig.json": json({ references: [{ path: "./tsconfig.web.json" }] }),
      "tsconfig.web.json": json({ compilerOptions: { paths: { "parts/*": ["./lib/*"] } } }),
    },
    "Deno's import map": { "deno.json": json({ imports: { "parts/": "./lib/" } }) },
  }),
)("follows an alias from %s", (_how, files) => {
  const findings = lint("no-undeclared-origin", { ...importing("parts/api"), "lib/api.ts": LOAD, ...files });
  expect(findings).toMatchObject([{ file: "lib/api.ts" }]);
});

test("an alias that no config sets may stand for a folder above the importer", () => {
  const findings = lint("no-undeclared-origin", {
    ...appWithScript('import "./web/pages/cart.ts";'),
    "web/pages/cart.ts": 'import { API } from "@/settings";\nfetch(API);',
    "web/settings.ts": 'export const API = "https://api.example.com/cart";',
  });
  expect(findings).toMatchObject([{ file: "web/settings.ts", subject: "https://api.example.com" }]);
});

test.each([
  'import.meta.glob(["./cards/*.ts", "!./cards/unused.ts"], { eager: true });',
  "import(`./cards/${name}.card.ts`);",
])("takes in the modules of %s", (script) => {
  const files = { ...appWithScript(script), "cards/a.card.ts": LOAD, "cards/unused.ts": LOAD };
  expect(lint("no-undeclared-origin", files)).toMatchObject([{ file: "cards/a.card.ts" }]);
});

test.each([
  [{ "package.json": json({ workspaces: ["packages/*"] }) }, "*"],
  [{ "pnpm-workspace.yaml": "packages: [packages/*]" }, "workspace:^"],
  [{}, "file:../api"],
])("follows a sibling of the working directory under %j and %s", (workspace, range) => {
  const app = { ...importing("@shop/api"), "package.json": json({ dependencies: { "@shop/api": range } }) };
  const root = createProject({
    ...workspace,
    ...Object.fromEntries(Object.entries(app).map(([name, text]) => [`packages/app/${name}`, text])),
    "packages/api/package.json": json({ name: "@shop/api", exports: { ".": { import: "./dist/index.mjs" } } }),
    "packages/api/src/index.ts": LOAD,
  });
  const { findings } = check({ cwd: path.join(root, "packages/app") });
  expect(findings.map(({ subject }) => subject)).toContain("https://api.example.com");
});

test("an SDK in the workspace is still the SDK", () => {
  const findings = lint("require-text-fallback", {
    "server.ts": server({ handler: "async () => ({ content: [] })" }),
    "sdk/package.json": '{ "name": "@modelcontextprotocol/ext-apps" }',
    "sdk/src/server.ts": "export function registerAppTool() {}",
  });
  expect(findings).toMatchObject([{ subject: "show" }]);
});

test.each(["tools/build", "coverage", "src/fixtures", "tools/out"])(
  "reads a server that is imported from %s",
  (folder) => {
    const findings = lint("require-text-fallback", {
      "main.js": `import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js"; import "./${folder}/index.js";`,
      [`${folder}/index.js`]: server({ handler: "async () => ({ content: [] })" }),
    });
    expect(findings).toMatchObject([{ file: `${folder}/index.js` }]);
  },
);

test("lists an import that is neither a file nor a declared dependency", () => {
  const imports = ["declared/sub", "installed", "renamed", "node:fs", "./logo.svg", "unknown", "sibling", "./gone"];
  const cwd = createProject({
    ...appWithScript(imports.map((name) => `import "${name}";`).join("\n"), { before: 'import "@app/tools";' }),
    "package.json": json({ dependencies: { declared: "1", sibling: "workspace:*" } }),
    "vite.config.js": 'export default { resolve: { alias: { renamed: "declared" } } };',
    "node_modules/installed/package.json": "{}",
  });
  const listed = check({ cwd }).unresolved.filter(({ place }) =>
    /^"[^"]+"$/.test(place.file.text.slice(place.start, place.end)),
  );
  expect(listed.map(({ reason }) => /import (\S+)/.exec(reason)?.[1])).toEqual([
    "unknown",
    "sibling",
    "./gone",
    "@app/tools",
  ]);
  expect(listed[1].reason).toBe("The import sibling was not found in its package of the workspace.");
});
