import { isBuiltin } from "node:module";
import { isAbsolute, posix } from "node:path";
import { getOrCreate, reachable } from "../collections.ts";
import { aliasesFor, hasAliasReader, mappedTargets } from "./aliases.ts";
import { isExcluded } from "../config/ignores.ts";
import { isBuilt } from "./built.ts";
import { isInOutputFolder } from "./discovery.ts";
import { declaredRange, manifestIn, packageFolderOf, packageNameOf } from "./packages.ts";
import { ancestors, closeness, foldersUpTo, isCode, isHtml, isStylesheet, SCRIPT_EXTENSIONS } from "./paths.ts";
import type { Project } from "./project.ts";
import { resolvePythonModule } from "./python-modules.ts";
import { isPython, PYTHON_SCHEME } from "./python.ts";
import { specifiersIn } from "./specifiers.ts";
import { pathsInWorkspace, withSources } from "./workspace.ts";

const EXTENSIONS = [...SCRIPT_EXTENSIONS, "json", "vue", "svelte"];
/** Aliases that frameworks set without a line in the project. */
const CONVENTIONAL_ALIAS = /^(?:[@~]\/|\$(?=lib\b))/;
/** Modules that a runtime supplies or downloads. */
const FROM_RUNTIME = /^(?:node|npm|jsr|bun|cloudflare|data):|^bun$/;

export const isRemote = (specifier: string): boolean => /^(https?:)?\/\//i.test(specifier);

/** Whether a specifier is spelled as a file of the project, and not as a package. */
export const isLocal = (specifier: string): boolean =>
  !isRemote(specifier) && (/^[./#]/.test(specifier) || CONVENTIONAL_ALIAS.test(specifier));

const withoutQuery = (specifier: string): string => specifier.replace(/(?<=.)[?#].*/, "");
const isBare = (specifier: string): boolean => !/^[./]|^[a-z]+:/.test(specifier);

/** Where the imports of each folder lead, with the empty string for nowhere. It lasts until an alias changes. */
const resolutionsIn = (project: Project) =>
  project.memo(hasAliasReader(project) ? "resolutions" : "resolutions without aliases", () => ({
    byFolder: new Map<string, Map<string, string>>(),
    byFile: new Map<string, Map<string, string>>(),
    defer: project.deferrer(),
  }));

/** The project file that an import leads to; nothing for a dependency. */
export function resolveImport(project: Project, specifier: string, from: string): string | undefined {
  const { byFolder, byFile, defer } = resolutionsIn(project);
  const known = getOrCreate(byFile, from, () => getOrCreate(byFolder, posix.dirname(from), () => new Map()));
  return getOrCreate(known, specifier, () => defer(() => findImport(project, specifier, from)) ?? "") || undefined;
}

function findImport(project: Project, specifier: string, from: string): string | undefined {
  if (specifier.startsWith(PYTHON_SCHEME))
    return resolvePythonModule(project, specifier.slice(PYTHON_SCHEME.length), from);
  const name = withoutQuery(specifier);
  const aliases = isBare(specifier) ? aliasesFor(project, posix.dirname(from)) : [];
  // A server and its views often give one alias two meanings, each for the files around it.
  const [aliased] = aliases
    .flatMap((alias) => firstFile(project, alias(name)) ?? [])
    .sort((one, other) => closeness(other, from) - closeness(one, from));
  return aliased ?? firstFile(project, basesFor(project, name, from));
}

function firstFile(project: Project, bases: Iterable<string>): string | undefined {
  for (const base of bases) {
    const path = isAbsolute(base) ? probe(project, base) : undefined;
    if (path && !path.includes("/node_modules/")) return path;
  }
  return undefined;
}

/** The file that a path stands for once its extension or `index` is filled in. */
export function probe(project: Project, base: string): string | undefined {
  const [, bare, module] = /^(.*)\.([cm]?)jsx?$/.exec(base) ?? [];
  const existing = (start: string, extensions: string[]): string | undefined => {
    const extension = extensions.find((one) => project.isFile(`${start}.${one}`));
    return extension && `${start}.${extension}`;
  };
  return (
    (bare ? existing(bare, [`${module}ts`, "tsx"]) : undefined) ??
    (project.isFile(base) ? base : undefined) ??
    existing(base, EXTENSIONS) ??
    existing(posix.join(base, "index"), EXTENSIONS)
  );
}

function* basesFor(project: Project, specifier: string, from: string): Generator<string> {
  const folder = posix.dirname(from);
  if (isRemote(specifier) || FROM_RUNTIME.test(specifier)) return;
  if (specifier.startsWith(".")) return yield posix.join(folder, specifier);
  if (!isLocal(specifier)) return yield* pathsInWorkspace(project, specifier, from);
  const packageFolder = packageFolderOf(project, from);
  if (specifier.startsWith("/")) {
    // Relative to the bundler's root, which is some folder above the page.
    for (const root of foldersUpTo(packageFolder, folder)) {
      yield* [posix.join(root, specifier), posix.join(root, "public", specifier)];
    }
    yield specifier;
  } else if (specifier.startsWith("#")) {
    yield* withSources(packageFolder, mappedTargets(manifestIn(project, packageFolder)?.imports, specifier));
  } else {
    const roots = [posix.join(packageFolder, "src"), packageFolder, ...foldersUpTo(packageFolder, folder)];
    yield* roots.map((root) => posix.join(root, specifier.replace(CONVENTIONAL_ALIAS, "")));
  }
}

/** Whether an import that leads to no file of the project is of a package that is declared, installed or built in. */
export function isDependency(project: Project, specifier: string, from: string): boolean {
  const folder = posix.dirname(from);
  const isPackage = (target: string): boolean => {
    if (isRemote(target) || FROM_RUNTIME.test(target) || isBuiltin(target) || target.includes("/node_modules/"))
      return true;
    if (isLocal(target)) return false;
    const name = packageNameOf(withoutQuery(target));
    const range = declaredRange(project, from, name);
    // The SDKs bring each other and zod, and a fork of one is not followed.
    if (name.startsWith("@modelcontextprotocol/") || name === "zod") return true;
    if (range !== undefined) return !range.startsWith("workspace:");
    return Array.from(ancestors(folder)).some((above) => manifestIn(project, posix.join(above, "node_modules", name)));
  };
  const { imports } = manifestIn(project, packageFolderOf(project, from)) ?? {};
  return (
    isPackage(specifier) ||
    mappedTargets(imports, specifier).some(isPackage) ||
    aliasesFor(project, folder).some((alias) => alias(specifier).some(isPackage))
  );
}

/** The project file behind a URL in HTML or CSS, where a bare name is relative too. */
export function resolveAsset(project: Project, url: string, from: string): string | undefined {
  if (/^([a-z][a-z0-9+.-]*:|\/\/|#|$)/i.test(url)) return undefined;
  return (
    (/^[./]/.test(url) ? undefined : resolveImport(project, `./${url}`, from)) ?? resolveImport(project, url, from)
  );
}

/** The project files that a file seems to import, or to load in a script element. */
export function importsOf(project: Project, path: string): string[] {
  const file = isCode(path) || isPython(path) ? project.peek(path, specifiersIn) : undefined;
  const resolve = isHtml(path) ? resolveAsset : resolveImport;
  return (file ? specifiersIn(file) : []).flatMap((specifier) => resolve(project, specifier, path) ?? []);
}

/** These files and the source that their imports lead to, wherever it lies. */
export const withImportedSource = (
  project: Project,
  paths: Iterable<string>,
  imports = (path: string) => importsOf(project, path),
): Set<string> =>
  reachable(paths, (path) =>
    imports(path).filter(
      (one) =>
        project.listed.has(one) ||
        ((isCode(one) || isPython(one) || isStylesheet(one)) &&
          !(isInOutputFolder(project, one) || isBuilt(project.peek(one)) || isExcluded(project.config, one))),
    ),
  );

interface ImportGraph {
  /** The listed files, and those that discovery skips but a listed one imports. */
  files: ReadonlySet<string>;
  importers: ReadonlyMap<string, string[]>;
}

export const importGraph = (project: Project): ImportGraph =>
  project.memo("import graph", () => {
    const importers = new Map<string, string[]>();
    const files = withImportedSource(project, project.listed, (path) => {
      const targets = importsOf(project, path);
      for (const target of targets) getOrCreate(importers, target, (): string[] => []).push(path);
      return targets;
    });
    return { files, importers };
  });

export const importersOf = (project: Project, path: string): readonly string[] =>
  project.memoByValue(`importers of ${path}`, () => importGraph(project).importers.get(path) ?? []);
