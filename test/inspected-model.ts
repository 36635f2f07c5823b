import { runCli } from "@bridgelint/testing";
import { expect } from "vitest";

/** What `inspect` prints, without places, so that source and a running server can be compared. */
export function inspectedModel(cwd, ...args) {
  const { stdout, stderr } = runCli(cwd, "inspect", "--format", "json", ...args);
  expect(stdout, stderr).not.toBe("");
  const { tools, resources, views } = JSON.parse(stdout);
  return {
    tools: Object.fromEntries(tools.map(({ name, resourceUri, visibility }) => [name, { resourceUri, visibility }])),
    resources: Object.fromEntries(resources.map(({ uri, csp }) => [uri, csp])),
    origins: [
      ...new Set(views.flatMap(({ origins }) => origins.map(({ origin, verdict }) => `${origin} ${verdict}`))),
    ].sort(),
  };
}
