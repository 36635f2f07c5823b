import { spawnSync } from "node:child_process";
import { cpSync, rmSync } from "node:fs";
import { createProject, server, writeFiles } from "@bridgelint/testing";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { ALLOWS_API, app, BRIDGE, FETCH, IMAGE, inFolder, page, read, WITHOUT_TEARDOWN } from "../../api/test/apps.ts";
import { briefly, eslintIn, installedProject, VERSIONS } from "./eslint.ts";

const BLOCKED = "no-undeclared-origin";

describe.each(VERSIONS)("one instance of ESLint $version", ({ ESLint: Linter }) => {
  /** Lints as an editor does, and holds each result against that of a fresh instance on a copy with the text saved. */
  function editorIn(cwd: string) {
    const eslint = eslintIn(cwd, { Linter });
    return async (filePath: string, text = read(cwd, filePath)) => {
      const warm = await eslint.lintText(text, { filePath });
      const copy = createProject({});
      cpSync(cwd, copy, { recursive: true });
      writeFiles(copy, { [filePath]: text });
      const [cold] = await eslintIn(copy, { Linter }).lintFiles(filePath);
      expect(warm[0].messages).toEqual(cold.messages);
      return briefly(cwd, warm);
    };
  }

  test("follows unsaved edits, and forgets them", async () => {
    const lint = editorIn(createProject(app({ "view.html": page(IMAGE) })));
    expect(await lint("main.ts")).toEqual([]);
    expect(await lint("main.ts", FETCH)).toEqual([`main.ts:1 ${BLOCKED}`]);
    expect(await lint("main.ts", `\n\n${FETCH}`)).toEqual([`main.ts:3 ${BLOCKED}`]);
    expect(await lint("server.ts", server({ resourceMeta: ALLOWS_API }))).toEqual([`server.ts:7 ${BLOCKED}`]);
    expect(await lint("main.ts", FETCH)).toEqual([`main.ts:1 ${BLOCKED}`]);
    expect(await lint("bridge.ts", WITHOUT_TEARDOWN)).toEqual(["bridge.ts:2 handle-teardown"]);
    expect(await lint("bridge.ts")).toEqual([]);
    expect(await lint("main.ts")).toEqual([]);
  });

  test("stays right while code that the check does not read is typed and saved", async () => {
    const cwd = createProject(app({ "main.ts": "export const size = 1;", "view.html": page(IMAGE) }));
    const lint = editorIn(cwd);
    const unused = (body) => `export const size = 1;\nfunction later() { ${body} }`;
    expect(await lint("main.ts", unused(""))).toEqual([]);
    expect(await lint("main.ts", unused("let first;"))).toEqual([]);
    writeFiles(cwd, { "main.ts": unused("let first;") });
    expect(await lint("main.ts")).toEqual([]);
    expect(await lint("main.ts", `${unused("let second;")}\n${FETCH}`)).toEqual([`main.ts:3 ${BLOCKED}`]);
    const allowing = server({ resourceMeta: ALLOWS_API });
    writeFiles(cwd, { "server.ts": allowing });
    expect(await lint("main.ts", `${unused("let third;")}\n${FETCH}`)).toEqual([]);
    expect(await lint("main.ts", `\n${unused("let fourth;")}\n${FETCH}`)).toEqual([]);
    writeFiles(cwd, { "server.ts": server() });
    expect(await lint("main.ts", `\n${unused("let fifth;")}\n${FETCH}`)).toEqual([`main.ts:4 ${BLOCKED}`]);
  });

  test("moves findings and their fixes past an edit that the check does not read", async () => {
    const lint = editorIn(createProject(app({})));
    const bridge = (note) => `/* ${note} */ ${WITHOUT_TEARDOWN}`;
    for (const note of ["a", "a note", "", "two\nlines"]) expect(await lint("bridge.ts", bridge(note))).toHaveLength(1);
  });

  test("checks the latest text with a rule that is turned on after an unread edit", async () => {
    const cwd = createProject(app({}));
    const withoutRule = eslintIn(cwd, { Linter, extra: [{ rules: { [`mcp-apps/${BLOCKED}`]: "off" } }] });
    for (const text of [FETCH, `\n${FETCH}`]) await withoutRule.lintText(text, { filePath: "main.ts" });
    expect(await editorIn(cwd)("main.ts", `\n\n${FETCH}`)).toEqual([`main.ts:3 ${BLOCKED}`]);
  });

  test("survives half-typed files, open or saved", async () => {
    const cwd = createProject(app({ "main.ts": FETCH }));
    const lint = editorIn(cwd);
    for (let length = 0; length < BRIDGE.length; length += 23) await lint("bridge.ts", BRIDGE.slice(0, length));
    for (let length = 0; length < server().length; length += 61) {
      writeFiles(cwd, { "server.ts": server().slice(0, length) });
      await lint("main.ts");
    }
    writeFiles(cwd, { "server.ts": server() });
    expect(await lint("main.ts")).toEqual([`main.ts:1 ${BLOCKED}`]);
  });

  test("sees changes to the server's CSP, the page, the config and the baseline", async () => {
    const cwd = createProject(app({ "main.ts": FETCH }));
    const lint = editorIn(cwd);
    const after = (files, file = "main.ts") => (writeFiles(cwd, files), lint(file));
    const accepted = { rule: BLOCKED, file: "main.ts", subject: "https://api.example.com", count: 1 };
    expect(await after({})).toHaveLength(1);
    expect(await after({ "server.ts": server({ resourceMeta: ALLOWS_API }) })).toEqual([]);
    expect(await after({ "server.ts": server({ resourceMeta: ALLOWS_API.replace("api", "ipa") }) })).toHaveLength(1);
    expect(await after({ "view.html": page(IMAGE) }, "server.ts")).toEqual([`server.ts:7 ${BLOCKED}`]);
    expect(await after({ "bridgelint.config.json": '{ "ignores": ["main.ts"] }' })).toEqual([]);
    await expect(after({ "bridgelint.config.json": '{ "ignore": [] }' })).rejects.toThrow('Did you mean "ignores"?');
    await expect(after({})).rejects.toThrow('Did you mean "ignores"?');
    expect(await after({ "bridgelint.config.json": "{}" })).toHaveLength(1);
    expect(await after({ "bridgelint.baseline.json": JSON.stringify({ version: 1, findings: [accepted] }) })).toEqual(
      [],
    );
  });

  test("sees added and deleted files", async () => {
    const cwd = createProject(app({ "main.ts": 'import "./lib/cart.ts";' }));
    const lint = editorIn(cwd);
    expect(await lint("lib/cart.ts", FETCH)).toEqual([`lib/cart.ts:1 ${BLOCKED}`]);
    writeFiles(cwd, { "lib/cart.ts": FETCH });
    expect(await lint("lib/cart.ts")).toHaveLength(1);
    rmSync(`${cwd}/server.ts`);
    expect(await lint("lib/cart.ts")).toEqual([]);
    writeFiles(cwd, { "index.ts": server() });
    expect(await lint("lib/cart.ts")).toHaveLength(1);
  });

  test("keeps two projects apart", async () => {
    const cwd = createProject({
      ...inFolder("a", app({ "main.ts": FETCH })),
      ...inFolder("b", app({ "main.ts": FETCH })),
    });
    const lint = editorIn(cwd);
    expect([await lint("a/main.ts"), await lint("b/main.ts")].flat()).toHaveLength(2);
    writeFiles(cwd, { "a/server.ts": server({ resourceMeta: ALLOWS_API }) });
    expect([await lint("a/main.ts"), await lint("b/main.ts")].flat()).toEqual([`b/main.ts:1 ${BLOCKED}`]);
  });
});

test("in a large project, a file that is linted again, or has new text, sees the disk at once", async () => {
  const filler = Object.fromEntries(Array.from({ length: 200 }, (_, index) => [`lib/${index}.ts`, ""]));
  const cwd = createProject(app({ "main.ts": FETCH, ...filler }));
  // A clock that runs backwards between lints keeps the pause between scans from ever ending.
  let now = 0;
  const clock = vi.spyOn(performance, "now").mockImplementation(() => (now += 1));
  onTestFinished(() => clock.mockRestore());
  const eslint = eslintIn(cwd);
  const lint = async (filePath: string, text = read(cwd, filePath)) => {
    now -= 1e6;
    return briefly(cwd, await eslint.lintText(text, { filePath }));
  };
  await lint("lib/0.ts");
  expect(await lint("main.ts")).toHaveLength(1);
  writeFiles(cwd, { "server.ts": server({ resourceMeta: ALLOWS_API }) });
  expect(await lint("main.ts")).toEqual([]);
  await lint("lib/0.ts");
  await lint("lib/0.ts");
  writeFiles(cwd, { "server.ts": server() });
  expect(await lint("main.ts", `\n${FETCH}`)).toEqual([`main.ts:2 ${BLOCKED}`]);
});

test("memory stays level over many edits", () => {
  const padding = Array.from({ length: 300 }, (_, index) => `export const item${index} = { id: ${index} };\n`).join("");
  const script = `import { writeFileSync } from "node:fs";
    import { ESLint } from "eslint";
    const eslint = new ESLint();
    const [main, server] = ${JSON.stringify([padding + FETCH, padding + server()])};
    async function heapAfter(edits) {
      for (let edit = 0; edit < edits; edit++) {
        const mark = "// " + performance.now();
        if (edit % 2) writeFileSync("server.ts", server + mark);
        const [{ errorCount }] = await eslint.lintText(main + mark, { filePath: "main.ts" });
        if (errorCount !== 1) throw new Error("The finding is gone.");
      }
      gc();
      return process.memoryUsage().heapUsed;
    }
    const before = await heapAfter(40);
    console.log((await heapAfter(80)) - before);`;
  const config =
    'import mcpApps from "bridgelint/eslint"; export default [{ files: ["*.ts"] }, mcpApps.configs.recommended];';
  const cwd = installedProject(app({ ".edit.js": script, "eslint.config.js": config }));
  const { stdout, stderr } = spawnSync(process.execPath, ["--expose-gc", ".edit.js"], { cwd, encoding: "utf8" });
  expect(stderr).toBe("");
  // Keeping one syntax tree for each edit would take several times this.
  expect(Number.parseInt(stdout)).toBeLessThan(6_000_000);
});
