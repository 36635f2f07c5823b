import {
  groupBy,
  importersOf,
  insertBefore,
  isTyped,
  reachable,
  startOf,
  type Edit,
  type Project,
  type SourceFile,
} from "@bridgelint/core/model";
import { packageFolderOf, scriptsIn } from "@bridgelint/core/syntax";
import type { HostNeeds } from "../host/needs.ts";
import { hostModule, moduleOverScript } from "../host/source.ts";
import { addImport, specifierFor } from "../imports.ts";
import { commonFolder, freePath } from "../new-files.ts";
import { ORDER } from "../plan.ts";
import { format, styleFor } from "../style.ts";
import { breaksBuild } from "./builds.ts";
import { addDependencies, appNameFor, SDK_KILOBYTES, sdkFor } from "./dependencies.ts";
import type { Group } from "./groups.ts";
import type { ViewMigration } from "./migration.ts";
import { isTypedScript, type ScriptContext } from "./script-context.ts";

/** The host module goes beside the code that uses it, in the package that the others import. */
function folderFor(project: Project, users: readonly string[]): string {
  const packages = [...groupBy(users, (path) => packageFolderOf(project, path)).values()];
  const isImportedByOthers = (files: string[]): boolean =>
    [...reachable(files, (path) => importersOf(project, path))].some(
      (path) => packageFolderOf(project, path) !== packageFolderOf(project, files[0]!),
    );
  return outsideRoutes(project, commonFolder(packages.find(isImportedByOthers) ?? packages[0]!));
}

/** Next.js takes every module in its `pages` folder for a route. */
function outsideRoutes(project: Project, folder: string): string {
  const parent = folder.replace(/\/pages(\/.*)?$/, "");
  return parent.endsWith("/src") || project.isFile(`${parent}/package.json`) ? parent : folder;
}

interface HostUsers extends Pick<Group, "build"> {
  contexts: readonly ScriptContext[];
  /** Entries that use nothing of the host, and must still connect. */
  idle: readonly string[];
  needs: HostNeeds;
  /** Their pages hold the connection. */
  isOverScript: boolean;
}

/** The major version of ext-apps to build on, unless it is not wanted, or would break the install or the build. */
function sdkAt(
  { project, bridge }: ViewMigration,
  path: string,
  { isOverScript, build }: HostUsers,
): 1 | 2 | undefined {
  const major = bridge === "inline" || isOverScript || build === "separate" ? undefined : sdkFor(project, path);
  return major && !breaksBuild(project, path, major) ? major : undefined;
}

/** Writes the host module, its imports and its dependencies. */
export async function addHostModule(migration: ViewMigration, hostUsers: HostUsers): Promise<void> {
  const { plan, project, rename } = migration;
  const { contexts, idle, needs, isOverScript, build } = hostUsers;
  const importing = groupBy(
    contexts.filter(({ access, uses }) => access === "import" && uses.size > 0),
    ({ script }) => script.path,
  );
  const users = [...new Set([...importing.keys(), ...idle])];
  if (users.length === 0) return;
  const isTypedModule = users.some((path) => isTyped(path) || scriptsIn(project.peek(path)).some(isTypedScript));
  const path = freePath(project, plan, folderFor(project, users), "mcp-host", isTypedModule ? "ts" : "js");
  const sdk = sdkAt(migration, path, hostUsers);
  const options = { ...needs, appName: appNameFor(project, path), sdk, isModule: true, isTyped: isTypedModule };
  const sample = project.peek(users[0]!)!;
  const style = styleFor(project, path, startOf(sample), scriptsIn(sample)[0]);
  const code = await format(rename(isOverScript ? moduleOverScript(options) : hostModule(options)), style);
  plan.create(path, code, users, sdk && `${packageFolderOf(project, path)}/package.json`);
  plan.needsRebuild = true;
  if (sdk) {
    addDependencies(plan, project, path, sdk);
    const message = `ext-apps adds about ${SDK_KILOBYTES[sdk]} KB to each minified bundle, and more to one that is not. --bridge inline writes a host with no dependency.`;
    plan.note({
      kind: "choice",
      place: startOf(project.peek(`${packageFolderOf(project, path)}/package.json`)!),
      message,
    });
  }

  for (const user of users) {
    const names = [...new Set((importing.get(user) ?? []).flatMap(({ uses }) => [...uses]))];
    // Rollup names a shared chunk after its last module.
    plan.edit(importInto(project, project.peek(user)!, names, path, build === "shared-chunk"), ORDER.preamble);
  }
}

/** A component's scripts and its template share what the first script imports. One that has none is given one. */
function importInto(
  project: Project,
  file: SourceFile,
  names: readonly string[],
  target: string,
  isFirst: boolean,
): Edit {
  const [script] = scriptsIn(file);
  if (script) return addImport(project, script, names, target, { isFirst });
  const specifier = JSON.stringify(specifierFor(project, file.path, target));
  return insertBefore(startOf(file), `<script>\n  import { ${names.join(", ")} } from ${specifier};\n</script>\n\n`);
}
