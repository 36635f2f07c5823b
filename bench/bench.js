// Times bridgelint against ESLint with the TypeScript parser and no rules. Usage: pnpm bench [folder…]
import path from "node:path";
import { analyze } from "../dist/index.js";
import { generateApp, generateBundle, generatePlainProject, publishedPackage, scriptsOfBundle } from "./inputs.js";
import { cli, compare, eslint, keystroke, loadsCompiler, program } from "./measure.js";

const rows = [];
const seconds = ({ time }) => `${time.toFixed(2)} s`;
const milliseconds = ({ time }) => `${Math.round(time * 1000)} ms`;
const megabytes = ({ memory }) => `${Math.round(memory)} MB`;

function addRow(work, goal, measured, isMet) {
  rows.push(`| ${work} | ${goal} | ${measured} | ${isMet === undefined ? "" : isMet ? "yes" : "no"} |`);
  console.error(rows.at(-1));
}

function fasterRow(work, factor, [baseline, own]) {
  const ratio = baseline.time / own.time;
  const goal = factor === undefined ? "" : factor > 1 ? `${factor}x faster, under 400 MB` : "no slower";
  const measured = `${ratio.toFixed(1)}x faster (${seconds(own)} against ${seconds(baseline)}), ${megabytes(own)}`;
  addRow(work, goal, measured, factor && ratio >= factor && own.memory < 400);
}

function atMostRow(work, factor, [baseline, own], show = seconds) {
  const ratio = own.time / baseline.time;
  addRow(work, `at most ${factor}x`, `${ratio.toFixed(2)}x (${show(own)} against ${show(baseline)})`, ratio <= factor);
}

function projectRows(name, folder, factor) {
  const [baseline, check, api, plugin] = compare(
    eslint(folder),
    cli(folder),
    program(folder, "api"),
    eslint(folder, "plugin"),
  );
  fasterRow(`${name}: check`, factor, [baseline, check]);
  fasterRow(`${name}: API`, factor, [baseline, api]);
  atMostRow(`${name}: ESLint with the plugin`, 1.3, [baseline, plugin]);
}

function editorRows(name, folder) {
  for (const side of ["view", "server"]) {
    for (const size of ["largest", "median"]) {
      const typing = keystroke(folder, side, size);
      if (!typing) continue;
      atMostRow(
        `${name}: keystroke in the ${size} ${side} file (${typing.lines} lines)`,
        3,
        typing.times,
        milliseconds,
      );
    }
  }
}

const migrateRow = (name, folder) =>
  atMostRow(`${name}: migrate --dry-run against check`, 2, compare(cli(folder), cli(folder, "migrate", "--dry-run")));

function scalingRow(what, generate) {
  const [small, large] = compare(...[1, 10].map((scale) => cli(generate(scale))));
  const [time, memory] = [large.time / small.time, large.memory / small.memory];
  addRow(
    `Ten times the ${what}`,
    "at most 11x",
    `${time.toFixed(1)}x time, ${memory.toFixed(1)}x memory`,
    time <= 11 && memory <= 11,
  );
}

const folders = process.argv.slice(2).map((folder) => path.resolve(process.env.INIT_CWD ?? ".", folder));
for (const folder of folders) {
  const name = path.basename(folder);
  projectRows(name, folder);
  editorRows(name, folder);
  if (analyze({ cwd: folder }).findings.some(({ rule }) => rule === "no-window-openai")) migrateRow(name, folder);
}

if (folders.length === 0) {
  const large = generateApp({ views: 45, lines: 1400 });
  projectRows("Large project (65,000 lines)", large, 3);
  editorRows("Large project", large);
  projectRows("Medium project (17,000 lines)", generateApp({ views: 12, lines: 1400 }), 2);
  projectRows("Small app", generateApp({ views: 1, lines: 200 }), 1);

  const threejs = publishedPackage("@modelcontextprotocol/server-threejs@2.0.3");
  fasterRow(
    "1.2 MB minified view",
    3,
    compare(eslint(scriptsOfBundle(`${threejs}/dist/mcp-app.html`)), cli(threejs, "dist/mcp-app.html")),
  );

  migrateRow("Medium legacy project", generateApp({ views: 12, lines: 1400, isLegacy: true }));
  migrateRow("Small legacy app", generateApp({ views: 1, lines: 200, isLegacy: true }));

  const plain = generatePlainProject();
  const loads = [cli(plain, "--help"), cli(plain, "--version"), eslint(plain, "plugin-alone")].some(loadsCompiler);
  addRow(
    "--help, --version, and ESLint with no MCP App",
    "compiler not loaded",
    loads ? "loaded" : "not loaded",
    !loads,
  );

  scalingRow("views", (scale) => generateApp({ views: 40 * scale, lines: 200 }));
  scalingRow("tools", (scale) => generateApp({ views: 1, lines: 200, toolsPerView: 500 * scale }));
  scalingRow("bundle size (2 to 20 MB)", (scale) => generateBundle(2_000_000 * scale));
}

console.log(["| Work | Goal | Measured | Met |", "| --- | --- | --- | --- |", ...rows].join("\n"));
