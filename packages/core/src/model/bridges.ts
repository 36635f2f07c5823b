import type { Place } from "../files/source-file.ts";

export interface Bridge {
  kind: "sdk" | "hand-written";
  /** The name that it gives the host. */
  name?: string;
  /** Where it is created, or sends `ui/initialize`. */
  place: Place;
  cancellation: Handler[];
  teardown: Handler[];
  /** The instance reaches code that cannot be seen, which may add handlers. */
  escapes: boolean;
  /** The view imports the code that creates it, and never runs that. */
  isUnused?: boolean;
  /** Where a statement that adds a handler can go; absent in minified code. */
  insertion?: Insertion;
  running: Running[];
  /** The handler with which the view waits for the tool's result. */
  resultHandler?: Place;
  /** Its release of the SDK has `addEventListener`, and deprecates the `on…` setters of events or soon will. */
  hasListeners?: boolean;
  /** A UI framework draws the page. */
  isRendered: boolean;
  component?: ComponentInsertion;
  /** Its listener answers requests that it does not know. */
  answersAnyRequest?: boolean;
}

export interface Handler {
  place: Place;
  fault?: "no-reply" | "unknown-event";
  /** The body of a handler that only lacks a final `return`. */
  body?: Place;
}

export interface Insertion {
  /** Empty: the new text goes here. */
  place: Place;
  /** The code that the new text is indented like. */
  beside: Place;
  /** The expression for the `App` there. */
  app?: string;
  /** The statement must be wrapped in a new `onAppCreated` option. */
  needsCallback?: boolean;
}

/** Where state can be added to the React component that creates a bridge, and shown. */
export interface ComponentInsertion {
  state: Insertion;
  notice: Insertion;
  /** Where `useState` has to be imported, if it is not. */
  missingImport?: Insertion;
}

/** Something that a view starts and that goes on by itself. */
export interface Running {
  kind: "timer" | "socket" | "observer";
  place: Place;
  /** The statement that stops it, if its handle is in scope at the bridge. */
  release?: string;
}

export interface OpenaiUse {
  /** Absent where the global is only tested or passed on, or the key is unknown. */
  members: string[];
  place: Place;
  /** It cannot throw where the global is missing. */
  isGuarded: boolean;
}
