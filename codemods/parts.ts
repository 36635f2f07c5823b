import {
  at,
  buildModel,
  LEGACY_LINK_KEY,
  LEGACY_VISIBILITY_KEY,
  propertiesAt,
  type Project,
  type Resource,
  type SourceFile,
} from "@bridgelint/core/model";
import { isPython } from "@bridgelint/core/syntax";
import { legacyResources } from "./legacy.ts";
import { hasMockIn, legacyServersIn } from "./other-files.ts";
import { Plan } from "./plan.ts";
import { markFrameworks, markIdentity, markOtherServer, markResultLinks } from "./server/manual.ts";
import { migrateMimeType } from "./server/mime-type.ts";
import { migrateResources } from "./server/resources.ts";
import { migrateTools } from "./server/tools.ts";
import { widenTypes } from "./server/types.ts";
import { TRANSFORMS, type TransformName } from "./transform-names.ts";
import type { BridgeKind } from "./view/migration.ts";
import { migrateViews } from "./view/views.ts";

export interface MigrationOptions {
  /** Default: all. */
  only?: readonly TransformName[];
  /** Remove the aliases that now have a standard key beside them. */
  dropLegacy?: boolean;
  bridge?: BridgeKind;
}

/** Plans some parts of the migration of a whole project, or all. */
export async function planParts(
  project: Project,
  { only = TRANSFORMS, dropLegacy = false, bridge = "sdk" }: MigrationOptions = {},
): Promise<Plan> {
  const plan = new Plan();
  const model = buildModel(project, { needsEveryResult: true });
  const runs = (name: TransformName): boolean => only.includes(name);
  const legacy = legacyResources(model);
  const isLegacy = (resource: Resource): boolean => legacy.has(resource);

  if (runs("tool-link") || runs("visibility"))
    migrateTools(plan, project, model, { link: runs("tool-link"), visibility: runs("visibility"), dropLegacy });
  if (runs("resource-meta")) migrateResources(plan, project, model, { dropLegacy, isLegacy });
  if (!plan.isEmpty) widenTypes(plan, project, (key) => dropLegacy || key === LEGACY_VISIBILITY_KEY);
  if (runs("mime-type")) migrateMimeType(plan, project, model, isLegacy);
  if (runs("tool-link")) {
    markFrameworks(plan, project, model);
    markResultLinks(plan, model);
    markIdentity(plan, project);
    // Python that the engine has read is migrated like JavaScript.
    const links = [...model.toolMetas, ...model.tools.map(({ result }) => at(result, "_meta"))].flatMap((meta) =>
      propertiesAt(meta, LEGACY_LINK_KEY),
    );
    const read = new Set([...links, ...model.resources].map(({ place }) => place.file));
    const isRead = (file: SourceFile): boolean =>
      read.has(file) || (isPython(file.path) && !file.text.includes(LEGACY_LINK_KEY) && project.listed.has(file.path));
    for (const server of legacyServersIn(project).filter((file) => !isRead(file))) markOtherServer(plan, server);
  }
  // Links go through the bridge, so a view that has none gets it first.
  if (runs("views") || runs("links"))
    await migrateViews(plan, project, model, {
      hasMock: hasMockIn(project),
      bridge,
      sendsLinks: runs("links"),
      isLegacy: (view) => view.resources.some(isLegacy),
    });
  return plan;
}
