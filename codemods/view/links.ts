import { placeKey, type Model } from "@bridgelint/core/model";
import {
  attributeOf,
  callOf,
  accessNamedBy,
  callTaking,
  placeOf,
  ts,
  wrapped,
  type Script,
  type TS,
  type ViewCode,
} from "@bridgelint/core/syntax";
import { OPEN, OPTION } from "../host/needs.ts";
import { replaceNode } from "../text.ts";
import { hostName, type ScriptContext } from "./script-context.ts";

/** The `placeKey` of each call of `window.open` that a host's sandbox blocks. */
export const blockedOpens = ({ views }: Model): Set<string> =>
  new Set(
    views
      .flatMap(({ behaviour }) => behaviour.sandboxUses)
      .flatMap(({ api, place }) => (api === "window.open" ? placeKey(place) : [])),
  );

/** A host gives no window back, so a call whose result is used cannot go through it. */
function ignoresWindow(call: TS.Node): boolean {
  const outer = wrapped(call);
  const { parent } = outer;
  const isLastOperand =
    ts.isBinaryExpression(parent) &&
    parent.right === outer &&
    parent.operatorToken.kind === ts.SyntaxKind.AmpersandAmpersandToken;
  if (isLastOperand || ts.isConditionalExpression(parent)) return ignoresWindow(parent);
  return ts.isExpressionStatement(parent) || ts.isVoidExpression(parent) || ts.isArrowFunction(parent);
}

export const opensIn = (script: Script, blocked: ReadonlySet<string>): TS.Node[] =>
  script
    .named("open")
    .flatMap((name) => callOf(accessNamedBy(name) ?? name) ?? [])
    .filter((call) => blocked.has(placeKey(placeOf(call))) && ignoresWindow(call))
    .map(({ expression }) => expression);

/** The host gets the function even where the calls are left, so that they can be migrated in a later run. */
export function rewriteOpens(context: ScriptContext): void {
  if (context.access === "window") return;
  for (const callee of opensIn(context.script, context.blockedOpens)) {
    context.needs.names.add(OPEN);
    if (context.sendsLinks) context.plan.edit(replaceNode(callee, hostName(context, OPEN)));
  }
}

/** Whether some markup, JSX or created element is a link that may leave the page. */
function hasAnchors(code: ViewCode, scripts: readonly Script[]): boolean {
  const isAnchorTag = (name: TS.Node): boolean =>
    ts.isJsxOpeningLikeElement(name.parent) || (ts.isStringLiteralLike(name) && callTaking(name)?.index === 0);
  const passesHref = ({ parent }: TS.Node): boolean => ts.isJsxAttribute(parent);
  return (
    code.graph.documents.some(({ elements }) =>
      elements.some((element) => element.tag === "a" && !attributeOf(element, "href")?.startsWith("#")),
    ) ||
    scripts.some(
      (script) =>
        script.named("a").some(isAnchorTag) ||
        script.named("href").some(passesHref) ||
        script.markup.some(({ text }) => /<a\s/i.test(text)),
    )
  );
}

export function addAnchorNeeds(
  { code, needs }: Pick<ScriptContext, "code" | "needs">,
  scripts: readonly Script[],
): void {
  if (hasAnchors(code, scripts)) needs.names.add(OPTION.anchors);
}
