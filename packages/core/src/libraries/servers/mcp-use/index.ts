import type { CallModel } from "../../../values/evaluation.ts";
import { text } from "../../../values/strings.ts";
import { array, computed, either, isNullish, literal, record, type Value } from "../../../values/value.ts";
import type { Registration } from "../../registration.ts";
import { byMethods, type Definition } from "../definitions.ts";
import { contextArguments, type ServerLibrary } from "../recogniser.ts";
import { structuredResult, textItem, textResult } from "../results.ts";
import { firstGiven } from "../shapes.ts";
import { ORIGIN_CLUES } from "./shared.ts";
import { tool } from "./tools.ts";
import { uiResource, widgetFiles } from "./widgets.ts";

/** A resource whose contents are the author's. */
function resource({ ev, site, options, option, callback }: Definition): Registration[] {
  const uri = firstGiven(option("uri"), option("uriTemplate"), option("resourceTemplate", "uriTemplate"));
  const read = (): Value => {
    const answer = ev.invoke(firstGiven(callback, option("readCallback")), contextArguments(site), site);
    // It also takes what the helpers for a tool's result return, and converts that.
    return isNullish(ev.member(answer, "content", site)) ? answer : computed(site);
  };
  return [{ kind: "resource", uri, site, listing: options, read }];
}

const textHelper: CallModel = ({ arg, node }) => textResult(arg(0), node);

/** Its text is the `message`, else that of the `output`, else blank. */
const widget: CallModel = ({ ev, arg, node }) => {
  const option = (...keys: string[]): Value => keys.reduce((owner, key) => ev.member(owner, key, node), arg(0));
  const [message, output] = [option("message"), option("output", "content")];
  const written = isNullish(message) ? output : array([textItem(computed(node), node)], node);
  const content = firstGiven(written, array([textItem(text("", node), node)], node));
  const [own, props] = [option("output", "structuredContent"), firstGiven(option("props"), option("data"))];
  const structuredContent = own.kind === "unknown" ? either([own, props], true) : firstGiven(own, props);
  return record({ content, structuredContent, _meta: option("metadata") }, node);
};

const HELPERS: Record<string, CallModel> = {
  ...Object.fromEntries(["text", "markdown", "html", "xml", "css", "javascript"].map((name) => [name, textHelper])),
  error: ({ arg, node }) => textResult(arg(0), node, { isError: literal(true, node) }),
  object: ({ arg, node }) => structuredResult(arg(0), node),
  // 1.x wraps the list in `{ data }`, and 2.x does not.
  array: ({ node }) => structuredResult(computed(node), node),
  widget,
};

export const mcpUse: ServerLibrary = {
  name: "mcp-use",
  returns: Object.fromEntries(
    ORIGIN_CLUES.entryPoints.flatMap((entryPoint) =>
      Object.entries(HELPERS).map(([name, model]) => [`${entryPoint}#${name}`, model]),
    ),
  ),
  registers: [
    byMethods("mcp-use", {
      tool: { what: "tool", read: tool },
      resource: { what: "resource", read: resource },
      resourceTemplate: { what: "resource", read: resource },
      uiResource: { what: "resource", read: uiResource },
    }),
    widgetFiles,
  ],
};
