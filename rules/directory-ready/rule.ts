import {
  at,
  hostsWith,
  inPython,
  isAbsent,
  shown,
  textOf,
  variantsOf,
  type Fault,
  type HostName,
  type Resource,
  type Rule,
} from "@bridgelint/core/model";
import { CLAUDE_SUFFIX, LEGACY_DOMAIN_KEY, legacyDomainSetting } from "../shared/domains.ts";
import { contentMetaOf, effectiveMetaOf } from "../shared/metadata.ts";
import { oncePerPlace, uniqueByPlace } from "../shared/duplicates.ts";
import { linkedResources } from "../shared/views.ts";
import { missingAnnotations } from "./annotations.ts";
import { localRequests } from "./localhost.ts";
import { toolFaults } from "./tools.ts";

export const directoryReady: Rule = {
  name: "directory-ready",
  description: "Require what ChatGPT's and Claude's directories ask of a submitted app",
  severity: "warn",
  isStrictOnly: true,
  fixes: ["suggestion"],
  check(model, report) {
    const hosts = hostsWith(model.hosts, "hasDirectory")?.names;
    if (!hosts || model.resources.length === 0) return;
    const linked = linkedResources(model);
    const shownResources = model.resources.filter((resource) => linked.has(resource));
    const domains = shownResources.flatMap((resource) => missingDomain(resource, hosts));
    const faults = [
      ...missingAnnotations(model.tools, hosts),
      ...model.tools.flatMap((tool) => toolFaults(tool, hosts)),
      // One read handler may serve many views.
      ...uniqueByPlace(domains),
      ...shownResources.flatMap((resource) => frames(resource, hosts)),
      ...[...new Set(shownResources.flatMap(({ view }) => view ?? []))].flatMap((view) => localRequests(view, hosts)),
    ];
    faults.forEach(oncePerPlace(report));
  },
};

function missingDomain(resource: Resource, hosts: HostName[]): Fault[] {
  const { uri, place, listing, framework } = resource;
  if (!hosts.includes("chatgpt") || framework?.suppliesDomain) return [];
  const hasLegacy = [contentMetaOf(resource), at(listing, "_meta")].some(
    (meta) => !isAbsent(at(meta, LEGACY_DOMAIN_KEY)),
  );
  const isLacking = variantsOf(at(effectiveMetaOf(resource), "ui", "domain")).every(
    (domain) => isAbsent(domain) || (hosts.includes("claude") && textOf(domain)?.endsWith(CLAUDE_SUFFIX)),
  );
  if (hasLegacy || !isLacking) return [];
  return [
    {
      place: resource.contents.find(({ kind }) => kind === "object")?.place ?? place,
      subject: `${shown(uri)} domain`,
      message: `ChatGPT's directory needs a domain for ${shown(uri)}: ${domainAdvice(resource, hosts)}.`,
      hosts: ["chatgpt"],
      resource,
    },
  ];
}

function domainAdvice(resource: Resource, hosts: HostName[]): string {
  const { framework } = resource;
  const isForClaudeToo = hosts.includes("claude");
  if (framework?.hasOneDomain && isForClaudeToo)
    return "set the view's domain to an origin of yours, in a build for ChatGPT alone, since Claude refuses an origin";
  if (framework?.writesMeta) return "set the view's domain to an origin of yours";
  const setting = isForClaudeToo ? legacyDomainSetting(resource) : inPython(resource, ["_meta", "ui", "domain"]);
  if (setting) return `set ${setting}, with an origin of yours`;
  const key = isForClaudeToo
    ? `"${LEGACY_DOMAIN_KEY}" in the content item's _meta`
    : "_meta.ui.domain on the content item";
  return `set ${key} to an origin of yours`;
}

function frames(resource: Resource, hosts: HostName[]): Fault[] {
  const entry = resource.csp.frameDomains.entries.find(({ isAdded }) => !isAdded);
  if (!entry) return [];
  const demands = hosts.map((host) =>
    host === "chatgpt" ? "ChatGPT's directory needs a written reason for" : "Claude's directory restricts",
  );
  return [
    {
      place: entry.place,
      subject: "frameDomains",
      message: `${demands.join(", and ")} each entry of frameDomains: do without frames if you can.`,
      hosts,
      resource,
    },
  ];
}
