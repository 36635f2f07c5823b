import { cached } from "../collections.ts";
import type { Place, SourceFile } from "../files/source-file.ts";
import { attributeOf, parseHtml, type Attribute, type Element } from "./html.ts";
import { Script, type Language } from "./script.ts";
import { fileSource, sliceSource, type Source } from "./source.ts";

/** An HTML page, or a Vue or Svelte component. */
export interface Document {
  source: Source;
  elements: Element[];
  /** Script elements with code of their own. */
  scripts: Map<Element, Script>;
  /** Code in handler attributes and template expressions. It sees the scripts' top-level names. */
  snippets: Script[];
  /** For an attribute that is computed, the snippets that give its value. */
  bound: Map<Attribute, Script[]>;
}

export function holdsCode(element: Element): boolean {
  const type = attributeOf(element, "type")?.trim() ?? "";
  return element.tag === "script" && /^$|^module$|^(text|application)\/(babel|jsx|(java|ecma|type)script)/i.test(type);
}

export function parseDocument(source: Source, dialect: "html" | "vue" | "svelte" = "html"): Document {
  const expressions = dialect === "html" ? [] : templateExpressions(source.text, dialect);
  const elements = parseHtml(source, { text: masked(source.text, expressions), selfClosing: dialect !== "html" });
  const document: Document = { source, elements, scripts: new Map(), snippets: [], bound: new Map() };
  const snippet = (code: Source): Script => {
    document.snippets.push(new Script(code, "ts"));
    return document.snippets.at(-1)!;
  };
  const inBraces = new Map(expressions.map(([start, end]) => [start, snippet(sliceSource(source, start, end))]));

  for (const element of elements) {
    if (holdsCode(element) && !element.attributes.has("src") && element.content.text.trim()) {
      const language = /^tsx?$/.exec(attributeOf(element, "lang") ?? "")?.[0] ?? "js";
      document.scripts.set(element, new Script(element.content, language as Language));
    }
    for (const attribute of element.attributes.values()) {
      const { name, source: value } = attribute;
      if (dialect === "svelte") {
        const { start, end } = value.place(0, value.text.length);
        const inside = [...value.text.matchAll(/\{/g)].flatMap(({ index }) => inBraces.get(start + index + 1) ?? []);
        if (inside.length > 0 && end > start) document.bound.set(attribute, inside);
      } else if (dialect === "vue" && /^([:@]|v-(?!for|slot))/.test(name))
        document.bound.set(attribute, [snippet(value)]);
      else if (/^on[a-z]+$/.test(name)) snippet(withoutReferences(value));
    }
  }
  return document;
}

export const parseDocumentFile = cached((file: SourceFile): Document => {
  const dialect = /\.(vue|svelte)$/i.exec(file.path)?.[1]?.toLowerCase() as "vue" | "svelte" | undefined;
  return parseDocument(fileSource(file), dialect);
});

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

/** The ranges inside Vue's `{{ }}` and Svelte's `{ }`, outside script and style elements and comments. */
function templateExpressions(text: string, dialect: "vue" | "svelte"): [number, number][] {
  const ranges: [number, number][] = [];
  const next = /<(script|style)\b[^]*?(?:<\/\1\s*>|$)|<!--[^]*?(?:-->|$)|[{}]/gi;
  let [depth, start] = [0, 0];
  for (const { 0: token, index } of text.matchAll(next)) {
    if (token === "{" && depth++ === 0) start = index + 1;
    else if (token === "}" && depth > 0 && --depth === 0) {
      const keyword = /^(?:#(?:if|key)|:else if|@html|@render)\s|^\.\.\./.exec(text.slice(start, start + 10))?.[0];
      if (dialect === "vue") {
        if (text[start] === "{" && text[index - 1] === "}") ranges.push([start + 1, index - 1]);
      } else if (keyword || !/[#:/@]/.test(text[start]!)) ranges.push([start + (keyword?.length ?? 0), index]);
    }
  }
  return ranges;
}

/** Hides expressions from the HTML parser, which would end a tag at their `>` or a value at their spaces. */
function masked(text: string, ranges: [number, number][]): string {
  const pieces = ranges.map(([start, end], index) =>
    text.slice(ranges[index - 1]?.[1] ?? 0, start).concat("_".repeat(end - start)),
  );
  return pieces.join("") + text.slice(ranges.at(-1)?.[1] ?? 0);
}
