import { insertAfter, nodeAt, propertiesAt, quoted, type Edit, type Place, type Tool } from "@bridgelint/core/model";
import {
  calleeName,
  callTaking,
  isOnlyTested,
  localReferences,
  placeOf,
  referentOf,
  ts,
  wrapped,
  type TS,
} from "@bridgelint/core/syntax";

const isFetched = (read: TS.Node): boolean => {
  const taker = callTaking(read);
  return taker?.index === 0 && calleeName(taker.call) === "fetch";
};

/** A use that works the same whatever the scheme: in a message, as a property of the answer, or in `if (!uri)`. */
function ignoresScheme(read: TS.Node): boolean {
  const { parent } = wrapped(read);
  const isPresenceTest = isOnlyTested(read) && !ts.isBinaryExpression(parent);
  return (
    isPresenceTest ||
    ts.isTemplateSpan(parent) ||
    ts.isPropertyAssignment(parent) ||
    ts.isShorthandPropertyAssignment(parent)
  );
}

/**
 * For a view whose URI is the web address that its read handler fetches: the literals that name the view, and the
 * edits with which the handler turns a `ui://` URI back into the address. Other copies of the address stay.
 */
export function fetchedUri({ link, resource }: Tool, scheme: string): { literals: Place[]; edits: Edit[] } | undefined {
  const answered = resource?.contents
    .flatMap((item) => propertiesAt(item, "uri"))
    .map(({ valuePlace }) => nodeAt(valuePlace));
  const [name] = answered ?? [];
  const binding = name && answered!.length === 1 && ts.isIdentifier(name) ? referentOf(name) : undefined;
  const reads = binding ? localReferences(binding) : [];
  if (!reads.some(isFetched) || !reads.every((read) => isFetched(read) || ignoresScheme(read))) return undefined;
  const literals = [link!.property, ...propertiesAt(resource!.listing, "uri")].map(({ valuePlace }) => valuePlace);
  if (!literals.map(nodeAt).every((node) => node && ts.isStringLiteralLike(node))) return undefined;
  const edits = reads
    .filter(isFetched)
    .map(placeOf)
    .map((place) => insertAfter(place, `.replace(${quoted("ui://", place.file)}, ${quoted(scheme, place.file)})`));
  return { literals, edits };
}
