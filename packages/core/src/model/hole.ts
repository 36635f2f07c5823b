/** Marks each unknown piece, or hole, of a string that is known in part, as in `https://${host}/api`. */
export const HOLE = "\uFFFC";
