import { posix } from "node:path";
import {
  absolute,
  BASELINE_FILE,
  baselineAt,
  baselineOf,
  byEntry,
  entriesFor,
  entryKey,
  foldersUpFrom,
  groupBy,
  isInside,
  printBaseline,
  readBaseline,
  severityOf,
  type BaselineEntry,
  type Finding,
  type Project,
} from "@bridgelint/core/model";
import { rules } from "@bridgelint/rules";
import type { Options } from "./options.ts";

/** What one project's check found, before any baseline is applied. */
export interface Found<T extends Finding = Finding> {
  project: Project;
  findings: T[];
}

/** One baseline file, which several projects may share, and the findings that it has to account for. */
export interface BaselineState<T extends Finding> {
  path: string;
  exists: boolean;
  entries: BaselineEntry[];
  findings: T[];
  /** The entries on which this check has something to say. The others are left alone. */
  judged: BaselineEntry[];
}

function pathFor(project: Project, { baseline, cwd = process.cwd() }: Options): string {
  if (baseline) return absolute(cwd, baseline);
  const folder = foldersUpFrom(project.root).includes(absolute(cwd)) ? absolute(cwd) : project.root;
  return baselineOf(project)?.path ?? posix.join(folder, BASELINE_FILE);
}

function wasChecked({ named, config }: Project, entry: BaselineEntry): boolean {
  const rule = rules.find(({ name }) => name === entry.rule);
  return named.some((path) => isInside(entry.file, path)) && (!rule || severityOf(rule, config) !== "off");
}

export function baselinesFor<T extends Finding>(found: readonly Found<T>[], options: Options): BaselineState<T>[] {
  const byPath = groupBy(found, ({ project }) => pathFor(project, options));
  return Array.from(byPath, ([path, sharers]) => {
    const file = baselineAt(sharers[0]!.project, path);
    const entries = file ? readBaseline(file) : [];
    const findings = sharers.flatMap((one) => one.findings);
    const seen = byEntry(file ? findings : [], entries);
    const judged = entries.filter(
      (entry) => seen.has(entryKey(entry)) || sharers.some(({ project }) => wasChecked(project, entry)),
    );
    return { path, exists: file !== undefined, entries, findings, judged };
  });
}

/** How many of the findings that a baseline lists no longer occur. */
export function staleCount({ judged, findings }: BaselineState<Finding>): number {
  if (judged.length === 0) return 0;
  const present = byEntry(findings, judged);
  return judged.reduce((sum, entry) => sum + Math.max(0, entry.count - (present.get(entryKey(entry))?.length ?? 0)), 0);
}

/** The text of a baseline that lists exactly the present findings, and keeps its entries for whatever was not checked. */
export function updatedBaseline({ path, entries, judged, findings }: BaselineState<Finding>): string {
  const replaced = new Set(judged);
  return printBaseline(path, [...entries.filter((entry) => !replaced.has(entry)), ...entriesFor(findings)]);
}
