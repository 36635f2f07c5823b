import type { ReadFacts, ResourceFacts } from "../facts/server-facts.ts";
import { placeKey } from "../files/source-file.ts";
import type { ResourceRegistration } from "../libraries/registration.ts";
import { frameworkOfPage } from "../libraries/servers/views.ts";
import { LIMITS } from "../limits.ts";
import { at, unknownData } from "../model/data.ts";
import { HOLE } from "../model/hole.ts";
import type { UrlName } from "../model/model.ts";
import type { TS } from "../syntax/compiler.ts";
import { placeOf, scriptOf } from "../syntax/script.ts";
import { READS_FILE } from "../values/builtins/json.ts";
import type { Evaluation } from "../values/evaluation.ts";
import { knownString, patternOf, spellings } from "../values/strings.ts";
import { toData } from "../values/to-data.ts";
import { either, elementsOf, isNullish, optionsOf, type Single, type Value } from "../values/value.ts";
import { matchesUrisByPattern } from "./uri-patterns.ts";
import { urlNamesAt } from "./url-names.ts";

export function resourceFactsOf(ev: Evaluation, registration: ResourceRegistration, server: string): ResourceFacts {
  const { site, reader, framework, addedSources, isGuess = false } = registration;
  const spelled = ev.ask(() => spellings(registration.uri), LIMITS.registrationSteps).map(patternOf);
  // The first names the resource, so one that is wholly unknown comes last.
  const uris =
    spelled.length > 0 ? spelled.toSorted((one, other) => Number(one === HOLE) - Number(other === HOLE)) : [HOLE];
  const place = placeOf(site);
  const uriSource = registration.uri.kind === "unknown" ? placeOf(registration.uri.node) : undefined;
  const key = `${uris.join()} ${reader ? placeKey(placeOf(reader)) : ""}`;
  const listing = toData(ev, registration.listing, place);
  const answersOtherUris = reader && uris[0]!.includes(HOLE) && matchesUrisByPattern(ev, scriptOf(reader));
  return {
    key,
    uris,
    uriSource,
    place,
    server,
    listing,
    isUnlisted: isGuess,
    framework,
    addedSources,
    answersOtherUris,
  };
}

/** A read result, with the value that leads on to its view. */
export interface Reading {
  facts: ReadFacts;
  html: Value;
}

export function readResource(ev: Evaluation, { site, read, isGuess }: ResourceRegistration): Reading {
  const ask = <T>(question: () => T): T => ev.ask(question, LIMITS.registrationSteps);
  const place = placeOf(site);
  const answer = ask(read);
  const items = ask(() => elementsOf(ev.member(answer, "contents", site)))
    .flatMap(optionsOf)
    .filter((item) => item.kind !== "literal");
  const contents =
    items.length > 0 || isGuess || ask(() => lacksContents(ev, answer, site))
      ? items.map((item) => toData(ev, item, place))
      : [unknownData("has no contents that could be found", place)];
  const html = ask(() =>
    either(items.flatMap((item) => [ev.member(item, "text", site), ev.member(item, "blob", site)])),
  );
  const resultMeta = at(toData(ev, answer, place), "_meta");
  const blob = ask(() => items.flatMap((item) => optionsOf(ev.member(item, "blob", site))).find(isPlainText));
  let names: UrlName[] | undefined;
  const urlNames = (): UrlName[] => (names ??= items[0] ? urlNamesAt(ev, items[0].node) : []);
  const unencodedBlob = blob && placeOf(blob.node);
  return { facts: { contents, resultMeta, framework: frameworkOfPage(html), unencodedBlob, urlNames }, html };
}

/** Every answer is known, and none has an item. */
const lacksContents = (ev: Evaluation, answer: Value, site: TS.Node): boolean =>
  optionsOf(answer).length > 0 &&
  optionsOf(answer).every((one) => one.kind === "object" && isNullish(ev.member(one, "contents", site)));

/** Markup, or a file that is read as UTF-8. */
function isPlainText(value: Single): boolean {
  if (value.kind === "string") return patternOf(value.parts).includes("<");
  const encoding = value.kind === "unknown" && READS_FILE.test(value.path ?? "") ? value.args?.[1]?.() : undefined;
  const name = encoding?.kind === "object" ? encoding.slots.get("encoding")?.get() : encoding;
  return /^utf-?8$/i.test(knownString(name) ?? "");
}
