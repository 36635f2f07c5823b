#!/usr/bin/env node
import module from "node:module";
import v8 from "node:v8";

// A run is too short to repay deep inlining, and on a small machine the optimiser's threads hold up the main one.
v8.setFlagsFromString("--max-inlined-bytecode-size-cumulative=200");

// From Node 22 on, this spares later runs from compiling the TypeScript parser again.
module.enableCompileCache?.();

const { main } = await import("../dist/cli.js");
process.exitCode = await main(process.argv.slice(2));
