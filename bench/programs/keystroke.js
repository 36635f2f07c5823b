// Lints a view or server file again and again, each time with one more character, as an editor does.
// Arguments: "view" or "server", "largest" or "median", and what the typed declaration starts with.
import { readFileSync, statSync } from "node:fs";
import { ESLint } from "eslint";
import { inspect } from "../../dist/index.js";
import { median } from "../measure.js";
import baseline from "./baseline.config.js";
import withPlugin from "./plugin.config.js";

const KEYSTROKES = 60;
const WARM_UP = 20;

function chooseFile(side, size) {
  const { views, tools } = inspect();
  const files = side === "view" ? views.flatMap(({ files }) => files) : tools.map(({ file }) => file);
  const scripts = [...new Set(files)]
    .filter((file) => /\.[cm]?[jt]sx?$/.test(file))
    .sort((one, other) => statSync(other).size - statSync(one).size);
  return scripts[size === "largest" ? 0 : scripts.length >> 1];
}

async function timeTyping(filePath, keywords) {
  const configs = [baseline, withPlugin];
  const linters = configs.map((overrideConfig) => new ESLint({ overrideConfigFile: true, overrideConfig }));
  const saved = readFileSync(filePath, "utf8");
  const times = linters.map(() => []);
  for (let typed = 0; typed < KEYSTROKES; typed++) {
    for (const [index, linter] of linters.entries()) {
      const start = performance.now();
      await linter.lintText(`${saved}\n${keywords} typed${"d".repeat(typed)} = 1;\n`, { filePath });
      times[index].push((performance.now() - start) / 1000);
    }
  }
  return { lines: saved.split("\n").length, times: times.map((all) => ({ time: median(all.slice(WARM_UP)) })) };
}

const [side, size, keywords] = process.argv.slice(2);
const file = chooseFile(side, size);
console.log(JSON.stringify(file ? await timeTyping(file, keywords) : null));
