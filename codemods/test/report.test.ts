import { check } from "@bridgelint/api";
import { expect, test } from "vitest";
import { bundledApp, pageApp, serverWith } from "./apps.ts";
import { migrate, migrateIn } from "./migrate.ts";

/** The origins that `--fix-unsafe` would declare. */
const fixableOrigins = (cwd: string) =>
  check({ cwd, rules: ["no-undeclared-origin"] }).findings.flatMap(({ subject, fixes }) =>
    fixes.length ? subject : [],
  );

test("the view's own origin, declared by an expression, hides no other", async () => {
  const { root, files } = await migrate({
    ...bundledApp('new Image().src = "https://logo.test/a.svg";\ndraw(window.openai.toolOutput);'),
    "server.js": serverWith('`<script type="module" src="${process.env.BASE}/main.js"></script>`'),
  });
  expect(files["server.js"]).toContain("new URL(process.env.BASE).origin");
  expect(fixableOrigins(root)).toEqual(["https://logo.test"]);
});

test("an image whose origin is in the server's data file is left to the fix, with no marker", async () => {
  const app = pageApp("<script>\nnew Image().src = window.openai.toolOutput.items[0].photo;\n</script>");
  const { root, files } = await migrate({
    ...app,
    "server.js": app["server.js"].replace(
      '["apple", "pear"]',
      'read("fruit.jsonl").split("\\n").map((line) => JSON.parse(line))',
    ),
    "fruit.jsonl": '{ "photo": "https://img.test/pear.png" }',
  });
  expect(files["view.html"]).not.toContain("TODO");
  expect(fixableOrigins(root)).toEqual(["https://img.test"]);
});

test("a file that only gets the global from a hook is not named", async () => {
  const { files, notes } = await migrate(
    bundledApp('import { useHost } from "./hook.js";\nwindow.onclick = () => draw(useHost().toolOutput);', {
      "src/hook.js": "export const useHost = () => window.openai;",
    }),
  );
  expect(Object.keys(files)).not.toContain("src/main.jsx");
  expect(notes.filter((note) => note.startsWith("todo"))).toEqual([]);
});

test("a Next.js page whose scripts cannot load in a frame is marked in its config", async () => {
  const { files, views } = await migrate({
    "package.json": '{ "dependencies": { "next": "16" } }',
    "next.config.js": "export default {};\n",
    "server.js": serverWith('globalThis.page ?? "<p>Failed to load.</p>"')
      .replace("globalThis.page", 'await fetch("https://shop.test/").then((page) => page.text())')
      .replace("{}, () =>", "{}, async () =>"),
    "app/page.jsx": '"use client";\nexport default () => <p onClick={() => window.openai.callTool("restock")} />;',
  });
  expect(files["next.config.js"]).toMatch(/TODO\(bridgelint\): .*assetPrefix/);
  expect([...views[0].hosts.keys()]).toEqual(["fails"]);
});

test("a mock in a comment changes nothing", async () => {
  const { files } = await migrate(
    pageApp("<script>\n// window.openai = {};\nonclick = () => window.openai.callTool('restock');\n</script>"),
  );
  expect(files["view.html"]).toContain("mcpHost.callServerTool(");
});

test("HTML from a result is checked for what it loads", async () => {
  const app = pageApp("<script>\nout.innerHTML = window.openai.toolOutput.title;\n</script>");
  const server = app["server.js"].replace('title: "Fruit"', `title: '<img src="https://img.test/pear.png">'`);
  const { views } = await migrate({ ...app, "server.js": server });
  expect(views[0].leftovers).toMatchObject([{ isFixable: true, message: expect.stringContaining("https://img.test") }]);
});

test("a height that is left to the host raises no finding in the generated module", async () => {
  const { views } = await migrate(bundledApp("window.onclick = () => window.openai.notifyIntrinsicHeight();"));
  expect(views[0].leftovers).toEqual([]);
});

test("a fault that shows only in the generated module is marked there", async () => {
  const { files } = await migrate(bundledApp("window.onclick = () => window.openai.openExternal({ href: 7 });"));
  expect(files["src/mcp-host.js"]).toContain("TODO(bridgelint)");
});

test("a second run leaves the host of a hook that no view imports", async () => {
  const app = pageApp("<script>\nout.append(window.openai.theme);\n</script>");
  const { root, files } = await migrate({
    ...app,
    "hooks/use-theme.ts": "export const useTheme = () => window.openai.theme ?? window.openai.view;",
  });
  expect(Object.keys(files)).toContain("hooks/mcp-host.ts");
  expect((await migrateIn(root)).files).toEqual({});
});
