import { check } from "@bridgelint/api";
import { createProject, runCli, server } from "@bridgelint/testing";
import { buildSync } from "esbuild";
import { describe, expect, test } from "vitest";
import { app, read } from "../../api/test/apps.ts";
import { FORMATS } from "../src/commands/check-options.ts";
import { REPORTERS } from "../src/reporters/reporters.ts";

// Made up, and in pieces so that no scanner takes it for a leak.
const BODY = "q7Zr4Tm9Xw2Kd8Lp5Vb3Hn6Jc1Fy0GsAeUoR";
const KEY = ["ghp", BODY].join("_");
const PIECES = Array.from({ length: BODY.length - 3 }, (_, start) => BODY.slice(start, start + 4));
const leaksIn = (text: string) => PIECES.filter((piece) => text.includes(piece));

const RULE_OFF = { rules: { "no-secret-in-view": "off" } };
const REQUEST = `fetch("https://api.example.com", { headers: { token: "${KEY}" } });`;

describe.each([
  ["its own finding", { "main.ts": `export const key = "${KEY}";\nconsole.log(key);` }, {}],
  ["another finding's line", { "main.ts": REQUEST }, RULE_OFF],
  [
    "a line that is clipped at its start",
    { "main.ts": `${"x();".repeat(50)}x("${KEY}"); fetch("https://a.test");` },
    RULE_OFF,
  ],
  [
    "a line that is clipped at its end",
    { "main.ts": `fetch("https://a.test"); ${"x();".repeat(14)}x("${KEY}");` },
    RULE_OFF,
  ],
  ["a URL that a message quotes", { "main.ts": `fetch("/api/cart?token=${KEY}");` }, RULE_OFF],
])("a credential in %s", (_name, files, config) => {
  test("is in no format", () => {
    const run = check({ cwd: createProject(app(files, config)) });
    expect(REPORTERS.pretty(run)).toContain("****");
    expect(FORMATS.flatMap((format) => leaksIn(REPORTERS[format](run)))).toEqual([]);
  });
});

test("nor is it in a baseline, or in what inspect prints", () => {
  const cwd = createProject(app({ "main.ts": `${REQUEST}\nfetch("/api/${KEY}");` }));
  runCli(cwd, "--update-baseline");
  const baseline = read(cwd, "bridgelint.baseline.json");
  expect(baseline).toContain("no-relative-url");
  expect(leaksIn(baseline + runCli(cwd, "inspect", "--format", "json").stdout)).toEqual([]);
  expect(runCli(cwd).status).toBe(0);
});

test("a credential that is found in a bundle is hidden in its source too", () => {
  const cwd = createProject({
    "src/main.ts": REQUEST,
    "dist/server.js": server(),
    "dist/view.html": '<!doctype html><script src="./a.js"></script>',
  });
  buildSync({ absWorkingDir: cwd, entryPoints: ["src/main.ts"], outfile: "dist/a.js", minify: true, sourcemap: true });
  const text = REPORTERS.pretty(check({ cwd, paths: ["dist"] }));
  expect(text).toContain("src/main.ts:1:8");
  expect(leaksIn(text)).toEqual([]);
});

describe.each([
  ["a known format", `"${KEY}"`],
  ["no known format", `{ apiKey: "${BODY}" }`],
  ["a header", `{ Authorization: "Bearer ${BODY}" }`],
  ["a URL's password", `"https://shop:${BODY}@api.example.com"`],
])("a server's credential in %s", (_name, code) => {
  const toolMeta = `{ "openai/outputTemplate": "ui://app/view", "openai/visibility": "public", login: ${code} }`;
  const files = app({ "server.ts": server({ toolMeta }).replace("registerAppTool(server, ", "server.registerTool(") });

  test("is in no format", () => {
    const run = check({ cwd: createProject(files) });
    expect(run.findings).not.toEqual([]);
    expect(FORMATS.flatMap((format) => leaksIn(REPORTERS[format](run)))).toEqual([]);
  });

  test.each(["--diff", "migrate --dry-run"])("is masked in the patch of %s", (args) => {
    const { stdout, stderr } = runCli(createProject(files), ...args.split(" "));
    expect(stdout).toContain("****");
    expect(stderr).toContain("A credential in server.ts is masked");
    expect(leaksIn(stdout + stderr)).toEqual([]);
  });
});

test("a credential in a CSP entry is in neither a message, a fix nor what inspect prints", () => {
  const resourceMeta = `{ ui: { csp: { connectDomains: ["https://api.example.com/v1?token=${KEY} "] } } }`;
  const cwd = createProject(app({ "server.ts": server({ resourceMeta }) }));
  const printed = runCli(cwd, "--format", "json").stdout + runCli(cwd, "inspect").stdout;
  expect(printed).toContain("token=****");
  expect(leaksIn(printed)).toEqual([]);
});

test("envFiles give origins, and nothing else of theirs is printed", () => {
  const main = `
    fetch(import.meta.env.VITE_API_URL);
    fetch(\`https://\${import.meta.env.VITE_TENANT}.example.com/a\`);
    fetch(\`/orders/\${import.meta.env.VITE_ACCOUNT}/\${import.meta.env.VITE_SIGNATURE}\`);`;
  const files = {
    "main.ts": main,
    ".env": `VITE_TENANT=old\rVITE_ACCOUNT=${BODY.toLowerCase()}\nVITE_SIGNATURE=${BODY}`,
    ".env.production": `\uFEFFHOST=api.example.com\r\nexport VITE_API_URL="https://\${HOST}/${BODY}" # Ours.\r\nVITE_TENANT=acme\r\n`,
  };
  const cwd = createProject(app(files, { envFiles: [".env", ".env.production"] }));
  const run = check({ cwd });
  const origins = run.findings.filter(({ rule }) => rule.name === "no-undeclared-origin").map(({ subject }) => subject);
  expect(origins).toEqual(["https://api.example.com", "https://acme.example.com"]);
  const printed = FORMATS.map((format) => REPORTERS[format](run)).join() + runCli(cwd, "inspect").stdout;
  expect(printed).toContain("/orders/****");
  expect(printed.toLowerCase()).not.toContain(BODY.toLowerCase().slice(0, 8));
});
