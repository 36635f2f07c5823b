import { posix } from "node:path";
import {
  absolute,
  ancestors,
  DEFAULT_CONFIG,
  getOrCreate,
  importersOf,
  indentUnit,
  isScript,
  Project,
  projectRootOf,
  quoted,
  reachable,
  SourceFile,
} from "@bridgelint/core/model";
import { declaredRange, dependencyVersion, isAtLeast, importsOf, type Version } from "@bridgelint/core/syntax";
import type { API, FileInfo } from "jscodeshift";
import { floorOf } from "../view/dependencies.ts";
import { registerByMethod, renameMethods, useListeners } from "./handlers.ts";
import { PACKAGE, type Module } from "./module.ts";
import { nestResourceUri, wrapRawShapes } from "./tools.ts";

const projects = new Map<string, Project>();

/** The version that a CDN's URL names or that is installed, else the oldest that package.json admits. */
function versionFor(project: Project, { path, text }: SourceFile): Version {
  const isInstalled = [...ancestors(posix.dirname(path))].some((folder) =>
    project.isFile(`${folder}/node_modules/${PACKAGE}/package.json`),
  );
  const inUrl = new RegExp(`${PACKAGE}@([^/"'?]+)`).exec(text)?.[1];
  const installed = isInstalled && !inUrl ? dependencyVersion(project, path, PACKAGE) : undefined;
  const floor = floorOf(inUrl ?? declaredRange(project, path, PACKAGE));
  return installed ?? (floor ? [floor.major, floor.minor] : [Infinity, Infinity]);
}

function isNamedNearby(project: Project, path: string, word: string): boolean {
  const nearby = reachable([...reachable([path], (one) => importersOf(project, one))], (one) =>
    importsOf(project, one),
  );
  return [...nearby].some((other) => other !== path && project.peek(other)?.text.includes(word));
}

/** Replaces what ext-apps has deprecated or renamed, wherever the meaning stays the same. */
export function sdk({ path: given = "module.tsx", source }: FileInfo, api: API): string | undefined {
  const file = new SourceFile(absolute(given), source);
  if (!source.includes(PACKAGE) || !isScript(file.path)) return undefined;
  const folder = projectRootOf(file.path, absolute("."));
  const project = getOrCreate(projects, folder, () => new Project(folder, DEFAULT_CONFIG));
  const version = versionFor(project, file);
  const j = api.jscodeshift.withParser(/\.[cm]?ts$/.test(file.path) ? "ts" : "tsx");
  const mark = source.startsWith("\uFEFF") ? "\uFEFF" : "";
  const module: Module = {
    j,
    root: j(source.slice(mark.length)),
    has: (wanted) => isAtLeast(version, wanted),
    isNamedNearby: (word) => isNamedNearby(project, file.path, word),
    report: (message) => api.report?.(message),
  };
  for (const rewrite of [renameMethods, useListeners, registerByMethod, nestResourceUri, wrapRawShapes])
    rewrite(module);
  const indent = indentUnit(file);
  return (
    mark +
    module.root.toSource({
      quote: quoted("", file) === "''" ? "single" : "double",
      lineTerminator: source.includes("\r\n") ? "\r\n" : "\n",
      useTabs: indent === "\t",
      tabWidth: indent === "\t" ? 4 : indent.length,
      wrapColumn: Infinity,
    })
  );
}
