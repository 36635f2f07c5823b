import { locate, type Run } from "@bridgelint/api";
import { groupBy, type Place } from "@bridgelint/core/model";
import { printable } from "../terminal.ts";

interface TestCase {
  file: string;
  line?: number;
  name: string;
  outcome?: { tag: "failure" | "skipped"; attributes: Attributes; text: string };
}

type Attributes = Record<string, string | number | undefined>;

const escapeXml = (text: string): string => printable(text).replace(/[<>&"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

function element(tag: string, attributes: Attributes, content: string): string {
  const list = Object.entries(attributes)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => ` ${name}="${escapeXml(String(value))}"`);
  return `<${tag}${list.join("")}>${content}</${tag}>`;
}

const lines = (children: string[]): string => `\n${children.join("\n")}\n`;

const totalsOf = (cases: TestCase[]): Attributes => ({
  tests: cases.length,
  failures: cases.filter(({ outcome }) => outcome?.tag === "failure").length,
  errors: 0,
  skipped: cases.filter(({ outcome }) => outcome?.tag === "skipped").length,
});

function formatCase({ file, line, name, outcome }: TestCase): string {
  const content = outcome ? element(outcome.tag, outcome.attributes, escapeXml(outcome.text)) : "";
  return element("testcase", { classname: file, name, file: line ? file : undefined, line }, content);
}

/** A suite for each file. A finding is a failed case, and what could not be resolved is a skipped one. */
export function formatJunit({ cwd, findings, unresolved, baselined }: Run): string {
  const caseAt = (
    place: Place,
    label: string,
    tag: "failure" | "skipped",
    message: string,
    type?: string,
  ): TestCase => {
    const { file, line, column } = locate(cwd, place);
    const outcome = { tag, attributes: { type, message }, text: `${file}:${line}:${column}: ${message}` };
    return { file, line, name: `${label} (${line}:${column})`, outcome };
  };
  const cases = [
    ...findings.map(({ place, rule, subject, message, severity }) =>
      caseAt(place, `${rule.name}: ${subject}`, "failure", message, severity === "error" ? "error" : "warning"),
    ),
    ...unresolved.map(({ place, kind, reason }) => caseAt(place, `unresolved ${kind}`, "skipped", reason)),
    // Some CI servers reject a report in which nothing ran.
    ...(findings.length === 0
      ? [{ file: "bridgelint", name: unresolved.length + baselined === 0 ? "no faults" : "no findings" }]
      : []),
  ];
  const suites = Array.from(
    groupBy(cases, ({ file }) => file),
    ([name, inFile]) => element("testsuite", { name, ...totalsOf(inFile) }, lines(inFile.map(formatCase))),
  );
  const report = element("testsuites", { name: "bridgelint", ...totalsOf(cases) }, lines(suites));
  return `<?xml version="1.0" encoding="UTF-8"?>\n${report}`;
}
