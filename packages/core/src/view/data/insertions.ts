import { ts, type TS } from "../../syntax/compiler.ts";
import {
  calleeName,
  callTaking,
  isAccess,
  isAssignment,
  keyOf,
  nameOf,
  unwrap,
  wholeString,
} from "../../syntax/nodes.ts";
import { isMarkup } from "../../values/strings.ts";
import type { Holder } from "./holder.ts";
import type { Trace } from "./trace.ts";

const HTML_PROPERTY = /^(innerHTML|outerHTML|srcdoc|__html)$/i;
/** The DOM's methods that parse HTML, with the position of that argument. */
const HTML_ARGUMENTS = new Map([
  ["insertAdjacentHTML", 1],
  ["setHTMLUnsafe", 0],
  ["createContextualFragment", 0],
  ["write", 0],
]);

function isParsedAsHtml(node: TS.Node): boolean {
  const { parent } = node;
  const target = isAssignment(parent) && parent.right === node ? unwrap(parent.left) : undefined;
  if (target) return isAccess(target) && HTML_PROPERTY.test(keyOf(target) ?? "");
  if (ts.isObjectLiteralElement(parent)) return HTML_PROPERTY.test(nameOf(parent.name) ?? "");
  const taker = callTaking(node);
  return taker !== undefined && HTML_ARGUMENTS.get(calleeName(taker.call) ?? "") === taker.index;
}

export function noteInsertion(trace: Trace, node: TS.Node, { paths, isEdited }: Holder): void {
  if (!isEdited && isParsedAsHtml(node)) trace.insertions.note(node, paths);
}

/** A value in a template or a sum. */
export function followIntoString(trace: Trace, node: TS.Node, holder: Holder): void {
  const whole = wholeString(ts.isTemplateSpan(node.parent) ? node.parent.literal : node);
  // A tag may do anything with its values, as those that render components do.
  if (ts.isTaggedTemplateExpression(whole.parent)) trace.escapes.note(node, holder.paths);
  else if (holder.under.length === 0 && !holder.isEdited && isMarkup(whole))
    trace.interpolations.note(node, holder.paths);
}
