import type { Place } from "../files/source-file.ts";

/** What a framework does for the author, so that rules do not report it, and what it does not let the author do. */
export interface Framework {
  name: string;
  /** It creates and connects the bridge. */
  ownsBridge: boolean;
  /** It chooses the link key, the MIME type and the dialect of the metadata. The author cannot. */
  writesMeta: boolean;
  /** It gives Claude the hash of the URL that Claude called, in place of the author's domain. */
  hashesDomain?: boolean;
  /** It gives Claude the hash of the author's domain, which must therefore be that URL. */
  hashesWrittenDomain?: boolean;
  /** It sets a domain where the author gives none. */
  suppliesDomain?: boolean;
  /** No `ui.domain` suits both ChatGPT and Claude, and there is no option for ChatGPT's own key. */
  hasOneDomain?: boolean;
  /** Where it discards a tool's `ui.visibility`: it takes one `word` beside the name instead, or has `none`. */
  visibilityOption?: "word" | "none";
  /** The function with which a view answers teardown, where the framework does not answer by itself. */
  teardownHook?: string;
  /** It has no option for `permissions`. */
  lacksPermissions?: boolean;
  /** Its page has a `<base>` on the app's server, so relative URLs reach that. */
  setsBase?: boolean;
  /** It throws at start-up if two tools name one view. */
  allowsOneToolPerView?: boolean;
  /** It keeps a resource's `_meta` on the listing. This is the package and version that copies it to the content item. */
  copiesListingFrom?: string;
  typeLimit?: TypeLimit;
  /** In this tool or resource. */
  misuses?: Misuse[];
}

/** The version in use throws if a resource is declared with the standard MIME type. */
export interface TypeLimit {
  /** The package and version that takes it. */
  acceptedFrom: string;
  /** The function that stands for the resource, if the type can be assigned to that afterwards. */
  definition?: { name: string; place: Place };
}

/** Something that the author wrote, and that the framework discards or refuses. */
export interface Misuse {
  /** A tool's link to its view, or any other metadata. */
  about: "link" | "meta";
  place: Place;
  subject: string;
  /** What breaks, and what to write instead. */
  message: string;
  /** The app runs all the same. */
  isHarmless?: boolean;
}
