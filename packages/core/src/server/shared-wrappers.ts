import { cached } from "../cached.ts";
import type { ResourceFacts, ToolFacts } from "../facts/server-facts.ts";
import { isScript } from "../files/paths.ts";
import type { Project } from "../files/project.ts";
import { importersOf } from "../files/resolve.ts";
import { placeKey } from "../files/source-file.ts";
import { LIBRARY_MODELS } from "../libraries/libraries.ts";
import { LIMITS } from "../limits.ts";
import { at, objectsOf, type Data } from "../model/data.ts";
import { HOLE } from "../model/hole.ts";
import { ts, type TS } from "../syntax/compiler.ts";
import { accessOn, callOf, enclosingFunction, wrapped } from "../syntax/nodes.ts";
import { everyBindingIn, localReferences, type Binding } from "../syntax/scope.ts";
import { bindingValue } from "../values/bindings.ts";
import type { Evaluation } from "../values/evaluation.ts";
import { Evaluator } from "../values/evaluator.ts";
import { serverRealm } from "../values/server-realm.ts";
import { knownString } from "../values/strings.ts";
import { optionsOf } from "../values/value.ts";
import { writesThrough } from "../values/writes.ts";
import { recogniseSdk } from "./sdk.ts";
import { sourceReaderOf, type FileReader } from "./source-reader.ts";

/**
 * A large server often has one module that calls the SDK, and a file for each tool that calls that module.
 * Reading the module once for each caller lets an edit to one tool keep the answers about all the others.
 * Nothing if the callers could affect one another, or if any registration is not plainly one caller's.
 */
export function readerByCaller(project: Project, path: string): FileReader | undefined {
  const callers = isScript(path) ? [...new Set(importersOf(project, path))] : [];
  const sites = callers.length >= LIMITS.wrapperCallers ? wrappedSitesIn(project, path) : [];
  if (sites.length === 0) return undefined;
  const parts = callers.map((caller) => sourceReaderOf(project, path, caller));
  const tools = parts.flatMap(({ facts }) => facts.tools);
  const resources = parts.flatMap(({ facts }) => facts.resources);
  const owners = new Map(
    parts.flatMap((part) => [...part.facts.tools, ...part.facts.resources].map(({ key }) => [key, part])),
  );
  const reached = new Set(parts.flatMap((part) => part.sites));
  const registered = new Set(tools.flatMap(({ meta }) => placesOfObjects(meta)));
  const isRegistered = (descriptor: Data): boolean =>
    placesOfObjects(at(descriptor, "_meta")).every((one) => registered.has(one));
  const isDivisible =
    parts.every(({ facts }) => facts.descriptors.every(isRegistered)) &&
    owners.size === tools.length + resources.length &&
    reached.size === sites.length &&
    sites.every((site) => reached.has(site)) &&
    tools.every(({ name }) => !name.startsWith("<")) &&
    resources.every(({ uris }) => uris.every((uri) => !uri.includes(HOLE)));
  if (!isDivisible) return undefined;

  const ownerOf = ({ key }: ToolFacts | ResourceFacts): FileReader => owners.get(key)!;
  return {
    facts: { path, tools, resources, descriptors: [], gaps: parts.flatMap(({ facts }) => facts.gaps) },
    get syntaxErrors() {
      return parts.flatMap(({ syntaxErrors }) => syntaxErrors);
    },
    call: (tool) => ownerOf(tool).call(tool),
    uncheckedInputOf: (tool) => ownerOf(tool).uncheckedInputOf(tool),
    throwIn: (tool) => ownerOf(tool).throwIn(tool),
    read: (resource) => ownerOf(resource).read(resource),
    viewEntryOf: (key) => owners.get(key)!.viewEntryOf(key),
    // Only the SDK's own registrations are among the sites, so there is no handler for other URIs.
    unlisted: () => [],
  };
}

const placesOfObjects = cached((data: Data) => objectsOf(data).map(({ place }) => placeKey(place)));

/** A module's calls of the SDK, if it keeps no state and leaves the name of each to its callers. */
const wrappedSitesIn = (project: Project, path: string): TS.Node[] =>
  project.memo(`wrapped registrations in ${path}`, () => {
    // Without its callers, a mere wrapper is quickly read.
    let isCutShort = false;
    const ev = new Evaluator({
      ...serverRealm(project, LIBRARY_MODELS),
      steps: LIMITS.propertySteps,
      onCutShort: () => (isCutShort = true),
      importersOf: () => [],
      neighboursOf: (script) => [script],
    });
    const [script] = ev.realm.scriptsOf(path);
    if (!script) return [];
    const registrations = ev.ask(() => recogniseSdk(ev, script), LIMITS.serverSteps);
    const isNamedHere = registrations.some(
      (one) =>
        knownString(one.kind === "tool" ? one.name : one.kind === "resource" ? one.uri : undefined) !== undefined,
    );
    if (registrations.length === 0 || isNamedHere || isCutShort) return [];
    const hasState = everyBindingIn(script.ast).some((binding) =>
      ev.ask(() => mayHoldState(ev, binding), LIMITS.serverSteps),
    );
    return hasState ? [] : [...new Set(registrations.map(({ site }) => site))];
  });

/** Whether one caller could leave something for another in a top-level variable, or in the module that it comes from. */
function mayHoldState(ev: Evaluation, binding: Binding): boolean {
  if (ts.isFunctionDeclaration(binding.declaration)) return false;
  const uses = localReferences(binding).filter(enclosingFunction);
  if (uses.length === 0) return false;
  const options = optionsOf(ev.budget.cap(() => bindingValue(ev, binding, ev.root), LIMITS.propertySteps));
  const isEmpty = options.some((one) =>
    one.kind === "object" ? one.slots.size === 0 : one.kind === "array" && one.items.length === 0,
  );
  // A function of this module is covered by the variables that it uses.
  const isOwnCode = options.some((one) =>
    one.kind === "function" ? one.node.parent !== binding.declaration : one.kind === "object" || one.kind === "class",
  );
  const isWritten = writesThrough(ev, uses, ev.root, undefined, 0).length > 0;
  return isEmpty || isWritten || (isOwnCode && uses.some(isCalledForEffect));
}

/** `remember(tool);` and `registry.tools.remember(tool);` */
function isCalledForEffect(use: TS.Node): boolean {
  const [access, call] = [accessOn(use), callOf(use)];
  return access ? isCalledForEffect(access) : call !== undefined && ts.isExpressionStatement(wrapped(call).parent);
}
