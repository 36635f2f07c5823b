import type { Place } from "../../files/source-file.ts";
import type { SizingFault } from "../../model/behaviour.ts";
import { declarationsIn, type CssDeclaration } from "../../syntax/css.ts";
import { placeOf } from "../../syntax/script.ts";
import { knownString } from "../../values/strings.ts";
import type { ViewCode } from "../code.ts";
import { rootSelectorsOf, rootsOf, type Root } from "./roots.ts";

const VIEWPORT_HEIGHT = /^100[dsl]?vh\b/i;
export const SETS_VIEWPORT_HEIGHT = /(?<!max-)height\s*:\s*100[dsl]?vh/i;
const OUT_OF_FLOW = /^(fixed|absolute)/;

/** The first rule that ties the height of the page to that of its frame. */
export function findViewportHeight(code: ViewCode): SizingFault[] {
  const { stylesheets } = code.graph;
  if (!stylesheets.some(({ text }) => SETS_VIEWPORT_HEIGHT.test(text))) return [];
  const roots = rootSelectorsOf(code);
  const all = stylesheets
    .flatMap(declarationsIn)
    .filter(({ property }) => /^((min-|max-)?height|position)$/.test(property));
  // One element has several selectors, and a rule for any of them can undo the height.
  const aliasesOf = (selector: string): string[] =>
    rootsOf(code).find(({ selectors }) => selectors.includes(selector))?.selectors ?? [selector];

  for (const declaration of all) {
    const { property, value, isConditional, source } = declaration;
    if (isConditional || !VIEWPORT_HEIGHT.test(value) || property === "max-height") continue;
    const selector = declaration.selectors.find(
      (one) =>
        roots.includes(one) &&
        // The SDK sets the root element's `height` aside while it measures.
        (property === "min-height" || !/^(html|:root)$/.test(one)) &&
        !all.some((other) => aliasesOf(one).some((alias) => undoes(other, declaration, alias))),
    );
    const place = source.place(0, source.text.length);
    if (selector) return [{ kind: "viewport-height", selector, declaration: `${property}: ${value}`, place }];
  }
  return [];
}

/** The same in the `style` of a root element. */
export const findInlineViewportHeight = (code: ViewCode): SizingFault[] =>
  rootsOf(code).flatMap((root): SizingFault[] => {
    const styles = inlineStylesOf(code, root);
    const height = styles.find(
      ({ property, value }) => /^(min-?)?height$/i.test(property) && VIEWPORT_HEIGHT.test(value),
    );
    const isUndone = styles.some(({ property, value }) =>
      property === "position" ? OUT_OF_FLOW.test(value) : /^max-?height$/i.test(property),
    );
    if (!height || isUndone || root.tag === "html") return [];
    const declaration = `${height.property}: ${height.value}`;
    return [{ kind: "viewport-height", selector: `The root <${root.tag}>`, declaration, place: height.place }];
  });

function inlineStylesOf(code: ViewCode, { style, jsx }: Root): { property: string; value: string; place: Place }[] {
  if (style)
    return declarationsIn(style).map(({ source, ...rest }) => ({
      ...rest,
      place: source.place(0, source.text.length),
    }));
  return code.ev.ask(() => {
    const object = jsx && code.ev.member(code.ev.evaluate(jsx.attributes), "style", jsx);
    return Array.from(object?.kind === "object" ? object.slots : [], ([property, slot]) => {
      const written = placeOf(slot.node);
      // With its comma, so that it can be removed.
      const place = { ...written, end: written.end + Number(written.file.text[written.end] === ",") };
      return { property, value: (!slot.optional && knownString(slot.get())) || "", place };
    });
  });
}

/** Another rule for the element, perhaps for one display mode, gives it another height or takes it out of the flow. */
function undoes(other: CssDeclaration, declaration: CssDeclaration, selector: string): boolean {
  const subjects = other.selectors.map((one) => one.split(/[\s>]+/).at(-1)!);
  if (!subjects.some((one) => one.startsWith(selector) && !/^[\w-]|^::/.test(one.slice(selector.length)))) return false;
  if (other.property === "position") return OUT_OF_FLOW.test(other.value);
  return (
    (other.property === declaration.property || other.property === "max-height") && !VIEWPORT_HEIGHT.test(other.value)
  );
}
