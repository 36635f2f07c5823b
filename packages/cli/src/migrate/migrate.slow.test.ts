import { execFileSync } from "node:child_process";
import { chmodSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import path from "node:path";
import { createProject, runCli, writeFiles } from "@bridgelint/testing";
import { expect, test } from "vitest";

const SERVER = `server.registerTool("show", { _meta: { "openai/outputTemplate": "ui://app/view" } }, show);\n`;
const VIEW = "export function open() {\n  window.openai.requestModal({});\n  return window.openai.theme;\n}\n";
const APP = {
  "package.json": '{\n  "devDependencies": { "vite": "^7.0.0" }\n}\n',
  "server.ts": SERVER,
  "src/view.ts": VIEW,
};

const git = (cwd: string, ...args: string[]) =>
  execFileSync(
    "git",
    [
      "-c",
      "user.name=Test",
      "-c",
      "user.email=test@example.com",
      "-c",
      "core.autocrlf=false",
      "-c",
      "commit.gpgsign=false",
      ...args,
    ],
    { cwd, stdio: "pipe" },
  );

function committed(files = {}) {
  const root = createProject({ ...APP, ...files });
  git(root, "init");
  git(root, "add", ".");
  git(root, "commit", "-m", "Start");
  return root;
}

function dirty() {
  const root = committed();
  writeFiles(root, { "notes.md": "" });
  return root;
}

const contents = (root: string) =>
  Object.fromEntries(
    readdirSync(root, { recursive: true })
      .filter((name) => !name.startsWith(".git") && statSync(path.join(root, name)).isFile())
      .map((name) => [name, readFileSync(path.join(root, name), "latin1")]),
  );

test("migrates a clean tree, says what is left and what comes next, and then has nothing to do", () => {
  const root = committed({ "pnpm-lock.yaml": "" });
  const { status, stdout } = runCli(root, "migrate");
  expect(status).toBe(0);
  expect(stdout).toContain("src/mcp-host.ts (new)");
  expect(stdout).toContain("run pnpm install");
  const line = Number(/src\/view.ts:(\d+) +Only ChatGPT has requestModal/.exec(stdout)[1]);
  const migrated = contents(root);
  expect(
    migrated["src/view.ts"]
      .split("\n")
      .slice(line - 2, line + 1)
      .join("\n"),
  ).toMatch(/TODO\(bridgelint\).*\n.*requestModal/);
  expect(runCli(root, "migrate", "--force").stdout).toContain("Nothing to migrate.");
  expect(contents(root)).toEqual(migrated);
});

test.each([
  ["has no repository", () => createProject(APP), "not tracked by git"],
  ["has an uncommitted file", dirty, "uncommitted changes"],
])("refuses a folder that %s, unless forced", (_case, create, reason) => {
  const root = create();
  const before = contents(root);
  expect(runCli(root, "migrate")).toMatchObject({ status: 2, stderr: expect.stringContaining(reason) });
  expect(contents(root)).toEqual(before);
  expect(runCli(root, "migrate", "--force").status).toBe(0);
  expect(contents(root)).not.toEqual(before);
});

test("reports each view from a check of the result, and marks what is left", () => {
  const server = `server.registerResource("view", "ui://app/view", {}, (uri) => ({
  contents: [{ uri: uri.href, mimeType: "text/html+skybridge", text: readFileSync("view.html", "utf8") }],
}));\n`;
  const root = createProject({
    "server.js": `import { readFileSync } from "node:fs";\n${server}${SERVER}`,
    "view.html": '<img src="https://cdn.example.com/a.png">\n<script>\nconfirm(window.openai.theme);\n</script>\n',
  });
  const { stdout } = runCli(root, "migrate", "--force");
  expect(stdout).toMatch(/view.html: should work in part in .*\n.*cdn.example.com.*--fix-unsafe mends it/);
  const line = Number(/view.html:(\d+) .*confirm.*left for you/.exec(stdout)[1]);
  const page = contents(root)["view.html"];
  const [marker, code] = page.split("\n").slice(line - 2);
  expect([marker, code]).toEqual([expect.stringContaining("TODO(bridgelint)"), expect.stringContaining("confirm(")]);
});

test("looks at the target's tree, and not at the working directory's", () => {
  expect(runCli(committed(), "migrate", createProject(APP)).status).toBe(2);
});

test("--dry-run writes nothing, and prints the patch that a run applies", () => {
  const files = { "server.ts": `\uFEFF${SERVER}`, "src/view.ts": VIEW.replaceAll("\n", "\r\n") };
  const [patched, migrated] = [committed(files), committed(files)];
  const before = contents(patched);
  const patch = createProject({ "all.patch": runCli(patched, "migrate", "--dry-run").stdout });
  expect(contents(patched)).toEqual(before);
  git(patched, "apply", path.join(patch, "all.patch"));
  runCli(migrated, "migrate");
  expect(contents(patched)).toEqual(contents(migrated));
});

test("keeps byte order marks, line ends and modes", () => {
  const root = createProject({
    ...APP,
    "src/view.ts": `\uFEFF${VIEW.replaceAll("\n", "\r\n")}`,
    "server.ts": Buffer.from(`\uFEFF${SERVER}`, "utf16le"),
  });
  chmodSync(path.join(root, "server.ts"), 0o751);
  const { mode } = statSync(path.join(root, "server.ts"));
  runCli(root, "migrate", "--force");
  const view = readFileSync(path.join(root, "src/view.ts"), "utf8");
  expect(view).toMatch(/^\uFEFFimport \{ mcpHost/);
  expect(view).not.toMatch(/(?<!\r)\n/);
  expect(readFileSync(path.join(root, "server.ts"), "utf16le")).toMatch(/^\uFEFFserver.*resourceUri/);
  expect(statSync(path.join(root, "server.ts")).mode).toBe(mode);
});

test("leaves and names a file whose bytes would not survive", () => {
  const root = createProject({ ...APP, "src/view.ts": Buffer.from(`// caf\xe9\n${VIEW}`, "latin1") });
  const { "server.ts": server, ...others } = contents(root);
  expect(runCli(root, "migrate", "--force")).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("src/view.ts: it is not valid UTF-8"),
  });
  expect(contents(root)).toEqual({ ...others, "server.ts": expect.not.stringContaining(server) });
});

test("writes nothing outside the target, by a link or by an import", () => {
  const outer = createProject({
    "linked.ts": SERVER,
    "meta.ts": 'export const meta = { "openai/outputTemplate": "ui://a" };',
  });
  const before = contents(outer);
  writeFiles(outer, {
    "app/server.ts": 'import { meta } from "../meta";\nserver.registerTool("a", { _meta: meta }, run);',
  });
  symlinkSync(path.join(outer, "linked.ts"), path.join(outer, "app/linked.ts"));
  expect(runCli(outer, "migrate", "app", "--force")).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("outside the folder"),
  });
  expect(contents(outer)).toMatchObject(before);
});

test("--only picks among the parts, and knows their names", () => {
  const root = committed();
  expect(runCli(root, "migrate", "--only", "everything").status).toBe(2);
  runCli(root, "migrate", "--only", "tool-link");
  expect(contents(root)).toEqual({
    ...APP,
    "server.ts": expect.stringContaining('ui: { resourceUri: "ui://app/view" }'),
  });
});

test("follows the config as a check does: a named one, its ignores, and one in a subfolder", () => {
  const root = createProject({
    "other.json": '{ "ignores": ["old"] }',
    "server.ts": 'import { meta } from "./old/meta";\nserver.registerTool("a", { _meta: meta }, run);',
    "old/meta.ts": 'export const meta = { "openai/outputTemplate": "ui://a" };',
    "old/server.ts": SERVER,
    "inner/bridgelint.config.json": '{ "ignores": ["skipped.ts"] }',
    "inner/server.ts": SERVER,
    "inner/skipped.ts": SERVER,
  });
  const patchedWith = (...args: string[]) => {
    const { stdout, stderr } = runCli(root, "migrate", "--dry-run", ...args);
    return { files: Array.from(stdout.matchAll(/^\+\+\+ b\/(\S+)/gm), ([, name]) => name).sort(), stderr };
  };
  expect(patchedWith().files).toEqual(["inner/server.ts", "old/meta.ts", "old/server.ts"]);
  expect(patchedWith("--config", "other.json")).toEqual({
    files: ["inner/server.ts", "inner/skipped.ts"],
    stderr: expect.stringContaining("old/meta.ts: the config leaves it out"),
  });
});

test("--host limits the report to the hosts that matter", () => {
  const { stderr } = runCli(createProject(APP), "migrate", "--dry-run", "--host", "claude", ".");
  expect(stderr).toMatch(/src\/view.ts: [a-z ]+ Claude\n/);
});

test("a folder with no app has nothing to migrate", () => {
  expect(runCli(createProject({}), "migrate")).toMatchObject({ status: 0, stdout: "Nothing to migrate.\n" });
});
