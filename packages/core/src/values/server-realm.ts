import { getOrCreate, reachable, memoized } from "../collections.ts";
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

type FileTest = (file: SourceFile) => boolean;

/** Finds what may import a module as a whole, or all its names. A Python module is known by its name. */
function wholeImportOf(module: string | undefined): RegExp {
  if (!module) return /\b(?:import|export)\b[\w$\s,]*\*|\b(?:import|require)\s*\(/;
  return new RegExp(String.raw`\bimport\s*(?:\*|(?:\([^)]*|(?:\\\r?\n|.)*)\b${module}\b)`);
}

/** Many readers search the same files for the same things, and again after each edit. */
const searchFor = (project: Project, key: string, create: () => FileTest): FileTest =>
  getOrCreate(
    project.memo("text searches", () => new Map<string, FileTest>()),
    key,
    (): FileTest => {
      const test = memoized(create());
      return (file) => file.ask(test);
    },
  );

const mentioning = (project: Project, word: string): FileTest =>
  searchFor(
    project,
    `word ${word}`,
    () =>
      ({ text }) =>
        text.includes(word),
  );

/** A file that does not spell an export's name can read it only by handing the whole module on. */
function mayReadExport(project: Project, importer: string, path: string, name: string | undefined): boolean {
  if (!name || name === "default") return project.satisfies(importer, mentioning(project, ""));
  const module = /(\w+)(?:\/__init__)?\.py$/.exec(path)?.[1];
  const importsWhole = searchFor(project, `import ${module}`, () => {
    const pattern = wholeImportOf(module);
    return ({ text }) => pattern.test(text);
  });
  return (
    project.satisfies(importer, mentioning(project, name.replace(/\$$/, ""))) ||
    project.satisfies(importer, importsWhole)
  );
}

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
    path === sole?.module ? [sole.caller] : importersOf(project, path);
  const imports = (path: string): string[] => (isScript(path) || isPython(path) ? importsOf(project, path) : []);
  const filesRelatedTo = (path: string): { all: string[]; nearest: string[] } =>
    project.memo(`files related to ${path} through ${sole?.module} ${sole?.caller}`, () => {
      const above = reachable([path], importers);
      const withAbove = (below: Iterable<string>): string[] => [...new Set([...above, ...below])];
      return { all: withAbove(reachable([path], imports)), nearest: withAbove(imports(path)) };
    });
  const filesMentioning = (path: string, property: string): string[] => {
    const { all, nearest } = filesRelatedTo(path);
    const mentions = mentioning(project, property);
    const among = (paths: string[]): string[] => paths.filter((one) => project.satisfies(one, mentions));
    const found = among(all);
    return found.length <= LIMITS.propertyFiles ? found : among(nearest);
  };
  const neighbours = new Map<string, Script[]>();

  return {
    project,
    side: "server",
    models,
    steps: LIMITS.serverSteps,
    scriptsOf,
    importersOf: (path, name) =>
      defer(() => importers(path).filter((one) => mayReadExport(project, one, path, name))).flatMap(scriptsOf),
    neighboursOf: ({ path }, property) =>
      getOrCreate(neighbours, `${path}\0${property}`, () =>
        defer(() => filesMentioning(path, property)).flatMap(scriptsOf),
      ),
    peersOf: () => [],
    hidesCallersOf: sole && ((fn) => scriptOf(fn).path === sole.module && isExported(fn)),
  };
}

/** `export function add() {}` and `export const add = () => {}`. */
function isExported(fn: TS.Node): boolean {
  const declaration = ts.isVariableDeclaration(fn.parent) ? fn.parent : fn;
  return (ts.getCombinedModifierFlags(declaration as TS.Declaration) & ts.ModifierFlags.Export) !== 0;
}
