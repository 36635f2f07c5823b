import { fileEntry } from "../../facts/view-entry.ts";
import type { Framework } from "../../model/framework.ts";
import type { TS } from "../../syntax/compiler.ts";
import type { Script } from "../../syntax/script.ts";
import type { Evaluation } from "../../values/evaluation.ts";
import { text } from "../../values/strings.ts";
import { computed, isNullish, mapOptions, optionsOf, type ObjectValue, type Value } from "../../values/value.ts";
import type { Registration } from "../registration.ts";
import {
  exportsOf,
  resultOf,
  siteOfExport,
  withoutExtension,
  type FrameworkRecogniser,
  type ServerLibrary,
} from "./recogniser.ts";
import { textResult } from "./results.ts";
import { changed, extended, linked, uriFrom } from "./shapes.ts";
import { viewResource } from "./views.ts";

const framework: Framework = {
  name: "sunpeak",
  ownsBridge: true,
  writesMeta: true,
  suppliesDomain: true,
  teardownHook: "useTeardown",
};

const TOOL_FILE = /\/src\/tools\/[^/]+\.ts$/;
const VIEW_FILE = /\/src\/resources\/([^/]+)\/\1\.tsx$/;

/** A build appends its time to this. */
const uriOf = (name: Value, site: TS.Node): Value => uriFrom("ui://", name, "", site);

function tool(ev: Evaluation, script: Script, exports: ObjectValue): Registration[] {
  const site = siteOfExport(exports, "tool");
  if (!site || !exports.slots.has("default")) return [];
  const read = (owner: Value, key: string): Value => ev.member(owner, key, site);
  const schemas = { inputSchema: read(exports, "schema"), outputSchema: read(exports, "outputSchema") };
  const config = extended(read(exports, "tool"), schemas, site);
  const [resource, handler] = [read(config, "resource"), read(exports, "default")];
  const nameNode = optionsOf(resource).find(({ kind }) => kind === "string")?.node;
  const definition = isNullish(resource) ? config : linked(ev, config, uriOf(resource, site), nameNode ?? site);
  const result = (): Value =>
    mapOptions(resultOf(ev, handler, site), (option) => (option.kind === "string" ? textResult(option, site) : option));
  const name = text(withoutExtension(script.path), site);
  return [{ kind: "tool", name, site, definition, handler, result, addsText: "never", framework }];
}

function view(ev: Evaluation, script: Script, exports: ObjectValue): Registration[] {
  const site = siteOfExport(exports, "resource");
  if (!site) return [];
  const config = ev.member(exports, "resource", site);
  const ownName = ev.member(config, "name", site);
  const name = isNullish(ownName) ? text(withoutExtension(script.path), site) : ownName;
  // A domain may be a map, from which each host gets its own.
  const resolved = (domain: Value): Value =>
    mapOptions(domain, (one) => (one.kind === "object" ? computed(one.node) : one));
  const meta = changed(ev.member(config, "_meta", site), "ui", (ui) => changed(ui, "domain", resolved));
  return [viewResource({ uri: uriOf(name, site), site, framework, meta, entry: fileEntry(script.path, true) })];
}

/** A file in `src/tools` is a tool, and `src/resources/name/name.tsx` a view. */
const files: FrameworkRecogniser = {
  packageName: "sunpeak",
  claims: (file) => TOOL_FILE.test(file.path) || VIEW_FILE.test(file.path),
  recognise(ev, script) {
    const exports = exportsOf(ev, script);
    if (!exports) return [];
    return TOOL_FILE.test(script.path) ? tool(ev, script, exports) : view(ev, script, exports);
  },
};

export const sunpeak: ServerLibrary = { name: "sunpeak", registers: [files] };
