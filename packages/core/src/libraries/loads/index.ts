import type { Library } from "../library.ts";
import { ASSET_LIBRARIES } from "./assets.ts";
import { CLIENT_LIBRARIES } from "./clients.ts";
import { EDITOR_LIBRARIES } from "./editors.ts";
import { GRAPHICS_LIBRARIES } from "./graphics.ts";
import { MAP_LIBRARIES } from "./maps.ts";
import { PLAYER_LIBRARIES } from "./players.ts";
import { RUNTIME_LIBRARIES } from "./runtimes.ts";
import { selfContained } from "./self-contained.ts";
import { SERVICE_LIBRARIES } from "./services.ts";

export const LOADING_LIBRARIES: readonly Library[] = [
  ...ASSET_LIBRARIES,
  ...CLIENT_LIBRARIES,
  ...EDITOR_LIBRARIES,
  ...GRAPHICS_LIBRARIES,
  ...MAP_LIBRARIES,
  ...PLAYER_LIBRARIES,
  ...RUNTIME_LIBRARIES,
  ...SERVICE_LIBRARIES,
  selfContained,
];

const byName = (names: "packages" | "globals"): ReadonlyMap<string, Library> =>
  new Map(
    LOADING_LIBRARIES.flatMap((library) => library.loads?.[names]?.map((name) => [name, library] as const) ?? []),
  );

const BY_PACKAGE = byName("packages");
export const LIBRARY_GLOBALS = byName("globals");

/** The CDNs that serve any package under its own name. */
const PACKAGE_CDN =
  /^(?:https?:)?\/\/(?:unpkg\.com\/|(?:cdn|fastly)\.jsdelivr\.net\/npm\/|esm\.(?:sh|run)\/(?:v\d+\/|\*)?|cdn\.skypack\.dev\/|ga\.jspm\.io\/npm:|cdnjs\.cloudflare\.com\/ajax\/libs\/)/i;

export const isOnPackageCdn = (url: string): boolean => PACKAGE_CDN.test(url);

const HAS_URLS = LOADING_LIBRARIES.filter(({ loads }) => loads?.urls);
/** One test in place of dozens, since few of an app's URLs are a library's. */
const ANY_URL = new RegExp(HAS_URLS.map(({ loads }) => loads!.urls!.source).join("|"), "i");

/** The entry for a package's specifier, or for the URL of a script or stylesheet. */
export function libraryAt(specifier: string): Library | undefined {
  if (specifier.startsWith("data:")) return undefined;
  const served =
    specifier.includes("//") && ANY_URL.test(specifier) && HAS_URLS.find(({ loads }) => loads?.urls?.test(specifier));
  if (served) return served;
  const withoutVersion = specifier.replace(PACKAGE_CDN, "").replace(/(?<=[^/])@[^/]*|\?.*/g, "");
  const segments = withoutVersion.toLowerCase().split("/");
  // An entry point may have an entry of its own, so the longest match wins.
  return segments
    .map((_segment, cut) => BY_PACKAGE.get(segments.slice(0, segments.length - cut).join("/")))
    .find(Boolean);
}
