import { foldersUpTo, indentUnit, isInside, type Project } from "@bridgelint/core/model";
import {
  declaredRange,
  dependencyVersion,
  isAtLeast,
  manifestIn,
  packageFolderOf,
  type Version,
} from "@bridgelint/core/syntax";
import { applyEdits, modify } from "jsonc-parser";
import { intersects, minVersion, validRange, type SemVer } from "semver";
import type { Plan } from "../plan.ts";

const EXT_APPS = "@modelcontextprotocol/ext-apps";
const SDK = "@modelcontextprotocol/sdk";

/** Each major version of ext-apps with its peers: the range to add, which is also the least that will do. */
const PACKAGES: Record<1 | 2, Record<string, string>> = {
  1: { [EXT_APPS]: "^1.7.5", [SDK]: "^1.29.0", zod: "^3.25.76" },
  2: {
    [EXT_APPS]: "^2.2.0",
    "@modelcontextprotocol/client": "^2.0.0",
    "@modelcontextprotocol/core": "^2.0.0",
    zod: "^4.2.0",
  },
};

/** Each lockfile's package manager. */
export const LOCKFILES: Record<string, string> = {
  "pnpm-lock.yaml": "pnpm",
  "yarn.lock": "yarn",
  "bun.lock": "bun",
  "bun.lockb": "bun",
  "package-lock.json": "npm",
};

/** The size of the entry `app-with-deps` in each major version. */
export const SDK_KILOBYTES = { 1: 340, 2: 260 };

/** The package's name, in characters that are safe in a string in a script in a template literal. */
export function appNameFor(project: Project, path: string): string {
  const { name } = manifestIn(project, packageFolderOf(project, path)) ?? {};
  return typeof name === "string" && name ? name.replace(/[^\w@/.-]/g, "-") : "view";
}

/** The oldest version that a range admits. None for what is no range, such as `latest` or `workspace:*`, nor for `*`. */
export function floorOf(range: string | undefined): SemVer | undefined {
  const isBounded = range !== undefined && (validRange(range) ?? "*") !== "*";
  return (isBounded && minVersion(range)) || undefined;
}

/** Whether a declared range admits a version at least as new as the wanted one. */
const admits = (range: string, wanted: string): boolean =>
  !floorOf(range) || intersects(range, `>=${floorOf(wanted)!.version}`);

/** Whether a declared range also admits versions of the wanted major that are too old. */
function startsTooLow(range: string, wanted: string): boolean {
  const [floor, least] = [floorOf(range), floorOf(wanted)!];
  return floor?.major === least.major && floor.minor < least.minor;
}

/**
 * Whether the version in use, by a lockfile or the install, is too old. An upgrade could break the server, which in a
 * workspace shares that version although it is another package.
 */
function isHeldBack(project: Project, path: string, name: string, wanted: string): boolean {
  // The forms of npm, of Yarn, and of pnpm and Bun.
  const entry = new RegExp(
    `(?:"node_modules/${name}": \\{\\s*"version": "|^"?${name}@.*:\\s+version:? "?|[ '"/]${name}@)(\\d+\\.\\d+\\.\\d+)`,
    "m",
  );
  const locked = [...foldersUpTo(project.root, packageFolderOf(project, path))]
    .flatMap((folder) => Object.keys(LOCKFILES).map((lockfile) => `${folder}/${lockfile}`))
    .flatMap(
      (lockfile) => (project.isFile(lockfile) && floorOf(entry.exec(project.peek(lockfile)?.text ?? "")?.[1])) || [],
    )
    .map(({ major, minor }): Version => [major, minor]);
  const least = floorOf(wanted)!;
  return (locked.length > 0 ? locked : [dependencyVersion(project, path, name)]).some(
    (version) => version !== undefined && !isAtLeast(version, [least.major, least.minor]),
  );
}

/**
 * The major version of ext-apps that fits the package at `path`. None where it could not be installed without
 * moving a version that the project has pinned or locked; the host module then has no dependency.
 */
export function sdkFor(project: Project, path: string): 1 | 2 | undefined {
  const manifest = manifestIn(project, packageFolderOf(project, path));
  if (!manifest || !isInside(packageFolderOf(project, path), project.root)) return undefined;
  const own = { ...manifest.devDependencies, ...manifest.dependencies };
  const majorOf = (name: string): number | undefined => floorOf(declaredRange(project, path, name))?.major;
  const anywhere = (name: string): boolean =>
    [...project.listed].some((one) => one.endsWith("/package.json") && declaredRange(project, one, name) !== undefined);
  const needsFirst = majorOf("zod") === 3 || (anywhere(SDK) && !anywhere("@modelcontextprotocol/server"));
  const major = (majorOf(EXT_APPS) ?? (needsFirst ? 1 : 2)) >= 2 ? 2 : 1;
  // Version 1 of mcp-handler demands one exact, older version of the SDK.
  if (major === 1 && "mcp-handler" in own && majorOf("mcp-handler") === 1) return undefined;
  return Object.entries(PACKAGES[major]).every(
    ([name, wanted]) =>
      (own[name] === undefined || admits(own[name], wanted)) && !isHeldBack(project, path, name, wanted),
  )
    ? major
    : undefined;
}

/** Adds ext-apps and the peers that are missing to the package at `path`, and raises ranges that start too low. */
export function addDependencies(plan: Plan, project: Project, path: string, major: 1 | 2): void {
  const folder = packageFolderOf(project, path);
  const file = project.peek(`${folder}/package.json`)!;
  const { dependencies = {}, devDependencies = {} } = manifestIn(project, folder)!;
  const indent = indentUnit(file);
  const formattingOptions = {
    insertSpaces: indent !== "\t",
    tabSize: indent.length,
    eol: file.text.includes("\r\n") ? "\r\n" : "\n",
  };
  let { text } = file;
  for (const [name, wanted] of Object.entries(PACKAGES[major])) {
    const declared = dependencies[name] ?? devDependencies[name];
    // The SDK brings a zod, and a project that uses that one must keep it.
    if (declared === undefined ? name === "zod" : !startsTooLow(declared, wanted)) continue;
    const getInsertionIndex = (names: string[]): number => names.filter((other) => other < name).length;
    const section = name in devDependencies ? "devDependencies" : "dependencies";
    text = applyEdits(text, modify(text, [section, name], wanted, { formattingOptions, getInsertionIndex }));
  }
  if (text === file.text) return;
  plan.edit({ file, start: 0, end: file.text.length, text });
}
