import { createProject } from "@bridgelint/testing";
import { describe, expect, test } from "vitest";
import { loadConfig } from "../config/config.ts";
import { Project } from "../files/project.ts";
import { textAt } from "../files/source-file.ts";
import { serverEvaluator } from "../libraries/libraries.ts";
import { LIMITS } from "../limits.ts";
import { OVER_LIMIT } from "../model/data.ts";
import { shown } from "../model/uris.ts";
import { placeOf } from "../syntax/script.ts";
import { placeOfPart } from "./embedding.ts";
import { flowOf } from "./flow.ts";
import { namespaceOf } from "./modules.ts";
import { knownString } from "./strings.ts";
import { toData } from "./to-data.ts";

function open(code, others = {}) {
  const root = createProject({ "main.ts": code, ...others });
  const ev = serverEvaluator(new Project(root, loadConfig(root)));
  const [script] = ev.realm.scriptsOf(`${root}/main.ts`);
  const value = () => ev.ask(() => ev.member(namespaceOf(ev, script.path, script.ast), "default", script.ast));
  return { ev, script, value };
}

/** Alternatives are `{ any }`, holes `*`, and an open array or object ends in `…`. */
function plain(data) {
  if (data.kind === "scalar") return data.value;
  if (data.kind === "pattern") return shown(data.pattern);
  if (data.kind === "unknown") return data.reason === OVER_LIMIT ? "over the limit" : "?";
  if (data.kind === "either") return { any: data.options.map(plain) };
  if (data.kind === "array") return [...data.items.map(plain), ...(data.open ? ["…"] : [])];
  const entries = Array.from(data.properties, ([key, { value }]) => [key, plain(value)]);
  return Object.fromEntries([...entries, ...(data.open ? [["…", true]] : [])]);
}

function valueOf(code, others) {
  const { ev, script, value } = open(code, others);
  return plain(toData(ev, value(), placeOf(script.ast)));
}

/** Far more work than any limit allows. */
const COSTLY = `const rows = [${Array.from({ length: 120 }, (_, index) => index)}];
function costly() { for (const a of rows) for (const b of rows) for (const c of rows) if (a === b + c) return "x"; return "y"; }`;

describe("a value", () => {
  test.each([
    ["const a = 'x'; export default `${a}/${Date.now()}`", "x/*"],
    ['export default process.env.BASE ?? "local"', { any: ["?", "local"] }],
    ["const base = { a: 1, b: 2 }; export default { ...base, b: 3 }", { a: 1, b: 3 }],
    ["export default { ...settings, a: 1 }", { a: 1, "…": true }],
    ['const list = ["a"]; list.push("b"); export default list.map((one) => one + "!")', ["a!", "b!"]],
    ['function pick(kind) { if (kind === "a") return 1; return 2; } export default [pick("a"), pick("b")]', [1, 2]],
    ['const map = new Map([["a", 1]]); map.set("b", 2); export default map.get("b")', 2],
    [
      `const known = new WeakMap();
      function names(list) { if (known.has(list)) return known.get(list); known.set(list, [list[0]]); return [list[0]]; }
      export default names(["a"])`,
      ["a"],
    ],
    [
      `const notes = new WeakMap(); const add = (tool) => notes.set(tool, "a"); const noteOf = (tool) => notes.get(tool);
      export default noteOf(input)`,
      "?",
    ],
    ["class A { constructor(private n) {} get value() { return this.n; } } export default new A(4).value", 4],
    [
      "class A {} class B extends A {} export default [new B() instanceof A, new A() instanceof B, {} instanceof A]",
      [true, false, false],
    ],
    ["export default input instanceof Error", "?"],
    ["const page = (parts) => parts[0]; export default page`<p>`", "<p>"],
    ["export default String.raw`a\\nb`", "a\\nb"],
    ["let base; onload = () => { base = location.href; }; export default `${base}/a`", "*/a"],
    ["export default new URL(process.env.BASE).origin + `/a`", "*/a"],
    ['const box = document.createElement("p"); box.textContent = "<b>"; export default box.innerHTML', "&lt;b>"],
    ['const box = document.body; box.textContent = "a"; box.append(input); export default box.innerHTML', "?"],
    ["const loop = () => loop(); export default loop()", "?"],
  ])("of %s", (code, expected) => expect(valueOf(code)).toEqual(expected));

  test.each([
    "return Array.isArray(given) ? given : [given];",
    "if (!Array.isArray(given)) return [given]; return given;",
    'if (typeof given === "string") { const list = [given]; return list; } return given;',
    'return "string" !== typeof given || !given ? given : [given];',
  ])("is narrowed by a test of its type: %s", (body) => {
    const code = `function listOf(given) { ${body} } export default listOf(input ? "a" : ["b"]).map((one) => one + "!")`;
    expect(
      JSON.stringify(valueOf(code))
        .match(/"[^"]*!"/g)
        .toSorted(),
    ).toEqual(['"a!"', '"b!"']);
  });

  test("is narrowed by a test of its type that takes too long to settle", () => {
    const rows = `const rows = [${Array.from({ length: LIMITS.conditionSteps.server }, (_, index) => index)}];`;
    const code = `${rows} const listOf = (given) => (Array.isArray(given) ? given : [given]);
      export default listOf(rows).map((one) => typeof one).includes("object")`;
    expect(JSON.stringify(valueOf(code))).not.toContain("true");
  });

  test.each([
    ["if (report) report(1);", 1],
    ['typeof report === "function" && report(1);', 1],
    ["report(1); register(report);", { any: [1, "?"] }],
  ])("of a parameter is what its callers pass, unless its function is handed on: %s", (use, expected) =>
    expect(valueOf(`const last = {}; function report(one) { last.one = one; } ${use} export default last`)).toEqual({
      one: expected,
    }),
  );

  test("is not narrowed by a test of what the variable held before", () => {
    const code = `function read(given) { if (typeof given === "string") { given = { text: "b" }; return given; } }
      export default read(input ? "a" : 1)`;
    expect(JSON.stringify(valueOf(code))).toContain('"text"');
  });

  test("follows a recursive loop through known data to its end, and through unknown data once", () => {
    const copy = `function copy(from) {
      const children = [];
      for (const child of from) children.push(copy(child));
      return { seen: true, children };
    }`;
    const depthOf = (code) => JSON.stringify(valueOf(`${copy} export default ${code}`)).match(/seen/g).length;
    expect(depthOf("copy([[[[]]]])")).toBe(4);
    expect(depthOf("copy(input)")).toBe(2);
  });

  test("stays within the limit where a recursive loop tries known keys of unknown data", () => {
    const code = `function textIn(data, keys) {
      if (typeof data === "string") return data;
      for (const key of keys) if (data[key]) return textIn(data[key], keys);
    }
    textIn(input, ["a", "b", "c", "d"]);`;
    const { ev, script } = open(code);
    const call = script.ast.statements.at(-1).expression;
    expect(ev.ask(() => ev.evaluate(call) && ev.isExhausted, LIMITS.propertySteps)).toBe(false);
  });

  test.each([
    ['[1, 2].find((one) => (one === 1 ? true : costly() === "x"))', 1],
    ['[1, 2].some((one) => (one === 1 ? true : costly() === "x"))', true],
  ])("of %s spends nothing on the items after the answer", (code, expected) => {
    const { ev, script } = open(`${COSTLY} ${code};`);
    const { expression } = script.ast.statements.at(-1);
    expect(ev.ask(() => [ev.evaluate(expression).value, ev.isExhausted], 100)).toEqual([expected, false]);
  });

  test.each([
    ["for (const key of Object.keys(one)) one[key] = hide(one[key]);", false],
    ["for (const [key, value] of Object.entries(one)) one[key] = hide(value);", false],
    ["for (const key in one) one[key] = hide(one[key]);", false],
    ["for (let index = 0; index < one.length; index++) one[index] = hide(one[index]);", false],
    ["for (const key of Object.keys(other)) one[key] = other[key];", true],
    ["for (const [, value] of Object.entries(one)) one[value + other] = 1;", true],
  ])("may gain fields by %s: %s", (loop, isOpen) => {
    const value = valueOf(`function change(one) { ${loop} } const data = { a: 1 }; change(data); export default data`);
    expect(Object.keys(value)).toEqual(isOpen ? ["a", "…"] : ["a"]);
  });

  test("comes through imports, re-exports and JSON", () => {
    const others = { "all.ts": 'export { default as data } from "./data.json";', "data.json": '{ "id": 7 }' };
    expect(valueOf('import { data } from "./all.js"; export default data.id', others)).toBe(7);
  });

  test("keeps the properties of alternative objects together", () => {
    const code =
      'const one = flag ? { id: "a", n: 1 } : { id: "b", n: 2 }; export default [one].map(({ id, n }) => id + n)';
    expect(valueOf(code)).toEqual([{ any: ["a1", "b2"] }]);
  });

  test.each(["summarise", "addText"])("may be changed by a dependency's %s, whatever its name", (name) => {
    const code = `import { ${name} } from "kit"; const result = { a: 1 }; ${name}(result); export default result`;
    expect(valueOf(code)).toEqual({ any: [{ a: 1 }, "?"] });
  });

  test.each([
    ["kit.describe(result);", { any: [{ a: 1 }, "?"] }],
    ["const count = fill(result);", { any: [{ a: 1 }, "?"] }],
    ["kit.info(result);", { a: 1 }],
  ])("that is returned after %s", (call, expected) => {
    const code = `import { Kit, fill } from "kit"; const kit = new Kit();
      function make() { const result = { a: 1 }; ${call} return result; } export default make()`;
    expect(valueOf(code)).toEqual(expected);
  });

  test("is not changed by being logged", () => {
    expect(valueOf("const result = { a: 1 }; console.log(result); export default result")).toEqual({ a: 1 });
  });

  test("knows where each piece of a raw string is written", () => {
    const { value } = open("export default String.raw`\\d\\n${id}\\w`");
    expect(value().parts.map((part) => textAt(placeOfPart(part)))).toEqual(["\\d\\n", "id", "\\w"]);
  });
});

test("await before a bracket is no call, though the script has no import", () => {
  const { ev, script } = open('const found = await ({ a: "b" });');
  expect(knownString(ev.evaluate(script.named("found")[0]).slots.get("a").get())).toBe("b");
});

describe("costly code", () => {
  test("is unknown for that reason", () => {
    expect(valueOf(`${COSTLY} export default { a: costly(), b: 1 }`)).toEqual({
      a: { any: ["x", "over the limit"] },
      b: 1,
    });
  });

  test("in one item leaves the others of its list known", () => {
    expect(valueOf(`${COSTLY} export default [1, costly(), 3]`)).toEqual([
      1,
      { any: expect.arrayContaining(["over the limit"]) },
      3,
    ]);
  });

  test("in one column of a table is cut short, and leaves the others known", () => {
    const table = valueOf(`${COSTLY} export default rows.map((id) => ({ id, price: costly() }))`);
    expect(table.map(({ id }) => id)).toEqual(Array.from({ length: 120 }, (_, index) => index));
    expect(JSON.stringify(table.at(-1).price)).toContain("over the limit");
  });

  test("in a filter keeps every item", () => {
    expect(valueOf(`${COSTLY} export default [1, 2].filter(() => costly() === "x")`)).toEqual([1, 2]);
  });

  test("in a condition leaves both branches", () => {
    expect(valueOf(`${COSTLY} export default costly() === "x" ? 1 : 2`)).toEqual({ any: [1, 2] });
  });

  test("a comparison with what is not known leaves its other operand alone", () => {
    expect(valueOf(`${COSTLY} const given = location.hash; export default [costly() === given, "after"]`)).toEqual([
      "?",
      "after",
    ]);
  });

  test("prose with many optional parts is not spelled out in every way", () => {
    const sentences = Array.from({ length: 30 }, (_, index) => `\${flags[${index}] ? "Sentence ${index}. " : ""}`);
    const { any } = valueOf(
      `const body = \`${sentences.join("")}\`; export default \`Report: \${isLong ? body : ""}\``,
    );
    expect(any.length).toBeLessThan(LIMITS.spelledString.alternatives);
    expect(any).toContain("Report: ");
  });
});

describe("the flow of a value", () => {
  const flowIn = (code) => {
    const { ev, script } = open(code);
    const { uses, isPartial } = ev.ask(() => flowOf(ev, script.named("start")[0]));
    return { uses: uses.map((use) => textAt(placeOf(use.parent))), isPartial };
  };

  test("goes through variables, arguments and returns", () => {
    const code = 'const a = "start"; const same = (b) => b; send(same(a));';
    expect(flowIn(code)).toEqual({ uses: ["send(same(a))"], isPartial: false });
  });

  test("is partial where it is stored under a key that is not known", () => {
    expect(flowIn('table[key] = "start";')).toEqual({ uses: [], isPartial: true });
  });
});

describe("the steps of a property", () => {
  /** `step6(text)` takes about 12,000 steps, and each further level three times as many. */
  const STEPS = [
    "const step0 = (text) => text;",
    ...[1, 2, 3, 4, 5, 6, 7, 8].map(
      (n) => `const step${n} = (text) => step${n - 1}(text) + step${n - 1}("") + step${n - 1}("");`,
    ),
  ].join("\n");

  test("are its own outside a long list", () => {
    expect(valueOf(`${STEPS} export default { name: step6("a") };`)).toEqual({ name: "a" });
  });

  test("are not all taken by one hole in markup", () => {
    const html = '`<p id="${step8("a")}">${image}</p>`';
    expect(valueOf(`${STEPS} const image = "<img>"; export default { html: ${html} };`).html).toMatch(/"><img><\/p>$/);
  });
});

test("an item that a test has kept from being missing is not copied as an empty object", () => {
  const code = `const found = [{ id: 1 }, { id: 2 }].find((one) => one.id === wanted());
    const kept = [];
    if (found) kept.push(found);
    export default kept.map((one) => ({ ...one }));`;
  expect(JSON.stringify(valueOf(code))).not.toContain("{}");
});
