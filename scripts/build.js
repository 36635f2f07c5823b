// Builds the one published package from the workspace's sources.
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { buildTransforms } from "../codemods/build.js";
import { bundleEntry, MODULES, writeModule } from "./entries.js";
import { compilerExports, withSyntaxKindsInlined } from "./inline-syntax-kinds.js";
import { licencesOf } from "./licences.js";
import { loadApart } from "./load-apart.js";
import { withQuickSpreads } from "./quick-spreads.js";
import { COMPILER_FILE, trimmedCompiler } from "./trim-compiler.js";

const manifest = JSON.parse(readFileSync("package.json", "utf8"));
// The small libraries that every run needs are bundled: as separate files they took a tenth of a large check to load.
const external = Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies });

const rewriteForSpeed = {
  name: "rewrite-for-speed",
  setup: ({ onLoad }) =>
    onLoad({ filter: /\.ts$/ }, ({ path }) => ({
      contents: withQuickSpreads(path, withSyntaxKindsInlined(path, readFileSync(path, "utf8"))),
      loader: "ts",
    })),
};

rmSync("dist", { recursive: true, force: true });
// CommonJS, since only that can be run from cached bytecode.
const shared = {
  bundle: true,
  platform: "node",
  target: "node20.19",
  mainFields: ["module", "main"],
  external,
  alias: { "string-width": "./scripts/ascii-width.js" },
  plugins: [rewriteForSpeed],
  metafile: true,
  logLevel: "warning",
  format: "cjs",
  supported: { "dynamic-import": false },
  define: { "import.meta.url": "__url", "import.meta.dirname": "__dirname" },
  banner: { js: '"use strict";\nconst __url = require("node:url").pathToFileURL(__filename).href;' },
  // Comments may hold characters beyond ASCII, and one of those doubles the size of the code in memory.
  minifyWhitespace: true,
  lineLimit: 160,
};
// Only a migration needs it, and it would be a quarter of the bundle.
const PRETTIER = "codemods/prettier.ts";
const builds = await Promise.all([
  build({
    ...shared,
    plugins: [loadApart(PRETTIER, "prettier.cjs"), ...shared.plugins],
    stdin: { contents: bundleEntry, resolveDir: "." },
    outfile: "dist/bridgelint.cjs",
  }),
  build({
    ...shared,
    stdin: { contents: 'export { parse } from "py-ast";', resolveDir: "packages/core" },
    outfile: "dist/py-ast.cjs",
  }),
  build({ ...shared, entryPoints: [PRETTIER], outfile: "dist/prettier.cjs" }),
  build({ ...shared, entryPoints: ["packages/core/src/load.ts"], outfile: "dist/load.cjs" }),
]);
for (const [name, source] of Object.entries(MODULES)) await writeModule(name, source);
writeFileSync("dist/ts-morph-compiler.cjs", await trimmedCompiler(compilerExports));
const inputs = builds.flatMap(({ metafile }) => Object.keys(metafile.inputs));
// TypeScript's own package has the licence of the compiler.
writeFileSync("dist/LICENSES.txt", licencesOf([...inputs, COMPILER_FILE, "node_modules/typescript"]));

buildTransforms();

if (!process.argv.includes("--no-types")) {
  const [{ rollup }, { dts }] = await Promise.all([import("rollup"), import("rollup-plugin-dts")]);
  const bundle = await rollup({
    input: { index: MODULES.index, eslint: MODULES.eslint },
    external: (id) => id.startsWith("@bridgelint/") || id.endsWith(".json"),
    plugins: [dts()],
    treeshake: { moduleSideEffects: false },
  });
  await bundle.write({ dir: "dist", entryFileNames: "[name].d.ts" });
}
