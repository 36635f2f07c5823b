import { rmSync } from "node:fs";
import { analyze } from "@bridgelint/api";
import { createProject, server, writeFiles } from "@bridgelint/testing";
import { buildSync } from "esbuild";
import { expect, test } from "vitest";
import { IMAGE, ORIGIN_RULE, read } from "./apps.ts";

const SOURCE = `import { track } from "tracker";

const endpoint: string = "https://api.example.com/cart";
fetch(endpoint);
track();
`;
// Long enough for the bundle to count as minified.
const LIBRARY = `/*! eslint-disable */
export function track() {
  navigator.sendBeacon("https://stats.example.com/hit", "${"{x}".repeat(7_000)}");
}`;

/** A built server whose page loads, or holds, the view's bundle. */
function built({ sourcemap, isInlined = false, source = SOURCE, ...options }) {
  const cwd = createProject({
    "package.json": "{}",
    "src/main.ts": source,
    "node_modules/tracker/index.js": LIBRARY,
    "dist/server.js": server(),
  });
  const entryPoints = ["src/main.ts"];
  buildSync({
    absWorkingDir: cwd,
    entryPoints,
    outfile: "dist/a.js",
    bundle: true,
    minify: true,
    sourcemap,
    ...options,
  });
  const script = isInlined ? `<script>${read(cwd, "dist/a.js")}</script>` : '<script src="./a.js"></script>';
  writeFiles(cwd, { "dist/view.html": `<!doctype html>\n<title>Shop</title>${script}` });
  if (isInlined) rmSync(`${cwd}/dist/a.js`);
  return cwd;
}

const originsIn = (cwd: string) =>
  analyze({ cwd, paths: ["dist"] }).findings.filter(({ rule }) => rule === "no-undeclared-origin");

const MAPPED = [
  {
    file: "node_modules/tracker/index.js",
    line: 3,
    column: 25,
    message: expect.stringContaining("the library tracker"),
  },
  { file: "src/main.ts", line: 3, column: 27, endColumn: 55, message: expect.not.stringContaining("bundle") },
];

test.each([
  { sourcemap: "linked" },
  { sourcemap: "inline" },
  { sourcemap: "external" },
  { sourcemap: "linked", sourcesContent: false },
  { sourcemap: "linked", isInlined: true },
  { sourcemap: "inline", isInlined: true },
])("a finding is reported at its original place with %j", (options) => {
  const findings = originsIn(built(options));
  expect(findings).toMatchObject(MAPPED);
  expect(findings[1].related.at(-1)).toMatchObject({ file: options.isInlined ? "dist/view.html" : "dist/a.js" });
});

test("the map's own copy stands in for a source that is gone", () => {
  const cwd = built({ sourcemap: "linked" });
  for (const folder of ["src", "node_modules"]) rmSync(`${cwd}/${folder}`, { recursive: true });
  expect(originsIn(cwd)).toMatchObject(MAPPED);
});

test("a comment in the original silences the finding", () => {
  const source = SOURCE.replace("\n\n", `\n// eslint-disable-next-line ${ORIGIN_RULE}\n`);
  expect(originsIn(built({ sourcemap: "linked", source }))).toMatchObject([MAPPED[0]]);
});

test.each([undefined, "{ not JSON", '{ "version": 3 }', '{ "version": 3, "sources": [], "mappings": "AAAA" }'])(
  "with the map %j, a finding says that it comes from the bundle",
  (map) => {
    const cwd = built({ sourcemap: false, banner: { js: "/* eslint-disable */" } });
    if (map) writeFiles(cwd, { "dist/a.js.map": map });
    const inBundle = { file: "dist/a.js", message: expect.stringContaining("It comes from the bundle") };
    expect(originsIn(cwd)).toMatchObject([inBundle, inBundle]);
  },
);

test("beside its source, a build adds only its libraries' findings, and says so", () => {
  const cwd = built({ sourcemap: false, isInlined: true });
  writeFiles(cwd, {
    "server.ts": server({ html: 'readFileSync(new URL("./dist/view.html", import.meta.url), "utf8")' }),
    "view.html": '<!doctype html><script type="module" src="./src/main.ts"></script>',
  });
  expect(analyze({ cwd }).findings.filter(({ rule }) => rule === "no-undeclared-origin")).toMatchObject([
    { file: "dist/view.html", subject: "https://stats.example.com", message: expect.stringContaining("a library") },
    { file: "src/main.ts", subject: "https://api.example.com" },
  ]);
});

test("markup beside an inlined bundle is the author's own", () => {
  const cwd = built({ sourcemap: false, isInlined: true });
  writeFiles(cwd, { "dist/view.html": `${read(cwd, "dist/view.html")}\n${IMAGE}` });
  expect(originsIn(cwd).at(-1)).toMatchObject({
    subject: "https://img.example.com",
    message: expect.not.stringContaining("bundle"),
  });
});
