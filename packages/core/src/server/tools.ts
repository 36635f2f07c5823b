import type { ToolFacts } from "../facts/server-facts.ts";
import { placeKey } from "../files/source-file.ts";
import type { ToolRegistration } from "../libraries/registration.ts";
import { at, isAbsent, propertiesAt, stringsOf, textsOf, type Data } from "../model/data.ts";
import type { Audience, Tool } from "../model/model.ts";
import { codeOf, placeOf } from "../syntax/script.ts";
import type { Evaluation } from "../values/evaluation.ts";
import { HOLE, knownString } from "../values/strings.ts";
import { toData } from "../values/to-data.ts";
import { optionsOf } from "../values/value.ts";

/** The keys that link a tool to a view, in the order in which hosts read them. */
export const LINK_KEYS = [["ui", "resourceUri"], ["ui/resourceUri"], ["openai/outputTemplate"]];

export function linkIn(meta: Data): Tool["link"] {
  for (const property of LINK_KEYS.flatMap((keys) => propertiesAt(meta, ...keys))) {
    if (!isAbsent(property.value)) return { uri: textsOf(property.value)[0] ?? HOLE, property };
  }
  return undefined;
}

export function visibilityIn(meta: Data): Audience[] | undefined {
  const visibility = at(meta, "ui", "visibility");
  if (isAbsent(visibility)) return ["model", "app"];
  return stringsOf(visibility)?.filter((audience) => audience === "model" || audience === "app");
}

/** A call such as `log.tool("show", { id })` looks like a registration, but has no handler. */
export const isCallable = ({ handler }: ToolRegistration): boolean =>
  !handler || !optionsOf(handler).every(({ kind }) => kind === "object" || kind === "string" || kind === "array");

export function toolFactsOf(ev: Evaluation, registration: ToolRegistration, server: string): ToolFacts {
  const { site, addsText, usesFirstSdk, framework, dispatcher } = registration;
  const nameNode = optionsOf(registration.name)[0]?.node ?? site;
  const known = knownString(registration.name);
  const name = known ?? `<${codeOf(nameNode).slice(0, 40)}>`;
  // Where a name is written tells a wrapper's tools apart.
  const place = placeOf(known === undefined ? site : nameNode);
  const definition = toData(ev, registration.definition, place);
  const meta = at(definition, "_meta");
  const link = linkIn(meta);
  const key = `${name} ${placeKey(place)} ${link?.uri}`;
  const visibility = visibilityIn(meta);
  return {
    key,
    name,
    place,
    server,
    definition,
    meta,
    link,
    visibility,
    addsText,
    usesFirstSdk,
    framework,
    dispatcher,
  };
}

/** A tool that a setting registers either with its view or without is checked as the former. */
export function withoutPlainTwins(tools: readonly ToolFacts[]): ToolFacts[] {
  const identity = ({ name, place }: ToolFacts): string => `${name} ${placeKey(place)}`;
  const linked = new Set(tools.filter(({ link }) => link).map(identity));
  return tools.filter((tool) => tool.link || !linked.has(identity(tool)));
}
