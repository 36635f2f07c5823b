import { readFileSync } from "node:fs";
import { analyze, check } from "@bridgelint/api";
import { appWithScript, createProject, lint, NEW_APP, runCli } from "@bridgelint/testing";
import { describe, expect, test } from "vitest";

const OTHER = 'server.registerTool("more", {}, async () => ({ content: [], structuredContent: { page: 2 } }));';

function app(body, sent = "{ title: 'Pots', pots: [{ id: 1 }] }", more = "") {
  const files = appWithScript(
    `${NEW_APP}app.ontoolresult = async (result) => { const data = result.structuredContent; ${body} };`,
    {
      handler: `async () => ({ content: [], structuredContent: ${sent} })`,
      before: 'import { z } from "zod";',
    },
  );
  return { ...files, "server.ts": files["server.ts"] + more };
}
const subjects = (...args) => lint("no-missing-result-field", app(...args)).map(({ subject }) => subject);

test("names the field, and the nearest one that is sent and not read", () => {
  expect(
    lint("no-missing-result-field", app("draw(data.title, data.items.length); draw(data.items[0]);")),
  ).toMatchObject([
    { subject: "structuredContent.items", message: expect.stringContaining("nearest name that is sent is pots") },
  ]);
});

test.each([
  [
    "rows that are mapped",
    "data.rows.map((row) => row.name);",
    "{ rows: (await query()).map((row) => ({ label: row.name })) }",
    "rows[].name",
  ],
  [
    "a list that is filled in",
    "data.rows[0].name;",
    "(() => { const rows = []; for (const row of query()) rows.push({ label: row }); return { rows }; })()",
    "rows[].name",
  ],
  ["a field beside an unknown one", "draw(data.name);", "{ owner: await query() }", "name"],
  ["an object that is taken for a list", "data.page.map(draw);", "{ page: { rows: [] } }", "page[]"],
  [
    "a list whose items go to a shared fallback",
    "const tint = (one) => one.color ?? one.title; tint(data); data.parts.map(tint);",
    undefined,
    "parts",
  ],
  [
    "a field that the view's own object only copies",
    "const show = (page) => draw(page.owner); show(data); show({ pots: data.pots, owner: data.owner });",
    undefined,
    "owner",
  ],
  ["a field that is compared", 'if (data.title) return; if (data.status === "done") return;', undefined, "status"],
  ["a field with a plain default", "draw(data.count ?? 0);", undefined, "count"],
])("reports %s", (_name, body, sent, path) => {
  expect(subjects(body, sent)).toEqual([`structuredContent.${path}`]);
});

test.each([
  ["a fallback name", "(data.items ?? data.pots).map((one) => one.id);"],
  ["a value that may be a list", "Array.isArray(data) ? data.map(draw) : data.pots.map(draw);"],
  ["a branch for a kind that no tool sends", 'switch (data.title) { case "Draft": draw(data.author); }'],
  ["a chain of tests", "if (data.items) draw(data.items[0].id); else if (data.pots) draw(data.pots);"],
  ["a wrapper that a host may add", "draw((data.structuredContent ?? data).title);"],
  ["a field that the view sets", "data.seen = true; draw(data.seen);"],
  ["a field of the view's own copy", "data.pots.map((one) => ({ ...one, isOpen: false })).map((one) => one.isOpen);"],
  [
    "a field of the view's own object, in code that also takes a result",
    "const show = (page) => draw(page.pots, page.isStale); show(data); show({ pots: data.pots, isStale: true });",
  ],
  ["a key that the host adds", 'draw(result._meta?.["openai/widgetSessionId"]);'],
  ["an optional field", "draw(data.note);", '{ ...(late() && { note: "Late" }) }'],
  ["a field of another of its tools", 'draw(data.page); app.callServerTool({ name: "more" });', undefined, OTHER],
])("accepts %s", (_name, ...args) => {
  expect(subjects(...args)).toEqual([]);
});

test("takes a closed output schema for a result that is not known", () => {
  const tool = 'server.registerTool("stock", { outputSchema: { left: z.number() } }, () => stock());';
  const body =
    'const { structuredContent: stock } = await app.callServerTool({ name: "stock" }); draw(stock.left, stock.sold);';
  expect(subjects(body, undefined, tool)).toEqual(["structuredContent.sold"]);
});

test.each([
  ["an open object", "draw(data.name);", "{ ...(await query()) }", "Whether show sends structuredContent.name"],
  [
    "a library that reads it",
    '(await import("https://esm.sh/chart.js")).draw(data.pots);',
    undefined,
    "What is read from structuredContent.pots",
  ],
])("lists %s as unresolved", (_name, body, sent, reason) => {
  const { findings, unresolved } = check({ cwd: createProject(app(body, sent)), rules: ["no-missing-result-field"] });
  expect(findings).toEqual([]);
  expect(unresolved.map((one) => one.reason)).toContainEqual(expect.stringContaining(reason));
});

test.each(["data.language", "data.language?.length"])(
  "accepts %s as a test of a field that another view's tool sends",
  (condition) => {
    const other = `export const add = (server) => server.registerTool("other", { _meta: { ui: { resourceUri: "ui://app/other" } } },
    async () => ({ content: [], structuredContent: { language: "nl" } }));`;
    const files = app(`if (${condition}) draw(data.language);`);
    expect(lint("no-missing-result-field", files)).toHaveLength(1);
    expect(lint("no-missing-result-field", { ...files, "other.ts": other })).toEqual([]);
  },
);

test.each([
  ["a fallback", "draw(data.label ?? data.title);"],
  ["a field that the view adds", "data.label = 'New';"],
])("%s for one tool's result says nothing of another's", (_what, use) => {
  const call = 'const next = await app.callServerTool({ name: "more" }); draw(next.structuredContent.label);';
  expect(subjects(use, undefined, OTHER)).toEqual([]);
  expect(subjects(use + call, undefined, OTHER)).toEqual(["structuredContent.label"]);
});

describe("a field that is read in several places", () => {
  const rules = ["no-missing-result-field"];
  const withHelper = (body) => ({
    ...app(`${body}\n(await import("./owner.ts")).showOwner(data);`),
    "owner.ts": "export const showOwner = (data) => draw(data.owner);",
  });

  test("is reported at the first", () => {
    const { findings } = analyze({ cwd: createProject(app("\ndraw(data.owner);\ndraw(data.owner);\n")), rules });
    const reads = findings[0].related.filter(({ message }) => message.includes("here too"));
    expect(reads.map(({ line }) => line)).toEqual([findings[0].line + 1]);
  });

  test("is silenced by a comment at a later one in that file", () => {
    const comment = "// eslint-disable-next-line mcp-apps/no-missing-result-field";
    const cwd = createProject(app(`draw(data.owner);\n${comment}\ndraw(data.owner);`));
    expect(analyze({ cwd, rules })).toMatchObject({ findings: [], summary: { silenced: 1 } });
  });

  test("keeps its baseline entry when another file starts to read it", () => {
    const before = createProject(withHelper(""));
    runCli(before, "--update-baseline");
    const baseline = readFileSync(`${before}/bridgelint.baseline.json`, "utf8");
    const after = withHelper("draw(data.owner);");
    expect(baseline).toContain("owner.ts");
    expect(analyze({ cwd: createProject(after), rules }).findings).toMatchObject([{ file: "main.tsx" }]);
    const { stdout, stderr } = runCli(createProject({ ...after, "bridgelint.baseline.json": baseline }));
    expect(stdout + stderr).not.toMatch(/no-missing-result-field|no longer/);
  });
});

test("names each related place once", () => {
  const cwd = createProject(app("data.rows.map((row) => row.name);", "{ rows: [1, 2, 3].map((id) => ({ id })) }"));
  const [{ related }] = analyze({ cwd, rules: ["no-missing-result-field"] }).findings;
  expect(related).toMatchObject([{ message: "This is what is sent." }]);
});

test("follows a result that may come in many envelopes through a long view", () => {
  const envelopes = Array.from({ length: 40 }, (_, index) => `if (data.in${index}) return data.in${index};`).join("");
  const reads = Array.from({ length: 1000 }, () => "console.log(inner.title);").join("");
  const body = `const open = (data) => { ${envelopes} return data; }; const inner = open(data); ${reads} inner.owner;`;
  const { findings, unresolved } = analyze({ cwd: createProject(app(body)), rules: ["no-missing-result-field"] });
  expect(unresolved).toEqual([]);
  expect(findings.map(({ subject }) => subject)).toEqual(["structuredContent.owner"]);
});

test("lists a view in which a result goes to too many places", () => {
  const reads = Array.from({ length: 20_000 }, (_, index) => `data.field${index};`).join("\n");
  const { unresolved } = analyze({ cwd: createProject(app(reads)), rules: ["no-missing-result-field"] });
  expect(unresolved.map(({ reason }) => reason)).toContainEqual(expect.stringContaining("more places in this view"));
});
