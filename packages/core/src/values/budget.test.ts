import { expect, test } from "vitest";
import { Budget } from "./budget.ts";

/** Spends all that a question is allowed, and tells how much that was. */
function drain(budget: Budget) {
  let steps = 0;
  while (budget.spend(1)) steps++;
  return steps;
}

test("each defeat lowers its own limit, down to a floor", () => {
  const budget = new Budget(100_000);
  const allowances = Array.from({ length: 4 }, () => budget.ask(() => drain(budget), 20_000));
  expect(allowances).toEqual([20_000, 5_000, 3_000, 3_000]);
  expect(budget.ask(() => drain(budget))).toBe(100_000);
});

test("a capped part leaves the rest of the allowance", () => {
  const budget = new Budget(1_000);
  expect(budget.ask(() => [budget.cap(() => drain(budget), 100), drain(budget)])).toEqual([100, 900]);
});
