import {
  at,
  CSP_LISTS,
  LEGACY_CSP_KEY,
  LEGACY_LISTS,
  objectsOf,
  textsOf,
  type Data,
  type Fault,
  type Property,
  type Resource,
  type Tool,
} from "@bridgelint/core/model";
import { contentMetaOf, loadsNothing, settingOf } from "../shared/metadata.ts";
import { entriesOf, isEmpty } from "./keys.ts";

// `_meta` may hold anything, so a key that no host knows counts only where the real one is missing.

/** Such as `openai/csp`, `openai/widgetCsp` or `contentSecurityPolicy`. */
const POLICY_KEY = /(^|[/.])(widget)?[-_]?(csp|content[-_]?security[-_]?policy)$/i;

const LIST_KEYS: readonly string[] = [...Object.entries(LEGACY_LISTS).flat(), "redirect_domains"];

/** ChatGPT's key counts too if it holds no list that ChatGPT knows, as when it is written in CSP directives. */
const isIgnoredByHosts = ({ key, value }: Property): boolean =>
  key !== LEGACY_CSP_KEY ||
  textsOf(value).length > 0 ||
  objectsOf(value).some(({ properties, open }) => !open && !LIST_KEYS.some((list) => properties.has(list)));

const policiesIn = (meta: Data): Property[] =>
  entriesOf(meta)
    .map(({ property }) => property)
    .filter(({ key, value }) => POLICY_KEY.test(key) && value.kind !== "unknown" && !isEmpty(value));

/** A policy that no host reads, on a resource that has no other. */
export function ignoredPolicy(resource: Resource): Fault[] {
  const { csp, listing, resultMeta } = resource;
  if (CSP_LISTS.some((list) => csp[list].unknown || csp[list].entries.length > 0)) return [];
  const [property] = [
    ...[contentMetaOf(resource), at(listing, "_meta")].flatMap(policiesIn).filter(isIgnoredByHosts),
    ...(resultMeta ? policiesIn(resultMeta) : []),
  ];
  if (!property) return [];
  return [
    {
      place: property.keyPlace,
      subject: `_meta.${property.key}`,
      message: `No host reads a policy from this ${property.key}, so the view has none: set ${settingOf(resource, "csp")} on the item in contents, with origins in connectDomains and resourceDomains.`,
      isHarmless: loadsNothing(resource),
    },
  ];
}

/** A view's URI under a key that no host reads, on a tool that links none. */
export function ignoredLink(tool: Tool): Fault[] {
  if (tool.link) return [];
  const holdsUri = ({ value }: Property): boolean => textsOf(value).some((text) => text.startsWith("ui://"));
  const properties = entriesOf(tool.meta).map(({ property }) => property);
  return properties.filter(holdsUri).map(({ key, keyPlace }) => ({
    place: keyPlace,
    subject: `_meta.${key}`,
    message: `No host reads a link from ${key}, so ${tool.name} shows no view: set ${settingOf(tool, "resourceUri")}.`,
    // It may be meant for a client of the author's own.
    isHarmless: !/^openai\/|^ui[/.]|template|resource/i.test(key),
  }));
}
