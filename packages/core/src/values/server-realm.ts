import { getOrCreate, reachable } from "../collections.ts";
import { isScript } from "../files/paths.ts";
import type { Project } from "../files/project.ts";
import { isPython } from "../files/python.ts";
import { importersOf, importsOf } from "../files/resolve.ts";
import type { SourceFile } from "../files/source-file.ts";
import { LIMITS } from "../limits.ts";
import { ts, type TS } from "../syntax/compiler.ts";
import { scriptsIn } from "../syntax/file-scripts.ts";
import { scriptOf, type Script } from "../syntax/script.ts";
import type { Realm } from "./evaluation.ts";

/** Finds what may import the module at `path` as a whole, or all its names. */
function wholeImportOf(path: string): RegExp {
  const module = /(\w+)(?:\/__init__)?\.py$/.exec(path)?.[1];
  if (!module) return /\b(?:import|export)\b[\w$\s,]*\*|\b(?:import|require)\s*\(/;
  return new RegExp(String.raw`\bimport\s*(?:\*|(?:\([^)]*|(?:\\\r?\n|.)*)\b${module}\b)`);
}

/** A file that does not spell an export's name can read it only by handing the whole module on. */
const mayReadExport = (text: string, path: string, name: string): boolean =>
  name === "default" || text.includes(name.replace(/\$$/, "")) || wholeImportOf(path).test(text);

/** Of the importers of `module`, only `caller` takes part. */
interface SoleCaller {
  module: string;
  caller: string;
}

/** Server code has no single entry, so any file of the project may take part. `seen` collects what was parsed. */
export function serverRealm(
  project: Project,
  models: Realm["models"],
  seen = new Set<Script>(),
  parse = scriptsIn,
  sole?: SoleCaller,
): Realm {
  const defer = project.deferrer();
  // Nodes are compared by identity, so a realm keeps each tree that it has seen.
  const parsed = new Map<string, Script[]>();
  const scriptsOf = (path: string): Script[] =>
    getOrCreate(parsed, path, () => {
      const scripts = parse(defer(() => project.file(path)));
      for (const script of scripts) seen.add(script);
      return scripts;
    });
  const importers = (path: string): readonly string[] =>
    path === sole?.module ? [sole.caller] : defer(() => importersOf(project, path));
  const imports = (path: string): string[] =>
    isScript(path) || isPython(path) ? defer(() => importsOf(project, path)) : [];
  const whereText = (paths: readonly string[], test: (text: string) => boolean): string[] => {
    const passes = ({ text }: SourceFile): boolean => test(text);
    return defer(() => paths.filter((path) => project.satisfies(path, passes)));
  };

  const related = new Map<string, { all: string[]; nearest: string[] }>();
  const filesRelatedTo = (path: string): { all: string[]; nearest: string[] } => {
    const above = reachable([path], importers);
    const withAbove = (below: Iterable<string>): string[] => [...new Set([...above, ...below])];
    return { all: withAbove(reachable([path], imports)), nearest: withAbove(imports(path)) };
  };
  const neighboursOf = (path: string, property: string): Script[] => {
    const { all, nearest } = getOrCreate(related, path, () => filesRelatedTo(path));
    const mentions = (text: string): boolean => text.includes(property);
    const mentioning = whereText(all, mentions);
    return (mentioning.length <= LIMITS.propertyFiles ? mentioning : whereText(nearest, mentions)).flatMap(scriptsOf);
  };
  const neighbours = new Map<string, Script[]>();

  return {
    project,
    side: "server",
    models,
    steps: LIMITS.serverSteps,
    scriptsOf,
    importersOf: (path, name) =>
      whereText(importers(path), (text) => !name || mayReadExport(text, path, name)).flatMap(scriptsOf),
    neighboursOf: ({ path }, property) =>
      getOrCreate(neighbours, `${path}\0${property}`, () => neighboursOf(path, property)),
    peersOf: () => [],
    hidesCallersOf: sole && ((fn) => scriptOf(fn).path === sole.module && isExported(fn)),
  };
}

/** `export function add() {}` and `export const add = () => {}`. */
function isExported(fn: TS.Node): boolean {
  const declaration = ts.isVariableDeclaration(fn.parent) ? fn.parent : fn;
  return (ts.getCombinedModifierFlags(declaration as TS.Declaration) & ts.ModifierFlags.Export) !== 0;
}
