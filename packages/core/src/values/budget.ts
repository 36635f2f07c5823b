import { LIMITS } from "../limits.ts";

/**
 * Counts the steps of evaluation, so that no question about a project can take long.
 * What one question uses is never taken from another.
 */
export class Budget {
  readonly #default: number;
  #stepsLeft: number;
  #isExhausted = false;
  #questions = 0;

  constructor(steps: number) {
    this.#stepsLeft = this.#default = steps;
  }

  get isExhausted(): boolean {
    return this.#isExhausted;
  }

  get stepsLeft(): number {
    return this.#isExhausted ? 0 : this.#stepsLeft;
  }

  spend(steps: number): boolean {
    if (this.#isExhausted) return false;
    this.#isExhausted = (this.#stepsLeft -= steps) < 0;
    return !this.#isExhausted;
  }

  /** Ends the question at once if it needs a value that has run out of as many steps before. */
  covers(failedWith: number): boolean {
    this.#isExhausted ||= this.#stepsLeft <= failedWith;
    return !this.#isExhausted;
  }

  /** Gives a question an allowance of its own, even inside another. */
  ask<T>(question: () => T, steps = this.#default): T {
    const isNested = this.#questions++ > 0;
    const outerSteps = isNested ? this.#stepsLeft : this.#default;
    const wasExhausted = isNested && this.#isExhausted;
    this.#stepsLeft = steps;
    this.#isExhausted = false;
    try {
      return question();
    } finally {
      this.#questions--;
      this.#stepsLeft = outerSteps;
      this.#isExhausted = wasExhausted;
    }
  }

  /** Keeps one costly item of a list from using up a large allowance. */
  apart<T>(item: () => T): T {
    return this.stepsLeft > LIMITS.registrationSteps ? this.cap(item, LIMITS.itemSteps) : item();
  }

  /**
   * Lets a part of the running question use at most `steps`, and keeps the rest for what follows.
   * A large allowance is for many items, so it is charged only a share of what each part uses.
   */
  cap<T>(part: () => T, steps: number): T {
    const before = this.stepsLeft;
    if (before <= steps) return part();
    this.#stepsLeft = steps;
    const answer = part();
    const used = steps - Math.max(0, this.#stepsLeft);
    this.#stepsLeft = before - used * (before > LIMITS.registrationSteps ? LIMITS.itemShare : 1);
    this.#isExhausted = false;
    return answer;
  }
}
