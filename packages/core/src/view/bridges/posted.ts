import { cached } from "../../cached.ts";
import { LIMITS } from "../../limits.ts";
import { ts, type TS } from "../../syntax/compiler.ts";
import { receiverOf } from "../../syntax/nodes.ts";
import { contextsOf } from "../../values/contexts.ts";
import { knownString } from "../../values/strings.ts";
import { isExternal, optionsOf, type Frame, type ObjectValue } from "../../values/value.ts";
import type { ViewCode } from "../code.ts";

/** A message with a known method. Code that builds messages for several callers gives one for each. */
export interface Envelope {
  method: string;
  /** Where the method's name is written. */
  name: TS.Node;
  message: ObjectValue;
  /** This is what the parent window gets. Otherwise a transport may still add to it. */
  isFinal: boolean;
  /** It is turned into JSON first. */
  isText: boolean;
}

export const postsToParent = cached((code: ViewCode): TS.CallExpression[] =>
  code
    .ownMethodCalls("postMessage")
    .filter(ts.isCallExpression)
    .filter((call) => isExternal(code.valueOf(receiverOf(call)!), /^(parent|top)$/)),
);

function envelopesAt(code: ViewCode, node: TS.Node, isFinal: boolean): Envelope[] {
  const { ev } = code;
  const inFrame = (frame: Frame): Envelope[] =>
    optionsOf(ev.evaluate(node, frame)).flatMap((given) => {
      const isText = isFinal && given.kind === "unknown" && given.path === "JSON.stringify()";
      const message = (isText && given.args?.[0]?.()) || given;
      const name = message.kind === "object" ? message.slots.get("method")?.get() : undefined;
      const method = knownString(name);
      return message.kind === "object" && name?.kind === "string" && method
        ? { method, name: name.node, message, isFinal, isText }
        : [];
    });
  // One known method is not enough where the message is a parameter that several callers fill.
  const isKnown = (frame: Frame): boolean => ev.evaluate(node, frame).kind === "object" && inFrame(frame).length === 1;
  return ev.ask(() => contextsOf(ev, node, ev.root, LIMITS.wrapperDepth, isKnown).flatMap(inFrame));
}

/** The messages that a view builds by hand, through whatever helpers it has. */
export const envelopesIn = cached((code: ViewCode): Envelope[] => {
  const posted = postsToParent(code).flatMap(({ arguments: [message] }) =>
    message ? envelopesAt(code, message, true) : [],
  );
  const built = code
    .ownNamed("jsonrpc")
    .flatMap(({ parent }) => (ts.isPropertyAssignment(parent) && code.runsInHost(parent) ? parent.parent : []))
    .filter((literal) => !posted.some(({ message }) => message.node === literal))
    .flatMap((literal) => envelopesAt(code, literal, false))
    // Other methods may be meant for a server.
    .filter(({ method, name }) => method.startsWith("ui/") && !posted.some((one) => one.name === name));
  return [...posted, ...built].filter(({ name }) => code.runsInHost(name));
});
