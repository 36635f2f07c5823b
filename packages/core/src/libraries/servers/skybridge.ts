import type { Framework, Misuse } from "../../model/framework.ts";
import { HOLE } from "../../model/hole.ts";
import type { TS } from "../../syntax/compiler.ts";
import type { Script } from "../../syntax/script.ts";
import type { Evaluation } from "../../values/evaluation.ts";
import { eachInvocation, methodCalls } from "../../values/invocations.ts";
import { array, computed, isNullish, mapOptions, record, type Value } from "../../values/value.ts";
import type { Registration } from "../registration.ts";
import { byMethods, definitionOf, type Definition } from "./definitions.ts";
import { lostVisibility, misuseAt } from "./misuse.ts";
import { ownSources, type OriginClues } from "./own-origin.ts";
import type { ServerLibrary } from "./recogniser.ts";
import { textItem } from "./results.ts";
import { changed, extended, linked, mayBeObject, merged, only, uriFrom, without } from "./shapes.ts";
import { toolFrom } from "./tools.ts";
import { entryNamed, viewResource } from "./views.ts";

const framework: Framework = {
  name: "skybridge",
  ownsBridge: true,
  writesMeta: true,
  hashesDomain: true,
  suppliesDomain: true,
};

const ORIGIN_CLUES: OriginClues = { entryPoints: ["skybridge/server"], likely: [`https://${HOLE}.alpic.live`] };

const viewPaths = (folder: string) => (name: string) =>
  ["tsx", "jsx"].flatMap((type) => [`${folder}/${name}.${type}`, `${folder}/${name}/index.${type}`]);

/** skybridge hands `redirectDomains` to ChatGPT under that host's own key. */
const standardUi = (ui: Value): Value => changed(ui, "csp", (csp) => without(csp, ["redirectDomains"]));

/** `content` may be a string or a single item. */
const normalised = (content: Value, site: TS.Node): Value =>
  mapOptions(content, (option) => {
    if (option.kind === "string") return array([textItem(option, site)], site);
    return option.kind === "object" ? array([option], site) : option;
  });

/** A `ui` in `view._meta` takes the place of the one that skybridge makes, with the origin that the view's code loads from. */
function replacedUi(given: Definition): Misuse[] {
  if (!isNullish(given.option("view", "_meta", "ui", "csp", "resourceDomains"))) return [];
  return misuseAt(given, ["view", "_meta", "ui"], {
    about: "meta",
    message:
      "A ui in view._meta replaces the CSP that skybridge makes, so hosts block the view's own script: set csp, domain and prefersBorder on the view itself, or list the server's origin in this ui's csp.resourceDomains.",
  });
}

/** From 1.0: `registerTool({ name, view }, handler)`. */
function tool(given: Definition): Registration[] {
  const { ev, site, options, option, callback: handler } = given;
  if (isNullish(handler)) return [];
  const wrap = (returned: Value): Value => changed(returned, "content", (content) => normalised(content, site));
  if (isNullish(option("view"))) return [toolFrom(given, { framework, handler, wrap })];

  const component = option("view", "component");
  const uri = uriFrom("ui://views/ext-apps/", component, ".html", site);
  const ui = standardUi(only(option("view"), ["csp", "domain", "prefersBorder"]));
  const isReplaced = mayBeObject(option("view", "_meta", "ui"));
  const definition = linked(ev, options, uri, site);
  const withViewId = (returned: Value): Value =>
    changed(wrap(returned), "_meta", (meta) => extended(meta, { viewUUID: computed(site) }, site));
  return [
    toolFrom(given, { framework: { ...framework, allowsOneToolPerView: true }, handler, definition, wrap: withViewId }),
    viewResource({
      uri,
      site,
      framework: isReplaced
        ? { ...framework, hashesDomain: false, misuses: replacedUi(given) }
        : { ...framework, lacksPermissions: true },
      meta: merged(ev, record({ ui }, site), option("view", "_meta"), site),
      entry: entryNamed(ev.realm.project, component, viewPaths("views"), site),
      addedSources: isReplaced ? {} : ownSources(ev, site, ORIGIN_CLUES, option("view", "domain")),
    }),
  ];
}

/** Before 1.0: `registerWidget(name, resource, tool, handler)`, which was first called `widget`. */
function widgets(ev: Evaluation, script: Script): Registration[] {
  const calls = [...methodCalls(script, "registerWidget"), ...methodCalls(script, "widget")];
  return calls.flatMap((site) =>
    eachInvocation(ev, site, 0).flatMap((args): Registration[] => {
      const [name, resource, config, handler] = args.map((argument) => argument());
      if (!name || !resource || !config || !handler) return [];
      const uri = uriFrom("ui://widgets/ext-apps/", name, ".html", site);
      const meta = ev.member(resource, "_meta", site);
      // The tool's own `_meta.ui` is overwritten.
      const definition = changed(config, "_meta", (own) => without(own, ["ui"]));
      const given = definitionOf(ev, site, record({ config }, site));
      const misuses = lostVisibility(
        given,
        ["config", "_meta", "ui", "visibility"],
        "skybridge 0.x overwrites the _meta.ui of a widget's tool",
        "upgrade to skybridge 1, which keeps it",
      );
      return [
        toolFrom(given, {
          framework: { ...framework, visibilityOption: "none", misuses },
          name,
          handler,
          definition: linked(ev, definition, uri, site),
        }),
        viewResource({
          uri,
          site,
          framework,
          meta: changed(meta, "ui", standardUi),
          entry: entryNamed(ev.realm.project, name, viewPaths("widgets"), site),
          addedSources: ownSources(ev, site, ORIGIN_CLUES, ev.member(ev.member(meta, "ui", site), "domain", site)),
        }),
      ];
    }),
  );
}

export const skybridge: ServerLibrary = {
  name: "skybridge",
  registers: [
    byMethods("skybridge", { registerTool: { what: "tool", read: tool } }),
    {
      packageName: "skybridge",
      claims: (file) => /\.\s*(registerWidget|widget)\b/.test(file.text),
      recognise: widgets,
    },
  ],
  generatedViews: { uri: /^ui:\/\/(views|widgets)\/(ext-apps|apps-sdk)\//, framework },
};
