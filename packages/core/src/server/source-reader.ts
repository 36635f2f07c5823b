import { getOrCreate, uniqueBy } from "../collections.ts";
import type { ReadFacts, ResourceFacts, ServerFacts, ServerReader, ToolFacts } from "../facts/server-facts.ts";
import type { ViewEntry } from "../facts/view-entry.ts";
import type { Project } from "../files/project.ts";
import { isPython } from "../files/python.ts";
import { LIBRARY_MODELS } from "../libraries/libraries.ts";
import { pythonRealm } from "../libraries/python/realm.ts";
import type {
  ReadHandler,
  ResourceRegistration,
  ServerRecogniser,
  ToolRegistration,
} from "../libraries/registration.ts";
import { recogniseFrameworks } from "../libraries/servers/frameworks.ts";
import { LIMITS } from "../limits.ts";
import type { Data } from "../model/data.ts";
import type { Tool, UncheckedInput, Unresolved } from "../model/model.ts";
import type { TS } from "../syntax/compiler.ts";
import { scriptsIn } from "../syntax/file-scripts.ts";
import { syntaxErrors } from "../syntax/problems.ts";
import type { Script } from "../syntax/script.ts";
import type { Evaluation } from "../values/evaluation.ts";
import { Evaluator } from "../values/evaluator.ts";
import { serverRealm } from "../values/server-realm.ts";
import { text } from "../values/strings.ts";
import { toData } from "../values/to-data.ts";
import { record } from "../values/value.ts";
import { locateView } from "../view/location/locate.ts";
import { recogniseDescriptors } from "./descriptors.ts";
import { cutShortAt, gapsIn } from "./gaps.ts";
import { recogniseJsonRpc } from "./json-rpc.ts";
import { recogniseLowLevel } from "./low-level.ts";
import { PYTHON_RECOGNISERS } from "./python.ts";
import { readResource, resourceFactsOf, type Reading } from "./resources.ts";
import { recogniseSdk } from "./sdk.ts";
import { throwIn } from "./throws.ts";
import { descriptorsIn } from "./tool-descriptors.ts";
import { isCallable, toolFactsOf, withoutPlainTwins } from "./tools.ts";
import { uncheckedInputOf } from "./unchecked-input.ts";

const RECOGNISERS: ServerRecogniser[] = [
  recogniseSdk,
  recogniseLowLevel,
  recogniseJsonRpc,
  recogniseFrameworks,
  recogniseDescriptors,
];

/** Values are computed when a rule first reads them. What is read then is still an input of the server's memo. */
class DeferringEvaluator extends Evaluator {
  readonly #defer = this.realm.project.deferrer();

  override ask<T>(question: () => T, steps?: number): T {
    return this.#defer(() => super.ask(question, steps));
  }
}

/** A reader of source, which also knows where the code of a resource's view starts. */
export interface FileReader extends Required<ServerReader> {
  /** Of the scripts that have been parsed for it so far. */
  readonly syntaxErrors: Unresolved[];
  viewEntryOf(resourceKey: string): ViewEntry;
}

/** Reads what a file registers; with `caller`, only what it registers for that one of its importers. */
export const sourceReaderOf = (project: Project, path: string, caller?: string): SourceReader =>
  project.memo(`registrations in ${path} for ${caller}`, () => new SourceReader(project, path, caller));

/** Each answer has a budget of its own, and lasts as long as the reader. */
class SourceReader implements FileReader {
  readonly facts: ServerFacts;
  /** The calls and list entries that register something. */
  readonly sites: readonly TS.Node[];
  readonly #scripts = new Set<Script>();
  readonly #ev: Evaluation;
  readonly #tools = new Map<string, ToolRegistration>();
  readonly #resources = new Map<string, ResourceRegistration>();
  readonly #readHandlers: ReadHandler[];
  readonly #answers = new Map<string, Map<string, { value: unknown }>>();

  constructor(
    readonly project: Project,
    readonly path: string,
    readonly caller: string | undefined,
  ) {
    const cutShort = new Set<TS.Node>();
    const realm = isPython(path)
      ? pythonRealm(project, this.#scripts)
      : serverRealm(project, LIBRARY_MODELS, this.#scripts, scriptsIn, caller ? { module: path, caller } : undefined);
    const ev: Evaluation = new DeferringEvaluator({ ...realm, onCutShort: (call) => cutShort.add(call) });
    this.#ev = ev;
    const scripts = ev.realm.scriptsOf(path);
    const registrations = scripts.flatMap((script) =>
      (isPython(path) ? PYTHON_RECOGNISERS : RECOGNISERS).flatMap((recognise) =>
        ev.ask(() => {
          const found = recognise(ev, script);
          if (ev.isExhausted) cutShort.add(found.at(-1)?.site ?? script.ast.endOfFileToken);
          return found;
        }),
      ),
    );
    const tools = registrations.flatMap((one) => (one.kind === "tool" && isCallable(one) ? this.#addTool(one) : []));
    const resources = registrations.flatMap((one) => (one.kind === "resource" ? this.#addResource(one) : []));
    this.#readHandlers = registrations.filter((one) => one.kind === "read-handler");
    this.sites = registrations.map(({ site }) => site);
    this.facts = {
      path,
      tools: withoutPlainTwins(uniqueBy(tools, ({ key }) => key)),
      resources: uniqueBy(resources, ({ key }) => key),
      descriptors: scripts.flatMap((script) => descriptorsIn(ev, script)),
      gaps: [...Array.from(cutShort, cutShortAt), ...scripts.flatMap((script) => gapsIn(ev, script, registrations))],
    };
  }

  get syntaxErrors(): Unresolved[] {
    return syntaxErrors(this.#scripts);
  }

  call({ key, place }: ToolFacts): Data {
    return this.#answer("result", key, () =>
      toData(this.#ev, this.#ev.ask(this.#tools.get(key)!.result, LIMITS.toolSteps), place),
    );
  }

  uncheckedInputOf({ key }: ToolFacts): UncheckedInput | undefined {
    const registration = this.#tools.get(key)!;

    return this.#answer("input", key, () =>
      this.#ev.ask(() => uncheckedInputOf(this.#ev, registration, this.path), LIMITS.toolSteps),
    );
  }

  throwIn({ key }: ToolFacts): Tool["throwsAt"] {
    const { handler } = this.#tools.get(key)!;
    return (
      handler && this.#answer("throw", key, () => this.#ev.ask(() => throwIn(this.#ev, handler), LIMITS.toolSteps))
    );
  }

  read({ key }: ResourceFacts): ReadFacts {
    return this.#reading(key).facts;
  }

  unlisted(uri: string): ResourceFacts[] {
    return this.#answer("unlisted", uri, () =>
      this.#readHandlers.map(({ site, read }) => {
        const value = text(uri, site);
        const listing = record({}, site);
        return this.#addResource({
          kind: "resource",
          uri: value,
          site,
          listing,
          read: () => read(value),
          reader: site,
          isGuess: true,
        });
      }),
    );
  }

  /** It has a memo of its own, since it depends on the view's files and the registrations do not. */
  viewEntryOf(key: string): ViewEntry {
    const { project, path, caller } = this;
    return project.memo(`view entry in ${path} for ${caller} ${key}`, () => {
      const reader = sourceReaderOf(project, path, caller);
      const locate = (): ViewEntry => locateView(project, reader.#reading(key).html, path);
      return reader.#resources.get(key)!.entry ?? reader.#ev.budget.ask(locate);
    });
  }

  #reading(key: string): Reading {
    return this.#answer("read", key, () => readResource(this.#ev, this.#resources.get(key)!));
  }

  #addTool(registration: ToolRegistration): ToolFacts {
    const facts = toolFactsOf(this.#ev, registration, this.path);
    getOrCreate(this.#tools, facts.key, () => registration);
    return facts;
  }

  #addResource(registration: ResourceRegistration): ResourceFacts {
    const facts = resourceFactsOf(this.#ev, registration, this.path);
    getOrCreate(this.#resources, facts.key, () => registration);
    return facts;
  }

  #answer<T>(question: string, key: string, compute: () => T): T {
    const answers = getOrCreate(this.#answers, question, () => new Map());
    return getOrCreate(answers, key, () => ({ value: compute() })).value as T;
  }
}
