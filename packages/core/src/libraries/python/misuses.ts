import type { Misuse } from "../../model/framework.ts";
import { LEGACY_LINK_KEY } from "../../model/ui-keys.ts";
import { placeOf } from "../../syntax/script.ts";
import type { ObjectValue } from "../../values/value.ts";
import { changed, without } from "../servers/shapes.ts";
import { camelCase } from "./language/classes.ts";
import { classNameOf } from "./language/objects.ts";
import { keywordSlot } from "./options.ts";

const FOR_TOOLS = ["resource_uri", "resourceUri", "visibility"];

/** Leaves out the keywords that fastmcp refuses on a resource, so that only `misusesIn` reports them. */
export const withoutRefused = (options: ObjectValue): ObjectValue =>
  changed(options, "app", (app) =>
    classNameOf(app) === "fastmcp.AppConfig" ? without(app, FOR_TOOLS) : app,
  ) as ObjectValue;

/** What fastmcp discards or refuses among the keywords of a decorator, and what hosts do not read there. */
export function misusesIn(options: ObjectValue, of: "tool" | "resource"): Misuse[] {
  const [app, meta, annotations] = ["app", "meta", "annotations"].map((keyword) => {
    const value = keywordSlot(options, keyword)?.get();
    return value?.kind === "object" ? value : undefined;
  });
  const misuses: Misuse[] = [];
  const ui = app && meta && keywordSlot(meta, "ui");
  const lost = ui?.get();
  const has = (key: string): boolean => [...app!.slots.keys()].some((keyword) => camelCase(keyword) === key);
  const keys = lost?.kind === "object" && !app?.open ? [...lost.slots.keys()].filter((key) => !has(key)) : [];
  if (ui && keys.length > 0) {
    misuses.push({
      about: keys.includes("resourceUri") ? "link" : "meta",
      place: placeOf(ui.node),
      subject: "_meta.ui",
      message: `fastmcp puts app= in the place of the whole of meta["ui"], so hosts never get ${keys.join(" or ")}: move it into app=.`,
    });
  }
  const isConfig = of === "resource" && app !== undefined && classNameOf(app) === "fastmcp.AppConfig";
  for (const keyword of isConfig ? FOR_TOOLS : []) {
    const slot = keywordSlot(app!, keyword);
    const message = `fastmcp refuses ${keyword} on a resource, so the server does not start: set it on the tool alone.`;
    if (slot && !slot.optional) misuses.push({ about: "meta", place: placeOf(slot.node), subject: keyword, message });
  }
  const misplaced = of === "tool" && !meta && !app && annotations && keywordSlot(annotations, LEGACY_LINK_KEY);
  if (misplaced) {
    const message = `Hosts ignore ${LEGACY_LINK_KEY} in annotations, so no view is shown: move it to meta=.`;
    misuses.push({ about: "link", place: placeOf(misplaced.node), subject: LEGACY_LINK_KEY, message });
  }
  return misuses;
}
