import { appWithScript, lint, server } from "@bridgelint/testing";
import { expect, test } from "vitest";

const declaring = (...sources) =>
  server({
    resourceMeta: `{ ui: { csp: { connectDomains: [${sources.map((one) => JSON.stringify(one)).join(", ")}] } } }`,
  });
const check = (code, config = {}) => lint("valid-csp-source", { "server.ts": code, "view.html": "<p>" }, config);

test.each(["https://a_b.test", "/api", "https://*.*.test"])("reports %s, which matches nothing", (source) => {
  expect(check(declaring(source))).toMatchObject([{ subject: source, severity: "error", fixes: [] }]);
});

test.each(["*", "https:", "wss://*", "'self'", "'unsafe-eval'", "self"])("warns of %s", (source) => {
  expect(check(declaring(source))).toMatchObject([{ subject: source, severity: "warn", fixes: [] }]);
});

test.each([
  ["a.test", "https://a.test"],
  ["*.a.test:8443", "https://*.a.test:8443"],
  ["localhost:3000", "http://localhost:3000"],
  ["localhost.example.com", "https://localhost.example.com"],
])("warns that Claude may drop %s", (source, corrected) => {
  expect(check(declaring(source))).toMatchObject([
    { severity: "warn", fixes: [{ files: { "server.ts": declaring(corrected) } }] },
  ]);
  expect(check(declaring(source), { hosts: ["vscode"] })).toEqual([]);
});

test.each([
  ["https://a.test/*", ["https://a.test"]],
  ["https://a.test/v1/*", ["https://a.test/v1/"]],
  ["https://cdn*.a.test", ["https://*.a.test"]],
  ["https://{s}.tile.a.test", ["https://*.tile.a.test"]],
  ["https://a.test, https://b.test", ["https://a.test", "https://b.test"]],
])("corrects %s", (source, corrected) => {
  expect(check(declaring(source))).toMatchObject([
    { fixes: [{ grade: "unsafe", files: { "server.ts": declaring(...corrected) } }] },
  ]);
});

test("reports entries with no scheme together", () => {
  const files = { "server.ts": declaring("https://a.test", "https://b.test") };
  expect(check(declaring("a.test", "b.test"))).toMatchObject([{ subject: "a.test", fixes: [{ files }] }]);
});

test("accepts a wildcard after a scheme that is not known", () => {
  const resourceMeta = "{ ui: { csp: { connectDomains: [`${site.protocol}//*.${site.host}`] } } }";
  expect(check(server({ resourceMeta }))).toEqual([]);
});

test("accepts what a browser matches", () => {
  const sources = [
    "https://a.test",
    "https://*.a.test",
    "wss://a.test:*",
    "http://localhost:3000",
    "https://a.test/v1/",
  ];
  expect(check(declaring(...sources, "HTTPS://A.test/", "http://127.0.0.1:80", "maps://styles"))).toEqual([]);
});

test("only warns of what Claude is reported to drop, and only if it is a target", () => {
  expect(check(declaring("blob:"))).toMatchObject([
    { severity: "warn", message: expect.stringContaining("Claude (reportedly)") },
  ]);
  expect(check(declaring("blob:"), { hosts: ["vscode"] })).toEqual([]);
});

test("warns of frameDomains where the view has a frame", () => {
  const resourceMeta = '{ ui: { csp: { frameDomains: ["https://a.test"] } } }';
  const app = (script) => lint("valid-csp-source", appWithScript(script, { resourceMeta }));
  expect(app('render(<iframe src="https://a.test/x" />);')).toMatchObject([
    { subject: "frameDomains", severity: "warn" },
  ]);
  expect(app("render(<p />);")).toEqual([]);
});

test("reports an entry that resources share once", () => {
  const code = `for (const uri of ["ui://a", "ui://b"])
    server.registerResource(uri, uri, {}, () => ({ contents: [{ uri, _meta: { ui: { csp: { connectDomains: ["*"] } } } }] }));`;
  expect(check(code)).toHaveLength(1);
});
