import type { Place } from "../files/source-file.ts";
import type { Data, DataScalar } from "./data.ts";

/** In a path: any item of a list, or any value of an object. */
export const ITEM = "[]";
/** In a path: the value that a string holds as JSON. */
export const PARSED = "(JSON)";

/** A part of a tool's result, such as `structuredContent.items[].photo`. */
export interface ResultPath {
  /** The tools that the view names in a call, those that open it, or any of either. */
  tools: readonly string[] | "opening" | "any";
  keys: readonly string[];
  /** The framework merges the tool's arguments into this object. */
  hasInput?: boolean;
}

/** One place in a view that uses a result. It has several paths where several values can arrive there. */
export interface ResultUse {
  paths: ResultPath[];
  place: Place;
  /** It lies in a branch that runs only where other fields have these values. */
  only?: { paths: ResultPath[]; value: string }[];
}

/** What a view does with the results of tools. */
export interface ResultUses {
  reads: ResultUse[];
  /** For each expression such as `a ?? b`: the paths of each operand. */
  fallbacks: ResultPath[][][];
  /** Where it takes a value for a list, without asking whether it is one. */
  listUses: ResultUse[];
  /** What it tests for before it uses it. */
  tested: ResultPath[];
  /** Fields that the view adds to a result itself. */
  additions: ResultPath[];
  /** Where it is inserted as HTML: as a whole, or between other markup. */
  insertions: (ResultUse & { isWhole: boolean })[];
  /** Where it goes into code that was not followed. */
  escapes: ResultUse[];
}

/** The arguments that a view gives a tool in one call. */
export interface ToolArguments {
  tool: string;
  given: Data;
  place: Place;
}

/** A view's side of its contract with the server. */
export interface Contract extends ResultUses {
  calls: ToolArguments[];
  /** Where it gets the result of the tool that opens it, if it then changes nothing for an error. */
  ignoresErrors?: Place;
  /** What it then shows was seen to be blank, or to tell its reader to wait. */
  keepsWaiting?: boolean;
}

export type JsonType = "string" | "number" | "integer" | "boolean" | "null" | "array" | "object";

/** What a schema is known to demand. A part that is absent demands nothing, or was not understood. */
export interface Schema {
  types?: readonly JsonType[];
  values?: readonly DataScalar["value"][];
  properties?: ReadonlyMap<string, Schema>;
  required?: readonly string[];
  /** What becomes of keys that are not among the properties. Dropped ones are refused in a result. */
  others?: "refused" | "dropped";
  items?: Schema;
  anyOf?: readonly Schema[];
  /** Some of it could not be read. */
  isPartial?: boolean;
  place: Place;
}

/** A path as code would spell it. */
export const spellPath = (keys: readonly string[]): string =>
  keys.reduce((text, key) => {
    if (key === PARSED) return `JSON.parse(${text})`;
    return key === ITEM || text === "" ? text + key : `${text}.${key}`;
  }, "");
