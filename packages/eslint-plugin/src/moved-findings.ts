import { memoized, SourceFile, type Place, type ReviewedFinding, type TextChange } from "@bridgelint/core/model";

/** A file's findings at their places after a change to it. Nothing if that may alter more than their offsets. */
export function movedFindings(
  findings: readonly ReviewedFinding[],
  path: string,
  change: TextChange,
): ReviewedFinding[] | undefined {
  // Messages cite lines, and fixes follow the layout.
  if (findings.length > 0 && !change.isWithinLine) return undefined;
  const file = new SourceFile(path, change.after);
  let isLost = false;
  const movedCopy = memoized((place: Place): Place => {
    if (place.file.path !== path) return place;
    const [start, end] = [change.moved(place.start), change.moved(place.end)];
    isLost ||= start === undefined || end === undefined;
    return { ...place, file, start: start!, end: end! };
  });
  const move = <T extends Place>(place: T): T => movedCopy(place) as T;
  const moved = findings.map((finding) => ({
    ...finding,
    place: move(finding.place),
    anchor: finding.anchor && move(finding.anchor),
    fixes: finding.fixes?.map((fix) => ({ ...fix, edits: fix.edits.map(move) })),
    silencedBy: finding.silencedBy.map(({ directive, at }) => ({
      directive: { ...directive, place: move(directive.place) },
      at: move(at),
    })),
  }));
  return isLost ? undefined : moved;
}
