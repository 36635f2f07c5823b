import type { Version } from "../../files/packages.ts";
import { pythonSpecifiersIn } from "../../files/python.ts";
import type { Framework } from "../../model/framework.ts";
import { ts, type TS } from "../../syntax/compiler.ts";
import { scriptOf } from "../../syntax/script.ts";
import type { Evaluation } from "../../values/evaluation.ts";
import { optionsOf, type Single, type Value } from "../../values/value.ts";
import type { Invocation } from "./invocations.ts";
import { importedPath } from "./language/imports.ts";
import type { Spelling } from "./language/json.ts";
import { NEWEST, pythonDependency } from "./versions.ts";

/** The object on which tools and resources are registered with decorators. */
export interface Server {
  library: "mcp" | "fastmcp";
  version: Version;
  /** The `Apps` extension of mcp 2. */
  isApps?: boolean;
  /** The call that creates it, where that was found. */
  creation?: TS.Node;
}

export const spellingOf = ({ library, version: [major] }: Server): Spelling =>
  major >= (library === "mcp" ? 2 : 4) ? "either" : "wire";

export const frameworkOf = ({ library, version: [major] }: Server): Framework => ({
  name: library,
  ownsBridge: false,
  writesMeta: false,
  copiesListingFrom: library === "fastmcp" && major < 3 ? "fastmcp 3" : undefined,
});

function fastmcpAt(ev: Evaluation, node: TS.Node, creation?: TS.Node): Server {
  const { project } = ev.realm;
  const { path } = scriptOf(node);
  const declared = project.memo(`fastmcp for ${path}`, () => pythonDependency(project, path, "fastmcp")) ?? NEWEST;
  const imports = pythonSpecifiersIn(project.peek(path)!);
  // Version 4 no longer has this module.
  const isThird = declared[0] > 3 && imports.includes("python:fastmcp.server.apps");
  return { library: "fastmcp", version: isThird ? [3, Infinity] : declared, creation };
}

/** `path` is that of a class or of its instance. */
function serverNamed(ev: Evaluation, path: string | undefined, node: TS.Node): Server | undefined {
  const name = /^\w+\.\w+/.exec(path ?? "")?.[0];
  if (name === "fastmcp.FastMCP" || name === "fastmcp.LocalProvider") return fastmcpAt(ev, node, node);
  if (name === "mcp.FastMCP") return { library: "mcp", version: [1, Infinity], creation: node };
  const isApps = name === "mcp.Apps";
  return isApps || name === "mcp.MCPServer"
    ? { library: "mcp", version: [2, Infinity], isApps, creation: node }
    : undefined;
}

/** An instance of the project's own subclass counts as one of its base. */
export const libraryObject = (option: Single): Single => (option.kind === "object" && option.base) || option;

/** The server that a value is. One that is handed in by code that was not followed is known by what the file imports. */
export function serverOf(ev: Evaluation, receiver: Value, site: TS.Node): Server | undefined {
  const options = optionsOf(receiver).map(libraryObject);
  const known = options.flatMap((option) => serverNamed(ev, importedPath(option), option.node) ?? []);
  if (known.length > 0) return known[0];
  // Agent libraries have tools too.
  const isOther = (option: Single): boolean => option.kind === "object" || /^\w/.test(importedPath(option) ?? "");
  if (options.some(isOther)) return undefined;
  const { project } = ev.realm;
  const { path } = scriptOf(site);
  const imports = pythonSpecifiersIn(project.peek(path)!).join(" ");
  if (/:mcp\.server\.(mcpserver|apps|MCPServer)/.test(imports)) return { library: "mcp", version: [2, Infinity] };
  if (/:mcp\.server\.(fastmcp|FastMCP)/.test(imports)) return { library: "mcp", version: [1, Infinity] };
  if (/:fastmcp\b/.test(imports) || pythonDependency(project, path, "fastmcp")) return fastmcpAt(ev, site);
  const version = pythonDependency(project, path, "mcp");
  return version && { library: "mcp", version };
}

/** fastmcp's `@tool` and `@resource` also stand alone, for a provider to find. */
export function serverAt(ev: Evaluation, { receiver, site }: Invocation): Server | undefined {
  if (/^fastmcp\.(tools\.tool|resources\.resource)$/.test(importedPath(receiver) ?? "")) return fastmcpAt(ev, site);
  return ts.isCallExpression(site) && ts.isIdentifier(site.expression) ? undefined : serverOf(ev, receiver, site);
}
