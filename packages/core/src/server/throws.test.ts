import { openTargets } from "@bridgelint/api";
import { appWithScript, createProject, NEW_APP } from "@bridgelint/testing";
import { expect, test } from "vitest";

test("behind a wrapper, a throw belongs only to the tool whose handler has it", () => {
  const view = `${NEW_APP}app.ontoolresult = ({ structuredContent }) => document.body.append(structuredContent.total);`;
  const files = appWithScript(view);
  const uri = /ui:\/\/[^"]+/.exec(files["server.ts"])[0];
  files["server.ts"] += `
    const add = (name, run) => server.registerTool(name, { _meta: { ui: { resourceUri: "${uri}" } } }, () => run());
    add("safe", () => ({ content: [] }));
    add("failing", () => { throw new Error("No stock."); });`;
  const [{ model }] = openTargets({ cwd: createProject(files) });
  expect(model.tools.map(({ name, throwsAt }) => [name, throwsAt !== undefined]).slice(1)).toEqual([
    ["safe", false],
    ["failing", true],
  ]);
});
