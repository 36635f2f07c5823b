import type { Project } from "../files/project.ts";
import type { TS } from "../syntax/compiler.ts";
import type { Script } from "../syntax/script.ts";
import type { Budget } from "./budget.ts";
import type { Dialect } from "./dialect.ts";
import type { LibraryFunction } from "./passing.ts";
import type { Frame, Lazy, Unknown, Value } from "./value.ts";

/** The code that runs together: a server, or one view. */
export interface Realm {
  project: Project;
  side: "server" | "view";

  /** For code that was lowered from another language. */
  dialect?: Dialect;
  /** What the functions of known packages do, by the path of the callee. */
  models: ReadonlyMap<string, LibraryFunction>;
  /** The work allowed for one question. */
  steps: number;
  /** The scripts of a file: one for a module, several for a component. */
  scriptsOf(path: string): readonly Script[];
  /** The scripts that may import a file. Those that cannot read its export `name` may be left out. */
  importersOf(path: string, name?: string): readonly Script[];
  /** The scripts that may receive an object made in this one. */
  neighboursOf(script: Script, property: string): readonly Script[];
  /** The other scripts that share this one's top-level names, as those of one page do. */
  peersOf(script: Script): readonly Script[];
  /** Whether a function has callers that are left out of this realm, and are read in another. */
  hidesCallersOf?(fn: TS.Node): boolean;
  /** Hears of a call for which not every caller and loop turn was followed. */
  onCutShort?(call: TS.Node): void;
  /** Supplies a value that the code alone does not give. */
  assume?(value: Unknown): Value | undefined;
}

/** What the parts of the evaluator, and the recognisers, may ask of it. */
export interface Evaluation {
  readonly realm: Realm;
  /** The frame for code whose callers are not singled out: a parameter is then whatever any caller passes. */
  readonly root: Frame;
  readonly budget: Budget;
  /** Whether the work allowed for the current question is used up. Nothing is remembered from then on. */
  readonly isExhausted: boolean;
  /** Counts work that is not an evaluation, and tells whether any allowance is left. */
  spend(steps: number): boolean;
  evaluate(node: TS.Node, frame?: Frame): Value;
  member(value: Value, key: string, node: TS.Node): Value;
  invoke(callee: Value, args: readonly Lazy[], node: TS.Node, caller?: Frame): Value;
  construct(callee: Value, args: readonly Lazy[], node: TS.Node, caller?: Frame): Value;
  /** The expressions at which the value of this one ends up. */
  usesOf(node: TS.Node): TS.Node[];
  /** Computes on first need. A value that needs itself is unknown. */
  lazy(node: TS.Node, compute: Lazy): Lazy;
  /** Computes once for each key in a table; `meanwhile` answers while it is being computed. */
  remember<T>(table: string, key: object, meanwhile: T, compute: () => T): T;
  /** Gives one question its own allowance of work. */
  ask<T>(question: () => T, steps?: number): T;
  /** A fresh evaluation of the same code, under a further assumption. It draws on this one's allowance. */
  assuming(assume: NonNullable<Realm["assume"]>): Evaluation;
  /** Whether a condition holds, if a little work can tell. */
  holds(condition: TS.Node, frame: Frame): boolean | undefined;
}
