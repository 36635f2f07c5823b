/* eslint-disable @typescript-eslint/no-require-imports -- jscodeshift loads transforms with require */

// Without --no-babel, jscodeshift puts every module that a transform loads through Babel, which takes minutes for the
// TypeScript compiler.
for (const [path, loaded] of Object.entries(require.cache)) {
  if (/@babel[\\/]register[\\/]/.test(path)) loaded.exports.revert?.();
}

module.exports = require("../jscodeshift.js");
