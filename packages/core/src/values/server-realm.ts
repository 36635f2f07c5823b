import { getOrCreate, reachable } from "../collections.ts";
import { isScript } from "../files/paths.ts";
import type { Project } from "../files/project.ts";
import { isPython } from "../files/python.ts";
import { importersOf, resolveImport } from "../files/resolve.ts";
import { specifiersIn } from "../files/specifiers.ts";
import { LIMITS } from "../limits.ts";
import { scriptsIn } from "../syntax/file-scripts.ts";
import type { Script } from "../syntax/script.ts";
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

/** Server code has no single entry, so any file of the project may take part. `seen` collects what was parsed. */
export function serverRealm(
  project: Project,
  models: Realm["models"],
  seen = new Set<Script>(),
  parse = scriptsIn,
): Realm {
  const defer = project.deferrer();
  const scriptsOf = (path: string): Script[] => {
    const scripts = parse(defer(() => project.file(path)));
    for (const script of scripts) seen.add(script);
    return scripts;
  };
  const importsOf = (path: string): string[] => {
    const file = isScript(path) || isPython(path) ? project.peek(path) : undefined;
    return (file ? specifiersIn(file) : []).flatMap((specifier) => resolveImport(project, specifier, path) ?? []);
  };
  const neighboursOf = ({ path }: Script, property: string): Script[] => {
    const mentioning = (paths: Iterable<string>): string[] =>
      [...new Set(paths)].filter((one) => defer(() => project.file(one))?.text.includes(property));
    const importers = reachable([path], (one) => importersOf(project, one));
    const all = mentioning([...importers, ...reachable([path], importsOf)]);
    return (all.length <= LIMITS.propertyFiles ? all : mentioning([...importers, ...importsOf(path)])).flatMap(
      scriptsOf,
    );
  };
  const neighbours = new Map<string, Script[]>();
  return {
    project,
    side: "server",
    models,
    steps: LIMITS.serverSteps,
    scriptsOf,
    importersOf: (path, name) =>
      importersOf(project, path)
        .filter((importer) => !name || mayReadExport(defer(() => project.file(importer))?.text ?? "", path, name))
        .flatMap(scriptsOf),
    neighboursOf: (script, property) =>
      getOrCreate(neighbours, `${script.path}\0${property}`, () => neighboursOf(script, property)),
    peersOf: () => [],
  };
}
