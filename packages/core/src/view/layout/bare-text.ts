import { LIMITS } from "../../limits.ts";
import { ts, type TS } from "../../syntax/compiler.ts";
import { declarationsIn, type CssDeclaration } from "../../syntax/css.ts";
import { accessNamedBy, assignmentTo, descendants, nameOf } from "../../syntax/nodes.ts";
import { optionsOf } from "../../values/value.ts";
import type { ViewCode } from "../code.ts";
import { mainResultOf, rootOfElement, rootOfJsx, rootSelectorsOf, rootsOf, type Root } from "./roots.ts";

const SEE_THROUGH = /^(transparent|none|inherit|initial|unset|#[\da-f]{3}0|#[\da-f]{6}00|\w+\(.*[,/]\s*0\))(\s|$)/i;
const BACKGROUND_CLASS = /(^|\s)bg-(?!transparent)/;
/** The browser paints these itself, or does not show their text. */
const NOT_ON_PAGE = /^(button|select|textarea|dialog|svg|canvas|head|title|script|style|template|noscript)$/;

export const isBackground = ({ property }: CssDeclaration): boolean => /^background(-color|-image)?$/.test(property);

export const paints = (declaration: CssDeclaration): boolean =>
  isBackground(declaration)
    ? !SEE_THROUGH.test(declaration.value)
    : declaration.property === "@apply" && BACKGROUND_CLASS.test(declaration.value);

/** Whether some of a view's text is drawn straight on the host's background. */
export function hasBareText(code: ViewCode): boolean {
  const painted = new Set(
    code.graph.stylesheets
      .flatMap(declarationsIn)
      .filter(paints)
      .flatMap(({ selectors }) => selectors.map((selector) => selector.split(/[\s>]+/).at(-1)!)),
  );
  const mayBePainted = ({ tag, selectors, classes, style, jsx }: Root): boolean =>
    NOT_ON_PAGE.test(tag) ||
    [tag, ...selectors, ...selectors.map((selector) => tag + selector)].some((selector) => painted.has(selector)) ||
    BACKGROUND_CLASS.test(classes?.text ?? "") ||
    (style !== undefined && declarationsIn(style).some(paints)) ||
    (jsx !== undefined && mayBePaintedByProps(jsx, selectors));

  const roots = rootsOf(code);
  if (["*", ...rootSelectorsOf(code)].some((one) => painted.has(one)) || roots.some(mayBePainted)) return false;
  const rendered = roots.flatMap(({ jsx }) => (jsx && ts.isJsxOpeningElement(jsx) ? jsx.parent : []));
  if (roots.some(({ jsx }) => jsx)) return rendered.some((tree) => showsText(code, tree, mayBePainted));

  // What a script builds may bring its own background, if the view has any to give.
  const hasContainers = [...painted].some((selector) => /^[.#][\w-]+$|^(div|section|article|table)$/.test(selector));
  const isInStrings = code.graph.scripts.some(({ markup }) => markup.some(({ text }) => /background|\bbg-/.test(text)));
  const isInProps = code.ownNamed("background", "backgroundColor").length > 0;
  if (!hasContainers && !isInStrings && !isInProps && fillsPage(code)) return true;
  return code.graph.documents
    .flatMap(({ elements }) => elements)
    .filter(({ tag, content }) => /^(h[1-6]|p|li|td|label)$/.test(tag) && /^\s*[^\s<]/.test(content.text))
    .some((element) => {
      for (let one: typeof element | undefined = element; one; one = one.parent) {
        if (mayBePainted(rootOfElement(one))) return false;
      }
      return true;
    });
}

const fillsPage = (code: ViewCode): boolean =>
  code.ownNamed("textContent", "innerText", "innerHTML").some((name) => assignmentTo(accessNamedBy(name)));

/** An element whose `style` or classes are put together may have any background. */
const mayBePaintedByProps = (jsx: TS.JsxOpeningLikeElement, selectors: string[]): boolean =>
  jsx.attributes.properties.some((attribute) => {
    const name = nameOf(attribute.name);
    if (name === "className" || name === "class") return selectors.length === 0;
    if (name !== "style") return name === undefined;
    const [style] = descendants(attribute, ts.isObjectLiteralExpression);
    return style?.properties.some((one) => (nameOf(one.name) ?? "background").startsWith("background")) ?? true;
  });

function showsText(code: ViewCode, tree: TS.Node, mayBePainted: (element: Root) => boolean): boolean {
  const seen = new Set<TS.Node>();
  const visit = (node: TS.Node, depth: number): boolean => {
    if (ts.isJsxText(node)) return !node.containsOnlyTriviaWhiteSpaces;
    const opening = ts.isJsxElement(node) ? node.openingElement : node;
    if (!ts.isJsxOpeningLikeElement(opening)) return ts.forEachChild(node, (child) => visit(child, depth)) ?? false;
    if (/^[a-z]/.test(nameOf(opening.tagName) ?? "")) {
      const children = ts.isJsxElement(node) && !mayBePainted(rootOfJsx(code, opening)) ? node.children : [];
      return children.some((child) => visit(child, depth) || isValue(child));
    }
    const [component] = depth < LIMITS.callDepth ? optionsOf(code.valueOf(opening.tagName)) : [];
    const result = component?.kind === "function" ? mainResultOf(code, component.node) : undefined;
    if (!result || seen.has(result)) return false;
    seen.add(result);
    return visit(result, depth + 1);
  };
  return visit(tree, 0);
}

/** `{order.total}`, as opposed to a list or a choice of elements. */
const isValue = (child: TS.Node): boolean =>
  ts.isJsxExpression(child) &&
  child.expression !== undefined &&
  ts.isPropertyAccessExpression(child.expression) &&
  child.expression.name.text !== "children";
