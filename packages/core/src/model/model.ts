import type { Place } from "../files/source-file.ts";
import type { HostName } from "../hosts/hosts.ts";
import type { Behaviour } from "./behaviour.ts";
import type { Bridge, OpenaiUse } from "./bridges.ts";
import type { Data, Property } from "./data.ts";
import type { Framework } from "./framework.ts";
import type { Csp, Request } from "./requests.ts";

/** A whole app: tools link resources, which serve views. */
export interface Model {
  root: string;
  /** The hosts that the app must work in. */
  hosts: readonly HostName[];
  /** Every tool, with a view or not. */
  tools: Tool[];
  /** The resources that serve a view. */
  resources: Resource[];
  views: View[];
  /** The `_meta` of every tool, and of descriptors whose registration was not found. */
  toolMetas: Data[];
  /** Absent for a running server. */
  sdks?: SdkDependency[];
  unresolved: Unresolved[];
}

/** Something that could not be checked. It is neither a fault nor a pass. */
export interface Unresolved {
  kind: "file" | "import" | "server" | "tool" | "result" | "resource" | "view" | "csp" | "url";
  reason: string;
  /** What to do about it, as a sentence. Only a gap that keeps a server or a linked view from being checked has one. */
  remedy?: string;
  /** What it is about, stable when lines move: a tool's name, a URI, a specifier. */
  subject?: string;
  place: Place;
}

export type Audience = "model" | "app";

export interface Tool {
  name: string;
  place: Place;
  /** The file that registers it. Several servers of one project may use the same name. */
  server: string;
  /** Its config, or its entry in the tool list. */
  definition: Data;
  meta: Data;
  /** The standard link, else the flat key, else ChatGPT's alias. A URI that is known in part has `HOLE`s. */
  link?: { uri: string; property: Property };
  resource?: Resource;
  /** No resource was found, but one whose URI is not known may be it. */
  mayHaveResource?: boolean;
  /** Who may call it in a standard host; absent if that is not known. */
  visibility?: Audience[];
  /** What it returns, one variant for each path. Unknown for a tool that has nothing to do with a view. */
  result: Data;
  /** Only for a tool that a view calls, or that only views may call. */
  uncheckedInput?: UncheckedInput;
  /** A `throw` that leaves its handler, unless a limit ended the search. Only for a tool whose view ignores errors. */
  throwsAt?: Place | "not-followed";
  framework?: Framework;
  /** For a hand-written tool list: the names that the `tools/call` handler has a branch for, or `none` if there is no handler. */
  dispatcher?: { branches: string[] } | "none";
  /** The registration that serves it, where a list written by hand takes the place of the SDK's. */
  overrides?: Tool;
  /** Its file imports the first generation of the SDK. */
  usesFirstSdk?: boolean;
  /** When the SDK makes a text item from `structuredContent`. */
  addsText: "never" | "unless-object" | "without-content";
}

/** Where a tool uses an argument that nothing has validated. */
export interface UncheckedInput {
  argument: string;
  place: Place;
  /** The tool has no schema; its schema accepts anything there; the server only lists its schema; or it cannot be told. */
  cause: "no-schema" | "any" | "not-enforced" | "not-followed";
}

export interface Resource {
  uri: string;
  /** The call or list entry that registers it. */
  place: Place;
  server: string;
  /** Unique within its file, which may hold two servers that use one URI. */
  key: string;
  listing: Data;
  /** The items of `contents` in its read result. */
  contents: Data[];
  /** A `_meta` beside `contents`, where hosts do not look. */
  resultMeta?: Data;
  /** A `blob` that is plain text, and not base64. */
  unencodedBlob?: Place;
  /** Its URI is known only in part, and its handler also answers for others that fit a prefix or a pattern. */
  answersOtherUris?: boolean;
  csp: Csp;
  view?: View;
  framework?: Framework;
  /** Names in scope at the content item that hold a URL, so that a fix can reuse them. */
  urlNames: UrlName[];
}

export interface UrlName {
  name: string;
  /** Where each URL that it can hold is written. */
  written: Place[];
  /** It never has a path, so it is an origin as it stands. */
  isOrigin: boolean;
}

export interface View {
  /** Its entry file relative to the root, or its resource's URI if the HTML is in a string. */
  name: string;
  place: Place;
  /** None where its server was not found. */
  resources: Resource[];
  /** From the config, for a view whose server is elsewhere. */
  configuredCsp?: Csp;
  /** The files that hold its code, markup and styles. */
  files: string[];
  /** The specifiers of the dependencies that it imports. */
  packages?: string[];
  /** All of its own code was found, so that something missing from it is really missing. */
  isComplete: boolean;
  /** A bundler stands between its files and the host. */
  isBundled: boolean;
  behaviour: Behaviour;
  requests: Request[];
  bridges: Bridge[];
  openaiUses: OpenaiUse[];
  /** It defines `window.openai` itself, as a mock or an adapter does. */
  definesOpenai: boolean;
}

/** A package's dependency on the SDK, which its views import. */
export interface SdkDependency {
  range: string;
  /** Of the installed version, else of the newest that the range allows. */
  major: number;
  /** The range in package.json. */
  place: Place;
  /** One of those views. */
  view: View;
}
