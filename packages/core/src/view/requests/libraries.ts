import { cached } from "../../cached.ts";
import { groupBy } from "../../collections.ts";
import type { Place } from "../../files/source-file.ts";
import type { Library } from "../../libraries/library.ts";
import { LIBRARY_GLOBALS, libraryAt } from "../../libraries/loads/index.ts";
import type { ArgumentPath, LibraryRequest, SandboxNeed, Trigger } from "../../libraries/loads/loads.ts";
import type { Request } from "../../model/requests.ts";
import { ts, type TS } from "../../syntax/compiler.ts";
import { accessNamedBy, isCall } from "../../syntax/nodes.ts";
import { concat, HOLE, patternOf, spellings, text } from "../../values/strings.ts";
import { computed, isTruthy, optionsOf, type Single, type Value } from "../../values/value.ts";
import type { ViewCode } from "../code.ts";
import { argumentAt, isUndefined, urlsIn } from "./arguments.ts";
import { directRequests } from "./direct.ts";
import { asPattern } from "./implied.ts";
import { findInclusions, type Inclusion } from "./inclusions.ts";
import { LibraryUses, type Use } from "./library-uses.ts";
import type { Load } from "./load.ts";

/** A use of a library that meets the conditions of one of its triggers, or may. */
interface Triggered {
  library: Library;
  trigger: Trigger;
  use: Use;
  isCertain: boolean;
  inclusions: Inclusion[];
}

/** What a library needs that no field of a CSP grants. */
interface LibraryNeed {
  kind: SandboxNeed;
  library: string;
  place: Place;
  node?: TS.Node;
}

const triggeredIn = cached((code: ViewCode): Triggered[] => {
  const requests = directRequests(code);
  const included = groupBy(findInclusions(code, requests), ({ library }) => library);
  // A script under a name of the app's own may be any library, which its global then tells.
  if (requests.some(({ kinds, url }) => kinds[0] === "script" && !libraryAt(url))) {
    for (const [name, library] of LIBRARY_GLOBALS) {
      if (!included.has(library) && !code.hasBundles && code.globalReads(name).length > 0) included.set(library, []);
    }
  }
  return [...included].flatMap(([library, inclusions]) => {
    const uses = new LibraryUses(code, library);
    return (library.loads?.triggers ?? []).flatMap((trigger) =>
      usesOf(trigger, uses, inclusions).flatMap((use): Triggered[] => {
        const isMet = code.ev.ask(() => meets(code, trigger, use));
        const isTriggered = isMet !== false && (!use.node || runs(code, use.node));
        return isTriggered ? [{ library, trigger, use, isCertain: isMet === true && !use.isLost, inclusions }] : [];
      }),
    );
  });
});

/** What a server renders still loads in the browser. What it calls does not. */
const runs = (code: ViewCode, node: TS.Node): boolean =>
  code.inHost.mayRun(node) && (!isCall(node) || code.runsInBrowser(node));

function usesOf(trigger: Trigger, uses: LibraryUses, inclusions: Inclusion[]): Use[] {
  const { code } = uses;
  const { calls, sets, element, path, version, ifUsed, unlessUsed } = trigger;
  if (version && !version.test(inclusions.find((one) => one.version)?.version ?? "")) return [];
  const isUsed = (name: string): boolean =>
    uses.library.loads!.triggers!.some((other) => other.calls?.includes(name))
      ? uses.callsOf(name).length > 0
      : usesAny(code, [name]);
  const included = (): Use[] =>
    inclusions
      .filter(({ request }) => request ?? !trigger.isByUrl)
      .map(({ place, node, specifier }) => ({ place, node, path: specifier, argument: () => computed(code.anchor) }));
  const found = element
    ? uses.elementsOf(element)
    : (calls?.flatMap((name) => uses.callsOf(name)) ?? sets?.flatMap((name) => uses.settingsOf(name)) ?? included());
  const matching = found.filter((use) => !path || path.test(use.path));
  const isOff = (): boolean => (ifUsed && !ifUsed.some(isUsed)) || (unlessUsed?.some(isUsed) ?? false);
  return matching.length === 0 || isOff() ? [] : matching;
}

/** Whether the view names a member of an API: as a property, a prop or an import, and not as a variable of its own. */
const usesAny = (code: ViewCode, names: readonly string[]): boolean =>
  code
    .named(...names)
    .some(
      (name) =>
        accessNamedBy(name) ??
        (ts.isObjectLiteralElement(name.parent) ||
          ts.isImportSpecifier(name.parent) ||
          ts.isBindingElement(name.parent)),
    );

/** Nothing where the arguments do not tell. */
function meets(code: ViewCode, { when = {}, unless = [] }: Trigger, use: Use): boolean | undefined {
  const answers = [
    ...Object.entries(when).map(([path, test]) => {
      const { value, isGiven } = argumentAt(code, use, path as ArgumentPath);
      const matches = optionsOf(value).flatMap((option) =>
        test === true ? (isTruthy(option) ?? isGiven) : match(option, test!),
      );
      return matches.includes(true) || (matches.includes(undefined) ? undefined : false);
    }),
    ...unless.map((path) => {
      const { value, isGiven } = argumentAt(code, use, path);
      return isGiven === undefined || (isGiven && optionsOf(value).some(isUndefined)) ? undefined : !isGiven;
    }),
  ];
  return answers.includes(false) ? false : answers.includes(undefined) ? undefined : true;
}

function match(value: Single, test: RegExp): (boolean | undefined)[] {
  // What a package exports is data or a component, and no name.
  if (value.kind === "unknown") return [/#[^(]*$/.test(value.path ?? "") || value.file ? false : undefined];
  if (value.kind !== "string") return [false];
  return spellings(value).map((parts) => {
    const pattern = patternOf(parts);
    return test.test(pattern) || (pattern.startsWith(HOLE) ? undefined : false);
  });
}

export const loadsByLibraries = (code: ViewCode): Load[] =>
  triggeredIn(code).flatMap((triggered) =>
    (triggered.trigger.requests ?? []).flatMap((request) => loadsFor(code, triggered, request)),
  );

function loadsFor(code: ViewCode, { library, use, isCertain, inclusions }: Triggered, request: LibraryRequest): Load[] {
  const { as, url, argument, beside, hasBase, fallback } = request;
  const doubtful = request.need === "optional" ? request.need : "possible";
  const common = {
    kinds: [as],
    use: use.place,
    node: use.node,
    library: library.name,
    need: isCertain ? request.need : doubtful,
    fallback: fallback && asPattern(fallback),
  };
  const fixed = (pattern: string, place: Place): Load => ({
    ...common,
    url: () => (pattern === HOLE ? computed(code.anchor) : text(pattern, code.anchor)),
    place,
  });
  if (beside) {
    return inclusions.flatMap(({ request: own }) =>
      own?.kinds[0] === beside && own.url.includes("//") ? fixed(folderOf(own), own.place) : [],
    );
  }
  const builtIn = (): Load[] => (url ? [{ ...fixed(asPattern(url), use.place), isThirdParty: true }] : []);
  if (!argument) return builtIn();

  const { value, isGiven } = code.ev.ask(() => argumentAt(code, use, argument));
  if (isGiven === false) return builtIn();
  const given: Load = {
    ...common,
    url: () => (request.isHost ? urlOfHost(value, code.anchor) : urlsIn(code, value)),
    isSocket: request.isSocket,
    hasBase: hasBase === true || (hasBase && usesAny(code, hasBase)),
    mayBeData: request.mayBeData ?? !isGiven,
  };
  const mayBeLeftOut = !isGiven || optionsOf(value).some(isUndefined);
  return [given, ...(mayBeLeftOut ? builtIn().map((load): Load => ({ ...load, need: doubtful })) : [])];
}

const folderOf = ({ url }: Request): string => url.replace(/(?<!\/)\/[^/]*$/, `/${HOLE}`);

const urlOfHost = (host: Value, node: TS.Node): Value => concat([text("https://", node), host, text("/", node)], node);

export const libraryNeeds = (code: ViewCode): LibraryNeed[] =>
  triggeredIn(code).flatMap(({ library, trigger, use: { place, node }, isCertain }) =>
    (isCertain ? (trigger.needs ?? []) : []).map((kind) => ({ kind, library: library.name, place, node })),
  );
