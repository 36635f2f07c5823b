import {
  asOperand,
  audienceText,
  codeFor,
  evaluatedNodeAt,
  groupBy,
  isPythonCode,
  LEGACY_ACCESS_KEY,
  LEGACY_VISIBILITY_KEY,
  legacyVisibilityIn,
  propertiesAt,
  quoted,
  valueAt,
  writtenIn,
  type DataObject,
  type Place,
  type Property,
  type InsertionPoint,
  type Tool,
  type UiKey,
} from "@bridgelint/core/model";
import { callTaking, placeOf, ts } from "@bridgelint/core/syntax";
import { audiencesFor, type ToolVisibility } from "./visibility.ts";

function isLiteral(property: Property | undefined): boolean {
  const node = property && evaluatedNodeAt(property.valuePlace);
  return (
    !node || ts.isStringLiteralLike(node) || [ts.SyntaxKind.TrueKeyword, ts.SyntaxKind.FalseKeyword].includes(node.kind)
  );
}

const conditional = (test: string, then: string, otherwise: string, place: Place): string =>
  isPythonCode(place) ? `${then} if ${test} else ${otherwise}` : `${test} ? ${then} : ${otherwise}`;

/** The test that an expression is one of some strings. */
function isAmong(code: string, texts: readonly string[], place: Place): string {
  const list = texts.map((text) => quoted(text, place.file)).join(", ");
  if (isPythonCode(place)) return `${asOperand(code)} ${texts.length === 1 ? `== ${list}` : `in (${list})`}`;
  return texts.length === 1 ? `${asOperand(code)} === ${list}` : `[${list}].includes(${code})`;
}

/** The legacy keys' own expressions, so that the result follows them at run time. */
function computed(meta: DataObject, isOpened: boolean, point: InsertionPoint): string | undefined {
  const [visibility, access] = [writtenIn(meta, LEGACY_VISIBILITY_KEY), writtenIn(meta, LEGACY_ACCESS_KEY)];
  const known = legacyVisibilityIn(meta);
  const list = (hasModel: boolean, hasApp: boolean): string =>
    audienceText(audiencesFor(hasModel, hasApp), point.place);
  // The deprecated key is about to go, so it cannot be read back.
  const hidden = isLiteral(visibility) ? "" : codeFor(visibility!.valuePlace, point.place);
  const accessible = isOpened || isLiteral(access) ? "" : valueAt(access!, point);
  if (hidden === undefined || accessible === undefined) return undefined;
  const byAccess = (hasModel: boolean): string =>
    accessible
      ? conditional(asOperand(accessible), list(hasModel, true), list(hasModel, false), point.place)
      : list(hasModel, isOpened || known.isAccessible === true);
  if (!hidden) return byAccess(!known.isPrivate);
  const branch = (hasModel: boolean): string => (accessible ? `(${byAccess(hasModel)})` : byAccess(hasModel));
  return conditional(isAmong(hidden, ["private"], point.place), branch(false), branch(true), point.place);
}

/** The expression that names a tool where its definition is written, for a definition that a loop fills in. */
function nameAt({ definition }: Tool, point: InsertionPoint): string | undefined {
  const [property] = propertiesAt(definition, "name");
  const literal = evaluatedNodeAt(definition.place);
  const taker = literal && callTaking(literal);
  const argument = taker && taker.call.arguments?.[taker.index - 1];
  const place = property?.valuePlace ?? (argument && placeOf(argument));
  return place && codeFor(place, point.place);
}

/** One expression for tools that share their `_meta` and differ in visibility, which tells them apart by name. */
function byName(name: string, peers: readonly { name: string; code: string }[], place: Place): string {
  // The narrowest is the default, so that a tool added to the loop later gains no caller.
  const [fallback, ...others] = [...groupBy(peers, ({ code }) => code)].sort(
    ([one], [other]) => one.length - other.length,
  );
  return others.reduce((rest, [code, group]) => {
    const names = group.map((peer) => peer.name);
    return conditional(isAmong(name, names, place), code, rest, place);
  }, fallback![0]);
}

/** `peers` are the tools whose `_meta` is named at the same place, as in a loop. */
export function visibilityKey(decided: ToolVisibility, peers: readonly ToolVisibility[]): UiKey {
  const { tool, meta } = decided;
  const source = meta.properties.get(LEGACY_VISIBILITY_KEY) ?? writtenIn(meta, LEGACY_ACCESS_KEY);
  const isComputed = ![LEGACY_VISIBILITY_KEY, LEGACY_ACCESS_KEY].every((key) => isLiteral(writtenIn(meta, key)));
  const codeOf = ({ meta: own, decision }: ToolVisibility, point: InsertionPoint): string | undefined => {
    const expression = isComputed && !decision.isAmbiguous ? computed(own, decision.isOpened, point) : undefined;
    return expression ?? (decision.audiences && audienceText(decision.audiences, point.place));
  };
  const codeAt = (point: InsertionPoint): string | undefined => {
    const coded = (point.isLast ? peers : []).map((peer) => ({ name: peer.tool?.name, code: codeOf(peer, point) }));
    if (new Set(coded.map(({ code }) => code)).size <= 1) return codeOf(decided, point);
    const known = coded.flatMap(({ name, code }) => (name && code ? { name, code } : []));
    const name = tool && nameAt(tool, point);
    return name && known.length === coded.length ? byName(name, known, point.place) : undefined;
  };
  return { name: "visibility", source, codeAt };
}
