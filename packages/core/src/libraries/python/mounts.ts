import { isPython } from "../../files/python.ts";
import type { TS } from "../../syntax/compiler.ts";
import type { Evaluation } from "../../values/evaluation.ts";
import { concat, fromParts, knownString, partsOf, patternOf, sliceParts, text } from "../../values/strings.ts";
import { mapOptions, optionsOf, type Value } from "../../values/value.ts";
import { invocationsOf, type Invocation } from "./invocations.ts";
import { argument } from "./language/arguments.ts";
import { libraryObject, type Server } from "./servers.ts";

interface Mount {
  /** The calls that create the two servers. */
  child: TS.Node;
  parents: TS.Node[];
  namespace: Value | undefined;
  /** The dict that renames some of the child's tools. */
  toolNames: Value | undefined;
}

const creationsOf = (value: Value | undefined): TS.Node[] =>
  value ? optionsOf(value).map((option) => libraryObject(option).node) : [];

const namespaceOf = ({ args }: Invocation): Value | undefined =>
  argument(args, 1, "namespace") ?? argument(args, 1, "prefix");

function mountsIn(ev: Evaluation): Mount[] {
  const { project } = ev.realm;
  const files = project.memo("python mounts", () =>
    [...project.listed].filter(
      (path) => isPython(path) && /\.(mount|import_server)\(\s*[^\s"']/.test(project.file(path)?.text ?? ""),
    ),
  );
  const isKnown = (mount: Invocation): boolean => !namespaceOf(mount) || knownString(namespaceOf(mount)) !== undefined;
  return files
    .flatMap((path) => ev.realm.scriptsOf(path))
    .flatMap((script) => ["mount", "import_server"].flatMap((method) => invocationsOf(ev, script, method, isKnown)))
    .flatMap((mount) =>
      creationsOf(argument(mount.args, 0, "server")).map((child) => ({
        child,
        parents: creationsOf(mount.receiver),
        namespace: knownString(namespaceOf(mount)) === "" ? undefined : namespaceOf(mount),
        toolNames: argument(mount.args, 2, "tool_names"),
      })),
    );
}

/** For each way in which a server is reached, the mounts that lead to it, the innermost first. */
export function mountsOf(ev: Evaluation, { library, creation }: Server): Mount[][] {
  if (library !== "fastmcp" || !creation) return [[]];
  const mounts = ev.remember<Mount[]>("mounts", ev.realm, [], () => mountsIn(ev));
  const above = (server: TS.Node | undefined, below: Mount[]): Mount[][] => {
    const own = mounts.filter((mount) => mount.child === server && !below.includes(mount));
    return own.length === 0 ? [below] : own.flatMap((mount) => above(mount.parents[0], [...below, mount]));
  };
  return above(creation, []);
}

/** In fastmcp 2, a name from `tool_names` is final. Later versions put the namespace before it too. */
export const mountedName = ({ version }: Server, name: Value, mounts: readonly Mount[], site: TS.Node): Value =>
  mounts.reduce((inner, { namespace, toolNames }) => {
    const renamed = toolNames?.kind === "object" ? toolNames.slots.get(knownString(inner) ?? "")?.get() : undefined;
    if (!namespace || (renamed && version[0] < 3)) return renamed ?? inner;
    return concat([namespace, text("_", site), renamed ?? inner], optionsOf(name)[0]?.node ?? site);
  }, name);

/** `ui://view` becomes `ui://namespace/view`. A tool's link is left as it is written. */
export const mountedUri = (uri: Value, mounts: readonly Mount[]): Value =>
  mounts.reduce(
    (inner, { namespace }) =>
      mapOptions(inner, (option) => {
        const end = option.kind === "string" ? patternOf(option.parts).indexOf("://") + 3 : 0;
        if (!namespace || option.kind !== "string" || end < 3) return option;
        const { parts, node } = option;
        return fromParts(
          [
            ...sliceParts(parts, 0, end),
            ...partsOf(namespace, node),
            ...text("/", node).parts,
            ...sliceParts(parts, end),
          ],
          node,
        );
      }),
    uri,
  );
