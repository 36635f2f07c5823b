import { listFor, targetOf, verdictFor } from "../csp/match.ts";
import type { Project } from "../files/project.ts";
import { placeKey, SourceFile, startOf } from "../files/source-file.ts";
import { at, variantsOf, type Data } from "../model/data.ts";
import type { Tool, Unresolved, View } from "../model/model.ts";
import { shown } from "../model/uris.ts";
import { linkIn } from "../server/tools.ts";
import type { Script } from "../syntax/script.ts";

export const unreadableFiles = (project: Project): Unresolved[] =>
  Array.from(project.unreadable, ([path, cause]) => ({
    kind: "file",
    reason: `It could not be read: ${cause}.`,
    place: startOf(new SourceFile(path, "")),
  }));

export const syntaxErrors = (scripts: Iterable<Script>): Unresolved[] =>
  [...scripts].flatMap(({ problem, source }) =>
    problem
      ? {
          kind: "file",
          reason: `The script does not parse, so it was checked only in part. ${problem.message}`,
          place: source.place(problem.offset, problem.offset),
        }
      : [],
  );

export function unresolvedInTool(tool: Tool): Unresolved[] {
  const { name, meta, link, visibility, place } = tool;
  const unknownMeta = variantsOf(meta).find((variant) => variant.kind === "unknown");
  if (!link)
    return unknownMeta ? [{ kind: "tool", reason: `The metadata of ${name} ${unknownMeta.reason}.`, place }] : [];
  if (visibility && !visibility.includes("model")) return [];
  const unknown = variantsOf(at(tool.result, "content")).find((variant) => variant.kind === "unknown");
  return unknown ? [{ kind: "result", reason: `The result of ${name} ${unknown.reason}.`, place: unknown.place }] : [];
}

/** Descriptors with a link that no recognised registration accounts for, as in a framework that is not known. */
export function unregisteredTools(metas: readonly Data[], tools: readonly Tool[]): Unresolved[] {
  const links = tools.flatMap(({ link, overrides }) => [link, overrides?.link]);
  const registered = new Set(links.flatMap((link) => (link ? placeKey(link.property.place) : [])));
  return metas
    .flatMap((meta) => linkIn(meta)?.property.place ?? [])
    .filter((place) => !registered.has(placeKey(place)))
    .map((place) => ({ kind: "tool", reason: "This tool links a view, but its registration was not found.", place }));
}

export function unresolvedInView({ requests, resources, configuredCsp, name, place }: View): Unresolved[] {
  if (resources.length === 0 && !configuredCsp) {
    const reason = `No resource was found that serves ${name}, so its requests were not checked.`;
    return requests.some(({ url, unknownReason }) => unknownReason || targetOf(url))
      ? [{ kind: "view", reason, place }]
      : [];
  }
  return requests.flatMap(({ url, kinds, use, unknownReason }): Unresolved[] => {
    if (unknownReason) return [{ kind: "url", reason: `The URL ${unknownReason}.`, place: use }];
    const target = targetOf(url);
    return resources
      .filter(({ csp }) => target && verdictFor(csp, target, kinds) === "unknown")
      .map(({ csp, uri, place: registration }) => {
        const list = listFor(kinds[0]!);
        return {
          kind: "csp",
          reason: `The ${list} of ${shown(uri)} are known only in part.`,
          place: csp[list].unknown ?? registration,
        };
      });
  });
}
