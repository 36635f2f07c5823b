import { lint, server } from "@bridgelint/testing";
import { describe, expect, test } from "vitest";

const check = (code, config = {}) => lint("valid-ui-meta", { "server.ts": code, "view.html": "<p>" }, config);
const LINK = 'resourceUri: "ui://app/view"';
const CSP = 'csp: { connectDomains: ["https://a.test"] }';
const onTool = (entries, options = {}) => server({ toolMeta: `{ ui: { ${LINK}, ${entries} } }`, ...options });
const onItem = (entries) => server({ resourceMeta: `{ ui: { ${entries} } }` });
const onListing = (code, meta) => code.replace('"ui://app/view", {}', `"ui://app/view", { _meta: ${meta} }`);
const fixed = (code) => check(code).map(({ fixes }) => fixes[0]?.files["server.ts"]);

describe("a tool", () => {
  test("has its csp moved to the resource", () => {
    expect(fixed(onTool(CSP))).toEqual([onItem(CSP)]);
  });

  test("keeps a csp that names a variable, which may not be in scope there", () => {
    expect(fixed(onTool("csp: { connectDomains: [API] }"))).toEqual([undefined]);
  });

  test("is told to drop a csp that the resource has too", () => {
    expect(fixed(onTool(CSP, { resourceMeta: `{ ui: { ${CSP} } }` }))).toEqual([onItem(CSP)]);
  });

  test.each([
    ['"app"', '["app"]'],
    ['["private"]', '["app"]'],
    ['"public"', '["model", "app"]'],
  ])("has the visibility %s corrected", (written, corrected) => {
    expect(fixed(onTool(`visibility: ${written}`))).toEqual([onTool(`visibility: ${corrected}`)]);
  });

  test.each([
    ["visibility: []", "_meta.ui.visibility"],
    ['visibility: ["user"]', "_meta.ui.visibility"],
    ["permissions: { camera: {} }", "_meta.ui.permissions"],
    ["prefersBorder: true", "_meta.ui.prefersBorder"],
    ['displayMode: "fullscreen"', "_meta.ui.displayMode"],
  ])("is reported for %s", (entry, subject) => {
    expect(check(onTool(entry))).toMatchObject([{ subject }]);
  });

  test("has a misspelt link renamed", () => {
    expect(fixed(server().replace("resourceUri", "resource_uri"))).toEqual([server()]);
  });

  test.each([
    [server({ toolMeta: `{ ${LINK} }` }), "_meta.resourceUri"],
    [server({ toolMeta: `{ ui: { ${LINK} }, "ui/visibility": ["app"] }` }), "_meta.ui/visibility"],
    [server().replace("_meta: { ui: { resourceUri", "meta: { ui: { resourceUri"), "meta"],
    [
      server({ toolMeta: `{ ui: { ${LINK} }, "openai/widgetCSP": { connect_domains: ["https://a.test"] } }` }),
      "_meta.openai/widgetCSP",
    ],
  ])("is reported for a misplaced key %#", (code, subject) => {
    expect(check(code)).toMatchObject([{ subject }]);
  });
});

describe("a resource", () => {
  test.each([
    [CSP.replace("connectDomains", "connect_domains"), CSP],
    [CSP.replace("connectDomains", '"connect-src"'), CSP],
    ['csp: { connectDomains: "https://a.test" }', CSP],
    ["permissions: { camera: true }", "permissions: { camera: {} }"],
    ["permissions: { camera: {}, microphone: false }", "permissions: { camera: {} }"],
    ['permissions: { "clipboard-write": {} }', "permissions: { clipboardWrite: {} }"],
    ['permissions: ["camera", "clipboard-write"]', "permissions: { camera: {}, clipboardWrite: {} }"],
  ])("has %s corrected", (written, corrected) => {
    expect(fixed(onItem(written))).toEqual([onItem(corrected)]);
  });

  test.each([
    ['csp: "default-src *"', "_meta.ui.csp"],
    ['csp: { redirectDomains: ["https://a.test"] }', "_meta.ui.csp.redirectDomains"],
    ['connectDomains: ["https://a.test"]', "_meta.ui.connectDomains"],
    ['visibility: ["app"]', "_meta.ui.visibility"],
    ['prefersBorder: "yes"', "_meta.ui.prefersBorder"],
  ])("is reported for %s", (entry, subject) => {
    expect(check(onItem(entry))).toMatchObject([{ subject }]);
  });

  test("has one finding for a csp that is written as a policy's directives", () => {
    const directives = ["default", "script", "style", "img", "connect"].map((name) => `"${name}-src": []`);
    expect(check(onItem(`csp: { ${directives} }`))).toMatchObject([
      { code: '"default-src"', message: expect.stringContaining("img-src and connect-src in _meta.ui.csp"), fixes: [] },
    ]);
  });

  test("has several keys renamed by one fix", () => {
    const standard = (one, other) => onItem(`csp: { ${one}: [], ${other}: [] }`);
    expect(fixed(standard("connect_domains", "frame_domains"))).toEqual([standard("connectDomains", "frameDomains")]);
    const legacy = (one, other) => server({ resourceMeta: `{ "openai/widgetCSP": { ${one}: [], ${other}: [] } }` });
    expect(fixed(legacy("connectDomains", "frameDomains"))).toEqual([legacy("connect_domains", "frame_domains")]);
  });

  test("has one finding, on the item, for a mistake that its listing repeats", () => {
    const meta = "{ prefersBorder: false }";
    expect(fixed(onListing(server({ resourceMeta: meta }), meta))).toEqual([
      onListing(onItem("prefersBorder: false"), meta),
    ]);
  });

  test("has a csp beside ui moved into it", () => {
    const [code] = fixed(server({ resourceMeta: `{ ${CSP}, ui: { prefersBorder: true } }` }));
    expect(code).toBe(onItem(`prefersBorder: true, ${CSP}`));
  });

  test("has a csp on its listing copied to the item, for the hosts that need it", () => {
    const code = onListing(server(), `{ ui: { ${CSP} } }`);
    expect(fixed(code)).toEqual([onListing(onItem(CSP), `{ ui: { ${CSP} } }`)]);
    expect(check(code, { hosts: ["claude"] })).toEqual([]);
  });

  test("is reported for a csp beside contents", () => {
    const [finding] = check(server().replace("contents:", `_meta: { ui: { ${CSP} } }, contents:`));
    expect(finding.message).toContain("beside contents");
  });

  test("has camelCase in ChatGPT's key renamed", () => {
    const legacy = (key) => server({ resourceMeta: `{ "openai/widgetCSP": { ${key}: ["https://a.test"] } }` });
    expect(fixed(legacy("connectDomains"))).toEqual([legacy("connect_domains")]);
  });
});

test.each([
  [
    "right metadata",
    onTool('visibility: ["app"]', { resourceMeta: `{ ui: { ${CSP}, permissions: { camera: {} } } }` }),
  ],
  ["the default visibility beside ui", server({ toolMeta: `{ ui: { ${LINK} }, visibility: ["model", "app"] }` })],
  ["a csp on both listing and item", onListing(onItem(CSP), `{ ui: { ${CSP} } }`)],
  ["an empty csp on the listing", onListing(server(), "{ ui: { csp: { connectDomains: [] } } }")],
  [
    "one object for tool and resource",
    server({ before: `const meta = { ui: { ${LINK}, ${CSP} } };`, toolMeta: "meta", resourceMeta: "meta" }),
  ],
  ["values that are not known", onTool("visibility: audiences()", { resourceMeta: "{ ui: { csp: policy() } }" })],
  [
    "an app's own keys in _meta",
    server({ toolMeta: `{ ui: { ${LINK} }, visibility: "team", permissions: ["admin"] }` }),
  ],
])("accepts %s", (_name, code) => {
  expect(check(code)).toEqual([]);
});

describe("the level", () => {
  const levels = (code, page = '<img src="https://a.test/map.png">') =>
    lint("valid-ui-meta", { "server.ts": code, "view.html": page }).map(({ severity }) => severity);

  test.each([
    onTool(CSP),
    onItem('csp: { connect_domains: ["https://a.test"] }'),
    onItem('permissions: ["camera"]'),
    onTool('visibility: ["private"]'),
  ])("is an error where the view or its tool is cut off: %#", (code) => expect(levels(code)).toEqual(["error"]));

  test.each([
    onTool("csp: {}"),
    onTool("csp: { connectDomains: [] }"),
    onTool(CSP, { resourceMeta: `{ ui: { ${CSP} } }` }),
    onTool('visibility: "app"'),
    onItem('title: "Map"'),
    onItem('prefersBorder: "yes"'),
    onItem("csp: { connect_domains: [] }"),
    onItem('csp: { styleDomains: ["https://a.test"], resourceDomains: ["https://a.test"] }'),
  ])("is a warning where the app runs all the same: %#", (code) => expect(levels(code)).toEqual(["warn"]));

  test("is a warning for a lost CSP that the view does not need", () => {
    expect(levels(onTool(CSP), "<p>Map</p>")).toEqual(["warn"]);
  });
});

describe("display modes and entrypoints", () => {
  test.each([
    [onItem('availableDisplayModes: "fullscreen"'), "availableDisplayModes"],
    [onItem('availableDisplayModes: ["inline", "modal"]'), "availableDisplayModes"],
    [onItem('preferredDisplayMode: ["pip"]'), "preferredDisplayMode"],
    [onItem('availableDisplayModes: ["inline"], preferredDisplayMode: "pip"'), "preferredDisplayMode"],
    [onTool('entrypoints: ["global"]'), "entrypoints"],
    [onTool('entrypoints: [{ kind: "global" }]'), "entrypoints"],
    [server({ toolMeta: '{ ui: { entrypoints: [{ type: "global" }] } }' }), "entrypoints"],
  ])("are reported where hosts drop them: %#", (code, key) => {
    expect(check(code)).toMatchObject([{ subject: `_meta.ui.${key}`, severity: "warn" }]);
  });

  test.each([
    ["z.string()", ["error"]],
    ["z.string().optional()", []],
  ])("need a tool that can do without %s", (id, levels) => {
    const code = onTool('entrypoints: [{ type: "global" }]', { before: 'import { z } from "zod";' });
    const findings = check(code.replace("description:", `inputSchema: { id: ${id} }, description:`));
    expect(findings.map(({ severity }) => severity)).toEqual(levels);
  });

  test.each([
    onItem('availableDisplayModes: ["inline", "pip"], preferredDisplayMode: "pip"'),
    onItem('preferredDisplayMode: "fullscreen"'),
    onItem('availableDisplayModes: ["inline", ...more()], preferredDisplayMode: "pip"'),
    onTool('entrypoints: [{ type: "thread" }, { type: "vendor/panel", side: "left" }]'),
  ])("are accepted where hosts read them: %#", (code) => expect(check(code)).toEqual([]));
});

describe("a key that no host knows", () => {
  const DIRECTIVES = `{ "img-src": ["https://a.test"] }`;

  test.each([
    [server({ resourceMeta: `{ "openai/csp": ${DIRECTIVES} }` }), "openai/csp"],
    [server({ resourceMeta: `{ "openai/widgetCSP": ${DIRECTIVES} }` }), "openai/widgetCSP"],
    [server({ resourceMeta: '{ contentSecurityPolicy: "img-src https://a.test" }' }), "contentSecurityPolicy"],
    [server({ resourceMeta: `{ ${CSP} }` }), "csp"],
    [
      server().replace(
        "contents:",
        '_meta: { "openai/widgetCSP": { connect_domains: ["https://a.test"] } }, contents:',
      ),
      "openai/widgetCSP",
    ],
    [server({ toolMeta: '{ "openai/output_template": "ui://app/view" }' }), "openai/output_template"],
    [server({ toolMeta: `{ ${LINK} }` }), "resourceUri"],
  ])("is reported once where the real one is missing: %#", (code, key) => {
    expect(check(code)).toMatchObject([{ subject: `_meta.${key}` }]);
  });

  test.each([
    server({ resourceMeta: `{ "vendor/csp": ${DIRECTIVES}, ui: { ${CSP} } }` }),
    server({ resourceMeta: '{ "openai/widgetCSP": { connect_domains: [], redirect_domains: ["https://a.test"] } }' }),
    server({ toolMeta: `{ "vendor/view": "ui://app/view", ui: { ${LINK} } }` }),
  ])("is accepted beside the real one: %#", (code) => expect(check(code)).toEqual([]));
});
