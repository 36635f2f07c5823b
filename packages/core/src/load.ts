import { requireBuilt } from "./code-cache.ts";

/** @public The command calls it. */
export { tuneV8 } from "./v8-flags.ts";

type Bundle = Record<"cli" | "index" | "eslint" | "jscodeshift", () => unknown> & { loadedParts(): Set<string> };

let bundle: Bundle | undefined;

/**
 * The exports of one interface of the built package. Each runs other code, and so has its own bytecode.
 * @public The command and the modules in dist call it.
 */
export function loadInterface(name: Exclude<keyof Bundle, "loadedParts">): unknown {
  // Each project runs other parts of the engine too.
  const partsUsed = (): string[] => [...bundle!.loadedParts(), process.cwd()];
  bundle ??= requireBuilt("bridgelint.cjs", { name, partsUsed }) as Bundle;
  return bundle[name]();
}
