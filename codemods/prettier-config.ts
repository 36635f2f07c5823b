import { posix } from "node:path";
import {
  ancestors,
  at,
  objectsOf,
  relative,
  scalarOf,
  startOf,
  type Project,
  type SourceFile,
} from "@bridgelint/core/model";
import { isAssignment, scriptsIn, configEvaluator, toData, tomlParser, ts, yamlParser } from "@bridgelint/core/syntax";
import { parse as parseJson, stripComments } from "jsonc-parser";
import picomatch from "picomatch";
import type { Options } from "prettier";

type Config = Options & { overrides?: { files?: string | string[]; options?: Options }[] };

/** The options that bear on generated code, with the values that Prettier accepts. Plugins and shared configs are code. */
const ACCEPTED: Record<string, (value: unknown) => boolean> = {
  printWidth: (value) => Number.isInteger(value) && (value as number) > 0,
  tabWidth: (value) => Number.isInteger(value) && (value as number) > 0,
  useTabs: (value) => typeof value === "boolean",
  semi: (value) => typeof value === "boolean",
  singleQuote: (value) => typeof value === "boolean",
  bracketSpacing: (value) => typeof value === "boolean",
  trailingComma: (value) => ["all", "es5", "none"].includes(value as string),
  arrowParens: (value) => ["always", "avoid"].includes(value as string),
  endOfLine: (value) => ["lf", "crlf"].includes(value as string),
};

const CONFIG_FILES = [
  "package.json",
  ...["", ".json", ".yaml", ".yml", ".json5", ".toml"].map((extension) => `.prettierrc${extension}`),
  ...["js", "ts", "mjs", "mts", "cjs", "cts"].flatMap((one) => [`.prettierrc.${one}`, `prettier.config.${one}`]),
];

/** The `key = value` lines in a section of .editorconfig. */
const settingsIn = (section: string): Record<string, unknown> =>
  Object.fromEntries(
    Array.from(section.matchAll(/^\s*(\w+)\s*=\s*(\w+)/gm), ([, key, value]) => [key, parseJson(value!) ?? value]),
  );

/** A config module's export, as far as the evaluator knows it. The module is never run. */
function exportedBy(project: Project, file: SourceFile): Config {
  const [exported] = (scriptsIn(file)[0]?.ast.statements ?? []).flatMap((statement) => {
    if (ts.isExportAssignment(statement)) return statement.expression;
    return ts.isExpressionStatement(statement) && isAssignment(statement.expression) ? statement.expression.right : [];
  });
  if (!exported) return {};
  const ev = configEvaluator(project);
  const [object] = objectsOf(
    toData(
      ev,
      ev.ask(() => ev.evaluate(exported)),
      startOf(file),
    ),
  );
  return object ? Object.fromEntries(Object.keys(ACCEPTED).map((key) => [key, scalarOf(at(object, key))])) : {};
}

function configIn(project: Project, file: SourceFile): Config | undefined {
  if (/\.[cm]?[jt]s$/.test(file.path)) return exportedBy(project, file);
  const json = parseJson(file.text) as (Config & { prettier?: Config }) | undefined;
  if (file.path.endsWith("/package.json")) return json?.prettier;
  const isBraced = /^\s*[{/]/.test(file.text);
  if (isBraced && Object.keys(json ?? {}).length > 0) return json;
  try {
    if (file.path.endsWith(".toml")) return tomlParser().parse(file.text);
    // JSON5 is YAML too, without its comments and with a space after each colon.
    const text = isBraced ? stripComments(file.text).replaceAll(":", ": ") : file.text;
    return yamlParser().load(text) ?? {};
  } catch {
    // Prettier would refuse it too, and only the look of new code is at stake.
    return {};
  }
}

const matches = (patterns: string | string[], path: string): boolean =>
  [patterns]
    .flat()
    .some((pattern) => picomatch.isMatch(path, pattern, { dot: true, basename: !pattern.includes("/") }));

/** The files of these names in the folders above a path, nearest first. */
const filesAbove = (project: Project, path: string, names: readonly string[]): SourceFile[] =>
  [...ancestors(posix.dirname(path))]
    .flatMap((folder) => names.map((name) => posix.join(folder, name)))
    .flatMap((one) => (project.isFile(one) && project.peek(one)) || []);

const accepted = (options: object): Options =>
  Object.fromEntries(
    Object.entries(options).filter(([key, value]) => Object.hasOwn(ACCEPTED, key) && ACCEPTED[key]!(value)),
  );

/** What the nearest .editorconfig says of a path, in Prettier's terms. */
export function editorConfigFor(project: Project, path: string): Options {
  const [file] = filesAbove(project, path, [".editorconfig"]);
  const sections = Array.from(file?.text.matchAll(/^\[(.+)\]\s*$([^[]*)/gm) ?? [])
    .filter(([, pattern]) => matches(pattern!, relative(posix.dirname(file!.path), path)))
    .map(([, , body]) => settingsIn(body!));
  const { indent_style, indent_size, max_line_length, end_of_line } = Object.assign({}, ...sections);
  const useTabs = indent_style && indent_style === "tab";
  return accepted({ useTabs, tabWidth: indent_size, printWidth: max_line_length, endOfLine: end_of_line });
}

/** The options of the Prettier config that applies to a path, if there is one. */
export function prettierConfigFor(project: Project, path: string): Options | undefined {
  for (const file of filesAbove(project, path, CONFIG_FILES)) {
    const config = configIn(project, file);
    if (!config) continue;
    const overrides = (Array.isArray(config.overrides) ? config.overrides : [])
      .filter(({ files = [] }) => matches(files, relative(posix.dirname(file.path), path)))
      .map(({ options }) => options);
    return accepted(Object.assign({}, config, ...overrides));
  }
  return undefined;
}
