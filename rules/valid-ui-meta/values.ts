import {
  at,
  CSP_LISTS,
  hostsWith,
  isAbsent,
  LEGACY_CSP_KEY,
  LEGACY_LISTS,
  PERMISSIONS,
  removeProperty,
  scalarOf,
  stringsOf,
  textAt,
  textOf,
  type CspList,
  type Data,
  type Fault,
  type Fix,
  type Model,
  type Property,
} from "@bridgelint/core";
import { fixOf, setKey, setValue } from "../shared/fixes.ts";
import { entriesOf, meantKey, unknownKey, wrongVariant } from "./keys.ts";

const wrongShape = (property: Property, path: string, shape: string, fixes: Fix[] = []): Fault => ({
  place: property.valuePlace,
  subject: path,
  message: `${path} has a shape that hosts ignore or refuse: write ${shape}.`,
  fixes,
});

/** What is wrong inside one key of a resource's `_meta.ui`. */
export function valueFaults(property: Property): Fault[] {
  if (property.key === "csp") return cspFaults(property);
  if (property.key === "permissions") return permissionFaults(property);
  const isWrongBorder =
    property.key === "prefersBorder" && wrongVariant(property.value, (one) => typeof scalarOf(one) === "boolean");
  return isWrongBorder ? [wrongShape(property, "_meta.ui.prefersBorder", "true or false")] : [];
}

/** `flag && value` gives false, which hosts take for nothing. */
const isOff = (data: Data): boolean => scalarOf(data) === false;

function cspFaults(csp: Property): Fault[] {
  if (wrongVariant(csp.value, (one) => one.kind === "object" || isOff(one)))
    return [wrongShape(csp, "_meta.ui.csp", "an object of lists, such as { connectDomains: […] }")];
  return entriesOf(csp.value).flatMap(({ object, property }) => {
    const { key, value, valuePlace } = property;
    if (!CSP_LISTS.includes(key as CspList)) return unknownKey(object, property, "_meta.ui.csp", CSP_LISTS);
    const wrong = wrongVariant(value, (one) => one.kind === "array" || isOff(one));
    if (!wrong) return [];
    const edit = wrong === value && textOf(wrong) ? setValue(property, `[${textAt(valuePlace)}]`) : undefined;
    return [
      wrongShape(property, `_meta.ui.csp.${key}`, "an array of origins", fixOf("Put it in an array", "unsafe", edit)),
    ];
  });
}

function permissionFaults(permissions: Property): Fault[] {
  if (wrongVariant(permissions.value, (one) => one.kind === "object" || isOff(one))) {
    const names = stringsOf(permissions.value)?.map((name) => meantKey(name, PERMISSIONS));
    const code = names?.every(Boolean)
      ? `{ ${names.map((name) => `${name}: {}`).join(", ")} }`.replace("{  }", "{}")
      : undefined;
    const fixes = fixOf(`Write ${code}`, "unsafe", code ? setValue(permissions, code) : undefined);
    return [wrongShape(permissions, "_meta.ui.permissions", code ?? "an object, such as { camera: {} }", fixes)];
  }
  return entriesOf(permissions.value).flatMap(({ object, property }) => {
    const { key, value, owner } = property;
    if (!PERMISSIONS.some((known) => known === key))
      return unknownKey(object, property, "_meta.ui.permissions", PERMISSIONS);
    if (!wrongVariant(value, (one) => one.kind === "object")) return [];
    const path = `_meta.ui.permissions.${key}`;
    if (isOff(value))
      return [
        wrongShape(
          property,
          path,
          "{} to ask for it, or leave the key out",
          fixOf(`Remove ${key}`, "safe", owner && removeProperty(property)),
        ),
      ];
    return [
      wrongShape(
        property,
        path,
        "{}",
        fixOf("Write {}", "unsafe", scalarOf(value) === true ? setValue(property, "{}") : undefined),
      ),
    ];
  });
}

/** ChatGPT's own key takes snake_case lists. */
export function legacyCspFaults({ hosts: targets }: Model, meta: Data): Fault[] {
  const hosts = hostsWith(targets, "readsOpenaiKeys");
  if (!hosts) return [];
  return entriesOf(at(meta, LEGACY_CSP_KEY)).flatMap(({ object, property }): Fault[] => {
    const { key, keyPlace } = property;
    const meant = CSP_LISTS.includes(key as CspList) ? LEGACY_LISTS[key as CspList] : undefined;
    if (!meant || object.properties.has(meant) || !isAbsent(at(meta, "ui", "csp", key))) return [];
    return [
      {
        place: keyPlace,
        subject: `${LEGACY_CSP_KEY}.${key}`,
        message: `${hosts.titles} has no ${key} in "${LEGACY_CSP_KEY}": write ${meant}, or declare the list in _meta.ui.csp.`,
        hosts: hosts.names,
        fixes: fixOf(`Rename ${key} to ${meant}`, "unsafe", setKey(property, meant)),
      },
    ];
  });
}
