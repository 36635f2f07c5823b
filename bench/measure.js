import { spawnSync } from "node:child_process";
import path from "node:path";
import { pathToFileURL } from "node:url";

const RUNS = Number(process.env.RUNS ?? 5);
const here = (name) => path.join(import.meta.dirname, name);

export const cli = (cwd, ...args) => ({ cwd, args: [here("../bin/bridgelint.js"), ...args] });

export const program = (cwd, name, ...args) => ({ cwd, args: [here(`programs/${name}.js`), ...args] });

export const eslint = (cwd, config = "baseline") => ({
  cwd,
  args: [
    here("../node_modules/eslint/bin/eslint.js"),
    "--config",
    here(`programs/${config}.config.js`),
    "--no-inline-config",
    ".",
  ],
});

/** A transform, through jscodeshift's own command. */
export const transform = (cwd, name) => ({
  cwd,
  args: [
    here("../node_modules/jscodeshift/bin/jscodeshift.js"),
    ...[
      "--no-babel",
      "--transform",
      here(`../dist/codemods/${name}.js`),
      "--extensions=ts",
      "--dry",
      "--run-in-band",
      "--fail-on-error",
      ".",
    ],
  ],
});

function run({ cwd, args }) {
  const start = performance.now();
  const { status, stderr, stdout, output } = spawnSync(
    process.execPath,
    ["--import", pathToFileURL(here("programs/observer.js")).href, ...args],
    {
      cwd,
      encoding: "utf8",
      stdio: ["ignore", "pipe", "pipe", "pipe"],
      maxBuffer: 1 << 30,
    },
  );
  const time = (performance.now() - start) / 1000;
  if (status !== 0 && status !== 1) throw new Error(`${args.join(" ")} failed in ${cwd}:\n${stderr}`);
  return { time, stdout, ...JSON.parse(output[3]) };
}

export function median(numbers) {
  const sorted = numbers.toSorted((one, other) => one - other);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** Runs whole processes in turn, so that a change in the machine's load falls on all alike. */
export function compare(...commands) {
  const rounds = Array.from({ length: RUNS }, () => commands.map(run));
  return commands.map((_command, index) => ({
    time: median(rounds.map((round) => round[index].time)),
    memory: median(rounds.map((round) => round[index].memory)),
  }));
}

export const loadsCompiler = (command) => run(command).hasCompiler;

/** A file's length, and the times of a bare lint and of one with the plugin; nothing if the project has no such file. */
export const keystroke = (cwd, ...args) => JSON.parse(run(program(cwd, "keystroke", ...args)).stdout);
