import { locate, printableFixes, type GradedFinding, type Run } from "@bridgelint/api";
import { groupBy, helpFor, type Fix, type Place, type Rule, type Severity } from "@bridgelint/core/model";
import type {
  ArtifactLocation,
  Fix as SarifFix,
  Location,
  Log,
  Message,
  Region,
  ReportingDescriptor,
  Result,
} from "sarif";
import manifest from "../../../../package.json" with { type: "json" };
import { printable, printableJson } from "../terminal.ts";
import { repositoryRootOf } from "./repository.ts";

const SCHEMA = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";

const levelOf = (severity: Severity): Result.level => (severity === "error" ? "error" : "warning");

/** In a SARIF message, braces mark an argument and `[text](target)` is a link. */
const messageOf = (text: string): Message => ({
  text: printable(text)
    .replace(/[{}]/g, "$&$&")
    .replace(/^.*\]\(/, (upToLink) => upToLink.replace(/[\\[\]]/g, "\\$&")),
});

function describeRule(rule: Rule): ReportingDescriptor {
  const page = helpFor(rule.name);
  return {
    id: rule.name,
    shortDescription: { text: rule.description },
    fullDescription: { text: `${rule.description}.` },
    help: { text: `${rule.description}. To read about it, run: bridgelint explain ${rule.name}`, markdown: page },
    defaultConfiguration: { level: levelOf(rule.severity) },
  };
}

function rangeOf(root: string, place: Place): { artifactLocation: ArtifactLocation; region: Region } {
  const { file, line, column, endLine, endColumn } = locate(root, place);
  const uri = file
    .replace(/\p{Cs}/gu, "\uFFFD")
    .split("/")
    .map(encodeURIComponent)
    .join("/");
  const region = { startLine: line, startColumn: column, endLine, endColumn };
  return { artifactLocation: { uri, uriBaseId: "%SRCROOT%" }, region };
}

const locationOf = (root: string, place: Place): Location => ({ physicalLocation: rangeOf(root, place) });

const fixOf = (root: string, { title, grade, edits }: Fix): SarifFix => ({
  description: messageOf(title),
  artifactChanges: Array.from(groupBy(edits, ({ file }) => file.path).values(), (inFile) => ({
    artifactLocation: rangeOf(root, inFile[0]!).artifactLocation,
    replacements: inFile.map((edit) => ({
      deletedRegion: rangeOf(root, edit).region,
      insertedContent: { text: edit.text },
    })),
  })),
  properties: { grade },
});

/** Like a baseline's key it leaves the line out, so that an alert survives edits above it. */
function fingerprinter(root: string): (finding: GradedFinding) => string {
  // Loaded here because an import would slow every run, whatever its format.
  const { createHash } = process.getBuiltinModule("node:crypto");
  const occurrences = new Map<string, number>();
  return ({ rule, place, subject }) => {
    const key = JSON.stringify([rule.name, locate(root, place).file, subject]);
    occurrences.set(key, (occurrences.get(key) ?? 0) + 1);
    return `${createHash("sha256").update(key).digest("hex").slice(0, 32)}:${occurrences.get(key)}`;
  };
}

export function formatSarif(run: Run): string {
  const root = repositoryRootOf(run);
  const rules = [...new Set(run.findings.map(({ rule }) => rule))];
  const fingerprintOf = fingerprinter(root);
  const results = run.findings.map((finding): Result => ({
    ruleId: finding.rule.name,
    ruleIndex: rules.indexOf(finding.rule),
    level: levelOf(finding.severity),
    message: messageOf(finding.message),
    locations: [locationOf(root, finding.place)],
    relatedLocations: (finding.related ?? []).map(({ place, message }, index) => ({
      id: index + 1,
      ...locationOf(root, place),
      message: messageOf(message),
    })),
    fixes: printableFixes(run, finding).map((fix) => fixOf(root, fix)),
    partialFingerprints: { "ruleFileSubject/v1": fingerprintOf(finding) },
  }));
  const toolExecutionNotifications = run.unresolved.map(({ kind, reason, remedy, place }) => ({
    level: kind === "file" || remedy ? ("warning" as const) : ("note" as const),
    message: messageOf(reason),
    locations: [locationOf(root, place)],
  }));
  const driver = {
    name: manifest.name,
    version: manifest.version,
    rules: rules.map(describeRule),
  };
  return printableJson({
    $schema: SCHEMA,
    version: "2.1.0",
    runs: [
      {
        tool: { driver },
        columnKind: "utf16CodeUnits",
        invocations: [{ executionSuccessful: true, toolExecutionNotifications }],
        results,
      },
    ],
  } satisfies Log);
}
