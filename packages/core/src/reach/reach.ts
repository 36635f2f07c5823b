import { getOrCreate } from "../collections.ts";
import { isBuilt } from "../files/built.ts";
import { isComponent } from "../files/paths.ts";
import type { Project } from "../files/project.ts";
import { resolveImport } from "../files/resolve.ts";
import { LIBRARY_MODELS } from "../libraries/libraries.ts";
import { isInServerMacro } from "../libraries/servers/frameworks.ts";
import { LIMITS } from "../limits.ts";
import { ts, type TS } from "../syntax/compiler.ts";
import { conditionsAt, type Condition } from "../syntax/conditions.ts";
import { scriptsIn } from "../syntax/file-scripts.ts";
import { contains, enclosingFunction, isFunction, nameOf, specifierOf } from "../syntax/nodes.ts";
import { scriptOf, type Script } from "../syntax/script.ts";
import { isMet } from "../values/control.ts";
import type { Evaluation } from "../values/evaluation.ts";
import { functionFlow } from "../values/flow.ts";
import { readsOf } from "../values/references.ts";
import type { Value } from "../values/value.ts";
import { AssumingEvaluator, type Assumptions } from "./assumptions.ts";
import { declarationHolding } from "./declarations.ts";

/** The files of one view. */
export interface Modules {
  paths: ReadonlySet<string>;
  /** Those that are started or loaded whole, so that any of their exports may run. */
  roots: ReadonlySet<string>;
}

/** Which code of a view can run, under some assumptions about its page. Where that is not known, it can. */
export class Reach {
  readonly #assuming: Evaluation;
  readonly #known = new Map<TS.Node, boolean>();
  readonly #tests = new Map<TS.Node, boolean | null>();
  #depth = 0;

  constructor(
    readonly ev: Evaluation,
    readonly modules: Modules,
    assumptions: Assumptions,
    /** Rules out a node for a reason other than its conditions. */
    readonly isRuledOut: (node: TS.Node) => boolean = () => false,
  ) {
    this.#assuming = new AssumingEvaluator(ev.realm, assumptions);
  }

  /** An expression's value under the assumptions. */
  valueOf(node: TS.Node): Value {
    return this.#assuming.ask(() => this.#assuming.evaluate(node));
  }

  /** Whether a condition holds under the assumptions, if they tell. */
  holds(test: TS.Node): boolean | undefined {
    return this.#isMet({ test, holds: true });
  }

  mayRun(node: TS.Node): boolean {
    const owner = enclosingFunction(node);
    if (
      this.isRuledOut(node) ||
      isInServerMacro(node) ||
      conditionsAt(node, owner).some((one) => this.#isMet(one) === false)
    )
      return false;
    return this.#mayStart(owner ?? scriptOf(node).ast);
  }

  #isMet(condition: Condition): boolean | undefined {
    const ev = this.#assuming;
    if (!("test" in condition)) return ev.ask(() => isMet(ev, condition, ev.root));
    const holds = getOrCreate(
      this.#tests,
      condition.test,
      () => ev.ask(() => ev.holds(condition.test, ev.root)) ?? null,
    );
    return holds === null ? undefined : holds === condition.holds;
  }

  /** Whether a function is ever called, or a script loaded. */
  #mayStart(body: TS.Node): boolean {
    const known = this.#known.get(body);
    if (known !== undefined) return known;
    const script = scriptOf(body);
    if (this.#depth >= (script.search(isBuilt) ? LIMITS.bundleCallers : LIMITS.callDepth)) return true;
    this.#known.set(body, true);
    this.#depth++;
    const answer = isFunction(body) ? this.mayRun(body) && this.#mayBeCalled(body) : this.#mayBeLoaded(script);
    this.#depth--;
    this.#known.set(body, answer);
    return answer;
  }

  #mayBeCalled(fn: TS.FunctionLikeDeclaration): boolean {
    const declaration = declarationHolding(fn);
    if (declaration) {
      const reads = this.ev.ask(() => readsOf(this.ev, declaration)).filter((read) => !contains(declaration, read));
      if (reads.length > 0 ? !reads.some((read) => this.mayRun(read)) : !this.#isPublic(declaration)) return false;
    }
    if (!ts.isMethodDeclaration(fn) || scriptOf(fn).search(isBuilt)) return true;
    const { uses, isPartial } = this.ev.ask(() => functionFlow(this.ev, fn), LIMITS.reachSteps);
    return isPartial || uses.length === 0 || uses.some((use) => !contains(fn, use) && this.mayRun(use));
  }

  /** Code that is not seen may use it: markup, a framework, or another page. */
  #isPublic(declaration: TS.Node): boolean {
    const { ast, path } = scriptOf(declaration);
    const { roots, paths } = this.modules;
    const isOpen = !ts.isExternalModule(ast) || isComponent(path) || roots.has(path) || !paths.has(path);
    return isOpen && !enclosingFunction(declaration);
  }

  #mayBeLoaded({ path }: Script): boolean {
    const { realm } = this.ev;
    const importsIt = (importer: Script, node: TS.Node): boolean => {
      const specifier = nameOf(specifierOf(node));
      return specifier !== undefined && resolveImport(realm.project, specifier, importer.path) === path;
    };
    const loadsIt = (importer: Script): boolean =>
      importer.imports.some(ts.isCallExpression)
        ? importer.imports.some((node) => importsIt(importer, node) && this.mayRun(node))
        : this.#mayStart(importer.ast);
    const importers = realm.importersOf(path);
    return importers.length === 0 || importers.some(loadsIt);
  }
}

/** Whether a production build drops the branch around a node. It needs no view, so it can tell which files make one. */
export function isInDevelopmentBranch(project: Project, node: TS.Node): boolean {
  const conditions = conditionsAt(node);
  if (conditions.length === 0) return false;
  const ev = new AssumingEvaluator(
    {
      project,
      side: "view",
      models: LIBRARY_MODELS,
      steps: LIMITS.reachSteps,
      scriptsOf: (path) => scriptsIn(project.file(path)),
      importersOf: () => [],
      neighboursOf: (script) => [script],
      peersOf: () => [],
    },
    {},
  );
  return conditions.some((condition) => ev.ask(() => isMet(ev, condition, ev.root)) === false);
}
