import { posix } from "node:path";
import { packageFolderOf } from "../../files/packages.ts";
import type { TS } from "../../syntax/compiler.ts";
import { scriptOf } from "../../syntax/script.ts";
import { concat, fromParts, HOLE, isChunk, knownString, patternOf, sliceParts, spellings, text } from "../strings.ts";
import { computed, either, isNullish, mapOptions, record, type Part, type Value } from "../value.ts";
import type { BuiltinCall } from "../evaluation.ts";

const ORIGIN = /^[a-z][a-z0-9+.-]*:\/\/[^/?#]*/i;

export const workingDirectory = ({ ev, node }: BuiltinCall): Value =>
  text(packageFolderOf(ev.realm.project, scriptOf(node).path), node);

export function joinPath(call: BuiltinCall, isResolved: boolean): Value {
  const { node, args } = call;
  const segments = [...(isResolved ? [workingDirectory(call)] : []), ...args.map((get) => get())];
  const joined = concat(
    segments.flatMap((segment, index) => (index > 0 ? [text("/", node), segment] : segment)),
    node,
  );
  // A path with an unknown part cannot be normalised, so its later alternatives need not be multiplied out.
  const hasUnknownPart = (pattern: string): boolean => pattern.includes(HOLE);
  return either(
    spellings(joined, hasUnknownPart).map((parts) => {
      const pattern = patternOf(parts);
      if (hasUnknownPart(pattern)) return fromParts(parts, node);
      // For `resolve`, a segment that starts with a slash starts over.
      return text(posix.normalize(isResolved ? pattern.slice(pattern.lastIndexOf("//") + 1) : pattern), node);
    }),
  );
}

export const mapPath =
  (map: (path: string) => string) =>
  ({ arg, node }: BuiltinCall): Value =>
    mapOptions(arg(0), (option) => {
      const path = knownString(concat([option], node));
      return path === undefined ? computed(node) : text(map(path), node);
    });

/** A bundler may inline it as a `data:` URL, to which no base applies. */
const isImportedAsset = (part: Part | undefined): boolean =>
  part !== undefined && !isChunk(part) && part.hole.kind === "unknown" && part.hole.file !== undefined;

/** The origin of a URL that starts with an unknown value comes from where that value does. */
const originOfUnknown = ([first]: readonly Part[], node: TS.Node): Record<string, Value> =>
  first && !isChunk(first) ? { origin: fromParts([first], node) } : {};

/** `new URL(url, base)`. The origin keeps the place where it was written. */
export function constructUrl({ arg, node }: BuiltinCall): Value {
  const hasOrigin = (prefix: string): boolean => (ORIGIN.exec(prefix)?.[0].length ?? Infinity) < prefix.length;
  const resolved = spellings(arg(0), hasOrigin).flatMap((parts): Part[][] => {
    const reference = patternOf(parts);
    if (ORIGIN.test(reference) || isNullish(arg(1)) || isImportedAsset(parts[0])) return [parts];
    return spellings(arg(1)).map((base) => {
      const whole = patternOf(base);
      const origin = ORIGIN.exec(whole)?.[0] ?? whole;
      const folder = whole.slice(origin.length).replace(/[^/]*$/, "") || "/";
      if (reference.includes(HOLE))
        return [
          ...sliceParts(base, 0, origin.length),
          ...text(reference.startsWith("/") ? "" : folder, node).parts,
          ...parts,
        ];
      return [
        ...sliceParts(base, 0, origin.length),
        ...text(posix.join(reference.startsWith("/") ? "/" : folder, reference), node).parts,
      ];
    });
  });
  if (resolved.length === 0) return computed(node);
  return either(
    resolved.map((parts) => {
      const href = patternOf(parts);
      const origin = ORIGIN.exec(href)?.[0];
      const piece = (start: number, end?: number): Value => fromParts(sliceParts(parts, start, end), node);
      const hostStart = href.indexOf("//") + 2;
      const pieces: Record<string, Value> =
        origin === undefined
          ? originOfUnknown(parts, node)
          : { origin: piece(0, origin.length), host: piece(hostStart, origin.length), pathname: piece(origin.length) };
      return { ...record({ href: piece(0), ...pieces }, node), builtin: "URL", open: true };
    }),
  );
}
