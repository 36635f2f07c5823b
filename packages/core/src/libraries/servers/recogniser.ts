import { posix } from "node:path";
import type { Project } from "../../files/project.ts";
import type { SourceFile } from "../../files/source-file.ts";
import { LIMITS } from "../../limits.ts";
import type { Framework } from "../../model/framework.ts";
import { ts, type TS } from "../../syntax/compiler.ts";
import type { Script } from "../../syntax/script.ts";
import type { Evaluation } from "../../values/evaluation.ts";
import { runtimeArgument } from "../../values/invocations.ts";
import { importedModule } from "../../values/modules.ts";
import { text } from "../../values/strings.ts";
import type { Lazy, ObjectValue, Value } from "../../values/value.ts";
import type { Library } from "../library.ts";
import type { ServerRecogniser } from "../registration.ts";

export interface ServerLibrary extends Library {
  /** What it registers on a server. */
  registers?: readonly FrameworkRecogniser[];
  /** How its views are known on a running server, where what it sends is not the author's choice. */
  generatedViews?: { uri: RegExp; framework: Framework };
  /** The macros whose calls its build cuts out of a component, to run them on the server. */
  serverMacros?: readonly string[];
}

/** Restates what an author gives a framework as the tools and resources that the framework registers. */
export interface FrameworkRecogniser {
  /** It is asked only about files that import this package, or whose own package depends on it. */
  packageName: string;
  /** A cheap test of a file's path and text. It may accept too much, since `recognise` has the last word. */
  claims(file: SourceFile, project: Project): boolean;
  recognise: ServerRecogniser;
}

/** Whether a specifier names this package, or a path in it. */
export const isOfPackage = (specifier: string, packageName: string): boolean =>
  `${specifier.replace(/^(npm|jsr):/, "").replace(/(?<=.)@[^/]*/, "")}/`.startsWith(`${packageName}/`);

/** The name of the package's export whose call or construction gave this value. */
export function exportCalled(value: Value, packageName: string): string | undefined {
  const [, specifier, name] = (value.kind === "unknown" && /^(.+)#(\w+)\(\)$/.exec(value.path ?? "")) || [];
  return specifier && isOfPackage(specifier, packageName) ? name : undefined;
}

export function exportsOf(ev: Evaluation, script: Script): ObjectValue | undefined {
  const module = importedModule(ev, text(`./${posix.basename(script.path)}`, script.ast), script.ast);
  return module.kind === "object" ? module : undefined;
}

/** A short piece of an export's declaration, to stand for the registration that the file implies. */
export function siteOfExport({ slots }: ObjectValue, ...names: string[]): TS.Node | undefined {
  const node = names.map((name) => slots.get(name)?.node).find(Boolean);
  if (!node) return undefined;
  return (node as TS.NamedDeclaration).name ?? (ts.canHaveModifiers(node) ? node.modifiers?.at(-1) : undefined) ?? node;
}

/** What a framework passes to a callback after its first argument: a context, a request, a session. */
export const contextArguments = (site: TS.Node): Lazy[] =>
  Array<Lazy>(LIMITS.assumedArguments).fill(runtimeArgument("request", site));

/** What a tool's handler returns for arguments that are not known. */
export const resultOf = (ev: Evaluation, handler: Value, site: TS.Node): Value =>
  ev.invoke(handler, [runtimeArgument("arguments", site), ...contextArguments(site)], site);

export const withoutExtension = (path: string): string => posix.parse(path).name;
