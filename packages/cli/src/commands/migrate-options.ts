import { TRANSFORMS } from "@bridgelint/codemods/transform-names";
import type { Options } from "yargs";
import { modelOptions } from "./check-options.ts";

export const migrateOptions = {
  "dry-run": { type: "boolean", default: false, describe: "Print a unified diff and write nothing" },
  force: { type: "boolean", default: false, describe: "Write although git could not undo it" },
  only: { array: true, choices: TRANSFORMS, requiresArg: true, describe: "Run only these parts" },
  "drop-legacy": { type: "boolean", default: false, describe: "Remove the openai/* keys that have a standard form" },
  bridge: {
    choices: ["sdk", "inline"] as const,
    default: "sdk" as const,
    describe: "Build the host module on ext-apps, or with no dependency",
  },
  host: modelOptions.host,
  config: modelOptions.config,
} as const satisfies Record<string, Options>;
