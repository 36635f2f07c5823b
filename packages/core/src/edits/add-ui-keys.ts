import { groupBy } from "../collections.ts";
import { isSamePlace, placeKey, type Place } from "../files/source-file.ts";
import { propertiesAt, type DataObject, type Property } from "../model/data.ts";
import type { Edit } from "./edits.ts";
import { atHolder, inLiteral, innermost, takesFrom, type UiRequest } from "./ui-candidates.ts";

export type { InsertionPoint, UiKey, UiRequest } from "./ui-candidates.ts";

export interface UiOptions {
  /** Every `_meta` in the project. A literal that one of them shares must suit it too. */
  all: readonly DataObject[];
  /** The ones that may not be given these keys. */
  excluded?: readonly DataObject[];
  /** Properties that are to be removed. New keys may take their place. */
  toRemove?: readonly Property[];
}

interface UiEdits {
  edits: Edit[];
  failed: UiRequest[];
  /** The `placeKey` of each property that an edit has replaced, or that new code reads. */
  handled: Set<string>;
}

/** Gives each `_meta` its keys with as few edits as it can: once in a shared helper if that suits all who share it. */
export function addUiKeys(requests: readonly UiRequest[], { all, excluded = [], toRemove = [] }: UiOptions): UiEdits {
  const result: UiEdits = { edits: [], failed: [...requests], handled: new Set() };
  const placesToRemove = toRemove.map(({ place }) => place);
  const suitsOthers = (literal: Place, asking: readonly UiRequest[]): boolean => {
    const sharing = (meta: DataObject | undefined): boolean => meta !== undefined && takesFrom(meta, literal);
    const hasOwnUi = (meta: DataObject): boolean =>
      propertiesAt(meta, "ui").some(({ owner }) => !isSamePlace(owner, literal));
    const isAsking = (meta: DataObject): boolean => asking.some((request) => request.meta === meta);
    return (
      !excluded.some(sharing) &&
      requests.every((request) => !sharing(request.meta) || asking.includes(request)) &&
      !all.some((meta) => sharing(meta) && !isAsking(meta) && hasOwnUi(meta))
    );
  };
  // From the most shared place to the least: a helper's literal, the `_meta` literal, the tool or item itself.
  const levels = [
    (request: UiRequest) => inLiteral(request, innermost(request), placesToRemove),
    (request: UiRequest) =>
      inLiteral(request, request.meta?.isLiteral ? request.meta.place : undefined, placesToRemove),
    atHolder,
  ];
  for (const level of levels) {
    const candidates = result.failed.flatMap((request) => {
      const candidate = level(request);
      return candidate ? { request, ...candidate } : [];
    });
    for (const group of groupBy(candidates, ({ target }) => placeKey(target)).values()) {
      const { target, edit, handled } = group[0]!;
      const asking = group.map(({ request }) => request);
      if (group.some((other) => other.edit.text !== edit.text) || (level !== atHolder && !suitsOthers(target, asking)))
        continue;
      result.edits.push(edit);
      result.failed = result.failed.filter((request) => !asking.includes(request));
      for (const place of handled) result.handled.add(placeKey(place));
    }
  }
  return result;
}
