import { cached } from "../cached.ts";
import { concatMap } from "../collections.ts";
import { LIMITS } from "../limits.ts";
import { HOLE } from "../model/hole.ts";
import { ts, type TS } from "../syntax/compiler.ts";
import { isAccess, keyOf, nameOf } from "../syntax/nodes.ts";
import { referentOf } from "../syntax/scope.ts";
import { scriptOf } from "../syntax/script.ts";
import { PLACEHOLDER } from "../syntax/source.ts";
import {
  agreed,
  isNullish,
  optionsOf,
  tooLarge,
  type Chunk,
  type Hole,
  type Part,
  type Single,
  type Text,
  type Value,
} from "./value.ts";

export { HOLE };

export const isChunk = (part: Part): part is Chunk => "text" in part;

export const isHole = (part: Part): part is Hole => !isChunk(part);
const addsText = (part: Part): boolean => !isChunk(part) || part.text !== "";

/** A string that was computed, and so is written nowhere. */
export const text = (value: string, node: TS.Node): Text => ({
  kind: "string",
  parts: [{ text: value, from: node }],
  node,
});

/** A piece of a template under `String.raw`, in which a backslash is only a backslash. */
export function isRaw(piece: TS.Node): boolean {
  if (ts.isStringLiteral(piece) || !piece.parent) return false;
  const holder = ts.isTemplateSpan(piece.parent) ? piece.parent : piece;
  const { parent } = ts.isNoSubstitutionTemplateLiteral(holder) ? holder : holder.parent;
  const tag = parent && ts.isTaggedTemplateExpression(parent) ? tagOf(parent.tag) : undefined;
  return tag !== undefined && isAccess(tag) && keyOf(tag) === "raw" && nameOf(tag.expression) === "String";
}

/** `const html = String.raw` is how editors are made to colour a page. */
function tagOf(tag: TS.Node): TS.Node {
  const declaration = ts.isIdentifier(tag) ? referentOf(tag)?.declaration : undefined;
  return declaration && ts.isVariableDeclaration(declaration) && declaration.initializer
    ? declaration.initializer
    : tag;
}

const rawText = (piece: TS.Node): string => (piece as TS.TemplateLiteralLikeNode).rawText!.replaceAll("\r\n", "\n");

/** The parts of a literal. In a script that was itself built from a string, placeholders turn back into holes. */
export function literalParts(node: TS.LiteralLikeNode): Part[] {
  const whole = { text: isRaw(node) ? rawText(node) : node.text, from: node, offset: 0 };
  if (!node.text.includes("__hole")) return [whole];
  return withHolesRestored(whole, (scriptOf(node).source.holes ?? []) as Hole[]);
}

export function withHolesRestored(chunk: Chunk, holes: readonly Hole[]): Part[] {
  const parts: Part[] = [];
  let end = 0;
  for (const match of chunk.text.matchAll(PLACEHOLDER)) {
    const hole = holes[Number(match[1])];
    if (!hole) continue;
    parts.push(sliceChunk(chunk, end, match.index), hole);
    end = match.index + match[0].length;
  }
  return [...parts, sliceChunk(chunk, end)].filter(addsText);
}

export const sliceChunk = ({ text, from, offset }: Chunk, start: number, end?: number): Chunk => ({
  text: text.slice(start, end),
  from,
  offset: offset === undefined ? undefined : offset + start,
});

/** The parts that a value adds to a string. */
export function partsOf(value: Value, node: TS.Node): readonly Part[] {
  if (value.kind === "string") return value.parts;
  if (value.kind === "literal") return [{ text: String(value.value), from: value.node }];
  if (value.kind === "object" && value.builtin === "URL") return partsOf(value.slots.get("href")!.get(), node);
  return [{ hole: value, node }];
}

export function fromParts(all: readonly Part[], node: TS.Node): Value {
  const parts = all.filter(addsText);
  const length = parts.reduce((sum, part) => sum + (isChunk(part) ? part.text.length : 0), 0);
  return parts.length > LIMITS.pieces || length > LIMITS.characters ? tooLarge(node) : { kind: "string", parts, node };
}

export const concat = (values: readonly Value[], node: TS.Node): Value =>
  fromParts(
    values.flatMap((value) => partsOf(value, node)),
    node,
  );

const spelled = (part: Part): string => (isChunk(part) ? part.text : HOLE);
const appended = (pattern: string, part: Part): string => pattern + spelled(part);
const joined = cached((parts: readonly Part[]): string => parts.reduce(appended, ""));

/** Only a long string is worth remembering. */
export function patternOf(parts: readonly Part[]): string {
  if (parts.length === 1) return spelled(parts[0]!);
  return parts.length > 100 ? joined(parts) : parts.reduce(appended, "");
}

export const knownString = (value: Value | undefined): string | undefined =>
  value &&
  agreed(value, (option) =>
    option.kind === "string" && option.parts.every(isChunk) ? patternOf(option.parts) : undefined,
  );

/** A property key: a known string or number. */
export const knownKey = (value: Value): string | undefined =>
  value.kind === "literal" && typeof value.value === "number" ? String(value.value) : knownString(value);

/** A key for a Map. A string with holes, such as a URI with a build hash, finds the entry that was set with its like. */
export function mapKey(value: Value): string | undefined {
  const patterns = optionsOf(value).map((option) =>
    option.kind === "string" && option.parts.some(isChunk) ? patternOf(option.parts) : undefined,
  );
  return knownKey(value) ?? (patterns.length === 0 || patterns.includes(undefined) ? undefined : patterns.join(HOLE));
}

/** The parts between two offsets of the pattern, in which a hole takes one character. */
export function sliceParts(parts: readonly Part[], start: number, end = Infinity): Part[] {
  let offset = 0;
  return concatMap(parts, (part): Part[] => {
    const from = offset;
    offset += isChunk(part) ? part.text.length : 1;
    if (offset <= start || from >= end) return [];
    return [isChunk(part) ? sliceChunk(part, Math.max(0, start - from), Math.min(end, offset) - from) : part];
  });
}

/** A variable that starts empty is given a value before a string is made of it. */
function spelledOptions(value: Value): readonly Single[] {
  const given = value.kind === "either" && value.loose ? value.options.filter((option) => !isNullish(option)) : [];
  return given.length > 0 ? given : optionsOf(value);
}

/**
 * Each string that a value can be, with holes left only for what is unknown.
 * Alternatives are spelled out from the left until `isEnough` accepts the text so far, or about `limit` have been.
 */
export function spellings(
  value: Value,
  isEnough?: (prefix: string) => boolean,
  limit: number = LIMITS.alternatives,
): Part[][] {
  const results: Part[][] = [];
  let work = limit;
  /** `prefix` is the pattern of `done`. */
  const spell = (done: readonly Part[], prefix: string, rest: readonly Part[]): void => {
    const index = rest.findIndex(isHole);
    if (index < 0) return void results.push(done.concat(rest).filter(addsText));
    const chunks = rest.slice(0, index);
    const knownPrefix = chunks.reduce(appended, prefix);
    if (work < 0 || done.length > LIMITS.nesting || isEnough?.(knownPrefix))
      return void results.push(done.concat(rest).filter(addsText));
    const known = done.concat(chunks);
    const { hole, node } = rest[index] as Hole;
    const after = rest.slice(index + 1);
    for (const option of spelledOptions(hole)) {
      work -= 1 + rest.length / 8;
      const parts = partsOf(option, node);
      if (hasText(option)) spell(known, knownPrefix, parts.concat(after));
      else spell(known.concat(parts), knownPrefix + HOLE, after);
    }
  };
  for (const option of optionsOf(value)) {
    if (option.kind !== "literal") spell([], "", [{ hole: option, node: option.node }]);
  }
  return results;
}

const hasText = (value: Single): boolean =>
  value.kind === "string" || value.kind === "literal" || (value.kind === "object" && value.builtin === "URL");

/** The operands of a template or a concatenation, with a template's literal pieces among them. */
export function operandsOf(node: TS.Node): TS.Node[] {
  if (ts.isTemplateExpression(node)) {
    return [node.head, ...node.templateSpans.flatMap((span) => [span.expression, span.literal])];
  }
  const reversed: TS.Node[] = [];
  let left = node;
  for (; ts.isBinaryExpression(left) && left.operatorToken.kind === ts.SyntaxKind.PlusToken; left = left.left) {
    reversed.push(left.right);
  }
  return [left, ...reversed.reverse()];
}

export const isStringPiece = (node: TS.Node): node is TS.LiteralLikeNode =>
  ts.isStringLiteral(node) || ts.isTemplateLiteralToken(node);

/** Whether a template or a concatenation has a tag in its own text. */
export const isMarkup = cached((whole: TS.Node): boolean =>
  operandsOf(whole).some((piece) => isStringPiece(piece) && /<[a-z]/i.test(piece.text)),
);
