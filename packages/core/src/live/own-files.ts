import { getOrCreate, groupBy, memoized } from "../collections.ts";
import type { Config } from "../config/config.ts";
import { isIgnored } from "../config/ignores.ts";
import { Disk, type Folder } from "../files/disk.ts";
import { isHtml, isJson } from "../files/paths.ts";
import { isWithin, type Place, type SourceFile } from "../files/source-file.ts";
import { listFolder } from "../files/walk.ts";
import { LIMITS } from "../limits.ts";
import { objectsOf } from "../model/data.ts";
import type { Model } from "../model/model.ts";
import { fileHolding, placeIn } from "./page-lines.ts";

/** `--url` may be run in any folder, such as a home folder, where a search would not end. */
class BoundedDisk extends Disk {
  folders = 0;

  override folder(path: string): Folder {
    return ++this.folders > LIMITS.searchedFolders ? { files: new Set(), folders: [] } : super.folder(path);
  }
}

function sourcesIn(folder: string, config: Config): SourceFile[] {
  const disk = new BoundedDisk();
  const paths = listFolder(disk, folder);
  if (disk.folders > LIMITS.searchedFolders) return [];
  return paths.filter((path) => !isJson(path) && !isIgnored(config, path)).flatMap((path) => disk.read(path) ?? []);
}

/** Maps a place in a running server's answers to the project's source, where there is exactly one match. */
export class OwnFiles {
  #sources: SourceFile[] | undefined;
  readonly #occurrences = new Map<string, Place | null>();
  readonly #fileHolding = memoized((page: SourceFile) => fileHolding(page, this.#files) ?? null);

  constructor(
    readonly model: Model,
    readonly config: Config,
  ) {}

  placeOf(place: Place): Place | undefined {
    if (!isHtml(place.file.path)) {
      const name = this.#nameAt(place);
      return (name && getOrCreate(this.#occurrences, name, () => this.#onlyOccurrence(name) ?? null)) || undefined;
    }
    const holder = this.#fileHolding(place.file);
    return holder ? placeIn(holder, place) : undefined;
  }

  get #files(): SourceFile[] {
    return (this.#sources ??= sourcesIn(this.model.root, this.config));
  }

  /** The name of the tool, or the URI of the resource, whose part of an answer a place lies in. */
  #nameAt(place: Place): string | undefined {
    const { tools, resources } = this.model;
    const tool = tools.find(
      ({ definition, result }) =>
        isWithin(place, definition.place) || objectsOf(result).some((one) => one.place.file === place.file),
    );
    const resource = resources.find(
      ({ listing, contents }) =>
        isWithin(place, listing.place) || contents.some((one) => one.place.file === place.file),
    );
    return tool?.name ?? resource?.uri;
  }

  #onlyOccurrence(name: string): Place | undefined {
    const pages = this.model.views.flatMap(({ place }) => this.#fileHolding(place.file) ?? []);
    // In another project's folder, a common name would match by chance.
    if (pages.length === 0 && !this.#files.some(({ text }) => text.includes("ui://"))) return undefined;
    // A page that calls a tool spells its name too.
    const files = this.#files.filter((file) => !isHtml(file.path) && file.text.includes(name));
    const escaped = name.replace(/\W/g, "\\$&");
    const matches = (pattern: string): Place[] =>
      files.flatMap((file) =>
        Array.from(file.text.matchAll(new RegExp(pattern, "g")), ({ index }) => ({
          file,
          start: index,
          end: index + name.length,
        })),
      );
    const pageLines = new Set(
      this.model.views.flatMap(({ place }) => place.file.text.split("\n").map((line) => line.trim())),
    );
    const literals = matches(`(?<=["'\`])${escaped}(?=["'\`])`).filter((place) => !pageLines.has(lineAt(place)));
    // A decorator or a macro names the tool after its function.
    const functions = matches(String.raw`(?<=\b(?:def|fn|fun) )${escaped}(?=[(<])`);
    if (groupBy([...literals, ...functions], ({ file }) => file).size !== 1) return undefined;
    const [only, other] = literals.length > 0 ? literals : functions;
    return other ? undefined : only;
  }
}

function lineAt({ file, start }: Place): string {
  const { line } = file.position(start);
  return file.text.slice(file.lineStarts[line - 1], file.lineStarts[line]).trim();
}
