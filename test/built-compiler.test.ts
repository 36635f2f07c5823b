import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { REPOSITORY } from "@bridgelint/testing";
import { ts } from "ts-morph";
import { expect, test } from "vitest";

const built = createRequire(import.meta.url)(path.join(REPOSITORY, "dist/ts-morph-compiler.cjs"));

function parsedBy(compiler, name, text) {
  const options = { languageVersion: ts.ScriptTarget.Latest, jsDocParsingMode: ts.JSDocParsingMode.ParseNone };
  const file = compiler.createSourceFile(name, text, options);
  const nodes = [];
  const visit = (node) => {
    nodes.push(`${node.kind} ${node.pos} ${node.end} ${node.flags} ${node.escapedText}`);
    compiler.forEachChild(node, visit);
  };
  visit(file);
  return { nodes, errors: file.parseDiagnostics.map(({ start, messageText }) => [start, messageText]) };
}

test.each([
  "export {};\nawait (first).second;",
  "import 'a';\nconst early = [1];\nif (early) { const late = await [early]; }\nawait (late);",
  "export const run = async () => await (first);\nfunction plain() { return await(second); }",
  "await (first).second;",
  "export const run = async () => ({ a: await b });\nconst pair = [await (first), ({ b: await c }), await (second)];",
  "export class A { [await (key)] = 1; }\nconst { value = await\n(given) } = {};",
  "const ünï\\u0063ode_$1 = 𠮷a𠮷 + A@Z[z`a`]{;\u00a0\tlast",
  "first<A>(1); first?.<A>(2); first<<T>(a: T) => T>(3); a < b > c; a << b; new Set<A>; tag<A>`text`",
  "const broken = { a: 1, ;\nlet = <div>`text",
])("the compiler in the build parses %j as the whole one does", (text) => {
  expect(parsedBy(built, "a.tsx", text)).toEqual(parsedBy(ts, "a.tsx", text));
});

test("the compiler in the build parses the fixtures as the whole one does", () => {
  const folder = path.join(REPOSITORY, "fixtures");
  const names = readdirSync(folder, { recursive: true }).filter((name) => /\.([cm]?[jt]sx?|json)$/.test(name));
  expect(names.length).toBeGreaterThan(20);
  for (const name of names) {
    const text = readFileSync(path.join(folder, name), "utf8");
    expect(parsedBy(built, name, text), name).toEqual(parsedBy(ts, name, text));
  }
});
