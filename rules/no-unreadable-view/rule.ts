import { at, isLive, textsOf, type Data, type Rule } from "@bridgelint/core/model";
import { linkedResources } from "../shared/views.ts";

const REMEDY = "so no host can show it: make its resources/read handler return the page";

/** An empty `text` is left to valid-view-html. */
const mayHaveBody = (item: Data): boolean =>
  item.kind === "unknown" || textsOf(at(item, "text")).length > 0 || textsOf(at(item, "blob")).some(Boolean);

export const noUnreadableView: Rule = {
  name: "no-unreadable-view",
  description: "Require a running server to return each view that it lists",
  severity: "error",
  needsServer: true,
  check(model, report) {
    if (!isLive(model)) return;
    for (const { resource, message, place } of model.live.failedReads) {
      report({
        place,
        subject: resource.uri,
        message: `Reading ${resource.uri} fails with "${message}", ${REMEDY}.`,
        related: [{ message: "It is listed here.", place: resource.place }],
        resource,
      });
    }
    for (const resource of linkedResources(model)) {
      const { uri, contents, place } = resource;
      if (contents.some(mayHaveBody)) continue;
      report({
        place: contents[0]?.place ?? place,
        subject: uri,
        message: `Reading ${uri} gives no item in contents with a text or a blob, ${REMEDY}.`,
        resource,
      });
    }
  },
};
