import type { Config } from "../config/config.ts";
import { isExcluded } from "../config/ignores.ts";
import { Disk, type Folder } from "./disk.ts";
import { mayRegister, outlineOf } from "./markers.ts";
import { Memos } from "./memos.ts";
import { isInside, isJson, isScript, relative } from "./paths.ts";
import type { Aspect, SourceFile } from "./source-file.ts";
import { isFolder, listFolder, wouldBeListed } from "./walk.ts";
import type { WatchedFile } from "./watched-file.ts";

/** Never equal: places point into one version of a file, so even the same text in a new version is a change. */
const versionOf: Aspect = () => Symbol();

/** The files of one project, and the results computed from them for as long as those files stay the same. */
export class Project {
  readonly #disk = new Disk();
  #unsaved: WatchedFile | undefined;
  readonly #substitutes = new Map<string, SourceFile>();
  readonly #memos = new Memos();
  #followsResults = true;
  #listed: Set<string>;
  #builds: ReadonlySet<string> = new Set();

  constructor(
    readonly root: string,
    readonly config: Config,
    /** Files and folders that are read even where discovery would skip them. */
    readonly named: readonly string[] = [root],
  ) {
    this.#listed = this.#list();
  }

  /** The source files that discovery found. Others are read only when one of these refers to them. */
  get listed(): ReadonlySet<string> {
    return this.#listed;
  }

  /** Where only build output is asked for, its files. They are checked as they are, and not traced back to a source. */
  get namedBuilds(): ReadonlySet<string> {
    return this.#builds;
  }

  /** Every saved file that has been read so far. */
  get savedFiles(): SourceFile[] {
    return this.#disk.files;
  }

  /** The editor's text that is read in place of a saved file. */
  get unsaved(): WatchedFile | undefined {
    return this.#unsaved;
  }

  get unreadable(): ReadonlyMap<string, string> {
    return this.#disk.failures;
  }

  /** Reads a file. The running computation is repeated after any edit to it. */
  file(path: string): SourceFile | undefined {
    return this.peek(path, versionOf);
  }

  /** Reads a file for one aspect of it. The running computation is repeated only after an edit that changes that. */
  peek(path: string, aspect: Aspect = outlineOf): SourceFile | undefined {
    this.#memos.addInput(path, aspect);
    return this.#unsaved?.path === path ? this.#unsaved : (this.#substitutes.get(path) ?? this.#disk.read(path));
  }

  /** Whether a file exists and passes a test. The running computation is repeated only if the answer changes. */
  satisfies(path: string, test: (file: SourceFile) => boolean): boolean {
    const file = this.peek(path, test);
    return file !== undefined && test(file);
  }

  /** Frees the text of a build that has been searched. */
  release(path: string): void {
    this.#disk.release(path);
  }

  /** From now on, reads this text in place of the saved file's. Edits and new files are tried so, before anything is written. */
  substitute(file: SourceFile): void {
    const before = this.peek(file.path);
    this.#substitutes.set(file.path, file);
    if (!before) this.#listed = new Set([...this.#listed, file.path]);
    this.#invalidate(new Map([[file.path, before]]));
  }

  isFile(path: string): boolean {
    return this.#listed.has(path) || this.#disk.isFile(path);
  }

  /** Everything in a folder, also what discovery skips. */
  listing(path: string): Folder {
    return this.#disk.folder(path);
  }

  /** Computes once, and again only after a file that `compute` read, or the project's layout, has changed. */
  memo<T>(key: string, compute: () => T): T {
    return this.#memos.get(key, compute, false);
  }

  /** The same for plain data. If it comes out equal after an edit, what was computed from it is kept. */
  memoByValue<T>(key: string, compute: () => T): T {
    return this.#memos.get(key, compute, true);
  }

  /** Whether a tool's result is followed through its view. That is a third of reading one, and edits do not need it. */
  get followsResults(): boolean {
    return this.#followsResults;
  }

  set followsResults(value: boolean) {
    this.#followsResults = value;
    this.#memos.clear();
  }

  clearMemos(): void {
    this.#memos.clear();
  }

  /** For work that the running computation puts off: what it reads later still counts as that computation's input. */
  deferrer(): <T>(work: () => T) => T {
    return this.#memos.deferrer();
  }

  /** Takes in what has changed on disk, and an editor's text for one file. Tells whether anything is different. */
  refresh(open?: WatchedFile): boolean {
    const saved = this.#disk.refresh();
    const changed = new Map(saved.files);
    const previous = this.#unsaved;
    const newBefore = this.#newPath;
    const onDisk = open && this.#disk.read(open.path);
    const isSameEdit = previous?.path === open?.path && previous?.unwatched.text === open?.unwatched.text;
    // Saving changes a file that nothing reads, as long as the editor's text stands in for it.
    if (isSameEdit && previous) changed.delete(previous.path);
    if (!isSameEdit) {
      this.#unsaved = open && onDisk?.text !== open.unwatched.text ? open : undefined;
      if (this.#unsaved && !changed.has(this.#unsaved.path)) changed.set(this.#unsaved.path, onDisk);
      if (previous) changed.set(previous.path, previous);
    }

    const ignoresOthers = saved.files.some(([path]) => path.endsWith("/.gitignore"));
    const hasNewLayout = saved.hasNewLayout || ignoresOthers || newBefore !== this.#newPath;
    if (hasNewLayout) {
      this.#listed = this.#list();
      if (this.#newPath) this.#listed.add(this.#newPath);
      this.#memos.clear();
    } else this.#invalidate(changed);
    return hasNewLayout || changed.size > 0;
  }

  /** The editor's file, if it has never been saved. */
  get #newPath(): string | undefined {
    const path = this.#unsaved?.path;
    const isNew = path && isInside(path, this.root) && !this.#disk.isFile(path);
    return isNew && wouldBeListed(relative(this.root, path)) ? path : undefined;
  }

  /** Takes the earlier version of each changed file. Which files exist and what JSON says are not tracked by memo. */
  #invalidate(changed: ReadonlyMap<string, SourceFile | undefined>): void {
    const edits = [...changed].flatMap(([path, before]) => {
      const after = this.peek(path);
      return before && after && !isJson(path) ? { before, after } : [];
    });
    if (edits.length < changed.size) this.#memos.clear();
    else this.#memos.invalidate(edits);
  }

  #list(): Set<string> {
    const inRoot = listFolder(this.#disk, this.root);
    const skipped = this.named.filter((path) => path !== this.root && !inRoot.some((file) => isInside(file, path)));
    const extra = skipped.flatMap((path) => (isFolder(path) ? listFolder(this.#disk, path) : [path]));
    this.#builds = new Set(skipped.length === this.named.length ? extra : []);
    // A build that has its own server needs no source to explain it.
    const scripts = [...this.#builds].filter(isScript).flatMap((path) => this.peek(path) ?? []);
    const paths = scripts.some(mayRegister) ? extra : [...inRoot, ...extra];
    return new Set(paths.filter((path) => !isExcluded(this.config, path)));
  }
}
