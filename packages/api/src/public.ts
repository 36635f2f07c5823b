import { withV8Tuned } from "@bridgelint/core/model";
import { check } from "./check.ts";
import { toInspection, type Inspection } from "./inspection.ts";
import type { Options } from "./options.ts";
import { toReport, type Report } from "./report.ts";

export type { Options } from "./options.ts";
export type { InspectedHost, InspectedOrigin, InspectedView } from "./inspected-view.ts";
export type { Inspection } from "./inspection.ts";
export type { Location, Report, ReportedEdit, ReportedFinding, ReportedFix, Summary } from "./report.ts";

/** Checks a project, and returns what `bridgelint --format json` prints. */
export const analyze = (options: Options = {}): Report => withV8Tuned(() => toReport(check(options)));

/** Models a project, and returns what `bridgelint inspect --format json` prints. */
export const inspect = (options: Options = {}): Inspection =>
  withV8Tuned(() => toInspection(check({ ...options, baseline: false })));
