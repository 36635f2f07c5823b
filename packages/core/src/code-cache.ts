import { isAscii } from "node:buffer";
import { readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import Module, { createRequire } from "node:module";
import path from "node:path";
import { cachedDataVersionTag } from "node:v8";
import { Script } from "node:vm";

/** The parsers and printers that this run has needed. Each comes with much of our own code that other runs never compile. */
export const loadedParts = new Set<string>();

/** Whether this is the built package, and not the source that tests run. */
export const IS_BUILD = !import.meta.url.endsWith(".ts");

/**
 * Requires a large CommonJS file in dist, with the bytecode that an earlier run left beside it. Node's own compile cache
 * starts only at Node 22. A cache holds the functions that have run, so it is written again by a run that uses a new part.
 */
export function requireBuilt(
  fileName: string,
  { name = fileName, partsUsed = (_earlier: readonly string[]): Iterable<string> => [] } = {},
): unknown {
  const file = path.join(import.meta.dirname, fileName);
  // The tag stands for V8's release and flags.
  const cache = path.join(import.meta.dirname, `${name}.${cachedDataVersionTag()}.cache`);
  const isEnabled = !process.env.NODE_DISABLE_COMPILE_CACHE;
  const { parts = [], cachedData } = (isEnabled && ifPossible(() => read(cache))) || {};
  const bytes = readFileSync(file);
  // Several times quicker than decoding.
  const code = bytes.toString(isAscii(bytes) ? "latin1" : "utf8");
  const script = new Script(Module.wrap(code), { filename: file, cachedData });
  const isAccepted = script.cachedDataRejected === false;
  const saveIfNew = (): void => {
    const earlier = isAccepted ? parts : [];
    const all = new Set([...earlier, ...partsUsed(earlier)]);
    if (!isAccepted || all.size > earlier.length) save(script, [...all], cache);
  };
  if (isEnabled) process.once("exit", () => ifPossible(saveIfNew));
  loadedParts.add(name);
  const require = createRequire(file);
  const module = { id: file, exports: {}, loaded: true };
  script.runInThisContext()(module.exports, require, module, file, path.dirname(file));
  require.cache[file] = module as NodeJS.Module;
  return module.exports;
}

/** The first line lists the parts. */
function read(cache: string): { parts: string[]; cachedData: Buffer } {
  const bytes = readFileSync(cache);
  const end = bytes.indexOf("\n");
  return { parts: JSON.parse(bytes.toString("utf8", 0, end)) as string[], cachedData: bytes.subarray(end + 1) };
}

/** Another process or thread may be reading it, so it appears whole or not at all. */
function save(script: Script, parts: string[], cache: string): void {
  const draft = `${cache}.${process.pid}.${Math.random()}`;
  ifPossible(() => {
    writeFileSync(draft, Buffer.concat([Buffer.from(`${JSON.stringify(parts)}\n`), script.createCachedData()]));
    renameSync(draft, cache);
  });
  ifPossible(() => rmSync(draft, { force: true }));
}

/** A run needs no cache, and the package may be installed read-only. */
function ifPossible<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
