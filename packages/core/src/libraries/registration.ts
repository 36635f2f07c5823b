import type { ViewEntry } from "../facts/view-entry.ts";
import type { Framework } from "../model/framework.ts";
import type { Tool } from "../model/model.ts";
import type { CspList } from "../model/requests.ts";
import type { TS } from "../syntax/compiler.ts";
import type { Script } from "../syntax/script.ts";
import type { Evaluation } from "../values/evaluation.ts";
import type { Lazy, Value } from "../values/value.ts";

export interface ToolRegistration {
  kind: "tool";
  name: Value;
  site: TS.Node;
  definition: Value;
  result: Lazy;
  addsText: Tool["addsText"];
  usesFirstSdk?: boolean;
  /** The function that serves it, where one is known to be its own. */
  handler?: Value;
  dispatcher?: Tool["dispatcher"];
  framework?: Framework;
}

export interface ResourceRegistration {
  kind: "resource";
  uri: Value;
  site: TS.Node;
  listing: Value;
  /** The read result. */
  read: Lazy;
  /** The code that answers for it. */
  reader?: TS.Node;
  /** It is not listed, and exists only if the read result has contents. */
  isGuess?: boolean;
  /** Where a framework takes the view from, in place of the read result's HTML. */
  entry?: ViewEntry;
  /** What a framework adds to the CSP. */
  addedSources?: Partial<Record<CspList, string[]>>;
  framework?: Framework;
}

/** A list of tools or resources that could not be read in full. */
export interface UnknownRegistration {
  kind: "unknown";
  what: "tool" | "resource";
  site: TS.Node;
}

/** Code that answers `resources/read` for any URI, listed or not. */
export interface ReadHandler {
  kind: "read-handler";
  site: TS.Node;
  read(uri: Value): Value;
}

export type Registration = ToolRegistration | ResourceRegistration | ReadHandler | UnknownRegistration;

export const METHODS = [
  "tools/list",
  "tools/call",
  "resources/list",
  "resources/templates/list",
  "resources/read",
] as const;
export type Method = (typeof METHODS)[number];

/** Code that answers one JSON-RPC method. */
export interface Responder {
  method: Method;
  site: TS.Node;
  /** The same for the responders of one server, where a file has several. */
  owner: TS.Node | undefined;
  /** The result for a request with these known params. */
  respond(params: Record<string, Value>): Value;
}

/** Finds what one script registers through one SDK, framework or style. */
export type ServerRecogniser = (ev: Evaluation, script: Script) => Registration[];
