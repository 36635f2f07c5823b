import type { Assumptions } from "../../reach/assumptions.ts";
import { failingCodeOf } from "../../reach/failures.ts";
import { Reach } from "../../reach/reach.ts";
import { ts, type TS } from "../../syntax/compiler.ts";
import { calleeName, contains, descendants, enclosingFunction, isCall, receiverOf } from "../../syntax/nodes.ts";
import { optionsOf } from "../../values/value.ts";
import type { ViewCode } from "../code.ts";
import { INITIALIZE } from "./protocol.ts";
import { sdkCreations } from "./sdk-creations.ts";

export const IN_CHATGPT = Object.fromEntries(
  ["", ".callTool", ".sendFollowUpMessage", ".openExternal", ".requestDisplayMode", ".setWidgetState"].map((member) => [
    `openai${member}`,
    true,
  ]),
);

/** What can run in a host. A view with no standard bridge has no host but ChatGPT, where `window.openai` exists. */
export function reachInHost(code: ViewCode, { globals, ...others }: Assumptions = {}): Reach {
  const isStandard = sdkCreations(code).length > 0 || code.named(INITIALIZE).length > 0;
  const connects = code.methodCalls("connect").filter((call) => {
    const receiver = receiverOf(call);
    return (
      receiver &&
      optionsOf(code.valueOf(receiver)).some(({ node }) => isCall(node) && sdkCreations(code).includes(node))
    );
  });
  const assumptions = { isFramed: true, ...others, globals: globals ?? (isStandard ? {} : IN_CHATGPT) };
  return new Reach(code.ev, code.graph, assumptions, (node) => connects.length > 0 && handlesNoHost(node, connects));
}

/** A host answers the handshake, so what runs only when that fails is meant for a plain tab. */
function handlesNoHost(node: TS.Node, connects: readonly TS.Node[]): boolean {
  const owner = enclosingFunction(node);
  const onlyConnects = (failing: TS.Node | undefined): boolean =>
    failing !== undefined &&
    connects.some((connect) => contains(failing, connect)) &&
    descendants(failing, ts.isAwaitExpression).length <= 1 &&
    !descendants(failing, isCall, true).some((call) => calleeName(call) === "callServerTool");
  return (
    ts.findAncestor(node, (one) => (one === owner || !one.parent ? "quit" : onlyConnects(failingCodeOf(one)))) !==
    undefined
  );
}
