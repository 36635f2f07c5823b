#!/usr/bin/env node
// CommonJS, which Node starts sooner than a module.
const v8 = require("node:v8");
const { tuneV8, loadInterface } = require("../dist/load.cjs");

tuneV8();
// By default, garbage may grow to four times what is alive.
v8.setFlagsFromString("--heap-growing-percent=150");
// Bytecode that a long run has dropped would be missing from the cache.
v8.setFlagsFromString("--no-flush-bytecode");

const { main } = loadInterface("cli");
main(process.argv.slice(2)).then((exitCode) => (process.exitCode = exitCode));
// Left to itself, Node spends 10 to 20 ms on freeing the heap.
process.once("beforeExit", () => process.exit());
