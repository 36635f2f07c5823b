import { getOrCreate } from "../collections.ts";
import type { Project } from "../files/project.ts";
import { PYTHON_SCHEME } from "../files/python.ts";
import { resolveImport } from "../files/resolve.ts";
import type { SourceFile } from "../files/source-file.ts";
import { Script } from "../syntax/script.ts";
import { fileSource, type Source } from "../syntax/source.ts";
import { toSource } from "./code.ts";
import type { IsModule } from "./imports.ts";
import { lowerModule } from "./module.ts";
import { parsePython, TOO_DEEP } from "./parse.ts";

/** Each file's script, with what lowering it asked about the project's layout. */
const scripts = new WeakMap<SourceFile, { script: Script; answers: Map<string, boolean> }>();

/** A Python file as the JavaScript that the evaluator reads. Its places are in the Python file. */
export function pythonScript(project: Project, file: SourceFile): Script {
  const isModule: IsModule = (name) => resolveImport(project, PYTHON_SCHEME + name, file.path) !== undefined;
  const known = scripts.get(file);
  if (known && [...known.answers].every(([name, answer]) => isModule(name) === answer)) return known.script;
  const answers = new Map<string, boolean>();
  const script = new Script(
    loweredSource(file, (name) => getOrCreate(answers, name, () => isModule(name))),
    "ts",
  );
  scripts.set(file, { script, answers });
  return script;
}

/** The script that was last made of a file, for code that has no project at hand. */
export const lastPythonScript = (file: SourceFile): Script =>
  scripts.get(file)?.script ??
  new Script(
    loweredSource(file, () => false),
    "ts",
  );

function loweredSource(file: SourceFile, isModule: IsModule): Source {
  const module = parsePython(file);
  if (module.problem) return { ...fileSource(file), text: "", problem: module.problem };
  try {
    return toSource(lowerModule(module, isModule), file);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    return { ...fileSource(file), text: "", problem: TOO_DEEP };
  }
}
