import { existsSync, readdirSync, readFileSync, statSync, type Stats } from "node:fs";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { getOrCreate } from "../collections.ts";
import { LIMITS } from "../limits.ts";
import { SourceFile } from "./source-file.ts";

export interface Folder {
  /** Symbolic links count as files, so that a walk cannot loop. */
  files: ReadonlySet<string>;
  folders: readonly string[];
}

interface Entry<T> {
  stamp: string;
  value: T;
}

function statsOf(path: string): Stats | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

const stampOf = (stats: Stats | undefined): string =>
  stats ? `${stats.ino}:${stats.size}:${stats.mtimeMs}:${stats.ctimeMs}` : "absent";

const codeOf = (error: unknown): string => (error as NodeJS.ErrnoException).code ?? String(error);

/** Reads each file and folder once, and can tell which of them have changed since. */
export class Disk {
  /** Why a file or folder that exists could not be read. */
  readonly failures = new Map<string, string>();
  readonly #files = new Map<string, Entry<SourceFile | undefined>>();
  readonly #released = new Set<SourceFile>();
  #reloaded: { file: SourceFile; text: string } | undefined;
  readonly #folders = new Map<string, Entry<Folder>>();
  readonly #walked = new Set<string>();
  /** For other folders, such as those above the project: the names that were asked about. */
  readonly #asked = new Map<string, Set<string>>();

  /** Every file that has been read. */
  get files(): SourceFile[] {
    return [...this.#files.values()].flatMap(({ value }) => value ?? []);
  }

  /** Frees a large file's text, though places may still point into it. The text is read again whenever it is needed. */
  release(path: string): void {
    const file = this.#files.get(path)?.value;
    if (!file) return;
    this.#released.add(file);
    Object.defineProperty(file, "text", { get: () => this.#reload(file) });
  }

  read(path: string): SourceFile | undefined {
    const file = getOrCreate(this.#files, path, () => {
      const stats = statsOf(path);
      return { stamp: stampOf(stats), value: this.#load(path, stats) };
    }).value;
    // Whoever asks for the file again may work through it for a while.
    if (file && this.#released.delete(file)) Object.defineProperty(file, "text", { value: file.text });
    return file;
  }

  /** Everything in a folder. Whatever comes or goes there is then a change. */
  folder(path: string): Folder {
    this.#walked.add(path);
    return this.#listing(path);
  }

  isFile(path: string): boolean {
    const slash = path.lastIndexOf("/");
    const [folder, name] = [path.slice(0, slash) || "/", path.slice(slash + 1)];
    if (!this.#walked.has(folder)) {
      if (this.#isKnownAbsent(folder)) return false;
      getOrCreate(this.#asked, folder, () => new Set()).add(name);
    }
    return this.#listing(folder).files.has(name);
  }

  /** Forgets what has changed on disk. Returns each changed file with its earlier text, and whether any came or went. */
  refresh(): { files: [string, SourceFile | undefined][]; hasNewLayout: boolean } {
    const relevantIn = (path: string, { files, folders }: Folder): string =>
      (this.#walked.has(path)
        ? [...files, "", ...folders]
        : [...(this.#asked.get(path) ?? [])].filter((name) => files.has(name))
      ).join("/");
    // The earlier text of a released file is gone.
    const files = this.#takeStale(this.#files).map(([path, file]): [string, SourceFile | undefined] => [
      path,
      file && this.#released.delete(file) ? undefined : file,
    ]);
    const relisted = this.#takeStale(this.#folders).filter(
      ([path, was]) => relevantIn(path, was) !== relevantIn(path, this.#listing(path)),
    );
    return { files, hasNewLayout: relisted.length > 0 };
  }

  /** Resolving an import tries many folders that are not there. The walked folder above one tells so without the disk. */
  #isKnownAbsent(path: string): boolean {
    const slash = path.lastIndexOf("/");
    if (slash <= 0) return false;
    const [parent, name] = [path.slice(0, slash), path.slice(slash + 1)];
    if (!this.#walked.has(parent)) return this.#isKnownAbsent(parent);
    const { files, folders } = this.#listing(parent);
    return name !== "" && name !== "." && name !== ".." && !files.has(name) && !folders.includes(name);
  }

  #listing(path: string): Folder {
    return getOrCreate(this.#folders, path, () => ({ stamp: stampOf(statsOf(path)), value: this.#list(path) })).value;
  }

  #takeStale<T>(entries: Map<string, Entry<T>>): [string, T][] {
    const stale: [string, T][] = [];
    for (const [path, { stamp, value }] of entries) {
      if (stampOf(statsOf(path)) === stamp) continue;
      stale.push([path, value]);
      entries.delete(path);
      this.failures.delete(path);
    }
    return stale;
  }

  /** Findings are handled file by file, so keeping the last text is enough. */
  #reload(file: SourceFile): string {
    if (this.#reloaded?.file !== file)
      this.#reloaded = { file, text: this.#load(file.path, statsOf(file.path))?.text ?? "" };
    return this.#reloaded.text;
  }

  #load(path: string, stats: Stats | undefined): SourceFile | undefined {
    const fail = (reason: string): undefined => void (this.isFile(path) && this.failures.set(path, reason));
    // Reading a pipe or a device would never end.
    if (stats && !stats.isFile()) return fail("it is not a regular file");
    if (stats && stats.size > LIMITS.fileBytes) return fail(`it is over the limit of ${LIMITS.fileBytes / 1e6} MB`);
    try {
      return new SourceFile(path, legacyHookDecode(readFileSync(path)));
    } catch (error) {
      return fail(codeOf(error));
    }
  }

  #list(path: string): Folder {
    try {
      // A link to build output leads nowhere until the first build, and is as good as missing.
      const entries = readdirSync(path, { withFileTypes: true }).filter(
        (entry) => !entry.isSymbolicLink() || existsSync(`${path}/${entry.name}`),
      );
      const names = (isFolder: boolean): string[] =>
        entries.flatMap((entry) => (entry.isDirectory() === isFolder ? entry.name : [])).sort();
      return { files: new Set(names(false)), folders: names(true) };
    } catch (error) {
      if (codeOf(error) === "EACCES") this.failures.set(path, "EACCES");
      return { files: new Set(), folders: [] };
    }
  }
}
