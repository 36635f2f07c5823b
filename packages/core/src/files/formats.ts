import { createRequire } from "node:module";
import type * as Yaml from "js-yaml";
import type * as Papa from "papaparse";
import type * as Toml from "smol-toml";

// Few projects need these parsers, so they are loaded on first use.
const require = createRequire(import.meta.url);

export const csvParser = (): typeof Papa => require("papaparse") as typeof Papa;
export const tomlParser = (): typeof Toml => require("smol-toml") as typeof Toml;
export const yamlParser = (): typeof Yaml => require("js-yaml") as typeof Yaml;
