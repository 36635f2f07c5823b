import { check } from "@bridgelint/api";
import { appWithScript, CONNECTED, createProject, lint, NEW_APP } from "@bridgelint/testing";
import { describe, expect, test } from "vitest";

/** The rule reports each dialog that can run in a host. */
const runs = (script, files = {}, start = CONNECTED) =>
  lint("no-sandbox-blocked-api", { ...appWithScript(start + script), ...files }).length > 0;

describe("code that cannot run in a host", () => {
  test.each([
    "if (window.parent === window) alert(1);",
    "if (self == top) alert(1);",
    "if (window.top !== window.self) start(); else alert(1);",
    "if (location === parent.location) alert(1);",
    'const a = typeof window !== "undefined" && window.parent !== window; a || alert(1);',
    "const a = Boolean(window.openai) || window.parent !== window; if (!a) alert(1);",
    "const a = window.openai || window.parent !== window; function f() { if (a) return; alert(1); } f();",
    "function a() { try { return self !== top; } catch { return true; } } if (!a()) alert(1);",
    'const a = () => (parent === window ? "x" : "y"); switch (a()) { case "x": alert(1); break; default: }',
    'let a = "x"; if (parent === window) a = "y"; if (a === "y") alert(1);',
    'if (location.hostname === "localhost") alert(1);',
    'if (["localhost", "127.0.0.1"].includes(location.hostname)) alert(1);',
    "if (/^(localhost|127\\.)/.test(location.hostname)) alert(1);",
    'if (new URL(location.href).searchParams.get("a")) alert(1);',
    'if (location.protocol === "file:") alert(1);',
    'if (new URLSearchParams(location.search).has("a")) alert(1);',
    'const a = new URLSearchParams(window.location.search); if (a.get("b") === "1") alert(1);',
    "const a = import.meta.env.DEV; if (a) alert(1);",
    "if (import.meta.env.PROD) start(); else alert(1);",
    'if (process.env.NODE_ENV !== "production") alert(1);',
    "if (import.meta.hot) alert(1);",
    "const a = false; a && alert(1);",
    "function a() { alert(1); setTimeout(a); } function b() { a(); } if (parent === window) b();",
    "class A { b() { alert(1); } } if (parent === window) start(new A());",
    "const a = { b: () => alert(1) }; start(parent === window ? a : {});",
    "function A() { const b = () => alert(1); return null; } start(A);",
  ])("%s", (script) => expect(runs(script)).toBe(false));

  test("a module that only a plain tab loads", () => {
    const files = { "tab.ts": 'import "./inner";', "inner.ts": "alert(1);" };
    expect(runs('if (parent === window) import("./tab");', files)).toBe(false);
    expect(runs('if (parent === window) import("./tab"); import "./inner";', files)).toBe(true);
  });

  test.each([
    ['define: { DEBUG: "false" }', false],
    ['define: { DEBUG: JSON.stringify(process.env.NODE_ENV !== "production") }', false],
    [`define: { DEBUG: watch ? "true" : "false", "process.env.NODE_ENV": watch ? '"dev"' : '"production"' }`, false],
    ["plugins: [new DefinePlugin({ DEBUG: false })]", false],
    ['define: { DEBUG: "true" }', true],
    ['define: { DEBUG: watch ? "true" : "false" }', true],
    ["other: { DEBUG: false }", true],
  ])("a flag under a bundler's %s", (option, expected) =>
    expect(runs("if (DEBUG) alert(1);", { "vite.config.ts": `export default { ${option} };` })).toBe(expected),
  );

  test("a flag from another module", () =>
    expect(
      runs('import { a } from "./flags"; if (a) alert(1);', { "flags.ts": "export const a = top === self;" }),
    ).toBe(false));

  test.each(["app.connect().catch(() => alert(1));", "try { await app.connect(); } catch { alert(1); }"])(
    "what follows a failed handshake: %s",
    (script) => expect(runs(script, {}, NEW_APP)).toBe(false),
  );

  test("ChatGPT's global is there for a view that has no other bridge", () => {
    const script = 'if (typeof window.openai?.callTool !== "function") alert(1);';
    expect(runs(script, {}, "")).toBe(false);
    expect(runs(script)).toBe(true);
  });
});

describe("code that can", () => {
  test.each([
    "const isDemo = pick(); if (isDemo) alert(1);",
    "const standalone = pick(), mock = pick(); if (standalone && mock) alert(1);",
    "if (import.meta.env.DEV === false) alert(1);",
    "if (import.meta.env.DEV || pick()) alert(1);",
    "if (parent !== window) alert(1);",
    "const parent = pick(); if (parent === window) alert(1);",
    "let a = false; start(() => { a = true; }); start(() => a && alert(1));",
    "const a = { b: start }; if (!a[pick()]) alert(1);",
    'const a = new Map([["b", 1]]); if (!a.get(pick())) alert(1);',
    "const a = []; fill(a); if (a.length > 0) alert(1);",
    "const a = { b: false }; const c = (d) => { d.b = true; }; start(() => c(a)); start(() => a.b && alert(1));",
    'import { useRef } from "react"; start(() => { const a = useRef(null); if (a.current) alert(1); return <p ref={a} />; });',
    'import { useState } from "react"; start(() => { const [a, b] = useState(false); if (a) alert(1); return <P c={b} />; });',
    "function a() { b(); if (parent !== window) return; function b() { alert(1); } } a();",
    "function a() { alert(1); } if (parent === window) a(); start(a);",
    "export function a(b = false) { if (b) alert(1); } start(a);",
  ])("%s", (script) => expect(runs(script)).toBe(true));

  test("behind state that a component's markup binds", () => {
    const component =
      "<script>let a = false; const b = () => a && alert(1);</script><input bind:checked={a} onclick={b}>";
    expect(runs('import A from "./a.svelte"; start(A);', { "a.svelte": component })).toBe(true);
  });
});

describe("a feature test", () => {
  const isTested = (script) => lint("no-window-openai", appWithScript(CONNECTED + script)).length === 0;

  test.each([
    'if (window.hasOwnProperty("openai")) window.openai.uploadFile();',
    'if ("openai" in window) window.openai.uploadFile();',
    'const a = () => typeof window.openai !== "undefined"; if (a()) window.openai.uploadFile();',
    "const a = () => window.openai.uploadFile(); if (window.openai?.uploadFile) start(a);",
    "class A { b() { window.openai.uploadFile(); } } start(window.openai ? new A() : app);",
    "const a = window.openai ?? pick(); if (a) a.uploadFile();",
    "const { uploadFile } = window.openai ?? {}; start(uploadFile);",
    "function a() { if (!window.openai) throw new Error(); window.openai.uploadFile(); } start(a);",
  ])("is %s", (script) => expect(isTested(script)).toBe(true));

  test.each([
    "const index = pick(); if (index) window.openai.uploadFile();",
    "const isChatGpt = pick(); if (isChatGpt) window.openai.uploadFile();",
    "if (!window.openai) window.openai.uploadFile();",
    "const a = Boolean(window.openai); start(a, () => window.openai.uploadFile());",
  ])("is not %s", (script) => expect(isTested(script)).toBe(false));
});

test("a global whose trail is lost is listed as unresolved", () => {
  const cwd = createProject(appWithScript(`${CONNECTED}start({ [pick()]: confirm });`));
  expect(check({ cwd }).unresolved).toMatchObject([{ subject: "confirm" }]);
});
