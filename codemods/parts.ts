import { LEGACY_VISIBILITY_KEY, type Model, type Project, type Resource } from "@bridgelint/core/model";
import { legacyResources } from "./legacy.ts";
import { Plan } from "./plan.ts";
import { markFrameworks, markIdentity, markResultLinks, markUnreadServers } from "./server/manual.ts";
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
  model: Model,
  { only = TRANSFORMS, dropLegacy = false, bridge = "sdk" }: MigrationOptions = {},
): Promise<Plan> {
  const plan = new Plan();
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
    markUnreadServers(plan, project, model);
  }
  // Links go through the bridge, so a view that has none gets it first.
  if (runs("views") || runs("links"))
    await migrateViews(plan, project, model, {
      bridge,
      sendsLinks: runs("links"),
      isLegacy: (view) => view.resources.some(isLegacy),
    });
  return plan;
}
