import { isPython, pythonSpecifiersIn } from "./python.ts";
import { aspect } from "./source-file.ts";

const SPECIFIER = /\b(?:from|import|require|src)\s*(?:[(=]\s*)?["'`]([^"'`\s<>]{1,300})["'`]/gi;

/** What a file may import, by a text search. It can list too much, so the syntax has the last word. */
export const specifiersIn = aspect((file): string[] =>
  isPython(file.path)
    ? pythonSpecifiersIn(file)
    : [...new Set(Array.from(file.text.matchAll(SPECIFIER), (match) => match[1]!))],
);
