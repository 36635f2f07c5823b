import { dependencyVersion, isAtLeast } from "../../files/packages.ts";
import type { Framework } from "../../model/framework.ts";
import { LEGACY_MIME_TYPE, VIEW_MIME_TYPE } from "../../model/ui-keys.ts";
import { scriptOf } from "../../syntax/script.ts";
import type { CallModel } from "../../values/evaluation.ts";
import { knownString, text } from "../../values/strings.ts";
import { computed, isNullish, isTruthy, mapOptions, record, type Value } from "../../values/value.ts";
import type { Library } from "../library.ts";
import { definitionOf, type Definition } from "./definitions.ts";
import { misuseAt } from "./misuse.ts";
import { firstGiven, merged } from "./shapes.ts";
import { pageOf } from "./views.ts";

const PACKAGE = "@mcp-ui/server";

function uiResource(given: Definition): Value {
  const { ev, site, option } = given;
  const [appsSdk, mcpApps] = ["appsSdk", "mcpApps"].map((adapter) => isTruthy(option("adapters", adapter, "enabled")));
  const version = dependencyVersion(ev.realm.project, scriptOf(site).path, PACKAGE);
  const isStandard = !version || isAtLeast(version, [6, 0]);
  const isUrl = knownString(option("content", "type")) === "externalUrl";

  const mimeType = (): Value => {
    if (isUrl) return text(isStandard ? VIEW_MIME_TYPE : "text/uri-list", site);
    if (appsSdk === undefined || mcpApps === undefined) return computed(site);
    const own = option("adapters", "appsSdk", "mimeType");
    if (appsSdk) return isNullish(own) ? text(LEGACY_MIME_TYPE, site) : own;
    return text(mcpApps || isStandard ? VIEW_MIME_TYPE : "text/html", site);
  };
  const framework: Framework = {
    name: PACKAGE,
    // An adapter connects, and translates the page's MCP-UI messages.
    ownsBridge: isUrl || appsSdk !== false || mcpApps !== false,
    writesMeta: isUrl,
    misuses: misuseAt(given, ["content", "iframeUrl"], {
      about: "meta",
      message: `${PACKAGE} sends an externalUrl as the text of the page, so an MCP Apps host shows the bare URL or nothing: use { type: "rawHtml", htmlString } with the page itself, or with an <iframe> whose origin is in frameDomains.`,
    }),
  };
  const html = pageOf(framework, firstGiven(option("content", "htmlString"), option("content", "iframeUrl")));
  const _meta = merged(ev, option("metadata"), option("resourceProps", "_meta"), site);
  const resource = record({ uri: option("uri"), mimeType: mimeType(), text: html, _meta }, site);
  return record({ type: text("resource", site), resource }, site);
}

const createUiResource: CallModel = ({ ev, arg, node }) =>
  mapOptions(arg(0), (options) =>
    options.kind === "object" ? uiResource(definitionOf(ev, node, options)) : computed(node),
  );

export const mcpUi: Library = { name: PACKAGE, returns: { [`${PACKAGE}#createUIResource`]: createUiResource } };
