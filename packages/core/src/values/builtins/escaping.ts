import { cached } from "../../cached.ts";
import { ts, type TS } from "../../syntax/compiler.ts";
import { accessOn, assignmentTo, calleeName, callOf, enclosingFunction, keyOf } from "../../syntax/nodes.ts";
import { localReferences, referentOf } from "../../syntax/scope.ts";
import type { Evaluation } from "../evaluation.ts";
import { text } from "../strings.ts";
import { literal, mapOptions, type Frame, type Value } from "../value.ts";
import { replace } from "./string-methods.ts";

/** The properties of an element that take plain text. */
export const isTextProperty = (key: string | undefined): boolean => key === "textContent" || key === "innerText";

/** The `text` of `element.textContent = text` or of `element.appendChild(document.createTextNode(text))`. */
function textGivenTo(element: TS.Node): TS.Node | undefined {
  const access = accessOn(element);
  const key = access && keyOf(access);
  if (isTextProperty(key)) return assignmentTo(access)?.right;
  const child = key === "appendChild" || key === "append" ? callOf(access)?.arguments?.[0] : undefined;
  return child && ts.isCallExpression(child) && calleeName(child) === "createTextNode" ? child.arguments[0] : undefined;
}

/** The text that a function puts into an element with no other use, and then reads back as HTML. */
const textReadBy = cached(({ expression: element }: TS.PropertyAccessExpression): TS.Node | undefined => {
  const binding = ts.isIdentifier(element) ? referentOf(element) : undefined;
  const [first, second, third] = binding ? localReferences(binding) : [];
  const isOnlyUse = second === element && !third && enclosingFunction(first!) === enclosingFunction(second);
  return isOnlyUse ? textGivenTo(first!) : undefined;
});

/** `element.innerHTML`, where that is a way to escape a text. Whatever is no known string stays `html`. */
export function escapedText(ev: Evaluation, read: TS.PropertyAccessExpression, html: Value, frame: Frame): Value {
  const given = textReadBy(read);
  if (!given) return html;
  return mapOptions(ev.evaluate(given, frame), (option) =>
    option.kind === "string" ? replace(option, literal(/</g, read), text("&lt;", read), true, read)! : html,
  );
}
