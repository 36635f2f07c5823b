import { getOrCreate } from "../collections.ts";
import type { ViewEntry } from "../facts/view-entry.ts";
import { isBuilt } from "../files/built.ts";
import type { Project } from "../files/project.ts";
import { SourceFile, type Place } from "../files/source-file.ts";
import { LIBRARY_MODELS } from "../libraries/libraries.ts";
import { LIMITS } from "../limits.ts";
import type { Unresolved } from "../model/model.ts";
import type { Assumptions } from "../reach/assumptions.ts";
import { clientCodeTest } from "../reach/client-code.ts";
import { Ownership, type Landmarks } from "../reach/ownership.ts";
import { Reach } from "../reach/reach.ts";
import { ViewEvaluator } from "../reach/view-evaluator.ts";
import type { TS } from "../syntax/compiler.ts";
import { scriptsIn } from "../syntax/file-scripts.ts";
import { accessNamedBy, callOf, type CallNode } from "../syntax/nodes.ts";
import { isReference } from "../syntax/scope.ts";
import { placeOf, Script, scriptOf } from "../syntax/script.ts";
import { fileSource } from "../syntax/source.ts";
import type { Evaluation, Realm } from "../values/evaluation.ts";
import { flowOf } from "../values/flow.ts";
import { readsNamedBy, resolve } from "../values/references.ts";
import { optionsOf, type Single, type Value } from "../values/value.ts";
import type { Graph } from "./graph.ts";

/** The answers that depend on a view's bridge. They are handed in, since their readers use `ViewCode` themselves. */
interface BridgeReaders {
  landmarksIn(code: ViewCode, script: Script): Landmarks | undefined;
  guessedBundles(code: ViewCode): Unresolved[];
  isInBundledSdk(code: ViewCode, node: TS.Node): boolean;
  reachInHost(code: ViewCode, assumptions?: Assumptions): Reach;
}

/** A view's code, with the look-ups that its recognisers share. */
export class ViewCode {
  readonly ev: Evaluation;
  /** A node for values that come from markup, and so have none of their own. */
  readonly anchor: TS.Node = new Script(fileSource(new SourceFile("", "")), "js").ast;
  readonly ownership = new Ownership((script) => this.#bridges.landmarksIn(this, script));
  readonly #bridges: BridgeReaders;
  readonly #unresolved = new Map<string, Unresolved>();
  readonly #reaches = new Map<string, Reach>();
  #firstCutShort: TS.Node | undefined;
  #hasBundles: boolean | undefined;
  #isClientCode: ((node: TS.Node) => boolean) | undefined;

  constructor(
    readonly project: Project,
    readonly graph: Graph,
    readonly entry: ViewEntry,
    bridges: BridgeReaders,
  ) {
    this.#bridges = bridges;
    const realm: Realm = {
      project,
      side: "view",
      models: LIBRARY_MODELS,
      steps: graph.scripts.some((script) => script.search(isBuilt)) ? LIMITS.bundleSteps : LIMITS.viewSteps,
      scriptsOf: (path) => scriptsIn(project.file(path)),
      importersOf: (path) => graph.importers.get(path) ?? [],
      neighboursOf: () => graph.scripts,
      peersOf: (script) => graph.peers.get(script) ?? graph.globals,
      readersOf: (script) =>
        graph.globals.includes(script) ? graph.scripts.filter((one) => one !== script) : graph.peers.get(script),
    };
    this.ev = new ViewEvaluator(realm, (node) => (this.#firstCutShort ??= node));
  }

  /** Says that something in the view was not checked. Each reason is listed once, at its first place. */
  addUnresolved(
    at: TS.Node | Place,
    reason: string,
    details: Partial<Pick<Unresolved, "kind" | "subject">> = {},
  ): void {
    getOrCreate(this.#unresolved, `${details.subject} ${reason}`, () => ({
      kind: "view",
      reason,
      place: "file" in at ? at : placeOf(at),
      ...details,
    }));
  }

  /** Read this last: recognisers add to it. */
  get unresolved(): Unresolved[] {
    const bundles = this.#bridges.guessedBundles(this);
    // A bundle that is listed anyway needs no second entry.
    if (this.#firstCutShort && bundles.length === 0)
      this.addUnresolved(
        this.#firstCutShort,
        "Following this value takes more work than the limit allows, so not all of its uses were checked.",
      );
    return [...this.#unresolved.values(), ...bundles];
  }

  /** The identifiers and short strings with any of these texts. */
  named(...names: string[]): TS.Node[] {
    const nodes: TS.Node[] = [];
    for (const script of this.graph.scripts) {
      for (const name of names) for (const node of script.named(name)) nodes.push(node);
    }
    return nodes;
  }

  /** An expression's value, with its own allowance of work. */
  valueOf(node: TS.Node): Value {
    return this.ev.ask(() => this.ev.evaluate(node));
  }

  /** Each `something.name(…)`. */
  methodCalls(...names: string[]): CallNode[] {
    return this.named(...names).flatMap((name) => callOf(accessNamedBy(name)) ?? []);
  }

  /** The expressions that read a global, directly or from `window`, `self` or `globalThis`. */
  globalReads(name: string): TS.Node[] {
    const isGlobal = (value: Single): boolean => value.kind === "unknown" && value.path === name;
    return this.named(name).flatMap((node): TS.Node[] => {
      if (isReference(node)) return resolve(this.ev, node) ? [] : [node];
      // An alias of `window` is a few steps away. A property that happens to share the name may lead anywhere.
      return readsNamedBy(this.ev, node).filter((read) =>
        optionsOf(this.ev.ask(() => this.ev.evaluate(read), LIMITS.conditionSteps.view)).some(isGlobal),
      );
    });
  }

  /** Where a global or an API that is read here ends up. If its trail is lost in the app's own code, the view says so. */
  usesOf(
    read: TS.Node,
    name: string,
    isSame = (value: Single) => value.kind === "unknown" && value.path === name,
  ): TS.Node[] {
    const { uses, isPartial } = this.ev.ask(() => flowOf(this.ev, read, { isSame }));
    if (isPartial && this.isOwn(read) && this.runsInHost(read))
      this.addUnresolved(read, `${name} is handed on here, and not all of its uses were found.`, { subject: name });
    return uses;
  }

  /** The calls and constructions of a global, under any alias. */
  globalCalls(name: string): CallNode[] {
    const uses = this.globalReads(name).flatMap((read) => this.usesOf(read, name));
    return [...new Set(uses.flatMap((use) => callOf(use) ?? []))];
  }

  /** The same three, in the app's own code where it runs in a host. */
  ownMethodCalls(...names: string[]): CallNode[] {
    return this.methodCalls(...names).filter((call) => this.isOwn(call) && this.runsInHost(call));
  }

  ownGlobalReads(name: string): TS.Node[] {
    const reads = this.ownNamed(name).length > 0 ? this.globalReads(name) : [];
    return reads.filter((read) => this.isOwn(read) && this.runsInHost(read));
  }

  ownGlobalCalls(name: string): CallNode[] {
    const calls = this.ownNamed(name).length > 0 ? this.globalCalls(name) : [];
    return calls.filter((call) => this.isOwn(call) && this.runsInHost(call));
  }

  ownNamed(...names: string[]): TS.Node[] {
    return this.named(...names).filter((node) => this.isOwn(node));
  }

  /** False for a library's code in a bundle. Where that is a guess, the view lists the bundle as unresolved. */
  isOwn(node: TS.Node): boolean {
    return (
      !this.hasBundles || (this.ownership.isOwn(scriptOf(node), node) && !this.#bridges.isInBundledSdk(this, node))
    );
  }

  /** The parts of bundles that are, or may be, a library's. */
  get libraryPlaces(): Place[] {
    return this.graph.scripts.flatMap((script) => this.ownership.libraryPlaces(script));
  }

  get hasBundles(): boolean {
    return (this.#hasBundles ??= this.graph.scripts.some((script) => this.ownership.partsOf(script)));
  }

  /** False for code that a production build leaves out: development branches, and functions that nothing uses. */
  isShipped(node: TS.Node): boolean {
    // Most code runs in a host, and that is known for most of it already.
    return this.inHost.mayRun(node) || this.#reach("production", () => new Reach(this.ev, this.graph, {})).mayRun(node);
  }

  /** Whether a node can run in a host's frame: it is shipped, and not only for the server or for a plain tab. */
  runsInHost(node: TS.Node): boolean {
    return this.runsInBrowser(node) && this.inHost.mayRun(node);
  }

  get inHost(): Reach {
    return this.#reach("host", () => this.#bridges.reachInHost(this));
  }

  /** Whether a node is behind a feature test: it cannot run in a host that lacks this global, such as `openai.callTool`. */
  isFeatureTested(node: TS.Node, path: string): boolean {
    return !this.reachWithout(path).mayRun(node);
  }

  reachWithout(path: string): Reach {
    return this.#reach(`no ${path}`, () => this.#bridges.reachInHost(this, { globals: { [path]: false } }));
  }

  /** Whether a call at `node` is made by the browser, and not while the server renders the page. */
  runsInBrowser(node: TS.Node): boolean {
    if (!this.entry.isServerRendered) return true;
    return (this.#isClientCode ??= clientCodeTest(this.project, this.graph, this.entry.files))(node);
  }

  #reach(name: string, create: () => Reach): Reach {
    return getOrCreate(this.#reaches, name, create);
  }
}
