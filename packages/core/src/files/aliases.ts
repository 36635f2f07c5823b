import type { Project } from "./project.ts";

/** What a config makes of a specifier: absolute paths, or the specifier of another package. */
export type Alias = (specifier: string) => string[];

/** The aliases that apply to the files of a folder, the nearest config's first. */
export type AliasReader = (project: Project, folder: string) => Alias[];

const readers = new WeakMap<Project, AliasReader | undefined>();

/** Configs are read by the compiler and the evaluator, which are loaded only for a project that has an app. */
export function useAliasReader(project: Project, reader: AliasReader | undefined): void {
  if (readers.get(project) !== reader) project.clearMemos();
  readers.set(project, reader);
}

/** Runs `read` while no alias applies. A bundler loads its config before it knows any. */
export function withoutAliases<T>(project: Project, read: () => T): T {
  const reader = readers.get(project);
  readers.delete(project);
  try {
    return read();
  } finally {
    readers.set(project, reader);
  }
}

export const hasAliasReader = (project: Project): boolean => readers.get(project) !== undefined;

export const aliasesFor = (project: Project, folder: string): Alias[] => readers.get(project)?.(project, folder) ?? [];

/** Fills in the `*` of each target whose pattern matches, as tsconfig's `paths` and a package's `exports` do. */
export function mappedTargets(map: unknown, key: string): string[] {
  const prefixLength = (pattern: string): number => (pattern === key ? Infinity : pattern.indexOf("*"));
  return Object.entries(map ?? {})
    .sort(([one], [other]) => prefixLength(other) - prefixLength(one))
    .flatMap(([pattern, target]) => {
      const [prefix = "", suffix] = pattern.split("*");
      if (suffix === undefined) return pattern === key ? stringsIn(target) : [];
      if (!key.startsWith(prefix) || !key.endsWith(suffix)) return [];
      return stringsIn(target).map((path) =>
        path.split("*").join(key.slice(prefix.length, key.length - suffix.length)),
      );
    });
}

export const stringsIn = (value: unknown): string[] =>
  typeof value === "string" ? [value] : value instanceof Object ? Object.values(value).flatMap(stringsIn) : [];
