import { posix } from "node:path";
import { cached } from "../../cached.ts";
import { declaredRange, packageFolderOf } from "../../files/packages.ts";
import { ancestors } from "../../files/paths.ts";
import { probe } from "../../files/resolve.ts";
import { serverEvaluator } from "../../libraries/libraries.ts";
import { placeOf } from "../../syntax/script.ts";
import type { ViewCode } from "../code.ts";
import { expressionUnder, type Load } from "./load.ts";

/** The option by which each bundler puts an origin before the view's own scripts and styles. */
const BASE_OPTIONS = [
  ["next.config", "assetPrefix"],
  ["vite.config", "base"],
  ["webpack.config", "publicPath"],
] as const;

const SINGLE_FILE_PLUGIN = "vite-plugin-singlefile";

/** The build puts scripts and stylesheets into the page. */
export function inlinesAssets({ project, entry }: ViewCode): boolean {
  const first = entry.files[0] ?? entry.pages[0]?.path;
  return first !== undefined && declaredRange(project, first, SINGLE_FILE_PLUGIN) !== undefined;
}

export const loadsByBundler = cached(({ project, entry }: ViewCode): Load[] => {
  const [first] = entry.files;
  if (!first || !entry.isBundled) return [];
  const packageFolder = packageFolderOf(project, first);
  const folders = [...ancestors(posix.dirname(first))].filter((folder) => folder.length >= packageFolder.length);
  return BASE_OPTIONS.filter(([name]) => name.startsWith("next") === entry.isServerRendered).flatMap(
    ([name, option]) => {
      const path = folders.map((folder) => probe(project, posix.join(folder, name))).find(Boolean);
      if (!path || !project.file(path)?.text.includes(option)) return [];
      const ev = serverEvaluator(project);
      return (
        ev.realm
          .scriptsOf(path)
          // A single-file build inlines everything, whatever its base.
          .filter((script) => script.named(SINGLE_FILE_PLUGIN).length + script.named("viteSingleFile").length === 0)
          .flatMap((script) => script.named(option))
          .flatMap((key): Load[] => {
            const value = expressionUnder(key);
            return value
              ? [{ url: () => ev.evaluate(value), kinds: ["script"], use: placeOf(key.parent), hasBase: true }]
              : [];
          })
      );
    },
  );
});
