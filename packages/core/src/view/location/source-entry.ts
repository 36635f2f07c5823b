import { posix } from "node:path";
import { groupBy, reachable } from "../../collections.ts";
import { isBuilt } from "../../files/built.ts";
import { filesInFoldersNamed, isInOutputFolder } from "../../files/discovery.ts";
import { packageFolderOf } from "../../files/packages.ts";
import { closeness, isCode, isHtml, isScript, relative, stem } from "../../files/paths.ts";
import type { Project } from "../../files/project.ts";
import { BUILD_FOLDERS } from "../../files/walk.ts";
import { HOLE } from "../../values/strings.ts";
import { importersInCode, isServerCode, lacksModule, reachesBridge } from "./file-roles.ts";

/** Folders that say nothing about which view a path is for. */
const NEUTRAL_FOLDERS = new Set([...BUILD_FOLDERS, "src", "assets", "public", "static", "", ".", "..", HOLE]);
const GENERIC_NAME = /^(index|main|app|mcp-app|widget|view|component|bundle|entry|client)$/;
const BUILD_SUFFIX = new RegExp(
  `[-.]?${HOLE}$|[-.](?=[\\w-]*\\d)(?:[\\da-f]{4,}|[\\w-]{8})$|\\.(?:min|inline|bundle|iife)$`,
);

export const isNeutralFolder = (name: string): boolean => NEUTRAL_FOLDERS.has(name);
export const isGenericName = (name: string): boolean => GENERIC_NAME.test(name);

/** A file's name without its extension, build hash and a suffix such as `-widget`, in a form that ignores case and separators. */
const plainName = (name: string): string =>
  name
    .replace(/\.[a-z]+(\?.*)?$/i, "")
    .replace(BUILD_SUFFIX, "")
    .replace(/([a-z])([A-Z])|_/g, (_match, lower = "", upper = "") => `${lower}-${upper}`)
    .toLowerCase()
    .replace(/(?<!^mcp)-(widget|view|app|ui)$/, "");

/** The distinctive segments of a path, last first. `cart/index.html` and `cart.html` then both start with `cart`. */
function trailOf(path: string): { name: string; trail: string[] } {
  const [file = "", ...folders] = path.split("/").reverse();
  const name = plainName(file);
  const rest = folders.filter((folder) => !NEUTRAL_FOLDERS.has(folder)).map((folder) => plainName(`${folder}.x`));
  return { name, trail: GENERIC_NAME.test(name) || name === rest[0] ? rest : [name, ...rest] };
}

/** The source file from which a built file, known by its path or URL, is made. Nothing if that is ambiguous. */
export const sourceOfBuild = (project: Project, built: string, server: string): string | undefined =>
  project.memo(`source of ${built} for ${server}`, () => findSource(project, built, server));

interface Candidate extends ReturnType<typeof trailOf> {
  path: string;
}

function indexOf(paths: Iterable<string>): Record<"byTrail" | "byName", Map<string | undefined, Candidate[]>> {
  const candidates = [...paths].filter(isCode).map((path) => ({ path, ...trailOf(path) }));
  return { byTrail: groupBy(candidates, (one) => one.trail[0]), byName: groupBy(candidates, (one) => one.name) };
}

function findSource(project: Project, built: string, server: string): string | undefined {
  const { name, trail } = trailOf(built);
  const folderNames = (posix.isAbsolute(built) ? relative(project.root, built) : built).split("/").slice(1).map(stem);
  const indexes = [
    project.memo("entry candidates", () => indexOf(project.listed)),
    indexOf(folderNames.flatMap((folder) => filesInFoldersNamed(project, folder))),
  ];
  const sameTrail = indexes.flatMap(({ byTrail }) => byTrail.get(trail[0]) ?? []);
  const hasViewOnTrail = sameTrail.some(({ path }) => path !== built && reachesBridge(project, path));
  const sameName = hasViewOnTrail ? [] : indexes.flatMap(({ byName }) => byName.get(name) ?? []);
  const candidates = new Set([...sameTrail, ...sameName]);
  const ranked = [...candidates].flatMap((candidate) => {
    const { path } = candidate;
    if (path === built || !project.peek(path) || isBuilt(project.peek(path)) || isInOutputFolder(project, path))
      return [];
    const shared = closeness(trail.join("/"), candidate.trail.join("/"));
    const importers = importersInCode(project, path);
    if (
      !isHtml(path) &&
      [...reachable([path], (one) => importersInCode(project, one))].some((one) => isServerCode(project, one))
    )
      return [];
    // A match on a name such as `index` proves little, and a plain module is no entry.
    const isTelling = shared > 0 && (!GENERIC_NAME.test(name) || candidate.name === name);
    const looksLikeView =
      (isHtml(path) && !isScript(built)) ||
      (!isHtml(path) && (/x$/.test(path) || isScript(built)) && importers.length === 0);
    const hasBridge = reachesBridge(project, path) || (isHtml(path) && isTelling && lacksModule(project, path));
    if (!hasBridge && !(isTelling && looksLikeView)) return [];
    const isSameType = isHtml(path) === isHtml(built);
    const anchor = posix.isAbsolute(built) ? built : server;
    return {
      path,
      rank: [
        Math.min(shared, 1),
        hasBridge,
        isSameType,
        importers.length === 0 || candidate.name === name,
        // Of two apps in one repository, the nearer is meant, however well the other's names fit.
        closeness(packageFolderOf(project, path), anchor),
        shared,
        candidate.name === name,
        importers.length === 0,
        closeness(path, anchor),
      ].map(Number),
    };
  });
  const order = (one: (typeof ranked)[0], other: (typeof ranked)[0]): number =>
    other.rank.map((score, place) => score - one.rank[place]!).find(Boolean) ?? 0;
  const [best, second] = ranked.sort(order);
  return best && (!second || order(best, second) < 0) ? best.path : undefined;
}
