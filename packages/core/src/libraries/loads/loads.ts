import type { Need, RequestKind } from "../../model/requests.ts";

/** What a library requests by itself, and how to tell that a view uses it. */
export interface Loads {
  /** Specifiers, each with everything below it. They also name it in the URL of a package CDN. */
  packages?: readonly string[];
  /** Where its makers serve its script or stylesheet. */
  urls?: RegExp;
  /** What its script defines. */
  globals?: readonly string[];
  /** None for a library that requests nothing. */
  triggers?: readonly Trigger[];
  /** URLs that lead to others, whoever loads them. */
  implies?: readonly Implication[];
}

/**
 * An argument's index and the keys below it, such as `1.baseLayer`, with `*` for any key. A component's props, an
 * element's attributes and an assigned value are argument 0.
 */
export type ArgumentPath = `${number}` | `${number}.${string}`;

/** What no field of a CSP grants. */
export type SandboxNeed = "blob-worker" | "wasm" | "eval";

/** One way to use a library. With none of `calls`, `sets` and `element`, including the library is enough. */
export interface Trigger {
  /**
   * Its functions, classes, components and methods. `default` is its default export, or its global itself.
   * `create()` is what `create` returns.
   */
  calls?: readonly string[];
  /** Properties of its objects, or globals that it reads. */
  sets?: readonly string[];
  /** The tag of its custom element. */
  element?: string;
  /** Tests the whole path of what is called or set, such as `axios#create().get` or `L.tileLayer`. */
  path?: RegExp;
  /** Tests its version as `package.json` or its URL gives it, which is empty where neither does. */
  version?: RegExp;
  /** Only where the library is loaded by URL, and not bundled. */
  isByUrl?: boolean;
  /** Arguments that must be strings that match, or `true` for any that is truthy. */
  when?: Readonly<Partial<Record<ArgumentPath, RegExp | true>>>;
  /** Arguments that turn it off. */
  unless?: readonly ArgumentPath[];
  /** Members of its API, one of which the view must use somewhere. */
  ifUsed?: readonly string[];
  /** Members of its API whose use, anywhere in the view, turns it off. */
  unlessUsed?: readonly string[];
  requests?: readonly LibraryRequest[];
  needs?: readonly SandboxNeed[];
}

export interface LibraryRequest {
  as: RequestKind;
  /** Its own URL, or the default of `argument`. One that ends in a slash stands for anything below it. */
  url?: string;
  /** What it tries when `url` fails. */
  fallback?: string;
  /** Where the app gives it a URL, a list of URLs or a function that returns one. */
  argument?: ArgumentPath;
  /** The argument may be the data itself. */
  mayBeData?: boolean;
  /** It is in the folder of the library's own script or stylesheet. */
  beside?: "script" | "style";
  /** The argument is a host with no scheme. */
  isHost?: boolean;
  /** The library connects to the same host with a WebSocket instead. */
  isSocket?: boolean;
  /** The library puts a base before a relative URL: always, or where the view uses one of these options. */
  hasBase?: true | readonly string[];
  need?: Need;
}

interface Implication {
  from: RegExp;
  kind: RequestKind;
  requests: readonly (Pick<LibraryRequest, "as" | "need"> & { url: string })[];
}

export const JSDELIVR = "https://cdn.jsdelivr.net/";
export const UNPKG = "https://unpkg.com/";

/** The requests for several arguments, or several of a library's own URLs, that are loaded alike. */
export const fromArguments = (as: RequestKind, ...paths: ArgumentPath[]): LibraryRequest[] =>
  paths.map((argument) => ({ as, argument }));

export const fromUrls = (as: RequestKind, need: Need, ...urls: string[]): (LibraryRequest & { url: string })[] =>
  urls.map((url) => ({ as, url, need }));
