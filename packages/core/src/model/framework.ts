/** What a framework does for the author, so that rules do not report it. */
export interface Framework {
  name: string;
  /** It creates and connects the bridge. */
  ownsBridge: boolean;
  /** It chooses the link key, the MIME type and the dialect of the metadata. The author cannot. */
  writesMeta: boolean;
  /** It gives Claude a hashed domain in place of the author's. */
  hashesDomain?: boolean;
  /** It sets a domain where the author gives none. */
  suppliesDomain?: boolean;
  /** Every host gets the same `ui.domain`, and there is no option for ChatGPT's own key. */
  hasOneDomain?: boolean;
  /** Where it discards a tool's `ui.visibility`: it takes one `word` beside the name instead, or has `none`. */
  visibilityOption?: "word" | "none";
  /** The function with which a view answers teardown, where the framework does not answer by itself. */
  teardownHook?: string;
  /** It has no option for `permissions`. */
  lacksPermissions?: boolean;
  /** Its page has a `<base>` on the app's server, so relative URLs reach that. */
  setsBase?: boolean;
}
