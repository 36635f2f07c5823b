import { cached } from "../cached.ts";
import type { Method, Registration, Responder } from "../libraries/registration.ts";
import { LIMITS } from "../limits.ts";
import { branchFor } from "../syntax/branches.ts";
import type { TS } from "../syntax/compiler.ts";
import { Script, scriptOf } from "../syntax/script.ts";
import type { Evaluation } from "../values/evaluation.ts";
import { text } from "../values/strings.ts";
import { computed, either, elementsOf, NEVER, optionsOf, record, type Value } from "../values/value.ts";

/** Joins lists to the handlers that dispatch on `params.name` and `params.uri`. */
export function registrationsOf(ev: Evaluation, responders: readonly Responder[]): Registration[] {
  const answering = (method: Method): Responder[] => responders.filter((responder) => responder.method === method);
  const sibling = (method: Method, { owner }: Responder): Responder | undefined => {
    const all = answering(method);
    const own = all.filter((other) => other.owner === owner);
    const candidates = own.length > 0 ? own : all;
    const respond: Responder["respond"] = (params) => either(candidates.map((one) => one.respond(params)));
    return candidates[0] && { ...candidates[0], respond };
  };
  const entries = ({ respond, site }: Responder, key: string): Value[] =>
    ev.ask(() =>
      elementsOf(ev.member(respond({}), key, site))
        .flatMap(optionsOf)
        .filter((entry) => entry.kind !== "literal"),
    );

  const tools = answering("tools/list").flatMap((list) => {
    const call = sibling("tools/call", list);
    const strayResult = ev.lazy(list.site, () => call!.respond({ name: text("no such tool", list.site) }));
    const dispatcher = call
      ? {
          branches: branchNamesIn(scriptOf(call.site)),
        }
      : "none";
    return entries(list, "tools").map((definition): Registration => {
      if (definition.kind !== "object") return { kind: "unknown", what: "tool", site: list.site };
      const name = ev.ask(() => ev.member(definition, "name", definition.node), LIMITS.registrationSteps);
      const result = (): Value => (call ? ownResults(call.respond({ name }), strayResult()) : computed(list.site));
      return { kind: "tool", name, site: definition.node, definition, result, addsText: "never", dispatcher };
    });
  });

  const resources = answering("resources/read").flatMap((read): Registration[] => {
    const registration = (uri: Value, listing: Value, site: TS.Node): Registration => ({
      kind: "resource",
      uri,
      site,
      listing,
      read: () => read.respond({ uri }),
      reader: read.site,
    });
    const listed = (
      [
        ["resources/list", "resources", "uri"],
        ["resources/templates/list", "resourceTemplates", "uriTemplate"],
      ] as const
    ).flatMap(([method, key, uriKey]) => {
      const list = sibling(method, read);
      return (list ? entries(list, key) : []).map((listing): Registration =>
        listing.kind === "object"
          ? registration(
              ev.ask(() => ev.member(listing, uriKey, listing.node), LIMITS.registrationSteps),
              listing,
              listing.node,
            )
          : { kind: "unknown", what: "resource", site: list!.site },
      );
    });
    // A resource need not be listed: it exists if the handler answers for a URI that a tool links.
    const unlisted = tools
      .flatMap((tool) =>
        tool.kind === "tool" ? ev.ask(() => linkedUris(ev, tool.definition, tool.site), LIMITS.registrationSteps) : [],
      )
      .map((uri) => ({ ...registration(uri, record({}, read.site), read.site), isGuess: true }));
    return [...listed, ...unlisted, { kind: "read-handler", site: read.site, read: (uri) => read.respond({ uri }) }];
  });
  return [...tools, ...resources];
}

const branchNamesIn = cached((script: Script): string[] =>
  script.names.filter((name) => script.named(name).some(branchFor)),
);

function linkedUris(ev: Evaluation, definition: Value, node: TS.Node): Value[] {
  const meta = ev.member(definition, "_meta", node);
  const links = [
    ev.member(ev.member(meta, "ui", node), "resourceUri", node),
    ev.member(meta, "ui/resourceUri", node),
    ev.member(meta, "openai/outputTemplate", node),
  ];
  const strings = links.map((link) => optionsOf(link).filter((option) => option.kind === "string"));
  return strings.filter((options) => options.length > 0).map((options) => either(options));
}

/** If a name that no tool has leads to the same returns, the dispatch was not followed and they may be any tool's. */
function ownResults(results: Value, stray: Value): Value {
  const strayNodes = new Set(optionsOf(stray).map((option) => option.node));
  const isUndivided = optionsOf(results).every((option) => strayNodes.has(option.node));
  return either([results, NEVER], isUndivided);
}
