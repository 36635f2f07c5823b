import { LIBRARY_MODELS } from "../../libraries/libraries.ts";
import { isInDevelopmentBranch } from "../../reach/reach.ts";
import type { TS } from "../../syntax/compiler.ts";
import { conditionsAt } from "../../syntax/conditions.ts";
import { scriptOf } from "../../syntax/script.ts";
import { isMet } from "../../values/control.ts";
import { Evaluator } from "../../values/evaluator.ts";
import { serverRealm } from "../../values/server-realm.ts";
import { literal, type Part, type Value } from "../../values/value.ts";
import type { ViewCode } from "../code.ts";
import { literalOf } from "./defaults.ts";

class WithoutNodeEnv extends Evaluator {
  override member(value: Value, key: string, node: TS.Node): Value {
    return key === "NODE_ENV" ? literal(undefined, node) : super.member(value, key, node);
  }
}

/**
 * Whether a server writes a URL into its page in development only. Unlike a view's build, a deployed server often has
 * no NODE_ENV, so what it does without one counts.
 */
export function isForDevelopment({ project, graph }: ViewCode, parts: readonly Part[]): boolean {
  const node = literalOf(parts);
  if (!node || graph.scripts.includes(scriptOf(node)) || !isInDevelopmentBranch(project, node)) return false;
  const ev = new WithoutNodeEnv(serverRealm(project, LIBRARY_MODELS));
  return conditionsAt(node).some((condition) => ev.ask(() => isMet(ev, condition, ev.root)) === false);
}
