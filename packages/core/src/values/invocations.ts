import { LIMITS } from "../limits.ts";
import type { TS } from "../syntax/compiler.ts";
import { accessNamedBy, callOf, type CallNode } from "../syntax/nodes.ts";
import { isReference } from "../syntax/scope.ts";
import type { Script } from "../syntax/script.ts";
import { argumentsOf } from "./arguments.ts";
import { contextsOf, isSkipped } from "./contexts.ts";
import type { Evaluation } from "./evaluation.ts";
import { flowOf } from "./flow.ts";
import { readsNamedBy } from "./references.ts";
import { knownString } from "./strings.ts";
import { computed, isExternal, type Frame, type Lazy, type Value } from "./value.ts";

export const methodCalls = (script: Script, method: string): CallNode[] =>
  script.named(method).flatMap((name) => callOf(accessNamedBy(name)) ?? []);

/** The calls of a package's export, under any alias. */
export function importedCalls(ev: Evaluation, script: Script, name: string, path: RegExp): CallNode[] {
  const reads = script.named(name).flatMap((node) => (isReference(node) ? [node] : readsNamedBy(ev, node)));
  const calls = reads
    .filter((read) => isExternal(ev.evaluate(read), path))
    .flatMap((read) => flowOf(ev, read).uses)
    .flatMap((use) => callOf(use) ?? []);
  return [...new Set(calls)];
}

/**
 * The argument lists of a call, one for each caller or loop turn that gives its `key` argument another value.
 * `nameIn` takes the name from an argument that holds more. Each argument has an allowance of its own.
 */
export function eachInvocation(
  ev: Evaluation,
  call: CallNode,
  key: number,
  nameIn = (value: Value) => value,
): Lazy[][] {
  const argumentsIn = (frame: Frame): Lazy[] =>
    ev
      .ask(() => argumentsOf(ev, call, frame), LIMITS.registrationSteps)
      .map((get) => () => ev.ask(get, LIMITS.registrationSteps));
  const isNamed = (frame: Frame): boolean => {
    const name = (): Value | undefined => {
      const given = argumentsOf(ev, call, frame)[key];
      return given && nameIn(given());
    };
    // A name that takes long to find here is cheap to find for each caller.
    return knownString(ev.ask(name, LIMITS.propertySteps)) !== undefined;
  };
  return ev.ask(() => {
    const frames = contextsOf(ev, call, ev.root, LIMITS.wrapperDepth, isNamed);
    if (ev.isExhausted || frames.length > LIMITS.alternatives) ev.realm.onCutShort?.(call);
    return frames.filter((frame) => !ev.ask(() => isSkipped(ev, call, frame))).map(argumentsIn);
  });
}

export const runtimeArgument =
  (name: string, node: TS.Node): Lazy =>
  () => ({ ...computed(node), reason: `comes from the ${name}`, path: `?${name}` });
