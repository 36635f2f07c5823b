import { LIMITS } from "../limits.ts";
import { at, isAbsent, propertiesAt, stringsOf, textsOf, type Data } from "../model/data.ts";
import type { Audience, Tool } from "../model/model.ts";
import { codeOf, placeOf } from "../syntax/script.ts";
import type { Evaluation } from "../values/evaluation.ts";
import { HOLE, knownString } from "../values/strings.ts";
import { toData } from "../values/to-data.ts";
import { computed, optionsOf, record, type Value } from "../values/value.ts";
import type { ToolRegistration } from "./registration.ts";
import { uncheckedInputOf } from "./unchecked-input.ts";

/** The keys that link a tool to a view, in the order in which hosts read them. */
export const LINK_KEYS = [["ui", "resourceUri"], ["ui/resourceUri"], ["openai/outputTemplate"]];

export function linkIn(meta: Data): Tool["link"] {
  for (const property of LINK_KEYS.flatMap((keys) => propertiesAt(meta, ...keys))) {
    if (!isAbsent(property.value)) return { uri: textsOf(property.value)[0] ?? HOLE, property };
  }
  return undefined;
}

export function visibilityIn(meta: Data): Audience[] | undefined {
  const visibility = at(meta, "ui", "visibility");
  if (isAbsent(visibility)) return ["model", "app"];
  return stringsOf(visibility)?.filter((audience) => audience === "model" || audience === "app");
}

/** A call such as `log.tool("show", { id })` looks like a registration, but has no handler. */
export const isCallable = ({ handler }: ToolRegistration): boolean =>
  !handler || !optionsOf(handler).every(({ kind }) => kind === "object" || kind === "string" || kind === "array");

/** `server.tool(name, …, handler)` has no config object, and which of its arguments is which is not worked out. */
function definitionOf({ definition, site }: ToolRegistration): Value {
  if (definition.kind !== "object" || definition.node !== site || definition.slots.size > 0) return definition;
  return record({ inputSchema: computed(site), annotations: computed(site) }, site);
}

export function toTool(ev: Evaluation, registration: ToolRegistration, server: string): Tool {
  const { name, site, result, addsText, framework, dispatcher } = registration;
  const definition = definitionOf(registration);
  const nameNode = optionsOf(name)[0]?.node ?? site;
  const known = knownString(name);
  // Where a name is written tells a wrapper's tools apart.
  const place = placeOf(known === undefined ? site : nameNode);
  const data = toData(ev, definition, place);
  const meta = at(data, "_meta");
  let results: Data | undefined;
  let checked: { input: Tool["uncheckedInput"] } | undefined;
  return {
    name: known ?? `<${codeOf(nameNode).slice(0, 40)}>`,
    place,
    server,
    definition: data,
    meta,
    link: linkIn(meta),
    visibility: visibilityIn(meta),
    get result() {
      return (results ??= toData(ev, ev.ask(result, LIMITS.toolSteps), place));
    },
    get uncheckedInput() {
      checked ??= {
        input: ev.ask(() => uncheckedInputOf(ev, { ...registration, definition }, server), LIMITS.toolSteps),
      };
      return checked.input;
    },
    addsText,
    framework,
    dispatcher,
  };
}
