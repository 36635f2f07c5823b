import {
  checkEach,
  groupBy,
  HOLE,
  hostsWith,
  isComponent,
  isHtml,
  isRelative,
  isStylesheet,
  isWithin,
  listFor,
  placeKey,
  shown,
  uniqueBy,
  type Fault,
  type Model,
  type Request,
  type Rule,
  type View,
} from "@bridgelint/core/model";
import { hostedViews, isServed } from "../shared/views.ts";

/** A path, as opposed to a word or a mark that something fills in later. */
const PATH = /^\.{0,2}\/|^[\w@~-][\w@~./-]*(\/|\.[a-z]\w{1,4}($|[?#]))/i;
const UNFILLED = /^[^?#]*(__\w+__|\{\{|\$\{|%\w+%)/;
const NEEDS_BUNDLER = /\.([cm]?ts|[jt]sx|vue|svelte)$/;

/** Without the query, which may hold a key. */
const subjectOf = ({ url }: Request): string => shown(url.replace(/[?#].*/s, ""));

export const noRelativeUrl: Rule = {
  name: "no-relative-url",
  description: "Disallow URLs that resolve against the host's sandbox instead of the app's server",
  severity: "error",
  check: checkEach(viewsWithKnownPage, (model, view, report) => {
    const hasFrameworkBase = view.resources.some(({ framework }) => framework?.setsBase);
    const onBase = new Set(view.requests.flatMap(({ relative }) => relative ?? []));
    // A page that is served wrongly is one fault, and so is reliance on a base.
    const causes = groupBy(unresolvable(view), (request) =>
      hasFrameworkBase || onBase.has(request) ? "base" : (request.servedAs ?? request),
    );
    for (const [cause, requests] of causes) {
      const [first, ...others] = requests as [Request, ...Request[]];
      const details = cause === "base" ? relianceOnBase(model, first) : { message: messageFor(first) };
      const related = [
        ...(isWithin(first.place, first.use) ? [] : [{ message: "It is loaded here.", place: first.use }]),
        ...others.map((other) => ({ message: `${subjectOf(other)} has the same fault.`, place: other.place })),
      ];
      if (details) report({ ...details, place: first.place, subject: subjectOf(first), related, view });
    }
  }),
};

/** A script that the server leaves out has no known page, which may set a base or replace `fetch` for it. */
function viewsWithKnownPage(model: Model): View[] {
  const hasServer = model.views.some(({ resources }) => resources.length > 0);
  return hostedViews(model).filter((view) => !hasServer || isServed(view) || isHtml(view.place.file.path));
}

/** The relative URLs that reach the browser as they are written. A table of paths that one element shows counts once. */
function unresolvable(view: View): Request[] {
  const written = view.requests.map((request) => request.relative ?? request);
  const byUse = groupBy(written, ({ use }) => placeKey(use));
  const hasBundler =
    view.isBundled || written.some(({ kinds, url }) => kinds[0] === "script" && NEEDS_BUNDLER.test(url));
  const relative = written.filter((request) => {
    const { url, kinds, use, need, doubt, servedAs } = request;
    if (!isRelative(url) || !PATH.test(url) || UNFILLED.test(url) || kinds[0] === "base") return false;
    if (need !== undefined || (!servedAs && (doubt !== undefined || (hasBundler && isRewritten(request)))))
      return false;
    // `${base ?? ""}/items` is relative only where the base is missing.
    return !byUse.get(placeKey(use))!.some((other) => !isRelative(other.url) && other.url.endsWith(url));
  });
  return uniqueBy(relative, ({ use }) => placeKey(use));
}

/** A bundler takes care of the paths in markup and styles, but not of those that a script holds, nor of public files. */
function isRewritten({ kinds: [kind], use, url, library, isPublicFile }: Request): boolean {
  if (isPublicFile || library || kind === "connect" || kind === "frame") return false;
  const { path } = use.file;
  const isInMarkup = (isHtml(path) || isStylesheet(path) || isComponent(path)) && !use.quote;
  return kind === "script" || (isInMarkup && !url.includes(HOLE));
}

function messageFor(request: Request): string {
  const loader = request.library ? `, which ${request.library} loads,` : "";
  return `${subjectOf(request)}${loader} resolves against the host's sandbox and never reaches your server: ${remedyFor(request)}.`;
}

function relianceOnBase({ hosts }: Model, request: Request): Omit<Fault, "place" | "subject"> | undefined {
  const affected = hostsWith(hosts, "dropsBaseUriDomains");
  return (
    affected && {
      message: `${subjectOf(request)} relies on a <base> element, which ${affected.titles} ignores, so there it may never reach your server: write the full URL.`,
      hosts: affected.names,
      isOnlyReported: affected.isOnlyReported,
    }
  );
}

function remedyFor({ kinds: [kind], servedAs, isThirdParty }: Request): string {
  if (servedAs === "source")
    return "the server reads the page that the bundler starts from, so read the built page instead";
  if (servedAs === "rendered") return "set assetPrefix to your origin here, and add that to resourceDomains";
  if (servedAs === "build")
    return "make the build one file (vite-plugin-singlefile), or give it a base with your origin and add that to resourceDomains";
  if (isThirdParty) return `give the library a full URL for it, and add its origin to ${listFor(kind!)}`;
  if (kind === "connect") return "call a tool instead, or write the full URL and add its origin to connectDomains";
  if (kind === "frame") return "write the full URL and add its origin to frameDomains";
  return "inline the file, or write the full URL and add its origin to resourceDomains";
}
