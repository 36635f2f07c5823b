import { posix } from "node:path";
import { cached } from "../cached.ts";
import { groupBy } from "../collections.ts";
import { foldersUpFrom } from "../config/config.ts";
import { readJson, type Schema } from "../config/json-file.ts";
import { Disk } from "../files/disk.ts";
import { absolute, relative } from "../files/paths.ts";
import type { Project } from "../files/project.ts";
import type { SourceFile } from "../files/source-file.ts";
import { maskCredentials } from "../view/secrets/mask.ts";
import type { Finding } from "./rule.ts";

export const BASELINE_FILE = "bridgelint.baseline.json";

export interface BaselineEntry {
  rule: string;
  /** Absolute here; relative to the baseline in its file. */
  file: string;
  subject: string;
  count: number;
}

const SCHEMA: Schema = {
  type: "object",
  required: ["version", "findings"],
  properties: {
    version: { type: "number", enum: [1] },
    findings: {
      type: "array",
      items: {
        type: "object",
        required: ["rule", "file", "subject", "count"],
        properties: {
          rule: { type: "string" },
          file: { type: "string" },
          subject: { type: "string" },
          count: { type: "number" },
        },
      },
    },
  },
};

export const entryKey = ({ rule, file, subject }: BaselineEntry): string => JSON.stringify([file, rule, subject]);

const entryOf = (
  { rule, place, answerPlace = place, subject }: Omit<Finding, "message">,
  count = 1,
): BaselineEntry => ({
  rule: rule.name,
  file: answerPlace.file.path,
  subject,
  count,
});

const countsOf = (entries: readonly BaselineEntry[]): Map<string, number> =>
  new Map(entries.map((entry) => [entryKey(entry), entry.count]));

/** Findings by the key of their entry. One that no stored entry has room for takes that of an alias. */
export function byEntry<T extends Finding>(
  findings: readonly T[],
  stored: readonly BaselineEntry[] = [],
): Map<string, T[]> {
  const room = countsOf(stored);
  return groupBy(findings, (finding) => {
    const aliases = (finding.aliases ?? []).map((alias) => ({ ...alias, rule: finding.rule }));
    const keys = [finding, ...aliases].map((one) => entryKey(entryOf(one)));
    const key = keys.find((one) => (room.get(one) ?? 0) > 0) ?? keys[0]!;
    room.set(key, (room.get(key) ?? 0) - 1);
    return key;
  });
}

export const entriesFor = (findings: readonly Finding[]): BaselineEntry[] =>
  Array.from(byEntry(findings).values(), (group) => entryOf(group[0]!, group.length));

/** The nearest baseline at or above a project's root. The project then notices when it changes, or one appears. */
export const baselineOf = (project: Project): SourceFile | undefined =>
  foldersUpFrom(project.root)
    .map((folder) => project.peek(posix.join(folder, BASELINE_FILE)))
    .find(Boolean);

/** A running server's project has no files on disk, so its baseline is read apart from it. */
export const baselineAt = (project: Project, path: string): SourceFile | undefined =>
  project.peek(path) ?? new Disk().read(path);

export const readBaseline = cached((file: SourceFile): BaselineEntry[] => {
  const { findings } = readJson(file, SCHEMA) as { findings: BaselineEntry[] };
  // An earlier release may have stored a credential that a finding now masks.
  return findings.map((entry) => ({
    ...entry,
    subject: maskCredentials(entry.subject),
    file: absolute(posix.dirname(file.path), entry.file),
  }));
});

export function printBaseline(path: string, entries: readonly BaselineEntry[]): string {
  const findings = entries
    .toSorted((one, other) => (entryKey(one) < entryKey(other) ? -1 : 1))
    .map(({ rule, file, subject, count }) => ({ rule, file: relative(posix.dirname(path), file), subject, count }));
  return `${JSON.stringify({ version: 1, findings }, undefined, 2)}\n`;
}

/** The findings that a baseline does not cover. Where a kind has grown, all are kept: the new one cannot be told. */
export function beyondBaseline<T extends Finding>(findings: readonly T[], entries: readonly BaselineEntry[]): T[] {
  if (entries.length === 0) return [...findings];
  const allowed = countsOf(entries);
  return [...byEntry(findings, entries)].flatMap(([key, group]) =>
    group.length > (allowed.get(key) ?? 0) ? group : [],
  );
}
