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
  TextChange,
  WatchedFile,
  withV8Tuned,
  type Model,
  type ReviewedFinding,
  type Rule,
} from "@bridgelint/core/model";
import { rules } from "@bridgelint/rules";
import { RuleFindings } from "./findings.ts";
import { movedFindings } from "./moved-findings.ts";

export interface OpenFile {
  path: string;
  text: string;
}

/** An edit that the project is not told of, since its check would go as before. */
interface SkippedEdit {
  open: WatchedFile;
  findings: Map<Rule, ReviewedFinding[] | undefined>;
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
  #skipped: SkippedEdit | undefined;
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
  update(linted?: OpenFile): void {
    const open = linted && new WatchedFile(linted.path, linted.text);
    this.#nextScan = 0;
    this.#linted.clear();
    if (open) this.#linted.add(open.path);
    this.#skipped = open && this.#skip(open);
    const hasChanged = this.#skipped !== undefined && this.#project.refresh(this.#project.unsaved);
    if (!this.#skipped || hasChanged) this.#catchUp(open, hasChanged);
  }

  /** A rule's findings that lie in a file or are anchored there. */
  findingsIn(rule: Rule, path: string): readonly ReviewedFinding[] {
    if (this.#project.config.rules[rule.name] === "off") return [];
    const moved = this.#skipped?.findings.get(rule);
    if (moved) return moved;
    // A rule that has not run yet may look at what was edited.
    if (this.#skipped) this.#catchUp(this.#skipped.open, false);
    return getOrCreate(this.#findings, rule, () => new RuleFindings(this.#project, this.model, rule)).in(path);
  }

  /** Changes whenever a file that findings depend on does. */
  digest(): string {
    this.update();
    return (this.#digest ??= this.#hashInputs());
  }

  #skip(open: WatchedFile): SkippedEdit | undefined {
    const { path } = open;
    const { unsaved } = this.#project;
    if (unsaved?.path !== path || unsaved.isReadInFull || !this.#model) return undefined;
    const change = new TextChange(unsaved.unwatched.text, open.unwatched.text);
    const findings = new Map(
      Array.from(this.#findings, ([rule, all]) => [rule, movedFindings(all.in(path), path, change)]),
    );
    if ([...findings.values()].includes(undefined) || !isUnreadEdit(unsaved, open, change)) return undefined;
    return { open, findings };
  }

  #catchUp(open: WatchedFile | undefined, isKnownToDiffer: boolean): void {
    this.#skipped = undefined;
    const start = performance.now();
    const hasChanged = this.#project.refresh(open) || isKnownToDiffer;
    const end = performance.now();
    if (hasChanged || this.#isConfigStale) this.#forget(open);
    if (this.#project.listed.size > SMALL_PROJECT && this.#isSaved(open?.unwatched)) {
      this.#nextScan = end + (end - start) * SCAN_SHARE;
    }
  }

  #isSaved(open: OpenFile | undefined): boolean {
    return !open || this.#project.savedFiles.some(({ path, text }) => path === open.path && text === open.text);
  }

  #forget(open: WatchedFile | undefined): void {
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
