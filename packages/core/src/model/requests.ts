import type { Place } from "../files/source-file.ts";
import type { ResultPath } from "./contract.ts";
export const CSP_LISTS = ["connectDomains", "resourceDomains", "frameDomains", "baseUriDomains"] as const;
export type CspList = (typeof CSP_LISTS)[number];

export interface CspEntry {
  /** May have `HOLE`s. */
  source: string;
  place: Place;
  /** A framework adds it, so it is not written at `place`. */
  isAdded?: boolean;
}

export interface DeclaredList {
  /** The entries that any variant declares. */
  entries: CspEntry[];
  /** Where it has others that are not known. */
  unknown?: Place;
  /** Each entry of which not even a part of the host is known. Absent where there may be any number. */
  unknownEntries?: { place: Place; isFromEnvironment: boolean }[];
}

export type Csp = Record<CspList, DeclaredList>;

export type RequestKind = "connect" | "script" | "style" | "image" | "font" | "media" | "frame" | "base";

/**
 * How much a request matters, where the view can work without it.
 * - `feature`: a part of a library stops working.
 * - `telemetry`: what the app set out to report is lost.
 * - `possible`: whether it is made depends on something that the source does not show.
 * - `optional`: nobody misses it.
 */
export type Need = "feature" | "telemetry" | "possible" | "optional";

export interface Request {
  /** As the view spells it, with `HOLE` for each unknown piece. */
  url: string;
  /** Several where it cannot be told how the URL is loaded, the likeliest first. */
  kinds: RequestKind[];
  /** Where the start of the URL is written. */
  place: Place;
  /** The call, attribute or rule that loads it. */
  use: Place;
  /** Why the start of the URL is not known. */
  unknownReason?: string;
  /** Where that start comes from, if known: the app's deployment, or data that arrives at run time. */
  unknownSource?: "deployment" | "data";
  /** The library that makes the request. */
  library?: string;
  /** The origin is that of a known library, CDN or service, and so cannot be the app's own. */
  isThirdParty?: boolean;
  /** The URL is not in the code; this one, which is, leads to it. */
  impliedBy?: string;
  /** Tried when `url` fails, so that allowing either is enough. */
  fallback?: string;
  /** Absent where the view is broken without it. */
  need?: Need;
  /** A script that was not read and is no known library, so it may load anything. */
  isUnreadScript?: boolean;
  /** For a relative URL: why it may never be requested as it is written. Completes "It is …". */
  doubt?: string;
  /** For a relative URL: its file is in the bundler's public folder, so the bundler leaves the path as it is. */
  isPublicFile?: boolean;
  /** No bundler will rewrite it: the server reads the page that the bundler starts from, only the build has it, or Next.js renders it. */
  servedAs?: "source" | "build" | "rendered";
  /** The request as it is written, where a `base` element gives it its origin. */
  relative?: Request;
  /** The parts of results that its first hole can be. */
  fromResult?: ResultPath[];
  /** The tool whose result holds the URL. */
  sentBy?: string;
  /** The resources that it applies to, each as `${server} ${uri}`. Absent if it applies to all that serve the view. */
  openedBy?: string[];
}
