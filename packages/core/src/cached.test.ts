import { expect, test, vi } from "vitest";
import { cached } from "./cached.ts";

test("each function runs once for each argument, whatever it returns", () => {
  const [count, nothing] = [vi.fn((list) => list.length), vi.fn(() => undefined)];
  const [countOf, nothingOf] = [cached(count), cached(nothing)];
  const [one, two] = [["a"], ["a", "b"]];
  expect([one, two, one].flatMap((list) => [countOf(list), nothingOf(list)])).toEqual([
    1,
    undefined,
    2,
    undefined,
    1,
    undefined,
  ]);
  expect([count.mock.calls.length, nothing.mock.calls.length]).toEqual([2, 2]);
});

test("a result does not show on its argument, or pass to a copy", () => {
  const nameOf = cached(({ name }) => name);
  const tool = { name: "search" };
  nameOf(tool);
  expect(Reflect.ownKeys(tool)).toEqual(["name"]);
  expect(nameOf({ ...tool, name: "fetch" })).toBe("fetch");
});
