import path from "node:path";

/** An esbuild plugin. A package whose default export is a function is not run until that function is first called. */
export const loadOnUse = (name) => ({
  name: "load-on-use",
  setup(build) {
    build.onResolve({ filter: new RegExp(`^${name}$`) }, ({ kind, importer }) =>
      kind === "import-statement" ? { path: path.relative(".", importer), namespace: name } : undefined,
    );
    build.onLoad({ filter: /./, namespace: name }, ({ path: importer }) => ({
      contents: `export default (...args) => require("${name}").default(...args);`,
      resolveDir: path.resolve(importer, ".."),
    }));
  },
});
