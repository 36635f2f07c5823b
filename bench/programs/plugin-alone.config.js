import mcpApps from "../../dist/eslint.js";

// Without the TypeScript parser, which loads a compiler itself.
export default [mcpApps.configs.recommended];
