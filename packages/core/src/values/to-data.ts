import { concatMap } from "../collections.ts";
import type { Place } from "../files/source-file.ts";
import { LIMITS } from "../limits.ts";
import { oneOf, type Data, type Piece, type Property, type Variant } from "../model/data.ts";
import { ts, type TS } from "../syntax/compiler.ts";
import { isAccess, isAssignment } from "../syntax/nodes.ts";
import { placeOf, scriptOf } from "../syntax/script.ts";
import { placeOfChunk } from "./embedding.ts";
import type { Evaluation } from "./evaluation.ts";
import { isEnvironmentVariable } from "./members.ts";
import { isChunk, isHole, patternOf, spellings } from "./strings.ts";
import { optionsOf, type Single, type Slot, type Text, type Value } from "./value.ts";

/** For the rows of a long list: the steps that each column has left. */
type Columns = Map<string, number>;

/** A value as data. Properties and items are converted when they are first read. */
export function toData(ev: Evaluation, value: Value, near: Place, columns?: Columns): Data {
  if (value.kind !== "either") return oneOf(toVariants(ev, value, columns), near);
  const variants = value.options.map((option) => toVariants(ev, option, columns));
  const data = oneOf(
    concatMap(variants, (some) => some),
    near,
    value.loose,
  );
  if (data.kind !== "either" || !value.certain?.size) return data;
  return { ...data, certain: variants.filter((_, index) => value.certain!.has(value.options[index]!)).flat() };
}

function toVariants(ev: Evaluation, value: Single, columns: Columns | undefined): Variant[] {
  const place = placeOf(value.node);
  switch (value.kind) {
    case "literal":
      return [{ kind: "scalar", value: value.value instanceof RegExp ? String(value.value) : value.value, place }];
    case "string":
      return stringVariants(ev, value, place);
    case "object": {
      const properties = new Map<string, Property>();
      for (const [key, slot] of value.slots) properties.set(key, new SlotProperty(ev, key, slot, columns));
      return [
        {
          kind: "object",
          properties,
          open: value.open,
          isLiteral: ts.isObjectLiteralExpression(value.node) && parses(value.node),
          place,
        },
      ];
    }
    case "array": {
      let items: Data[] | undefined;
      const shared = columns ?? (value.items.length > LIMITS.tableRows ? new Map<string, number>() : undefined);
      const convert = (): Data[] => value.items.map((item) => toData(ev, item, place, shared));
      return [
        {
          kind: "array",
          get items() {
            return (items ??= convert());
          },
          open: value.open,
          isLiteral: ts.isArrayLiteralExpression(value.node) && parses(value.node),
          place,
        },
      ];
    }
    case "unknown": {
      const { reason, path, key, of, args } = value;
      const origin = (): { of?: Data; args?: Data[] } => ({
        of: of && toData(ev, of, place),
        args: args?.map((get) => toData(ev, ev.ask(get, LIMITS.propertySteps), place)),
      });
      return [{ kind: "unknown", reason, path, key, origin, isFromEnvironment: isEnvironmentVariable(value), place }];
    }
    default:
      return [{ kind: "unknown", reason: `is a ${value.kind}`, isFromEnvironment: false, place }];
  }
}

/** In a half-typed script a literal may lack its bracket, so none counts as one that can be edited. */
const parses = (node: TS.Node): boolean => !scriptOf(node).problem;

function stringVariants(ev: Evaluation, value: Text, place: Place): Variant[] {
  const isContent = (text: string): boolean => text.length > LIMITS.spelledString.characters;
  const isLeftWhole =
    value.parts.every(isChunk) || value.parts.length > LIMITS.spelledString.pieces || isContent(patternOf(value.parts));
  const all = isLeftWhole ? [value.parts] : spellings(value, isContent, LIMITS.spelledString.alternatives);
  return all.map((parts) => {
    const holes = parts.filter(isHole).map(({ hole }) => hole);
    let converted: Piece[] | undefined;
    const pieces = (): Piece[] =>
      (converted ??= parts.map((part) =>
        isChunk(part) ? { text: part.text, place: placeOfChunk(part) } : { value: toData(ev, part.hole, place) },
      ));
    if (holes.length === 0) return { kind: "scalar", value: patternOf(parts), pieces, place };
    const sources = (): string[] =>
      holes.flatMap(optionsOf).flatMap((hole) => (hole.kind === "unknown" && hole.path) || []);
    const isFromEnvironment = holes.every(isEnvironmentVariable);
    return { kind: "pattern", pattern: patternOf(parts), isFromEnvironment, sources, pieces, place };
  });
}

/** A class, since an object literal with a getter is many times slower to make. Most properties are never read. */
class SlotProperty implements Property {
  readonly optional: boolean;
  readonly #ev: Evaluation;
  readonly #slot: Slot;
  readonly #columns: Columns | undefined;
  #value: Data | undefined;

  constructor(
    ev: Evaluation,
    readonly key: string,
    slot: Slot,
    columns: Columns | undefined,
  ) {
    this.#columns = columns;
    this.#ev = ev;
    this.#slot = slot;
    this.optional = slot.optional ?? false;
  }

  get value(): Data {
    return (this.#value ??= toData(this.#ev, this.#compute(), this.valuePlace, this.#columns));
  }

  #compute(): Value {
    const ev = this.#ev;
    const own = this.key === "text" ? LIMITS.textSteps : LIMITS.propertySteps;
    const left = this.#columns ? (this.#columns.get(this.key) ?? LIMITS.columnSteps) : own;
    const steps = Math.min(own, Math.max(left, LIMITS.cellSteps));
    return ev.ask(() => {
      const value = this.#slot.get();
      this.#columns?.set(this.key, left - (steps - ev.budget.stepsLeft));
      return value;
    }, steps);
  }

  get place(): Place {
    return placeOf(this.#slot.node);
  }

  get keyPlace(): Place {
    return placeOf(sidesOf(this.#slot.node).keyNode);
  }

  get valuePlace(): Place {
    return placeOf(sidesOf(this.#slot.node).valueNode);
  }

  get owner(): Place | undefined {
    const { node } = this.#slot;
    const isInLiteral = node.parent && ts.isObjectLiteralElementLike(node) && ts.isObjectLiteralExpression(node.parent);
    return isInLiteral && parses(node) ? placeOf(node.parent) : undefined;
  }
}

function sidesOf(node: TS.Node): { keyNode: TS.Node; valueNode: TS.Node } {
  if (ts.isPropertyAssignment(node) || ts.isPropertyDeclaration(node))
    return { keyNode: node.name, valueNode: node.initializer ?? node };
  if (!isAssignment(node) || !isAccess(node.left)) return { keyNode: node, valueNode: node };
  return {
    keyNode: ts.isPropertyAccessExpression(node.left) ? node.left.name : node.left.argumentExpression,
    valueNode: node.right,
  };
}
