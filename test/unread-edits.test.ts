import { openProjects, targetOfProject } from "@bridgelint/api";
import { faultsFoundBy, isScript, isUnreadEdit, severityOf, TextChange, WatchedFile } from "@bridgelint/core/model";
import { rules } from "@bridgelint/rules";
import { appWithScript, CONNECTED, createProject, server } from "@bridgelint/testing";
import { expect, test } from "vitest";
import { shopFiles } from "./incremental-shop.ts";
import { scriptedApps } from "./properties/apps.ts";
import { randomFrom, seeds } from "./properties/random.ts";

/** Checks an app with one file open in an editor. Positions are left out, since an edit moves them. */
function checkWithOpen(cwd, file, text) {
  const [project] = openProjects({ cwd });
  const versionWith = (code) => new WatchedFile(`${project.root}/${file}`, `${code}\n`);
  project.refresh(versionWith(text));
  const { model } = targetOfProject(project);
  const active = rules.filter((rule) => severityOf(rule, project.config) !== "off");
  const outcome = [...active.flatMap((rule) => faultsFoundBy(model, rule)), ...model.unresolved].map(
    ({ place, message, reason }) => `${place.file.path} ${message ?? reason}`.replace(/:\d+/g, ""),
  );
  return {
    outcome: outcome.sort(),
    isUnread: (edited) =>
      isUnreadEdit(project.unsaved, versionWith(edited), new TextChange(`${text}\n`, `${edited}\n`)),
  };
}

const TOOLS = `import { z } from "zod";
interface Row { id: string }
const NOTE = "Counts rows.";
export const count = {
  name: "count",
  description: NOTE,
  inputSchema: { table: z.string() },
  async run({ table }) {
    const rows = await load(table); // All of them.
    return { content: [{ type: "text", text: String(rows.length) }] };
  },
};
`;

const LISTED = {
  ...appWithScript(`${CONNECTED}const format = (size) => size + " kB";\nfetch("/" + format.name);`),
  "tools.ts": TOOLS,
  "server.ts": `${server({ before: 'import { count } from "./tools.ts";' })}
for (const { name, run, ...config } of [count]) server.registerTool(name, config, run);`,
};

test.each([
  ["a comment", "All of", "Most of"],
  ["white space", "export const", "\n\nexport  const"],
  ["a type", "id: string", "id: number; size: number"],
  ["a description", "Counts rows.", "Counts the rows."],
  ["the handler of a tool without a view", "load(table);", "load(table, 5); await log(rows);"],
  ["a declaration that nothing uses yet", "const NOTE", "function helper() { return 1; }\nconst NOTE"],
])("an edit to %s is unread", (_what, before, after) => {
  const { isUnread } = checkWithOpen(createProject(LISTED), "tools.ts", TOOLS);
  expect(isUnread(TOOLS.replace(before, after))).toBe(true);
});

test.each([
  ["renames a tool", '"count"', '"total"'],
  ["adds a property", "description:", "_meta: {}, description:"],
  ["adds an export", "const NOTE", "export const other = 1;\nconst NOTE"],
  ["adds an import", "const rows", 'await import("./server.ts");\nconst rows'],
  ["registers a tool in a handler", "const rows", 'server.registerTool("more", {}, run);\nconst rows'],
  ["changes the tool in a handler", "const rows", 'count.name = "total";\nconst rows'],
  ["changes the tool in an unused declaration", "const NOTE", 'const done = (count.name = "total");\nconst NOTE'],
  ["names a view in a description", "Counts rows.", "ui://app/rows"],
  ["does not parse", "load(table);", "load(table;"],
])("an edit that %s is read", (_what, before, after) => {
  const { isUnread } = checkWithOpen(createProject(LISTED), "tools.ts", TOOLS);
  expect(isUnread(TOOLS.replace(before, after))).toBe(false);
});

test("in a view, an edit is read if it adds a request or a credential, or hides a global", () => {
  const script = 'export function size(bytes) { return bytes / 1000; }\nfetch("data:,");';
  const files = { ...appWithScript(`import "./size.ts";\n${CONNECTED}`), "size.ts": script };
  const { isUnread } = checkWithOpen(createProject(files), "size.ts", script);
  expect(isUnread(script.replace("1000", "1024"))).toBe(true);
  expect(isUnread(script.replace("1000", 'fetch("https://api.example.com")'))).toBe(false);
  expect(isUnread(script.replace("1000", `"sk-proj-${"aB3x".repeat(12)}"`))).toBe(false);
  expect(isUnread(`${script}\nfunction fetch() {}`)).toBe(false);
});

function edited(text, random) {
  const lines = text.split("\n");
  const words = text.match(/\w+/g) ?? [];
  const changes = [
    () => "",
    (line) => `${line}\n${random.pick(lines)}`,
    (line) => line.replace(/\w+/g, (word) => (random.below(4) > 0 ? word : random.pick(words))),
    (line) => line.replace(/\w(?=["'`])/, "$&x"),
  ];
  const index = random.below(lines.length);
  return lines.with(index, random.pick(changes)(lines[index])).join("\n");
}

test.each(seeds(1))("an unread edit changes no finding and no unresolved entry (seed %i)", (seed) => {
  const random = randomFrom(`unread ${seed}`);
  const shop = Object.fromEntries(Object.entries(shopFiles).map(([name, write]) => [name, write(random)]));
  let unreadEdits = 0;
  for (const { name, files } of [...scriptedApps, { name: "listed", files: LISTED }, { name: "shop", files: shop }]) {
    const cwd = createProject(files);
    for (const file of Object.keys(files).filter(isScript)) {
      const { outcome, isUnread } = checkWithOpen(cwd, file, files[file]);
      const texts = Array.from({ length: 40 }, () => edited(files[file], random));
      for (const text of texts.filter((one) => one.trim() !== files[file].trim() && isUnread(one)).slice(0, 4)) {
        expect(checkWithOpen(cwd, file, text).outcome, `${name}/${file}:\n${text}`).toEqual(outcome);
        unreadEdits++;
      }
    }
  }
  expect(unreadEdits).toBeGreaterThan(20);
});
