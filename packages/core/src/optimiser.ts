import { availableParallelism } from "node:os";
import { setFlagsFromString } from "node:v8";

type Setting = [flag: string, value: number, byDefault: number];

const LESS_INLINING: Setting = ["--max-inlined-bytecode-size-cumulative", 200, 920];

/** By release of V8, since an unknown flag is an error: those of Node 20, 22 and 24. */
const SETTINGS: Partial<Record<string, Setting[]>> = {
  "11.3": [LESS_INLINING, ["--interrupt-budget", 350_000, 67_584]],
  "12.4": [LESS_INLINING, ["--concurrent-turbofan-max-threads", 1, 0]],
  "13.6": [LESS_INLINING, ["--concurrent-turbofan-max-threads", 1, 4]],
};

/** V8 compiles hot functions on as many threads, beside the main one. */
const OPTIMISER_THREADS = 4;

function settingsHere(): Setting[] {
  if (availableParallelism() > OPTIMISER_THREADS || process.versions.bun) return [];
  const settings = SETTINGS[process.versions.v8.split(".", 2).join(".")] ?? [];
  return settings.filter(([flag]) => !process.execArgv.some((given) => given.replaceAll("_", "-").startsWith(flag)));
}

/**
 * Keeps V8's optimiser from crowding out the main thread on a small machine, which cost a third of a check. A check is too
 * short to repay all of that work. Returns the function that undoes this.
 */
export function holdBackOptimiser(): () => void {
  const settings = settingsHere();
  for (const [flag, value] of settings) setFlagsFromString(`${flag}=${value}`);
  return () => settings.forEach(([flag, , byDefault]) => setFlagsFromString(`${flag}=${byDefault}`));
}

/** For a check inside someone else's process. */
export function withOptimiserHeldBack<T>(work: () => T): T {
  const undo = holdBackOptimiser();
  try {
    return work();
  } finally {
    undo();
  }
}
