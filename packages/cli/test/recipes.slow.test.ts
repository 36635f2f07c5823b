import { spawnSync } from "node:child_process";
import { BIN, createProject, server, writeFiles } from "@bridgelint/testing";
import { load } from "js-yaml";
import { expect, test } from "vitest";
import manifest from "../../../package.json" with { type: "json" };
import { ALLOWS_API, app, FETCH, fromManual, install, read } from "../../api/test/apps.ts";
import { sarifRun } from "./sarif.ts";

const projectWith = (title: string) => install(createProject(app({ "main.ts": FETCH, ...fromManual("ci", title) })));

const shell = (cwd: string, command: string) =>
  spawnSync("sh", ["-ec", command], { cwd, encoding: "utf8", env: { ...process.env, npm_config_offline: "true" } });

test("the workflow's check fails, and leaves a valid log where its upload looks", () => {
  const title = ".github/workflows/bridgelint.yml";
  const cwd = projectWith(title);
  const [checking, upload] = load(read(cwd, title)).jobs.check.steps.slice(-2);
  expect(shell(cwd, checking.run).status).toBe(1);
  expect(sarifRun(read(cwd, upload.with.sarif_file)).results).toMatchObject([{ ruleId: "no-undeclared-origin" }]);
});

test("the workflow for a repository with no package.json annotates a page", () => {
  const title = ".github/workflows/mcp-app.yml";
  const view = `<!doctype html><script>parent.postMessage({ jsonrpc: "2.0", id: 1, method: "ui/initialize" }, "*");</script>`;
  const cwd = createProject({ ...fromManual("ci", title), "view.html": view });
  const { run } = load(read(cwd, title)).jobs.check.steps.at(-1);
  expect(run).toContain(`/${manifest.name}-${manifest.version}.tgz `);
  const { status, stdout } = shell(cwd, run.replace(/npx --yes \S+/, `"${process.execPath}" "${BIN}"`));
  expect({ status, stdout }).toEqual({ status: 1, stdout: expect.stringMatching(/^::error .*file=view.html,line=1/m) });
});

test("the git hook stops a commit until the fault is corrected", () => {
  const cwd = projectWith(".githooks/pre-commit");
  shell(cwd, "git init -q; chmod +x .githooks/pre-commit; git config core.hooksPath .githooks");
  const commit =
    "git add *.ts; git -c user.name=Test -c user.email=test@example.com -c commit.gpgsign=false commit -qm App";
  expect(shell(cwd, commit)).toMatchObject({ status: 1, stderr: expect.stringContaining("no-undeclared-origin") });
  writeFiles(cwd, { "server.ts": server({ resourceMeta: ALLOWS_API }) });
  expect(shell(cwd, commit).status).toBe(0);
});

test("the entry for pre-commit fails on a fault", () => {
  const cwd = projectWith(".pre-commit-config.yaml");
  const [hook] = load(read(cwd, ".pre-commit-config.yaml")).repos[0].hooks;
  expect(shell(cwd, hook.entry)).toMatchObject({ status: 1, stdout: expect.stringContaining("no-undeclared-origin") });
});

test("the VS Code task's patterns match the report", () => {
  const cwd = projectWith(".vscode/tasks.json");
  const [{ command, problemMatcher }] = JSON.parse(read(cwd, ".vscode/tasks.json")).tasks;
  const lines = shell(cwd, command).stdout.split("\n");
  const fields = problemMatcher.pattern.flatMap(({ regexp, ...groups }, index) =>
    Object.entries(groups).map(([name, group]) => [name, new RegExp(regexp).exec(lines[index])[group]]),
  );
  expect(Object.fromEntries(fields)).toEqual({
    ...{ file: "main.ts", line: "1", column: "8", severity: "error", code: "no-undeclared-origin" },
    message: expect.stringMatching(/^https:\/\/api.example.com is blocked/),
  });
});
