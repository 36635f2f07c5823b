import {
  at,
  checkEach,
  cite,
  hostsWith,
  hostsWithout,
  inPython,
  isAbsent,
  PERMISSIONS,
  placeKey,
  setPath,
  shown,
  uniqueBy,
  variantsOf,
  type Data,
  type Fix,
  type Model,
  type Place,
  type Resource,
  type Rule,
} from "@bridgelint/core/model";
import { fixOf } from "../shared/fixes.ts";

const PATH = ["_meta", "ui", "permissions"];

export const requirePermission: Rule = {
  name: "require-permission",
  description: "Require a resource to declare the camera, microphone, location and clipboard access that its view uses",
  severity: "warn",
  fixes: ["unsafe"],
  check: checkEach(
    ({ views }) => views,
    (model, view, report) => {
      // One declaration covers every use.
      for (const { permission, api, place } of uniqueBy(view.behaviour.permissionUses, (use) => use.permission)) {
        // VS Code grants the clipboard to every view, and a device to none.
        const affected = hostsWithout(
          model.hosts,
          permission === "clipboardWrite" ? "alwaysAllowsClipboard" : "neverAllowsDevices",
        );
        if (!affected && permission !== "clipboardWrite") {
          const { titles } = hostsWith(model.hosts, "neverAllowsDevices")!;
          const message = `${api} is refused in ${titles}, whatever the resource declares: take this input another way.`;
          report({ place, subject: permission, message, view });
        }
        if (!affected) continue;
        const lacking = view.resources.filter((one) => lacks(model, one, permission));
        for (const resource of uniqueBy(lacking, (one) => placeKey(declarationOf(one)))) {
          const declaration = declarationOf(resource);
          report({
            place,
            subject: permission,
            message: `${api} is refused in ${shown(resource.uri)}: ${addition(resource, permission)} (${cite(model, declaration)}).`,
            related: [{ message: `The permissions of ${shown(resource.uri)} belong here.`, place: declaration }],
            hosts:
              permission === "clipboardWrite" && affected.names.length < model.hosts.length
                ? affected.names
                : undefined,
            fixes: declare(resource, permission),
            view,
            resource,
          });
        }
      }
    },
  ),
};

const declarationOf = (resource: Resource): Place => at(ownerOf(resource), ...PATH).place;

function addition(resource: Resource, permission: string): string {
  const python = inPython(resource, [...PATH, permission], "{}");
  return python ? `write ${python}` : `add ${permission}: {} to its _meta.ui.permissions`;
}

/** Permissions that are misplaced, misspelled or of the wrong shape are the fault, and valid-ui-meta reports them. */
function lacks({ tools }: Model, resource: Resource, permission: string): boolean {
  if (resource.framework?.lacksPermissions) return false;
  const owners = [...resource.contents, resource.listing];
  const misplaced = [
    ...owners.map((owner) => at(owner, "_meta", "permissions")),
    ...tools.filter((tool) => tool.resource === resource).map(({ meta }) => at(meta, "ui", "permissions")),
  ];
  const isWithout = (permissions: Data): boolean =>
    variantsOf(permissions).every((variant) => {
      if (variant.kind !== "object") return isAbsent(variant);
      const keys = [...variant.properties.keys()];
      return !variant.open && keys.every((key) => key !== permission && PERMISSIONS.some((known) => known === key));
    });
  return (
    resource.contents.length > 0 && misplaced.every(isAbsent) && owners.every((owner) => isWithout(at(owner, ...PATH)))
  );
}

/** A first `ui` on the content item would take the place of the listing's whole. */
function ownerOf({ contents, listing }: Resource): Data {
  const hasUi = (owner: Data): boolean => !isAbsent(at(owner, "_meta", "ui"));
  return !hasUi(contents[0]!) && hasUi(listing) ? listing : contents[0]!;
}

function declare(resource: Resource, permission: string): Fix[] {
  if (resource.contents.length !== 1) return [];
  return fixOf(
    `Ask for the ${permission} permission`,
    "unsafe",
    setPath(ownerOf(resource), [...PATH, permission], "{}"),
  );
}
