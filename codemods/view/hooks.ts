import { cached } from "@bridgelint/core/model";
import {
  calleeName,
  callTaking,
  descendants,
  isCall,
  optionsOf,
  passingOf,
  ts,
  type CallNode,
  type TS,
  type ViewCode,
} from "@bridgelint/core/syntax";

/** The name under which a library exports the function that a call runs, whatever it is called here. */
export function libraryCallee(code: ViewCode, call: CallNode): string | undefined {
  const [option] = optionsOf(code.valueOf(call.expression));
  return option?.kind === "unknown" ? (/\w+$/.exec(option.path ?? "")?.[0] ?? calleeName(call)) : undefined;
}

/** What the engine's entry for a library says of the function that a call runs. */
const passingAt = ({ ev }: ViewCode, call: CallNode) => ev.ask(() => passingOf(ev, call));

/** The calls that read a context, or another store of a library. */
export const storeReads = cached((code: ViewCode): CallNode[] =>
  code.graph.scripts
    .flatMap(({ ast }) => descendants(ast, isCall, true))
    .filter((call) => passingAt(code, call)?.readsStore),
);

/** Whether a call's result stands for the function that it is given, as that of `memo` or `debounce` does. */
export function wrapsArgument(code: ViewCode, call: CallNode): boolean {
  const passing = passingAt(code, call);
  return passing?.argument !== undefined && !passing.under;
}

/** The call of `useState` or its like whose first value holds this expression. It looks at that only once. */
export function stateSeededBy(code: ViewCode, node: TS.Node): CallNode | undefined {
  const argument = ts.findAncestor(node, (one) => {
    const taker = one.parent && callTaking(one)?.call;
    const passing = taker && passingAt(code, taker);
    return passing?.argument !== undefined && passing.under !== undefined;
  });
  return argument && callTaking(argument)!.call;
}

/** The dependency list of the nearest hook whose callback holds this node. The callback runs again when that changes. */
export function dependenciesAround(code: ViewCode, node: TS.Node): TS.Node | undefined {
  for (let inner = node; inner.parent; inner = inner.parent) {
    const taker = callTaking(inner);
    const list = taker?.index === 0 ? taker.call.arguments?.[1] : undefined;
    if (list && ts.isArrayLiteralExpression(list) && libraryCallee(code, taker!.call)?.startsWith("use")) return list;
  }
  return undefined;
}
