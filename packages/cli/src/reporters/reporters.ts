import { toReport, type Run } from "@bridgelint/api";
import type { Format } from "../commands/check-options.ts";
import { printableJson } from "../terminal.ts";
import { formatGithub } from "./github.ts";
import { formatJunit } from "./junit.ts";
import { formatPretty } from "./pretty.ts";
import { formatSarif } from "./sarif.ts";

export const REPORTERS: Record<Format, (run: Run) => string> = {
  pretty: formatPretty,
  json: (run) => printableJson(toReport(run)),
  sarif: formatSarif,
  github: formatGithub,
  junit: formatJunit,
};
