/** Bounds set well above what real apps need. Past one, a file is refused or a value is unknown. */
export const LIMITS = {
  fileBytes: 50_000_000,
  /** Levels of syntax inside one another. Nested parentheses can exhaust the parser at about half of this. */
  syntaxDepth: 1_000,
  /** Evaluation steps to find the ways in which one call registers something. */
  serverSteps: 1_000_000,
  /** Evaluation steps for the name and the definition of one registration, or for reading one resource. */
  registrationSteps: 200_000,
  /** Evaluation steps for one item of a list of registrations, and the share of them that the list is charged. */
  itemSteps: 50_000,
  itemShare: 0.25,
  /** Evaluation steps for the result of one tool, or for what it does with its arguments. */
  toolSteps: 100_000,
  /** Evaluation steps for one property of those. */
  propertySteps: 20_000,
  /** The same for the `text` of a content item, which is mostly prose. One that is cut short and may be blank is listed. */
  textSteps: 2_000,
  /** The share of the remaining steps that one hole in a server's markup may use. */
  holeShare: 0.5,
  /** In a list of more rows than this, one property of all rows shares its steps. Then each row still gets a few. */
  tableRows: 20,
  columnSteps: 3_000,
  cellSteps: 20,
  /** Evaluation steps for one URL or other fact in a view. */
  viewSteps: 20_000,
  /** The same in a minified bundle, where most questions lead into a library and have no answer. */
  bundleSteps: 3_000,
  /** Evaluation steps for all questions about one view. Past this, each gets no more than in a bundle. */
  wholeViewSteps: 5_000_000,
  /** Evaluation steps to tell whether a branch runs in a host. If they do not settle it, it does. */
  reachSteps: 500,
  /** Callers of callers through which a guard, such as `try` or a fallback, is sought. */
  guardCallers: 3,
  /** Levels of objects and lists in which sample data is sought. */
  sampleDepth: 4,
  /** Callers of callers through which a condition is sought in a bundle. */
  bundleCallers: 2,
  /** The least that a line packed by a minifier holds, and the packed statements that make a file built. */
  packedLine: { characters: 400, statements: 6 },
  packedStatements: 50,
  /** In a bundle: statements between two pieces of the app's code that may be a library, and those of one function. */
  libraryStatements: 400,
  functionStatements: 1_000,
  /** Evaluation steps for one condition. If they do not settle it, both branches count. */
  conditionSteps: { server: 2_000, view: 100 },
  /** Expressions under evaluation inside one another. */
  nesting: 400,
  /** Function calls inside one another. */
  callDepth: 14,
  /** Levels of `_meta` that rules look at, down to an entry of a CSP list. */
  metadataDepth: 4,
  /** Wrappers around a registration through which its name or URI is sought. */
  wrapperDepth: 8,
  /** Importers of a module of such wrappers from which it is read once for each of them. */
  wrapperCallers: 5,
  /** Alternatives of one value, and calling contexts of one expression. */
  alternatives: 5_000,
  /** Alternatives that are unknown. Further ones would add nothing. */
  unknownAlternatives: 12,
  /** Alternatives of a tested string that are each taken through their own branch. */
  splitAlternatives: 12,
  /** A string whose alternatives are spelled out for rules. One that is longer is content, and keeps its holes. */
  spelledString: { characters: 300, pieces: 12, alternatives: 500 },
  /** Characters of a string on which a regular expression of the project with several repeats is run. */
  regexSubject: 2_000,
  /** Characters of a JSON file that a server parses. */
  jsonCharacters: 1_000_000,
  /** Reads of one property name that are followed. A commoner name, as in minified code, ends the trail. */
  propertyReads: 200,
  /** Files that are parsed because they mention a property. Past this, only the nearest are. */
  propertyFiles: 25,
  /** Arguments that are assumed where a call's own are not known. */
  assumedArguments: 8,
  /** Characters of a string that is indexed as a name. */
  nameCharacters: 80,
  /** Closing braces at which one expression of a Svelte template may end, and expressions that may fail to parse. */
  templateBraces: 200,
  unparsedExpressions: 20,
  /** Characters around a syntax error in a page's script in which a placeholder may have caused it. */
  placeholderReach: 200,
  /** Expressions of one view that are followed as holding parts of results, and how deep in them a part may lie. */
  dataHolders: 30_000,
  dataDepth: 7,
  /** Alternative parts in one such expression that count as much as another expression. */
  pathsPerHolder: 20,
  /** Spellings of one string in a result that are searched for URLs. */
  sentStrings: 50,
  /** Origins in one field of a data file. A field with more may name any site, which no list can cover. */
  storedOrigins: 20,
  /** Pieces of one string, and items of one array. */
  pieces: 50_000,
  /** Characters of one string. */
  characters: 50_000_000,
  /** Bytes of one answer of a running server, its levels of nesting, and the pages of one of its lists. */
  answerBytes: 100_000_000,
  answerDepth: 200,
  listPages: 1_000,
  /** Folders that are searched for the source of what a running server has answered. */
  searchedFolders: 5_000,
  /** Values inside one hole of a page that are searched for credentials. */
  holeValues: 300,
} as const;
