import { getOrCreate } from "../../collections.ts";
import { LIMITS } from "../../limits.ts";
import type { TS } from "../../syntax/compiler.ts";
import { contains } from "../../syntax/nodes.ts";
import type { ViewCode } from "../code.ts";
import { inActivation, Path, type Activation, type Holder, type Source } from "./holder.ts";

/** The paths that were seen at each node. */
export class Sightings extends Map<TS.Node, Path[]> {
  note(node: TS.Node, path: Path): void {
    const paths = this.get(node);
    if (!paths) this.set(node, [path]);
    else if (!paths.includes(path)) paths.push(path);
  }
}

const newNodeMap = (): Map<TS.Node, Holder[]> => new Map();

/** The expressions that hold parts of results, as they are found, and what the view does with them. */
export class Trace {
  /** The expressions whose value is a part of a result. */
  readonly values = new Sightings();
  /** For each part, the expressions that have it anywhere in their value, and the ways in which they do. */
  readonly holders = new Map<Path, Map<TS.Node, Holder[]>>();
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
  readonly askedIfList = new Set<Path>();
  readonly tested = new Set<Path>();
  readonly #waiting: Holder[] = [];
  readonly #bound = new Map<Path, Map<TS.Node, Holder[]>>();
  readonly #activations = new Map<TS.Node, Map<string, Activation>>();
  readonly #starts = new Map<string, Path>();
  #size = 0;

  constructor(readonly code: ViewCode) {}

  /** A part of a result where it comes into the view. All calls of one tool share it, and so are followed once. */
  pathFrom(source: Source, keys: readonly string[] = [], readers: readonly TS.Node[] = []): Path {
    const create = (): Path => new Path(source, keys, readers);
    return source.wrapped ? create() : getOrCreate(this.#starts, JSON.stringify([source, keys]), create);
  }

  add(found: Holder | undefined): void {
    if (!found) return;
    const { node, under, path } = found;
    // What is stored outside a function outlives its run.
    let { activation } = found;
    while (activation && !contains(activation.fn, node)) activation = activation.outer;
    const holder = inActivation(found, activation);
    const byNode = getOrCreate(this.holders, path, newNodeMap);
    const known = byNode.get(node);
    if (known && hasSameWay(known, holder)) return;
    if (under.length > LIMITS.dataDepth) return this.escapes.note(node, path);
    if (++this.#size > LIMITS.dataHolders) {
      return this.code.addUnresolved(node, "Results go to more places in this view than the limit allows to follow.");
    }
    if (known) known.push(holder);
    else byNode.set(node, [holder]);
    if (under.length === 0) this.values.note(node, path);
    this.#waiting.push(holder);
  }

  /** Whether a declaration is given this value for the first time. A helper's parameter gets the same from many calls. */
  isFirstBinding(declaration: TS.Node, holder: Holder): boolean {
    const byDeclaration = getOrCreate(this.#bound, holder.path, newNodeMap);
    const known = byDeclaration.get(declaration);
    if (known && hasSameWay(known, holder)) return false;
    if (known) known.push(holder);
    else byDeclaration.set(declaration, [holder]);
    return true;
  }

  /** Follows each holder that was added, and those that this adds. */
  run(follow: (trace: Trace, holder: Holder) => void): void {
    const followNext = (): void => follow(this, this.#waiting.pop()!);
    while (this.#waiting.length > 0) this.code.ev.ask(followNext);
  }

  /** Notes that `holder` is one of the values that `meeting` can have. */
  meet(meeting: TS.Node, holder: Holder, alternative = holder.node): void {
    if (holder.under.length > 0) return;
    getOrCreate(this.alternatives, meeting, () => new Sightings()).note(alternative, holder.path);
  }

  /** A function is followed once for each thing that it is given, and what it returns goes to those callers alone. */
  activate(parameter: TS.Node, argument: Holder, onResult: (result: Holder) => void): Activation {
    const fn = parameter.parent;
    let outer = argument.activation;
    while (outer && (outer.fn === fn || !contains(outer.fn, fn))) outer = outer.outer;
    const activation = getOrCreate(
      getOrCreate(this.#activations, parameter, () => new Map<string, Activation>()),
      `${identityOf(argument)} ${outer?.id}`,
      () => ({ id: this.#size++, fn, outer, results: [], callers: [] }),
    );
    const toCaller = (result: Holder): void => onResult(inActivation(result, argument.activation));
    activation.callers.push(toCaller);
    activation.results.forEach(toCaller);
    return activation;
  }
}

function hasSameWay(known: readonly Holder[], holder: Holder): boolean {
  for (const other of known) if (isSameWay(holder, other)) return true;
  return false;
}

const isSameWay = (one: Holder, other: Holder): boolean =>
  one.activation === other.activation &&
  one.isEdited === other.isEdited &&
  one.isUncertain === other.isUncertain &&
  (one.under === other.under ||
    (one.under.length === other.under.length && one.under.every((key, index) => key === other.under[index])));

const identityOf = ({ under, path, isEdited = false, isUncertain = false }: Holder): string =>
  under.length > 0 || isEdited || isUncertain
    ? `${path.id} ${under.join(".")} ${isEdited} ${isUncertain}`
    : String(path.id);
