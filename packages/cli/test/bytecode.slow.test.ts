import { spawnSync } from "node:child_process";
import { cpSync, readdirSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { createProject, REPOSITORY } from "@bridgelint/testing";
import { expect, test } from "vitest";
import { app } from "../../api/test/apps.ts";

/** A copy of the built package that has never run. */
function install() {
  const root = createProject({ "package.json": '{ "type": "module" }' });
  for (const folder of ["bin", "dist"])
    cpSync(path.join(REPOSITORY, folder), path.join(root, folder), {
      recursive: true,
      filter: (name) => !name.includes(".cache"),
    });
  const cache = () =>
    path.join(
      root,
      "dist",
      readdirSync(path.join(root, "dist")).find((name) => name.startsWith("cli.")),
    );
  const run = (cwd, ...args) => {
    const { stdout, stderr } = spawnSync(process.execPath, [path.join(root, "bin/bridgelint.js"), ...args], {
      cwd,
      env: {},
      encoding: "utf8",
    });
    return { stdout, stderr, written: statSync(cache()).mtimeMs };
  };
  return { run, cache };
}

test("bytecode is written again only by a run that needs more of the code", () => {
  const { run } = install();
  const cwd = createProject(app());
  const [help, first, second] = [run(cwd, "--help"), run(cwd), run(cwd)];
  expect(first.written).toBeGreaterThan(help.written);
  expect(second).toEqual(first);
  expect(run(createProject(app())).written).toBeGreaterThan(first.written);
});

test("after many projects, only a new parser adds to the bytecode", () => {
  const { run } = install();
  const { written } = Array.from({ length: 16 }, () => run(createProject(app()))).at(-1);
  expect(run(createProject(app())).written).toBe(written);
  expect(run(path.join(REPOSITORY, "fixtures/python-fastmcp")).written).toBeGreaterThan(written);
});

test.each(["", "not a list\nnor bytecode", '["compiler"]\nnot bytecode', "7\n"])(
  "a cache that holds %j is replaced",
  (damage) => {
    const { run, cache } = install();
    const cwd = createProject(app());
    const { stdout } = run(cwd);
    writeFileSync(cache(), damage);
    expect(run(cwd)).toMatchObject({ stdout, stderr: "" });
    expect(statSync(cache()).size).toBeGreaterThan(100_000);
  },
);
