import type { Project } from "../files/project.ts";
import type { TS } from "../syntax/compiler.ts";
import type { Script } from "../syntax/script.ts";
import type { Budget } from "./budget.ts";
import type { ClassValue, Frame, Lazy, Single, Unknown, Value } from "./value.ts";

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
  /** The other scripts whose top-level names this one sees, such as the classic scripts of its page. */
  peersOf(script: Script): readonly Script[];
  /** The other scripts that may see this one's top-level names. */
  readersOf?(script: Script): readonly Script[] | undefined;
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

/** A call of a function that the evaluator models. Its model returns undefined where it cannot tell the result. */
export interface BuiltinCall {
  ev: Evaluation;
  node: TS.Node;
  frame: Frame;
  args: readonly Lazy[];
  /** An argument's value; `undefined` as a literal if it is missing. */
  arg(index: number): Value;
  /** For a function from outside the project: how it came about. */
  callee?: Unknown;
}

export type CallModel = (call: BuiltinCall) => Value | undefined;

/** Where a library's function passes on what it is given. Numbers are positions of arguments. */
export interface Passing {
  /** Its result holds this argument. */
  argument?: number;
  /** Its result holds what this callback returns. */
  callback?: number;
  /** The keys under which its result holds these; none if it is the value itself. */
  under?: readonly string[];
  /** The key of a function in its result that stores another value there. */
  setter?: string;
  /** What the setter is given goes to this callback first, as its second argument. */
  reducer?: number;
  /** Its result holds what the store that is its first argument holds. */
  readsStore?: boolean;
  /** The argument goes to the calls of the function with this name that have the same first argument. */
  receivedBy?: string;
  /** It renders its first argument with this one as props. */
  props?: number;
  /** A callback that it runs, and the arguments that it gives it. */
  runs?: { callback: number; with(call: BuiltinCall): Lazy[] };
}

export type LibraryFunction = Passing & { returns?: CallModel };

/** The positional arguments of a call, with the object of its keyword arguments in a language that has them. */
export type Arguments = readonly Lazy[] & { keywords?: Lazy };

/** Where code that was lowered from another language means something else than JavaScript. Undefined means that it does not. */
export interface Dialect {
  /** The last argument of a call, if it holds the keyword arguments. */
  keywordsIn(call: TS.CallExpression | TS.NewExpression): TS.Node | undefined;
  argumentFor(ev: Evaluation, parameter: TS.ParameterDeclaration, args: Arguments): Value | undefined;
  member(ev: Evaluation, owner: Single, key: string, node: TS.Node): Value | undefined;
  callMethod(receiver: Single, method: string, call: BuiltinCall): Value | undefined;
  callClass(type: ClassValue, call: BuiltinCall): Value;
}
