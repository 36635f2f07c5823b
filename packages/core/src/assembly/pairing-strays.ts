import { posix } from "node:path";
import { uniqueBy } from "../collections.ts";
import { isInOutputFolder } from "../files/discovery.ts";
import { isComponent, isHtml, relative } from "../files/paths.ts";
import type { Project } from "../files/project.ts";
import { importsOf } from "../files/resolve.ts";
import { hostsViews } from "../view/behaviour.ts";
import { buildGraph } from "../view/graph.ts";
import { onlyExports } from "../view/location/unserved.ts";
import { openViewCode } from "../view/open-code.ts";
import { isView, type Located } from "./located.ts";

/** The text of a view's first page or file, as it stays when a script copies it. */
const textOf = (project: Project, { entry: { pages, files } }: Located): string | undefined =>
  (pages[0] ?? project.peek(files[0] ?? ""))?.text.replaceAll("\r\n", "\n").trim();

/** Whether a page lies where builds put their copies: in a string, or in a folder that is published as it is. */
const mayBeCopy = (
  project: Project,
  {
    entry: {
      files: [path],
    },
  }: Located,
): boolean =>
  !path ||
  isInOutputFolder(project, path) ||
  /(?:^|\/)(?:public|static|assets|generated)\//.test(relative(project.root, path));

/** The file of which a served page is a generated copy. */
export function originalOf(project: Project, served: Located, unserved: Located[]): Located | undefined {
  const originals = mayBeCopy(project, served)
    ? unserved.filter((one) => isHtml(one.key) && !mayBeCopy(project, one))
    : [];
  const text = originals.length > 0 && textOf(project, served);
  return text ? originals.find((one) => textOf(project, one) === text && isView(one)) : undefined;
}

/** Whether a page's files hold every component of a served view, under an entry of their own. */
function previews(project: Project, files: string[], { entry, facts }: Located): boolean {
  const entries = entry.files.flatMap((path) => (isHtml(path) ? importsOf(project, path) : path));
  const components = facts.files.filter(
    (path) => !entries.includes(path) && (isComponent(path) || /\.[jt]sx$/.test(path)),
  );
  return components.length > 0 && components.every((path) => files.includes(path));
}

/** What can be told of a page from its imports and names alone, which is a fraction of analysing it. */
const outlineOfPage = (project: Project, { key, entry }: Located): { files: string[]; hostsViews: boolean } =>
  project.memo(`outline of page ${key}`, () => {
    const graph = buildGraph(project, entry);
    return { files: [...graph.paths], hostsViews: hostsViews(openViewCode(project, entry, graph)) };
  });

/** Whether a page plays the host, or shows a served view's components outside one. */
function isTestPage(project: Project, page: Located, served: Located[]): boolean {
  if (served.length === 0 || !isHtml(page.key) || project.named.includes(page.key)) return false;
  const { files, hostsViews } = outlineOfPage(project, page);
  return hostsViews || served.some((one) => previews(project, files, one)) || page.facts.definesOpenai;
}

/** The candidates that are views in their own right: no hook that nothing imports, no test page and no copy. */
export function withoutStrays(project: Project, left: Located[], served: Located[]): Located[] {
  const isUnused = ({ key, entry: { files } }: Located): boolean =>
    files.length === 1 && project.memo(`only exports ${key}`, () => onlyExports(project, files[0]!));
  const views = left.filter((one) => !isUnused(one) && !isTestPage(project, one, served) && isView(one));
  if (views.length + served.length === 0) return left.filter(isView);

  const identityOf = (one: Located): unknown => {
    const [path = "", ...others] = one.facts.files;
    return isHtml(path) && others.length === 0 ? `${posix.basename(path)} ${textOf(project, one)}` : one;
  };
  const originalsFirst = views.toSorted(
    (one, other) => Number(mayBeCopy(project, one)) - Number(mayBeCopy(project, other)),
  );
  const distinct = new Set(views.length > 0 ? uniqueBy([...served, ...originalsFirst], identityOf) : []);
  return views.filter((one) => distinct.has(one));
}
