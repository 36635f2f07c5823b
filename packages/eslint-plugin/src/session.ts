import { createHash } from "node:crypto";
import {
  baselineOf,
  buildModel,
  CONFIG_FILE,
  foldersUpFrom,
  getOrCreate,
  isUnreadEdit,
  loadConfig,
  Project,
  relative,
  severityOf,
  withV8Tuned,
  type Model,
  type ReviewedFinding,
  type Rule,
} from "@bridgelint/core/model";
import { rules } from "@bridgelint/rules";
import { RuleFindings } from "./findings.ts";

export interface OpenFile {
  path: string;
  text: string;
}

/** Up to this size, looking at every file before every lint costs nothing that can be noticed. */
const SMALL_PROJECT = 150;
/** In a run over a larger project, at most one part in this many goes on looking for changes. */
const SCAN_SHARE = 100;

/** One project as ESLint sees it over many lints. Whatever has not changed between them is reused. */
export class Session {
  #project: Project;
  #model: Model | undefined;
  #digest: string | undefined;
  readonly #findings = new Map<Rule, RuleFindings>();
  /** The files that have been linted since the disk was last scanned. */
  readonly #linted = new Set<string>();
  /** The text that is being linted, while the project keeps an earlier one that is checked in the same way. */
  #skipped: OpenFile | undefined;
  #nextScan = 0;
  #isConfigStale = false;
  #hasBuilt = false;

  constructor(readonly root: string) {
    this.#project = this.#open();
  }

  get project(): Project {
    return this.#project;
  }

  get model(): Model {
    const build = (): Model => buildModel(this.#project);
    // Later builds are small and many, and so gain from the optimiser.
    this.#model ??= this.#hasBuilt ? build() : withV8Tuned(build);
    this.#hasBuilt = true;
    return this.#model;
  }

  /**
   * Whether this lint is the next of a run through saved files. Scanning the disk before each of those would take time
   * that grows with the square of the project's size. An editor lints a file again, or with new text: that always scans.
   */
  continuesRun({ path, text }: OpenFile): boolean {
    if (this.#linted.has(path) || performance.now() >= this.#nextScan) return false;
    this.#linted.add(path);
    return this.#project.peek(path)?.unwatched.text === text;
  }

  /** Catches up with the disk, and with the text that is being linted. */
  update(open?: OpenFile): void {
    this.#nextScan = 0;
    this.#linted.clear();
    if (open) this.#linted.add(open.path);
    const earlier = open && this.#checkedLike(open);
    const hasChanged = earlier !== undefined && this.#project.refresh(earlier);
    if (earlier && !hasChanged) this.#skipped = open;
    else this.#catchUp(open, hasChanged);
  }

  /** A rule's findings that lie in a file or are anchored there. */
  findingsIn(rule: Rule, path: string): readonly ReviewedFinding[] {
    if (this.#project.config.rules[rule.name] === "off") return [];
    // A rule that has not run yet may look at what was edited.
    if (this.#skipped && !this.#findings.has(rule)) this.#catchUp(this.#skipped, false);
    return getOrCreate(this.#findings, rule, () => new RuleFindings(this.#project, this.model, rule)).in(path);
  }

  /** Changes whenever a file that findings depend on does. */
  digest(): string {
    this.update();
    return (this.#digest ??= this.#hashInputs());
  }

  /** The project's text of an open file, if that has no findings and the edits since are to code that nothing has read. */
  #checkedLike({ path, text }: OpenFile): OpenFile | undefined {
    const { unsaved } = this.#project;
    if (unsaved?.path !== path || !this.#model || this.#isConfigStale) return undefined;
    const isClean = [...this.#findings.values()].every((findings) => findings.in(path).length === 0);
    return isClean && isUnreadEdit(unsaved, text) ? { path, text: unsaved.unwatched.text } : undefined;
  }

  #catchUp(open: OpenFile | undefined, isKnownToDiffer: boolean): void {
    this.#skipped = undefined;
    const start = performance.now();
    const hasChanged = this.#project.refresh(open) || isKnownToDiffer;
    const end = performance.now();
    if (hasChanged || this.#isConfigStale) this.#forget(open);
    if (this.#project.listed.size > SMALL_PROJECT && this.#isSaved(open)) {
      this.#nextScan = end + (end - start) * SCAN_SHARE;
    }
  }

  #isSaved(open: OpenFile | undefined): boolean {
    return !open || this.#project.savedFiles.some(({ path, text }) => path === open.path && text === open.text);
  }

  #forget(open: OpenFile | undefined): void {
    this.#model = this.#digest = undefined;
    this.#findings.clear();
    // A config with a mistake throws, and must do so on every lint until it is mended.
    this.#isConfigStale = true;
    if (JSON.stringify(loadConfig(this.root, rules)) !== JSON.stringify(this.#project.config)) {
      this.#project = this.#open();
      this.#project.refresh(open);
    }
    this.#isConfigStale = false;
  }

  #hashInputs(): string {
    // Running the rules makes the project read the stylesheets, bundles and source maps that they depend on.
    for (const rule of rules) if (severityOf(rule, this.#project.config) !== "off") this.findingsIn(rule, "");
    const hash = createHash("sha256");
    const files = this.#project.savedFiles.toSorted((one, other) => (one.path < other.path ? -1 : 1));
    for (const { path, text } of files)
      hash
        .update(`${relative(this.root, path)}\0`)
        .update(text)
        .update("\0");
    return hash.digest("hex");
  }

  #open(): Project {
    const project = new Project(this.root, loadConfig(this.root, rules));
    // Reading them makes a change to one, or a new one, count as a change.
    for (const folder of foldersUpFrom(this.root)) project.peek(`${folder}/${CONFIG_FILE}`);
    baselineOf(project);
    for (const path of project.config.envFiles) project.peek(path);
    return project;
  }
}
