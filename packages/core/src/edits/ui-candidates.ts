import { isTyped } from "../files/paths.ts";
import { isSamePlace, type Place } from "../files/source-file.ts";
import { at, isAbsent, propertiesAt, type Data, type DataObject, type Property } from "../model/data.ts";
import { ts, type TS } from "../syntax/compiler.ts";
import { isFunction, nameOf, unwrap } from "../syntax/nodes.ts";
import { quoted, replace, type Edit } from "./edits.ts";
import { addEntry, nestedEntry, setPath } from "./literals.ts";
import { calleeAt, isPythonCode } from "./python.ts";
import { addEntries, entryCode, indentedAt, objectCode, spreadCode } from "./object-code.ts";
import { asOperand, evaluatedNodeAt, outdented } from "./source-nodes.ts";

/** A place where keys of `ui` may be written. */
export interface InsertionPoint {
  place: Place;
  /** It is the last one to be tried. */
  isLast: boolean;
  /** The code that reads a property of the `_meta` from here, where its own expression is out of scope. */
  readFromMeta(property: Property): string | undefined;
}

export interface UiKey {
  name: string;
  /** The legacy property that it restates. */
  source?: Property;
  /** Its value's code, or nothing if it cannot be written there. */
  codeAt(point: InsertionPoint): string | undefined;
}

/** Keys for the `_meta.ui` of one tool or content item. */
export interface UiRequest {
  /** The tool's definition or the content item, if it is known. */
  holder?: Data;
  meta: DataObject | undefined;
  keys: UiKey[];
}

/** One way to write a request's keys. */
interface CandidateEdit {
  /** The literal or expression that is edited. */
  target: Place;
  edit: Edit;
  handled: Place[];
}

export const takesFrom = (meta: DataObject, literal: Place): boolean =>
  isSamePlace(meta.place, literal) || [...meta.properties.values()].some(({ owner }) => isSamePlace(owner, literal));

/** `ui: { ...inherited, entries }`. */
const uiEntry = (inherited: string | undefined, entries: readonly string[], place: Place): string =>
  entryCode("ui", objectCode([...(inherited ? [spreadCode(inherited, place)] : []), ...entries], place), place);

function literalAt(place: Place | undefined): TS.ObjectLiteralExpression | undefined {
  const node = place && evaluatedNodeAt(place);
  return node && ts.isObjectLiteralExpression(node) ? node : undefined;
}

function declarationsAround({ place }: Property): (TS.VariableDeclaration | TS.FunctionLikeDeclaration)[] {
  const found = [];
  for (let node = evaluatedNodeAt(place); node; node = node.parent)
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
  const handled: Place[] = [];
  const readFromMeta = (property: Property): string | undefined => {
    const code = request.meta?.properties.get(property.key) === property ? base(property) : undefined;
    if (code === undefined) return undefined;
    handled.push(property.place);
    const isOpaque =
      isTyped(place.file.path) &&
      declarationsAround(property)
        .slice(0, 2)
        .some(({ type }) => type);
    const owner = isOpaque ? `(${asOperand(code)} as Record<string, any>)` : asOperand(code);
    return property.key === "ui" && !isPythonCode(place)
      ? `${owner}.ui`
      : `${owner}[${quoted(property.key, place.file)}]`;
  };
  const codes = request.keys.map((key) => key.codeAt({ place, isLast, readFromMeta }));
  if (codes.includes(undefined)) return undefined;
  const entries = request.keys.map(({ name }, index) => entryCode(name, codes[index]!, place));
  return { entries, handled, readFromMeta };
}

/** Writes the keys in a literal that the `_meta` is, or spreads. */
export function inLiteral(
  request: UiRequest,
  target: Place | undefined,
  toRemove: readonly Place[],
): CandidateEdit | undefined {
  const literal = literalAt(target);
  const made = target && literal && entriesAt(request, target, false, (property) => spreadWith(literal, property));
  if (!made) return undefined;
  const { entries, handled, readFromMeta } = made;
  const ui = request.meta?.properties.get("ui");
  // `app=AppConfig(…)` takes the place of any `ui` in the dict, so the keys become its keywords.
  const config = ui?.value.kind === "object" && calleeAt(ui.value.place) ? ui.value.place : undefined;
  if (config) {
    const keywords = request.keys.map((key) =>
      key.codeAt({ place: config, isLast: false, readFromMeta: () => undefined }),
    );
    if (keywords.includes(undefined)) return undefined;
    const added = request.keys.map(({ name }, index) => nestedEntry([name], keywords[index]!, config));
    return { target, handled, edit: addEntry(config, added.join(", ")) };
  }
  if (calleeAt(target)) return undefined;
  if (ui && isSamePlace(ui.owner, target)) {
    const value = evaluatedNodeAt(ui.valuePlace);
    const own = value && unwrap(value);
    if (own && ts.isObjectLiteralExpression(own)) return { target, handled, edit: addEntries(own, entries).edit };
    const merged = value && uiEntry(asOperand(outdented(value)), entries, target);
    return merged ? { target, handled, edit: replace(ui.place, indentedAt(merged, ui.place)) } : undefined;
  }
  const inherited = ui && readFromMeta(ui);
  if (ui && !inherited) return undefined;
  const entry = uiEntry(inherited, entries, target);
  const beside = request.keys.flatMap(({ source }) => source?.place ?? []);
  const { edit, replaced } = addEntries(literal, [entry], { toRemove, beside });
  return { target, edit, handled: replaced ? [...handled, replaced] : handled };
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
export function atHolder(request: UiRequest): CandidateEdit | undefined {
  if (!request.holder) return undefined;
  const [property] = propertiesAt(request.holder, "_meta");
  const value = property && evaluatedNodeAt(property.valuePlace);
  const target = property?.place ?? request.holder.place;
  const made = entriesAt(request, target, true, () => value && outdented(value));
  if (!made) return undefined;
  const ui = request.meta?.properties.get("ui");
  const entry = uiEntry(ui && made.readFromMeta(ui), made.entries, target);
  if (ui && calleeAt(ui.value.place)) return undefined;
  if (!property && isPythonCode(target)) {
    const edit = setPath(request.holder, ["_meta"], objectCode([entry], target));
    return edit && { target, handled: made.handled, edit };
  }
  if (!property) {
    const holder = isAbsent(at(request.holder, "_meta")) ? literalAt(target) : undefined;
    return (
      holder && {
        target,
        handled: made.handled,
        ...addEntries(holder, [`_meta: ${objectCode([entry], target)}`]),
      }
    );
  }
  if (!value || !property.owner) return undefined;
  const own = unwrap(value);
  if (ts.isObjectLiteralExpression(own)) {
    // A literal cannot read itself.
    if (made.entries.some((one) => one.includes(outdented(value)))) return undefined;
    const ownUi = ui && isSamePlace(ui.owner, request.meta!.place) ? literalAt(ui.valuePlace) : undefined;
    if (ownUi) return { target, handled: [], ...addEntries(ownUi, made.entries) };
    const isPlain = !own.properties.some(({ name }) => nameOf(name) === "ui") && !entry.includes(outdented(value));
    return isPlain ? { target, handled: made.handled, ...addEntries(own, [entry]) } : undefined;
  }
  const merged = objectCode([spreadCode(asOperand(outdented(value)), target), entry], target);
  const [place, code] = isPythonCode(target) ? [property.valuePlace, merged] : [property.place, `_meta: ${merged}`];
  return { target, handled: made.handled, edit: replace(place, indentedAt(code, property.place)) };
}
