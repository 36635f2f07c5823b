import { isLoopbackUrl, targetOf } from "../../csp/match.ts";
import { namesVariable, wasNotRead } from "../../model/reasons.ts";
import type { Request } from "../../model/requests.ts";
import { scriptOf } from "../../syntax/script.ts";
import { placeOfPart } from "../../values/embedding.ts";
import { isEnvironmentVariable } from "../../values/members.ts";
import { HOLE, isChunk, isHole, patternOf, spellings } from "../../values/strings.ts";
import { isExternal, type Part, type Unknown } from "../../values/value.ts";
import type { ViewCode } from "../code.ts";
import { resultPathsOf, withResultHole } from "../data/result-uses.ts";
import { isDefault, isInDefaultData } from "./defaults.ts";
import { isForDevelopment } from "./development.ts";
import type { Load } from "./load.ts";

const AT_RUN_TIME = "is not known until run time";

/** Once the origin is spelled, or it is clear that there is none, the rest may keep its holes. */
const hasStart = (prefix: string): boolean =>
  /^([a-z]+:)?\/\/[^/]+\/|^\/[^/]|^[^/:]*[/?#.]|^(data|blob):/i.test(prefix) &&
  !/^[a-z]+:\/{0,2}[^/]*$/i.test(prefix.replace(/^(data|blob):.*/s, "."));

export const isRelative = (url: string): boolean =>
  url !== "" && !url.startsWith(HOLE) && !/^\s*([a-z][a-z0-9+.-]*:|\/\/|#|\{\{|\$\{|%)/i.test(url);

/** Says so if a hole hides a URL's origin. */
export function unknownReasonOf(url: string): string | undefined {
  if (!url.includes(HOLE)) return undefined;
  const isOnNetwork = /^((http|ws)s?:)?\/\//i.test(url);
  return url.startsWith(HOLE) || (isOnNetwork && (targetOf(url)?.port ?? "*") === "*") ? AT_RUN_TIME : undefined;
}

/** One request for each URL that a load can have. */
export function requestsOf(code: ViewCode, load: Load): Request[] {
  const spelled = code.ev
    .ask(() => spellings(withResultHole(code, load.url(), load.expression), hasStart))
    .filter((parts) => !isForDevelopment(code, parts));
  const urls = spelled.every(startsAtOwnOrigin) ? spelled.map((parts) => parts.slice(1)) : spelled;
  // Where callers pass data from run time, a default may be only for use outside a host.
  const takesData = urls.some((parts) => patternOf(parts) === HOLE);
  const takesResult = (): boolean =>
    urls.some((parts) => patternOf(parts).startsWith(HOLE) && resultPathsOf(code, parts).length > 0);
  return urls.flatMap((parts) => {
    if (takesData && isRelative(patternOf(parts)) && isDefault(parts)) return [];
    const standsIn = (takesData && isInDefaultData(code, parts)) || (isLoopbackUrl(patternOf(parts)) && takesResult());
    const need = standsIn ? "possible" : load.need;
    return toRequest(code, { ...load, need }, parts) ?? [];
  });
}

/** `${location.origin}/items` is the same URL as `/items`. */
function startsAtOwnOrigin([first, ...rest]: Part[]): boolean {
  const isOwnOrigin = first && !isChunk(first) && isExternal(first.hole, /^(document\.)?location\.origin$/);
  return isOwnOrigin === true && new RegExp(`^/[^/${HOLE}]`).test(patternOf(rest));
}

function toRequest(code: ViewCode, load: Load, parts: Part[]): Request | undefined {
  const { kinds, use, library, need, fallback, isThirdParty } = load;
  const [first] = parts;
  const written = patternOf(parts).trim();
  const url = load.isSocket ? written.replace(/^http/i, "ws") : written;
  if (!first || url === "" || (load.hasBase && isRelative(url))) return undefined;
  const place = isChunk(first) ? (load.place ?? placeOfPart(first)) : use;
  const request: Request = { url, kinds, use, place, library, need, fallback, isThirdParty };
  // `https://${host ?? "localhost"}` is a guard against a missing header, and no place that the app runs at.
  if (isChunk(first) && first.text.endsWith("//") && targetOf(url)?.host === "localhost") return undefined;
  if (!unknownReasonOf(url)) return request;

  const { hole } = parts.find(isHole)!;
  if (hole.kind !== "unknown") return isChunk(first) ? { ...request, unknownReason: AT_RUN_TIME } : undefined;
  if (!isChunk(first)) {
    // An imported asset is the bundler's to inline or serve.
    if (hole.file) return undefined;
    const scheme = localSchemeOf(hole);
    if (scheme) return { ...request, url: `${scheme}:${HOLE}` };
  }
  // A variable or a limit is worth naming. Which library call the data came through is not.
  const unknownReason = namesVariable(hole.reason) || wasNotRead(hole.reason) ? hole.reason : AT_RUN_TIME;
  const isEvident = !load.mayBeData || isChunk(first);
  const fromResult = resultPathsOf(code, parts);
  const source = fromResult.length > 0 ? "data" : sourceOf(code, hole);
  return { ...request, unknownReason, fromResult, unknownSource: isEvident ? source : undefined };
}

/** The browser's own ways to make a URL that needs no network. */
function localSchemeOf({ path = "", of }: Unknown): "blob" | "data" | undefined {
  if (/createObjectURL\(\)$/.test(path)) return "blob";
  return of?.key === "toDataURL" || path === "FileReader().result" ? "data" : undefined;
}

function sourceOf(code: ViewCode, value: Unknown): Request["unknownSource"] {
  if (isEnvironmentVariable(value)) return "deployment";
  // What the server splices into its page is not in the view's own scripts.
  if (value.node !== code.anchor && !code.graph.scripts.includes(scriptOf(value.node))) return "deployment";
  return /^fetch\(\)\.json\(\)|^axios#.*\)\.data\b/.test(value.path ?? "") ? "data" : undefined;
}
