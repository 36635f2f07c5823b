#!/usr/bin/env node
// CommonJS, which Node starts sooner than a module.
const v8 = require("node:v8");
const { loadInterface } = require("../dist/load.cjs");

// A run is too short to repay deep inlining, and on a small machine the optimiser's threads hold up the main one.
v8.setFlagsFromString("--max-inlined-bytecode-size-cumulative=200");
// Node 20 also starts to optimise too early for that. Later releases have a quicker tier, and not this flag.
if (process.versions.node.startsWith("20.")) v8.setFlagsFromString("--interrupt-budget=350000");

// By default, garbage may grow to four times what is alive.
v8.setFlagsFromString("--heap-growing-percent=150");
// Bytecode that a long run has dropped would be missing from the cache.
v8.setFlagsFromString("--no-flush-bytecode");

const { main } = loadInterface("cli");
main(process.argv.slice(2)).then((exitCode) => (process.exitCode = exitCode));
