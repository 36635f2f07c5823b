import { writeFileSync } from "node:fs";
import { build } from "esbuild";

/** The source of each file in dist that users import. */
export const MODULES = {
  index: "packages/api/src/public.ts",
  eslint: "packages/eslint-plugin/src/index.ts",
  jscodeshift: "codemods/jscodeshift/index.ts",
};

/** The entry of the one bundle. It runs only the interface that is asked for. */
export const bundleEntry = [
  ...Object.entries({ ...MODULES, cli: "packages/cli/src/index.ts" }).map(
    ([name, source]) => `exports.${name} = () => require("./${source}");`,
  ),
  'exports.loadedParts = () => require("./packages/core/src/code-cache.ts").loadedParts;',
].join("\n");

/** Writes an ES module that hands on one interface's exports. */
export async function writeModule(name, source) {
  const { metafile } = await build({ entryPoints: [source], format: "esm", metafile: true, write: false });
  const [{ exports }] = Object.values(metafile.outputs);
  const lines = exports.map((key, index) => `const e${index} = all["${key}"];\nexport { e${index} as "${key}" };\n`);
  writeFileSync(
    `dist/${name}.js`,
    `import loader from "./load.cjs";\n\nconst all = loader.loadInterface("${name}");\n${lines.join("")}`,
  );
}
