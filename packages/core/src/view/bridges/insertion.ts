import { isBuilt } from "../../files/built.ts";
import type { Insertion } from "../../model/bridges.ts";
import type { TS } from "../../syntax/compiler.ts";
import { placeOf } from "../../syntax/script.ts";

/** A place at one edge of a node, indented like it. */
export function insertionAt(
  node: TS.Node,
  edge: "start" | "end",
  details: Partial<Insertion> = {},
): Insertion | undefined {
  const place = placeOf(node);
  if (isBuilt(place.file)) return undefined;
  return { place: { ...place, start: place[edge], end: place[edge] }, beside: place, ...details };
}
