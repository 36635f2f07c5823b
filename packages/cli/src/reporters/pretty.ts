import { isFaultless, locate, summarize, type GradedFinding, type Run } from "@bridgelint/api";
import { placeKey, type Place } from "@bridgelint/core/model";
import { count, paint, printable } from "../terminal.ts";
import { codeFrame } from "./frame.ts";

const MAX_UNRESOLVED = 10;
const MAX_RELATED = 3;
const UNRESOLVED_RULES = ["require-complete-check", "no-unresolved"];

const isQuiet = ({ hiddenWarnings }: Run): boolean => hiddenWarnings !== undefined;

export function formatPretty(run: Run): string {
  const where = (place: Place): string => {
    const { file, line, column } = locate(run.cwd, place);
    return printable(`${file}:${line}:${column}`);
  };
  const formatFinding = ({ place, severity, rule, message, related = [] }: GradedFinding): string => {
    const colour = severity === "error" ? "red" : "yellow";
    return [
      `${paint("bold", where(place))}  ${paint(colour, severity === "error" ? "error" : "warning")}  ${paint("dim", rule.name)}`,
      `  ${printable(message)}`,
      codeFrame(place, colour, run.redactor),
      ...related.slice(0, MAX_RELATED).map((one) => paint("dim", `  ${where(one.place)}  ${printable(one.message)}`)),
      ...(related.length > MAX_RELATED
        ? [paint("dim", `  … and ${related.length - MAX_RELATED} more, which --format json lists.`)]
        : []),
    ].join("\n");
  };

  // An entry that is a finding too is not repeated.
  const reported = new Set(
    run.findings.filter(({ rule }) => UNRESOLVED_RULES.includes(rule.name)).map(({ place }) => placeKey(place)),
  );
  const listed = isQuiet(run) ? [] : run.unresolved.filter(({ place }) => !reported.has(placeKey(place)));
  // A file, server or view that was not read must never be cut from the list.
  const shown = listed.filter(({ kind, remedy }, index) => kind === "file" || remedy || index < MAX_UNRESOLVED);
  const hidden = listed.length - shown.length;
  const unresolved = [
    paint("bold", "Not checked"),
    ...shown.map(({ place, reason }) => `  ${where(place)}  ${printable(reason)}`),
    ...(hidden > 0 ? [`  … and ${hidden} more, which --format json lists.`] : []),
  ];
  const report = [
    ...run.findings.map(formatFinding),
    ...(shown.length > 0 ? [unresolved.join("\n")] : []),
    formatSummary(run),
  ].join("\n\n");
  return process.env.GITHUB_ACTIONS ? withoutWorkflowCommands(report) : report;
}

/** GitHub's runner obeys `::name::` at the start of a line, and `##[name]` anywhere. A zero-width space stops it. */
const withoutWorkflowCommands = (text: string): string => text.replace(/^\s*:(?=:)|##(?=\[)/gm, "$&\u200B");

export function formatSummary(run: Run): string {
  const { errors, warnings, tools, views, unresolved, fixable, fixableUnsafely, silenced, baselined } = summarize(run);
  const counts = isQuiet(run) ? count(errors, "error") : `${count(errors, "error")}, ${count(warnings, "warning")}`;
  const clean = baselined > 0 ? "No new faults" : "No faults";
  const outcome = isFaultless(run) ? paint("green", clean) : paint(errors > 0 ? "red" : "yellow", counts);
  const fixes = [
    ...(fixable > 0 ? [`--fix mends ${fixable}`] : []),
    ...(fixableUnsafely > 0 ? [`--fix-unsafe mends ${fixable + fixableUnsafely}`] : []),
  ];
  const notes = [
    `${unresolved} unresolved`,
    ...(silenced > 0 ? [`${silenced} silenced by comments`] : []),
    ...(baselined > 0 ? [`${baselined} in the baseline`] : []),
  ];
  const totals = `${outcome} in ${count(tools, "tool")} and ${count(views, "view")}; ${notes.join(", ")}.`;
  const [first] = run.findings;
  return [
    totals,
    ...(fixes.length > 0 ? [`${fixes.join("; ")}.`] : []),
    ...(first ? [`To read about a rule, run: bridgelint explain ${first.rule.name}`] : []),
  ].join("\n");
}
