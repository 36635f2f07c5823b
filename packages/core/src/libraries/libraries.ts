import { Project } from "../files/project.ts";
import { Script } from "../syntax/script.ts";
import { Evaluator } from "../values/evaluator.ts";
import type { LibraryFunction } from "../values/evaluation.ts";
import { serverRealm } from "../values/server-realm.ts";
import type { Library } from "./library.ts";
import { LOADING_LIBRARIES } from "./loads/index.ts";
import { SERVER_LIBRARIES } from "./servers/index.ts";
import { UI_LIBRARIES } from "./ui/index.ts";
export const LIBRARIES: readonly Library[] = [...UI_LIBRARIES, ...SERVER_LIBRARIES, ...LOADING_LIBRARIES];

export const LIBRARY_MODELS: ReadonlyMap<string, LibraryFunction> = new Map(
  LIBRARIES.flatMap(({ returns = {}, passes = {} }) =>
    Object.keys({ ...returns, ...passes }).map((path) => [path, { ...passes[path], returns: returns[path] }] as const),
  ),
);

/** An evaluator for code that runs outside a view. `seen` collects what it parses. */
export const serverEvaluator = (project: Project, seen?: Set<Script>): Evaluator =>
  new Evaluator(serverRealm(project, LIBRARY_MODELS, seen));
