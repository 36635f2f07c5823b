import { createRequire } from "node:module";
import type { ts as TS } from "ts-morph";
import { IS_BUILD, loadedParts, requireBuilt } from "../code-cache.ts";

export type { TS };

/** The release of TypeScript that ts-morph ships. The type keeps it in step. */
const RELEASE: typeof TS.versionMajorMinor = "6.0";

const require = createRequire(import.meta.url);

/** The compiler. It is set by the first parse, since a run with nothing to parse need not load it. */
export let ts: typeof TS;

export function loadCompiler(): void {
  if (ts) return;
  loadedParts.add("compiler");
  // The copy turns the module's getters into plain properties, which hot paths read much faster.
  ts = { ...(alreadyLoaded() ?? fromTsMorph()) };
}

/** Under typescript-eslint the same release is often in memory. A second copy would be loaded and optimised again. */
const alreadyLoaded = (): typeof TS | undefined =>
  Object.values(require.cache)
    .filter((module) => module?.loaded && /[\\/]typescript[\\/]lib[\\/]typescript\.js$/.test(module.id))
    .map((module) => module!.exports as typeof TS)
    .find(({ versionMajorMinor }) => versionMajorMinor === RELEASE);

/** The build keeps the parts that are used in a file of their own. */
const fromTsMorph = (): typeof TS =>
  IS_BUILD ? (requireBuilt("ts-morph-compiler.cjs") as typeof TS) : (require("ts-morph") as { ts: typeof TS }).ts;
