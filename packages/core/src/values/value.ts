import { concatMap, uniqueBy } from "../collections.ts";
import type { SourceFile } from "../files/source-file.ts";
import { LIMITS } from "../limits.ts";
import { OVER_LIMIT } from "../model/data.ts";
import { COMPUTED } from "../model/reasons.ts";
import type { TS } from "../syntax/compiler.ts";
import type { FunctionNode } from "../syntax/nodes.ts";
import type { Binding } from "../syntax/scope.ts";

export type Value = Single | Either;
export type Single = Literal | Text | ObjectValue | ArrayValue | FunctionValue | ClassValue | Unknown;
export type Lazy = () => Value;

export interface Literal {
  kind: "literal";
  value: number | boolean | null | undefined | RegExp;
  node: TS.Node;
}

/** A string, perhaps with holes. */
export interface Text {
  kind: "string";
  parts: readonly Part[];
  node: TS.Node;
}

export type Part = Chunk | Hole;

export interface Chunk {
  text: string;
  from: TS.Node | SourceFile;
  /** Where the text starts in the value of that literal or file; absent for text that was computed. */
  offset?: number;
}

export interface Hole {
  readonly hole: Value;
  node: TS.Node;
}

export interface Slot {
  get: Lazy;
  /** The property or assignment that defines it. */
  node: TS.Node;
  /** Present on some paths only. */
  optional?: boolean;
}

export interface ObjectValue {
  kind: "object";
  slots: ReadonlyMap<string, Slot>;
  /** It may have other properties too. */
  open: boolean;
  /** Values stored under keys that are not known. */
  unkeyed?: readonly Lazy[];
  /** For a built-in class that the evaluator models. */
  builtin?: "Map" | "URL";
  /** For an instance: its class and those that it extends. */
  classes?: readonly TS.Node[];
  /** For an instance whose class extends one from outside the project. */
  base?: Unknown;
  node: TS.Node;
}

/** An array or a Set. */
export interface ArrayValue {
  kind: "array";
  items: readonly Value[];
  /** It may have other items too. */
  open: boolean;
  /** Every item is there on every path, in this order. */
  exact: boolean;
  node: TS.Node;
}

export interface FunctionValue {
  kind: "function";
  node: FunctionNode;
  closure: Frame;
  self?: Value;
}

export interface ClassValue {
  kind: "class";
  node: TS.ClassLikeDeclaration;
  closure: Frame;
}

export interface Either {
  kind: "either";
  options: readonly Single[];
  /** Some options may never occur, as when a variable is assigned in several places. */
  loose: boolean;
  /** The options of a loose value that do occur. */
  certain?: ReadonlySet<Single>;
}

/** What the evaluator cannot compute. It still remembers how the value came about, which is how APIs are known. */
export interface Unknown {
  kind: "unknown";
  /** Completes "The value …". */
  reason: string;
  node: TS.Node;
  /** `document.createElement()` for a global, `axios#create()` for a package, `?request.body` for a parameter. */
  path?: string;
  /** The value that this one is a member of, or the result of calling. */
  of?: Unknown;
  key?: string;
  args?: readonly Lazy[];
  /** The project file whose contents this is. */
  file?: string;
}

/** One activation of a function, a class body or a loop body. */
export interface Frame {
  owner?: TS.Node;
  /** The frame of the code around the owner. */
  parent?: Frame;
  caller?: Frame;
  /** Absent where the caller is not known. A loop has its element here. */
  args?: readonly Lazy[];
  self?: Value;
  /** Within one conditional expression, the alternative of a variable that is being followed. */
  narrowed?: { binding: Binding; value: Value };
  depth: number;
  values: Map<Binding, Value>;
  /** The allowance within which a binding could not be computed, so that it is not tried again with less. */
  failures?: Map<Binding, number>;
}

export const literal = (value: Literal["value"], node: TS.Node): Literal => ({ kind: "literal", value, node });

export const unknown = (reason: string, node: TS.Node): Unknown => ({ kind: "unknown", reason, node });

export const computed = (node: TS.Node): Unknown => unknown(COMPUTED, node);

export const tooLarge = (node: TS.Node): Unknown => unknown(OVER_LIMIT, node);

export const array = (items: readonly Value[], node: TS.Node, { open = false, exact = true } = {}): Value =>
  items.length > LIMITS.pieces ? tooLarge(node) : { kind: "array", items, open, exact: exact && !open, node };

export function record(entries: Record<string, Value>, node: TS.Node): ObjectValue {
  const slots = new Map(Object.entries(entries).map(([key, value]) => [key, { get: () => value, node }]));
  return { kind: "object", slots, open: false, node };
}

export const NEVER: Either = { kind: "either", options: [], loose: false };

export const optionsOf = (value: Value): readonly Single[] => (value.kind === "either" ? value.options : [value]);

export function either(values: readonly Value[], loose = false): Value {
  if (values.length === 1 && (!loose || values[0]!.kind !== "either")) return values[0]!;
  const options: Single[] = [];
  const seen = new Set<unknown>();
  let isLoose = loose;
  let unknowns = 0;
  for (const value of values) {
    isLoose ||= value.kind === "either" && value.loose;
    for (const option of optionsOf(value)) {
      if (seen.size === seen.add(identityOf(option)).size) continue;
      if (option.kind !== "unknown" || unknowns++ < LIMITS.unknownAlternatives) options.push(option);
    }
    if (options.length > LIMITS.alternatives) {
      options.splice(LIMITS.alternatives, Infinity, tooLarge(options[0]!.node));
      break;
    }
  }
  if (options.length === 1) return options[0]!;
  const certain = isLoose && !loose ? new Set(concatMap(values, certainOptionsOf)) : undefined;
  return { kind: "either", options, loose: isLoose, certain };
}

const certainOptionsOf = (value: Value): readonly Single[] =>
  value.kind === "either" && value.loose ? [...(value.certain ?? [])] : optionsOf(value);

/** Options that tell nothing apart count as one, which keeps unions small. */
function identityOf(option: Single): unknown {
  if (option.kind === "literal") return option.value;
  return option.kind === "unknown" && !option.args && !option.file && !option.of?.args ? (option.path ?? "") : option;
}

export function mapOptions(value: Value, map: (option: Single) => Value): Value {
  if (value.kind !== "either") return map(value);
  const { options, loose, certain } = value;
  if (!certain?.size) return either(options.map(map), loose);
  const possible = (one: Value): Either => ({ kind: "either", options: optionsOf(one), loose: true });
  return either(options.map((option) => (certain.has(option) ? map(option) : possible(map(option)))));
}

export const isNullish = (value: Value): boolean =>
  value.kind === "literal" && (value.value === undefined || value.value === null);

/** The answer on which all options agree. */
export function agreed<T>(value: Value, ask: (option: Single) => T | undefined): T | undefined {
  if (value.kind !== "either") return ask(value);
  const { options } = value;
  const answer = options[0] && ask(options[0]);
  if (answer === undefined) return undefined;
  for (let index = 1; index < options.length; index++) if (ask(options[index]!) !== answer) return undefined;
  return answer;
}

export const isTruthy = (value: Value): boolean | undefined =>
  agreed(value, (option) => {
    if (option.kind === "unknown") return undefined;
    if (option.kind === "literal") return Boolean(option.value);
    if (option.kind !== "string") return true;
    if (option.parts.some((part) => "text" in part && part.text)) return true;
    return option.parts.every((part) => "text" in part) ? false : undefined;
  });

export const truth = (answer: boolean | undefined, node: TS.Node): Value =>
  answer === undefined ? computed(node) : literal(answer, node);

/** The options that come from outside the project with a path that matches. */
export const externals = (value: Value, path: RegExp): Unknown[] =>
  optionsOf(value).filter((option): option is Unknown => option.kind === "unknown" && path.test(option.path ?? ""));

export const isExternal = (value: Value, path: RegExp): boolean => externals(value, path).length > 0;

/** What iterating over a value yields. */
export function elementsOf(value: Value): Value[] {
  if (value.kind === "either") return value.options.flatMap(elementsOf);
  if (value.kind === "array") return value.open ? [...value.items, computed(value.node)] : [...value.items];
  if (value.kind === "literal") return [];
  return [value.kind === "unknown" ? unknown(value.reason, value.node) : computed(value.node)];
}

/**
 * An element that is one of several objects, taken apart so that their properties are not mixed. That it may be missing is
 * no case of its own: a test that is not followed has nearly always kept that out of the list.
 */
export const casesOf = (element: Value): readonly Value[] =>
  element.kind === "either" && element.options.filter(({ kind }) => kind === "object").length > 1
    ? element.options.filter((option) => !isNullish(option))
    : [element];

/** A second turn with the very same object adds nothing. */
export const distinctObjects = (elements: readonly Value[]): Value[] =>
  uniqueBy(elements, (element) => (element.kind === "object" ? element : {}));
