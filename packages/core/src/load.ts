import { requireBuilt } from "./code-cache.ts";

/** @public The command calls it. */
export { tuneV8 } from "./v8-flags.ts";

type Bundle = Record<"cli" | "index" | "eslint" | "jscodeshift", () => unknown> & { loadedParts(): Set<string> };

/** By then one more project adds little bytecode, though a new parser still does. */
const ENOUGH_PARTS = 16;

let bundle: Bundle | undefined;

/**
 * The exports of one interface of the built package. Each runs other code, and so has its own bytecode.
 * @public The command and the modules in dist call it.
 */
export function loadInterface(name: Exclude<keyof Bundle, "loadedParts">): unknown {
  // Each project runs other parts of the engine too.
  const partsUsed = (earlier: readonly string[]): string[] => [
    ...bundle!.loadedParts(),
    ...(earlier.length < ENOUGH_PARTS ? [process.cwd()] : []),
  ];
  bundle ??= requireBuilt("bridgelint.cjs", { name, partsUsed }) as Bundle;
  return bundle[name]();
}
