/** The one range in which two versions of a text differ, as short as it can be. */
export class TextChange {
  readonly #start: number;
  /** In the earlier text. */
  readonly #end: number;

  constructor(
    readonly before: string,
    readonly after: string,
  ) {
    const shorter = Math.min(before.length, after.length);
    let [sameStart, sameEnd] = [0, 0];
    while (sameStart < shorter && before[sameStart] === after[sameStart]) sameStart++;
    while (sameStart + sameEnd < shorter && before.at(-sameEnd - 1) === after.at(-sameEnd - 1)) sameEnd++;
    this.#start = sameStart;
    this.#end = before.length - sameEnd;
  }

  get #growth(): number {
    return this.after.length - this.before.length;
  }

  get isWithinLine(): boolean {
    const changed = this.before.slice(this.#start, this.#end) + this.after.slice(this.#start, this.#end + this.#growth);
    return !/[\r\n]/.test(changed);
  }

  /** Where an offset of the earlier text is in the later one. Nothing for one in the range or at its edge. */
  moved(offset: number): number | undefined {
    if (offset < this.#start || this.before === this.after) return offset;
    return offset > this.#end ? offset + this.#growth : undefined;
  }

  /** Whether a range of the earlier text is still there, unchanged. */
  spares(start: number, end: number): boolean {
    return end < this.#start || start > this.#end || this.before === this.after;
  }
}
