import { posix } from "node:path";
import picomatch from "picomatch";
import { cached } from "../cached.ts";
import { isInside, relative } from "../files/paths.ts";
import type { Config } from "./config.ts";

const matchersOf = cached(({ ignores }: Config) =>
  ignores.map((written) => {
    const glob = written.replace(/^!/, "").replace(/^\.?\/|\/$/g, "") || ".";
    return { isTakenBack: written.startsWith("!"), matches: picomatch([glob, `${glob}/**`], { dot: true }) };
  }),
);

/** The last glob that matches a file, or a folder above it, decides. */
export function isIgnored(config: Config, path: string): boolean {
  if (!config.path || config.ignores.length === 0) return false;
  const fromConfig = relative(posix.dirname(config.path), path);
  return matchersOf(config).findLast(({ matches }) => matches(fromConfig))?.isTakenBack === false;
}

/** Whether discovery leaves a file out. It is still read if another file refers to it. */
export const isExcluded = (config: Config, path: string): boolean =>
  isIgnored(config, path) || config.nestedRoots.some((root) => isInside(path, root));
