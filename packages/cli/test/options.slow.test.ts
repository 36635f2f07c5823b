import { analyze } from "@bridgelint/api";
import { rules } from "@bridgelint/rules";
import { createProject, runCli, writeFiles } from "@bridgelint/testing";
import { expect, test } from "vitest";
import { app, brief, FETCH, inFolder, read, WITHOUT_TEARDOWN } from "../../api/test/apps.ts";
import { sarifRun } from "./sarif.ts";

const WARNED = { "bridge.ts": WITHOUT_TEARDOWN, "main.ts": "setInterval(() => {}, 1000);" };
const FAULTY = app({ ...WARNED, "main.ts": FETCH + WARNED["main.ts"] });
const rulesIn = (cwd: string, ...args: string[]) =>
  JSON.parse(runCli(cwd, "--format", "json", ...args).stdout).findings.map(({ rule }) => rule);

test("explain prints a rule's page with no link to follow, and a report mentions it once", () => {
  const cwd = createProject(FAULTY);
  const { status, stdout } = runCli(cwd, "explain", "mcp-apps/require-complete-check");
  expect(status).toBe(0);
  expect(stdout).toMatch(/^# require-complete-check[^]*## Incorrect/);
  expect(stdout).not.toMatch(/\]\(/);
  expect(runCli(cwd, "explain").stdout.trim().split("\n")).toHaveLength(rules.length);
  expect(runCli(cwd, "explain", "unused-disable-directive").stdout).toContain("eslint-disable-next-line");
  expect(runCli(cwd).stdout.match(/bridgelint explain/g)).toHaveLength(1);
});

test("--quiet leaves warnings out, and --max-warnings still counts them", () => {
  expect(rulesIn(createProject(FAULTY), "--quiet")).toEqual(["no-undeclared-origin"]);
  const cwd = createProject(app(WARNED));
  expect(runCli(cwd, "--quiet")).toMatchObject({ status: 0, stdout: expect.stringMatching(/^0 errors in/) });
  expect(runCli(cwd, "--quiet", "--max-warnings", "0").status).toBe(1);
});

test("--rule runs only the rules named, even one that is off, and a path may follow", () => {
  const cwd = createProject(
    inFolder("a", { ...FAULTY, "bridgelint.config.json": '{ "rules": { "handle-teardown": "off" } }' }),
  );
  expect(rulesIn(cwd, "--rule", "mcp-apps/handle-teardown", "a")).toEqual(["handle-teardown"]);
  expect(rulesIn(cwd, "--rule", "handle-teardown,no-undeclared-origin")).toHaveLength(2);
});

test("--config takes the place of every other, with paths from its own folder", () => {
  const cwd = createProject({
    ...FAULTY,
    "bridgelint.config.json": '{ "rules": { "handle-teardown": "off" } }',
    "ci/config.json": '{ "envFiles": ["values"], "rules": { "no-undeclared-origin": "off" } }',
    "ci/values": "A=b",
  });
  expect(rulesIn(cwd, "--config", "ci/config.json")).toEqual(["handle-teardown"]);
});

test("the edits in JSON and SARIF fix their findings, suggestions included", () => {
  const cwd = createProject(FAULTY);
  const fixes = analyze({ cwd }).findings.map((finding) => finding.fixes[0]);
  expect(fixes.map(({ grade }) => grade)).toEqual(["suggestion", "unsafe"]);
  const { results } = sarifRun(runCli(cwd, "--format", "sarif").stdout);
  const [{ line, column, endLine, endColumn, text }] = fixes[1].edits;
  expect(results[1].fixes[0].artifactChanges).toMatchObject([
    {
      artifactLocation: { uri: "server.ts" },
      replacements: [
        { deletedRegion: { startLine: line, startColumn: column, endLine, endColumn }, insertedContent: { text } },
      ],
    },
  ]);
  for (const edit of fixes.flatMap(({ edits }) => edits).sort((one, other) => other.start - one.start)) {
    const before = read(cwd, edit.file);
    writeFiles(cwd, { [edit.file]: before.slice(0, edit.start) + edit.text + before.slice(edit.end) });
  }
  expect(brief(analyze({ cwd }))).toEqual([]);
});
