import { rules } from "@bridgelint/rules";
import { createProject, REPOSITORY } from "@bridgelint/testing";
import Ajv from "ajv";
import { format } from "prettier";
import { describe, expect, test } from "vitest";
import { CONFIG_FILE, DEFAULT_CONFIG, loadConfig } from "./config.ts";
import { isIgnored } from "./ignores.ts";
import { configSchema } from "./schema.ts";

const load = (text: string | Buffer) => loadConfig(createProject({ [CONFIG_FILE]: text }), rules);
const shipped = { $schema: "http://json-schema.org/draft-07/schema#", title: CONFIG_FILE, ...configSchema(rules) };

test("schema.json is the schema that the config is checked against (vitest -u rewrites it)", async () => {
  const text = await format(JSON.stringify(shipped), { parser: "json", printWidth: 120 });
  await expect(text).toMatchFileSnapshot(`${REPOSITORY}/schema.json`);
});

describe("a mistake", () => {
  const isValid = new Ajv({ strict: true }).compile(shipped);

  test.each([
    [{ rule: {} }, ':1:2: "rule" is not a known key. Did you mean "rules"?'],
    [{ constructor: {} }, '"constructor" is not a known key.'],
    [
      { rules: { "handle-tear-down": "off" } },
      '"rules.handle-tear-down" is not a known key. Did you mean "handle-teardown"?',
    ],
    [{ rules: { "mcp-apps/no-window-openai": "off" } }, 'Did you mean "no-window-openai"?'],
    [
      { rules: { "handle-teardown": "warning" } },
      '"rules.handle-teardown" must be "off", "warn" or "error". Did you mean "warn"?',
    ],
    [{ rules: { "handle-teardown": 2 } }, '"rules.handle-teardown" must be "off", "warn" or "error".'],
    [{ rules: { remarks: "off" } }, /"rules.remarks" is not a known key\.$/],
    [{ hosts: ["cluade"] }, 'Did you mean "claude"?'],
    [{ hosts: "claude" }, '"hosts" must be an array.'],
    [{ hosts: [] }, '"hosts" must not be empty.'],
    [{ ignores: [""] }, '"ignores" must not be empty.'],
    [{ strict: "yes" }, '"strict" must be a boolean.'],
    [{ env: { PORT: 80 } }, '"env.PORT" must be a string.'],
    [{ views: null }, '"views" must be an object.'],
    [{ csp: { "a.html": { connect_domains: [] } } }, 'Did you mean "connectDomains"?'],
    [[], "The file must be an object."],
  ])("in %j is named, and a JSON Schema validator agrees", (config, message) => {
    expect(() => load(JSON.stringify(config))).toThrow(message);
    expect(isValid(config)).toBe(false);
  });

  test("does not hide the next one", () => {
    expect(() => load('{\n"host": [],\n"stric": true }')).toThrow(/:2:1: .*"hosts"\?\n.*:3:1: .*"strict"\?$/);
  });

  test("in the syntax has its place", () => {
    expect(() => load('{\n  "strict": true\n  "env": {} }')).toThrow(":3:3: This is not valid JSON: comma expected.");
    expect(() => load("")).toThrow(":1:1: This is not valid JSON");
  });

  test("in a view's entry is named", () => {
    expect(() => load('{ "views": { "ui://a": "gone.html" } }')).toThrow(
      '"views.ui://a" names gone.html, which does not exist.',
    );
  });
});

test.each(["utf8", "utf16le"] as const)(
  "reads %s with a byte order mark, CRLF, comments and trailing commas",
  (encoding) => {
    const text = '\uFEFF{\r\n  // Ours.\r\n  "hosts": ["claude",],\r\n}\r\n';
    expect(load(Buffer.from(text, encoding)).hosts).toEqual(["claude"]);
  },
);

test("a config above the project applies, with its paths taken from its own folder", () => {
  const config = { views: { "ui://a": "./app/a.html" }, csp: { "app/b.html": {}, "ui://c": {} } };
  const root = createProject({ [CONFIG_FILE]: JSON.stringify(config), "app/a.html": "", "other/.git/HEAD": "" });
  expect(loadConfig(`${root}/app`)).toMatchObject({
    views: { "ui://a": "a.html" },
    csp: { "b.html": {}, "ui://c": {} },
  });
  expect(loadConfig(`${root}/other`)).toBe(DEFAULT_CONFIG);
});

test.each([
  [["examples"], "examples/a/b.ts", true],
  [["./examples/"], "examples/.hidden/b.ts", true],
  [["examples"], "src/examples/b.ts", false],
  [["examples"], "examples-two/b.ts", false],
  [["**/*.gen.ts"], "a.gen.ts", true],
  [["examples", "!examples/kept"], "examples/kept/a.ts", false],
  [["examples", "!examples/kept"], "examples/other/a.ts", true],
  [["!examples"], "src/a.ts", false],
])("ignores %j on %s is %s", (ignores, file, expected) => {
  expect(isIgnored({ ...DEFAULT_CONFIG, path: `/app/${CONFIG_FILE}`, ignores }, `/app/${file}`)).toBe(expected);
});
