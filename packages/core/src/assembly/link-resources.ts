import { getOrCreate } from "../collections.ts";
import { cspIn, cspMetaOf, mapLists } from "../csp/declaration.ts";
import type { ReadFacts, ResourceFacts, ServerReader } from "../facts/server-facts.ts";
import { closeness } from "../files/paths.ts";
import { isSamePlace } from "../files/source-file.ts";
import { at, objectsOf, textsOf, variantsOf, type Data } from "../model/data.ts";
import { HOLE } from "../model/hole.ts";
import type { Resource } from "../model/model.ts";
import type { Csp, CspEntry, CspList } from "../model/requests.ts";
import { isViewType } from "../model/ui-keys.ts";
import { urisMayMatch } from "../model/uris.ts";

const servesView = ({ uris, listing }: ResourceFacts): boolean =>
  uris.some((uri) => uri.startsWith("ui://")) || textsOf(at(listing, "mimeType")).some(isViewType);

const isPattern = (uri: string): boolean => uri.includes(HOLE) || uri.includes("{");

/** The resources of all servers. Those that serve a view, or that a tool links, are read. */
export class ResourceIndex {
  readonly #readers: ReadonlyMap<string, ServerReader>;
  readonly #byUri: Map<string, ResourceFacts[]>;
  readonly #patterns: string[];
  readonly #read = new Map<ResourceFacts, Resource>();

  constructor(readers: ReadonlyMap<string, ServerReader>) {
    this.#readers = readers;
    const all = [...readers.values()].flatMap(({ facts }) => facts.resources).filter((one) => this.#exists(one));
    this.#byUri = new Map();
    for (const one of all) this.#add(one);
    this.#patterns = [...this.#byUri.keys()].filter(isPattern);
    for (const one of all.filter(servesView)) this.#resourceOf(one);
  }

  get resources(): Resource[] {
    return [...this.#read.values()];
  }

  /** The resource with this URI that is nearest to a server. */
  find(uri: string, server: string): Resource | undefined {
    if (uri === HOLE) return undefined;
    const [nearest] = (this.#byUri.get(uri) ?? this.#matching(uri)).toSorted(
      (one, other) => closeness(other.server, server) - closeness(one.server, server),
    );
    return nearest && this.#resourceOf(nearest);
  }

  /** The one resource whose URI is the very value, itself unknown, that a tool links. */
  sharing(link: Data): Resource | undefined {
    const [only, other] = (this.#byUri.get(HOLE) ?? []).filter(({ uriSource }) => isSamePlace(uriSource, link.place));
    return only && !other ? this.#resourceOf(only) : undefined;
  }

  /** Whether code that could not be read may answer for a URI that was not found. */
  mayServe(uri: string): boolean {
    const hasUnknownUri = (item: Data): boolean => variantsOf(at(item, "uri")).some(({ kind }) => kind !== "scalar");
    return [...this.#readers.values()].some(
      (reader) =>
        // Whatever adds tools out of sight may add resources too.
        reader.facts.gaps.length > 0 ||
        reader.facts.resources.some(
          ({ uris, isUnlisted }) => !isUnlisted && uris.some((one) => one.startsWith(HOLE)),
        ) ||
        reader.unlisted(uri).some((one) => reader.read(one).contents.some(hasUnknownUri)),
    );
  }

  #matching(uri: string): ResourceFacts[] {
    const known = (uri.includes(HOLE) ? [...this.#byUri.keys()] : this.#patterns)
      .filter((one) => one !== HOLE && urisMayMatch(one, uri))
      .flatMap((one) => this.#byUri.get(one)!);
    if (known.length > 0 || uri.includes(HOLE)) return known;
    const unlisted = [...this.#readers.values()]
      .flatMap((reader) => reader.unlisted(uri))
      .filter((one) => this.#exists(one));
    for (const one of unlisted) this.#add(one);
    return unlisted;
  }

  #add(facts: ResourceFacts): void {
    for (const uri of facts.uris) getOrCreate(this.#byUri, uri, (): ResourceFacts[] => []).push(facts);
  }

  #exists(facts: ResourceFacts): boolean {
    if (!facts.isUnlisted) return true;
    const items = this.#readerOf(facts).read(facts).contents.flatMap(objectsOf);
    return items.some((item) => textsOf(at(item, "uri")).some((uri) => facts.uris.includes(uri)));
  }

  #readerOf({ server }: ResourceFacts): ServerReader {
    return this.#readers.get(server)!;
  }

  #resourceOf(facts: ResourceFacts): Resource {
    return getOrCreate(this.#read, facts, () => toResource(facts, this.#readerOf(facts).read(facts)));
  }
}

function toResource(facts: ResourceFacts, read: ReadFacts): Resource {
  const { uris, key, place, server, listing, framework, answersOtherUris } = facts;
  const { contents, resultMeta, unencodedBlob, framework: frameworkOfPage } = read;
  return {
    uri: uris[0]!,
    key,
    place,
    server,
    listing,
    contents,
    resultMeta,
    unencodedBlob,
    csp: getOrCreate(csps, facts, () => cspOf(facts, contents)),
    framework: framework ?? frameworkOfPage,
    answersOtherUris,
    get urlNames() {
      return read.urlNames?.() ?? [];
    },
  };
}

const csps = new WeakMap<ResourceFacts, Csp>();

function cspOf({ listing, place, addedSources }: ResourceFacts, contents: Data[]): Csp {
  const declared = cspIn(cspMetaOf(contents, listing));
  const added = (list: CspList): CspEntry[] =>
    (addedSources?.[list] ?? []).map((source) => ({ source, place, isAdded: true }));
  return mapLists((list) => ({ ...declared[list], entries: [...declared[list].entries, ...added(list)] }));
}
