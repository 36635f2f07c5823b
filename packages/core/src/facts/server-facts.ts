import type { Place } from "../files/source-file.ts";
import type { Data } from "../model/data.ts";
import type { Resource, Tool, UrlName } from "../model/model.ts";
import type { CspList } from "../model/requests.ts";

/** What one file, or one running server, registers. */
export interface ServerFacts {
  path: string;
  tools: ToolFacts[];
  resources: ResourceFacts[];
  /** The tool descriptors with a `_meta` that are written here, whether or not they are seen to be registered. */
  descriptors: Data[];
  /** Code that may register more than was seen. */
  gaps: RegistrationGap[];
}

/** A tool as it is listed. */
export interface ToolFacts extends Omit<Tool, keyof CallFacts | "resource" | "mayHaveResource" | "overrides"> {
  /** Tells it from the others of its file. */
  key: string;
}

/** What a tool does when it is called. */
export type CallFacts = Pick<Tool, "result" | "uncheckedInput" | "throwsAt">;

/** A resource as it is listed. Most serve no view, and are never read. */
export interface ResourceFacts extends Pick<
  Resource,
  "key" | "place" | "server" | "listing" | "framework" | "answersOtherUris"
> {
  /** Each spelling of its URI. */
  uris: string[];
  /** For a URI that is wholly unknown: the expression that it comes from, which a link may share. */
  uriSource?: Place;
  /** It is not listed, and exists only if a read gives an item with its URI. */
  isUnlisted: boolean;
  /** What a framework adds to the CSP. */
  addedSources?: Partial<Record<CspList, string[]>>;
}

/** What a resource gives when it is read. */
export interface ReadFacts extends Pick<Resource, "contents" | "resultMeta" | "framework" | "unencodedBlob"> {
  /** Only source shows them, and only a fix needs them. */
  urlNames?(): UrlName[];
}

export interface RegistrationGap {
  of: "tool" | "resource";
  reason: string;
  place: Place;
  /** More is known to be there, as where a limit ended the search. */
  isCertain?: boolean;
}

/** Answers the linker's questions, from source or from a running server. Each answer is worked out only when asked for. */
export interface ServerReader {
  facts: ServerFacts;
  call(tool: ToolFacts): CallFacts["result"];
  uncheckedInputOf(tool: ToolFacts): CallFacts["uncheckedInput"];
  throwIn?(tool: ToolFacts): CallFacts["throwsAt"];
  read(resource: ResourceFacts): ReadFacts;
  /** What its own `resources/read` handlers may serve for a URI that it does not list. */
  unlisted(uri: string): ResourceFacts[];
}
