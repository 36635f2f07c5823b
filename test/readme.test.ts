import { readFileSync } from "node:fs";
import path from "node:path";
import { REPOSITORY, runCli } from "@bridgelint/testing";
import { expect, test } from "vitest";

test("the README shows what the demo prints", () => {
  const [, shown] = /^```text\n([^]*?)^```/m.exec(readFileSync(path.join(REPOSITORY, "README.md"), "utf8"));
  expect(runCli(REPOSITORY, "fixtures/demo").stdout.slice(-shown.length)).toBe(shown);
});
