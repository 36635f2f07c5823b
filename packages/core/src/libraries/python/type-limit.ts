import { isAtLeast } from "../../files/packages.ts";
import type { Misuse, TypeLimit } from "../../model/framework.ts";
import { placeOf, scriptOf } from "../../syntax/script.ts";
import type { Evaluation } from "../../values/evaluation.ts";
import { knownString } from "../../values/strings.ts";
import type { Slot } from "../../values/value.ts";
import type { Invocation } from "./invocations.ts";
import { signatureOf } from "./language/objects.ts";
import type { Server } from "./servers.ts";
import { pythonDependency } from "./versions.ts";

// Older releases validate a resource's `mime_type` with a pattern that has no room for `;profile=mcp-app`.

const ACCEPTED_FROM = { fastmcp: [2, 14], mcp: [1, 23] } as const;

export function typeLimitOf(ev: Evaluation, server: Server, { site, decorated }: Invocation): TypeLimit | undefined {
  const { library } = server;
  const { project } = ev.realm;
  const { path } = scriptOf(site);
  const version =
    library === "mcp" ? project.memo(`mcp for ${path}`, () => pythonDependency(project, path, "mcp")) : server.version;
  if (!version || isAtLeast(version, [...ACCEPTED_FROM[library]])) return undefined;
  // The decorator of fastmcp 2 leaves the resource under the function's name, and assignments to it are not validated.
  const name = library === "fastmcp" && decorated ? knownString(ev.member(decorated, "__name__", site)) : undefined;
  return {
    acceptedFrom: library === "mcp" ? "mcp 1.23.3" : "fastmcp 2.14",
    definition: name && decorated?.kind === "function" ? { name, place: placeOf(decorated.node) } : undefined,
  };
}

/** The type that is assigned to the resource after its definition. */
export function assignedType(
  ev: Evaluation,
  { library, version }: Server,
  { decorated }: Invocation,
): Slot | undefined {
  const isResource = library === "fastmcp" && version[0] === 2 && decorated?.kind === "function";
  return isResource ? signatureOf(ev, decorated).slots.get("mime_type") : undefined;
}

export function refusedType(limit: TypeLimit | undefined, argument: Slot | undefined): Misuse[] {
  if (!limit || !knownString(argument?.get())?.includes(";")) return [];
  const message = `Before ${limit.acceptedFrom}, a mime_type with a parameter is refused, so the server does not start: upgrade to that version.`;
  return [{ about: "meta", place: placeOf(argument!.node), subject: "mime_type", message }];
}
