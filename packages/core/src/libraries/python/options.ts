import { LIMITS } from "../../limits.ts";
import type { TS } from "../../syntax/compiler.ts";
import { scriptOf } from "../../syntax/script.ts";
import type { Evaluation } from "../../values/evaluation.ts";
import { draftOf, emptyDraft, spreadInto } from "../../values/objects.ts";
import { isNullish, mapOptions, optionsOf, type ObjectValue, type Slot, type Value } from "../../values/value.ts";
import { toJson, type LibraryInstance } from "./language/json.ts";
import { spellingOf, type Server } from "./servers.ts";

/** The keywords of `Apps` that go into `_meta.ui`. */
const UI_KEYWORDS = ["resource_uri", "visibility", "csp", "permissions", "domain", "prefers_border"];

/** The slot of a keyword, unless it is missing or `None`. */
export function keywordSlot({ slots }: ObjectValue, keyword: string): Slot | undefined {
  const slot = slots.get(keyword);
  return slot && !isNullish(slot.get()) ? slot : undefined;
}

function uiOf(server: Server, options: ObjectValue): Slot | undefined {
  if (server.isApps) {
    const slots = new Map([...options.slots].filter(([keyword]) => UI_KEYWORDS.includes(keyword)));
    const ui: LibraryInstance = { ...options, slots, className: "Apps" };
    return { get: () => ui, node: options.node };
  }
  // The betas of version 3 call it `ui`.
  const app = server.library === "fastmcp" ? (keywordSlot(options, "app") ?? keywordSlot(options, "ui")) : undefined;
  const value = app?.get();
  if (value?.kind !== "literal") return app;
  // With Prefab, `app=True` links a page that the library serves itself.
  return value.value && !scriptOf(value.node).source.text.includes('$import("prefab_ui') ? app : undefined;
}

/** The `_meta` that the keywords of a decorator give. `app` takes the place of the whole of `meta["ui"]`. */
export function metaOf(ev: Evaluation, server: Server, options: ObjectValue): Slot | undefined {
  const [meta, ui] = [keywordSlot(options, "meta"), uiOf(server, options)];
  const withUi = (): Value =>
    mapOptions(meta?.get() ?? emptyDraft(ui!.node.parent), (option) => {
      const draft = option.kind === "object" ? draftOf(option) : emptyDraft(ui!.node);
      if (option.kind !== "object") spreadInto(ev, draft, option);
      draft.slots.set("ui", ui!);
      return draft;
    });
  const slot = meta ?? ui;
  return slot && { ...slot, get: ev.lazy(slot.node, () => toJson(ev, ui ? withUi() : slot.get(), spellingOf(server))) };
}

/** The entry that a decorator's keywords give in a list. Its place is the call's parentheses, where a fix can add one. */
export const listingOf = ({ open, node }: ObjectValue, slots: Record<string, Slot | undefined>): ObjectValue => ({
  kind: "object",
  slots: new Map(Object.entries(slots).filter((entry): entry is [string, Slot] => entry[1] !== undefined)),
  open,
  node,
});

export const slotOf = (ev: Evaluation, node: TS.Node, compute: () => Value): Slot => ({
  get: ev.lazy(node, compute),
  node,
});

/** Whether a value is known, and has one alternative throughout. */
export function isSingle(value: Value, depth = 0): boolean {
  if (value.kind === "string") return value.parts.every((part) => "text" in part);
  if (value.kind === "object")
    return depth >= LIMITS.wrapperDepth || [...value.slots.values()].every(({ get }) => isSingle(get(), depth + 1));
  return value.kind !== "unknown" && optionsOf(value).length === 1;
}
