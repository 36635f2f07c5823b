import type { Project } from "../../files/project.ts";
import { resolveImport } from "../../files/resolve.ts";
import type { SourceFile } from "../../files/source-file.ts";
import { specifiersIn } from "../../files/specifiers.ts";
import { ts, type TS } from "../../syntax/compiler.ts";
import { descendants, hasModifier, receiverOf, type CallNode } from "../../syntax/nodes.ts";
import type { Evaluation } from "../../values/evaluation.ts";
import { eachInvocation, importedCalls, methodCalls } from "../../values/invocations.ts";
import { externals, literal, optionsOf, type ObjectValue, type Value } from "../../values/value.ts";
import type { Registration, UnknownRegistration } from "../registration.ts";
import { exportCalled, isOfPackage, type FrameworkRecogniser } from "./recogniser.ts";
import { itemsIn } from "./results.ts";

// The four ways in which frameworks take a definition: by a method, a function, a decorator or a subclass.

/** The object in which an author describes a tool, a resource or a server to a framework. */
export interface Definition {
  ev: Evaluation;
  site: TS.Node;
  options: ObjectValue;
  /** The value at a path of keys in `options`. */
  option(...keys: string[]): Value;
  /** The next argument, or the decorated method or class; `undefined` as a literal if there is none. */
  callback: Value;
}

export interface DefinitionReader {
  /** What is listed as unknown where the definition cannot be read. */
  what: UnknownRegistration["what"];
  /** The option that tells apart the definitions that one call makes in a loop or a wrapper. `name` by default. */
  key?: string;
  read(definition: Definition): Registration[];
}

/** By the name of the method, function, decorator or base class. */
type Readers = Record<string, DefinitionReader>;

export const definitionOf = (
  ev: Evaluation,
  site: TS.Node,
  options: ObjectValue,
  callback: Value = literal(undefined, site),
): Definition => ({
  ev,
  site,
  options,
  callback,
  option: (...keys) => keys.reduce<Value>((owner, key) => ev.member(owner, key, site), options),
});

/** Reads a definition, or a list of them. A string is skipped: it means the official SDK's method of the same name. */
const readEach = (
  ev: Evaluation,
  site: TS.Node,
  reader: DefinitionReader,
  given: Value,
  callback?: Value,
): Registration[] =>
  itemsIn(given)
    .flatMap(optionsOf)
    .flatMap((options): Registration[] => {
      if (options.kind === "unknown") return [{ kind: "unknown", what: reader.what, site }];
      return options.kind === "object" ? reader.read(definitionOf(ev, site, options, callback)) : [];
    });

/** Reads a call once for every caller or loop turn that gives the reader's key another value. */
function readCall(ev: Evaluation, site: CallNode, reader: DefinitionReader): Registration[] {
  const keyIn = (given: Value): Value =>
    given.kind === "string" ? given : ev.member(given, reader.key ?? "name", site);
  return eachInvocation(ev, site, 0, keyIn).flatMap(([first, second]) =>
    first ? ev.ask(() => readEach(ev, site, reader, first(), second?.())) : [],
  );
}

const mentionsAny = (readers: Readers, before: string): FrameworkRecogniser["claims"] => {
  const pattern = new RegExp(`${before}(?:${Object.keys(readers).join("|")})\\b`);
  return (file) => pattern.test(file.text);
};

/** `server.method({ … }, callback)`. The receiver may be a parameter, but not an object from another package. */
export function byMethods(packageName: string, readers: Readers): FrameworkRecogniser {
  const isForeign = (receiver: Value): boolean =>
    optionsOf(receiver).every((option) => {
      const specifier = option.kind === "unknown" ? /^([^?][^#]*)#/.exec(option.path ?? "")?.[1] : undefined;
      return specifier !== undefined && !isOfPackage(specifier, packageName);
    });
  return {
    packageName,
    claims: mentionsAny(readers, "\\.\\s*"),
    recognise: (ev, script) =>
      Object.entries(readers).flatMap(([method, reader]) =>
        methodCalls(script, method)
          .filter((call) => !isForeign(ev.ask(() => ev.evaluate(receiverOf(call)!))))
          .flatMap((call) => readCall(ev, call, reader)),
      ),
  };
}

/** `define({ … })` or `new Server({ … })`. With `areGlobal`, the framework's build supplies the import. */
export function byFunctions(packageName: string, readers: Readers, { areGlobal = false } = {}): FrameworkRecogniser {
  const prefix = `${packageName}(/[^#]*)?#`;
  return {
    packageName,
    claims: mentionsAny(readers, "\\b"),
    recognise: (ev, script) =>
      Object.entries(readers).flatMap(([name, reader]) => {
        const path = new RegExp(areGlobal ? `^(${prefix}|#imports#)?${name}$` : `^${prefix}${name}$`);
        return importedCalls(ev, script, name, path).flatMap((call) => readCall(ev, call, reader));
      }),
  };
}

/** Projects wrap a framework's decorators and base classes in modules of their own. */
function importsNearby(project: Project, file: SourceFile, packageName: string): boolean {
  const imports = (one: SourceFile | undefined): boolean =>
    one !== undefined && specifiersIn(one).some((specifier) => isOfPackage(specifier, packageName));
  const paths = (): string[] => specifiersIn(file).flatMap((one) => resolveImport(project, one, file.path) ?? []);
  return imports(file) || paths().some((path) => imports(project.peek(path)));
}

/** Unpacks a decorator that Nest's `applyDecorators` has combined from several. */
const decoratorsIn = (value: Value): Value[] =>
  optionsOf(value).flatMap((option) => {
    const [combined] = externals(option, /^@nestjs\/common#applyDecorators\(\)$/);
    return combined ? (combined.args ?? []).flatMap((argument) => decoratorsIn(argument())) : [option];
  });

/** `@Tool({ … })` on a method or a class. */
export const byDecorators = (packageName: string, readers: Readers): FrameworkRecogniser => ({
  packageName,
  claims: (file, project) => /@[\w$.]+\s*[(<]/.test(file.text) && importsNearby(project, file, packageName),
  recognise: (ev, script) =>
    descendants(script.ast, ts.isDecorator, true).flatMap(({ expression: site, parent }) =>
      ev.ask(() =>
        decoratorsIn(ev.evaluate(site)).flatMap((decorator) => {
          const reader = readers[exportCalled(decorator, packageName) ?? ""];
          const given = decorator.kind === "unknown" ? decorator.args?.[0] : undefined;
          return reader && given ? readEach(ev, site, reader, given(), ev.evaluate(parent)) : [];
        }),
      ),
    ),
});

/** `class Notes extends Base { … }`, whose fields are the definition. */
export const bySubclasses = (packageName: string, readers: Readers): FrameworkRecogniser => ({
  packageName,
  claims: (file, project) => /\bextends\b/.test(file.text) && importsNearby(project, file, packageName),
  recognise: (ev, script) =>
    descendants(script.ast, ts.isClassLike, true)
      .filter((node) => node.heritageClauses && !hasModifier(node, ts.SyntaxKind.AbstractKeyword))
      .flatMap((node) =>
        ev.ask(() =>
          optionsOf(ev.construct(ev.evaluate(node), [], node)).flatMap((instance) => {
            if (instance.kind !== "object" || !instance.base) return [];
            const reader = readers[exportCalled(instance.base, packageName) ?? ""];
            // The base classes give no field a value, and a class without a name is only a base for others.
            const fields = { ...instance, base: undefined, open: false };
            return reader && instance.slots.has("name") ? readEach(ev, node.name ?? node, reader, fields) : [];
          }),
        ),
      ),
});
