import {
  baselineOf,
  beyondBaseline,
  distinctFindings,
  faultsFoundBy,
  getOrCreate,
  groupBy,
  keepsItsFindings,
  locateFindings,
  readBaseline,
  reviewFinding,
  type Fault,
  type LocatedFinding,
  type Model,
  type Project,
  type ReviewedFinding,
  type Rule,
} from "@bridgelint/core/model";
import { lastResortFor } from "./eslint-config.ts";

/** One rule's findings in one model. Only those that may show in a file that is being linted are worked on. */
export class RuleFindings {
  /** The faults that are shown where they were found, by file. */
  readonly #staying = new Map<string, Fault[]>();
  /** The other findings, by the file that they were traced to. */
  readonly #traced: Map<string, LocatedFinding[]>;
  /** For each script: the other files whose findings it shows. */
  readonly #shownBy = new Map<string, Set<string>>();
  readonly #reviewed = new Map<string, ReviewedFinding[]>();

  constructor(
    readonly project: Project,
    readonly model: Model,
    readonly rule: Rule,
  ) {
    const others: Fault[] = [];
    for (const [file, faults] of groupBy(faultsFoundBy(model, rule), ({ place }) => place.file)) {
      if (keepsItsFindings(project, file)) this.#staying.set(file.path, faults);
      else for (const fault of faults) others.push(fault);
    }
    const located = locateFindings(project, model, rule, others).map((finding) =>
      finding.anchor ? finding : { ...finding, anchor: lastResortFor(project, finding) },
    );
    this.#traced = groupBy(located, ({ place }) => place.file.path);
    for (const { anchor, place } of located)
      if (anchor) getOrCreate(this.#shownBy, anchor.file.path, () => new Set()).add(place.file.path);
  }

  /** Those that lie in a file or are anchored there. Silenced ones are kept, since ESLint must see them. */
  in(path: string): ReviewedFinding[] {
    if (!this.#staying.has(path) && !this.#traced.has(path) && !this.#shownBy.has(path)) return [];
    return [...new Set([path, ...(this.#shownBy.get(path) ?? [])])]
      .flatMap((file) => getOrCreate(this.#reviewed, file, () => this.#review(file)))
      .filter(({ place, anchor }) => place.file.path === path || anchor?.file.path === path);
  }

  #review(path: string): ReviewedFinding[] {
    const { project, model, rule } = this;
    const own = locateFindings(project, model, rule, this.#staying.get(path) ?? []);
    const located = distinctFindings([...own, ...(this.#traced.get(path) ?? [])]);
    const all = located.map((finding) => reviewFinding(project, model, finding));
    const baseline = all.length > 0 ? baselineOf(project) : undefined;
    const active = all.filter(({ silencedBy }) => silencedBy.length === 0);
    return [
      ...all.filter(({ silencedBy }) => silencedBy.length > 0),
      ...beyondBaseline(active, baseline ? readBaseline(baseline) : []),
    ];
  }
}
