import path from "node:path";

/** An esbuild plugin. In place of a module that is imported on demand, the bundle loads a file of its own in dist. */
export const loadApart = (source, built) => ({
  name: "load-apart",
  setup(build) {
    build.onResolve({ filter: /^\./ }, ({ path: specifier, resolveDir }) =>
      path.resolve(resolveDir, specifier) === path.resolve(source) ? { path: built, namespace: "apart" } : undefined,
    );
    build.onLoad({ filter: /./, namespace: "apart" }, () => ({
      contents: `module.exports = require("./packages/core/src/code-cache.ts").requireBuilt("${built}");`,
      resolveDir: ".",
    }));
  },
});
