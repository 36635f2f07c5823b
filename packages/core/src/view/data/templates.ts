import { cached } from "../../cached.ts";
import { resolveImport } from "../../files/resolve.ts";
import { ts, type TS } from "../../syntax/compiler.ts";
import type { Document } from "../../syntax/document.ts";
import type { Attribute, Element } from "../../syntax/html.ts";
import {
  calleeName,
  callOf,
  descendants,
  hasModifier,
  nameOf,
  specifierOf,
  unwrap,
  type CallNode,
} from "../../syntax/nodes.ts";
import { everyBindingIn, isReference } from "../../syntax/scope.ts";
import { scriptOf } from "../../syntax/script.ts";
import { resolve } from "../../values/references.ts";
import { knownString } from "../../values/strings.ts";
import { isExternal } from "../../values/value.ts";
import type { ViewCode } from "../code.ts";
import { calleesAt } from "./callees.ts";
import { inside, movedTo, type Holder } from "./holder.ts";
import { passTo } from "./parameters.ts";
import { bind } from "./storage.ts";
import { DROPPED, type Trace } from "./trace.ts";

interface Binding {
  document: Document;
  element: Element;
  attribute: Attribute;
}

/** The attribute that each expression of a Vue or Svelte template gives its value to. */
const bindingsOf = cached(
  ({ graph }: ViewCode) =>
    new Map(
      graph.documents.flatMap((document) =>
        (document.expressions.size > 0 ? document.elements : []).flatMap((element) =>
          [...element.attributes.values()].flatMap((attribute) =>
            (document.expressions.get(attribute) ?? []).map((expression): [TS.Node, Binding] => [
              unwrap(expression),
              { document, element, attribute },
            ]),
          ),
        ),
      ),
    ),
);

const vueTemplates = cached(
  ({ graph }: ViewCode) =>
    new Set(graph.documents.flatMap(({ source, snippets }) => (/\.vue$/i.test(source.path) ? snippets : []))),
);

/** A Vue template reads a ref without `.value`. */
export const isRefInTemplate = (code: ViewCode, { node, under }: Holder): boolean =>
  under[0] === "value" && ts.isIdentifier(node) && vueTemplates(code).has(scriptOf(node));

/** Templates spell one name in several ways: `item-card`, `ItemCard`. */
const plain = (name: string): string => name.replaceAll("-", "").toLowerCase();

const LISTENER = /^(?:@|v-on:)([\w:-]+)/;

function componentOf({ project, graph }: ViewCode, { document, element }: Binding): Document | undefined {
  const imported = [...document.scripts.values()]
    .flatMap(({ ast }) => everyBindingIn(ast))
    .find(({ name, declaration }) => plain(name) === plain(element.tag) && ts.isImportClause(declaration));
  const specifier = imported && nameOf(specifierOf(imported.declaration.parent));
  const path = specifier && resolveImport(project, specifier, document.source.path);
  return graph.documents.find(({ source }) => source.path === path);
}

/** The holder is a whole expression of a template, and may be a component's prop. */
export function followAttribute(trace: Trace, holder: Holder): void {
  const { code } = trace;
  const binding = bindingsOf(code).get(unwrap(holder.node));
  if (!binding || !/^<([A-Z]|\w+-|(slot|component|svelte:(component|self))\b)/.test(binding.element.opening.text))
    return;
  // What a listener returns goes nowhere.
  if (LISTENER.test(binding.attribute.name)) return;
  const component = componentOf(code, binding);
  const written = /^(?:v-bind:|bind:|:)?([\w-]+)$/.exec(binding.attribute.name)?.[1] ?? nameOf(holder.node);
  if (!component || !written) return trace.escapes.note(holder.node, holder.paths);
  const scripts = [...component.scripts.values(), ...component.snippets];
  const names = scripts.flatMap(({ ast }) => identifiersIn(ast)).filter(({ text }) => plain(text) === plain(written));
  for (const key of new Set(names.map(({ text }) => text))) {
    const receivers = scripts.flatMap((script) => [...script.named("defineProps"), ...script.named("$props")]);
    for (const name of receivers) trace.add(inside(holder, callOf(name) ?? name, key));
  }
  for (const name of names) {
    const { parent } = name;
    // Svelte's `export let`, and the props that a Vue template reads by their bare names.
    if (ts.isVariableDeclaration(parent) && hasModifier(parent.parent.parent, ts.SyntaxKind.ExportKeyword))
      bind(trace, parent, holder);
    else if (isReference(name) && !resolve(code.ev, name)) trace.add(movedTo(holder, name));
  }
}

/** The holder is an argument of Vue's `emit`. Tells whether the listeners in the parents' templates were followed. */
export function followEmit(trace: Trace, call: CallNode, index: number, holder: Holder): boolean {
  const { code } = trace;
  const { path } = scriptOf(call);
  if (index === 0 || !/\.vue$/i.test(path)) return false;
  const isEmit =
    calleeName(call) === "$emit" ||
    calleesAt(code, call.expression).some((one) => isExternal(one, /^defineEmits\(\)$/));
  const event = isEmit ? knownString(code.valueOf(call.arguments![0]!)) : undefined;
  if (event === undefined) return false;
  const listeners = [...bindingsOf(code)].filter(
    ([, binding]) =>
      plain(LISTENER.exec(binding.attribute.name)?.[1] ?? "") === plain(event) &&
      componentOf(code, binding)?.source.path === path,
  );
  const followed = listeners.map(([listener]) => {
    const reads = index === 1 ? identifiersIn(listener).filter(({ text }) => text === "$event") : [];
    for (const node of reads) trace.add(movedTo(holder, node));
    return reads.length > 0 || passTo(trace, listener, index - 1, holder, DROPPED);
  });
  return followed.length > 0 && !followed.includes(false);
}

const identifiersIn = cached((ast: TS.Node): TS.Identifier[] => descendants(ast, ts.isIdentifier, true));
