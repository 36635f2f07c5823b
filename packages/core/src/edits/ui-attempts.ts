import { isTyped } from "../files/paths.ts";
import { isSamePlace, type Place } from "../files/source-file.ts";
import { at, isAbsent, propertiesAt, type Data, type DataObject, type Property } from "../model/data.ts";
import { ts, type TS } from "../syntax/compiler.ts";
import { isFunction, nameOf, unwrap } from "../syntax/nodes.ts";
import { codeOf } from "../syntax/script.ts";
import { quoted, replace, type Edit } from "./edits.ts";
import { addEntries, indentedAt, objectCode } from "./ui-entry.ts";
import { asOperand, nodeAt, outdented } from "./written.ts";

/** A place where keys of `ui` may be written. */
export interface Spot {
  place: Place;
  /** It is the last one to be tried. */
  isLast: boolean;
  /** The code that reads a property of the `_meta` from here, where its own expression is out of scope. */
  reach(property: Property): string | undefined;
}

export interface UiKey {
  name: string;
  /** The legacy property that it restates. */
  source?: Property;
  /** Its value's code, or nothing if it cannot be written there. */
  codeAt(spot: Spot): string | undefined;
}

/** Keys for the `_meta.ui` of one tool or content item. */
export interface UiRequest {
  /** The tool's definition or the content item, if it is known. */
  holder?: Data;
  meta: DataObject | undefined;
  keys: UiKey[];
}

/** One way to write a request's keys. */
export interface Attempt {
  /** The literal or expression that is edited. */
  target: Place;
  edit: Edit;
  settled: Place[];
}

export const takesFrom = (meta: DataObject, literal: Place): boolean =>
  isSamePlace(meta.place, literal) || [...meta.properties.values()].some(({ owner }) => isSamePlace(owner, literal));

function literalAt(place: Place | undefined): TS.ObjectLiteralExpression | undefined {
  const node = place && nodeAt(place);
  return node && ts.isObjectLiteralExpression(node) ? node : undefined;
}

function declarationsAround({ place }: Property): (TS.VariableDeclaration | TS.FunctionLikeDeclaration)[] {
  const found = [];
  for (let node = nodeAt(place); node; node = node.parent)
    if (ts.isVariableDeclaration(node) || isFunction(node)) found.push(node);
  return found;
}

/** The expression in a literal's spreads that brings a property. */
function spreadWith(literal: TS.ObjectLiteralExpression, property: Property): string | undefined {
  const spreads = literal.properties.filter(ts.isSpreadAssignment).map(({ expression }) => outdented(expression));
  const names = declarationsAround(property).map(({ name }) => nameOf(name));
  return spreads.length === 1 ? spreads[0] : spreads.find((code) => names.includes(/^[\w$]+/.exec(code)?.[0]));
}

/** The entries for a request's keys at a place from which `base` gives the rest of the `_meta`. */
function entriesAt(
  request: UiRequest,
  place: Place,
  isLast: boolean,
  base: (property: Property) => string | undefined,
) {
  const settled: Place[] = [];
  const reach = (property: Property): string | undefined => {
    const code = request.meta?.properties.get(property.key) === property ? base(property) : undefined;
    if (code === undefined) return undefined;
    settled.push(property.place);
    const isOpaque =
      isTyped(place.file.path) &&
      declarationsAround(property)
        .slice(0, 2)
        .some(({ type }) => type);
    const owner = isOpaque ? `(${asOperand(code)} as Record<string, any>)` : asOperand(code);
    return property.key === "ui" ? `${owner}.ui` : `${owner}[${quoted(property.key, place.file)}]`;
  };
  const codes = request.keys.map((key) => key.codeAt({ place, isLast, reach }));
  if (codes.includes(undefined)) return undefined;
  const entries = request.keys.map(({ name }, index) => (codes[index] === name ? name : `${name}: ${codes[index]}`));
  return { entries, settled, reach };
}

/** Writes the keys in a literal that the `_meta` is, or spreads. */
export function inLiteral(request: UiRequest, target: Place | undefined, going: readonly Place[]): Attempt | undefined {
  const literal = literalAt(target);
  const made = target && literal && entriesAt(request, target, false, (property) => spreadWith(literal, property));
  if (!made) return undefined;
  const { entries, settled, reach } = made;
  const ui = request.meta?.properties.get("ui");
  if (ui && isSamePlace(ui.owner, target)) {
    const value = nodeAt(ui.valuePlace);
    const own = value && unwrap(value);
    if (own && ts.isObjectLiteralExpression(own))
      return { target, settled, edit: addEntries(own, entries, { going: [], beside: [] }).edit };
    const merged = value && `ui: ${objectCode([`...${asOperand(outdented(value))}`, ...entries], target)}`;
    return merged ? { target, settled, edit: replace(ui.place, indentedAt(merged, ui.place)) } : undefined;
  }
  const inherited = ui && reach(ui);
  if (ui && !inherited) return undefined;
  const entry = `ui: ${objectCode([...(inherited ? [`...${inherited}`] : []), ...entries], target)}`;
  const beside = request.keys.flatMap(({ source }) => source?.place ?? []);
  const { edit, replaced } = addEntries(literal, [entry], { going, beside });
  return { target, edit, settled: replaced ? [...settled, replaced] : settled };
}

/** The one literal that holds everything that the keys restate. */
export function innermost({ meta, keys }: UiRequest): Place | undefined {
  const properties = [...keys.flatMap(({ source }) => source ?? []), ...(meta ? propertiesAt(meta, "ui") : [])];
  const owner = properties[0]?.owner;
  return owner && meta && takesFrom(meta, owner) && properties.every((one) => isSamePlace(one.owner, owner))
    ? owner
    : undefined;
}

/** Writes the keys where the tool or item names its `_meta`, which leaves a shared helper as it is. */
export function atHolder(request: UiRequest): Attempt | undefined {
  if (!request.holder) return undefined;
  const [property] = propertiesAt(request.holder, "_meta");
  const value = property && nodeAt(property.valuePlace);
  const target = property?.place ?? request.holder.place;
  const made = entriesAt(request, target, true, () => value && outdented(value));
  if (!made) return undefined;
  const ui = request.meta?.properties.get("ui");
  const entry = `ui: ${objectCode([...(ui ? [`...${made.reach(ui)}`] : []), ...made.entries], target)}`;
  if (!property) {
    const holder = isAbsent(at(request.holder, "_meta")) ? literalAt(target) : undefined;
    return (
      holder && {
        target,
        settled: made.settled,
        ...addEntries(holder, [`_meta: ${objectCode([entry], target)}`], { going: [], beside: [] }),
      }
    );
  }
  if (!value || !property.owner) return undefined;
  const own = unwrap(value);
  if (ts.isObjectLiteralExpression(own)) {
    const isPlain = !own.properties.some(({ name }) => nameOf(name) === "ui") && !entry.includes(codeOf(value));
    return isPlain
      ? { target, settled: made.settled, ...addEntries(own, [entry], { going: [], beside: [] }) }
      : undefined;
  }
  const code = `_meta: ${objectCode([`...${asOperand(outdented(value))}`, entry], target)}`;
  return { target, settled: made.settled, edit: replace(property.place, indentedAt(code, property.place)) };
}
