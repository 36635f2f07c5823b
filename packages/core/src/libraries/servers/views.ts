import { posix } from "node:path";
import { emptyEntry, fileEntry, type ViewEntry } from "../../facts/view-entry.ts";
import { filesInFoldersNamed } from "../../files/discovery.ts";
import { closeness } from "../../files/paths.ts";
import type { Project } from "../../files/project.ts";
import type { Framework } from "../../model/framework.ts";
import { VIEW_MIME_TYPE } from "../../model/ui-keys.ts";
import type { TS } from "../../syntax/compiler.ts";
import { placeOf, scriptOf } from "../../syntax/script.ts";
import { knownString, text } from "../../values/strings.ts";
import { computed, mapOptions, optionsOf, record, type Lazy, type Value } from "../../values/value.ts";
import type { ResourceRegistration } from "../registration.ts";
import { readResult } from "./results.ts";

/** The keys of `_meta.ui` that frameworks take as a view's options. */
export const VIEW_OPTIONS = ["csp", "permissions", "domain", "prefersBorder"];

/** The view of that name which is nearest to the server. `endings` gives the paths that it may have. */
export function entryNamed(
  project: Project,
  name: Value,
  endings: (name: string) => string[],
  site: TS.Node,
): ViewEntry {
  const known = knownString(name);
  const wanted = known === undefined ? [] : endings(known);
  const server = scriptOf(site).path;
  const [nearest] = [...project.listed, ...(known === undefined ? [] : filesInFoldersNamed(project, known))]
    .filter((path) => wanted.some((ending) => path.endsWith(`/${ending}`)))
    .sort((one, other) => closeness(posix.dirname(other), server) - closeness(posix.dirname(one), server));
  if (nearest) return fileEntry(nearest, true);
  const reason = wanted[0] ? `No file ${wanted[0]} was found.` : "The name of the view is computed at run time.";
  return { ...emptyEntry(), gaps: [{ reason, place: placeOf(site) }] };
}

interface GeneratedResource extends Pick<ResourceRegistration, "uri" | "site" | "entry" | "addedSources"> {
  framework: Framework;
  meta: Value;
  mimeType?: string;
  html?: Lazy;
}

/** The resource that a framework registers for a view. */
export function viewResource({
  meta,
  mimeType = VIEW_MIME_TYPE,
  html,
  ...rest
}: GeneratedResource): ResourceRegistration {
  const { uri, site } = rest;
  const listed = { uri, mimeType: text(mimeType, site), _meta: meta };
  const read = (): Value => readResult([record({ ...listed, text: html?.() ?? computed(site) }, site)], site);
  return { kind: "resource", listing: record(listed, site), read, ...rest };
}

/** What a framework reads from the file at this path. */
export const fileContents = (path: Value, site: TS.Node): Value => ({
  ...computed(site),
  path: "fs#readFileSync()",
  args: [() => path],
});

const pages = new WeakMap<Value, Framework>();

/** HTML that has passed through a package's function, on its way to a resource that the author registers. */
export const pageOf = (framework: Framework, html: Value): Value =>
  mapOptions(html, (option) => {
    const page = { ...option };
    pages.set(page, framework);
    return page;
  });

export const frameworkOfPage = (html: Value): Framework | undefined =>
  optionsOf(html)
    .map((option) => pages.get(option))
    .find(Boolean);
