import { HOLE } from "../model/hole.ts";
import type { Csp, CspEntry, CspList, Request, RequestKind } from "../model/requests.ts";

/** The parts of a URL that a policy looks at. */
export interface Target {
  scheme: string;
  /** Starts with `*.` where the subdomain varies. */
  host: string;
  /** Empty for the scheme's default, `*` where it varies. */
  port: string;
  /** May have holes. */
  path: string;
}

const DEFAULT_PORTS = new Map([
  ["http", "80"],
  ["ws", "80"],
  ["https", "443"],
  ["wss", "443"],
]);
/** A source with one scheme also allows its secure twin. */
const UPGRADES = new Map([
  ["http", "https"],
  ["ws", "wss"],
]);
const URL_PARTS = new RegExp(
  `^(?:(https?|wss?):)?//(?:[^/?#@]*@)?([^/?#:]+|\\[[^\\]]+\\])(?::([\\d${HOLE}]+))?([/?#].*)?$`,
  "is",
);
const SOURCE_PARTS =
  /^(?:([a-z][a-z0-9+.-]*):\/\/)?(\*|(?:\*\.)?[a-z0-9-]+(?:\.[a-z0-9-]+)*\.?)(?::(\d+|\*))?(\/[^?#]*)?(?:[?#].*)?$/i;

const LISTS: Record<RequestKind, CspList> = {
  connect: "connectDomains",
  script: "resourceDomains",
  style: "resourceDomains",
  image: "resourceDomains",
  font: "resourceDomains",
  media: "resourceDomains",
  frame: "frameDomains",
  base: "baseUriDomains",
};

export const listFor = (kind: RequestKind): CspList => LISTS[kind];

/** A hole or a tile placeholder before a host's last two labels is its subdomain. */
const VARIABLE_SUBDOMAIN = new RegExp(`^.*(?:${HOLE}|\\{[\\w:,-]+\\})[^.]*(?=(\\.[a-z0-9-]+){2,}${HOLE}?$)`, "i");
const HOST = /^(\*\.)?[\w\u0080-\uFFFB-]+(\.[\w\u0080-\uFFFB-]+)*\.?$|^\[/;

/** Nothing if the URL is not on the network, or its host is not known. */
export function targetOf(url: string): Target | undefined {
  const [, writtenScheme = "https", authority, writtenPort = "", rest = ""] = URL_PARTS.exec(url.trim()) ?? [];
  if (!authority) return undefined;
  const [host = "", ...afterHoles] = authority.replace(VARIABLE_SUBDOMAIN, "*").toLowerCase().split(HOLE);
  // A hole straight after a complete host or port is the path.
  const endsInHole = afterHoles.length > 0;
  if (!HOST.test(host) || (endsInHole && !/\.[a-z]{2,}$|^localhost$/.test(host))) return undefined;
  const scheme = writtenScheme.toLowerCase();
  const digits = /^\d+/.exec(writtenPort)?.[0];
  const port = digits === DEFAULT_PORTS.get(scheme) ? "" : (digits ?? (writtenPort && "*"));
  const path = endsInHole || (digits && digits !== writtenPort) ? HOLE : rest.replace(/[?#].*/s, "") || "/";
  return { scheme, host, port, path };
}

const LOOPBACK = /^(localhost|.+\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\])$/;

/** Whether a host is the machine that the browser runs on. */
export const isLoopback = (host: string): boolean => LOOPBACK.test(host);

export const isLoopbackUrl = (url: string): boolean => isLoopback(targetOf(url)?.host ?? "");

export const originOf = ({ scheme, host, port }: Target): string => `${scheme}://${host}${port && `:${port}`}`;

/** Whether a source expression allows a request, by CSP Level 3 as Chromium applies it on an https page. */
export function sourceAllows(source: string, target: Target): boolean {
  const allowsScheme = (scheme: string): boolean => [scheme, UPGRADES.get(scheme)].includes(target.scheme);
  const expression = source.trim();
  if (expression === "*") return true;
  if (/^[a-z][a-z0-9+.-]*:$/i.test(expression)) return allowsScheme(expression.slice(0, -1).toLowerCase());
  const [, written = "https", writtenHost, port, path = ""] = SOURCE_PARTS.exec(expression) ?? [];
  const scheme = written.toLowerCase();
  if (!writtenHost || !allowsScheme(scheme)) return false;

  const host = writtenHost.toLowerCase();
  // Where the subdomain varies, a list that spells some out is taken to spell out all that are used.
  const hostMatches =
    host === "*" ||
    host === target.host ||
    (host.startsWith("*.") && target.host.endsWith(host.slice(1))) ||
    (target.host.startsWith("*.") && host.endsWith(target.host.slice(1)));
  const ports = [
    port ?? DEFAULT_PORTS.get(scheme),
    ...(scheme !== target.scheme && (port ?? "80") === "80" ? ["443"] : []),
  ];
  const portMatches =
    port === "*" || target.port === "*" || ports.includes(target.port || DEFAULT_PORTS.get(target.scheme));
  return hostMatches && portMatches && pathAllows(path, target.path);
}

function pathAllows(allowed: string, path: string): boolean {
  if (allowed === "" || allowed === "/") return true;
  const [known = "", ...unknown] = path.split(new RegExp(`${HOLE}|\\{`));
  if (unknown.length > 0 && allowed.startsWith(known) && !allowed.includes("*")) return true;
  return allowed.endsWith("/") ? known.startsWith(allowed) : path === allowed;
}

/** Whether an entry that is known only in part could allow the target. */
function mayAllow({ source, isAdded }: CspEntry, target: Target): boolean {
  if (!source.includes(HOLE)) return false;
  // In what a framework adds, only the host or the port can be unknown.
  if (isAdded) return sourceAllows(source.replace(HOLE, "*"), target);
  const [start = "", ...rest] = source.toLowerCase().split(HOLE);
  const end = rest.at(-1)!.replace(/[:/].*/, "");
  const origin = `${target.scheme}://${target.host}`;
  return (origin.startsWith(start) || start.startsWith(origin)) && origin.endsWith(end);
}

export type Verdict = "allowed" | "blocked" | "unknown";

export function verdictFor(csp: Csp, target: Target, kinds: Request["kinds"]): Verdict {
  const lists = kinds.map((kind) => csp[listFor(kind)]);
  const entries = lists
    .flatMap((list) => list.entries)
    .flatMap((entry) => entry.source.split(/\s+/).map((source) => ({ ...entry, source })));
  if (entries.some(({ source }) => sourceAllows(source, target))) return "allowed";
  const isOpen = lists.some((list) => list.unknown) || entries.some((entry) => mayAllow(entry, target));
  return isOpen ? "unknown" : "blocked";
}
