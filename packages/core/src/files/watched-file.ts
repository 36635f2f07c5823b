import { isDeepStrictEqual } from "node:util";
import { SourceFile, type Aspect } from "./source-file.ts";
import type { TextChange } from "./text-change.ts";

/** An editor's text, which notes what is asked of it. The next keystroke can then be seen to change none of the answers. */
export class WatchedFile extends SourceFile {
  readonly #unwatched: SourceFile;
  readonly #answers = new Map<Aspect, unknown>();
  readonly #ranges: [start: number, end: number][] = [];
  #isReadInFull = false;

  constructor(path: string, text: string) {
    super(path, text);
    this.#unwatched = new SourceFile(path, text);
    Object.defineProperty(this, "text", { get: () => (this.markReadInFull(), text) });
  }

  override get unwatched(): SourceFile {
    return this.#unwatched;
  }

  /** Lines decide no finding. They only go into messages and fixes. */
  override get lineStarts(): number[] {
    return this.#unwatched.lineStarts;
  }

  /** Whether anything has had the text itself, so that any edit may matter. */
  get isReadInFull(): boolean {
    return this.#isReadInFull;
  }

  markReadInFull(): void {
    this.#isReadInFull = true;
  }

  override ask<T>(aspect: Aspect<T>): T {
    const answer = aspect(this.#unwatched);
    this.#answers.set(aspect, answer);
    return answer;
  }

  override slice(start: number, end: number): string {
    this.#ranges.push([start, end]);
    return this.#unwatched.slice(start, end);
  }

  /** Whether the version after a change gives the same answer to everything that was asked of this one. */
  answersLike(edited: WatchedFile, change: TextChange): boolean {
    return (
      !this.#isReadInFull &&
      this.#ranges.every(([start, end]) => change.spares(start, end)) &&
      [...this.#answers].every(([aspect, answer]) => isDeepStrictEqual(aspect(edited.#unwatched), answer))
    );
  }
}
