import { placeKey, type Fault, type Place } from "@bridgelint/core";

export const isSamePlace = (one: Place, other: Place): boolean => placeKey(one) === placeKey(other);

export const isWithin = (inner: Place, outer: Place): boolean =>
  inner.file === outer.file && inner.start >= outer.start && inner.end <= outer.end;

/** Metadata that several resources share is one fault, and is reported for the first. */
export function oncePerPlace(report: (fault: Fault) => void): (fault: Fault) => void {
  const reported = new Set<string>();
  return (fault) => {
    const key = `${placeKey(fault.place)} ${fault.subject}`;
    if (!reported.has(key)) report(fault);
    reported.add(key);
  };
}
