import { isAbsolute, posix } from "node:path";
import { parse } from "jsonc-parser";
import { reachable } from "../collections.ts";
import { mappedTargets, type Alias } from "../files/aliases.ts";
import type { Project } from "../files/project.ts";
import { loadCompiler, ts, type TS } from "../syntax/compiler.ts";

const NAMES = ["tsconfig.json", "tsconfig.app.json", "tsconfig.base.json", "jsconfig.json"];

/** A config with what it inherits, as the compiler reads it. A base config that is not installed is passed over. */
export const tsconfigAt = (project: Project, path: string): TS.ParsedCommandLine | undefined =>
  project.memo(`tsconfig ${path}`, () => {
    if (!project.isFile(path)) return undefined;
    loadCompiler();
    const host: TS.ParseConfigFileHost = {
      useCaseSensitiveFileNames: true,
      getCurrentDirectory: () => project.root,
      readDirectory: () => [],
      fileExists: (one) => project.isFile(one),
      readFile: (one) => project.file(one)?.text,
      onUnRecoverableConfigFileDiagnostic() {},
    };
    const baseConfigs = project.memo("base tsconfigs", () => new Map<string, TS.ExtendedConfigCacheEntry>());
    return ts.getParsedCommandLineOfConfigFile(path, undefined, host, baseConfigs);
  });

/** The configs in a folder, and those that they refer to by name. */
function tsconfigsIn(project: Project, folder: string): TS.CompilerOptions[] {
  const referenced = (path: string): string[] =>
    (tsconfigAt(project, path)?.projectReferences ?? []).map((one) => one.path).filter((one) => one.endsWith(".json"));
  const present = NAMES.map((name) => posix.join(folder, name)).filter((path) => project.isFile(path));
  return [...reachable(present, referenced)].map((path) => tsconfigAt(project, path)?.options ?? {});
}

function aliasOf({ paths, baseUrl, pathsBasePath }: TS.CompilerOptions): Alias[] {
  const base = baseUrl ?? pathsBasePath;
  if (typeof base !== "string") return [];
  const absolute = (target: string): string => (isAbsolute(target) ? target : posix.join(base, target));
  return [(specifier) => [...mappedTargets(paths, specifier), ...(baseUrl ? [specifier] : [])].map(absolute)];
}

/** Deno's `imports`, in which a key also stands for the paths below it. */
function importMapIn(project: Project, folder: string): Alias[] {
  const path = ["deno.json", "deno.jsonc"].map((name) => posix.join(folder, name)).find((one) => project.isFile(one));
  const { imports } = ((path && parse(project.file(path)?.text ?? "")) || {}) as { imports?: object };
  return Object.entries(imports ?? {}).map(([key, target]): Alias => (specifier) => {
    if (typeof target !== "string" || !`${specifier}/`.startsWith(key.replace(/\/?$/, "/"))) return [];
    const mapped = target + specifier.slice(key.length);
    return [mapped.startsWith(".") ? posix.join(folder, mapped) : mapped];
  });
}

/** The `paths` and `baseUrl` that apply to a folder's files. */
export const compilerAliasesFor = (project: Project, folder: string): Alias[] =>
  project.memo(`compiler aliases ${folder}`, () => {
    const aliases = [...tsconfigsIn(project, folder).flatMap(aliasOf), ...importMapIn(project, folder)];
    const isTop = folder === project.root || posix.dirname(folder) === folder;
    return aliases.length > 0 || isTop ? aliases : compilerAliasesFor(project, posix.dirname(folder));
  });
