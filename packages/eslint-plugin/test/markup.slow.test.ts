import { createProject, writeFiles } from "@bridgelint/testing";
import htmlParser from "@html-eslint/parser";
import { describe, expect, test } from "vitest";
import { app, IMAGE, ORIGIN_RULE, page, WITHOUT_TEARDOWN } from "../../api/test/apps.ts";
import { briefly, eslintIn, installedProject, runEslint, VERSIONS } from "./eslint.ts";

const FILES = app({
  "view.html": page(IMAGE),
  "main.ts": 'import "./Cart.vue";\nimport "./Map.svelte";',
  "Cart.vue": `<script setup>
fetch("https://vue-script.example.com");
</script>
<template><img src="https://vue-template.example.com/a.png"></template>`,
  "Map.svelte": '{#if true}\n<img alt="" src="https://svelte.example.com/a.png">\n{/if}',
});

const configWith = (preset: string) => `import html from "@html-eslint/parser";
import mcpApps from "bridgelint/eslint";
import * as svelte from "svelte-eslint-parser";
import vue from "vue-eslint-parser";

export default [
  { files: ["**/*.ts"] },
  { files: ["**/*.html"], languageOptions: { parser: html } },
  { files: ["**/*.vue"], languageOptions: { parser: vue } },
  { files: ["**/*.svelte"], languageOptions: { parser: svelte } },
  ${preset},
];`;

const at = (...places: string[]) => places.map((place) => `${place} no-undeclared-origin`);

describe.each(VERSIONS)("with ESLint $version", ({ folder }) => {
  test("findings in HTML, Vue and Svelte that is linted appear there, once", () => {
    const preset = 'mcpApps.configs.recommended, { settings: { "mcp-apps": { lints: ["html", "vue", "svelte"] } } }';
    const cwd = installedProject({ ...FILES, "eslint.config.js": configWith(preset) }, folder);
    expect(runEslint(cwd)).toEqual({
      status: 1,
      stderr: "",
      messages: at("Cart.vue:2", "Cart.vue:4", "Map.svelte:2", "view.html:3"),
    });
  });
});

test("without the setting, findings in markup are on the registration too, so that none is lost", () => {
  const preset = '{ ignores: ["view.html"] }, { ...mcpApps.configs.recommended, files: ["*.ts", "*.svelte"] }';
  const cwd = installedProject({ ...FILES, "eslint.config.js": configWith(preset) });
  expect(runEslint(cwd).messages).toEqual(
    at("Map.svelte:2", "server.ts:7", "server.ts:7", "server.ts:7", "server.ts:7"),
  );
});

test("a page's unsaved text is linted, and its comment counts as used", async () => {
  const cwd = createProject(app({ "view.html": page(IMAGE) }));
  const extra = [
    { files: ["*.html"], languageOptions: { parser: htmlParser } },
    { settings: { "mcp-apps": { lints: ["html"] } } },
  ];
  const eslint = eslintIn(cwd, { extra });
  expect(briefly(cwd, await eslint.lintFiles("."))).toEqual(at("view.html:3"));
  expect(briefly(cwd, await eslint.lintText(page(`\n${IMAGE}`), { filePath: "view.html" }))).toEqual(at("view.html:4"));
  writeFiles(cwd, { "view.html": page(`<!-- eslint-disable-next-line ${ORIGIN_RULE} -->\n${IMAGE}`) });
  expect(briefly(cwd, await eslint.lintFiles("."))).toEqual([]);
});

test("a page with no server and no script file has its findings atop the ESLint config", async () => {
  const cwd = createProject({
    "eslint.config.js": "export default [];",
    "view.html": `<!doctype html><script type="module">${WITHOUT_TEARDOWN}</script>`,
  });
  expect(briefly(cwd, await eslintIn(cwd).lintFiles("."))).toContain("eslint.config.js:1 handle-teardown");
});
