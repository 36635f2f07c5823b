import { isAscii } from "node:buffer";
import { readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import Module, { createRequire } from "node:module";
import path from "node:path";
import { cachedDataVersionTag } from "node:v8";
import { Script } from "node:vm";

/**
 * Requires a large CommonJS file with the bytecode of an earlier run, kept beside the built code. Node's own compile cache
 * starts only at Node 22.
 */
export function requireCompiled(
  file: string,
  { name = path.basename(file), isWarm = (): boolean => true } = {},
): unknown {
  // The tag stands for V8's release and flags.
  const cache = path.join(import.meta.dirname, `${name}.${cachedDataVersionTag()}.cache`);
  const isEnabled = !process.env.NODE_DISABLE_COMPILE_CACHE && !import.meta.url.endsWith(".ts");
  const cachedData = isEnabled ? ifPossible(() => readFileSync(cache)) : undefined;
  const bytes = readFileSync(file);
  // Several times quicker than decoding.
  const code = bytes.toString(isAscii(bytes) ? "latin1" : "utf8");
  const script = new Script(Module.wrap(code), { filename: file, cachedData });
  if (isEnabled && script.cachedDataRejected !== false) process.once("exit", () => isWarm() && save(script, cache));
  const require = createRequire(file);
  const module = { id: file, exports: {}, loaded: true };
  script.runInThisContext()(module.exports, require, module, file, path.dirname(file));
  require.cache[file] = module as NodeJS.Module;
  return module.exports;
}

/** Another process or thread may be reading it, so it appears whole or not at all. */
function save(script: Script, cache: string): void {
  const draft = `${cache}.${process.pid}.${Math.random()}`;
  ifPossible(() => {
    writeFileSync(draft, script.createCachedData());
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
