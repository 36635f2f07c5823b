import { getOrCreate } from "../../collections.ts";
import { LIMITS } from "../../limits.ts";
import { ts, type TS } from "../../syntax/compiler.ts";
import { callTaking, contains } from "../../syntax/nodes.ts";
import type { ViewCode } from "../code.ts";
import { HolderSet, wayOf, type Arrivals } from "./holder-set.ts";
import { inActivation, withPaths, type Activation, type Holder } from "./holder.ts";
import { Path, type Source } from "./path.ts";
import { Sightings } from "./sightings.ts";

/** What a caller does with a part of a result that its callee returns. */
export type OnResult = ((result: Holder) => void) | typeof DROPPED;
export const DROPPED = "dropped";

const identityOf = (holder: Holder): string => `${holder.paths.map(({ id }) => id).join()} ${wayOf(holder)}`;

const isArgument = (node: TS.Node): boolean =>
  ts.isJsxAttributes(node) || (node.parent !== undefined && callTaking(node) !== undefined);

/** The expressions that hold parts of results, as they are found, and what the view does with them. */
export class Trace {
  /** The expressions whose value is a part of a result. */
  readonly values = new Sightings();
  /** The expressions that have one anywhere in their value. */
  readonly holders = new HolderSet();
  /** The declarations that are given one. */
  readonly bound = new HolderSet();
  readonly reads = new Sightings();
  /** Writes into a result, and into a copy of one, by the value that is written. */
  readonly assignments = new Sightings();
  readonly additions = new Sightings();
  readonly insertions = new Sightings();
  /** Strings of markup that have a part of a result between their pieces. */
  readonly interpolations = new Sightings();
  readonly escapes = new Sightings();
  /** For each place where values meet, the paths that each alternative brings. */
  readonly alternatives = new Map<TS.Node, Sightings>();
  /** What the view calls a method of lists on, and what it asks whether it is one. */
  readonly listUses = new Sightings();
  readonly askedIfList = new Sightings();
  readonly tested = new Sightings();
  /** What waits to be followed. */
  readonly #arguments: Arrivals[] = [];
  readonly #others: Arrivals[] = [];
  readonly #activations = new Map<TS.Node, Map<string, Activation>>();
  readonly #starts = new Map<string, Path>();
  #activationCount = 0;
  #size = 0;

  constructor(readonly code: ViewCode) {}

  /** A part of a result where it comes into the view. All calls of one tool share it, and so are followed once. */
  pathFrom(source: Source, keys: readonly string[] = [], readers: readonly TS.Node[] = []): Path {
    const create = (): Path => new Path(source, keys, readers);
    return source.wrapped ? create() : getOrCreate(this.#starts, JSON.stringify([source, keys]), create);
  }

  add(found: Holder | undefined): void {
    if (!found) return;
    const { node, under, paths } = found;
    // What is stored outside a function outlives its run.
    let { activation } = found;
    while (activation && !contains(activation.fn, node)) activation = activation.outer;
    if (under.length > LIMITS.dataDepth) return this.escapes.note(node, paths);
    const holder = inActivation(found, activation);
    const entry = this.holders.entryFor(node, holder);
    const wasWaiting = entry.isWaiting;
    entry.add(holder);
    if (wasWaiting || !entry.isWaiting) return;
    (isArgument(node) ? this.#arguments : this.#others).push(entry);
    this.#size++;
  }

  /** The holder with only the paths that a declaration has not been given yet. */
  unbound(declaration: TS.Node, holder: Holder): Holder | undefined {
    const entry = this.bound.entryFor(declaration, holder);
    entry.add(holder);
    const paths = entry.take();
    return paths && withPaths(holder, paths);
  }

  /**
   * Follows each holder that was added, and those that this adds. It goes breadth first and enters functions last, so that
   * the alternatives of a value arrive together, and what comes after them is followed once for all.
   */
  run(follow: (trace: Trace, holder: Holder) => void): void {
    for (let entry; (entry = this.#others.shift() ?? this.#arguments.shift());) {
      const holder = withPaths(entry.first, entry.take()!);
      const { node, under, paths } = holder;
      this.#size += paths.length / LIMITS.pathsPerHolder;
      if (this.#size > LIMITS.dataHolders)
        return this.code.addUnresolved(node, "Results go to more places in this view than the limit allows to follow.");
      if (under.length === 0) this.values.note(node, paths);
      this.code.ev.ask(() => follow(this, holder));
    }
  }

  /** Notes that `holder` is one of the values that `meeting` can have. */
  meet(meeting: TS.Node, holder: Holder, alternative = holder.node): void {
    if (holder.under.length > 0) return;
    getOrCreate(this.alternatives, meeting, () => new Sightings()).note(alternative, holder.paths);
  }

  /**
   * A function is followed once for each thing that it is given, and what it returns goes to those callers alone.
   * The callers that drop its result need not be told apart.
   */
  activate(parameter: TS.Node, argument: Holder, onResult: OnResult): Activation {
    const fn = parameter.parent;
    let outer = argument.activation;
    while (outer && (outer.fn === fn || !contains(outer.fn, fn))) outer = outer.outer;
    const activation = getOrCreate(
      getOrCreate(this.#activations, parameter, () => new Map<string, Activation>()),
      `${outer?.id} ${onResult === DROPPED ? "" : identityOf(argument)}`,
      () => ({ id: this.#activationCount++, fn, outer, results: [], callers: [] }),
    );
    if (onResult === DROPPED) return activation;
    const toCaller = (result: Holder): void => onResult(inActivation(result, argument.activation));
    activation.callers.push(toCaller);
    activation.results.forEach(toCaller);
    return activation;
  }
}
