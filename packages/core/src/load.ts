import path from "node:path";
import { requireCompiled } from "./code-cache.ts";

type Bundle = Record<"cli" | "index" | "eslint" | "jscodeshift", () => unknown> & { hasParsed(): boolean };

let bundle: Bundle | undefined;

/**
 * The exports of one interface of the built package. Each runs other code, and so has its own bytecode.
 * @public The command and the modules in dist call it.
 */
export function loadInterface(name: Exclude<keyof Bundle, "hasParsed">): unknown {
  // Only a run that has parsed something has compiled the engine.
  const isWarm = (): boolean => bundle!.hasParsed();
  bundle ??= requireCompiled(path.join(import.meta.dirname, "bridgelint.cjs"), { name, isWarm }) as Bundle;
  return bundle[name]();
}
