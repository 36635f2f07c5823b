import { parseEnv } from "node:util";
import type { SourceFile } from "../files/source-file.ts";
import { HOLE } from "../model/hole.ts";

/** What a host, a piece of one or a port can be. Flags such as `false` fit too. */
const HOST_PIECE = /^[a-z\d.-]+(?::\d+)?$/;
const CREDENTIAL_NAME = /(?:^|_)(?:\w*(?:KEY|TOKEN|SECRET)|PASS\w*|PWD|CREDENTIALS?|SALT)(?:_|$)/i;

/** A URL without anything after its origin, where keys are often kept. */
function originOnly(text: string): string | undefined {
  const url = /^(?:https?|wss?):\/\//i.test(text) && URL.canParse(text) ? new URL(text) : undefined;
  if (!url) return undefined;
  const hasMore = url.pathname !== "/" || url.search !== "" || url.hash !== "";
  return url.origin + (hasMore ? `/${HOLE}` : text.endsWith("/") ? "/" : "");
}

function usableValue(name: string, value: string): string | undefined {
  // A developer's file says "development", and it is the code for production that is checked.
  if (name === "NODE_ENV") return undefined;
  const origins = value.split(/,(?=\s*\w+:\/\/)/).map((one) => originOnly(one.trim()));
  if (origins.every(Boolean)) return origins.join(",");
  return HOST_PIECE.test(value) && !CREDENTIAL_NAME.test(name) ? value : undefined;
}

/**
 * The values of dotenv files that can be part of an origin; later files win. The analysis never sees the others, so it
 * cannot print them. `privateValues` are those that are an origin's only where the app puts them in one.
 */
export function readEnvFiles(files: readonly SourceFile[]): { env: Record<string, string>; privateValues: string[] } {
  const written = new Map(
    files.flatMap(({ text }) => Object.entries(parseEnv(text.replace(/\r\n?/g, "\n")) as Record<string, string>)),
  );
  const expanded = new Map<string, string>();
  for (const [name, value] of written) {
    const lookUp = (reference: string, braced?: string, bare?: string): string =>
      expanded.get(braced ?? bare!) ?? written.get(braced ?? bare!) ?? reference;
    expanded.set(name, value.replace(/\$(?:\{(\w+)\}|(\w+))/g, lookUp));
  }
  const usable = [...expanded].flatMap(([name, value]) => {
    const kept = value.includes("$") ? undefined : usableValue(name, value);
    return kept === undefined ? [] : [[name, kept] as const];
  });
  const privateValues = usable.map(([, value]) => value).filter((one) => HOST_PIECE.test(one));
  return { env: Object.fromEntries(usable), privateValues };
}
