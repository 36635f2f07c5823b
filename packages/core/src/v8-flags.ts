import { availableParallelism } from "node:os";
import { setFlagsFromString } from "node:v8";

interface Flag {
  name: string;
  tuned: string;
  byDefault: string;
}

const numeric = (name: string, value: number, byDefault: number): Flag => ({
  name,
  tuned: `--${name}=${value}`,
  byDefault: `--${name}=${byDefault}`,
});

const turnedOff = (name: string): Flag => ({ name, tuned: `--no-${name}`, byDefault: `--${name}` });

/** The server's trees live long, and V8 would conclude that each view's do too. Collecting those late cost a tenth of a check. */
const NO_PRETENURING = turnedOff("allocation-site-pretenuring");

const CORES = availableParallelism();

const LESS_INLINING = numeric("max-inlined-bytecode-size-cumulative", 80, 920);

/**
 * These keep the optimiser from crowding out the main thread on a small machine, which cost a third of a check. They are
 * listed by release of V8, since an unknown flag is an error: those of Node 20, 22 and 24.
 */
const LESS_OPTIMISING: Partial<Record<string, Flag[]>> = {
  "11.3": [LESS_INLINING, numeric("interrupt-budget", CORES > 1 ? 140_000 : 350_000, 67_584)],
  "12.4": [LESS_INLINING, numeric("concurrent-turbofan-max-threads", 1, 0)],
  "13.6": [
    LESS_INLINING,
    numeric("concurrent-turbofan-max-threads", 1, 4),
    numeric("invocation-count-for-turbofan", 50_000, 10_000),
  ],
};

/** V8 compiles hot functions on as many threads, beside the main one. */
const OPTIMISER_THREADS = 4;

function flagsHere(): Flag[] {
  const lessOptimising = LESS_OPTIMISING[process.versions.v8.split(".", 2).join(".")];
  if (!lessOptimising || process.versions.bun) return [];
  const flags = [NO_PRETENURING, ...(CORES > OPTIMISER_THREADS ? [] : lessOptimising)];
  return flags.filter(({ name }) => !process.execArgv.some((given) => given.replaceAll("_", "-").includes(name)));
}

/** Sets V8 up for a short run that makes much garbage. Returns the function that undoes this. */
export function tuneV8(): () => void {
  const flags = flagsHere();
  for (const { tuned } of flags) setFlagsFromString(tuned);
  return () => flags.forEach(({ byDefault }) => setFlagsFromString(byDefault));
}

/** For a check inside someone else's process. */
export function withV8Tuned<T>(work: () => T): T {
  const undo = tuneV8();
  try {
    return work();
  } finally {
    undo();
  }
}
