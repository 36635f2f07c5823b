import { execFileSync, spawnSync } from "node:child_process";
import { appendFileSync, chmodSync, readdirSync, readFileSync, statSync, symlinkSync, truncateSync } from "node:fs";
import path from "node:path";
import { analyze, inspect } from "@bridgelint/api";
import { isBuilt, DEFAULT_CONFIG, Project, SourceFile } from "@bridgelint/core/model";
import { appWithScript, BIN, createProject, REPOSITORY, runCli, server, writeFiles } from "@bridgelint/testing";
import { describe, expect, test } from "vitest";

function filesOf(app) {
  const root = path.join(REPOSITORY, "fixtures", app);
  const names = readdirSync(root, { recursive: true }).filter((name) => statSync(path.join(root, name)).isFile());
  return Object.fromEntries(names.map((name) => [name, readFileSync(path.join(root, name), "utf8")]));
}

const mapFiles = (files, change) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [name, change(text, name)]));
const findingsIn = (cwd) => analyze({ cwd }).findings;
const subjectsIn = (report) =>
  report.findings.filter(({ rule }) => rule === "no-undeclared-origin").map(({ subject }) => subject);

const SAVED_AS = {
  "with a byte order mark": (text) => `\uFEFF${text}`,
  "with CRLF": (text) => text.replaceAll("\n", "\r\n"),
  "as UTF-16LE": (text) => Buffer.from(`\uFEFF${text}`, "utf16le"),
  "as UTF-16BE": (text) => Buffer.from(`\uFEFF${text}`, "utf16le").swap16(),
  "with a stray Latin-1 byte": (text, name) =>
    /\.[jt]sx?$/.test(name) ? Buffer.concat([Buffer.from(text), Buffer.from("// caf\xe9\n", "latin1")]) : text,
  "with upper-case tags and no quotes": (text, name) =>
    name.endsWith(".html")
      ? text
          .replace(/<\/?\w+/g, (tag) => tag.toUpperCase())
          .replace(/ (\w+)="(\S+)"/g, (_all, key, value) => ` ${key.toUpperCase()}=${value}`)
      : text,
};

/** An edit's offsets count the file's own line ends, and its text has them. */
const withoutOffsets = (report) =>
  JSON.parse(JSON.stringify(report).replaceAll("\\r\\n", "\\n"), (key, value) =>
    key === "start" || key === "end" ? undefined : value,
  );

describe.each(["demo", "clean-react", "inline-json-rpc", "legacy-low-level", "monorepo", "next-page"])("%s", (app) => {
  const files = filesOf(app);
  const clean = () => analyze({ cwd: path.join(REPOSITORY, "fixtures", app) });

  test.each(Object.entries(SAVED_AS))("gives the same report when saved %s", (_how, change) => {
    expect(withoutOffsets(analyze({ cwd: createProject(mapFiles(files, change)) }))).toEqual(withoutOffsets(clean()));
  });

  test("gives the same report below a path with spaces, accents and brackets", () => {
    const folder = "Mes projets/[é] (1) #2 100%";
    const root = createProject(
      Object.fromEntries(Object.entries(files).map(([name, text]) => [`${folder}/${name}`, text])),
    );
    expect(analyze({ cwd: path.join(root, folder) })).toEqual(clean());
  });
});

describe("beside a damaged file", () => {
  const files = filesOf("demo");
  const clean = () => findingsIn(path.join(REPOSITORY, "fixtures/demo"));
  const unreadIn = (cwd) =>
    analyze({ cwd })
      .unresolved.filter(({ kind }) => kind === "file")
      .map(({ file }) => file);

  test("links that dangle or loop count as missing, and a pipe is named", () => {
    const cwd = createProject(files);
    symlinkSync("nowhere.ts", path.join(cwd, "dangling.ts"));
    symlinkSync("self.ts", path.join(cwd, "self.ts"));
    symlinkSync("..", path.join(cwd, "src/up"));
    execFileSync("mkfifo", [path.join(cwd, "pipe.ts")]);
    expect(findingsIn(cwd)).toEqual(clean());
    expect(unreadIn(cwd)).toEqual(["pipe.ts"]);
  });

  test("a file and a folder without permission are named", () => {
    const cwd = createProject({ ...files, "secret.ts": "", "closed/a.ts": "" });
    chmodSync(cwd, 0o755);
    for (const name of ["secret.ts", "closed"]) chmodSync(path.join(cwd, name), 0);
    // Root may read anything, so the program gives that up once its code is loaded.
    const program = `import { analyze } from ${JSON.stringify(path.join(REPOSITORY, "dist/index.js"))};
      analyze();
      if (process.getuid() === 0) process.setuid(65534);
      console.log(JSON.stringify(analyze()));`;
    const report = JSON.parse(
      execFileSync(process.execPath, ["--input-type=module", "--eval", program], { cwd, encoding: "utf8" }),
    );
    chmodSync(path.join(cwd, "closed"), 0o755);
    expect(report.findings).toEqual(clean());
    expect(report.unresolved.map(({ file, reason }) => `${file} ${reason}`)).toEqual([
      "closed It could not be read: EACCES.",
      "secret.ts It could not be read: EACCES.",
    ]);
  });

  test("a syntax error in a sibling changes nothing, and one in the app is named", () => {
    expect(findingsIn(createProject({ ...files, "src/draft.ts": "export const = {{" }))).toEqual(clean());
    const cwd = createProject({ ...files, "src/prices.ts": `${files["src/prices.ts"]}\nconst = {{` });
    expect(unreadIn(cwd)).toEqual(["src/prices.ts"]);
    expect(runCli(cwd).stdout).toContain("does not parse");
  });

  describe("the exit code of an app with no fault", () => {
    const app = filesOf("clean-react");
    const { tools, views } = inspect({ cwd: path.join(REPOSITORY, "fixtures/clean-react") });
    const serverFile = tools[0].file;
    const viewFile = views[0].files.find((file) => file.endsWith(".tsx"));
    const DAMAGE = {
      "does not parse": (file) => appendFileSync(file, "\nconst = {{"),
      "cannot be read": (file) => truncateSync(file, 60_000_000),
    };

    function checkAfter(damage, file, more = {}) {
      const cwd = createProject({ ...app, "draft.ts": "", ...more });
      damage(path.join(cwd, file));
      return runCli(cwd);
    }

    test("is 0 if a page's script is a template for a server elsewhere", () => {
      const cwd = createProject({ "view.html": "<script>window.openai?.theme; draw({% rows %});</script>" });
      expect(runCli(cwd)).toMatchObject({ status: 0, stdout: expect.stringContaining("does not parse") });
    });

    describe.each(Object.entries(DAMAGE))("if a file %s", (_how, damage) => {
      test.each([serverFile, viewFile])("is 1 for %s", (file) => {
        expect(checkAfter(damage, file)).toMatchObject({
          status: 1,
          stdout: expect.stringMatching(`${file}:\\d+:\\d+ +error +require-complete-check`),
        });
      });

      test("is 0 for a file that is ignored, or no part of the app", () => {
        const config = { "bridgelint.config.json": JSON.stringify({ ignores: [viewFile] }) };
        expect([checkAfter(damage, viewFile, config).status, checkAfter(damage, "draft.ts").status]).toEqual([0, 0]);
      });
    });
  });

  test("import cycles end", () => {
    const cwd = createProject({
      ...appWithScript('import { url, loop } from "./a"; fetch(url); fetch(loop);'),
      "a.ts": 'export * from "./b"; import { back } from "./b"; export const loop = back;',
      "b.ts": 'export * from "./a"; import { loop } from "./a"; export const back = loop, url = "https://a.test";',
    });
    expect(subjectsIn(analyze({ cwd }))).toEqual(["https://a.test"]);
  });

  test("a tsconfig that extends a package that is not installed still gives its paths", () => {
    const cwd = createProject({
      ...appWithScript('import { url } from "lib/url"; fetch(url);'),
      "tsconfig.json": '{ "extends": "@kit/tsconfig", "compilerOptions": { "paths": { "lib/*": ["./code/*"] } } }',
      "code/url.ts": 'export const url = "https://a.test";',
    });
    expect(subjectsIn(analyze({ cwd }))).toEqual(["https://a.test"]);
  });
});

describe("under a cap on memory and time", () => {
  function reportOn(cwd, megabytes = 500) {
    const { stdout, stderr } = spawnSync(
      process.execPath,
      [`--max-old-space-size=${megabytes}`, BIN, "--format", "json"],
      { cwd, encoding: "utf8", timeout: 100_000, maxBuffer: 1 << 28 },
    );
    expect(stderr).not.toMatch(/\n\s+at /);
    return JSON.parse(stdout);
  }
  const chain = (count, first, next) =>
    [
      `const v0 = ${first};`,
      ...Array.from({ length: count }, (_, index) => `const v${index + 1} = ${next(`v${index}`)};`),
    ].join("\n");
  const FAULT = '\nfetch("https://a.test");';

  test.each(
    Object.entries({
      "strings that double": `${chain(60, '"ab"', (v) => `${v} + ${v}`)} fetch(v60);`,
      "choices that double": `${chain(60, 'a ? "x" : "y"', (v) => `\`\${${v}}\${${v}}\``)} fetch(v60);`,
      "arrays that double": `${chain(60, '["x"]', (v) => `[...${v}, ...${v}]`)} v60.forEach((url) => fetch(url));`,
      "calls that double": `${chain(60, '() => "x"', (v) => `() => ${v}() + ${v}()`)} fetch(v60());`,
      "a long chain of aliases": `${chain(5000, '"/x"', (v) => v)} fetch(v5000);`,
      "a long sum": `fetch(${Array(3000).fill('"x"').join(" + ")});`,
      "endless recursion": "const grow = (text) => grow(text + text); fetch(grow('x'));",
      "a regular expression that backtracks": `fetch("${"a".repeat(80)}!".replace(/(a+)+$/, ""));`,
    }),
  )("%s do not hide a fault beside them", (_what, script) => {
    expect(subjectsIn(reportOn(createProject(appWithScript(script + FAULT))))).toEqual(["https://a.test"]);
  });

  test("HTML that doubles on the server does not stop the check", () => {
    const cwd = createProject({
      "server.ts": server({
        before: chain(60, 'a ? "<p>" : "<b>"', (v) => `\`<i>\${${v}}\${${v}}\` + (a ? ${v} : "")`),
        html: "v60",
      }),
    });
    expect(reportOn(cwd).summary.tools).toBe(1);
  });

  test.each([
    ["a script", appWithScript(`${"(".repeat(50_000)}1${")".repeat(50_000)}`), "main.tsx"],
    ["blocks", appWithScript(`${"{".repeat(2500)}fetch(url)${"}".repeat(2500)}`), "main.tsx"],
  ])("%s nested past the limit is named", (_what, files, file) => {
    expect(reportOn(createProject(files)).unresolved).toMatchObject([
      { file, reason: expect.stringContaining("nested") },
    ]);
  });

  test("deeply nested HTML is read", () => {
    const cwd = createProject({
      "server.ts": server(),
      "view.html": `${"<div>".repeat(20_000)}<img src="https://a.test/x.png">`,
    });
    expect(subjectsIn(reportOn(cwd))).toEqual(["https://a.test"]);
  });

  test("a file past the size limit is named", () => {
    const cwd = createProject(appWithScript(""));
    truncateSync(path.join(cwd, "main.tsx"), 3_000_000_000);
    expect(reportOn(cwd).unresolved).toMatchObject([
      { file: "main.tsx", reason: expect.stringContaining("limit of 50 MB") },
    ]);
  });

  test("a 20 MB bundle is checked", () => {
    const filler =
      '(()=>{let e=0;function t(n,r){return n.map(o=>({id:o.id+e++,label:"Row "+r}))}window.rows=t([],"a")})();';
    const cwd = createProject({
      "server.ts": server(),
      "view.html": `<script>${filler.repeat(20_000_000 / filler.length)}${FAULT}</script>`,
    });
    expect(subjectsIn(reportOn(cwd, 2048))).toEqual(["https://a.test"]);
  });
});

test("a new file above the project does not count as a change to it", () => {
  const above = createProject({ "app/package.json": "{}", "app/view.js": 'import "kit"; window.openai.theme;' });
  const project = new Project(path.join(above, "app"), DEFAULT_CONFIG);
  project.isFile(path.join(above, "package.json"));
  writeFiles(above, { "notes.txt": "" });
  expect(project.refresh()).toBe(false);
  writeFiles(above, { "package.json": "{}" });
  expect(project.refresh()).toBe(true);
});

test("a bundle is known as one beside a large inline source map, and a page with a large image is not", () => {
  const isBundle = (text) => isBuilt(new SourceFile("/a.js", text));
  expect(
    isBundle(`${"a();b({});".repeat(3000)}\n//# sourceMappingURL=data:application/json;base64,${"A".repeat(200_000)}`),
  ).toBe(true);
  expect(isBundle(`<img src="data:image/png;base64,${"A".repeat(200_000)}">\n<script>draw();</script>`)).toBe(false);
});
