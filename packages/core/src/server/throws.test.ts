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

test("a helper whose values take long to follow does not hide a later throw", () => {
  const view = `${NEW_APP}app.ontoolresult = ({ structuredContent }) => document.body.append(structuredContent.total);`;
  const files = appWithScript(view);
  const uri = /ui:\/\/[^"]+/.exec(files["server.ts"])[0];
  const steps = Array.from(
    { length: 12 },
    (_, n) => `const step${n + 1} = (text) => [1, 2, 3, 4, 5, 6, 7].map(() => step${n}(text)).join();`,
  );
  files["server.ts"] += `
    const step0 = (text) => text;
    ${steps.join("\n")}
    const refuse = () => { throw new Error("No stock."); };
    server.registerTool("failing", { _meta: { ui: { resourceUri: "${uri}" } } }, () => {
      step12("a").slice(1);
      refuse();
    });`;
  const [{ model }] = openTargets({ cwd: createProject(files) });
  expect(model.tools.at(-1)).toMatchObject({ name: "failing", throwsAt: expect.anything() });
});

test("a throw that lies too deep to find is listed as unresolved", () => {
  const view = `${NEW_APP}app.ontoolresult = ({ structuredContent }) => document.body.append(structuredContent.total);`;
  const steps = Array.from({ length: 12 }, (_, n) => `function step${n + 1}() { step${n}(); }`);
  const reasonsFor = (step) => {
    const files = appWithScript(view, {
      before: `function step0() { throw new Error("No stock."); }\n${steps.join("\n")}`,
      handler: `() => { ${step}(); return { content: [], structuredContent: { total: 1 } }; }`,
    });
    return openTargets({ cwd: createProject(files) })[0].model.unresolved.map(({ reason }) => reason);
  };
  expect(reasonsFor("step12")).toEqual([expect.stringContaining("Whether show can throw")]);
  expect(reasonsFor("step2")).toEqual([]);
});
