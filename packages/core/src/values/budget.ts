import { LIMITS } from "../limits.ts";

/** Counts the steps of evaluation, so that no question about a project can take long. */
export class Budget {
  readonly #most: number;
  /** What is now allowed under each limit that a question has run into. */
  readonly #lowered = new Map<number, number>();
  #stepsLeft: number;

  constructor(most: number) {
    this.#stepsLeft = this.#most = most;
  }

  get isExhausted(): boolean {
    return this.#stepsLeft < 0;
  }

  spend(steps: number): boolean {
    return (this.#stepsLeft -= steps) >= 0;
  }

  /** Gives a question an allowance of its own. */
  ask<T>(question: () => T, limit = this.#most): T {
    const allowance = this.#allowanceUnder(limit);
    this.#stepsLeft = allowance;
    try {
      return question();
    } finally {
      // Code that defeats one question tends to defeat the next of its kind, so each defeat costs less than the last.
      if (this.isExhausted && limit > LIMITS.bundleSteps) {
        this.#lowered.set(limit, Math.max(LIMITS.bundleSteps, allowance / 4));
      }
      this.#stepsLeft = this.#allowanceUnder(this.#most);
    }
  }

  /** Lets a part of the running question use at most `steps`, and keeps the rest for what follows. */
  cap<T>(part: () => T, steps: number): T {
    const reserve = Math.max(0, this.#stepsLeft - steps);
    this.#stepsLeft -= reserve;
    const answer = part();
    if (reserve > 0) this.#stepsLeft = reserve + Math.max(0, this.#stepsLeft);
    return answer;
  }

  #allowanceUnder(limit: number): number {
    return this.#lowered.get(limit) ?? Math.min(limit, this.#most);
  }
}
