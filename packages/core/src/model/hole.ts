/** Marks each unknown piece, or hole, of a string that is known in part, as in `https://${host}/api`. */
export const HOLE = "\uFFFC";

/** The text before a pattern's first hole. */
export function knownStartOf(pattern: string): string {
  const hole = pattern.indexOf(HOLE);
  return hole < 0 ? pattern : pattern.slice(0, hole);
}
