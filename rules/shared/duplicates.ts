import { groupBy, placeKey, uniqueBy, type Fault, type Place, type Related } from "@bridgelint/core/model";

/** Metadata that several resources share is one fault, and is reported for the first. */
export function oncePerPlace(report: (fault: Fault) => void): (fault: Fault) => void {
  const reported = new Set<string>();
  return (fault) => {
    const key = `${placeKey(fault.place)} ${fault.subject}`;
    if (!reported.has(key)) report(fault);
    reported.add(key);
  };
}

/** The first item at each place. A helper, a template or a stylesheet may serve many tools and views. */
export const uniqueByPlace = <T extends { place: Place }>(items: readonly T[]): T[] =>
  uniqueBy(items, ({ place }) => placeKey(place));

/** The first item of each cause in each file, with the places of the others. */
export function oncePerFile<T extends { place: Place }>(
  items: readonly T[],
  causeOf: (item: T) => string,
): (T & { related: Related[] })[] {
  const groups = groupBy(items, (item) => `${item.place.file.path} ${causeOf(item)}`);
  return Array.from(groups.values(), (group) => {
    const [first, ...others] = uniqueBy(group, ({ place }) => place.start).sort(
      (one, other) => one.place.start - other.place.start,
    );
    return { ...first!, related: others.map(({ place }) => ({ message: "It is here too.", place })) };
  });
}
