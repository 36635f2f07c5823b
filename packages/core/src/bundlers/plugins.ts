import { posix } from "node:path";
import { packageFolderOf } from "../files/packages.ts";
import type { Project } from "../files/project.ts";
import { scriptsIn } from "../syntax/file-scripts.ts";
import { bundlerConfigs } from "./configs.ts";

/** The hooks by which a plugin of Vite, Rollup or esbuild decides what an import gives. */
const IMPORT_HOOKS = ["resolveId", "load", "transform", "onResolve", "onLoad"];

/** Whether a config names a page and has a plugin of its own, which may give an importer the page's build instead. */
export function mayImportBuildOf(project: Project, page: string): boolean {
  const namesPage = (text: string): boolean => posix.basename(text) === posix.basename(page);
  return bundlerConfigs(project)
    .filter((config) => packageFolderOf(project, config) === packageFolderOf(project, page))
    .flatMap((config) => scriptsIn(project.file(config)))
    .some((script) => IMPORT_HOOKS.some((hook) => script.named(hook).length > 0) && script.names.some(namesPage));
}
