import { posix } from "node:path";
import { foldersAround, isScript, isTyped, type Project } from "@bridgelint/core/model";
import {
  accessNamedBy,
  bundlerConfigs,
  callOf,
  configEvaluator,
  declaredRange,
  hasBundler,
  isFunction,
  optionsOf,
  packageFolderOf,
  scriptsIn,
  serverEvaluator,
  ts,
  tsconfigAt,
  unwrap,
  type TS,
} from "@bridgelint/core/syntax";

// What a project's build allows the generated host to be.

/** Whether one build has several entries, so that a module which they share becomes a file of its own. */
export function buildsEntriesTogether(project: Project, path: string): boolean {
  const ev = configEvaluator(project);
  const isList = (value: TS.Node): boolean =>
    optionsOf(ev.ask(() => ev.evaluate(value))).some((one) =>
      one.kind === "unknown"
        ? /glob|readdir|fromEntries/i.test(one.path ?? "")
        : one.kind === "array" || one.kind === "object",
    );
  const folders = foldersAround(path, project.root);
  return bundlerConfigs(project)
    .filter((config) => folders.includes(packageFolderOf(project, config)))
    .flatMap((config) => scriptsIn(project.peek(config)))
    .filter((script) => script.named("webpack").length === 0 && !posix.basename(script.path).startsWith("webpack"))
    .flatMap((script) =>
      ["input", "entry", ...(script.named("splitting").length > 0 ? ["entryPoints"] : [])].flatMap((key) =>
        script.named(key),
      ),
    )
    .some(({ parent }) =>
      ts.isPropertyAssignment(parent)
        ? isList(parent.initializer)
        : ts.isShorthandPropertyAssignment(parent) && isList(parent.name),
    );
}

/** Whether the compiler ignores a package's `exports`, and so finds no types for the entry that the host imports. */
function ignoresPackageExports(project: Project, path: string): boolean {
  const [config] = foldersAround(path, project.root).flatMap(
    (folder) => tsconfigAt(project, `${folder}/tsconfig.json`) ?? [],
  );
  const { moduleResolution, module } = config?.options ?? {};
  // Before TypeScript 6, that is also the default for these kinds of module.
  const isOldDefault = module !== undefined && module <= ts.ModuleKind.ESNext;
  return moduleResolution === undefined ? isOldDefault : moduleResolution < ts.ModuleResolutionKind.Node16;
}

/** Whether a bundle is put into a page by `replace` with a string, which would mangle the dollar signs in the SDK's code. */
function inlinesByReplace(project: Project): boolean {
  const ev = serverEvaluator(project);
  const isFileText = (argument: TS.Node): boolean =>
    optionsOf(ev.ask(() => ev.evaluate(argument))).some((value) => {
      const holes = value.kind === "string" ? value.parts.filter((part) => !("text" in part)) : [];
      const isInScript =
        value.kind === "string" &&
        value.parts.some((part) => "text" in part && /<script(?![^>]*\ssrc)/.test(part.text));
      return (isInScript && holes.length > 0) || (value.kind === "unknown" && isScript(value.file ?? ""));
    });
  return [...project.listed]
    .filter(isScript)
    .flatMap((path) => project.peek(path) ?? [])
    .filter(({ text }) => text.includes("readFile") && text.includes(".replace"))
    .flatMap(scriptsIn)
    .flatMap((script) => [...script.named("replace"), ...script.named("replaceAll")])
    .flatMap((name) => callOf(accessNamedBy(name))?.arguments?.[1] ?? [])
    .some((argument) => !isFunction(unwrap(argument)) && !ts.isStringLiteralLike(argument) && isFileText(argument));
}

/** Whether importing a major version of ext-apps at `path` would make the build fail, or write other files. */
export function breaksBuild(project: Project, path: string, major: 1 | 2): boolean {
  const uses = (name: string): boolean => declaredRange(project, path, name) !== undefined;
  // Next.js gives a large dependency a chunk of its own, and webpack moves the licence comment of 2.x to a file.
  const addsFile = uses("next") || (major === 2 && (uses("webpack") || uses("react-scripts")));
  const lacksTypes = isTyped(path) && ignoresPackageExports(project, path);
  return addsFile || lacksTypes || !hasBundler(project, path) || inlinesByReplace(project);
}
