import { docsUrl, getOrCreate, UNCONFIRMED, type Fix, type Rule } from "@bridgelint/core/model";

// The package's root would load ESLint, which oxlint's users do not have.
import { RuleCreator } from "@typescript-eslint/utils/eslint-utils";
import { Lint, type Context, type EslintRule } from "./lint.ts";

/** By syntax tree, since oxlint uses one `sourceCode` object for every file. */
const lints = new WeakMap<object, Lint>();

/** The project is brought up to date once for each pass, however many rules then ask. */
const lintOf = (context: Context): Lint => getOrCreate(lints, context.sourceCode.ast, () => new Lint(context));

const createRule = RuleCreator(docsUrl);

const metaFor = (
  description: string,
  grades: readonly Fix["grade"][],
): EslintRule["meta"] & { docs: { description: string } } => ({
  type: "problem",
  docs: { description },
  messages: { finding: "{{text}}", suggestion: "{{text}}" },
  schema: [],
  ...(grades.includes("safe") && { fixable: "code" }),
  ...(grades.some((grade) => grade !== "safe") && { hasSuggestions: true }),
});

export const toEslintRule = (rule: Rule): EslintRule =>
  createRule({
    name: rule.name,
    meta: metaFor(rule.description, rule.fixes ?? []),
    create(context) {
      lintOf(context).run(rule, context);
      return {};
    },
  });

export const unconfirmedRule: EslintRule = createRule({
  name: UNCONFIRMED,
  meta: metaFor("Warn of faults that are not certain to break the app", ["safe", "unsafe"]),
  create(context) {
    lintOf(context).runUnconfirmed(context);
    return {};
  },
});
