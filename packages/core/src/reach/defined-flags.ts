import { bundlerConfigs, configEvaluator } from "../bundlers/configs.ts";
import { packageFolderOf } from "../files/packages.ts";
import { isInside } from "../files/paths.ts";
import type { Project } from "../files/project.ts";
import { ts, type TS } from "../syntax/compiler.ts";
import { calleeName, callTaking, nameOf, unwrap, wrapped } from "../syntax/nodes.ts";
import { codeOf } from "../syntax/script.ts";
import type { Evaluation } from "../values/evaluation.ts";
import { Evaluator } from "../values/evaluator.ts";
import { knownString } from "../values/strings.ts";
import { agreed, type Value } from "../values/value.ts";

/** The `define` option of esbuild, Vite and their kin, or the argument of webpack's `DefinePlugin`. */
function isDefineTable(table: TS.Node): boolean {
  const { parent } = wrapped(table);
  const call = callTaking(table)?.call;
  return call
    ? calleeName(call) === "DefinePlugin"
    : ts.isPropertyAssignment(parent) && nameOf(parent.name) === "define";
}

/** A table's values are code, such as `"false"` or `JSON.stringify(false)`, or plain booleans. */
const truthOf = (value: Value): boolean | undefined =>
  agreed(value, (option) => {
    if (option.kind === "unknown")
      return option.path === "JSON.stringify()" && option.args?.[0] ? truthOf(option.args[0]()) : undefined;
    const code = option.kind === "literal" ? String(option.value) : knownString(option);
    return code === "true" || code === "false" ? code === "true" : undefined;
  });

/** Of `watch ? a : b`, the branch in which the same test makes the table's `NODE_ENV` "production". */
function inProduction(ev: Evaluation, { initializer, parent }: TS.PropertyAssignment): TS.Node {
  const own = unwrap(initializer);
  const mode = parent.properties
    .filter(ts.isPropertyAssignment)
    .find(({ name }) => nameOf(name) === "process.env.NODE_ENV");
  const choice = mode && unwrap(mode.initializer);
  if (!choice || !ts.isConditionalExpression(choice) || !ts.isConditionalExpression(own)) return own;
  const branch = (["whenTrue", "whenFalse"] as const).find(
    (side) => knownString(ev.evaluate(choice[side]))?.slice(1, -1) === "production",
  );
  return branch && codeOf(choice.condition) === codeOf(own.condition) ? own[branch] : own;
}

/** The boolean that a production build writes for a global, if the bundler configs of the file's package agree on one. */
export function definedFlag(project: Project, path: string, name: string): boolean | undefined {
  const folder = packageFolderOf(project, path);
  const values = project.memo(`defined flag ${name} in ${folder}`, () => {
    // On the view's side, `NODE_ENV` is "production".
    const ev = new Evaluator({ ...configEvaluator(project).realm, side: "view" });
    return bundlerConfigs(project)
      .filter((config) => isInside(config, folder) && project.file(config)?.text.includes(name))
      .flatMap((config) => ev.realm.scriptsOf(config))
      .flatMap((script) => script.named(name).map(({ parent }) => parent))
      .filter(ts.isPropertyAssignment)
      .filter((entry) => nameOf(entry.name) === name && isDefineTable(entry.parent))
      .map((entry) => ev.ask(() => truthOf(ev.evaluate(inProduction(ev, entry)))));
  });
  return new Set(values).size === 1 ? values[0] : undefined;
}
