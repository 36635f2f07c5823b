import { ts, type TS } from "../../syntax/compiler.ts";
import { nameOf } from "../../syntax/nodes.ts";
import { STORED } from "../../values/passing.ts";
import { optionsOf } from "../../values/value.ts";
import { inside, memberOf, type Holder } from "./holder.ts";
import { passTo } from "./parameters.ts";
import { storeInOwner } from "./storage.ts";
import { DROPPED, type Trace } from "./trace.ts";

export const isElementName = (tag: TS.Node): boolean =>
  ts.isStringLiteralLike(tag) || (ts.isJsxOpeningLikeElement(tag.parent) && /^[a-z]/.test(nameOf(tag) ?? ""));

/** The holder is the props of a component, or of a context's provider. */
export function followProps(trace: Trace, tag: TS.Node, holder: Holder): void {
  if (isElementName(tag)) {
    // A custom element takes objects as properties, and its class is not followed.
    if (nameOf(tag)!.includes("-")) trace.escapes.note(holder.node, holder.paths);
    return;
  }
  const named = ts.isPropertyAccessExpression(tag) && tag.name.text === "Provider";
  const contexts = optionsOf(trace.code.valueOf(named ? tag.expression : tag)).filter(
    (one) => one.kind === "unknown" && one.args && one.of?.key === "createContext",
  );
  const value = contexts.length > 0 ? memberOf(holder, "value", tag) : undefined;
  for (const { node } of contexts) trace.add(value && inside(value, node, STORED));
  if (contexts.length === 0 && !passProps(trace, tag, holder)) trace.escapes.note(holder.node, holder.paths);
}

/** A class component's props are a property of its instance. */
function passProps(trace: Trace, component: TS.Node, holder: Holder): boolean {
  const classes = optionsOf(trace.code.valueOf(component)).filter((one) => one.kind === "class");
  for (const { node } of classes) storeInOwner(trace, node, inside(holder, node, "props"));
  return passTo(trace, component, 0, holder, DROPPED) || classes.length > 0;
}
