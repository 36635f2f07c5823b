import { cached } from "../../cached.ts";
import { getOrCreate } from "../../collections.ts";
import type { TS } from "../../syntax/compiler.ts";
import type { Activation, Holder } from "./holder.ts";
import type { Path, Paths } from "./path.ts";

/** The paths that have come to one node in one way. */
export class Arrivals {
  /** Those that have not been taken yet. */
  #waiting: Paths | undefined;
  /** Made when a second list comes, which at most nodes none does. */
  #all: Set<Path> | undefined;

  constructor(
    readonly node: TS.Node,
    readonly first: Holder,
  ) {}

  get paths(): Paths {
    return this.#all ? [...this.#all] : this.first.paths;
  }

  get isWaiting(): boolean {
    return this.#waiting !== undefined;
  }

  add(holder: Holder): void {
    if (holder === this.first && !this.#all) this.#waiting = holder.paths;
    else if (holder.paths !== this.first.paths) {
      const all = (this.#all ??= new Set(this.first.paths));
      const added = holder.paths.filter((path) => all.size < all.add(path).size);
      if (added.length > 0) this.#waiting = this.#waiting?.concat(added) ?? added;
    }
  }

  take(): Paths | undefined {
    const paths = this.#waiting;
    this.#waiting = undefined;
    return paths;
  }
}

const spelling = cached((under: Holder["under"]): string => under.join("\0"));

/** Equal for holders that have their parts of results in the same way. */
export function wayOf({ under, isEdited = false, isUncertain = false }: Holder): string {
  const keys = under.length > 1 ? spelling(under) : (under[0] ?? "");
  return isEdited || isUncertain ? `${keys}\0${isEdited} ${isUncertain}` : keys;
}

type ByNode = Map<TS.Node, Arrivals>;

const newWays = (): Map<string, ByNode> => new Map();
const newNodes = (): ByNode => new Map();

/** Holders, in which those that differ only in their paths count as one. */
export class HolderSet {
  readonly all: Arrivals[] = [];
  readonly #index = new Map<Activation | undefined, Map<string, ByNode>>();

  /** The entry that a holder belongs to, if it is at this node. */
  entryFor(node: TS.Node, holder: Holder): Arrivals {
    const byNode = getOrCreate(getOrCreate(this.#index, holder.activation, newWays), wayOf(holder), newNodes);
    let entry = byNode.get(node);
    if (!entry) {
      byNode.set(node, (entry = new Arrivals(node, holder)));
      this.all.push(entry);
    }
    return entry;
  }
}
