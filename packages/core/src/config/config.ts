import { existsSync } from "node:fs";
import { posix } from "node:path";
import { Disk } from "../files/disk.ts";
import { absolute, ancestors, relative } from "../files/paths.ts";
import type { SourceFile } from "../files/source-file.ts";
import { PORTABLE_HOSTS, type HostName } from "../hosts/hosts.ts";
import type { CspList } from "../model/requests.ts";
import { readEnvFiles } from "./env-files.ts";
import { readJson } from "./json-file.ts";
import { configSchema, type RuleMeta, type Severity } from "./schema.ts";
import { UsageError } from "./usage-error.ts";

export const CONFIG_FILE = "bridgelint.config.json";

export interface Config {
  /** The file that it was read from. */
  path?: string;
  /** Whether the rules of the strict set run. */
  strict: boolean;
  /** Severities that replace the rules' own. */
  rules: Record<string, Severity | "off">;
  /** Globs, relative to the config file. */
  ignores: readonly string[];
  /** The hosts that the app must work in. */
  hosts: readonly HostName[];
  /** Values for environment variables. */
  env: Record<string, string>;
  /** The dotenv files that gave some of those values. */
  envFiles: readonly string[];
  /** Values from those files that must not be printed, except in an origin. */
  privateValues: readonly string[];
  /** By resource URI: the view's source entry, relative to the project's root. */
  views: Record<string, string>;
  /** By a view's name: the CSP that its server declares elsewhere. */
  csp: Record<string, Partial<Record<CspList, string[]>>>;
  /** Folders that have a config of their own, and are checked as separate projects. */
  nestedRoots: readonly string[];
}

export const DEFAULT_CONFIG: Config = {
  strict: false,
  rules: {},
  ignores: [],
  hosts: PORTABLE_HOSTS,
  env: {},
  envFiles: [],
  privateValues: [],
  views: {},
  csp: {},
  nestedRoots: [],
};

export const severityOf = (rule: RuleMeta, { rules, strict }: Config): Severity | "off" =>
  rules[rule.name] ?? (rule.isStrictOnly && !strict ? "off" : rule.severity);

/** A folder and those above it, up to the top of its git checkout. */
export function foldersUpFrom(folder: string): string[] {
  const folders = [...ancestors(folder)];
  const top = folders.findIndex((one) => existsSync(posix.join(one, ".git")));
  return top < 0 ? folders : folders.slice(0, top + 1);
}

export const findUp = (folder: string, ...names: string[]): string | undefined =>
  foldersUpFrom(folder)
    .flatMap((one) => names.map((name) => posix.join(one, name)))
    .find((path) => existsSync(path));

/** The config at `path`, by default the nearest at or above a project's root. Given the rules, it checks their names. */
export function loadConfig(root: string, rules?: readonly RuleMeta[], path = findUp(root, CONFIG_FILE)): Config {
  if (!path) return DEFAULT_CONFIG;
  const read = (wanted: string, failure: string): SourceFile => {
    const file = new Disk().read(wanted);
    if (file) return file;
    throw new UsageError(
      `${relative(absolute(), path)}${failure} ${existsSync(wanted) ? "could not be read" : "does not exist"}.`,
    );
  };
  const config = { ...DEFAULT_CONFIG, ...(readJson(read(path, ""), configSchema(rules)) as Partial<Config>), path };
  const envFiles = config.envFiles.map((name) =>
    read(absolute(posix.dirname(path), name), `: "envFiles" names ${name}, which`),
  );
  const { env, privateValues } = readEnvFiles(envFiles);
  const fromRoot = (entry: string): string => relative(root, absolute(posix.dirname(path), entry));
  const views = Object.entries(config.views).map(([uri, entry]) => {
    if (existsSync(absolute(root, fromRoot(entry)))) return [uri, fromRoot(entry)];
    const key = JSON.stringify(`views.${uri}`);
    throw new UsageError(`${relative(absolute(), path)}: ${key} names ${entry}, which does not exist.`);
  });
  const csp = Object.entries(config.csp).map(([view, lists]) => [view.includes("://") ? view : fromRoot(view), lists]);
  return {
    ...config,
    env: { ...env, ...config.env },
    envFiles: envFiles.map((file) => file.path),
    privateValues,
    views: Object.fromEntries(views),
    csp: Object.fromEntries(csp),
  };
}
