import { getOrCreate, groupBy } from "../../collections.ts";
import { isComponent } from "../../files/paths.ts";
import type { Place } from "../../files/source-file.ts";
import type { Library } from "../../libraries/library.ts";
import { libraryAt } from "../../libraries/loads/index.ts";
import { ts, type TS } from "../../syntax/compiler.ts";
import type { Document } from "../../syntax/document.ts";
import { parseHtml, type Element } from "../../syntax/html.ts";
import {
  accessNamedBy,
  assignmentTo,
  callOf,
  callTaking,
  descendants,
  enclosingFunction,
  specifierOf,
  wholeString,
} from "../../syntax/nodes.ts";
import { everyBindingIn } from "../../syntax/scope.ts";
import { placeOf, scriptOf } from "../../syntax/script.ts";
import { flowOf } from "../../values/flow.ts";
import { importedReads, readsNamedBy, readsOf } from "../../values/references.ts";
import { computed, isExternal, literal, mapOptions, optionsOf, type Single, type Value } from "../../values/value.ts";
import type { ViewCode } from "../code.ts";
import { apiOf } from "./inclusions.ts";
import { attributeFor, attributeValue } from "./markup.ts";
import { embedString } from "./strings.ts";

/** A call, an element or an assignment that uses a library. */
export interface Use {
  place: Place;
  node?: TS.Node;
  /** The path of what it calls or sets. */
  path: string;
  /** The function was not followed to a call, so it may be called with anything or never. */
  isLost?: boolean;
  argument(index: number): Value;
  /** For an element of a page or template, whose attributes are no object. */
  attribute?(name: string): Value;
}

/** Wrappers that turn a function which imports a component into that component. */
const LAZY_COMPONENT = /^((react|preact\/compat)#lazy|React\.lazy|next\/dynamic#|vue#defineAsyncComponent)$/;
const RENDERS = /[#.](createElement|jsxs?|h)$/;

/** Finds the uses of one library's API, under any alias. */
export class LibraryUses {
  readonly #calls = new Map<string, Use[]>();

  constructor(
    readonly code: ViewCode,
    readonly library: Library,
  ) {}

  callsOf(name: string): Use[] {
    return getOrCreate(this.#calls, name, () => [
      ...this.#reads(name).flatMap((read) => this.#callsFrom(read, this.code.valueOf(read), name)),
      ...this.#imports().flatMap((node) => this.#lazyCalls(node, name)),
      ...this.#templateElements(name),
    ]);
  }

  /** Each `library.name = …`, and `window.name = …`. */
  settingsOf(name: string): Use[] {
    const { code } = this;
    return code.named(name).flatMap((node): Use[] => {
      const access = accessNamedBy(node);
      const assignment = assignmentTo(access);
      const owner = assignment && code.valueOf(access!.expression);
      const isOurs = (option: Single): boolean => apiOf(option)?.library === this.library;
      if (!owner || !(optionsOf(owner).some(isOurs) || isExternal(owner, /^globalThis$/))) return [];
      return [this.#useAt(assignment, name, [assignment.right])];
    });
  }

  /** A custom element: in a page, in JSX, in a string of HTML, or created by a script. */
  elementsOf(tag: string): Use[] {
    const { code } = this;
    const inPages = code.graph.documents.flatMap(({ elements, expressions }) =>
      elements.filter((element) => element.tag === tag).map((element) => this.#useOfElement(element, tag, expressions)),
    );
    const pieces = code.graph.scripts.flatMap(({ markup }) => markup.filter(({ text }) => text.includes(`<${tag}`)));
    const inStrings = [...groupBy(pieces, wholeString).keys()].flatMap((node) =>
      parseHtml(embedString(code, node))
        .filter((element) => element.tag === tag)
        .map((element) => ({ ...this.#useOfElement(element, tag), node })),
    );
    const inScripts = code.named(tag).flatMap((name): Use[] => {
      if (ts.isJsxOpeningLikeElement(name.parent)) return [this.#useAt(name.parent, tag, [name.parent.attributes])];
      const call = callTaking(name)?.call;
      return call && isExternal(code.valueOf(call.expression), /createElement$/) ? [this.#unknownUse(call, tag)] : [];
    });
    return [...inPages, ...inStrings, ...inScripts];
  }

  /** The expressions that may read a member of the API. */
  #reads(name: string): TS.Node[] {
    const { code } = this;
    if (name.endsWith("()")) return this.callsOf(name.slice(0, -2)).flatMap(({ node }) => node ?? []);
    const named = code.named(name).flatMap((node) => {
      const { parent } = node;
      const isReexport = ts.isExportSpecifier(parent) && parent.propertyName === node;
      return isReexport ? importedReads(code.ev, scriptOf(node), parent.name.text) : readsNamedBy(code.ev, node);
    });
    if (name !== "default") return named;
    const wholes = this.#imports().flatMap((node) => {
      if (ts.isCallExpression(node)) return [node];
      const clause = ts.isImportDeclaration(node) ? node.importClause : undefined;
      const namespace =
        clause?.namedBindings && ts.isNamespaceImport(clause.namedBindings) ? [clause.namedBindings] : [];
      return (clause ? [clause, ...namespace] : []).flatMap((declaration) => readsOf(code.ev, declaration));
    });
    return [...named, ...wholes, ...(this.library.loads?.globals ?? []).flatMap((global) => code.globalReads(global))];
  }

  #imports(): TS.Node[] {
    return this.code.graph.scripts
      .flatMap(({ imports }) => imports)
      .filter((node) => {
        const specifier = specifierOf(node);
        return specifier && ts.isStringLiteralLike(specifier) && libraryAt(specifier.text) === this.library;
      });
  }

  #pathIn(value: Value, name: string): string | undefined {
    return optionsOf(value)
      .map(apiOf)
      .find((api) => api?.library === this.library && api.name === name)?.path;
  }

  #callsFrom(read: TS.Node, value: Value, name: string): Use[] {
    const { ev } = this.code;
    const path = this.#pathIn(value, name);
    if (path === undefined) return [];
    const isSame = (other: Single): boolean => other.node === read || (other.kind === "unknown" && other.path === path);
    const { uses, isPartial } = ev.ask(() => flowOf(ev, read, { isSame }));
    const calls = uses.flatMap((use): Use[] => {
      const call = callOf(use);
      if (call) return [this.#useAt(call, path, call.arguments ?? [])];
      if (ts.isExpressionWithTypeArguments(use.parent)) {
        const supers = descendants(use.parent.parent.parent, ts.isCallExpression, true).filter(
          ({ expression }) => expression.kind === ts.SyntaxKind.SuperKeyword,
        );
        return supers.length > 0
          ? supers.map((one) => this.#useAt(one, path, one.arguments))
          : [this.#unknownUse(use, path)];
      }
      const isTag = ts.isJsxOpeningLikeElement(use.parent) && use.parent.tagName === use;
      if (isTag) return [this.#useAt(use.parent, path, [use.parent.attributes])];
      // `createElement(Component, props)`, as JSX is compiled.
      const taker = callTaking(use);
      const isRendered = taker?.index === 0 && isExternal(this.code.valueOf(taker.call.expression), RENDERS);
      return isRendered ? [this.#useAt(taker.call, path, taker.call.arguments!.slice(1))] : [];
    });
    return isPartial && calls.length === 0 ? [{ ...this.#unknownUse(read, path), isLost: true }] : calls;
  }

  #lazyCalls(node: TS.Node, name: string): Use[] {
    const { code } = this;
    const loader = ts.isCallExpression(node) ? enclosingFunction(node) : undefined;
    const wrapper = loader && callTaking(loader)?.call;
    if (!wrapper || !isExternal(code.valueOf(wrapper.expression), LAZY_COMPONENT)) return [];
    const component = code.ev.ask(() =>
      mapOptions(code.ev.invoke(code.ev.evaluate(loader), [], wrapper), (option) =>
        option.kind === "object" ? code.ev.member(option, "default", wrapper) : option,
      ),
    );
    return this.#callsFrom(wrapper, component, name);
  }

  /** A Vue or Svelte template names a component as its script imports it. */
  #templateElements(name: string): Use[] {
    const { code } = this;
    const components = code.graph.documents.filter(({ source }) => isComponent(source.path));
    return components.flatMap(({ scripts, elements, expressions }) =>
      [...scripts.values()]
        .flatMap(({ ast }) => everyBindingIn(ast))
        .filter(({ declaration }) => ts.isImportSpecifier(declaration) || ts.isImportClause(declaration))
        .flatMap((binding) => {
          const tagged = elements.filter(({ tag }) => tag.replaceAll("-", "") === binding.name.toLowerCase());
          const path = tagged.length > 0 ? this.#pathIn(code.valueOf(binding.declaration.name!), name) : undefined;
          return path === undefined ? [] : tagged.map((element) => this.#useOfElement(element, path, expressions));
        }),
    );
  }

  #useAt(node: TS.Node, path: string, args: readonly TS.Node[]): Use {
    const argument = (index: number): Value => {
      if (args.slice(0, index + 1).some(ts.isSpreadElement)) return computed(node);
      return args[index] ? this.code.ev.evaluate(args[index]) : literal(undefined, node);
    };
    return { place: placeOf(node), node, path, argument };
  }

  #unknownUse(node: TS.Node, path: string): Use {
    return { place: placeOf(node), node, path, argument: () => computed(node) };
  }

  #useOfElement(element: Element, path: string, expressions?: Document["expressions"]): Use {
    const { code } = this;
    const absent = literal(undefined, code.anchor);
    const attribute = (name: string): Value => {
      const found = attributeFor(element, name);
      return found ? attributeValue(code, found, expressions) : absent;
    };
    return { place: element.opening.place(0, element.opening.text.length), path, argument: () => absent, attribute };
  }
}
