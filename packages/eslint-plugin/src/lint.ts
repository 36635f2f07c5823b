import {
  absolute,
  cite,
  isOwnSource,
  isScript,
  isWarningOnly,
  NAMESPACE,
  redactorOf,
  UNCONFIRMED,
  type Fix,
  type Place,
  type ReviewedFinding,
  type Rule,
} from "@bridgelint/core/model";
import type { TSESLint } from "@typescript-eslint/utils";
import { isLintedAsMarkup, isMarkup } from "./linted-markup.ts";
import type { Session } from "./session.ts";
import { sessionFor } from "./sessions.ts";

export type EslintRule = TSESLint.RuleModule<"finding" | "suggestion">;
export type Context = Parameters<EslintRule["create"]>[0];

/** Whether ESLint has the file itself, and not a piece that a processor or a plugin has cut from it. */
function isWholeFile({ filename, physicalFilename, sourceCode }: Context): boolean {
  if (filename !== physicalFilename) return false;
  if (!isMarkup(filename)) return isScript(filename);
  return /^\s*</.test(sourceCode.text) || "isSvelte" in (sourceCode.parserServices ?? {});
}

/** One pass of ESLint over one file, shared by all the rules that run in it. */
export class Lint {
  readonly #path: string;
  readonly #session: Session | undefined;
  #unconfirmed: Context | undefined;
  /** ESLint starts rules in the config's order, so these may turn up before the rule that shows them. */
  readonly #waiting: [ReviewedFinding, Place][] = [];

  constructor(context: Context) {
    this.#path = absolute(context.cwd, context.physicalFilename);
    const open = { path: this.#path, text: context.sourceCode.text };
    this.#session = isWholeFile(context) ? sessionFor(open, context.cwd) : undefined;
  }

  run(rule: Rule, context: Context): void {
    for (const finding of this.#session?.findingsIn(rule, this.#path) ?? []) {
      if (finding.silencedBy.length > 0) this.#feedDirectives(finding, context);
      else {
        const place = this.#displayPlace(finding, context);
        if (place && isWarningOnly(finding)) this.#reportUnconfirmed(finding, place);
        else if (place) this.#report(context, finding, place);
      }
    }
  }

  runUnconfirmed(context: Context): void {
    this.#unconfirmed = context;
    for (const [finding, place] of this.#waiting.splice(0)) this.#reportUnconfirmed(finding, place);
  }

  #reportUnconfirmed(finding: ReviewedFinding, place: Place): void {
    if (!this.#unconfirmed) this.#waiting.push([finding, place]);
    else this.#report(this.#unconfirmed, { ...finding, message: `${finding.message} (${finding.rule.name})` }, place);
  }

  /** A comment that ESLint reads itself needs a report to silence, or ESLint would call it unused. */
  #feedDirectives(finding: ReviewedFinding, context: Context): void {
    const comments = context.sourceCode.ast.comments ?? [];
    for (const { directive, at } of finding.silencedBy) {
      const { start, end } = directive.place;
      if (at.file.path !== this.#path || !comments.some(({ range }) => range[0] < end && start < range[1])) continue;
      const namesRule = directive.id === `${NAMESPACE}/${finding.rule.name}`;
      if (directive.id === `${NAMESPACE}/${UNCONFIRMED}` || (isWarningOnly(finding) && !namesRule)) {
        this.#reportUnconfirmed(finding, at);
      } else this.#report(context, finding, at);
    }
  }

  #displayPlace({ place, anchor }: ReviewedFinding, { settings, sourceCode }: Context): Place | undefined {
    const isHere = place.file.path === this.#path && place.file.unwatched.text === sourceCode.text;
    if (!anchor) return isHere ? place : undefined;
    const { project } = this.#session!;
    if (anchor.file.path !== this.#path)
      return isHere && isMarkup(this.#path) && isOwnSource(project, place.file) ? place : undefined;
    return isLintedAsMarkup(project, place.file, settings[NAMESPACE]) ? undefined : anchor;
  }

  #report(context: Context, finding: ReviewedFinding, place: Place): void {
    const isOwnPlace = place === finding.place;
    const redactor = redactorOf(this.#session!.project, this.#session!.model);
    // ESLint can edit only the file that it is linting.
    const fixes = (finding.fixes ?? []).filter(
      (fix) => fix.edits.every(({ file }) => file.path === this.#path) && redactor.mayPrint(fix),
    );
    const safe = fixes.find(({ grade }) => grade === "safe");
    const { column } = finding.place.file.position(finding.place.start);
    const realPlace = `${cite(this.#session!, finding.place)}:${column}`;
    const locate = (offset: number) => context.sourceCode.getLocFromIndex(offset);
    context.report({
      loc: { start: locate(place.start), end: locate(isOwnPlace ? place.end : endOfCallee(place)) },
      messageId: "finding",
      data: { text: isOwnPlace ? finding.message : `${realPlace}: ${finding.message}` },
      fix: safe && fixerFor(safe),
      suggest: fixes
        .filter((fix) => fix !== safe)
        .map((fix) => ({ messageId: "suggestion", data: { text: fix.title }, fix: fixerFor(fix) })),
    });
  }
}

/** Underlining a whole registration would bury the code in it. */
const endOfCallee = ({ file, start, end }: Place): number =>
  start + file.unwatched.slice(start, end).search(/[(\r\n]|$/);

const fixerFor =
  ({ edits }: Fix): TSESLint.ReportFixFunction =>
  (fixer) =>
    edits.map(({ start, end, text }) => fixer.replaceTextRange([start, end], text));
