import type { Place } from "../files/source-file.ts";
import type { Contract } from "./contract.ts";
import type { Data, DataObject } from "./data.ts";

/** What a view does besides loading things. A bundle's libraries and code that is not shipped are left out. */
export interface Behaviour {
  /** Where credentials are written. No report may print these ranges. */
  secrets: Secret[];
  /** Environment variables that hold a credential, and whose value ends up in the view. */
  exposedVariables: { name: string; place: Place; by: "server" | "bundler" }[];
  toolCalls: ToolCall[];
  contract: Contract;
  handshake: HandshakeFault[];
  messageFaults: MessageFault[];
  mocks: HostMock[];
  /** The calls, in a handler of partial input, that lead to a tool. */
  callsFromPartialInput: Place[];
  html: HtmlFault[];
  sizing: SizingFault[];
  theme?: ThemeFault;
  /** Uses of what a sandbox takes away, with no guard and no bridge call before them. */
  sandboxUses: SandboxUse[];
  permissionUses: PermissionUse[];
  /** Calls that need a host capability which the view never asks about. */
  uncheckedFeatures: { capability: HostCapability; place: Place }[];
  displayRequests: DisplayRequest[];
  /** The capabilities that each bridge gives the host. */
  appCapabilities: Data[];
  /** It names a way to answer teardown, the SDK's or a framework's. */
  mentionsTeardown: boolean;
  /** It shows other pages in frames and talks to them, as a host does. */
  hostsViews: boolean;
}

export interface Secret {
  place: Place;
  /** Completes "This is …": "a Stripe secret key". */
  kind: string;
  /** False for a build's copy of a secret in the source, and for code that stays on the server. */
  isExposed: boolean;
}

/** One tool that one call can name. A wrapper that is called with three names gives three. */
export interface ToolCall {
  /** Undefined where it is not known: the view may then call any tool. */
  name: string | undefined;
  /** The name where it is passed, else the call. */
  place: Place;
  via: "standard" | "openai";
}

export type HandshakeFault = { place: Place } & (
  | { kind: "never-connects" | "never-initializes" | "never-confirms" }
  | { kind: "bad-params"; params: DataObject; missing: string[] }
  | { kind: "unknown-version"; version: string }
  | { kind: "unknown-method"; method: string; meant?: string; isSent: boolean }
  | { kind: "legacy-message"; type: string }
  | { kind: "late-handler"; event: string; isFromHook: boolean; others: Place[] }
  | { kind: "early-request"; method: string }
  /** The view has no bridge, and waits for data in a way that no host serves. */
  | { kind: "expects-data"; from: "message" | "url" | "placeholder"; isTemplateFile?: boolean }
  | { kind: "refused"; key: string; problem: string }
  | { kind: "undeclared-tools"; member: string }
  | { kind: "unanswered-tools" }
);

/** Something that is sent in the wrong shape, read where it is not, or called by a name that does not exist. */
export interface MessageFault {
  kind: "sent" | "read" | "name";
  /** The method, key or event. */
  subject: string;
  place: Place;
  /** These three are clauses of a message. */
  problem: string;
  harm: string;
  remedy: string;
  /** The string that `place` should hold. */
  meant?: string;
  isForChatGpt?: boolean;
}

export interface HostMock {
  /** It is written to `window.openai`, sent as the host's event, shown by the view itself, or used where a result is missing. */
  kind: "global" | "event" | "timer" | "fallback";
  place: Place;
}

export type HtmlFault = { place: Place } & (
  | { kind: "cut-short" | "empty" }
  | { kind: "syntax"; problem: string }
  /** A page that no bundler sees imports a package by name, with no import map. */
  | { kind: "bare-import"; specifier: string }
  /** The server reads `path`, and the build writes `made` instead. */
  | { kind: "not-built"; path: string; made: string[] }
);

export type SizingFault = { place: Place } & (
  | { kind: "never-reports" }
  | { kind: "turned-off"; options: DataObject }
  | { kind: "viewport-height"; selector: string; declaration: string }
);

/** A page that paints no background of its own and never follows the host's theme. */
export interface ThemeFault {
  /** The declaration or class that fixes the colour of its text, or else the root element. */
  place: Place;
  /** As it is written. Absent where the browser or a UI kit chooses it. */
  colour?: string;
}

export interface SandboxUse {
  kind:
    | "dialog"
    | "popup"
    | "navigation"
    | "form"
    | "download"
    | "parent"
    | "storage"
    | "eval"
    | "wasm"
    | "blob-script"
    | "blob-worker"
    | "remote-worker";
  /** As a reader knows it: `confirm`, `window.open`, `target="_blank"`. */
  api: string;
  /** The library that does it, where the view's own code does not. */
  library?: string;
  place: Place;
}

export const PERMISSIONS = ["camera", "microphone", "geolocation", "clipboardWrite"] as const;

export interface PermissionUse {
  permission: (typeof PERMISSIONS)[number];
  api: string;
  place: Place;
}

export type HostCapability = "downloadFile" | "sampling" | "viewState";

export interface DisplayRequest {
  /** The modes that it is known to ask for. */
  modes: string[];
  place: Place;
  /** The view changes its own state as if the mode were granted, and never looks at what the host says. */
  isAssumed: boolean;
}
