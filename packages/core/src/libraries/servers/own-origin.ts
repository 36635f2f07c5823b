import { mapLists } from "../../csp/declaration.ts";
import { packageFolderOf } from "../../files/packages.ts";
import { isInside } from "../../files/paths.ts";
import type { Project } from "../../files/project.ts";
import { specifiersIn } from "../../files/specifiers.ts";
import { HOLE } from "../../model/hole.ts";
import type { CspList } from "../../model/requests.ts";
import { ts, type TS } from "../../syntax/compiler.ts";
import { scriptOf, type Script } from "../../syntax/script.ts";
import type { Evaluation } from "../../values/evaluation.ts";
import { methodCalls } from "../../values/invocations.ts";
import { knownString } from "../../values/strings.ts";
import { optionsOf, type Value } from "../../values/value.ts";

/** Clues to the origin of a framework's server. The framework adds that origin to each view's CSP. */
export interface OriginClues {
  /** What the server's files import. */
  entryPoints: string[];
  /** Where its makers host such servers, and the paths that it serves by itself. `HOLE` stands for a host or a part of one. */
  likely: string[];
  /** The server option that states its URL. */
  option?: string;
  /** The environment variables whose origins it adds to a list. */
  variables?: Record<CspList, string[]>;
}

/** Both frameworks listen on port 3000 unless told otherwise. Another port may be theirs, or some other program's. */
const LOCAL = ["localhost", "127.0.0.1"].flatMap((host) =>
  ["3000", HOLE].flatMap((port) => [`http://${host}:${port}`, `ws://${host}:${port}`]),
);
const ROUTE_METHODS = ["get", "post", "put", "patch", "delete", "all"];

const originsIn = (value: Value): string[] =>
  optionsOf(value).flatMap((option) => /^https?:\/\/[^/]+/.exec(knownString(option) ?? "") ?? []);

/** The entries that a framework adds to the CSP of a view with this domain. One with a hole is only a guess. */
export function ownSources(
  ev: Evaluation,
  site: TS.Node,
  clues: OriginClues,
  domain: Value,
): Record<CspList, string[]> {
  const { project } = ev.realm;
  const paths = new Set([scriptOf(site).path, ...serverPaths(project, scriptOf(site).path, clues)]);
  const scripts = [...paths].flatMap((path) => ev.realm.scriptsOf(path));
  const stated = scripts.flatMap((script) => (clues.option ? optionValues(ev, script, clues.option) : []));
  const routes = scripts.flatMap(routesIn).map((path) => `https://${HOLE}${path}`);
  const own = [...LOCAL, ...[domain, ...stated].flatMap(originsIn), ...clues.likely, ...routes];
  return mapLists((list) => {
    const configured = (clues.variables?.[list] ?? []).flatMap((name) => project.config.env[name]?.split(",") ?? []);
    const origins = configured.map((url) => url.trim().replace(/(?<=\/\/[^/]+)\/.*/, ""));
    return [...new Set([...(list === "frameDomains" ? [] : own), ...origins])];
  });
}

function serverPaths(project: Project, path: string, { entryPoints }: OriginClues): string[] {
  const folder = packageFolderOf(project, path);
  return project.memo(`${entryPoints.join()} servers ${folder}`, () =>
    [...project.listed].filter((other) => {
      const file = /\.[cm]?[jt]s$/.test(other) && isInside(other, folder) ? project.peek(other) : undefined;
      return file && specifiersIn(file).some((specifier) => entryPoints.includes(specifier));
    }),
  );
}

const optionValues = (ev: Evaluation, script: Script, option: string): Value[] =>
  script.named(option).flatMap(({ parent }) => {
    const isOption = ts.isObjectLiteralElementLike(parent) && ts.isObjectLiteralExpression(parent.parent);
    return isOption ? ev.ask(() => ev.member(ev.evaluate(parent.parent), option, parent)) : [];
  });

/** The paths of the server's own HTTP routes, as a CSP writes them, without `/`, which every site has. */
const routesIn = (script: Script): string[] =>
  ROUTE_METHODS.flatMap((method) => methodCalls(script, method))
    .flatMap(({ arguments: args }) => (args?.[1] && ts.isStringLiteralLike(args[0]!) ? args[0].text : []))
    .map((route) => route.replace(/(?<=\/)[:*{].*/, ""))
    .filter((path) => /^\/\w/.test(path));
