import { closest, distance } from "fastest-levenshtein";

/** ` Did you mean "…"?`, or nothing if no choice is at least half like what was written. */
export function didYouMean(written: string, choices: readonly string[]): string {
  if (choices.length === 0) return "";
  const typed = written.toLowerCase();
  const nearest = closest(typed, choices);
  const isNear = distance(typed, nearest.toLowerCase()) <= Math.max(typed.length, nearest.length) / 2;
  return isNear ? ` Did you mean ${JSON.stringify(nearest)}?` : "";
}
