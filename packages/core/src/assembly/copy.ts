/** A copy with some properties changed. Unlike a spread, it leaves lazy properties unread. */
export const copyOf = <T extends object>(object: T, changes: Partial<T> = {}): T =>
  Object.defineProperties({} as T, {
    ...Object.getOwnPropertyDescriptors(object),
    ...Object.getOwnPropertyDescriptors(changes),
  });
