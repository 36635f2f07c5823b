import {
  at,
  cachedPerPart,
  HOLE,
  hostsWith,
  isAbsent,
  isLive,
  propertiesAt,
  quoted,
  removeProperty,
  setPath,
  shown,
  textOf,
  variantsOf,
  type AffectedHosts,
  type Data,
  type Fault,
  type Fix,
  type HostName,
  type Property,
  type Resource,
  type Rule,
} from "@bridgelint/core/model";
import { LEGACY_DOMAIN_KEY, legacyDomainSetting, mayBeClaudeDomain } from "../shared/domains.ts";
import { fixOf } from "../shared/fixes.ts";
import { effectiveMetaOf, metaOf, viewItemsOf } from "../shared/metadata.ts";
import { oncePerPlace } from "../shared/duplicates.ts";

export const validUiDomain: Rule = {
  name: "valid-ui-domain",
  description: "Require _meta.ui.domain to have a form that the target hosts accept",
  severity: "error",
  fixes: ["unsafe", "suggestion"],
  check(model, report) {
    model.resources.flatMap((resource) => faultIn(model, resource) ?? []).forEach(oncePerPlace(report));
  },
};

const faultIn = cachedPerPart((model, resource: Resource): Fault | undefined => {
  const known = viewItemsOf(resource).filter(({ kind }) => kind === "object");
  const meta = effectiveMetaOf(resource, known.length > 0 ? metaOf(known, resource) : undefined);
  const domain = at(meta, "ui", "domain");
  const values = valuesOf(domain);
  const [property] = propertiesAt(meta, "ui", "domain");
  const refusal = property && values && refusalOf(model.hosts, resource, meta, values);
  if (!refusal) return undefined;
  const { hosts, isHarmless = false } = refusal;
  // A running server shows only the domain that it gives this client.
  const mayChoose = isLive(model) || variantsOf(domain).some((one) => one.kind === "unknown" && !one.isFromEnvironment);
  return {
    place: property.valuePlace,
    subject: shown(values[0]!),
    message: mayChoose ? `Unless the server chooses the domain by client, ${refusal.message}` : refusal.message,
    hosts: hosts.names,
    isOnlyReported: hosts.isOnlyReported || isLive(model),
    isHarmless: isHarmless || mayChoose,
    fixes: hosts.names.includes("claude") ? fixesFor(resource, meta, property, values) : [],
    resource,
  };
});

/** The values that are written. Nothing if it may be left out: the server then chooses by client. */
function valuesOf(domain: Data): string[] | undefined {
  const written = variantsOf(domain).filter(({ kind }) => kind !== "unknown");
  const texts = written.flatMap((variant) => textOf(variant) || []);
  return texts.length > 0 && texts.length === written.length ? texts : undefined;
}

/** The URL of an endpoint has a path, such as /mcp. */
const mayBeEndpoint = (value: string): boolean =>
  value.startsWith(HOLE) || value.endsWith(HOLE) || /^https?:\/\/[^/]+\/./.test(value);

const mayBeOrigin = (value: string): boolean =>
  value.startsWith(HOLE) || /^https?:\/\/[^/?#\s]+\/?$/.test(value) || value.endsWith(".oaiusercontent.com");

function refusalOf(
  targets: readonly HostName[],
  resource: Resource,
  meta: Data,
  values: string[],
): { hosts: AffectedHosts; message: string; isHarmless?: boolean } | undefined {
  const { uri, framework } = resource;
  const value = shown(values[0]!);
  const hashing = hostsWith(targets, "needsHashedDomain");
  if (hashing && framework?.hashesWrittenDomain) {
    if (values.some((one) => mayBeEndpoint(one) || mayBeClaudeDomain(one))) return undefined;
    return {
      hosts: hashing,
      message: `${framework.name} gives ${hashing.titles} the hash of ${value}, which is not the URL of the server's endpoint, so ${shown(uri)} does not render there: leave domain out, or write the whole URL, such as ${value.replace(/\/$/, "")}/mcp.`,
    };
  }
  if (hashing && !framework?.hashesDomain && !values.some(mayBeClaudeDomain)) {
    const legacy = legacyDomainSetting(resource);
    const forChatgpt = framework?.hasOneDomain
      ? ""
      : ` and give ChatGPT its origin in ${legacy ?? `"${LEGACY_DOMAIN_KEY}"`}`;
    return {
      hosts: hashing,
      message: `${hashing.titles} does not render ${shown(uri)} with the domain ${value}: leave ${legacy ? "domain" : "ui.domain"} out${forChatgpt}, or use the first 32 hex digits of the SHA-256 of the server's URL, then .claudemcpcontent.com.`,
    };
  }
  const plain = hostsWith(targets, "needsOriginAsDomain");
  // No one value suits both. Where Claude is a target its form wins, and directory-ready asks for ChatGPT's key.
  const isAccepted = (one: string): boolean => mayBeOrigin(one) || (hashing !== undefined && mayBeClaudeDomain(one));
  if (!plain || values.some(isAccepted) || !isAbsent(at(meta, LEGACY_DOMAIN_KEY))) return undefined;
  return {
    hosts: plain,
    message: `${plain.titles} asks for an origin as the domain of ${shown(uri)}, and may refuse ${value}: write one, such as https://example.com.`,
    isHarmless: true,
  };
}

function fixesFor({ framework }: Resource, meta: Data, property: Property, [value, ...others]: string[]): Fix[] {
  if (!property.owner || property.optional) return [];
  const removal = removeProperty(property);
  if (!isAbsent(at(meta, LEGACY_DOMAIN_KEY))) return fixOf("Remove ui.domain", "unsafe", removal);
  const isMovable =
    others.length === 0 && !value!.includes(HOLE) && mayBeOrigin(value!) && property.value.kind === "scalar";
  const addition =
    isMovable && !framework?.writesMeta
      ? setPath(meta, [LEGACY_DOMAIN_KEY], quoted(value!, meta.place.file))
      : undefined;
  return addition
    ? fixOf(`Move the origin to "${LEGACY_DOMAIN_KEY}"`, "unsafe", removal, addition)
    : fixOf("Remove ui.domain", "suggestion", removal);
}
