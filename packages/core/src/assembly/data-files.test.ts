import { appWithScript, lint, NEW_APP } from "@bridgelint/testing";
import { expect, test } from "vitest";

const [PHOTOS, SHOP] = ["https://img.example.com", "https://shop.example.com"];
const RECORD = JSON.stringify({ name: "Pear", photo: `${PHOTOS}/1.png`, page: `${SHOP}/1` });
const LINES = 'read("data/fruit.jsonl").split("\\n").map((line) => JSON.parse(line))';
const SHOWS = "for (const item of data.items) new Image().src = item.photo";
const viewScript = (use: string) => `${NEW_APP}app.ontoolresult = ({ structuredContent: data }) => { ${use}; };`;

function blocked(items: string, files, use = SHOWS) {
  const before = `import { readFileSync as readSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import YAML from "yaml";

const read = (name) => readSync(name, "utf8");`;
  const handler = `async ({ given }) => ({ content: [], structuredContent: { items: ${items} } })`;
  const findings = lint("no-undeclared-origin", { ...appWithScript(viewScript(use), { handler, before }), ...files });
  return findings.map(({ subject }) => subject);
}

test.each([
  ["JSON Lines", LINES, { "data/fruit.jsonl": `${RECORD}\n${RECORD}\n` }],
  [
    "CSV",
    'parse(read(join(__dirname, "data", "fruit.csv")), { columns: true })',
    { "data/fruit.csv": `\uFEFFname,photo,page\r\n"Pear, ""ripe""\n",${PHOTOS}/1.png,${SHOP}/1\r\n` },
  ],
  [
    "YAML",
    'YAML.parse(read("fruit.yaml")).fruit',
    { "fruit.yaml": `fruit:\n  - photo: "${PHOTOS}/1.png"\n    page: ${SHOP}/1\n` },
  ],
  [
    "YAML in flow style, with an anchor and a tag",
    'YAML.parse(read("fruit.yaml")).fruit',
    { "fruit.yaml": `shop: &shop ${SHOP}\nfruit: !list [{ page: *shop, tags: [a], photo: "${PHOTOS}/1.png" }]\n` },
  ],
  [
    "JSON that is too large to evaluate",
    'JSON.parse(read("fruit.json"))',
    { "fruit.json": `[${Array(12_000).fill(RECORD)}]` },
  ],
])("finds the origin of a field that the view loads in %s", (_format, items, files) => {
  expect(blocked(items, files)).toEqual([PHOTOS]);
});

test("takes nothing from YAML that does not parse", () => {
  expect(blocked('YAML.parse(read("fruit.yaml"))', { "fruit.yaml": `- photo: ${PHOTOS}/1.png\n- [` })).toEqual([]);
});

test("follows a field that the server renames", () => {
  const files = { "data/fruit.jsonl": RECORD };
  expect(blocked(`${LINES}.map((row) => ({ photo: row.page }))`, files)).toEqual([SHOP]);
});

test("tells fields of one name apart by the keys above them", () => {
  const files = { "data/fruit.jsonl": JSON.stringify({ seller: { url: SHOP }, photos: [{ url: PHOTOS }] }) };
  expect(blocked(LINES, files, "new Image().src = data.items[0].photos[0].url")).toEqual([PHOTOS]);
});

test("takes no field from the server's manifest", () => {
  const items = `(read("server.json"), ${LINES})`;
  expect(blocked(items, { "server.json": RECORD, "data/fruit.jsonl": "{}" })).toEqual([]);
});

test("leaves a field that comes from elsewhere, and one that may name any site", () => {
  const fetched = `(${LINES}, await (await fetch("https://api.example.com")).json())`;
  expect(blocked(fetched, { "data/fruit.jsonl": RECORD })).toEqual([]);
  expect(blocked(`(${LINES}, given)`, { "data/fruit.jsonl": RECORD })).toEqual([]);
  const records = Array.from({ length: 30 }, (_, index) => JSON.stringify({ photo: `https://${index}.example.com/` }));
  expect(blocked(LINES, { "data/fruit.jsonl": records.join("\n") })).toEqual([]);
});

test.each([
  ["whole records", "rows"],
  ["a copied field", '[{"photo": row["photo"]} for row in rows]'],
  ["a field that may be missing", '[{"photo": row.get("photo")} for row in rows]'],
])("finds it where a Python server sends %s", (_how, items) => {
  const server = `import csv
from pathlib import Path
from mcp.server.fastmcp import FastMCP

mcp = FastMCP("fruit")
with open(Path(__file__).parent / "data" / "fruit.csv") as file:
    rows = list(csv.DictReader(file))

@mcp.resource("ui://fruit/view.html", mime_type="text/html;profile=mcp-app")
def view() -> str:
    return Path("view.html").read_text()

@mcp.tool(meta={"ui": {"resourceUri": "ui://fruit/view.html"}})
def show() -> dict[str, list]:
    return {"items": ${items}}
`;
  const [finding, ...others] = lint("no-undeclared-origin", {
    "server.py": server,
    "view.html": `<script type="module">${viewScript(SHOWS)}</script>`,
    "data/fruit.csv": `photo;page\n${PHOTOS}/1.png;${SHOP}/1\n`,
  });
  expect([finding, others]).toMatchObject([{ subject: PHOTOS, file: "server.py", code: '"fruit.csv"' }, []]);
  expect(finding.fixes[0].files["server.py"]).toContain(`"resourceDomains": ["${PHOTOS}"]`);
});
