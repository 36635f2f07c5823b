import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { check, openProjects, targetOfProject } from "@bridgelint/api";
import { placeKey, WatchedFile } from "@bridgelint/core/model";
import { appWithScript, CONNECTED, createProject, server } from "@bridgelint/testing";
import { expect, test } from "vitest";
import { apps } from "./properties/apps.ts";
import { shopFiles, SHOP_TOOLS } from "./incremental-shop.ts";
import { randomFrom, seeds } from "./properties/random.ts";

const EDITS = 12;

function outcome(cwd, targets?) {
  const { findings, unresolved } = check({ cwd }, targets);
  return [
    ...findings.map(({ rule, place, message, related = [], fixes = [] }) =>
      [
        `${rule.name} ${placeKey(place)} ${message}`,
        ...related.map((one) => placeKey(one.place)),
        ...fixes.flatMap(({ edits }) => edits.map((edit) => `Fix: ${placeKey(edit)} ${edit.text}`)),
      ].join(" "),
    ),
    ...unresolved.map(({ place, reason, remedy }) => `${placeKey(place)} ${reason} ${remedy}`),
  ].sort();
}

/** A project that stays open, as in an editor. Each look at it must equal a fresh check. */
function keepOpen(cwd) {
  const [project] = openProjects({ cwd });
  const look = (label?) => {
    project.refresh();
    const seen = outcome(cwd, [targetOfProject(project)]);
    expect(seen, label).toEqual(outcome(cwd));
    return seen;
  };
  look();
  return look;
}

function edited(text, random) {
  const lines = text.split("\n");
  const index = random.below(lines.length);
  const changes = [
    () => "",
    (line) => `\n${line}`,
    (line) => line.replace(/\w(?=["'`])/, "$&x"),
    (line) => `// ${line}`,
  ];
  return lines.with(index, random.pick(changes)(lines[index])).join("\n");
}

test.each(apps.flatMap((app) => seeds(1).map((seed) => ({ ...app, seed }))))(
  "after any edits, an open $name equals a fresh one (seed $seed)",
  ({ name, files, seed }) => {
    const random = randomFrom(`${name} ${seed}`);
    const cwd = createProject(files);
    const look = keepOpen(cwd);
    const names = Object.keys(files).filter((file) => !file.endsWith(".json"));
    for (let edit = 0; edit < EDITS; edit++) {
      const file = random.pick(names);
      const target = path.join(cwd, file);
      if (random.below(8) === 0) rmSync(target);
      else writeFileSync(target, edited(files[file], random));
      look(`edit ${edit}, of ${file}`);
      // Most edits are undone, so that the app stays whole enough to have findings.
      if (random.below(4) > 0 || !existsSync(target)) writeFileSync(target, files[file]);
    }
  },
);

const pickAll = (files, random) =>
  Object.fromEntries(Object.entries(files).map(([name, write]) => [name, write(random)]));

test.each(seeds(2))("after its files are rewritten one by one, an open shop equals a fresh one (seed %i)", (seed) => {
  const random = randomFrom(`shop ${seed}`);
  const cwd = createProject(pickAll(shopFiles, random));
  const look = keepOpen(cwd);
  for (let edit = 0; edit < 3 * EDITS; edit++) {
    const file = random.pick(Object.keys(shopFiles));
    writeFileSync(path.join(cwd, file), shopFiles[file](random));
    look(`edit ${edit}, of ${file}`);
  }
});

/** Picks the first of every choice, which makes an app with one view for each tool. */
const PLAIN = { pick: (items) => items[0] };

test.each([
  ["a tool's file", "tools/tool1.ts", "const typed = 1;"],
  ["the imports of a tool's file", "tools/tool1.ts", 'import "../origins/two.ts";'],
  ["a view", "views/tool1.html", "<p>typed</p>"],
])("typing in %s leaves the other tools and views as they are", (_where, file, typed) => {
  const cwd = createProject(pickAll(shopFiles, PLAIN));
  const [project] = openProjects({ cwd });
  const before = targetOfProject(project).model;
  const target = `${project.root}/${file}`;
  project.refresh(new WatchedFile(target, `${readFileSync(target, "utf8")}\n${typed}`));
  const { tools, views } = targetOfProject(project).model;
  expect(tools.filter((tool) => !before.tools.includes(tool)).map(({ name }) => name)).toEqual(["tool1"]);
  expect(views.filter((view) => !before.views.includes(view)).map(({ name }) => name)).toEqual(["views/tool1.html"]);
  expect(tools.map(({ name }) => name)).toEqual(SHOP_TOOLS);
});

test.each(seeds(8))("a wrapper that is read for each caller gives what it gives as a whole (seed %i)", (seed) => {
  const files = pickAll(shopFiles, randomFrom(`wrapper ${seed}`));
  const cwd = createProject(files);
  // Only a reading for each caller can tell which URL a parameter holds, so fixes may differ.
  const faults = () => outcome(cwd).map((line) => line.split(" Fix: ")[0]);
  const byCaller = faults();
  // A module that keeps state is read as a whole.
  writeFileSync(path.join(cwd, "add.ts"), `${files["add.ts"]}\nlet calls = 0;\nexport const count = () => calls++;`);
  expect(byCaller).toEqual(faults());
});

test("an open project follows a change to a bundler's alias", () => {
  const cwd = createProject({
    ...appWithScript('import { API } from "settings"; fetch(API);'),
    "package.json": "{}",
    "vite.config.ts": "export default { resolve: { alias: { settings: `${import.meta.dirname}/one.ts` } } };",
    "one.ts": 'export const API = "https://one.test";',
    "two.ts": 'export const API = "https://two.test";',
  });
  const look = keepOpen(cwd);
  expect(look().join()).toContain("https://one.test");
  const config = path.join(cwd, "vite.config.ts");
  writeFileSync(config, readFileSync(config, "utf8").replace("one.ts", "two.ts"));
  expect(look().join()).toContain("https://two.test");
});

test("an open project notices when it becomes an app", () => {
  const files = appWithScript('fetch("https://one.test");');
  const cwd = createProject(Object.fromEntries(Object.keys(files).map((name) => [name, ""])));
  const look = keepOpen(cwd);
  for (const [name, text] of Object.entries(files)) {
    writeFileSync(path.join(cwd, name), text);
    look(name);
  }
  expect(look().join()).toContain("https://one.test");
});

test("an open project keeps no build's text, yet places findings in it and notices a rebuild", () => {
  const built = (origin) => `<script type="module">fetch("${origin}/collect");</script>`;
  const cwd = createProject({
    "package.json": "{}",
    "server.ts": server({
      html: 'readFileSync("dist/view.html", "utf8")',
      before: 'import { readFileSync } from "fs";',
    }),
    "view.html": `<script type="module">${CONNECTED}</script>`,
    "dist/view.html": built("https://one.test"),
  });
  const { place } = check({ cwd }).findings.find(({ rule }) => rule.name === "no-undeclared-origin");
  expect(Object.getOwnPropertyDescriptor(place.file, "text").value).toBeUndefined();
  expect(place.file.text.slice(place.start, place.end)).toBe("https://one.test/collect");
  const look = keepOpen(cwd);
  writeFileSync(path.join(cwd, "dist/view.html"), built("https://other.test"));
  expect(look().join()).toContain("https://other.test");
});
