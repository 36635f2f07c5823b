import { closest } from "fastest-levenshtein";

/** ` Did you mean "…"?`, or nothing if there is no choice. */
export const didYouMean = (written: string, choices: readonly string[]): string =>
  choices.length > 0 ? ` Did you mean ${JSON.stringify(closest(written, choices))}?` : "";
