import { posix } from "node:path";
import { findNodeAtLocation, parseTree } from "jsonc-parser";
import { uniqueBy } from "../../collections.ts";
import { declaredRange, dependencyVersion, isAtLeast } from "../../files/packages.ts";
import { ancestors } from "../../files/paths.ts";
import type { Project } from "../../files/project.ts";
import type { Place } from "../../files/source-file.ts";
import type { Framework } from "../../model/framework.ts";
import type { SdkDependency, View } from "../../model/model.ts";
import { SDK_PACKAGE } from "../../model/ui-keys.ts";
import type { TS } from "../../syntax/compiler.ts";
import { placeOf, scriptOf } from "../../syntax/script.ts";
import type { Evaluation } from "../../values/evaluation.ts";
import { isNullish, type Value } from "../../values/value.ts";
import { isOfPackage } from "./recogniser.ts";

/** `registerAppTool` throws if its config has no `_meta`. Returns that misuse, if this config has none. */
export function appToolWithoutMeta(ev: Evaluation, config: Value, site: TS.Node): Framework | undefined {
  if (config.kind !== "object" || !isNullish(ev.ask(() => ev.member(config, "_meta", site)))) return undefined;
  const version = dependencyVersion(ev.realm.project, scriptOf(site).path, SDK_PACKAGE);
  if (version && !isAtLeast(version, [1, 0])) return undefined;
  const message =
    "registerAppTool throws at start-up, since this config has no _meta: add _meta: { ui: { resourceUri } }, or use server.registerTool for a tool with no view.";
  const misuse = { about: "meta", place: placeOf(config.node), subject: "_meta", message } as const;
  return { name: "ext-apps", ownsBridge: false, writesMeta: false, misuses: [misuse] };
}

/** The SDK's range in the nearest package.json that has it. */
function placeOfRange(project: Project, path: string): Place | undefined {
  for (const folder of ancestors(posix.dirname(path))) {
    const file = project.isFile(`${folder}/package.json`) ? project.peek(`${folder}/package.json`) : undefined;
    const tree = file && parseTree(file.text);
    const node = ["dependencies", "devDependencies", "peerDependencies"]
      .map((field) => tree && findNodeAtLocation(tree, [field, SDK_PACKAGE]))
      .find(Boolean);
    if (file && node) return { file, start: node.offset, end: node.offset + node.length };
  }
  return undefined;
}

/** The version of the SDK for each package whose views import it. */
export function sdkDependencies(project: Project, views: readonly View[]): SdkDependency[] {
  const users = views.filter(({ packages = [] }) => packages.some((specifier) => isOfPackage(specifier, SDK_PACKAGE)));
  const dependencies = uniqueBy(users, ({ place }) => posix.dirname(place.file.path)).flatMap((view) => {
    const { path } = view.place.file;
    const [range, version] = [declaredRange(project, path, SDK_PACKAGE), dependencyVersion(project, path, SDK_PACKAGE)];
    const place = version && project.memo(`sdk range ${posix.dirname(path)}`, () => placeOfRange(project, path));
    return range && version && place ? { range, major: version[0], place, view } : [];
  });
  return uniqueBy(dependencies, ({ place }) => place.file.path);
}
