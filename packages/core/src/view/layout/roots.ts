import { cached } from "../../cached.ts";
import { isComponent } from "../../files/paths.ts";
import { importsOf } from "../../files/resolve.ts";
import type { Place } from "../../files/source-file.ts";
import { LIMITS } from "../../limits.ts";
import { ts, type TS } from "../../syntax/compiler.ts";
import { attributeOf, type Element } from "../../syntax/html.ts";
import { accessNamedBy, callOf, descendants, isAccess, keyOf, nameOf, unwrap } from "../../syntax/nodes.ts";
import { codeOf, placeOf, scriptOf } from "../../syntax/script.ts";
import { sliceSource, type Source } from "../../syntax/source.ts";
import { optionsOf } from "../../values/value.ts";
import type { ViewCode } from "../code.ts";

/** An element that holds the whole view: `html`, `body`, the mount point, or the outermost element that is rendered. */
export interface Root {
  tag: string;
  place: Place;
  /** The simple selectors that match it and nothing below it. */
  selectors: string[];
  /** A class list that is put together may depend on the display mode, so only a plain string is given. */
  classes?: Source;
  /** The `style` attribute of an element of the page. */
  style?: Source;
  /** The element, where a script renders it. */
  jsx?: TS.JsxOpeningLikeElement;
}

/** The mount points of the pages that frameworks and starters write. */
const USUAL_MOUNTS = ["#root", "#app"];

export const rootsOf = cached((code: ViewCode): Root[] => {
  const elements = code.graph.documents
    .filter(({ source }) => !isComponent(source.path))
    .flatMap((document) => document.elements);
  const outer = elements.filter(({ tag }) => tag === "html" || tag === "body");
  const rendered = renderedTrees(code).flatMap((tree) => outermostIn(code, tree, 0) ?? []);
  // A Next.js layout writes the page's own elements.
  const layout = code.entry.isServerRendered ? code.named("html", "body").map(({ parent }) => parent) : [];
  return [
    ...[...outermostInTemplate(code), ...outer, ...mountsIn(elements)].map(rootOfElement),
    ...[...layout.filter(ts.isJsxOpeningElement), ...rendered].map((element) => rootOfJsx(code, element)),
  ];
});

/** Adds an unresolved entry if the view renders JSX whose outermost element is not known. */
export function listUnknownRoot(code: ViewCode): void {
  const tree = rootsOf(code).some(({ jsx }) => jsx) ? undefined : renderedTrees(code).map(unwrap).find(isJsx);
  if (tree)
    code.addUnresolved(
      tree,
      "The outermost element of this view is not known, so its height and background were not checked.",
    );
}

const isJsx = (node: TS.Node): boolean =>
  ts.isJsxElement(node) || ts.isJsxSelfClosingElement(node) || ts.isJsxFragment(node);

/** The selectors that match an element around the whole view. */
export function rootSelectorsOf(code: ViewCode): string[] {
  const hasPage = code.graph.documents.some(({ source }) => !isComponent(source.path));
  return [
    "html",
    ":root",
    "body",
    ...(hasPage ? [] : USUAL_MOUNTS),
    ...rootsOf(code).flatMap((root) => root.selectors),
  ];
}

/** The one element in the body. Of several, which may be overlays or screens, the first if it waits to be filled. */
function mountsIn(elements: readonly Element[]): Element[] {
  const candidates = elements
    .filter(({ parent, tag }) => (!parent || /^(body|html)$/.test(parent.tag)) && /^(div|main)$/.test(tag))
    .filter(
      ({ attributes }) => !attributes.has("hidden") && !/display\s*:\s*none/.test(attributes.get("style")?.value ?? ""),
    );
  const [first] = candidates;
  return first && (candidates.length === 1 || candidates.every(({ content }) => !content.text.trim())) ? [first] : [];
}

/** The one element at the top of the Vue or Svelte component that is mounted, unless its classes are bound. */
function outermostInTemplate(code: ViewCode): Element[] {
  const imported = code.ownNamed("createApp", "mount").flatMap((name) => importsOf(code.project, scriptOf(name).path));
  const mounted = code.graph.documents.filter(
    ({ source }) => isComponent(source.path) && imported.includes(source.path),
  );
  const top = (mounted.length === 1 ? mounted[0]!.elements : []).filter(
    ({ tag, parent }) =>
      !/^(script|style|template|svelte:.*)$/.test(tag) && (!parent || (parent.tag === "template" && !parent.parent)),
  );
  const isFixed = ({ tag, attributes }: Element): boolean =>
    /^(div|main|section)$/.test(tag) &&
    [...attributes.values()].every(
      ({ name, value }) =>
        !/:(class|style)$|^(class|style):/.test(name) && !(/^(class|style)$/.test(name) && value.includes("{")),
    );
  return top.length === 1 ? top.filter(isFixed) : [];
}

const selectorsFor = (id: string | undefined, classes: string | undefined): string[] => [
  ...(id ? [`#${id}`] : []),
  ...(classes?.match(/\S+/g) ?? []).map((name) => `.${name}`),
];

export function rootOfElement(element: Element): Root {
  const { tag, opening, attributes } = element;
  return {
    tag,
    place: opening.place(0, opening.text.length),
    selectors: [
      ...(tag === "main" ? [tag] : []),
      ...selectorsFor(attributeOf(element, "id"), attributeOf(element, "class")),
    ],
    classes: attributes.get("class")?.source,
    style: attributes.get("style")?.source,
  };
}

/** What stands between a string's quotes. */
function insideOf(literal: TS.StringLiteralLike): Source {
  const { source, ast } = scriptOf(literal);
  return sliceSource(source, literal.getStart(ast) + 1, literal.end - 1, codeOf(literal).slice(1, -1));
}

export function rootOfJsx(code: ViewCode, jsx: TS.JsxOpeningLikeElement): Root {
  const valueOf = (name: RegExp): TS.Node | undefined => {
    const attribute = jsx.attributes.properties
      .filter(ts.isJsxAttribute)
      .find((one) => name.test(nameOf(one.name) ?? ""));
    return attribute?.initializer && unwrap(attribute.initializer);
  };
  const textOf = (value: TS.Node | undefined): string | undefined =>
    value && ts.isStringLiteralLike(value) ? value.text : undefined;
  const list = valueOf(/^class(Name)?$/);
  // `styles.main`, of a CSS module.
  const fromModule = list && isAccess(list) && optionsOf(code.valueOf(list.expression)).some((one) => "file" in one);
  return {
    tag: nameOf(jsx.tagName)!,
    place: placeOf(jsx),
    selectors: selectorsFor(textOf(valueOf(/^id$/)), fromModule ? keyOf(list) : textOf(list)),
    classes: list && ts.isStringLiteralLike(list) ? insideOf(list) : undefined,
    jsx,
  };
}

/** What the view hands to `render`. */
export const renderedTrees = (code: ViewCode): TS.Node[] =>
  code.ownNamed("render").flatMap((name) => callOf(accessNamedBy(name) ?? name)?.arguments?.slice(0, 1) ?? []);

/** The outermost HTML element of a tree of JSX, where it is always the same one. */
function outermostIn(code: ViewCode, expression: TS.Node, depth: number): TS.JsxOpeningLikeElement | undefined {
  const node = unwrap(expression);
  const inside = (inner: TS.Node | undefined): TS.JsxOpeningLikeElement | undefined =>
    inner && depth < LIMITS.callDepth ? outermostIn(code, inner, depth + 1) : undefined;
  if (ts.isJsxFragment(node)) return inside(onlyChildOf(node));
  const opening = ts.isJsxElement(node) ? node.openingElement : node;
  if (!ts.isJsxOpeningLikeElement(opening)) return undefined;
  if (/^[a-z]/.test(nameOf(opening.tagName) ?? "")) return opening;
  const [component, ...others] = optionsOf(code.valueOf(opening.tagName));
  const own =
    component?.kind === "function" && others.length === 0 ? inside(mainResultOf(code, component.node)) : undefined;
  // A component with no element of its own, such as a provider or an error boundary, shows its children.
  return own ?? (ts.isJsxElement(node) ? inside(onlyChildOf(node)) : undefined);
}

function onlyChildOf({ children }: TS.JsxElement | TS.JsxFragment): TS.Node | undefined {
  const [child, ...others] = children.filter((one) => !ts.isJsxText(one) || !one.containsOnlyTriviaWhiteSpaces);
  return others.length === 0 ? child : undefined;
}

/** Earlier returns are for loading and errors, unless the view may have a layout for each display mode. */
export function mainResultOf(code: ViewCode, { body }: TS.FunctionLikeDeclaration): TS.Node | undefined {
  if (!body || !ts.isBlock(body)) return body;
  const results = descendants(body, ts.isReturnStatement);
  const mayChooseByMode = results.length > 1 && code.ownNamed("displayMode", "useDisplayMode").length > 0;
  return mayChooseByMode ? undefined : results.at(-1)?.expression;
}
