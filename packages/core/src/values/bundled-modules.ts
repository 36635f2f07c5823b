import { ts, type TS } from "../syntax/compiler.ts";
import { isFunction, unwrap, type FunctionNode } from "../syntax/nodes.ts";
import { namedWithin } from "../syntax/scope.ts";
import type { Evaluation } from "./evaluation.ts";
import { enter } from "./frames.ts";
import { resolve } from "./references.ts";
import { computed, record, type Value } from "./value.ts";

/** It makes the object `{ exports: {} }`. */
const makesModule = (helper: TS.Node): boolean =>
  namedWithin(helper, "exports").some(
    ({ parent }) =>
      ts.isPropertyAssignment(parent) &&
      parent.parent.properties.length === 1 &&
      ts.isObjectLiteralExpression(parent.initializer) &&
      parent.initializer.properties.length === 0,
  );

/** The factory behind `var load = __commonJS((exports, module) => …)`, as esbuild and Bun wrap a CommonJS module. */
function factoryLoadedBy(ev: Evaluation, callee: TS.Node): FunctionNode | undefined {
  const declaration = ts.isIdentifier(callee) ? resolve(ev, callee)?.declaration : undefined;
  const wrapping = declaration && ts.isVariableDeclaration(declaration) ? declaration.initializer : undefined;
  if (!wrapping || !ts.isCallExpression(wrapping) || wrapping.arguments.length !== 1) return undefined;
  const helper = ts.isIdentifier(wrapping.expression) ? resolve(ev, wrapping.expression)?.declaration : undefined;
  if (!helper || !makesModule(helper)) return undefined;
  const argument = unwrap(wrapping.arguments[0]!);
  const factory = ts.isObjectLiteralExpression(argument) ? argument.properties[0] : argument;
  return factory && isFunction(factory) ? factory : undefined;
}

/** The exports of the bundled module that a call loads, if it loads one. */
export function bundledModule(ev: Evaluation, call: TS.CallExpression): Value | undefined {
  const factory = call.arguments.length === 0 ? factoryLoadedBy(ev, call.expression) : undefined;
  if (!factory) return undefined;
  return ev.remember<Value>("bundled module", factory, computed(call), () => {
    const [exports, module] = factory.parameters;
    const filled = (): Value => (exports ? ev.evaluate(exports.name, frame) : computed(call));
    const frame = enter(factory, ev.root, {
      args: [() => record({}, factory), () => record({ exports: filled() }, factory)],
    });
    return module ? ev.member(ev.evaluate(module.name, frame), "exports", call) : filled();
  });
}
