import type { Data } from "../../model/data.ts";
import type { TS } from "../../syntax/compiler.ts";
import type { CallNode, FunctionNode } from "../../syntax/nodes.ts";
import { placeOf } from "../../syntax/script.ts";
import { argumentsOf } from "../../values/arguments.ts";
import { toData } from "../../values/to-data.ts";
import { literal, optionsOf, type Value } from "../../values/value.ts";
import type { ViewCode } from "../code.ts";

/** The functions that an expression may evaluate to. */
export const functionsAt = (code: ViewCode, node: TS.Node): FunctionNode[] =>
  optionsOf(code.valueOf(node)).flatMap((option) => (option.kind === "function" ? option.node : []));

/** An argument of a call. One that is left out is `undefined`. */
export const argumentValue = ({ ev }: ViewCode, call: CallNode, index: number, frame = ev.root): Value =>
  argumentsOf(ev, call, frame)[index]?.() ?? literal(undefined, call);

export const dataOf = ({ ev }: ViewCode, node: TS.Node, value: () => Value): Data =>
  ev.ask(() => toData(ev, value(), placeOf(node)));

export const argumentData = (code: ViewCode, call: CallNode, index: number): Data =>
  dataOf(code, call, () => argumentValue(code, call, index));
