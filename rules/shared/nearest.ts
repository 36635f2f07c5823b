import { distance } from "fastest-levenshtein";

/** The candidate that `word` is most likely a misspelling of. */
export function nearest(word: string, candidates: readonly string[], maxEdits: number): string | undefined {
  const plain = (text: string): string => text.toLowerCase().replace(/[-_]/g, "");
  const [best] = candidates
    .map((candidate) => ({ candidate, edits: distance(plain(word), plain(candidate)) }))
    .sort((one, other) => one.edits - other.edits);
  return best && best.edits <= maxEdits ? best.candidate : undefined;
}
