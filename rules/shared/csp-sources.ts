import {
  HOLE,
  hostsWith,
  sourceAllows,
  isLoopback,
  targetOf,
  type AffectedHosts,
  type HostName,
} from "@bridgelint/core/model";

export interface Problem {
  /** Completes "The entry …". */
  effect: string;
  remedy: string;
  replacement?: string[];
  /** Absent where it is wrong in every host. */
  hosts?: AffectedHosts;
  /** The entry is certain to allow nothing. */
  matchesNothing?: boolean;
  lacksScheme?: boolean;
}

const KEYWORD = /^'.*'$|^(self|none|(wasm-)?unsafe-[a-z]+|strict-dynamic)$/i;
const EVERY_HOST = /^(\*|(https?|wss?):|(https?|wss?):\/\/\*(:(\d+|\*))?\/?)$/i;
const LIST_ORIGINS = "list the origins that the view needs";

export function problemWith(written: string, targets: readonly HostName[]): Problem | undefined {
  const source = written.trim();
  if (source === "") return undefined;
  if (EVERY_HOST.test(source))
    return { effect: "is no origin, and lets the view reach any site where a host accepts it", remedy: LIST_ORIGINS };
  if (/^(data|blob):$/i.test(source)) {
    const hosts = hostsWith(targets, "dropsDataAndBlobEntries");
    return hosts && { effect: `is no origin, and ${hosts.titles} drops it`, remedy: "do not rely on it", hosts };
  }
  if (KEYWORD.test(source)) {
    const dropping = hostsWith(targets, "dropsKeywordEntries")?.titles;
    const effect = `is a CSP keyword and no origin, so ${dropping ? `${dropping} drops` : "a host may drop"} it`;
    return { effect, remedy: "remove it" };
  }
  const pieces = source.split(/[\s,;]+/).filter(Boolean);
  if (pieces.length > 1 || pieces[0] !== source) {
    if (source.includes(HOLE)) return undefined;
    const arePiecesValid = pieces.length > 0 && pieces.every((piece) => !problemWith(piece, targets));
    const effect = "holds a separator, so a host may drop it";
    return { effect, remedy: "give each origin its own entry", replacement: arePiecesValid ? pieces : undefined };
  }
  const problem = unmatchable(source);
  return problem ? { ...problem, matchesNothing: true } : schemeless(source, targets);
}

function schemeless(source: string, targets: readonly HostName[]): Problem | undefined {
  const hosts = hostsWith(targets, "dropsSchemelessEntries");
  if (!hosts || source.startsWith(HOLE) || /^[a-z][a-z\d+.-]*:(?![\d*])/i.test(source)) return undefined;
  const corrected = `${isLoopback(source.replace(/[:/].*/s, "")) ? "http" : "https"}://${source}`;
  const remedy = source.includes(HOLE) ? "put https:// before it" : `write ${corrected}`;
  return {
    effect: `has no scheme, so ${hosts.titles} may drop it`,
    remedy,
    replacement: [corrected],
    hosts,
    lacksScheme: true,
  };
}

function unmatchable(written: string): Problem | undefined {
  // The scheme may be what is not known, as in `${url.protocol}//…`.
  const source = written.replace(new RegExp(`^${HOLE}:?//`), "https://");
  const [, scheme = "", host = "", path = ""] = /^([a-z][a-z\d+.-]*:\/\/)?([^/]*)(.*)$/is.exec(source)!;
  if (path.includes("*")) {
    const folder = path.slice(0, path.lastIndexOf("/", path.indexOf("*")) + 1);
    const corrected = scheme + host + (folder === "/" ? "" : folder);
    const remedy = source.includes(HOLE) ? "remove the star" : `write ${corrected}`;
    return { effect: "matches nothing, since a star in a path is no wildcard", remedy, replacement: [corrected] };
  }
  // An app's own scheme is for the host to judge.
  if (source.includes(HOLE) || (scheme && !/^(http|ws)s?:/i.test(scheme)) || /^[a-z]+:$/i.test(source))
    return undefined;
  if (/[*{]/.test(host.replace(/^\*\.|:\*$/g, ""))) {
    const parent = /^.*[*}][^.]*((?:\.[a-z\d-]+){2,}(?::\d+)?)$/i.exec(host)?.[1];
    const corrected = parent && `${scheme}*${parent}${path}`;
    return {
      effect: "matches nothing, since a wildcard must be a whole first label",
      remedy: corrected ? `write ${corrected}` : LIST_ORIGINS,
      replacement: corrected ? [corrected] : undefined,
    };
  }
  const example = targetOf(`${scheme || "https://"}${host.replace(/^\*/, "a").replace(/:\*$/, ":1")}${path}`);
  if (example && sourceAllows(source, example)) return undefined;
  return {
    effect: "is not a source that a browser accepts, so it matches nothing",
    remedy: "write an origin, such as https://api.example.com",
  };
}
