import type { Options } from "yargs";

export const FORMATS = ["pretty", "json", "sarif", "github", "junit"] as const;
export type Format = (typeof FORMATS)[number];

/** The last value of a repeated option wins: a script in package.json may set one that its caller sets again. */
export const lastGiven = <T>(value: T | T[]): T => (Array.isArray(value) ? value.at(-1)! : value);

/** The options that `inspect` has too. */
export const modelOptions = {
  host: {
    type: "string",
    array: true,
    requiresArg: true,
    describe: "The hosts to work in: spec, chatgpt, claude, vscode, reference",
  },
  config: {
    type: "string",
    requiresArg: true,
    coerce: lastGiven<string>,
    describe: "The config file",
    defaultDescription: "the nearest bridgelint.config.json",
  },
  "allow-empty": { type: "boolean", default: false, describe: "Exit with 0 if no MCP App is found" },
} as const satisfies Record<string, Options>;

export const checkOptions = {
  format: { choices: FORMATS, default: "pretty", coerce: lastGiven<Format>, describe: "How to print the report" },
  fix: { type: "boolean", default: false, describe: "Apply the safe fixes" },
  "fix-unsafe": { type: "boolean", default: false, describe: "Also apply fixes that widen a CSP or a visibility" },
  diff: {
    type: "boolean",
    default: false,
    describe: "Print what --fix or --fix-unsafe would change, and write nothing",
  },
  quiet: { type: "boolean", default: false, describe: "Report only errors" },
  rule: { type: "string", array: true, requiresArg: true, describe: "Run only these rules" },
  strict: { type: "boolean", describe: "Also run the rules of the strict set" },
  "max-warnings": {
    type: "number",
    requiresArg: true,
    coerce: lastGiven<number>,
    describe: "Exit with 1 above this many warnings",
  },
  watch: { type: "boolean", default: false, describe: "Check again whenever a file changes" },
  baseline: {
    type: "string",
    coerce: lastGiven<string | false>,
    describe: "The file of accepted findings; --no-baseline shows them all",
    defaultDescription: "bridgelint.baseline.json",
  },
  "update-baseline": { type: "boolean", default: false, describe: "Accept the present findings" },
  "report-unused-disable-directives": { type: "boolean", describe: "Report eslint-disable comments that do nothing" },
  ...modelOptions,
} as const satisfies Record<string, Options>;
