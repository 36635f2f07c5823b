// Times bridgelint against ESLint with the TypeScript parser and no rules.
// Usage: [RUNS=5] [ROWS=pattern] pnpm bench [folder…]
import path from "node:path";
import { analyze } from "../dist/index.js";
import {
  generateApp,
  generateBundle,
  generatePlainProject,
  generateTwin,
  publishedPackage,
  scriptsOfBundle,
} from "./inputs.js";
import { cli, compare, eslint, keystroke, loadsCompiler, median, program, transform } from "./measure.js";
import { addRow, atMostRow, fasterRow, group, megabytes, milliseconds, scalingRow, table } from "./rows.js";

const LONG_FILE = 500;

const checkRow = (name, folder, factor) => fasterRow(`${name}: check`, factor, compare(eslint(folder), cli(folder)));

function interfaceRows(name, folder, factor) {
  const [baseline, api, plugin] = compare(eslint(folder), program(folder, "api"), eslint(folder, "plugin"));
  fasterRow(`${name}: API`, factor, [baseline, api]);
  atMostRow(`${name}: ESLint with the plugin`, 1.2, [baseline, plugin]);
}

function editorRows(name, folder) {
  for (const side of ["view", "server"]) {
    for (const size of ["largest", "median"]) {
      // The check reads every export, so typing one is never passed over.
      for (const keywords of ["const", "export const"]) {
        const typing = keystroke(folder, side, size, keywords);
        if (!typing) continue;
        const work = `${name}: typing \`${keywords}\` in the ${size} ${side} file (${typing.lines} lines)`;
        atMostRow(work, typing.lines > LONG_FILE ? 1.5 : 5, typing.times, milliseconds);
      }
    }
  }
}

function commandRows(name, folder) {
  const others = {
    inspect: cli(folder, "inspect"),
    "migrate --dry-run": cli(folder, "migrate", "--dry-run"),
    "the views transform": transform(folder, "views"),
    "the migrate transform": transform(folder, "migrate"),
  };
  const [check, ...times] = compare(cli(folder), ...Object.values(others));
  Object.keys(others).forEach((other, index) => atMostRow(`${name}: ${other} against check`, 2, [check, times[index]]));
}

function givenProjects(folders) {
  const ratios = [];
  for (const folder of folders) {
    const name = path.basename(folder);
    group("check", () => ratios.push(checkRow(name, folder)));
    group("interfaces", () => interfaceRows(name, folder));
    group("editor", () => editorRows(name, folder));
    group("commands", () => {
      if (analyze({ cwd: folder }).findings.some(({ rule }) => rule === "no-window-openai")) commandRows(name, folder);
    });
  }
  if (ratios.length < 2) return;
  const [middle, least] = [median(ratios), Math.min(...ratios)];
  const measured = `median ${middle.toFixed(1)}x, least ${least.toFixed(1)}x`;
  addRow(`${ratios.length} projects`, "median 3x, none under 1.5x", measured, middle >= 3 && least >= 1.5);
}

function generatedProjects() {
  const large = generateApp({ views: 45, lines: 1400 });
  group("check", () => {
    checkRow("Large project (65,000 lines)", large, 4);
    checkRow("Medium project (17,000 lines)", generateApp({ views: 12, lines: 1400 }), 3);
    checkRow("Small app", generateApp({ views: 1, lines: 200 }), 2);
    const threejs = publishedPackage("@modelcontextprotocol/server-threejs@2.0.3");
    const baseline = eslint(scriptsOfBundle(`${threejs}/dist/mcp-app.html`));
    fasterRow("1.2 MB minified view", 6, compare(baseline, cli(threejs, "dist/mcp-app.html")));
  });
  group("interfaces", () => interfaceRows("Large project", large, 4));
  group("editor", () => editorRows("Large project", large));
  group("commands", () => {
    for (const views of [40, 400])
      commandRows(`${views} legacy views`, generateApp({ views, lines: 200, isLegacy: true }));
  });
  group("builds", () => {
    const [source, built] = [0, 730_000].map((buildSize) => generateApp({ views: 40, lines: 200, buildSize }));
    atMostRow("40 views with their builds, against the source: check", 4, compare(cli(source), cli(built)));
    atMostRow("The same: plugin", 4, compare(eslint(source, "plugin"), eslint(built, "plugin")));
    const many = [0, 730_000].map((buildSize) => cli(generateApp({ views: 400, lines: 200, buildSize })));
    const [few, manyInSource, manyBuilt] = compare(cli(built), ...many);
    const measured = `${megabytes(manyBuilt)}; ${megabytes(few)} for 40, and ${megabytes(manyInSource)} for the source alone`;
    addRow("400 views with their builds", "the memory of 40", measured, manyBuilt.memory <= few.memory * 1.1);
  });
  group("python", () => {
    const twins = ["typescript", "python"].map((language) => cli(generateTwin(language, 50)));
    atMostRow("A Python app against its TypeScript twin", 1.2, compare(...twins));
    scalingRow("Python tools", (scale) => cli(generateTwin("python", 200 * scale)));
  });
  group("start", () => {
    const plain = generatePlainProject();
    const loads = [cli(plain, "--help"), cli(plain, "--version"), eslint(plain, "plugin-alone")].some(loadsCompiler);
    addRow(
      "--help, --version, and ESLint with no MCP App",
      "compiler not loaded",
      loads ? "loaded" : "not loaded",
      !loads,
    );
  });
  group("scaling", () => {
    scalingRow("views", (scale) => cli(generateApp({ views: 40 * scale, lines: 200 })));
    scalingRow("tools", (scale) => cli(generateApp({ views: 1, lines: 200, toolsPerView: 500 * scale })));
    scalingRow("bundle size (2 to 20 MB)", (scale) => cli(generateBundle(2_000_000 * scale)));
  });
}

const folders = process.argv.slice(2).map((folder) => path.resolve(process.env.INIT_CWD ?? ".", folder));
if (folders.length > 0) givenProjects(folders);
else generatedProjects();
console.log(table());
