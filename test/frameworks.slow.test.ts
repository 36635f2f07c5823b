import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { createServer, type AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import path from "node:path";
import { writeFiles } from "@bridgelint/testing";
import { buildSync } from "esbuild";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { inspectedModel } from "./inspected-model.ts";
import { APPS, VERSIONS } from "./frameworks-apps.ts";

const root = realpathSync(mkdtempSync(path.join(tmpdir(), "bridgelint-frameworks-")));

beforeAll(() => {
  writeFiles(root, { "package.json": JSON.stringify({ dependencies: VERSIONS }) });
  const flags = ["--ignore-scripts", "--no-audit", "--no-fund", "--legacy-peer-deps", "--prefer-offline"];
  execFileSync("npm", ["install", ...flags], { cwd: root, stdio: "pipe" });
}, 600_000);

afterAll(() => rmSync(root, { recursive: true, force: true }));

function createApp(name) {
  const cwd = path.join(root, name);
  writeFiles(cwd, APPS[name]);
  return cwd;
}

test.each(["tmcp", "Mastra", "mcp-nest", "mcp-framework"])("%s serves what its source says", (name) => {
  const cwd = createApp(name);
  const fromSource = inspectedModel(cwd);
  expect(fromSource.origins).toEqual(["https://a.test allowed", "https://b.test blocked"]);
  // mcp-framework answers calls to a tool that is for views alone, but does not list it.
  if (name === "mcp-framework") delete fromSource.tools.save;

  const entryPoints = Object.keys(APPS[name]).filter((file) => file.startsWith("src/"));
  buildSync({ absWorkingDir: cwd, entryPoints, outdir: "dist", target: "node20" });
  expect(inspectedModel(cwd, "--server", "node dist/index.js")).toEqual(fromSource);
});

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}

test("Nuxt serves what its source says", { timeout: 300_000 }, async () => {
  const cwd = createApp("Nuxt");
  const fromSource = inspectedModel(cwd);
  expect(fromSource.origins).toEqual(["https://a.test allowed", "https://b.test blocked"]);

  const port = await freePort();
  // Without the test runner's variables, which would make it a test build.
  const env = { PATH: process.env.PATH, HOST: "127.0.0.1", PORT: String(port), NUXT_TELEMETRY_DISABLED: "1" };
  execFileSync(process.execPath, ["../node_modules/nuxt/bin/nuxt.mjs", "build"], { cwd, env, stdio: "pipe" });
  const server = spawn(process.execPath, [".output/server/index.mjs"], { cwd, env });
  onTestFinished(() => void server.kill());
  await once(server.stdout, "data");
  expect(inspectedModel(cwd, "--url", `http://127.0.0.1:${port}/mcp`)).toEqual(fromSource);
});
