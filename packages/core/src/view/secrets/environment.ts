import { cached } from "../../cached.ts";
import { uniqueBy } from "../../collections.ts";
import { placeKey } from "../../files/source-file.ts";
import { LIMITS } from "../../limits.ts";
import type { Behaviour } from "../../model/behaviour.ts";
import type { TS } from "../../syntax/compiler.ts";
import { accessOn, keyOf, accessNamedBy } from "../../syntax/nodes.ts";
import { placeOf } from "../../syntax/script.ts";
import { isEnvironmentVariable } from "../../values/members.ts";
import { optionsOf, type Hole, type Single, type Value } from "../../values/value.ts";
import type { ViewCode } from "../code.ts";
import { namesCredential } from "./credentials.ts";

/** Bundlers write the variables with these prefixes into the code. */
const INLINED = /^(VITE|NEXT_PUBLIC|REACT_APP|NUXT_PUBLIC|PUBLIC)_/;
/** Calls whose result still holds their first argument, or the string that they are called on. */
const KEEPS_ARGUMENT = /^(JSON\.stringify|encodeURI(Component)?|String|btoa)\(\)$/;
const KEEPS_RECEIVER = /^(replace(All)?|trim|toString)$/;

/** What the server writes into the holes of a page, also inside JSON. `node` is the hole. */
export const valuesInHoles = cached((code: ViewCode): { value: Single; node: TS.Node }[] => {
  const holes = new Set(code.graph.documents.flatMap(({ source }) => (source.holes ?? []) as Hole[]));
  return [...holes].flatMap(({ hole, node }) => {
    const values = new Set(optionsOf(hole));
    for (const value of values) {
      if (values.size > LIMITS.holeValues) {
        code.addUnresolved(node, "What the server writes here is too large to be searched for credentials in full.");
        break;
      }
      for (const part of partsKeptIn(value).flatMap(optionsOf)) values.add(part);
    }
    return Array.from(values, (value) => ({ value, node }));
  });
});

function partsKeptIn(value: Single): readonly Value[] {
  if (value.kind === "string") return value.parts.flatMap((part) => ("hole" in part ? [part.hole] : []));
  if (value.kind === "array") return value.items;
  if (value.kind === "object") return Array.from(value.slots.values(), (slot) => slot.get());
  if (value.kind !== "unknown" || !value.args) return [];
  if (KEEPS_ARGUMENT.test(value.path ?? "")) return value.args.slice(0, 1).map((argument) => argument());
  // A pattern that matches most of a key is there to hide it.
  const escapes = value.args.every(
    (argument) => !/\.|\\w|\[\^/.test(String((argument() as { value?: unknown }).value ?? "")),
  );
  return value.of?.of && KEEPS_RECEIVER.test(value.of.key ?? "") && escapes ? [value.of.of] : [];
}

export function findExposedVariables(code: ViewCode): Behaviour["exposedVariables"] {
  const fromServer = valuesInHoles(code).flatMap(({ value, node }) =>
    value.kind === "unknown" && isEnvironmentVariable(value) && namesCredential(value.key!)
      ? [{ name: value.key!, place: placeOf(node), by: "server" as const }]
      : [],
  );
  const fromBundler = code.ownNamed("env").flatMap((env) => {
    const owner = accessNamedBy(env);
    const read = owner && accessOn(owner);
    const name = (read && keyOf(read)) ?? "";
    const isExposed = read && INLINED.test(name) && namesCredential(name.replace(INLINED, ""));
    return isExposed && code.runsInBrowser(read) && code.isShipped(read)
      ? [{ name, place: placeOf(read), by: "bundler" as const }]
      : [];
  });
  return uniqueBy([...fromServer, ...fromBundler], ({ name, place }) => name + placeKey(place));
}
