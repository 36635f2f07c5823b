import { cached } from "../cached.ts";
import type { Place, SourceFile } from "../files/source-file.ts";

/** Text to be parsed, which knows where each of its characters stands in a real file. */
export interface Source {
  text: string;
  /** The file that relative imports and URLs start from. */
  path: string;
  place(start: number, end: number): Place;
  /** What the placeholders in the text stand for, where it was built from a string with holes. */
  holes?: Holes;
  /** Why the file that the text was lowered from does not parse. The text is then empty. */
  problem?: { message: string; offset: number; isOverLimit?: boolean };
}

/** Opaque here: only the evaluator knows what is in a hole. */
export type Holes = readonly object[];

/** Valid as an identifier, in a URL and in CSS, so that text with holes still parses. */
export const placeholder = (index: number): string => `__hole${index}__`;
export const PLACEHOLDER = /__hole(\d+)__/g;

/** One object for each file, so that views which share a stylesheet share what is worked out from it. */
export const fileSource = cached((file: SourceFile): Source => ({
  // The text of a build is freed after use, so it must not be copied here.
  get text() {
    return file.text;
  },
  path: file.path,
  place: (start, end) => ({ file, start, end }),
}));

export const sliceSource = (
  source: Source,
  start: number,
  end: number,
  text = source.text.slice(start, end),
): Source => ({
  text,
  path: source.path,
  place: (from, to) => source.place(start + from, start + to),
  holes: source.holes,
});
