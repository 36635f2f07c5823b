import { isAbsolute, posix } from "node:path";
import { withoutAliases, type Alias } from "../files/aliases.ts";
import { packageFolderOf } from "../files/packages.ts";
import { isInside } from "../files/paths.ts";
import type { Project } from "../files/project.ts";
import { aspect } from "../files/source-file.ts";
import { ts, type TS } from "../syntax/compiler.ts";
import { accessNamedBy, accessOn, assignmentTo, callOf, keyOf } from "../syntax/nodes.ts";
import type { Evaluation } from "../values/evaluation.ts";
import { knownString } from "../values/strings.ts";
import { elementsOf, NEVER, optionsOf, type Value } from "../values/value.ts";
import { bundlerConfigs, commandsIn, configEvaluator, packageFolders } from "./configs.ts";
import { compilerAliasesFor } from "./tsconfig.ts";

interface Replacement {
  /** The empty string stands for every specifier. */
  find: string | RegExp;
  target: string;
}

const maySetAlias = aspect(({ text }) => /\b(?:alias|resolveAlias)["']?\s*[:=,(}.[]|\bmodules["']?\s*[:=]/.test(text));

/** Every alias that the build applies to the files of a folder. */
export const readAliases = (project: Project, folder: string): Alias[] =>
  project.memo(`aliases for ${folder}`, () => {
    const own = bundlerAliases(project).filter(({ root }) => isInside(folder, root));
    return [...own.map(({ alias }) => alias), ...compilerAliasesFor(project, folder)];
  });

const bundlerAliases = (project: Project): { root: string; alias: Alias }[] =>
  project.memo("bundler aliases", () => [
    ...bundlerConfigs(project).flatMap((path) => {
      const root = packageFolderOf(project, path);
      const replacements = project.memoByValue(`aliases in ${path}`, () =>
        withoutAliases(project, () => replacementsIn(project, path)),
      );
      return replacements.map((one) => ({ root, alias: toAlias(one, [posix.dirname(path), root]) }));
    }),
    ...packageFolders(project).flatMap((root) =>
      replacementsInCommands(project, root).map((one) => ({ root, alias: toAlias(one, [root]) })),
    ),
  ]);

/** A target may be absolute, relative to one of `roots` with or without a leading slash, or a package. */
const toAlias =
  ({ find, target }: Replacement, roots: string[]): Alias =>
  (specifier) => {
    const replaced = replace(specifier, find, target);
    if (replaced === undefined) return [];
    const inRoots = roots.map((root) => posix.join(root, replaced));
    return isAbsolute(replaced) ? [posix.normalize(replaced), ...inRoots] : [...inRoots, replaced];
  };

function replace(specifier: string, find: string | RegExp, target: string): string | undefined {
  if (find instanceof RegExp) return specifier.search(find) < 0 ? undefined : specifier.replace(find, target);
  if (find === "") return `${target}/${specifier}`;
  // In webpack, `$` asks for the whole specifier.
  if (/.\$$/.test(find)) return specifier === find.slice(0, -1) ? target : undefined;
  const [prefix, folder] = [find.replace(/\/\*?$/, ""), target.replace(/\/\*?$/, "")];
  return `${specifier}/`.startsWith(`${prefix}/`) ? folder + specifier.slice(prefix.length) : undefined;
}

/** esbuild's `--alias:name=target`. */
const replacementsInCommands = (project: Project, folder: string): Replacement[] =>
  commandsIn(project, folder).flatMap((words) =>
    words.flatMap((word, index) =>
      word.startsWith("--alias:") ? { find: word.slice("--alias:".length), target: words[index + 1] ?? "" } : [],
    ),
  );

function replacementsIn(project: Project, path: string): Replacement[] {
  if (!project.satisfies(path, maySetAlias)) return [];
  const ev = configEvaluator(project);
  return ev.realm.scriptsOf(path).flatMap((script) => [
    ...["alias", "resolveAlias"]
      .flatMap((name) => script.named(name))
      .flatMap((name) => ev.ask(() => replacementsNamedBy(ev, name))),
    // webpack looks for every package in each of these folders.
    ...script
      .named("modules")
      .flatMap((name) => ev.ask(() => elementsOf(valueNamedBy(ev, name)).map(knownString)))
      .flatMap((target) => (target && !target.endsWith("node_modules") ? { find: "", target } : [])),
  ]);
}

/** The value in `name: value`, `{ name }`, `object.name = value` or `name(value)`. */
function valueNamedBy(ev: Evaluation, name: TS.Node): Value {
  const { parent } = name;
  if (ts.isShorthandPropertyAssignment(parent)) return ev.evaluate(name);
  if (ts.isPropertyAssignment(parent) && parent.name === name) return ev.evaluate(parent.initializer);
  const given = assignmentTo(accessNamedBy(name))?.right ?? callOf(name)?.arguments?.[0];
  return given ? ev.evaluate(given) : NEVER;
}

function replacementsNamedBy(ev: Evaluation, name: TS.Node): Replacement[] {
  const table = accessNamedBy(name);
  const entry = table && accessOn(table);
  const [key, assigned] = [entry && keyOf(entry), assignmentTo(entry)?.right];
  return key && assigned ? replacementsFor(key, ev.evaluate(assigned)) : replacementsInTable(valueNamedBy(ev, name));
}

const replacementsFor = (find: string | RegExp, targets: Value): Replacement[] =>
  optionsOf(targets)
    .flatMap((option) => (option.kind === "array" ? option.items : [option]))
    .flatMap((option) => knownString(option) ?? [])
    .map((target) => ({ find, target }));

/** An object, or a list of `{ find, replacement }`. Rollup's plugin takes either under `entries`. */
const replacementsInTable = (table: Value): Replacement[] =>
  optionsOf(table).flatMap((option): Replacement[] => {
    if (option.kind === "array") return option.items.flatMap(replacementsInTable);
    if (option.kind !== "object") return [];
    const [entries, find, replacement] = ["entries", "find", "replacement"].map((key) => option.slots.get(key)?.get());
    if (entries && entries.kind !== "string") return replacementsInTable(entries);
    if (!find || !replacement) return [...option.slots].flatMap(([key, slot]) => replacementsFor(key, slot.get()));
    const pattern = find.kind === "literal" && find.value instanceof RegExp ? find.value : knownString(find);
    return pattern === undefined ? [] : replacementsFor(pattern, replacement);
  });
