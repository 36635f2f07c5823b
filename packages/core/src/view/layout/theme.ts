import { libraryAt } from "../../libraries/loads/index.ts";
import type { ThemeFault } from "../../model/behaviour.ts";
import { ts, type TS } from "../../syntax/compiler.ts";
import { declarationsIn, urlsInCss, type CssDeclaration } from "../../syntax/css.ts";
import { accessNamedBy, assignmentTo, callTaking, descendants } from "../../syntax/nodes.ts";
import { sliceSource, type Source } from "../../syntax/source.ts";
import { externals, isExternal } from "../../values/value.ts";
import type { ViewCode } from "../code.ts";
import { directRequests } from "../requests/direct.ts";
import { hasBareText, isBackground, paints } from "./bare-text.ts";
import { listUnknownRoot, renderedTrees, rootSelectorsOf, rootsOf } from "./roots.ts";
import { usesTailwind } from "./viewport-classes.ts";

/** What the SDK and frameworks offer for following the theme. */
const THEME_APIS = [
  ...["applyDocumentTheme", "applyHostStyleVariables", "useHostStyles", "useHostStyleVariables", "useDocumentTheme"],
  ...["useTheme", "useWidgetTheme", "McpUseProvider", "(prefers-color-scheme: dark)", "(prefers-color-scheme: light)"],
];
const ADAPTIVE_CSS = /prefers-color-scheme|light-dark\(/i;
const TEXT_CLASS = /(?<=^|\s)text-(black|white|[a-z]+-\d{2,3}|\[#\w+\])(?=\s|$)/;

/** The host's background shows through a frame, so text with no background of the page's own is drawn on either theme. */
export function findThemeFault(code: ViewCode): ThemeFault | undefined {
  if (readsTheme(code)) return undefined;
  const roots = rootsOf(code);
  const selectors = ["*", "[data-theme]", ...rootSelectorsOf(code)];
  const all = code.graph.stylesheets.flatMap(declarationsIn);
  const onRoots = [
    ...all.filter((declaration) => declaration.selectors.some((one) => selectors.includes(one))),
    ...roots.flatMap(({ style }) => (style ? declarationsIn(style) : [])),
  ];
  const classLists = [
    ...roots.flatMap(({ classes }) => classes ?? []),
    ...onRoots.filter(({ property }) => property === "@apply").map(({ source }) => source),
  ];
  const tailwindClasses = usesTailwind(code) ? classLists : [];
  const adapts =
    code.graph.stylesheets.some(({ text }) => ADAPTIVE_CSS.test(text.replace(/\/\*[^]*?\*\//g, ""))) ||
    classLists.some(({ text }) => /(^|\s)dark:/.test(text));
  if (adapts || scriptsPaint(code)) return undefined;
  const isCleared = onRoots.some(isBackground) && !onRoots.some(paints);
  // A UI kit paints the page and colours its text, unless the view takes the background away again.
  const hasKit = usesForeignStyles(code);
  if (hasKit ? !isCleared : !hasBareText(code)) {
    if (!hasKit && !onRoots.some(paints)) listUnknownRoot(code);
    return undefined;
  }

  const colour = fixedColour(onRoots, tailwindClasses);
  if (colour) return { place: colour.place(0, colour.text.length), colour: colour.text.replace(/;$/, "") };
  const root = roots.at(-1);
  return root && { place: root.place };
}

/**
 * A read of `theme` counts whatever it is read from, since the host's context may have come a long way. In a bundle it
 * may be the SDK's hook, which is there only if the view uses it.
 */
function readsTheme(code: ViewCode): boolean {
  const isRead = (name: TS.Node): boolean => {
    const access = accessNamedBy(name);
    return access ? !assignmentTo(access) : ts.isBindingElement(name.parent) || ts.isStringLiteralLike(name);
  };
  return code.ownNamed(...THEME_APIS).length > 0 || code.named("theme").some(isRead) || appliesVariables(code);
}

/** `context.styles.variables`, applied by hand. */
const appliesVariables = (code: ViewCode): boolean =>
  code.ownNamed("variables").some((name) => accessNamedBy(name)) && code.ownNamed("styles").length > 0;

/** Stylesheets that were not read, or a package's components around the whole view. */
function usesForeignStyles(code: ViewCode): boolean {
  const isForeign = (specifier: string): boolean => !libraryAt(specifier) || specifier.includes("apps-sdk-ui");
  const imported = code.graph.stylesheets
    .flatMap(urlsInCss)
    .flatMap(({ role, source }) => (role === "import" && !/^[./]/.test(source.text) ? source.text : []));
  const linked = directRequests(code).flatMap(({ kinds, url }) =>
    kinds[0] === "style" && url.includes("//") ? url : [],
  );
  const packaged = [...code.graph.packages].filter((name) => /css$/.test(name));
  const wrappers = renderedTrees(code)
    .flatMap((tree) => descendants(tree, ts.isJsxOpeningLikeElement))
    .flatMap(({ tagName }) => externals(code.valueOf(tagName), /#/))
    .map(({ path }) => path!.split("#")[0]!);
  return [...imported, ...linked, ...packaged, ...wrappers].some(isForeign);
}

/** A script adds a stylesheet, or sets the background of the page. */
function scriptsPaint(code: ViewCode): boolean {
  const setsBackground = code.ownNamed("background", "backgroundColor").some((name) => {
    const owner = accessNamedBy(name)?.expression;
    return owner !== undefined && isExternal(code.valueOf(owner), /^document\.(body|documentElement)\.style$/);
  });
  return (
    setsBackground ||
    code.ownNamed("adoptedStyleSheets").length > 0 ||
    code
      .ownNamed("style")
      .some((name) => (ts.isStringLiteralLike(name) ? callTaking(name) : ts.isJsxOpeningElement(name.parent)))
  );
}

function fixedColour(onRoots: CssDeclaration[], classLists: Source[]): Source | undefined {
  const declared = onRoots.findLast(({ property, value }) => property === "color" && value !== "inherit");
  const inClasses = classLists.flatMap((list) => {
    const match = TEXT_CLASS.exec(list.text);
    return match ? [sliceSource(list, match.index, match.index + match[0].length)] : [];
  });
  return inClasses.at(-1) ?? declared?.source;
}
