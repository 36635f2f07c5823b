import { cachedDataVersionTag } from "node:v8";
import { expect, test } from "vitest";
import { withV8Tuned } from "./v8-flags.ts";

// The tag is a hash of V8's flags.
test("V8's flags are put back, also after a failure", () => {
  const before = cachedDataVersionTag();
  const fail = () => {
    throw new Error("No such folder.");
  };
  expect(() => withV8Tuned(fail)).toThrow("No such folder.");
  expect(cachedDataVersionTag()).toBe(before);
});
