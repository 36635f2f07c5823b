import { cached } from "../cached.ts";
import { isComponent } from "../files/paths.ts";
import { isWithin, lastAtOrBefore, type Place, type SourceFile } from "../files/source-file.ts";
import { ts, type TS } from "./compiler.ts";
import { attributeOf, parseHtml, type Attribute, type Element } from "./html.ts";
import { Script, type Language } from "./script.ts";
import { bindingsIn } from "./scope.ts";
import { fileSource, sliceSource, type Source } from "./source.ts";
import { svelteTags } from "./template-svelte.ts";
import { vueInterpolations, vueSteps } from "./template-vue.ts";
import { expressionsOf, templateScript, type Range, type Step } from "./template.ts";

/** An HTML page, or a Vue or Svelte component. */
export interface Document {
  source: Source;
  elements: Element[];
  /** Script elements with code of their own. */
  scripts: Map<Element, Script>;
  /** Code in handler attributes, or a component's whole template as one script. It sees the scripts' top-level names. */
  snippets: Script[];
  /** For an attribute that is computed, the expressions that give its value. */
  expressions: Map<Attribute, TS.Expression[]>;
  /** The expressions of a template that do not parse, and so were not read. */
  unparsed: Place[];
}

export function holdsCode(element: Element): boolean {
  const type = attributeOf(element, "type")?.trim() ?? "";
  return element.tag === "script" && /^$|^module$|^(text|application)\/(babel|jsx|(java|ecma|type)script)/i.test(type);
}

function documentOf(source: Source, elements: Element[]): Document {
  const inline = elements.filter((one) => holdsCode(one) && !one.attributes.has("src") && one.content.text.trim());
  const scripts = inline.map((element): [Element, Script] => {
    const language = /^tsx?$/.exec(attributeOf(element, "lang") ?? "")?.[0] ?? "js";
    return [element, new Script(element.content, language as Language)];
  });
  return {
    source,
    elements,
    scripts: new Map(scripts),
    snippets: [],
    expressions: new Map(),
    unparsed: [],
  };
}

export function parseDocument(source: Source): Document {
  const elements = parseHtml(source);
  const handlers = elements
    .flatMap(({ attributes }) => [...attributes.values()])
    .filter(({ name }) => /^on[a-z]+$/.test(name));
  return {
    ...documentOf(source, elements),
    snippets: handlers.map((one) => new Script(withoutReferences(one.source), "ts")),
  };
}

function parseVue(source: Source): Document {
  const interpolations = vueInterpolations(source);
  const elements = parseHtml(source, { text: masked(source.text, interpolations), selfClosing: true });
  const { steps, unparsed } = vueSteps(source, elements, interpolations);
  return withTemplate(documentOf(source, elements), steps, unparsed);
}

function parseSvelte(source: Source): Document {
  const { steps, ranges, unparsed } = svelteTags(source);
  const document = documentOf(source, parseHtml(source, { text: masked(source.text, ranges), selfClosing: true }));
  for (const { attributes, opening } of document.elements) {
    // `{src}` is short for `src={src}`.
    for (const { 1: name, index } of opening.text.matchAll(/(?<=\s)\{([\w$]+)\}/g)) {
      const value = sliceSource(opening, index, index + name!.length + 2);
      const isInValue = [...attributes.values()].some((one) => isWithin(wholeOf(value), wholeOf(one.source)));
      if (!isInValue)
        attributes.set(name!.toLowerCase(), { name: name!.toLowerCase(), value: value.text, source: value });
    }
  }
  const declarations = [...document.scripts.values()].flatMap(reactiveNames).map((name) => `var ${name};`);
  return withTemplate(document, [{ at: 0, code: declarations }, ...steps], unparsed);
}

/** In Svelte, `$: total = …` declares `total`. */
const reactiveNames = ({ ast }: Script): string[] =>
  ast.statements
    .filter(ts.isLabeledStatement)
    .flatMap(({ label, statement }) =>
      label.text === "$" && ts.isExpressionStatement(statement) ? statement.expression : [],
    )
    .flatMap((one) => (ts.isBinaryExpression(one) && ts.isIdentifier(one.left) ? one.left.text : []))
    .filter((name) => !bindingsIn(ast).has(name));

const wholeOf = ({ place, text }: Source): Place => place(0, text.length);

function withTemplate(document: Document, steps: Step[], unparsed: Range[]): Document {
  const script = templateScript(document.source, steps);
  const all = expressionsOf(script);
  for (const attribute of document.elements.flatMap(({ attributes }) => [...attributes.values()])) {
    const { start, end } = wholeOf(attribute.source);
    const [first, last] = [start - 1, end - 1].map((offset) => lastAtOrBefore(all, offset, (one) => one.start));
    const inside = all.slice(first! + 1, last! + 1).map(({ expression }) => expression);
    if (inside.length > 0) document.expressions.set(attribute, inside);
  }
  const problem = script.problem ? [script.source.place(script.problem.offset, script.problem.offset)] : [];
  return {
    ...document,
    snippets: [script],
    unparsed: [...unparsed.map((range) => document.source.place(...range)), ...problem],
  };
}

export const parseDocumentFile = cached((file: SourceFile): Document => {
  const parse = /\.vue$/i.test(file.path) ? parseVue : /\.svelte$/i.test(file.path) ? parseSvelte : parseDocument;
  return parse(fileSource(file));
});

/** The script, handler or template expression around an offset in a page, as it is written there. */
export function codeAt(page: SourceFile, offset: number): Script | undefined {
  const { scripts, snippets } = parseDocumentFile(page);
  const holds = (source: Source): boolean => isWithin({ file: page, start: offset, end: offset + 1 }, wholeOf(source));
  const inTemplate = (isComponent(page.path) ? snippets : []).flatMap((script) =>
    expressionsOf(script).map(({ expression: { pos, parent } }) =>
      sliceSource(script.source, pos, parent.end - "\n)".length),
    ),
  );
  const expression = inTemplate.find(holds);
  return expression
    ? new Script(expression, "ts")
    : [...scripts.values(), ...snippets].find(({ source }) => holds(source));
}

/** The contents of the script or style element that lies around an offset in a page. */
export const inlineCodeAt = (page: SourceFile, offset: number): Place | undefined =>
  parseDocumentFile(page)
    .elements.filter(({ tag }) => tag === "script" || tag === "style")
    .map(({ content }) => content.place(0, content.text.length))
    .find(({ start, end }) => start <= offset && offset < end);

/** Decodes the character references that handler code needs, padded so that offsets stay. */
function withoutReferences(source: Source): Source {
  const decoded: Record<string, string> = { quot: '"', apos: "'", "#39": "'", amp: "&", lt: "<", gt: ">" };
  let isClosing = false;
  const text = source.text.replace(/(?:&(?:amp|lt|gt);)+|&(quot|apos|#39);/g, (run, quote: string | undefined) => {
    const plain = run.replace(/&([^;]+);/g, (_reference, name: string) => decoded[name]!);
    if (quote) isClosing = !isClosing;
    return isClosing ? plain.padStart(run.length) : plain.padEnd(run.length);
  });
  return { ...source, text };
}

/** Hides expressions from the HTML parser, which would end a tag at their `>` or a value at their spaces. */
function masked(text: string, ranges: Range[]): string {
  const pieces = ranges.map(([start, end], index) =>
    text.slice(ranges[index - 1]?.[1] ?? 0, start).concat("_".repeat(end - start)),
  );
  return pieces.join("") + text.slice(ranges.at(-1)?.[1] ?? 0);
}
