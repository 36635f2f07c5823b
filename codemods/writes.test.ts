import { SourceFile } from "@bridgelint/core/model";
import { releaseScript, scriptsIn } from "@bridgelint/core/syntax";
import { expect, test } from "vitest";
import { requireSoundSyntax } from "./writes.ts";

const [SOUND, BROKEN] = ["draw(rows);", "draw(rows;"];

function checkWrite(before, text, isReleased) {
  const path = "/app/main.ts";
  const file = new SourceFile(path, text);
  if (isReleased) {
    scriptsIn(file);
    releaseScript(file);
  }
  return () => requireSoundSyntax({ root: "/app" }, [{ path, before: new SourceFile(path, before), file }]);
}

test.each([false, true])("only a new syntax error stops a migration (its tree was freed: %s)", (isReleased) => {
  expect(checkWrite(SOUND, BROKEN, isReleased)).toThrow('"main.ts" could not be written safely');
  expect(checkWrite(SOUND, SOUND, isReleased)).not.toThrow();
  expect(checkWrite(BROKEN, BROKEN, isReleased)).not.toThrow();
});
