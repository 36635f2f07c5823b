import { posix } from "node:path";
import picomatch from "picomatch";
import { bundlerConfigs } from "../../bundlers/configs.ts";
import { declaredRange, manifestIn, packageFolderOf, packageNameOf } from "../../files/packages.ts";
import { isCode } from "../../files/paths.ts";
import type { Project } from "../../files/project.ts";
import { isBuilt } from "../../files/built.ts";
import { isDependency, isLocal, resolveImport } from "../../files/resolve.ts";
import { specifiersIn } from "../../files/specifiers.ts";
import type { Unresolved } from "../../model/model.ts";
import { ts, type TS } from "../../syntax/compiler.ts";
import type { Document } from "../../syntax/document.ts";
import { scriptsIn } from "../../syntax/file-scripts.ts";
import { attributeOf } from "../../syntax/html.ts";
import { accessNamedBy, callOf, descendants, isTypeOnly, specifierOf } from "../../syntax/nodes.ts";
import { placeOf, scriptOf, type Script } from "../../syntax/script.ts";

/** Imports of these hold no code and load nothing. */
const ASSET =
  /\.(?:png|jpe?g|gif|svg|webp|avif|ico|woff2?|[ot]tf|mp[34]|wav|ogg|webm|wasm|txt|md|json|html?)(?:\?|$)|\?(?:raw|url|inline)\b/i;
const STYLESHEET = /\.(?:p?css|s[ac]ss|less)$/i;
const PACKAGE_NAME = /^(?:@[a-z\d][\w.-]*\/)?[a-z\d][\w.-]*(?:\/|$)/;

/**
 * The entry for an import that leads to no file, unless it is of a dependency. `mayBeOwn` says that the app's own code
 * may be behind it, and not just a package that a manifest with no dependencies leaves out.
 */
export function missingImport(
  project: Project,
  name: string,
  specifier: TS.Node,
): { entry: Unresolved; mayBeOwn: boolean } | undefined {
  const script = scriptOf(specifier);
  const { path } = script;
  // A bundle keeps calls of `require` that never run.
  if (ASSET.test(name) || isDependency(project, name, path) || (!isLocal(name) && script.search(isBuilt)))
    return undefined;
  const { dependencies, devDependencies } = manifestIn(project, packageFolderOf(project, path)) ?? {};
  const isPackage = PACKAGE_NAME.test(name) && Object.keys({ ...dependencies, ...devDependencies }).length === 0;
  const reason = `The import ${name} ${whyMissing(project, name, path)}.`;
  return {
    entry: { kind: "import", reason, subject: name, place: placeOf(specifier) },
    mayBeOwn: !isPackage && !STYLESHEET.test(name),
  };
}

function whyMissing(project: Project, name: string, from: string): string {
  if (isLocal(name)) return "was not found";
  // Any other declared package counts as a dependency.
  const isInWorkspace = declaredRange(project, from, packageNameOf(name)) !== undefined;
  return isInWorkspace
    ? "was not found in its package of the workspace"
    : "is neither a file nor a declared dependency";
}

/** The imports of a file outside any view that lead nowhere. What they register or set was not seen. */
export const missingImportsIn = (project: Project, path: string): Unresolved[] =>
  project.memo(`missing imports ${path}`, () =>
    scriptsIn(project.file(path))
      .flatMap((script) =>
        script.imports.filter((node) => !isTypeOnly(node)).flatMap((node) => specifierOf(node) ?? []),
      )
      .filter(ts.isStringLiteralLike)
      .filter(({ text }) => !resolveImport(project, text, path))
      .flatMap((specifier) => missingImport(project, specifier.text, specifier) ?? [])
      .map(({ entry }) => entry),
  );

/** A config whose own module is missing may set an alias or a base that was not seen. */
export const missingImportsInConfigs = (project: Project): Unresolved[] =>
  bundlerConfigs(project)
    .filter(
      (path) =>
        path.includes(".config.") &&
        specifiersIn(project.peek(path)!).some((one) => one.startsWith(".") && !resolveImport(project, one, path)),
    )
    .flatMap((path) => missingImportsIn(project, path));

export const isMappedByPage = (documents: readonly Document[], name: string): boolean =>
  documents.some(({ elements }) =>
    elements.some(
      (element) =>
        attributeOf(element, "type") === "importmap" && element.content.text.includes(`"${name.split("/")[0]}`),
    ),
  );

/** The modules that a bundler takes in for `import.meta.glob("./views/*.tsx")` and ``import(`./views/${name}.tsx`)``. */
export function modulesMatching(project: Project, script: Script): string[] {
  const globbed = script
    .named("glob")
    .map(accessNamedBy)
    .flatMap((access) => (access && ts.isMetaProperty(access.expression) ? (callOf(access)?.arguments?.[0] ?? []) : []))
    .flatMap((given) => (ts.isStringLiteralLike(given) ? given : descendants(given, ts.isStringLiteralLike)))
    .map(({ text }) => text);
  const templates = script.imports
    .flatMap((node) => specifierOf(node) ?? [])
    .filter(ts.isTemplateExpression)
    .map(({ head, templateSpans }) =>
      [head, ...templateSpans.map(({ literal }) => literal)].map(({ text }) => text).join("*"),
    )
    .filter((glob) => glob.startsWith("."));
  const [excluded, included] = [true, false].map((isNegated) =>
    [...globbed, ...templates]
      .filter((glob) => glob.startsWith("!") === isNegated)
      .map((glob) => glob.replace(/^!/, ""))
      .map((glob) =>
        glob.startsWith("**")
          ? glob
          : posix.join(glob.startsWith("/") ? packageFolderOf(project, script.path) : posix.dirname(script.path), glob),
      ),
  );
  if (included!.length === 0) return [];
  const matches = picomatch(included!, { ignore: excluded, dot: true });
  return [...project.listed].filter((path) => isCode(path) && matches(path));
}
