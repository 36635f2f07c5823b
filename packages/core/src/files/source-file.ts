import { cached } from "../cached.ts";

export interface Position {
  /** 1-based. */
  line: number;
  /** 1-based, in UTF-16 code units. */
  column: number;
}

/** One version of a file's text. A changed file is a new object, so caches can key on identity. */
export class SourceFile {
  #lineStarts: number[] | undefined;

  constructor(
    /** Absolute, with `/`. */
    readonly path: string,
    /** Without a byte order mark. */
    readonly text: string,
  ) {}

  /** The same text, for a look at it that is no part of the check. See `WatchedFile`. */
  get unwatched(): SourceFile {
    return this;
  }

  ask<T>(aspect: Aspect<T>): T {
    return aspect(this);
  }

  slice(start: number, end: number): string {
    return this.text.slice(start, end);
  }

  get lineStarts(): number[] {
    if (this.#lineStarts) return this.#lineStarts;
    const starts = [0];
    const lineEnd = /\r\n?|\n/g;
    while (lineEnd.test(this.text)) starts.push(lineEnd.lastIndex);
    return (this.#lineStarts = starts);
  }

  position(offset: number): Position {
    const index = lastAtOrBefore(this.lineStarts, offset, (start) => start);
    return { line: index + 1, column: offset - this.lineStarts[index]! + 1 };
  }
}

/** Plain data about a file's text. An edit that leaves it equal does not concern those who have looked at nothing else. */
export type Aspect<T = unknown> = (file: SourceFile) => T;

/** An aspect that is worked out once for each version of a file. As `cached`, it belongs at a module's top. */
export function aspect<T>(compute: Aspect<T>): Aspect<T> {
  const remembered = cached(compute);
  return (file) => file.ask(remembered);
}

/** A range in a real file, even where the code was found inside a string or a script element. */
export interface Place {
  file: SourceFile;
  start: number;
  end: number;
  /** The delimiter of the string literal that the range lies in; text inserted here must be escaped for it. */
  quote?: string;
}

export const textAt = ({ file, start, end }: Place): string => file.slice(start, end);

export const placeKey = ({ file, start }: Place): string => `${file.path}:${start}`;

export const byPlace = ({ place: one }: { place: Place }, { place: other }: { place: Place }): number =>
  one.file.path === other.file.path ? one.start - other.start : one.file.path < other.file.path ? -1 : 1;

export const isSamePlace = (one: Place | undefined, other: Place): boolean =>
  one !== undefined && placeKey(one) === placeKey(other);

export const isWithin = (inner: Place, outer: Place): boolean =>
  inner.file === outer.file && inner.start >= outer.start && inner.end <= outer.end;

export const startOf = (file: SourceFile): Place => ({ file, start: 0, end: 0 });

/** Binary search over items sorted by `key`; -1 if every item comes later. */
export function lastAtOrBefore<T>(items: readonly T[], offset: number, key: (item: T) => number): number {
  let low = -1;
  let high = items.length - 1;
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (key(items[middle]!) <= offset) low = middle;
    else high = middle - 1;
  }
  return low;
}
