// Tells the benchmark, on file descriptor 3, what the process used.
import { writeSync } from "node:fs";
import { createRequire } from "node:module";

process.on("exit", () => {
  const hasCompiler = Object.keys(createRequire(import.meta.url).cache).some((path) => path.includes("ts-morph"));
  writeSync(3, JSON.stringify({ memory: process.resourceUsage().maxRSS / 1024, hasCompiler }));
});
