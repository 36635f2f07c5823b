import { posix } from "node:path";
import { isBuilt } from "../files/built.ts";
import { manifestIn } from "../files/packages.ts";
import { foldersAround, isScript } from "../files/paths.ts";
import type { Project } from "../files/project.ts";
import { aspect } from "../files/source-file.ts";
import { specifiersIn } from "../files/specifiers.ts";
import { LIBRARY_MODELS } from "../libraries/libraries.ts";
import type { Evaluation } from "../values/evaluation.ts";
import { Evaluator } from "../values/evaluator.ts";
import { namespaceOf } from "../values/modules.ts";
import { serverRealm } from "../values/server-realm.ts";
import { computed, mapOptions, type Value } from "../values/value.ts";

const BUNDLERS = "vite|webpack|esbuild|rollup|rolldown|rspack|rsbuild|tsup|tsdown|parcel";
const CONFIG_NAME = new RegExp(`/(?:(?:${BUNDLERS})\\b[^/]*|(?:next|nuxt|svelte|astro|craco)\\.config\\.\\w+)$`);
/** The words by which a manifest shows a bundler, or a framework that brings one. */
const BUILDS_SCRIPTS = new RegExp(`\\b(?:${BUNDLERS}|next|nuxt|astro|react-scripts|bun build)\\b`);
const BUNDLER_PACKAGE = new RegExp(`^(?:npm:)?@?(?:${BUNDLERS})(?:$|[/@])`);
const NAMES_BUNDLER = new RegExp(`\\b(?:${BUNDLERS}|Bun\\.build)\\b`);

const namesBundler = aspect(({ text }) => NAMES_BUNDLER.test(text));

/** The commands of a package's scripts, each as its words. */
export const commandsIn = (project: Project, folder: string): string[][] =>
  Object.values(manifestIn(project, folder)?.scripts ?? {})
    .flatMap((line) => String(line).split(/&&|\|\||;/))
    .map((command) => command.split(/[\s="']+/).filter(Boolean));

/** Whether a package at or above a file depends on a bundler, or runs one. */
export const hasBundler = (project: Project, path: string): boolean =>
  foldersAround(path, project.root)
    .flatMap((folder) => manifestIn(project, folder) ?? [])
    .some(({ dependencies, devDependencies, scripts = {} }) =>
      BUILDS_SCRIPTS.test(
        [...Object.keys({ ...dependencies, ...devDependencies }), ...Object.values(scripts)].join(" "),
      ),
    );

export const packageFolders = (project: Project): string[] =>
  project.memo("package folders", () =>
    [...project.listed].filter((path) => path.endsWith("/package.json")).map(posix.dirname),
  );

/** The scripts that configure or run a bundler: by their name, their imports, or a command that runs them. */
export const bundlerConfigs = (project: Project): string[] =>
  project.memoByValue("bundler configs", () => {
    const run = new Set(
      packageFolders(project).flatMap((folder) =>
        commandsIn(project, folder).flatMap((words) => words.filter(isScript).map((word) => posix.join(folder, word))),
      ),
    );
    const isConfig = (path: string): boolean => {
      const file = isScript(path) && project.isFile(path) && !path.includes("/dist/") ? project.peek(path) : undefined;
      if (!file) return false;
      if (CONFIG_NAME.test(path) || specifiersIn(file).some((one) => BUNDLER_PACKAGE.test(one))) return true;
      return run.has(path) && project.satisfies(path, namesBundler) && !isBuilt(file);
    };
    return [...new Set([...project.listed, ...run])].filter(isConfig);
  });

/** An evaluator for configs, which nothing in the project imports or changes. */
export const configEvaluator = (project: Project): Evaluator =>
  new Evaluator({ ...serverRealm(project, LIBRARY_MODELS), importersOf: () => [], neighboursOf: (script) => [script] });

/** The object that a config file exports, behind `defineConfig` or a function. */
export function exportedConfig(ev: Evaluation, path: string): Value | undefined {
  const unwrapped = (value: Value): Value =>
    mapOptions(value, (option) => {
      if (option.kind === "function") return ev.invoke(option, [() => computed(option.node)], option.node);
      const given =
        option.kind === "unknown" && option.path?.endsWith("#defineConfig()") ? option.args?.[0] : undefined;
      return given ? unwrapped(given()) : option;
    });
  const [script] = ev.realm.scriptsOf(path);
  return (
    script &&
    ev.ask(() => {
      const module = namespaceOf(ev, path, script.ast);
      return unwrapped((module.kind === "object" && module.slots.get("default")?.get()) || module);
    })
  );
}
