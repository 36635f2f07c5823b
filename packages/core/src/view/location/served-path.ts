import { posix } from "node:path";
import { commandsIn } from "../../bundlers/configs.ts";
import { tsconfigAt } from "../../bundlers/tsconfig.ts";
import { viteBuilds, type ViteBuild } from "../../bundlers/vite.ts";
import type { ViewEntry } from "../../facts/view-entry.ts";
import { isBuilt } from "../../files/built.ts";
import { isInOutputFolder } from "../../files/discovery.ts";
import { declaredRange, manifestIn, packageFolderOf } from "../../files/packages.ts";
import { isHtml, isInside, isScript, relative } from "../../files/paths.ts";
import type { Project } from "../../files/project.ts";
import { importsOf } from "../../files/resolve.ts";
import { aspect, type Place } from "../../files/source-file.ts";
import { specifiersIn } from "../../files/specifiers.ts";
import { BUILD_FOLDERS } from "../../files/walk.ts";
import { HOLE } from "../../model/hole.ts";

/** A page that a server reads from disk. */
export interface PageRead {
  path: string;
  /** The call that reads it. */
  place: Place;
  /** It starts at the working directory, and so is the same wherever the server's own file lies. */
  isRelative: boolean;
  /** The server edits the text, and may inline its scripts. */
  isChanged: boolean;
}

const NEEDS_BUNDLER = /\.(?:[cm]?ts|[jt]sx|vue|svelte)$/;

/** A relative path starts at the server's package, from which it is usually run. */
export function pathFrom(project: Project, written: string, server: string): string {
  const path = written.replace(/^file:\/\//, "");
  return /^(\/|[a-z]+:)/i.test(path) || path.startsWith(HOLE)
    ? path
    : posix.join(packageFolderOf(project, server), path);
}

/** Whether a file that exists was written by a build. Below the top of a package, a folder called `build` may hold source. */
export function isBuiltFile(project: Project, path: string): boolean {
  if (isInOutputFolder(project, path)) return true;
  const isInNamesake = relative(project.root, path)
    .split("/")
    .some((name) => BUILD_FOLDERS.includes(name));
  const parts = [path, ...(isInNamesake ? importsOf(project, path) : [])];
  return parts.some((one) => isBuilt(project.file(one)));
}

export const leavesAssetsOutside = (project: Project, source: string): boolean =>
  declaredRange(project, source, "vite") !== undefined &&
  declaredRange(project, source, "vite-plugin-singlefile") === undefined;

/** Compares the paths that a server may read with what the build makes. It has a fault only if none of them can work. */
export function checkPageReads(project: Project, reads: PageRead[], server: string): Partial<ViewEntry> {
  if (reads.length === 0 || reads.some(({ path }) => path.includes(HOLE) || !isHtml(path))) return {};
  if (
    reads.every(
      (read) => !read.isChanged && isBundlerInput(project, read.path) && !mayMeanOutput(project, read, server),
    )
  )
    return { isUnbuilt: true };
  if (reads.some(({ path }) => project.isFile(path))) return {};

  const { path, place } = reads[0]!;
  const shown = (one: string): string => relative(packageFolderOf(project, server), one);
  const isOwn = (one: string): boolean => packageFolderOf(project, one) === packageFolderOf(project, server);
  const buildsOf = (read: PageRead): ViteBuild[] =>
    viteBuilds(project).filter(
      ({ outDir }) =>
        isInside(read.path, outDir) ||
        (isInOutputFolder(project, read.path) && isOwn(read.path) && isOwn(`${outDir}/index.html`)),
    );
  const outputs = reads.flatMap(buildsOf).flatMap(({ pages }) => pages.map(({ output }) => output));
  if (reads.some((read) => outputs.includes(read.path))) return {};
  if (reads.every((read) => buildsOf(read).length > 0 && buildsOf(read).every(({ isExact }) => isExact)))
    return { faults: [{ kind: "not-built", place, path: shown(path), made: [...new Set(outputs)].map(shown) }] };

  const isBesideOthers = (read: PageRead): boolean =>
    isInOutputFolder(project, read.path) &&
    ([...project.listing(posix.dirname(read.path)).files].some(isHtml) || outputs.some((one) => project.isFile(one)));
  const reason = `The build that is there has no ${shown(path)}: rebuild, or read the page that it makes.`;
  return reads.some(isBesideOthers) ? { guesses: [{ reason, place, subject: shown(path) }] } : {};
}

/** A page that Vite starts from, or that loads code which only a bundler can run, in a package that builds pages. */
function isBundlerInput(project: Project, path: string): boolean {
  const page = project.isFile(path) && !isInOutputFolder(project, path) ? project.file(path) : undefined;
  if (!page || !specifiersIn(page).some((one) => isScript(one) && !one.includes("//"))) return false;
  if (viteBuilds(project).some(({ pages }) => pages.some(({ source }) => source === path))) return true;
  const folder = packageFolderOf(project, path);
  const buildsPages =
    declaredRange(project, path, "vite") !== undefined ||
    commandsIn(project, folder).some((words) => words.includes("vite") || words.includes("parcel")) ||
    project.isFile(`${folder}/dist/${posix.basename(path)}`);
  return buildsPages && specifiersIn(page).some((one) => NEEDS_BUNDLER.test(one));
}

const namesOwnFolder = aspect(({ text }) => /__dirname|import\.meta/.test(text));

/** A server that is compiled runs from another folder, where the same path from its own file may lead to the built page. */
function mayMeanOutput(project: Project, { path, place, isRelative }: PageRead, server: string): boolean {
  const knowsItsFolder = [place.file.path, server].some((one) => project.satisfies(one, namesOwnFolder));
  if (isRelative || !knowsItsFolder || !isCompiled(project, server)) return false;
  const tail = relative(posix.dirname(place.file.path), path).replace(/^(\.\.\/)+/, "");
  const builds = viteBuilds(project).filter(({ pages }) => pages.some(({ source }) => source === path));
  return (
    builds.length === 0 ||
    builds.some(({ pages, isExact }) => !isExact || pages.some(({ output }) => output.endsWith(`/${tail}`)))
  );
}

function isCompiled(project: Project, server: string): boolean {
  const folder = packageFolderOf(project, server);
  const { main, bin } = manifestIn(project, folder) ?? {};
  const { outDir, noEmit, emitDeclarationOnly } = tsconfigAt(project, `${folder}/tsconfig.json`)?.options ?? {};
  const words = [main, ...(bin instanceof Object ? Object.values(bin) : [bin]), ...commandsIn(project, folder).flat()];
  const isOutput = (word: unknown): boolean =>
    typeof word === "string" &&
    (/^(?:tsup|tsdown|esbuild|--outdir)$/.test(word) ||
      (isScript(word) && isInOutputFolder(project, posix.join(folder, word))));
  return (outDir !== undefined && !noEmit && !emitDeclarationOnly) || words.some(isOutput);
}
