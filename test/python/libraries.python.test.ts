import { readdirSync } from "node:fs";
import path from "node:path";
import { check } from "@bridgelint/api";
import { createProject, REPOSITORY } from "@bridgelint/testing";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { describe, expect, onTestFinished, test } from "vitest";
import { inspectedModel } from "../inspected-model.ts";
import { plain } from "./models.ts";

// These tests need a `python` on the PATH that has fastmcp 3.1.0, which brings mcp 1.28.1. `.ci/run` installs one.

const FIXTURES = readdirSync(path.join(REPOSITORY, "fixtures")).filter((name) => name.startsWith("python-"));

async function connect(cwd) {
  const client = new Client({ name: "test", version: "1.0.0" });
  await client.connect(
    new StdioClientTransport({ command: "python", args: ["-B", "server.py"], cwd, stderr: "ignore" }),
  );
  onTestFinished(() => client.close());
  return client;
}

const KEYWORDS = /^(type|properties|required|items|enum|anyOf|minimum|maximum|minLength|maxItems)$/;

/** A schema with its references written out, and only the keywords that restrict a value. */
function essence(schema, root = schema) {
  if (!schema) return schema;
  if (schema.$ref) return essence(root.$defs[schema.$ref.split("/").at(-1)], root);
  const kept = Object.fromEntries(Object.entries(schema).filter(([key]) => KEYWORDS.test(key)));
  const properties = Object.entries(schema.properties ?? {}).map(([name, one]) => [name, essence(one, root)]);
  const items = essence(schema.items, root);
  return {
    ...kept,
    properties: properties.length > 0 ? Object.fromEntries(properties) : undefined,
    items: items?.type ? items : undefined,
    anyOf: schema.anyOf?.map((one) => essence(one, root)),
  };
}

async function expectSameAnswers(cwd) {
  const client = await connect(cwd);
  const [{ tools, resources }] = check({ cwd }).models;
  const listed = (await client.listTools()).tools;
  expect(tools.map(({ name }) => name).sort()).toEqual(listed.map(({ name }) => name).sort());
  for (const tool of tools) {
    const real = listed.find(({ name }) => name === tool.name);
    const definition = plain(tool.definition);
    expect.soft(definition._meta ?? {}, tool.name).toEqual({ ...real._meta, fastmcp: undefined });
    expect.soft(essence(definition.inputSchema), tool.name).toEqual(essence(real.inputSchema));
    expect.soft(essence(definition.outputSchema), tool.name).toEqual(essence(real.outputSchema));
    if (!tool.link || real.inputSchema.required) continue;
    const [answer, result] = [await client.callTool({ name: tool.name, arguments: {} }), plain(tool.result)];
    expect.soft(result.structuredContent, tool.name).toEqual(answer.structuredContent);
    expect
      .soft(
        result.content.map(({ type }) => type),
        tool.name,
      )
      .toEqual(answer.content.map(({ type }) => type));
  }
  for (const { uri, contents } of resources) {
    const [[real], item] = [(await client.readResource({ uri })).contents, plain(contents[0])];
    expect.soft([item.mimeType, item._meta?.ui], uri).toEqual([real.mimeType, real._meta?.ui]);
    if (item.text) expect.soft(item.text, uri).toBe(real.text);
  }
}

describe.each(FIXTURES)("%s", (name) => {
  const cwd = path.join(REPOSITORY, "fixtures", name);

  test("gives the same model from source as with --server", () => {
    const fromSource = inspectedModel(cwd);
    expect(fromSource.origins).not.toEqual([]);
    expect(inspectedModel(cwd, "--server", "python -B server.py")).toEqual(fromSource);
  });

  test("has the schemas, results and contents that its server sends", () => expectSameAnswers(cwd));
});

/** A return annotation and a value. */
const RETURNS = [
  ["", '{"a": 1}'],
  ["", '"text"'],
  ["", "[1, 2]"],
  ["", "None"],
  ["", "Point(x=1)"],
  ["", '[TextContent(type="text", text="a")]'],
  ["Any", '{"a": 1}'],
  ["None", "None"],
  ["dict", "{}"],
  ["dict[str, Any]", '{"a": None}'],
  ["Dict[str, Any]", '{"a": 1}'],
  ["dict[str, int] | None", '{"a": 1}'],
  ["Optional[str]", "None"],
  ["str", '""'],
  ["int", "1"],
  ["list", "[1, 2]"],
  ["list[str]", "[]"],
  ["list[Point]", "[Point(x=1), Point(x=2, y=3)]"],
  ["Point", "Point(x=1)"],
  ["Size", "Size(1)"],
  ["Row", '{"label": "a"}'],
  ["Annotated[Row, 'a row']", 'Row(label="a")'],
];

const PARAMETERS = [
  "a: int, b: float = 1, *, c: bool",
  "a: Optional[str], b: list[int] | None = None",
  'a: Literal["x", "y"], b: Annotated[str, Field(min_length=1)]',
  "a: int = Field(..., ge=0), b: int = Field(3, le=9), c: list[str] = Field(default_factory=list, max_length=2)",
  "a: Point, b: Size, c: Row, context: Context",
];

test.each([
  ["mcp.server.fastmcp", "mcp.run()"],
  ["fastmcp", "mcp.run(show_banner=False)"],
])("%s makes of signatures and results what it is taken to", async (library, start) => {
  const decorator = '@mcp.tool(meta={"ui": {"resourceUri": "ui://a"}})';
  const source = `from dataclasses import dataclass
from typing import Annotated, Any, Dict, Literal, Optional, TypedDict
from mcp.types import TextContent
from pydantic import BaseModel, Field
from ${library} import Context, FastMCP
mcp = FastMCP("a")
class Point(BaseModel):
    x: int
    y: int = 0
@dataclass
class Size:
    width: int
class Row(TypedDict):
    label: str
${RETURNS.map(([type, value], index) => `${decorator}\ndef returns${index}()${type && ` -> ${type}`}:\n    return ${value}\n`).join("")}
${PARAMETERS.map((list, index) => `${decorator}\ndef takes${index}(${list}):\n    return "a"\n`).join("")}
${start}
`;
  await expectSameAnswers(createProject({ "server.py": source, "requirements.txt": "fastmcp==3.1.0" }));
});
